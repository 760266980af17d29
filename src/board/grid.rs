use std::fmt;
use std::sync::Arc;

use super::solution::Solution;
use crate::base::square::Square;
use crate::error::{Error, Result, within};

/// A two-dimensional board that never changes: putting a queen gives a new board.
///
/// ```
/// use queens::{Grid, Square};
///
/// let empty = Grid::new(4)?;
/// let board = empty.put(Square::new(0, 1))?;
/// assert!(empty.is_safe(Square::new(1, 2)));
/// assert!(!board.is_safe(Square::new(1, 2)));
/// assert_eq!(board.put_if_safe(Square::new(3, 1)), None);
///
/// let board = board.put_if_safe(Square::new(1, 3)).unwrap();
/// assert_eq!(board.to_string(), " . Q . .\n . . . Q\n . . . .\n . . . .\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// `true` is a queen. Boards share the rows that they have in common.
    rows: Vec<Arc<[bool]>>,
}

impl Grid {
    const MAX_SIZE: usize = 10_000;

    /// An empty board with `size` rows and columns.
    ///
    /// # Errors
    /// If `size` is above 10,000.
    pub fn new(size: usize) -> Result<Self> {
        within("a grid", Self::MAX_SIZE, "rows", size)?;
        Ok(Self {
            rows: vec![vec![false; size].into(); size],
        })
    }

    /// How many rows it has.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Whether there is a queen on `square`. There is none off the board.
    pub fn has_queen(&self, square: Square) -> bool {
        self.rows
            .get(square.row)
            .and_then(|row| row.get(square.column))
            == Some(&true)
    }

    /// This board with a queen on `square` too, safe or not.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn put(&self, square: Square) -> Result<Self> {
        let size = self.size();
        if square.row >= size || square.column >= size {
            return Err(Error::OffBoard { square, size });
        }
        let mut board = self.clone();
        Arc::make_mut(&mut board.rows[square.row])[square.column] = true;
        Ok(board)
    }

    /// Whether `square` is on the board, with no queen in its row, its column or its diagonals.
    pub fn is_safe(&self, square: Square) -> bool {
        let Square { row, column } = square;
        row < self.size()
            && column < self.size()
            && !self.rows[row].contains(&true)
            && (0..self.size()).all(|other| {
                let gap = other.abs_diff(row);
                let attackers = [column, column + gap, column.wrapping_sub(gap)];
                !attackers
                    .iter()
                    .any(|&at| self.has_queen(Square::new(other, at)))
            })
    }

    /// This board with a queen on `square` too, if that square is safe.
    pub fn put_if_safe(&self, square: Square) -> Option<Self> {
        self.is_safe(square).then(|| self.put(square).ok())?
    }

    /// The same queens as a list, for a board with one in every row.
    pub(crate) fn solution(&self) -> Solution {
        let columns = self
            .rows
            .iter()
            .filter_map(|row| row.iter().position(|&queen| queen));
        Solution::found(columns.map(|column| column as u32).collect())
    }
}

/// The same queens as a list, if they are a solution.
impl TryFrom<&Grid> for Solution {
    type Error = Error;

    fn try_from(grid: &Grid) -> Result<Self> {
        let column = |row: usize| {
            let squares = (0..grid.size()).map(|column| Square::new(row, column));
            let mut queens = squares.filter(|&square| grid.has_queen(square));
            match (queens.next(), queens.next()) {
                (Some(queen), None) => Ok(queen.column as u32),
                (Some(first), Some(second)) => Err(Error::Attack(first, second)),
                (None, _) => Err(Error::EmptyRow(row)),
            }
        };
        Self::new((0..grid.size()).map(column).collect::<Result<_>>()?)
    }
}

impl TryFrom<Grid> for Solution {
    type Error = Error;

    fn try_from(grid: Grid) -> Result<Self> {
        Self::try_from(&grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            for &queen in row.iter() {
                f.write_str(if queen { " Q" } else { " ." })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
