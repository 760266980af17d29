//! Choosing the method for a problem.

pub(crate) mod counting;
mod exact;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod list;
pub(crate) mod one;
pub(crate) mod verify;

pub(crate) const UNIQUE_NEEDS_EMPTY_BOARD: &str =
    "unique solutions are defined for the empty board alone, since a puzzle breaks its symmetry";
