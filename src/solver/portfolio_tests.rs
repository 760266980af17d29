//! Each search of the portfolio alone, against a plain one.

use fearless_simd::Level;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::beliefs::{Aim, Beliefs};
use super::learning::Learner;
use super::prices::Prices;
use super::rounds::{Team, round};
use super::tightest_line::Solver;
use super::tightest_line::attacks::AttackTable;
use super::tightest_line::lookahead::Lookahead;
use super::turn::{Outcome, Stepwise, Work};
use crate::base::square::Square;
use crate::board::vacancies::Vacancies;
use crate::board::{Obstacle, Puzzle, Solution};
use crate::runtime::control::{Control, Pulse};
use crate::search::FirstFail;

/// Each row has so many open squares, and one of them is that of `planted` if it is given.
fn sparse(size: usize, open: usize, planted: Option<&Solution>, random: &mut impl Rng) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for row in 0..size {
        let mut columns = Vec::from_iter(0..size);
        columns.shuffle(random);
        columns.sort_by_key(|&column| {
            planted.is_some_and(|board| board.columns()[row] != column as u32)
        });
        for &column in columns.iter().skip(open) {
            puzzle.block(Square::new(row, column)).unwrap();
        }
    }
    puzzle
}

/// Puzzles with no obstacle, and whether each has a solution. Many have, and many have not.
fn cases() -> Vec<(Puzzle, bool)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let puzzles = (0..400).map(|case| sparse(4 + case % 22, 3 + case % 5, None, &mut random));
    let judged = |puzzle| {
        let is_solvable = FirstFail::new(&puzzle).unwrap().next().is_some();
        (puzzle, is_solvable)
    };
    let cases: Vec<_> = puzzles
        .filter(|puzzle| Obstacle::of(puzzle).is_none())
        .map(judged)
        .collect();
    let solvable = cases.iter().filter(|case| case.1).count();
    assert!(
        solvable > 50 && cases.len() - solvable > 50,
        "{solvable} of {}",
        cases.len()
    );
    cases
}

fn vacancies(puzzle: &Puzzle) -> Vacancies {
    Vacancies::of(puzzle, &mut pulse()).unwrap()
}

fn pulse() -> Pulse {
    Pulse::new(&Control::default())
}

fn solver() -> Solver {
    Solver::new(Level::new(), pulse())
}

fn assert_solves(puzzle: &Puzzle, mut queens: Vec<Square>) {
    queens.sort();
    let columns: Vec<u32> = queens.iter().map(|queen| queen.column as u32).collect();
    assert!(crate::board::checker::solves(&columns, puzzle));
}

/// The verdict of a search that is divided into a team of up to `size`, in turns of `work`.
fn verdict<'a>(puzzle: &Puzzle, search: impl Stepwise<'a> + 'a, size: usize, work: Work) -> bool {
    let mut team = Team::new("the search", search);
    loop {
        team.prepare(size, work);
        if let Some(answer) = round(&mut [&mut team], 1, &Control::default()).unwrap() {
            return answer.map(|queens| assert_solves(puzzle, queens)).is_some();
        }
    }
}

#[test]
fn the_exact_searches_are_right_whole_and_divided() {
    for (puzzle, is_solvable) in cases() {
        let open = vacancies(&puzzle);
        let attacks = AttackTable::new(&open).unwrap();
        for size in [1, 7] {
            assert_eq!(
                verdict(&puzzle, Learner::new(&open, pulse()), size, 3000),
                is_solvable
            );
            assert_eq!(
                verdict(
                    &puzzle,
                    Lookahead::new(&open, &attacks, solver()),
                    size,
                    3000
                ),
                is_solvable
            );
        }
    }
}

#[test]
fn they_agree_on_puzzles_that_take_cutting_restarts_and_forgetting() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut verdicts = [0; 2];
    for case in 0..24 {
        let puzzle = sparse(42, 6 + case % 2, None, &mut random);
        if Obstacle::of(&puzzle).is_some() {
            continue;
        }
        let open = vacancies(&puzzle);
        let attacks = AttackTable::new(&open).unwrap();
        let is_solvable = verdict(&puzzle, Learner::new(&open, pulse()), 1, 1 << 20);
        assert_eq!(
            verdict(&puzzle, Learner::new(&open, pulse()), 3, 1 << 20),
            is_solvable
        );
        assert_eq!(
            verdict(&puzzle, Lookahead::new(&open, &attacks, solver()), 9, 3000),
            is_solvable
        );
        verdicts[usize::from(is_solvable)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 3), "{verdicts:?}");
}

#[test]
fn planted_solutions_are_found_in_every_shape_of_node() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for (size, open) in [
        (32, 5),
        (32, 20),
        (64, 4),
        (64, 18),
        (64, 60),
        (65, 4),
        (96, 4),
        (97, 4),
        (128, 4),
    ] {
        let planted = crate::solve(
            size,
            &crate::solve::options::SolveOptions::default().seed(1),
        )
        .unwrap();
        let puzzle = sparse(size, open, planted.as_ref(), &mut random);
        let (open, control) = (vacancies(&puzzle), Control::default());
        let attacks = AttackTable::new(&open).unwrap();
        assert!(verdict(
            &puzzle,
            Lookahead::new(&open, &attacks, solver()),
            4,
            1 << 20
        ));
        let beliefs = Beliefs::new(&open, Aim::AnyBoard, solver(), random.clone(), &control);
        assert!(verdict(&puzzle, beliefs, 2, 1 << 20));
    }
}

#[test]
fn prices_rule_out_only_what_is_impossible() {
    let (control, mut proved) = (Control::default(), 0);
    for (puzzle, is_solvable) in cases() {
        let outcome = Prices::new(&vacancies(&puzzle), &control)
            .take_turn(&mut 500_000)
            .unwrap();
        assert!(outcome == Outcome::Unfinished || !is_solvable);
        proved += usize::from(outcome == Outcome::Exhausted);
    }
    assert!(proved > 20, "{proved}");
}
