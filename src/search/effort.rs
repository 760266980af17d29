//! How many candidates an algorithm goes through, worked out before it runs.
//!
//! A candidate is a whole board for the two algorithms that do not prune, and a square for the
//! rest. For those the figure is Knuth's estimate: follow random branches, and multiply the
//! numbers of choices on the way.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::watcher::Watcher;
use super::{Algorithm, remainder};
use crate::bits::bits;
use crate::board::remainder::Remainder;
use crate::{Error, Puzzle, Result};

/// Past this many candidates a teaching algorithm is not worth the wait.
pub const TOO_MANY: f64 = 1e10;

const PROBES: usize = 256;
/// Plain backtracking reaches the first solution of any empty board up to this size in under
/// [`TOO_MANY`] squares. At 34 it does not.
pub const LAST_QUICK_START: usize = 33;

/// The candidates on the way to every solution.
pub fn to_the_end(algorithm: Algorithm, puzzle: &Puzzle) -> Result<f64> {
    let Some(left) = remainder(puzzle)? else {
        return Ok(0.0);
    };
    let (size, rows) = (puzzle.size() as f64, left.rows.len());
    Ok(match algorithm {
        Algorithm::GenerateAndTest => size.powi(rows as i32),
        Algorithm::Permutation => factorial(rows),
        Algorithm::Incremental | Algorithm::Grid => size * nodes(&left, false),
        Algorithm::Bitboard => nodes(&left, false),
        Algorithm::ForwardChecking => nodes(&left, true),
    })
}

/// The candidates on the way to the first `wanted` solutions, where a quick search can find
/// those; otherwise the candidates on the way to all.
pub fn to_the_first(algorithm: Algorithm, puzzle: &Puzzle, wanted: u64) -> Result<f64> {
    let all = to_the_end(algorithm, puzzle)?;
    let Some(left) = remainder(puzzle)?.filter(|_| all > TOO_MANY && wanted <= 10_000) else {
        return Ok(all);
    };
    let size = puzzle.size() as f64;
    let prunes = !matches!(
        algorithm,
        Algorithm::GenerateAndTest | Algorithm::Permutation
    );
    if prunes && puzzle.is_empty_board() && puzzle.size() <= LAST_QUICK_START {
        return Ok(TOO_MANY);
    }
    let mut pilot = Algorithm::Bitboard.start(puzzle)?;
    let (mut budget, mut last) = (Budget(Budget::NODES), None);
    for _ in 0..wanted {
        match pilot.advance(&mut budget) {
            Ok(Some(solution)) => last = Some(solution),
            _ => return Ok(all),
        }
    }
    let Some(last) = last else { return Ok(0.0) };
    let columns: Vec<u32> = left.rows.iter().map(|&row| last.columns()[row]).collect();
    let rank = |digit: &dyn Fn(usize) -> (usize, f64)| {
        let digits = (0..columns.len()).map(digit);
        1.0 + digits.fold(0.0, |rank, (digit, base)| rank * base + digit as f64)
    };
    let smaller_later = |i: usize| columns[i..].iter().filter(|&&c| c < columns[i]).count();
    Ok(match algorithm {
        Algorithm::GenerateAndTest => rank(&|i| (columns[i] as usize, size)),
        Algorithm::Permutation => rank(&|i| (smaller_later(i), (columns.len() - i) as f64)),
        _ => size * f64::from(Budget::NODES - budget.0),
    })
}

fn factorial(n: usize) -> f64 {
    (1..=n).map(|factor| factor as f64).product()
}

/// The nodes of the backtracking tree. With `looks_ahead`, a branch ends when any row is empty.
pub fn nodes(left: &Remainder, looks_ahead: bool) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut total = 0.0;
    for _ in 0..PROBES {
        let (mut open, mut width) = (left.open.clone(), 1.0);
        for row in 0..open.len() {
            if open[row] == 0 || (looks_ahead && open[row..].contains(&0)) {
                break;
            }
            let choices = open[row].count_ones();
            width *= f64::from(choices);
            total += width;
            let choice = bits(open[row]).nth(random.random_range(0..choices) as usize);
            for (other, open) in open.iter_mut().enumerate().skip(row + 1) {
                *open &= !left.attacked(row, choice.unwrap_or(0), other);
            }
        }
    }
    1.0 + total / PROBES as f64
}

/// Stops a search after so many more candidates.
struct Budget(u32);

impl Budget {
    const NODES: u32 = 4_000_000;
}

impl Watcher for Budget {
    fn candidate(&mut self) -> Result<()> {
        self.0 = self.0.checked_sub(1).ok_or(Error::TimedOut)?;
        Ok(())
    }
}
