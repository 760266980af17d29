use std::collections::BTreeSet;

use crate::base::square::Square;
use crate::error::{Error, Result};

/// The largest board that anything accepts. Its columns and diagonals are numbered within 32 bits.
pub(crate) const MAX_SIZE: usize = 1_000_000_000;

/// A board to fill: its size, and any queens fixed on it and squares blocked.
///
/// A blocked square cannot hold a queen, but does not stop an attack. Whatever takes a puzzle also
/// takes a plain size, for the empty board.
///
/// ```
/// use queens::{CountOptions, Puzzle, Square};
///
/// // Nauck's puzzle of 1850: queens on b4 and d5.
/// let mut puzzle = Puzzle::new(8);
/// puzzle.place(Square::new(4, 1))?.place(Square::new(3, 3))?;
/// assert_eq!(queens::count(&puzzle, &CountOptions::default())?, 2);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: usize,
    queens: BTreeSet<Square>,
    blocked: BTreeSet<Square>,
}

impl Puzzle {
    /// A square takes 16 bytes, in a tree whose nodes may be only half full.
    pub(crate) const BYTES_A_SQUARE: usize = 36;

    /// The empty board with `size` rows and columns.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            queens: BTreeSet::new(),
            blocked: BTreeSet::new(),
        }
    }

    /// Fixes a queen. Fixed queens may attack each other: the puzzle then has no solution.
    ///
    /// # Errors
    /// If the square is off the board or blocked.
    pub fn place(&mut self, square: Square) -> Result<&mut Self> {
        self.accept(square, &self.blocked)?;
        self.queens.insert(square);
        Ok(self)
    }

    /// Forbids a queen on a square.
    ///
    /// # Errors
    /// If the square is off the board or has a fixed queen.
    pub fn block(&mut self, square: Square) -> Result<&mut Self> {
        self.accept(square, &self.queens)?;
        self.blocked.insert(square);
        Ok(self)
    }

    fn accept(&self, square: Square, opposed: &BTreeSet<Square>) -> Result<()> {
        let size = self.size;
        if square.row >= size || square.column >= size {
            Err(Error::OffBoard { square, size })
        } else if opposed.contains(&square) {
            Err(Error::QueenOnBlockedSquare(square))
        } else {
            Ok(())
        }
    }

    /// How many rows it has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The fixed queens, row by row.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.queens.iter().copied()
    }

    /// The blocked squares, row by row.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.blocked.iter().copied()
    }

    #[inline]
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(&square)
    }

    /// Whether it has no fixed queen and no blocked square.
    pub fn is_empty_board(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// How many rows have no fixed queen.
    pub fn rows_left(&self) -> usize {
        let rows: BTreeSet<usize> = self.queens().map(|queen| queen.row).collect();
        self.size - rows.len()
    }
}

impl From<usize> for Puzzle {
    fn from(size: usize) -> Self {
        Self::new(size)
    }
}

impl From<&Puzzle> for Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        puzzle.clone()
    }
}

impl From<&mut Puzzle> for Puzzle {
    fn from(puzzle: &mut Puzzle) -> Self {
        puzzle.clone()
    }
}
