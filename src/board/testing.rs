//! Boards for the unit tests.

use rand::Rng;
use rand::seq::SliceRandom;

/// A random solution with as many queens on black squares as a short local search can manage.
pub fn lopsided_solution(size: usize, random: &mut impl Rng) -> Vec<u32> {
    let attacks = |board: &[u32]| {
        let pairs = (0..size).flat_map(|row| (0..row).map(move |above| (row, above)));
        pairs
            .filter(|&(a, b)| board[a].abs_diff(board[b]) as usize == a - b)
            .count()
    };
    for black in (size / 2..=(size * 7 / 10).min(22))
        .rev()
        .filter(|black| black % 2 == size % 2)
    {
        // Rows and columns are paired off by parity first, and swaps keep that pairing.
        let (even, odd) = (black.div_ceil(2), black / 2);
        let mut board = vec![0; size];
        let lines = |parity: usize| (parity..size).step_by(2);
        let rows = lines(0).take(even).chain(lines(1).take(odd));
        let rows = rows.chain(lines(0).skip(even)).chain(lines(1).skip(odd));
        let columns = lines(0).take(even).chain(lines(1).take(odd));
        let columns = columns.chain(lines(1).skip(odd)).chain(lines(0).skip(even));
        rows.zip(columns)
            .for_each(|(row, column)| board[row] = column as u32);

        let mut current = attacks(&board);
        for _ in 0..200_000 {
            let mut rows: Vec<usize> = (0..size).collect();
            let (&mut [a, b], _) = rows.partial_shuffle(random, 2) else {
                unreachable!()
            };
            if a % 2 != b % 2 && board[a] % 2 != board[b] % 2 {
                continue;
            }
            board.swap(a, b);
            let next = attacks(&board);
            if next <= current || random.random_ratio(1, 400) {
                current = next;
            } else {
                board.swap(a, b);
            }
            if current == 0 {
                return board;
            }
        }
    }
    panic!("no solution of size {size} was found");
}
