//! Turning states into lines: for each square of the last rows, the states that leave it free.
//!
//! ```text
//! 32 states of List(C)       a word for each diagonal        a word for each column outside C:
//!   0 1 0 0 1 …                 0 1 0 …  ┐ rising               the states that hold neither
//!   1 0 0 1 0 …        →        1 0 0 …  │             →        of its square's two diagonals
//!   0 0 1 0 1 …                 0 0 1 …  ┘ falling
//! ```

use fearless_simd::{prelude::*, u8x32, u16x16, u32x4, u32x8};

use super::state::Row;
use crate::count::units::lattice::{LineSet, MAX_WIDTH};
use crate::runtime::simd::counts_bits_natively;
use crate::runtime::simd::packing::pack;

/// The states in one word of a line.
pub const WORD: usize = 32;
/// The words that are in hand at once. A byte of a [`Sum`] can take each of them twice.
pub const MOST_WORDS: usize = 15;

/// The columns that are counted together.
pub const BLOCK: usize = 8;

/// A word for each column.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Columns([u32; MAX_WIDTH]);

/// One word of a row's lines, for the columns outside C in rising order. Where bits are counted
/// by a table, which takes four at a time, the low halves of the bytes are in the first part and
/// the high halves in the second. Otherwise the first has them all.
pub type Word = [Columns; 2];

/// A word for each rising and each falling diagonal. A row's last vector may reach past the last of them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Diagonals([[u32; 32 + MAX_WIDTH]; 2]);

/// One of the last rows, and its lines for the states in hand.
pub struct RowLines {
    pub row: Row,
    /// Ones in its open columns.
    open: Columns,
    pub words: [Word; MOST_WORDS],
}

impl RowLines {
    pub fn new(row: Row) -> Self {
        let ones_if_open = |column| u32::MAX * u32::from(row.open >> column & 1);
        Self {
            row,
            open: Columns(std::array::from_fn(ones_if_open)),
            words: Default::default(),
        }
    }
}

/// Room for the states in hand, by diagonal.
pub struct Turner([Diagonals; MOST_WORDS]);

impl Default for Turner {
    fn default() -> Self {
        Self([Diagonals([[0; _]; _]); _])
    }
}

impl Turner {
    /// Makes each row's lines in `columns`, from up to [`MOST_WORDS`] words of states.
    #[inline(always)]
    pub fn turn<S: Simd>(
        &mut self,
        simd: S,
        [rising, falling]: [&[[u32; WORD]]; 2],
        columns: LineSet,
        rows: &mut [RowLines],
    ) {
        let held = &mut self.0[..rising.len()];
        for ((rising, falling), held) in rising.iter().zip(falling).zip(&mut *held) {
            transpose(simd, [rising, falling], held);
        }
        let lanes = S::u32s::LEN;
        for RowLines { row, open, words } in rows {
            let firsts = [row.rising % 32, row.falling % 32];
            for (held, word) in held.iter().zip(words) {
                for at in (0..MAX_WIDTH).step_by(lanes) {
                    let load = |words: &[u32]| S::u32s::from_slice(simd, &words[at..][..lanes]);
                    let attacked = load(&held.0[0][firsts[0]..]) | load(&held.0[1][firsts[1]..]);
                    let wanted = S::mask32s::from_bitmask(simd, u64::from(columns >> at));
                    let free = pack::<S>(load(&open.0) & !attacked, wanted);
                    let before = (columns & ((1 << at) - 1)).count_ones() as usize;
                    let [low, high] = word.each_mut().map(|part| &mut part.0[before..][..lanes]);
                    if counts_bits_natively(simd.level()) {
                        free.store_slice(low);
                    } else {
                        (free & 0x0f0f_0f0f).store_slice(low);
                        (free >> 4 & 0x0f0f_0f0f).store_slice(high);
                    }
                }
            }
        }
    }
}

/// A count of states for each column of a block: in its word, or spread over that word's bytes.
#[derive(Clone, Copy)]
pub struct Sum<S: Simd>(u32x8<S>);

impl<S: Simd> Sum<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(u32x8::splat(simd, 0))
    }

    /// Adds the states that leave free both column `a` of one row, and a column of the other
    /// in the block that starts at `first`.
    #[inline(always)]
    pub fn add(&mut self, one: &Word, a: usize, other: &Word, first: usize) {
        let simd = self.0.simd;
        let both = |part: usize| {
            u32x8::from_slice(simd, &other[part].0[first..][..BLOCK]) & one[part].0[a]
        };
        if counts_bits_natively(simd.level()) {
            self.0 += both(0).count_ones();
            return;
        }
        let ones = u8x32::from_fn(simd, |at| (at % 16).count_ones() as u8);
        for part in 0..2 {
            self.0 += ones
                .swizzle_dyn_within_blocks(both(part).to_bytes())
                .bitcast::<u32x8<S>>();
        }
    }

    /// Its counts, and then the other's.
    #[inline(always)]
    pub fn beside(self, other: Self) -> u16x16<S> {
        if counts_bits_natively(self.0.simd.level()) {
            return self.0.relaxed_narrow(other.0);
        }
        let halves = self.0.to_bytes().pairwise_widening_add();
        let (even, odd) = halves.deinterleave(other.0.to_bytes().pairwise_widening_add());
        even + odd
    }
}

/// Turns 32 states into a word for each diagonal, with the states in some fixed order.
#[inline(always)]
fn transpose<S: Simd>(simd: S, [rising, falling]: [&[u32; WORD]; 2], held: &mut Diagonals) {
    // Each half of a vector has one word of four states. Their bytes p go to its word p.
    let by_byte = u8x32::from_fn(simd, |at| (at % 4 * 4 + at % 16 / 4) as u8);
    let mut vectors = [u32x8::splat(simd, 0); 8];
    for (index, vector) in vectors.iter_mut().enumerate() {
        let states = 4 * index..4 * index + 4;
        let halves = u32x4::from_slice(simd, &rising[states.clone()])
            .combine(u32x4::from_slice(simd, &falling[states]));
        *vector = halves.swizzle_dyn_within_blocks(by_byte);
    }
    // Then bit j of a byte in vector v changes places with bit v of that byte in vector j.
    exchange::<S, 4, 0x0f>(&mut vectors);
    exchange::<S, 2, 0x33>(&mut vectors);
    exchange::<S, 1, 0x55>(&mut vectors);
    for (index, vector) in vectors.iter().enumerate() {
        let (rising, falling) = vector.split();
        rising.store_slice(&mut held.0[0][4 * index..][..4]);
        falling.store_slice(&mut held.0[1][4 * index..][..4]);
    }
}

/// In vectors `SHIFT` apart, the bits in `MASK` of the later change places with the others of the earlier.
#[inline(always)]
fn exchange<S: Simd, const SHIFT: usize, const MASK: u8>(vectors: &mut [u32x8<S>; 8]) {
    let mask = u32::from_ne_bytes([MASK; 4]);
    for pair in 0..4 {
        let low = pair / SHIFT * 2 * SHIFT + pair % SHIFT;
        let swapped = (vectors[low] >> SHIFT as u32 ^ vectors[low + SHIFT]) & mask;
        vectors[low] ^= swapped << SHIFT as u32;
        vectors[low + SHIFT] ^= swapped;
    }
}
