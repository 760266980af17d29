//! Choosing the method for a problem.

pub(crate) mod counting;
pub(crate) mod list;
pub(crate) mod one;
pub(crate) mod verify;

const UNIQUE_NEEDS_EMPTY_BOARD: &str =
    "unique solutions are defined for the empty board alone, since a puzzle breaks its symmetry";
