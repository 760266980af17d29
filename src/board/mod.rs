//! Squares, boards, solutions, puzzles, their symmetry, and the independent checker.

pub(crate) mod checker;
mod crowd;
mod grid;
mod obstacle;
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
pub use self::obstacle::Obstacle;
pub use self::puzzle::Puzzle;
pub use self::solution::Solution;
pub(crate) use self::solution::squares;

pub(crate) use self::puzzle::MAX_SIZE;
