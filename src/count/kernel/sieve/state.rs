//! A state of the sieve: the diagonals that some queens of one colour hold, in two words.
//!
//! One word has the rising diagonals and one the falling, each in this order:
//!
//! ```text
//! bit         0  1  2  …  7    8  9 10  … 15   …   24 25  … 31
//! diagonal    0  4  8  … 28    1  5  9  … 29   …    3  7  … 31
//! ```
//!
//! That saves [`lines`](super::lines) a third of the work of turning states into lines. Diagonal
//! `d` below 31 has the bit `8d mod 31`, so a shift of the diagonals is a turn of 31 bits.

use crate::base::bits::bits;
use crate::count::units::lattice::{Lattice, LineSet, MAX_WIDTH};

/// The rising word, and the falling one.
pub type State = [u32; 2];

/// Pads a list. It holds every diagonal, so nothing comes of it.
pub const PADDING: u32 = u32::MAX;
/// The bits that take part in a turn.
pub const TURNED: u32 = 31;

/// One row of a lattice. The queen in its column `i` holds the diagonals `rising + i` and `falling + i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    /// From the middle of the board.
    pub distance: usize,
    pub rising: usize,
    pub falling: usize,
    pub open: LineSet,
}

impl Row {
    /// The rows of a lattice, from the centre outwards.
    pub fn all(lattice: &Lattice) -> Vec<Self> {
        let rows = lattice.rows.iter().map(|row| Self {
            distance: row.distance,
            rising: row.rising as usize,
            falling: row.falling as usize,
            open: row.open,
        });
        let mut rows: Vec<Self> = rows.collect();
        rows.sort_unstable();
        rows
    }

    /// The state of one queen in each column, or padding where the square is closed.
    pub fn queens(self) -> [State; MAX_WIDTH] {
        let mut queens = [[PADDING; 2]; MAX_WIDTH];
        for column in bits(self.open) {
            queens[column] = [self.rising, self.falling].map(|first| spread(1 << (first + column)));
        }
        queens
    }

    /// The rising diagonals of its open squares outside `taken`.
    #[inline]
    pub fn squares_outside(self, taken: LineSet) -> u32 {
        spread(u32::from(self.open & !taken) << self.rising)
    }

    /// The turn to the right that takes each square's falling diagonal to its rising one. The
    /// outermost rows of the largest board have none.
    pub fn turn(self) -> Option<u32> {
        let [rising, falling] = [self.rising, self.falling].map(|first| first as u32);
        let end = rising.max(falling) + LineSet::BITS - self.open.leading_zeros();
        (end <= TURNED).then(|| 8 * (TURNED + falling - rising) % TURNED)
    }
}

/// Some diagonals, with bit `d` for diagonal `d`, in the order of a state.
#[inline]
fn spread(diagonals: u32) -> u32 {
    // Gathers every fourth bit into a byte.
    let byte = |first: u32| {
        let ones = diagonals >> first & 0x1111_1111;
        let twos = (ones | ones >> 3) & 0x0303_0303;
        twos.wrapping_mul(0x0104_1040) >> 24
    };
    byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24
}
