//! Up to 512 placements laid out as bits, a placement to a lane.
//!
//! ```text
//! byte of the tile     0         1         2         3        …  63
//! class                17        17        18        20
//! present              11111111  11100000  11111100  11111111
//! clear[diagonal 0]    10110111  01100000  11011100  11110101      1: holds no queen there
//! clear[diagonal 1]    01111010  11000000  10111000  01101111
//! ```
//!
//! That is the layout for a dense tally, in which no byte mixes classes. A sparse one has no gaps.

use fearless_simd::{prelude::*, u8x64};

use super::diagonal_index::transpose_bits;

/// One cache line, which is also the widest vector of any instruction set.
pub const TILE_BYTES: usize = 64;
pub const TILE_LANES: usize = 8 * TILE_BYTES;

/// A bit for each lane of a tile, or a count for each of its bytes: one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct CacheLine(pub [u8; TILE_BYTES]);

impl CacheLine {
    pub const EMPTY: Self = Self([0; TILE_BYTES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: u8x64<S>) {
        vector.store_array(&mut self.0);
    }
}

/// 512 lanes of one bucket.
pub struct Tile {
    /// For each diagonal, the lanes that have no queen on it.
    pub clear: [CacheLine; 64],
    /// The lanes that are not padding.
    pub present: CacheLine,
    /// The class of each byte for a dense tally, and of each lane for a sparse one.
    pub classes: [u16; TILE_LANES],
    /// The last set of even rows that has lanes in it, and how many classes of a stream that meets.
    pub last_set: usize,
    pub stream_classes: usize,
}

/// A placement's diagonals and its class.
pub type Lane = (u64, u16);

/// The diagonals of a lane that is only padding. It holds them all, so it matches nothing.
pub const ABSENT: u64 = u64::MAX;

impl Tile {
    /// Every `grain` lanes in a row must have one class.
    #[inline(always)]
    pub fn new(lanes: &[Lane], grain: usize, last_set: usize, stream_classes: usize) -> Self {
        let mut tile = Self {
            clear: [CacheLine::EMPTY; 64],
            present: CacheLine::EMPTY,
            classes: [0; TILE_LANES],
            last_set,
            stream_classes,
        };
        for (class, lanes) in tile.classes.iter_mut().zip(lanes.chunks(grain)) {
            *class = lanes[0].1;
        }
        for (index, group) in lanes.chunks(64).enumerate() {
            let mut clear = [0; 64];
            for (word, &(diagonals, _)) in clear.iter_mut().zip(group) {
                *word = !diagonals;
            }
            transpose_bits(&mut clear);
            // A real placement leaves most diagonals clear.
            let present = clear.iter().fold(0, |any, word| any | word);
            let lines = tile.clear.iter_mut().chain([&mut tile.present]);
            for (line, word) in lines.zip(clear.iter().chain([&present])) {
                line.0[8 * index..][..8].copy_from_slice(&word.to_le_bytes());
            }
        }
        tile
    }
}
