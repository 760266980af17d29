//! What the tests of the library share.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Algorithm, Puzzle, Solution, Square};

/// OEIS A000170.
pub const COUNTS: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// OEIS A002562, and the empty board.
pub const UNIQUE_COUNTS: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];

pub const EXACT: [Algorithm; 7] = [
    Algorithm::GenerateAndTest,
    Algorithm::Permutation,
    Algorithm::Incremental,
    Algorithm::Grid,
    Algorithm::Bitboard,
    Algorithm::ForwardChecking,
    Algorithm::FirstFail,
];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles with up to two fixed queens, which may attack each other, and some blocked squares.
pub fn puzzles(sizes: Range<usize>) -> impl Strategy<Value = Puzzle> {
    sizes.prop_flat_map(|size| {
        let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
        let queens = prop::collection::vec(square.clone(), 0..3);
        (queens, prop::collection::vec(square, 0..=size * size / 3)).prop_map(
            move |(queens, blocks)| {
                let mut puzzle = Puzzle::new(size);
                for &queen in &queens {
                    puzzle.place(queen).unwrap();
                }
                for block in blocks.into_iter().filter(|block| !queens.contains(block)) {
                    puzzle.block(block).unwrap();
                }
                puzzle
            },
        )
    })
}

/// Every solution in order, straight from the rules.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    let mut boards: Vec<Vec<u32>> = vec![Vec::new()];
    for row in 0..puzzle.size() {
        let fits = |board: &[u32], column: u32| {
            let square = Square::new(row, column as usize);
            puzzle.blocked().all(|blocked| blocked != square)
                && puzzle
                    .queens()
                    .all(|queen| queen.row != row || queen == square)
                && board
                    .iter()
                    .enumerate()
                    .all(|(r, &c)| c != column && c.abs_diff(column) as usize != row - r)
        };
        let longer = |board: &Vec<u32>| {
            let columns = (0..puzzle.size() as u32).filter(|&column| fits(board, column));
            columns
                .map(|column| [&board[..], &[column]].concat())
                .collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(longer).collect();
    }
    boards
        .into_iter()
        .map(|board| Solution::new(board).unwrap())
        .collect()
}
