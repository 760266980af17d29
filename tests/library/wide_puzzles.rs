//! Puzzles with more rows left than a mask has bits, and the reasons that need no search.

use proptest::prelude::*;
use queens::{Obstacle, Puzzle, Solution, SolveOptions, Square};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::common::{brute_force, puzzles, seeded};

fn with_open(size: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for (row, column) in (0..size * size).map(|square| (square / size, square % size)) {
        if !is_open(row, column) {
            puzzle.block(Square::new(row, column)).unwrap();
        }
    }
    puzzle
}

/// `solve` checks each board that it returns.
fn solved(puzzle: &Puzzle) -> Option<Solution> {
    queens::solve(puzzle, &SolveOptions::default()).unwrap()
}

fn reason(puzzle: &Puzzle) -> String {
    assert_eq!(solved(puzzle), None);
    Obstacle::of(puzzle).unwrap().to_string()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_puzzle_with_an_obstacle_has_no_solution(puzzle in puzzles(1..8)) {
        prop_assert!(Obstacle::of(&puzzle).is_none() || brute_force(&puzzle).is_empty());
    }
}

#[test]
fn a_crowd_is_told_in_words() {
    assert_eq!(
        reason(&with_open(90, |row, column| row >= 10 || column < 9)),
        "rows 1 to 10 need 10 columns, but have only 9 between them"
    );
    assert_eq!(
        reason(&with_open(90, |row, column| ![3, 4, 70].contains(&column)
            || row == 5
            || row == 60)),
        "columns 4, 5 and 71 need 3 rows, but have only 2 between them"
    );
    assert_eq!(
        reason(&with_open(30, |row, column| row.abs_diff(column) < 15)),
        "rows 1 to 30 need 30 falling diagonals, but have only 29 between them"
    );
    assert_eq!(
        reason(&with_open(90, |row, column| row > 24
            || row % 2 == 1
            || (40..52).contains(&column))),
        "rows 1, 3, 5, 7, 9, 11, 13, 15, 17, 19 and 3 more need 13 columns, but have only 12 between them"
    );
}

#[test]
fn a_crowd_also_ends_a_list_and_a_count() {
    let band = with_open(30, |row, column| row.abs_diff(column) < 15);
    assert_eq!(queens::count(&band, &Default::default()), Ok(0));
    assert_eq!(queens::list(&band, &Default::default()).unwrap().count(), 0);
    assert_eq!(
        queens::approximate(&band, &Default::default())
            .unwrap()
            .estimate,
        Some(0.0)
    );
}

#[test]
fn a_crowd_is_seen_past_the_reach_of_the_exact_search() {
    let size = 30_000;
    let mut puzzle = Puzzle::new(size);
    for (row, column) in (1..size).flat_map(|column| [(7, column), (20_000, column)]) {
        puzzle.block(Square::new(row, column)).unwrap();
    }
    assert_eq!(
        reason(&puzzle),
        "rows 8 and 20001 need 2 columns, but have only 1 between them"
    );
}

#[test]
fn part_of_the_construction_is_completed() {
    for (size, rows) in [
        (130, 0..65),
        (260, 130..260),
        (1000, 0..900),
        (600, 150..450),
    ] {
        let mut puzzle = Puzzle::new(size);
        for queen in solved(&size.into())
            .unwrap()
            .squares()
            .filter(|queen| rows.contains(&queen.row))
        {
            puzzle.place(queen).unwrap();
        }
        assert!(solved(&puzzle).is_some());
    }
}

#[test]
fn a_planted_solution_is_found_among_few_open_squares() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in [65, 200, 400] {
        let planted = queens::solve(size, &SolveOptions::default().seed(5))
            .unwrap()
            .unwrap();
        let is_open = |row: usize, column| {
            planted.columns()[row] == column as u32 || random.random_ratio(7, 2 * size as u32)
        };
        assert!(solved(&with_open(size, is_open)).is_some());
    }
}

#[test]
fn a_small_contradiction_in_a_large_board_is_proved() {
    // Three rows that keep to three columns are the 3×3 board.
    let puzzle = with_open(300, |row, column| {
        !(150..153).contains(&row) || (40..43).contains(&column)
    });
    assert_eq!((Obstacle::of(&puzzle), solved(&puzzle)), (None, None));
}

#[test]
fn a_board_without_its_corners_is_proved_impossible() {
    let puzzle = with_open(100, |row, column| {
        row.abs_diff(column) < 60 && (row + column).abs_diff(99) < 60
    });
    assert_eq!((Obstacle::of(&puzzle), solved(&puzzle)), (None, None));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for (size, open) in [(56, 8), (60, 8), (66, 9), (150, 12)] {
        let puzzle = with_open(size, |_, _| random.random_ratio(open, size as u32));
        let on = |threads| queens::solve(&puzzle, &SolveOptions::default().threads(threads));
        assert!(on(1).unwrap().is_some());
        assert_eq!(on(1), on(5));
    }
}
