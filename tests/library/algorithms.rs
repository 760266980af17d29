//! Every algorithm against the published counts, and against every other.

use proptest::prelude::*;
use queens::search::{
    self, Bitboard, ForwardChecking, GenerateAndTest, GridSearch, Incremental, Permutation,
};
use queens::{Algorithm, CountOptions, Kernel, ListOptions, Puzzle, Solution, SolveOptions};

use crate::common::{COUNTS, EXACT, UNIQUE_COUNTS, brute_force, puzzles, seeded};

fn listed(puzzle: impl Into<Puzzle>, change: impl FnOnce(&mut ListOptions)) -> Vec<Solution> {
    let mut options = ListOptions::default();
    change(&mut options);
    queens::list(puzzle, &options)
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn every_iterator_gives_the_same_solutions_in_order() {
    for (size, &count) in COUNTS.iter().enumerate().take(8) {
        let expected = brute_force(&Puzzle::new(size));
        assert_eq!(expected.len() as u128, count);
        assert!(GenerateAndTest::new(size).unwrap().eq(expected.clone()));
        assert!(Permutation::new(size).unwrap().eq(expected.clone()));
        assert!(Incremental::new(size).unwrap().eq(expected.clone()));
        assert!(Bitboard::new(size).unwrap().eq(expected.clone()));
        assert!(ForwardChecking::new(size).unwrap().eq(expected.clone()));
        let grids: Vec<_> = GridSearch::new(size).unwrap().collect();
        assert_eq!(grids.len(), expected.len());
        for (grid, solution) in grids.iter().zip(&expected) {
            assert!(solution.squares().all(|square| grid.has_queen(square)));
            assert_eq!(grid.to_string().matches('Q').count(), size);
        }
    }
}

#[test]
fn every_algorithm_counts_and_solves_as_published() {
    for algorithm in EXACT {
        let largest = match algorithm {
            Algorithm::GenerateAndTest => 7,
            Algorithm::Permutation => 9,
            _ => 10,
        };
        let (mut counting, mut solving) = (CountOptions::default(), SolveOptions::default());
        (counting.algorithm, solving.algorithm) = (Some(algorithm), Some(algorithm));
        for (size, &count) in COUNTS.iter().enumerate().take(largest + 1) {
            assert_eq!(
                queens::count(size, &counting),
                Ok(count),
                "{algorithm} {size}"
            );
            assert_eq!(queens::solve(size, &solving).unwrap().is_some(), count > 0);
        }
    }
}

#[test]
fn the_default_count_gives_the_published_figures() {
    for (size, &count) in COUNTS.iter().enumerate() {
        let classes = queens::count_unique(size, &CountOptions::default()).unwrap();
        assert_eq!(
            (classes.all(), classes.unique()),
            (count, UNIQUE_COUNTS[size]),
            "size {size}"
        );
    }
}

#[test]
fn iterators_do_no_work_before_they_are_asked() {
    // None of these would reach a solution in a lifetime.
    GenerateAndTest::new(60).unwrap();
    Permutation::new(60).unwrap();
    Incremental::new(60).unwrap();
    GridSearch::new(60).unwrap();
    Bitboard::new(60).unwrap();
    let first = Incremental::new(20).unwrap().next().unwrap();
    assert_eq!(
        first.to_string(),
        "[1,3,5,2,4,13,15,12,18,20,17,9,16,19,8,10,7,14,6,11]"
    );
}

#[test]
fn unique_lists_the_least_board_of_each_class() {
    for (size, &count) in UNIQUE_COUNTS.iter().enumerate().take(12) {
        let least = |solution: &Solution| {
            let mut board = solution.columns().to_vec();
            let mut images = Vec::new();
            for _ in 0..4 {
                let turned =
                    |row: u32| (size - 1 - board.iter().position(|&c| c == row).unwrap()) as u32;
                board = (0..size as u32).map(turned).collect();
                images.extend([board.clone(), board.iter().rev().copied().collect()]);
            }
            images.iter().all(|image| solution.columns() <= &image[..])
        };
        let expected: Vec<Solution> = Bitboard::new(size).unwrap().filter(least).collect();
        assert_eq!(expected.len() as u128, count);
        for algorithm in [Algorithm::Bitboard, Algorithm::Incremental] {
            let found = listed(size, |options| {
                (options.unique, options.algorithm) = (true, Some(algorithm))
            });
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn the_construction_is_a_solution_for_every_size_up_to_2000() {
    for size in 0..=2000 {
        let Some(columns) = search::construct(size).unwrap() else {
            assert!(size == 2 || size == 3);
            continue;
        };
        assert_eq!(columns.len(), size);
        Solution::new(columns.collect()).unwrap_or_else(|error| panic!("size {size}: {error}"));
    }
}

#[test]
fn solve_is_the_first_solution_up_to_25_and_the_construction_after() {
    let solve = |size: usize| queens::solve(size, &SolveOptions::default()).unwrap();
    for size in 0..=25 {
        assert_eq!(solve(size), Bitboard::new(size).unwrap().next());
    }
    let constructed: Vec<u32> = search::construct(26).unwrap().unwrap().collect();
    assert_eq!(solve(26).unwrap().columns(), constructed);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_checker_accepts_exactly_the_boards_without_an_attack(
        board in (0u32..7).prop_flat_map(|n| prop::collection::vec(0..n + 1, n as usize))
    ) {
        let solutions = brute_force(&Puzzle::new(board.len()));
        let is_solution = solutions.iter().any(|solution| solution.columns() == board);
        prop_assert_eq!(Solution::new(board).is_ok(), is_solution);
    }

    #[test]
    fn every_algorithm_honours_a_puzzle(puzzle in puzzles(1..7)) {
        let expected = brute_force(&puzzle);
        for algorithm in EXACT {
            let mut found = listed(&puzzle, |options| options.algorithm = Some(algorithm));
            found.sort();
            prop_assert_eq!(&found, &expected, "{}", algorithm);
        }
    }

    #[test]
    fn both_kernels_count_a_puzzle(puzzle in puzzles(1..13)) {
        let expected = Bitboard::new(&puzzle).unwrap().collect::<Vec<_>>();
        prop_assert_eq!(&listed(&puzzle, |_| ()), &expected);
        for kernel in [Kernel::Auto, Kernel::Join, Kernel::Search, Kernel::Sieve] {
            let mut options = CountOptions::default();
            options.kernel = kernel;
            prop_assert_eq!(queens::count(&puzzle, &options), Ok(expected.len() as u128));
        }
    }
}
