//! All that the auditor is told.

/// The size, and how the text writes its boards.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub size: usize,
    /// The queen and the empty squares, if the text has drawings.
    pub glyphs: Option<(char, &'a [char])>,
    /// Whether it has lists.
    pub has_lists: bool,
    /// Whether the text's boards may be strings of digits.
    pub packs_digits: bool,
    /// Whether they may be written a queen at a time.
    pub names_queens: bool,
    /// Whether the reader has taken this line to say that there is no solution.
    pub is_denied: bool,
}
