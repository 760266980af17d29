//! How the boards of a text are set out.

use super::glyphs::Glyphs;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: usize,
    pub lines: Lines,
    /// The number for an empty square, if lists are rows of a matrix.
    pub matrix: Option<u32>,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lines {
    #[default]
    Whole,
    /// Each list or row starts with a number of its own.
    Numbered,
    /// Bare lists go on in the next line.
    Wrapped,
    /// A line has a row of each of several drawings.
    SideBySide,
    /// Short lists and single queens are a backtracker's steps.
    Traced,
    /// Spaces are squares. The first column stands at `first`, and each `pitch` after the last.
    Spaced { first: usize, pitch: usize },
}

impl Layout {
    /// How many of a line's cells are one row. It may have the rows of several drawings, or all of one.
    pub fn row_length(&self, cells: usize, queens: usize) -> usize {
        let (size, rows) = (self.size, cells / self.size.max(1));
        let is_flat = size > 1 && rows * size == cells && rows % size == 0 && 2 * queens > size;
        let are_beside = self.lines == Lines::SideBySide && cells.is_multiple_of(rows);
        let is_cut = rows > 1 && (is_flat || are_beside && queens > 0);
        if is_cut { cells / rows } else { cells.max(1) }
    }
}
