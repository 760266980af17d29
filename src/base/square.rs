use std::fmt;

/// A square of a board. Rows and columns are numbered from 0, and row 0 is on top.
///
/// It is displayed as `ROW:COLUMN`, numbered from 1:
///
/// ```
/// assert_eq!(queens::Square::new(0, 3).to_string(), "1:4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Square {
    /// The square in a row and a column, both from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// With its row and column swapped, where the column comes first.
    pub(crate) fn transposed_if(self, by_column: bool) -> Self {
        match by_column {
            true => Self::new(self.column, self.row),
            false => self,
        }
    }

    /// Its rising diagonal (/), from 0 in the top left corner.
    pub(crate) fn rising(self) -> usize {
        self.row + self.column
    }

    /// Its falling diagonal (\), from 0 in the top right corner.
    pub(crate) fn falling(self, size: usize) -> usize {
        self.row + (size - 1 - self.column)
    }

    /// Its row, its column, and its rising and falling diagonals.
    pub(crate) fn lines(self, size: usize) -> [usize; 4] {
        [self.row, self.column, self.rising(), self.falling(size)]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.row as u128 + 1, self.column as u128 + 1)
    }
}
