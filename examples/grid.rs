//! Grid: each queen goes on a copy, so nothing is ever undone.

const N: usize = 8;
type Grid = [[char; N]; N];

fn solve(board: &Grid, row: usize) {
    if row == N {
        println!("{:#?}", board.map(|line| line.iter().collect::<String>()));
        return;
    }
    for column in 0..N {
        if !is_safe(board, row, column) {
            continue;
        }
        let mut copy = *board;
        copy[row][column] = 'Q';
        solve(&copy, row + 1);
    } // The copy is dropped, and `board` is as it was.
}

fn is_safe(board: &Grid, row: usize, column: usize) -> bool {
    let empty = |r: usize, c: usize| board[r][c] == '.';
    let above = || (0..row).rev();
    (0..N).all(|c| empty(row, c))
        && above().all(|r| empty(r, column))
        && above().zip(column + 1..N).all(|(r, c)| empty(r, c))
        && above().zip((0..column).rev()).all(|(r, c)| empty(r, c))
}

fn main() {
    solve(&[['.'; N]; N], 0);
}
