//! Approximate counts, held against exact ones.

use std::time::Duration;

use queens::{
    ApproximateOptions, Approximation, Control, CountOptions, Error, Puzzle, Sampling,
    SolveOptions, Square,
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn taking(samples: usize) -> ApproximateOptions {
    ApproximateOptions::default().sampling(Sampling::Samples(samples))
}

/// A board on which each square is open with the given chance.
fn sparse(size: usize, open: f64, seed: u64) -> Puzzle {
    let (mut puzzle, mut random) = (Puzzle::new(size), Xoshiro256PlusPlus::seed_from_u64(seed));
    for at in (0..size * size).filter(|_| random.random::<f64>() >= open) {
        puzzle.block(Square::new(at / size, at % size)).unwrap();
    }
    puzzle
}

/// A solution without so many of its queens, taken from all over the board.
fn completion(size: usize, left: usize) -> Puzzle {
    let solution = queens::solve(size, &SolveOptions::default().seed(1))
        .unwrap()
        .unwrap();
    let mut puzzle = Puzzle::new(size);
    for (row, &column) in solution.columns().iter().enumerate() {
        if row * 7919 % size >= left {
            puzzle.place(Square::new(row, column as usize)).unwrap();
        }
    }
    puzzle
}

fn exact(puzzle: &Puzzle) -> f64 {
    let published =
        queens::published_count(puzzle.size()).filter(|_| *puzzle == Puzzle::new(puzzle.size()));
    published.unwrap_or_else(|| queens::count(puzzle, &CountOptions::default()).unwrap()) as f64
}

#[test]
fn a_small_puzzle_is_searched_and_not_sampled() {
    let mut clash = Puzzle::new(40);
    clash
        .place(Square::new(0, 0))
        .unwrap()
        .place(Square::new(5, 5))
        .unwrap();
    let puzzles = (0..=10)
        .map(Puzzle::new)
        .chain((0..20).map(|seed| sparse(12, 0.5, seed)));
    for puzzle in puzzles.chain([clash, completion(300, 20)]) {
        let (about, count) = (
            queens::approximate(&puzzle, &taking(1)).unwrap(),
            exact(&puzzle),
        );
        assert_eq!(
            (about.estimate, about.interval, about.samples),
            (Some(count), Some([count; 2]), 0)
        );
    }
}

#[test]
fn estimates_are_near_exact_counts() {
    for puzzle in [
        Puzzle::new(15),
        Puzzle::new(29),
        sparse(17, 0.6, 1),
        completion(40, 18),
    ] {
        let about = queens::approximate(&puzzle, &taking(32)).unwrap();
        let ([low, high], count) = (about.interval.unwrap(), exact(&puzzle));
        assert!(about.samples == 32 && high - low < 0.1 * count, "{about}");
        assert!(
            (about.estimate.unwrap() - count).abs() < high - low,
            "{about}, for {count}"
        );
    }
}

#[test]
fn a_result_depends_on_its_seed_and_samples_alone() {
    let about = |options: ApproximateOptions| queens::approximate(14, &options).unwrap();
    let timed = about(
        ApproximateOptions::default()
            .sampling(Sampling::For(Duration::from_millis(200)))
            .seed(5),
    );
    assert_eq!(timed, about(taking(timed.samples).seed(5).threads(1)));
    assert_ne!(about(taking(3)).estimate, about(taking(3).seed(1)).estimate);
}

#[test]
fn too_few_samples_give_no_interval_and_never_a_zero() {
    let few = queens::approximate(20, &taking(5)).unwrap();
    assert!(few.estimate.is_some() && few.interval.is_none());

    // Without its corners the board is impossible, which neither sampling nor a short search shows.
    let mut diamond = Puzzle::new(40);
    for (row, column) in (0..1600usize).map(|at| (at / 40, at % 40)) {
        if row.abs_diff(column).max((row + column).abs_diff(39)) >= 24 {
            diamond.block(Square::new(row, column)).unwrap();
        }
    }
    let Approximation {
        estimate, interval, ..
    } = queens::approximate(&diamond, &taking(2)).unwrap();
    assert_eq!((estimate, interval), (None, None));
}

#[test]
fn limits_and_the_control_are_kept() {
    assert!(
        queens::approximate(128, &taking(1))
            .unwrap()
            .estimate
            .unwrap()
            > 1e160
    );
    for (size, samples) in [(129, 1), (usize::MAX, 1), (8, usize::MAX)] {
        assert!(matches!(
            queens::approximate(size, &taking(samples)),
            Err(Error::TooLarge { .. })
        ));
    }
    let control = Control::with_timeout(Duration::from_millis(100));
    assert_eq!(
        queens::approximate(30, &taking(1_000_000).control(control)),
        Err(Error::TimedOut)
    );
}

/// It prints the coverage of each family, with `--nocapture`.
#[test]
#[ignore = "takes minutes"]
fn intervals_cover_exact_counts() {
    let families: [(&str, Vec<Puzzle>, u64); 4] = [
        ("N = 13 to 29", (13..=29).map(Puzzle::new).collect(), 6),
        (
            "18 rows, 60% open",
            (0..5).map(|seed| sparse(18, 0.6, seed)).collect(),
            8,
        ),
        (
            "completions",
            vec![completion(40, 18), completion(60, 20), completion(100, 27)],
            10,
        ),
        (
            "30 rows, 25% open",
            (0..8).map(|seed| sparse(30, 0.25, seed)).collect(),
            6,
        ),
    ];
    let mut seed = 0;
    for (family, puzzles, repeats) in families {
        let (mut intervals, mut covered, mut without, mut searched) = (0, 0, 0, 0);
        for puzzle in puzzles {
            let count = exact(&puzzle);
            for _ in 0..repeats {
                seed += 1;
                let about = queens::approximate(&puzzle, &taking(40).seed(seed)).unwrap();
                match about.interval {
                    None => without += 1,
                    Some(_) if about.samples == 0 => searched += 1,
                    Some([low, high]) => {
                        intervals += 1;
                        covered += usize::from((low..=high).contains(&count));
                    }
                }
            }
        }
        println!(
            "{family}: {covered} of {intervals} cover; {without} had too few samples, {searched} needed none"
        );
        assert!(
            intervals >= 20 && 100 * covered >= 85 * intervals,
            "{family}"
        );
    }
}
