//! The four lattices of a board, and the bit masks that the kernels use for them.
//!
//! ```text
//!        c0 c1 c2 c3
//!    r0   B  w  B  w      B  black, even columns     W  white, even columns
//!    r1   W  b  W  b      b  black, odd columns      w  white, odd columns
//!    r2   B  w  B  w
//!    r3   W  b  W  b      Lattices of one colour share diagonals, and nothing else.
//! ```

use crate::base::bits::{bits, low_bits};

/// The largest board whose masks fit: 16 lines of a parity, 32 diagonals of a colour each way.
pub const MAX_SIZE: usize = 32;
/// The most columns that a lattice has.
pub const MAX_WIDTH: usize = MAX_SIZE / 2;
/// Where the falling diagonals start in a word that has both kinds.
pub const FALLING_SHIFT: u32 = u64::BITS / 2;

/// A set of rows, or of columns, of one parity: bit `i` is line `2i` or `2i + 1`.
pub type LineSet = u16;

pub const EVEN: usize = 0;
pub const ODD: usize = 1;

/// A square is black when its row and column add up to an even number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black = 0,
    White = 1,
}

pub const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

/// How many lines of a board have the given parity.
pub fn line_count(size: usize, parity: usize) -> usize {
    (size + 1 - parity) / 2
}

/// All the lines of a board that have the given parity.
pub fn all_lines(size: usize, parity: usize) -> LineSet {
    low_bits(line_count(size, parity)) as LineSet
}

/// One row of a lattice. The queen in its column `i` holds bit `i` of the columns, bit
/// `i + rising` of its colour's rising diagonals and bit `i + falling` of the falling ones.
#[derive(Clone, Copy, Debug)]
pub struct LatticeRow {
    pub open: LineSet,
    pub rising: u32,
    pub falling: u32,
    /// How far the row is from the middle of the board, in half squares.
    pub distance: usize,
}

impl LatticeRow {
    /// Row `row` of the board, in the columns of one parity. `open` has a bit for every column.
    pub fn new(size: usize, row: usize, parity: usize, open: u64) -> Self {
        let columns = bits(open).filter(|column| column % 2 == parity);
        Self {
            open: columns.fold(0, |open, column| open | 1 << (column / 2)),
            rising: ((row + parity) / 2) as u32,
            falling: ((size - 1 - row + parity) / 2) as u32,
            distance: (2 * row + 1).abs_diff(size),
        }
    }

    /// Both diagonals of a square in one word: the rising in its low half, the falling in its high.
    #[inline]
    pub fn diagonals(&self, column: usize) -> u64 {
        (1 << self.rising | 1 << (FALLING_SHIFT + self.falling)) << column
    }

    /// The open squares that lie on none of `diagonals`.
    #[inline]
    pub fn free(&self, diagonals: u64) -> LineSet {
        self.open
            & !(diagonals >> self.rising | diagonals >> (FALLING_SHIFT + self.falling)) as LineSet
    }
}

/// The rows on which one lattice must place queens.
#[derive(Clone, Debug, Default)]
pub struct Lattice {
    pub rows: Vec<LatticeRow>,
    /// How many columns it has.
    pub width: usize,
    /// Turns the columns that black uses into those that this lattice's colour uses.
    pub complement: LineSet,
}

impl Lattice {
    /// The order in which to search: central rows have the longest diagonals, and rule out most.
    pub fn rows_from_centre(&self) -> Vec<LatticeRow> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| row.distance);
        rows
    }

    /// The columns that this lattice must fill when black fills `black`.
    #[inline]
    pub fn columns(&self, black: LineSet) -> LineSet {
        black ^ self.complement
    }
}
