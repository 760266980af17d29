//! Random solutions: how even their chances are.

use std::collections::BTreeMap;

use queens::{CountOptions, GenerateOptions, Puzzle, Solution, SolveOptions, Square};

/// Fails if the counts are further from their expected values than one time in a million.
#[track_caller]
fn assert_fits(counts_and_expected: impl Iterator<Item = (f64, f64)>) {
    let terms: Vec<f64> = counts_and_expected
        .map(|(count, expected)| (count - expected).powi(2) / expected)
        .collect();
    let (chi_squared, freedom) = (terms.iter().sum::<f64>(), terms.len() as f64 - 1.0);
    // Wilson and Hilferty's cube root is nearly normal.
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_squared / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    assert!(
        deviations < 4.75,
        "chi-squared is {chi_squared} for {freedom}"
    );
}

#[track_caller]
fn assert_even(puzzle: &Puzzle, boards: impl Iterator<Item = Solution>) {
    let mut counts = BTreeMap::new();
    boards.for_each(|board| *counts.entry(board).or_insert(0.0) += 1.0);
    assert_eq!(
        Ok(counts.len() as u128),
        queens::count(puzzle, &CountOptions::default())
    );
    let expected = counts.values().sum::<f64>() / counts.len() as f64;
    assert_fits(counts.into_values().map(|count| (count, expected)));
}

fn samples(puzzle: impl Into<Puzzle>, count: usize) -> impl Iterator<Item = Solution> {
    let samples = queens::samples(puzzle, &SolveOptions::default().seed(1)).unwrap();
    samples.take(count).map(Result::unwrap)
}

#[test]
fn neighbouring_seeds_give_all_solutions_alike() {
    for (size, seeds) in [(5, 500), (8, 1500)] {
        let solved = |seed| queens::solve(size, &SolveOptions::default().seed(seed));
        assert_even(
            &size.into(),
            (0..seeds).map(|seed| solved(seed).unwrap().unwrap()),
        );
    }
    let made = |seed| queens::generate(5, &GenerateOptions::default().seed(seed));
    assert_even(
        &5.into(),
        (0..300).map(|seed| made(seed).unwrap().unwrap().1),
    );
}

#[test]
fn samples_give_all_solutions_alike() {
    let mut loose = Puzzle::new(12);
    loose
        .place(Square::new(7, 2))
        .unwrap()
        .block(Square::new(0, 5))
        .unwrap();
    let mut wide = Puzzle::new(200);
    for queen in samples(200, 1)
        .next()
        .unwrap()
        .squares()
        .filter(|queen| queen.row % 8 > 0)
    {
        wide.place(queen).unwrap();
    }
    for puzzle in [Puzzle::new(10), Puzzle::new(11), loose, wide] {
        let count = queens::count(&puzzle, &CountOptions::default()).unwrap();
        assert_even(&puzzle, samples(&puzzle, 25 * count as usize));
    }
}

#[test]
fn each_square_of_a_row_is_as_likely_as_the_counts_say() {
    // The last is too large to be drawn by counting.
    for (size, draws) in [(13, 4000), (14, 1000), (15, 600)] {
        let boards: Vec<_> = samples(size, draws).collect();
        let count =
            |puzzle: &Puzzle| queens::count(puzzle, &CountOptions::default()).unwrap() as f64;
        let all = count(&size.into());
        for row in [0, size / 2] {
            assert_fits((0..size).map(|column| {
                let seen = boards
                    .iter()
                    .filter(|board| board.columns()[row] == column as u32);
                let share = count(Puzzle::new(size).place(Square::new(row, column)).unwrap()) / all;
                (seen.count() as f64, share * draws as f64)
            }));
        }
    }
}

#[test]
fn there_are_no_samples_of_nothing() {
    assert_eq!(samples(3, 5).count(), 0);
    assert_eq!(samples(0, 5).count(), 5);
    assert_eq!(
        samples("[1,_,_,_]".parse::<Puzzle>().unwrap(), 5).count(),
        0
    );
}

#[test]
fn boards_too_many_to_count_seldom_come_twice() {
    let mut seen = BTreeMap::new();
    samples(15, 1000).for_each(|board| *seen.entry(board).or_insert(0) += 1);
    // Among 2,279,184 even chances a fifth of a pair is expected.
    assert!(seen.len() >= 996, "{}", seen.len());
}

#[test]
fn the_two_solutions_of_a_wide_puzzle_are_as_likely() {
    // The rows keep to the squares of two solutions, which differ in a few rows.
    let first = samples(100, 1).next().unwrap();
    let mut nearly = Puzzle::new(100);
    for queen in first.squares().filter(|queen| queen.row % 5 > 0) {
        nearly.place(queen).unwrap();
    }
    let second = samples(&nearly, 50).find(|board| *board != first).unwrap();
    let mut puzzle = Puzzle::new(100);
    for (row, column) in (0..100).flat_map(|row| (0..100).map(move |column| (row, column))) {
        if ![&first, &second]
            .iter()
            .any(|board| board.columns()[row] == column)
        {
            puzzle.block(Square::new(row, column as usize)).unwrap();
        }
    }
    let mut counts = BTreeMap::new();
    samples(&puzzle, 200).for_each(|board| *counts.entry(board).or_insert(0.0) += 1.0);
    assert!(counts.contains_key(&first) && counts.contains_key(&second));
    let expected = 200.0 / counts.len() as f64;
    assert_fits(counts.into_values().map(|count| (count, expected)));
}

#[test]
fn half_of_the_construction_is_completed_evenly() {
    let stairs = queens::solve(36, &SolveOptions::default())
        .unwrap()
        .unwrap();
    let mut puzzle = Puzzle::new(36);
    for queen in stairs.squares().take(18) {
        puzzle.place(queen).unwrap();
    }
    assert_even(&puzzle, samples(&puzzle, 20_000));
}
