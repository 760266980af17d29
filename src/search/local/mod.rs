//! Running a local search from random boards, until one leads to a solution.

pub(crate) mod annealing;
pub(crate) mod genetic;
mod hill_climbing;
mod min_conflicts;
mod position;
mod random_moves;
pub(crate) mod tuning;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::position::Position;
use self::random_moves::RandomMoves;
use self::tuning::Tuning;
use super::algorithm::Algorithm;
use super::watcher::{Step, Watcher};
use crate::board::Obstacle;
use crate::board::{MAX_SIZE, Puzzle, Solution};
use crate::error::{Error, Result, within};
use crate::search::individual::Individual;

/// A solution by a local search; `None` for a puzzle that is plainly impossible. Those that can
/// restart fail with [`Error::LocalOptimum`], and the others with [`Error::GaveUp`].
pub fn search(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    tuning: Tuning,
    watcher: &mut impl Watcher,
) -> Result<Option<Solution>> {
    within("a local search", MAX_SIZE, "rows", puzzle.size())?;
    if Obstacle::at_a_glance(puzzle).is_some() {
        return Ok(None);
    }
    let tuning = tuning.for_algorithm(algorithm);
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(tuning.seed.unwrap_or(0));
    let mut attacks = 0;
    for _ in 0..=tuning.restarts.unwrap_or(0) {
        let last = attempt(algorithm, puzzle, tuning, random, watcher)?;
        attacks = last.attacks;
        if attacks == 0 {
            watcher.see(Step::Solution)?;
            return Ok(Some(Solution::found(last.board)));
        }
        watcher.see(Step::Stuck { attacks })?;
    }
    Err(match algorithm.restarts() {
        true => Error::LocalOptimum { attacks },
        false => Error::GaveUp,
    })
}

/// The board that one run ends on.
fn attempt(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    tuning: Tuning,
    random: &mut impl Rng,
    watcher: &mut impl Watcher,
) -> Result<Individual> {
    if algorithm == Algorithm::Genetic {
        return genetic::evolve(puzzle, tuning.breeding(), random, watcher);
    }
    let mut position = Position::random(puzzle, random, watcher)?;
    match algorithm {
        Algorithm::HillClimbing => {
            hill_climbing::descend(&mut position, tuning.sideways.unwrap_or(0), random, watcher)?;
        }
        Algorithm::Annealing => {
            let moves = &RandomMoves::new(puzzle);
            annealing::anneal(&mut position, moves, tuning.schedule(), random, watcher)?;
        }
        _ => min_conflicts::descend(&mut position, random, watcher)?,
    }
    Ok(Individual {
        attacks: position.attacks(),
        board: position.into_board(),
    })
}
