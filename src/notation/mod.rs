//! Boards and puzzles as text.

mod drawing;
pub(crate) mod puzzle;
pub(crate) mod text;
pub(crate) mod write;
