//! How much work an algorithm does, worked out before it runs.
//!
//! For the two algorithms that do not prune the figures are formulas. For the rest they are
//! Knuth's estimate: follow random branches, and multiply the numbers of choices on the way.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::algorithm::Algorithm;
use super::local::annealing::Schedule;
use super::local::genetic::Breeding;
use super::watcher::{Step, Watcher};
use crate::base::bits::bits;
use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::{Error, Result};

/// Past this many candidates a teaching algorithm is not worth the wait. A candidate is a whole
/// board for the two algorithms that do not prune, and a square for the rest.
pub const TOO_MANY: f64 = 1e10;

/// Enough probes to choose a method by.
const PROBES: usize = 256;
/// Plain backtracking reaches the first solution of any empty board up to this size in under
/// [`TOO_MANY`] squares. At 34 it does not.
pub const LAST_QUICK_START: usize = 33;

/// The candidates on the way to every solution.
pub fn to_the_end(algorithm: Algorithm, puzzle: &Puzzle) -> Result<f64> {
    if algorithm.prunes() {
        return squares_to_the_end(algorithm, puzzle);
    }
    let boards = |left| profile(algorithm, &left, PROBES).pop();
    Ok(Remainder::for_search(puzzle)?
        .and_then(boards)
        .unwrap_or(0.0))
}

/// The squares that are tried on the way to every solution.
pub fn squares_to_the_end(algorithm: Algorithm, puzzle: &Puzzle) -> Result<f64> {
    let tried = |left| squares(algorithm, puzzle.size(), &profile(algorithm, &left, PROBES));
    Ok(Remainder::for_search(puzzle)?.map_or(0.0, tried))
}

/// The squares that an algorithm tries in a whole tree with so many nodes at each depth.
pub fn squares(algorithm: Algorithm, size: usize, profile: &[f64]) -> f64 {
    match algorithm {
        Algorithm::Incremental | Algorithm::Grid => {
            size as f64 * profile.iter().rev().skip(1).sum::<f64>()
        }
        _ => profile.iter().skip(1).sum(),
    }
}

/// The candidates on the way to the first `wanted` solutions, where a quick search can find
/// those; otherwise the candidates on the way to all.
pub fn to_the_first(algorithm: Algorithm, puzzle: &Puzzle, wanted: u64) -> Result<f64> {
    let (size, rows) = (puzzle.size() as f64, puzzle.rows_left() as f64);
    match algorithm {
        // Both make about one move for each row.
        Algorithm::HillClimbing => return Ok(rows * rows * size),
        Algorithm::MinConflicts => return Ok(rows * size),
        // These two end when their settings say, and a caller who raises those means to wait.
        Algorithm::Annealing => return Ok(Schedule::USUAL.tries()),
        Algorithm::Genetic => {
            let usual = Breeding::USUAL;
            return Ok(rows * usual.population as f64 * usual.generations as f64);
        }
        _ => {}
    }
    let all = to_the_end(algorithm, puzzle)?;
    let Some(left) = Remainder::for_search(puzzle)?.filter(|_| all > TOO_MANY && wanted <= 10_000)
    else {
        return Ok(all);
    };
    let is_quick = puzzle.size() <= LAST_QUICK_START || algorithm == Algorithm::FirstFail;
    if algorithm.prunes() && puzzle.is_empty_board() && is_quick {
        return Ok(TOO_MANY);
    }
    Ok(match pilot(algorithm, puzzle, wanted)? {
        _ if wanted == 0 => 0.0,
        None => all,
        Some((_, squares)) if algorithm.prunes() => size * f64::from(squares),
        Some((last, _)) => profile_until(algorithm, &left, &last).pop().unwrap_or(all),
    })
}

/// The last of the first `wanted` solutions in an algorithm's order, and the squares that it took
/// to get there, if a quick search with that order finds them.
pub fn pilot(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    wanted: u64,
) -> Result<Option<(Solution, u32)>> {
    let mut pilot = match algorithm {
        Algorithm::FirstFail => algorithm.start(puzzle)?,
        _ => Algorithm::Bitboard.start(puzzle)?,
    };
    let (mut budget, mut last) = (Budget(Budget::SQUARES), None);
    for _ in 0..wanted {
        match pilot.advance(&mut budget) {
            Ok(Some(solution)) => last = Some(solution),
            _ => return Ok(None),
        }
    }
    Ok(last.map(|last| (last, Budget::SQUARES - budget.0)))
}

/// The nodes at each depth that an algorithm without pruning has built once it is at a solution.
pub fn profile_until(algorithm: Algorithm, left: &Remainder, solution: &Solution) -> Vec<f64> {
    let columns: Vec<u32> = left
        .rows
        .iter()
        .map(|&row| solution.columns()[row])
        .collect();
    let mut profile = vec![1.0];
    for (depth, &column) in columns.iter().enumerate() {
        let earlier_choices = match algorithm {
            Algorithm::GenerateAndTest => column as usize,
            _ => columns[depth..].iter().filter(|&&c| c < column).count(),
        };
        let under_earlier_nodes = (profile[depth] - 1.0) * choices(algorithm, left, depth);
        profile.push(under_earlier_nodes + earlier_choices as f64 + 1.0);
    }
    profile
}

/// The children of each node at a depth, for an algorithm without pruning.
fn choices(algorithm: Algorithm, left: &Remainder, depth: usize) -> f64 {
    match algorithm {
        Algorithm::GenerateAndTest => left.board.len() as f64,
        _ => (left.rows.len() - depth) as f64,
    }
}

/// The nodes of an exact algorithm's whole tree.
pub fn nodes(algorithm: Algorithm, left: &Remainder) -> f64 {
    profile(algorithm, left, PROBES).iter().sum()
}

/// The nodes at each depth of an exact algorithm's whole tree, from the root down.
pub fn profile(algorithm: Algorithm, left: &Remainder, probes: usize) -> Vec<f64> {
    let mut profile = vec![0.0; left.rows.len() + 1];
    profile[0] = 1.0;
    if !algorithm.prunes() {
        for depth in 0..left.rows.len() {
            profile[depth + 1] = profile[depth] * choices(algorithm, left, depth);
        }
        return profile;
    }
    let looks_ahead = matches!(algorithm, Algorithm::ForwardChecking | Algorithm::FirstFail);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..probes {
        let mut rows: Vec<(usize, u64)> = left.open.iter().copied().enumerate().collect();
        let mut width = 1.0;
        for nodes in &mut profile[1..] {
            let tightest = (0..rows.len()).min_by_key(|&index| rows[index].1.count_ones());
            let tightest = tightest.unwrap_or(0);
            if rows[if looks_ahead { tightest } else { 0 }].1 == 0 {
                break;
            }
            let is_first_fail = algorithm == Algorithm::FirstFail;
            let (row, open) = rows.remove(if is_first_fail { tightest } else { 0 });
            width *= f64::from(open.count_ones());
            *nodes += width / probes as f64;
            let choice = bits(open).nth(random.random_range(0..open.count_ones()) as usize);
            for (other, open) in &mut rows {
                *open &= !left.attacked(row, choice.unwrap_or(0), *other);
            }
        }
    }
    profile
}

/// Stops a search after so many more squares.
struct Budget(u32);

impl Budget {
    const SQUARES: u32 = 4_000_000;
}

impl Watcher for Budget {
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        let squares = u32::from(step.tries_a_square());
        self.0 = self.0.checked_sub(squares).ok_or(Error::TimedOut)?;
        Ok(())
    }
}
