//! Keeping users out of searches that would take far too long.

use super::args::Method;
use super::console::Console;
use super::failure::Failure;
use super::human::quantity;
use crate::search::effort::{self, TOO_MANY};
use crate::{Algorithm, Puzzle, Result};

/// With more nodes than this, even the fastest search for every solution takes days.
const HOPELESS: f64 = 1e14;

/// How much of an algorithm's work a command needs.
#[derive(Clone, Copy)]
pub enum Need {
    All,
    First(u64),
}

fn candidates(algorithm: Algorithm, puzzle: &Puzzle, need: Need) -> Result<f64> {
    match need {
        Need::All => effort::to_the_end(algorithm, puzzle),
        Need::First(wanted) => effort::to_the_first(algorithm, puzzle, wanted),
    }
}

/// How many candidates an algorithm would go through, in words, if that is too many.
pub fn excess(algorithm: Algorithm, puzzle: &Puzzle, need: Need) -> Result<Option<String>> {
    let count = candidates(algorithm, puzzle, need)?;
    let is_bound =
        matches!(need, Need::First(_)) && count == candidates(algorithm, puzzle, Need::All)?;
    let bound = if is_bound { "up to " } else { "" };
    Ok((count > TOO_MANY).then(|| match algorithm {
        Algorithm::GenerateAndTest | Algorithm::Permutation => {
            format!("would test {bound}{} boards", quantity(count))
        }
        _ => format!(
            "would try {bound}about {} squares",
            quantity(rounded(count))
        ),
    }))
}

/// An estimate to two digits.
fn rounded(count: f64) -> f64 {
    format!("{count:.1e}").parse().unwrap_or(count)
}

/// Refuses a teaching algorithm that would take too long, and warns of any other hopeless search.
/// `instead` names what the command runs by default.
pub fn check(
    method: &Method,
    puzzle: &Puzzle,
    need: Need,
    console: Console,
    instead: &str,
) -> std::result::Result<(), Failure> {
    let algorithm = method.algorithm.unwrap_or(Algorithm::Bitboard);
    if algorithm == Algorithm::Bitboard || method.force {
        let count = candidates(algorithm, puzzle, need)?;
        if count > HOPELESS {
            console.note(&format!(
                "note: this may never finish: the whole search has about {} steps",
                quantity(rounded(count))
            ));
        }
        return Ok(());
    }
    match excess(algorithm, puzzle, need)? {
        None => Ok(()),
        Some(excess) => Err(Failure::unusable(format!(
            "{algorithm} {excess}; leave out --algorithm to use {instead}, or add --force to run it anyway"
        ))),
    }
}
