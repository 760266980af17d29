//! The puzzle solver and the local search, against the plain algorithms.

use std::collections::BTreeSet;

use proptest::prelude::*;
use queens::search::{ForwardChecking, Incremental};
use queens::{Algorithm, CountOptions, Error, ListOptions, Puzzle, Solution, SolveOptions, Square};

use crate::common::{brute_force, puzzles, seeded};

fn random_solution(puzzle: impl Into<Puzzle>, seed: u64) -> Option<Solution> {
    let mut options = SolveOptions::default();
    options.tuning.seed = Some(seed);
    queens::solve(puzzle, &options).unwrap()
}

/// A solution with its queens fixed in all but `left` rows, which are spread over the board.
fn nearly_filled(size: usize, left: usize, seed: u64) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for queen in random_solution(size, seed).unwrap().squares() {
        if queen.row * left % size >= left {
            puzzle.place(queen).unwrap();
        }
    }
    puzzle
}

fn assert_solves(solution: &Solution, puzzle: &Puzzle) {
    let squares: BTreeSet<Square> = Solution::new(solution.columns().to_vec())
        .unwrap()
        .squares()
        .collect();
    assert_eq!(squares.len(), puzzle.size());
    assert!(puzzle.queens().all(|queen| squares.contains(&queen)));
    assert!(!puzzle.blocked().any(|block| squares.contains(&block)));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solve_finds_a_solution_exactly_when_there_is_one(puzzle in puzzles(1..10), seed: u64) {
        let all = brute_force(&puzzle);
        for found in [queens::solve(&puzzle, &SolveOptions::default()).unwrap(), random_solution(&puzzle, seed)] {
            prop_assert!(found.map_or(all.is_empty(), |found| all.contains(&found)));
        }
    }
}

#[test]
fn wide_boards_with_few_rows_left_are_listed_and_counted_as_by_the_plain_searches() {
    for (size, left) in [
        (30, 16),
        (40, 18),
        (64, 20),
        (65, 20),
        (200, 22),
        (1000, 25),
    ] {
        let puzzle = nearly_filled(size, left, 5);
        let expected: Vec<Solution> = ForwardChecking::new(&puzzle).unwrap().collect();
        assert!(!expected.is_empty());
        assert!(
            Incremental::new(&puzzle).unwrap().eq(expected.clone()),
            "size {size}"
        );
        for algorithm in [None, Some(Algorithm::Bitboard)] {
            let mut options = ListOptions::default();
            options.algorithm = algorithm;
            assert!(
                queens::list(&puzzle, &options)
                    .unwrap()
                    .map(Result::unwrap)
                    .eq(expected.clone()),
                "size {size}"
            );
        }
        assert_eq!(
            queens::count(&puzzle, &CountOptions::default()),
            Ok(expected.len() as u128)
        );
    }
}

#[test]
fn the_solver_lists_in_order_when_there_are_too_many_solutions_to_sort() {
    let mut puzzle = Puzzle::new(24);
    puzzle.place(Square::new(23, 7)).unwrap();
    let listed = queens::list(&puzzle, &ListOptions::default())
        .unwrap()
        .map(Result::unwrap);
    assert!(
        listed
            .take(500)
            .eq(ForwardChecking::new(&puzzle).unwrap().take(500))
    );
}

#[test]
fn the_solver_takes_up_to_64_rows_left() {
    for size in [31, 32, 33, 63, 64] {
        let mut puzzle = Puzzle::new(size);
        for row in 0..size {
            puzzle.block(Square::new(row, row * 7 % size)).unwrap();
        }
        assert_solves(
            &queens::solve(&puzzle, &SolveOptions::default())
                .unwrap()
                .unwrap(),
            &puzzle,
        );
    }
}

#[test]
fn the_counts_with_a_queen_on_each_square_of_a_row_add_up() {
    for size in [15, 16] {
        let with_queen = |column| {
            queens::count(
                &*Puzzle::new(size).place(Square::new(5, column)).unwrap(),
                &CountOptions::default(),
            )
        };
        assert_eq!(
            (0..size).map(with_queen).sum::<Result<u128, _>>(),
            Ok(crate::common::COUNTS[size])
        );
    }
}

#[test]
fn a_seed_gives_a_solution_for_every_size_that_has_one() {
    for size in (0..300).chain([5_000, 1_100_000]) {
        match random_solution(size, size as u64) {
            Some(solution) => assert_solves(&solution, &Puzzle::new(size)),
            None => assert!(size == 2 || size == 3),
        }
    }
}

#[test]
fn seeds_give_different_solutions_and_each_the_same_one_again() {
    let boards: BTreeSet<_> = (0..50).map(|seed| random_solution(30, seed)).collect();
    assert_eq!(boards.len(), 50);
    assert_eq!(random_solution(1000, 3), random_solution(1000, 3));
    assert_eq!(
        (0..200)
            .map(|seed| random_solution(6, seed))
            .collect::<BTreeSet<_>>()
            .len(),
        4
    );
}

#[test]
fn a_large_board_is_completed_around_its_queens_and_blocks() {
    let mut puzzle = nearly_filled(100_000, 99_000, 1);
    for row in (0..100_000).step_by(7) {
        let _ = puzzle.block(Square::new(row, row / 2));
    }
    assert_solves(
        &queens::solve(&puzzle, &SolveOptions::default())
            .unwrap()
            .unwrap(),
        &puzzle,
    );
}

#[test]
fn local_search_never_calls_a_puzzle_impossible_without_proof() {
    // Three rows that keep to three columns are the 3×3 board, which no simple reason sees.
    let mut puzzle = Puzzle::new(2001);
    for (row, column) in (3..2001).flat_map(|column| [0, 1, 2].map(|row| (row, column))) {
        puzzle.block(Square::new(row, column)).unwrap();
    }
    let mut options = SolveOptions::default();
    options.control = queens::Control::with_timeout(std::time::Duration::from_millis(500));
    assert_eq!(queens::solve(&puzzle, &options), Err(Error::TimedOut));
    puzzle.place(Square::new(1000, 500)).unwrap();
    assert_eq!(queens::solve(&puzzle, &SolveOptions::default()), Ok(None));
}

#[test]
fn too_many_rows_for_their_columns_is_proved_without_a_search() {
    let mut puzzle = Puzzle::new(40);
    for (row, column) in (0..20).flat_map(|row| (19..40).map(move |column| (2 * row, column))) {
        puzzle.block(Square::new(row, column)).unwrap();
    }
    assert_eq!(queens::solve(&puzzle, &SolveOptions::default()), Ok(None));
    assert_eq!(queens::count(&puzzle, &CountOptions::default()), Ok(0));
}
