//! How the boards of a text are set out.

use super::glyphs::Glyphs;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: usize,
    pub lines: Lines,
    /// The number for an empty square, if lists are rows of a matrix.
    pub matrix: Option<u32>,
    pub glyphs: Glyphs,
    /// Whether this is a SAT solver's output, whose comments are full of figures.
    pub has_comments: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lines {
    #[default]
    Whole,
    /// Each list or row starts with a number of its own.
    Numbered,
    /// Bare lists go on in the next line.
    Wrapped,
}
