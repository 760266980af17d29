//! Searches that can stop and go on, so that several can take turns at one puzzle.

use crate::base::square::Square;
use crate::error::Result;

/// An amount of searching, in about nanoseconds. It is counted and never timed, so that the turns
/// fall alike on every machine.
pub type Work = u64;

/// What a step came to.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    /// The queens that complete the board.
    Found(Vec<Square>),
    /// There is no solution in what this search was given.
    Exhausted,
}

pub trait Stepwise<'a>: Send {
    /// Goes on for a moment, and adds what that took to `work`. It is not called after it has
    /// come to an end.
    fn step(&mut self, work: &mut Work) -> Result<Outcome>;

    /// Hands part of what it has left to another search, if it can.
    fn divide(&mut self) -> Option<Box<dyn Stepwise<'a> + 'a>> {
        None
    }

    /// About what share of the whole puzzle it has still to search, if it can tell.
    fn share_left(&self) -> f64 {
        1.0
    }

    /// Takes steps until it comes to an end, or has used up `credit`. What it overdraws is owed
    /// at its next turn.
    fn take_turn(&mut self, credit: &mut i64) -> Result<Outcome> {
        while *credit > 0 {
            let mut work = 0;
            let outcome = self.step(&mut work)?;
            *credit -= work.max(1) as i64;
            if outcome != Outcome::Unfinished {
                return Ok(outcome);
            }
        }
        Ok(Outcome::Unfinished)
    }
}
