//! Telling beforehand that a search would take far too long.

use std::fmt;

use super::algorithm::Algorithm;
use super::effort;
use super::effort::TOO_MANY;
use crate::base::words::{quantity, rounded};
use crate::board::{Obstacle, Puzzle};
use crate::error::Result;

/// So many steps take more than a day.
const HOPELESS: f64 = 1e14;

/// How many solutions a search must find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Every one.
    All,
    /// The first so many.
    First(u64),
}

/// How much work a search would be. It is displayed as "would test 16,777,216 boards".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    algorithm: Algorithm,
    is_named: bool,
    candidates: f64,
    /// Whether the search for some solutions is only known to end with the search for all.
    is_bound: bool,
}

/// How much work it would be to list a puzzle's solutions, worked out in a moment. `None` is the
/// algorithm that [`list`](crate::list) would choose. No other function refuses a slow search, so
/// ask this first where a user picks the algorithm.
///
/// ```
/// use queens::{Algorithm, Need};
///
/// let effort = queens::effort(12, Algorithm::GenerateAndTest, Need::All)?;
/// assert!(effort.is_too_much());
/// assert_eq!(effort.to_string(), "would test 8,916,100,448,256 boards");
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If an exact algorithm has more than 64 rows left to fill.
pub fn effort(
    puzzle: impl Into<Puzzle>,
    algorithm: impl Into<Option<Algorithm>>,
    need: Need,
) -> Result<Effort> {
    let (puzzle, named) = (&puzzle.into(), algorithm.into());
    let algorithm = named.unwrap_or(match puzzle.is_empty_board() {
        true => Algorithm::Bitboard,
        false => Algorithm::ForwardChecking,
    });
    // With few rows left, the puzzle solver is quick to its first solutions.
    let is_quick = named.is_none()
        && !puzzle.is_empty_board()
        && puzzle.rows_left() <= effort::LAST_QUICK_START;
    let candidates = match need {
        _ if named.is_none() && Obstacle::of(puzzle).is_some() => 0.0,
        Need::All => effort::to_the_end(algorithm, puzzle)?,
        Need::First(_) if is_quick => 0.0,
        Need::First(wanted) => effort::to_the_first(algorithm, puzzle, wanted)?,
    };
    Ok(Effort {
        algorithm,
        is_named: named.is_some(),
        candidates,
        is_bound: need != Need::All
            && candidates > TOO_MANY
            && !algorithm.is_local()
            && candidates == effort::to_the_end(algorithm, puzzle)?,
    })
}

/// Whether first-fail finds the first `wanted` solutions in a moment. It is tried, and not guessed.
pub fn is_quick_by_first_fail(puzzle: &Puzzle, wanted: u64) -> bool {
    effort::pilot(Algorithm::FirstFail, puzzle, wanted).is_ok_and(|last| last.is_some())
}

impl Effort {
    /// About how many whole boards it would test if it does not prune, or else squares it would try.
    pub fn candidates(&self) -> f64 {
        self.candidates
    }

    /// Whether those are more than 10^10, which nobody waits for in a lesson.
    pub fn is_too_much(&self) -> bool {
        self.candidates > TOO_MANY
    }

    /// Whether it is too much, and the default method would be faster.
    pub fn calls_for_the_default(&self) -> bool {
        self.is_too_much() && self.is_named && self.algorithm != Algorithm::Bitboard
    }

    /// Whether it would take more than a day.
    pub fn is_hopeless(&self) -> bool {
        self.candidates > HOPELESS
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = if self.is_bound { "up to " } else { "" };
        if self.algorithm.prunes() {
            let squares = quantity(rounded(self.candidates, 2));
            write!(f, "would try {bound}about {squares} squares")
        } else {
            write!(f, "would test {bound}{} boards", quantity(self.candidates))
        }
    }
}
