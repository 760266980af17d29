//! Which lanes of a tile a stream placement leaves alone, in one look-up for every two queens.
//!
//! ```text
//! matches(entry) = table 0 [byte 0] & table 1 [byte 1] & …
//! table g [width · a + b] = the lanes clear of the four diagonals of two queens,
//!                           in column a of the stream's row 2g + 1 and column b of its row 2g
//! ```
//!
//! The tables are rebuilt for every tile, and are small enough for the L1 cache. Tables for three
//! queens would save a load, but rebuilding them costs most of that.

use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::placements::{Entry, MAX_PAIRS};
use super::stream::NO_PAIR;
use super::tile::{CacheLine, Tile};
use crate::base::bits::bits;
use crate::count::units::lattice::{FALLING_SHIFT, Lattice, LatticeRow, MAX_WIDTH};

/// A byte picks one of this many lines.
const PAIR_LINES: usize = 256;
/// The lines after those hold single queens, and move each table onto other sets of the cache.
/// Single queens need 16; the count is odd so that no two tables start in the same set.
const TABLE_LINES: usize = PAIR_LINES + 21;

pub struct PairTables(Box<[[CacheLine; TABLE_LINES]; MAX_PAIRS]>);

impl Default for PairTables {
    fn default() -> Self {
        Self(Box::new([[CacheLine::EMPTY; TABLE_LINES]; MAX_PAIRS]))
    }
}

impl PairTables {
    /// Writes the lines that a placement on `lattice` can ask for if it avoids `bucket`.
    #[simd]
    pub fn rebuild<S: Simd>(&mut self, simd: S, tile: &Tile, lattice: &Lattice, bucket: u64) {
        // The one placement on no rows matches every lane.
        self.0[0][0] = tile.present;
        for (table, rows) in self.0.iter_mut().zip(lattice.rows.chunks(2)) {
            let lone_row = rows.len() == 1;
            let (pairs, singles) = table.split_at_mut(if lone_row { 0 } else { PAIR_LINES });
            let free = rows[0].free(bucket);
            for b in bits(free) {
                singles[b].store(unattacked_lanes(simd, tile, &rows[0], b));
            }
            let [_, second] = rows else { continue };
            for a in bits(second.free(bucket)) {
                let first = unattacked_lanes(simd, tile, second, a);
                let lines = &mut pairs[a * lattice.width..][..MAX_WIDTH];
                // Pairs that attack each other are written too, so that the loop is predictable.
                for b in bits(free) {
                    lines[b].store(first & singles[b].load(simd));
                }
            }
        }
        self.0[0][usize::from(NO_PAIR)] = CacheLine::EMPTY;
    }

    /// The lanes that share no diagonal with an entry, which has `used` pairs of queens.
    #[inline(always)]
    pub fn matches<S: Simd>(&self, simd: S, used: usize, entry: &Entry) -> u8x64<S> {
        let mut lanes = u8x64::splat(simd, !0);
        for (table, &pair) in self.0[..used].iter().zip(entry) {
            lanes &= table[usize::from(pair)].load(simd);
        }
        lanes
    }
}

/// The lanes that a queen in `column` of `row` leaves alone.
#[inline(always)]
fn unattacked_lanes<S: Simd>(simd: S, tile: &Tile, row: &LatticeRow, column: usize) -> u8x64<S> {
    let rising = &tile.clear[row.rising as usize + column];
    let falling = &tile.clear[FALLING_SHIFT as usize + row.falling as usize + column];
    rising.load(simd) & falling.load(simd)
}
