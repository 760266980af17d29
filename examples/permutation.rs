//! Permutation: use each column once, and then test the diagonals.

const N: usize = 8;

fn solve(board: &mut Vec<usize>) {
    if board.len() == N {
        if (0..N).all(|row| is_safe(board, row)) {
            println!("{board:?}");
        }
        return;
    }
    for column in 1..=N {
        if !board.contains(&column) {
            board.push(column);
            solve(board);
            board.pop();
        }
    }
}

fn is_safe(board: &[usize], row: usize) -> bool {
    (0..row).all(|above| board[row].abs_diff(board[above]) != row - above)
}

fn main() {
    solve(&mut vec![]);
}
