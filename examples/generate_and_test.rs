//! Generate-and-test: build every board, and then test it.

const N: usize = 8;

fn solve(board: &mut Vec<usize>) {
    if board.len() == N {
        if (0..N).all(|row| is_safe(board, row)) {
            println!("{board:?}");
        }
        return;
    }
    for column in 1..=N {
        board.push(column);
        solve(board);
        board.pop();
    }
}

fn is_safe(board: &[usize], row: usize) -> bool {
    (0..row).all(|above| {
        let across = board[row].abs_diff(board[above]);
        across != 0 && across != row - above
    })
}

fn main() {
    solve(&mut vec![]);
}
