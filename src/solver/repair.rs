//! A random solution of a huge board by local search, in under 5 bytes a row.
//!
//! A first pass gives each row a safe column that is still unused, and settles all but a few rows.
//! Those take the columns that are left, so that the board is a permutation and only diagonals can
//! clash. Each then trades columns with random rows, and keeps a trade that settles as many rows or
//! more. The idea of a greedy start followed by swaps is Sosič and Gu's (1991).
//!
//! Neighbouring squares of a row are on neighbouring diagonals, so the first pass tests 64 at once:
//!
//! ```text
//! safe = band.unused & !rising[row + band.first ..] & !falling[band.first − row ..]
//! ```

use rand::Rng;

use crate::base::bits::{bits, low_bits};
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::openings::Openings;
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};
use crate::runtime::memory;

/// How many bands the first pass tries for one row. More leave fewer rows to the trades, but are
/// all wasted on a row that has no safe column left.
const MOST_BANDS_TRIED: usize = 1024;
/// On a board too large for the cache, a band serves up to so many rows in a row, since their
/// diagonals share cache lines. On a smaller one it serves one, which is more random.
/// It is under 64, since a band that is nearly used up seldom has a safe column.
const ROWS_A_BAND: usize = 48;
/// Up to here the diagonals take 512 KiB, about the size of an L2 cache.
const LARGEST_CACHED: usize = 1 << 20;

/// 64 neighbouring columns.
#[derive(Clone, Copy)]
struct ColumnBand {
    first: usize,
    unused: u64,
}

struct BitSet(Vec<u64>);

impl BitSet {
    fn new(len: usize) -> Self {
        // One word for the rounding, and one because `window` reads past its index.
        Self(vec![0; len / 64 + 2])
    }

    #[inline]
    fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// The 64 bits from `index` on.
    #[inline]
    fn window(&self, index: usize) -> u64 {
        let both = u128::from(self.0[index / 64 + 1]) << 64 | u128::from(self.0[index / 64]);
        (both >> (index % 64)) as u64
    }

    #[inline]
    fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }
}

/// The search, on a puzzle whose fixed queens do not attack each other. A *slot* is a position
/// among the rows without a fixed queen.
pub struct Repair<'a> {
    puzzle: &'a Puzzle,
    pulse: Pulse,
    /// The row of each slot. It is empty when there are no fixed queens, as the two are the same.
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// The diagonals of the fixed queens and the settled ones: rising, then falling.
    diagonals: BitSet,
    settled: BitSet,
    unsettled: Vec<usize>,
}

