//! Squares, boards, solutions, puzzles, their symmetry, and the independent checker.

pub(crate) mod checker;
mod crowd;
mod grid;
pub(crate) mod openings;
mod puzzle;
pub(crate) mod remainder;
mod solution;
pub(crate) mod symmetry;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod vacancies;

pub use self::crowd::Crowd;
pub use self::grid::Grid;
pub use self::openings::Obstacle;
pub use self::puzzle::Puzzle;
pub use self::solution::Solution;
pub(crate) use self::solution::squares;

/// The largest board that anything accepts. Its columns and diagonals are numbered within 32 bits.
pub(crate) const MAX_SIZE: usize = 1_000_000_000;
