//! One board, as a check passes it on.

use crate::base::square::Square;
use crate::notation::read::board::{Place, Queens, Written};

/// What one board adds to the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// A solution that was not there yet.
    New,
    /// A solution that was there already, and may come again.
    Again,
    /// A solution that was there already, and may not.
    Repeated,
    /// A new solution that belongs before the last board.
    OutOfOrder,
    /// It is no solution.
    NoSolution,
}

/// A board that [`check_each`](crate::check_each) has judged.
#[derive(Clone, Copy)]
pub struct JudgedBoard<'a> {
    pub(super) written: &'a Written,
    /// What it adds to the verdict.
    pub standing: Standing,
}

impl JudgedBoard<'_> {
    /// Where it stands in the text.
    pub fn place(&self) -> Place {
        self.written.place
    }

    /// How many rows it should have. A text may have boards of several sizes.
    pub fn size(&self) -> usize {
        self.written.size
    }

    /// Its queens. A row may have any number.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.written.queens.squares()
    }

    /// Why its queens cannot be made out, if they cannot.
    pub fn damage(&self) -> Option<String> {
        match &self.written.queens {
            Queens::Damaged(cause, _) => Some(cause.to_string()),
            _ => None,
        }
    }
}