impl<'a> Repair<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Self> {
        let (size, has_queens) = (puzzle.size(), puzzle.queens().len() > 0);
        // A column of 32 bits, 4 for diagonals, 1 for `settled` and 2 for bands; and 32 for `rows`.
        let bits_a_row = if has_queens { 71 } else { 39 };
        memory::ensure((size / 8).saturating_mul(bits_a_row))?;
        let mut rows = Vec::new();
        if has_queens {
            let mut pulse = Pulse::new(control);
            rows.reserve_exact(size);
            for row in Openings::new(puzzle).rows() {
                pulse.beat()?;
                rows.push(row as u32);
            }
        }
        Ok(Self {
            puzzle,
            pulse: Pulse::new(control),
            diagonals: BitSet::new(4 * size),
            settled: BitSet::new(size),
            unsettled: Vec::new(),
            rows,
            columns: Vec::with_capacity(size),
        })
    }

    /// One try from the start, with at most so many trades. Returns whether it succeeded.
    pub fn attempt(&mut self, random: &mut impl Rng, trades: u64) -> Result<bool> {
        self.diagonals.0.fill(0);
        self.settled.0.fill(0);
        self.unsettled.clear();
        self.puzzle
            .queens()
            .for_each(|queen| self.flip_diagonals(queen));
        self.first_pass(random)?;
        for _ in 0..trades {
            if self.unsettled.is_empty() {
                break;
            }
            self.pulse.beat()?;
            let which = below(self.unsettled.len(), random);
            self.trade(which, below(self.columns.len(), random));
        }
        Ok(self.unsettled.is_empty())
    }

    /// The column of every row of the board, after an attempt that succeeded.
    pub fn into_columns(self) -> Vec<u32> {
        let mut board = self.columns;
        board.resize(self.puzzle.size(), 0);
        for (slot, &row) in self.rows.iter().enumerate().rev() {
            board[row as usize] = board[slot];
        }
        self.puzzle
            .queens()
            .for_each(|queen| board[queen.row] = queen.column as u32);
        board
    }

    /// The queens that such an attempt placed.
    pub fn queens(&self) -> Vec<Square> {
        (0..self.columns.len())
            .map(|slot| self.square(slot))
            .collect()
    }

    /// The columns without a fixed queen.
    fn bands(&self) -> Vec<ColumnBand> {
        let size = self.puzzle.size();
        let band = |first: usize| ColumnBand {
            first,
            unused: low_bits((size - first).min(64)),
        };
        let mut bands: Vec<ColumnBand> = (0..size).step_by(64).map(band).collect();
        for Square { column, .. } in self.puzzle.queens() {
            bands[column / 64].unused ^= 1 << (column % 64);
        }
        bands
    }

    /// Goes down the rows while it sweeps the bands again and again, each time in a new order.
    fn first_pass(&mut self, random: &mut impl Rng) -> Result<()> {
        let slots = self.puzzle.rows_left();
        let rows_a_band = if slots > LARGEST_CACHED {
            ROWS_A_BAND
        } else {
            1
        };
        let (mut bands, mut misses) = (self.bands(), 0);
        self.columns.clear();
        while self.columns.len() < slots {
            bands.retain(|band| band.unused != 0);
            shuffle(&mut bands, random, &mut self.pulse)?;
            // The order changes between sweeps, so it takes two to be sure of meeting every band.
            let most_misses = MOST_BANDS_TRIED.min(2 * bands.len());
            for band in &mut bands {
                self.pulse.beat()?;
                let rows = rows_a_band.min(slots - self.columns.len());
                let served = (0..rows)
                    .take_while(|_| self.settle_next(band, random))
                    .count();
                misses = if served > 0 { 0 } else { misses + 1 };
                if misses >= most_misses && self.columns.len() < slots {
                    self.unsettled.push(self.columns.len());
                    self.columns.push(0);
                    misses = 0;
                }
            }
        }
        let left_over = bands
            .iter()
            .flat_map(|band| bits(band.unused).map(|bit| band.first + bit));
        for (&slot, column) in self.unsettled.iter().zip(left_over) {
            self.columns[slot] = column as u32;
        }
        Ok(())
    }

    /// Settles the next slot on a random safe column of a band, if it has one.
    #[inline(always)]
    fn settle_next(&mut self, band: &mut ColumnBand, random: &mut impl Rng) -> bool {
        let slot = self.columns.len();
        let row = self.row(slot);
        let [rising, falling] = self.diagonals_of(Square::new(row, band.first));
        let mut safe =
            band.unused & !(self.diagonals.window(rising) | self.diagonals.window(falling));
        while safe != 0 {
            let start = random.next_u32() % 64;
            let bit = (safe.rotate_right(start).trailing_zeros() + start) as usize % 64;
            safe ^= 1 << bit;
            if !self.puzzle.is_blocked(Square::new(row, band.first + bit)) {
                band.unused ^= 1 << bit;
                self.columns.push((band.first + bit) as u32);
                self.flip(slot);
                return true;
            }
        }
        false
    }

    /// Swaps the columns of the `which`th unsettled slot and another, unless that settles fewer.
    fn trade(&mut self, which: usize, other: usize) {
        let slot = self.unsettled[which];
        if !self.settled.has(other) {
            self.columns.swap(slot, other);
            if self.settle(slot) {
                self.unsettled.swap_remove(which);
            }
            return;
        }
        self.flip(other);
        self.columns.swap(slot, other);
        match (self.settle(slot), self.settle(other)) {
            (true, true) => drop(self.unsettled.swap_remove(which)),
            (true, false) => self.unsettled[which] = other,
            (false, true) => {}
            (false, false) => {
                self.columns.swap(slot, other);
                self.flip(other);
            }
        }
    }

    /// Settles a slot if its square is safe.
    fn settle(&mut self, slot: usize) -> bool {
        let is_safe = self.is_safe(self.square(slot));
        if is_safe {
            self.flip(slot);
        }
        is_safe
    }

    /// Settles an unsettled slot, or unsettles a settled one.
    #[inline(always)]
    fn flip(&mut self, slot: usize) {
        self.settled.flip(slot);
        self.flip_diagonals(self.square(slot));
    }

    #[inline]
    fn flip_diagonals(&mut self, square: Square) {
        self.diagonals_of(square)
            .into_iter()
            .for_each(|diagonal| self.diagonals.flip(diagonal));
    }

    #[inline]
    fn is_safe(&self, square: Square) -> bool {
        !self.is_attacked(square) && !self.puzzle.is_blocked(square)
    }

    #[inline]
    fn is_attacked(&self, square: Square) -> bool {
        let [rising, falling] = self.diagonals_of(square);
        self.diagonals.has(rising) | self.diagonals.has(falling)
    }

    #[inline]
    fn diagonals_of(&self, square: Square) -> [usize; 2] {
        let size = self.puzzle.size();
        // The falling diagonals come after the 2 · size places of the rising ones.
        [square.rising(), 3 * size + square.column - square.row]
    }

    #[inline]
    fn row(&self, slot: usize) -> usize {
        self.rows.get(slot).map_or(slot, |&row| row as usize)
    }

    #[inline]
    fn square(&self, slot: usize) -> Square {
        Square::new(self.row(slot), self.columns[slot] as usize)
    }
}

/// Fisher and Yates's shuffle, which can be stopped on the way.
fn shuffle<T>(items: &mut [T], random: &mut impl Rng, pulse: &mut Pulse) -> Result<()> {
    for last in 1..items.len() {
        pulse.beat()?;
        items.swap(last, below(last + 1, random));
    }
    Ok(())
}

/// A random number below `end`. Its bias, under one in 2^34, does not matter here.
#[inline]
fn below(end: usize, random: &mut impl Rng) -> usize {
    ((u128::from(random.next_u64()) * end as u128) >> 64) as usize
}
