//! Bitboard: a mask has a bit for each column, the lowest for column 1.

const N: u32 = 8;
const ALL: u64 = (1 << N) - 1;

fn solve(board: &mut Vec<u32>, columns: u64, rising: u64, falling: u64) {
    if columns == ALL {
        println!("{board:?}");
        return;
    }
    let mut free = ALL & !(columns | rising | falling);
    while free != 0 {
        let queen: u64 = 1 << free.trailing_zeros();
        free -= queen;
        board.push(queen.trailing_zeros() + 1);
        let (left, right) = ((rising | queen) >> 1, (falling | queen) << 1);
        solve(board, columns | queen, left, right);
        board.pop();
    }
}

fn main() {
    solve(&mut vec![], 0, 0, 0);
}
