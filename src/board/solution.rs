use std::fmt;

use super::{checker, symmetry};
use crate::base::square::Square;
use crate::error::Result;

/// N queens on an N×N board, no two of which attack each other.
///
/// Solutions are ordered lexicographically. They are displayed as the column of the queen in each
/// row, from 1, though the library numbers from 0:
///
/// ```
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// let solution = queens::Solution::new(vec![1, 3, 0, 2])?;
/// assert_eq!(solution.to_string(), "[2,4,1,3]");
/// assert!(queens::Solution::new(vec![0, 1, 2, 3]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// Checks that the queens in these columns, from 0 and one for each row, are a solution.
    ///
    /// # Errors
    /// It names the first queen that is off the board or attacked from an earlier row.
    pub fn new(columns: Vec<u32>) -> Result<Self> {
        checker::check(&columns)?;
        Ok(Self { columns })
    }

    /// Takes a search's word for it.
    pub(crate) fn found(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The column of the queen in each row, from 0.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The squares of the queens, from the top row down.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        squares(&self.columns)
    }

    /// The same board after a quarter turn clockwise.
    ///
    /// ```
    /// let solution: queens::Solution = "[1,3,5,2,4]".parse()?;
    /// assert_eq!(solution.turned().to_string(), "[5,2,4,1,3]");
    /// assert_eq!(solution.mirrored().to_string(), "[5,3,1,4,2]");
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn turned(&self) -> Self {
        self.transposed().mirrored()
    }

    /// The same board with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let size = self.columns.len() as u32;
        Self::found(
            self.columns
                .iter()
                .map(|column| size - 1 - column)
                .collect(),
        )
    }

    /// The same board with rows and columns swapped.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::found(symmetry::transposed(&self.columns))
    }
}

/// The squares of the queens in `columns`, from the top row down.
pub(crate) fn squares(columns: &[u32]) -> impl Iterator<Item = Square> + Clone {
    let rows = columns.iter().enumerate();
    rows.map(|(row, &column)| Square::new(row, column as usize))
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (row, column) in self.columns.iter().enumerate() {
            let separator = if row == 0 { "" } else { "," };
            write!(f, "{separator}{}", column + 1)?;
        }
        f.write_str("]")
    }
}

/// The column of each row's queen, from 1.
#[cfg(feature = "serde")]
impl serde::Serialize for Solution {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.columns().iter().map(|column| column + 1))
    }
}
