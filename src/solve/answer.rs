//! What a search for one solution ends in: a board that the checker has passed, or why there is none.

use std::fmt;

use super::options::SolveOptions;
use crate::board::{Obstacle, Puzzle, Solution, checker};
use crate::error::{Error, Result};

/// Why a board has no solution. It is displayed as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSolution {
    /// It is the empty board of this size: 2 or 3.
    TooSmall(usize),
    /// That can be seen without a search.
    Obstacle(Obstacle),
    /// A complete search found none.
    Searched,
}

impl NoSolution {
    pub(super) fn of(puzzle: &Puzzle, obstacle: Option<Obstacle>) -> Self {
        match obstacle {
            _ if puzzle.is_empty_board() => Self::TooSmall(puzzle.size()),
            Some(obstacle) => Self::Obstacle(obstacle),
            None => Self::Searched,
        }
    }
}

impl fmt::Display for NoSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall(size) => write!(f, "{size} queens cannot share a {size}×{size} board"),
            Self::Obstacle(obstacle) => write!(f, "the puzzle is impossible, as {obstacle}"),
            Self::Searched => {
                f.write_str("the puzzle is impossible, as a complete search has proved")
            }
        }
    }
}

pub type Answer<T> = std::result::Result<T, NoSolution>;

/// The answer, from what a search found.
pub fn conclude(
    found: Option<Vec<u32>>,
    puzzle: &Puzzle,
    options: &SolveOptions,
) -> Result<Answer<Solution>> {
    let control = &options.control;
    match found {
        Some(columns) if checker::solves_until(&columns, puzzle, control)? => {
            Ok(Ok(Solution::found(columns)))
        }
        Some(_) => Err(Error::FailedCheck(
            "the board that was found is not a solution",
        )),
        // Only a named algorithm searches without having looked for an obstacle.
        None if options.algorithm.is_some() => Ok(Err(NoSolution::of(
            puzzle,
            Obstacle::find(puzzle, control)?,
        ))),
        None => Ok(Err(NoSolution::of(puzzle, None))),
    }
}
