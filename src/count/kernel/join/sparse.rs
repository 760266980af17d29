//! Tallying few matches: find each one, and list it. Doing that without branches is no faster.
//!
//! ```text
//!            matches: 8 words of 64 lanes      flags
//! entry 0    0 0 0 4 0 0 0 0                   00010000
//! entry 1    0 0 0 0 0 0 0 0                   00000000
//! entry 2    0 9 0 0 0 0 1 0                   01000010
//! ```
//!
//! A first pass without branches stores the matches of a batch of entries, and flags the words
//! that have any. A second visits those words alone. Lanes need no padding between classes here,
//! so buckets can be much smaller than a dense tally allows.

use fearless_simd::{prelude::*, u64x8};
use fearless_simd_macros::simd;

use super::pair_tables::PairTables;
use super::placements::{Entry, class_of};
use super::tile::Tile;

/// The 64-bit words of a tile's line, which makes an entry's flags one byte.
const WORDS: usize = 8;
/// Entries in a batch: a multiple of 8, since flags are read a word at a time, and few enough that
/// their matches, 2 KiB, leave the L1 cache to the pair tables.
const BATCH: usize = 32;

#[repr(align(64))]
struct BatchMatches([[u64; WORDS]; BATCH]);

/// The class of a lane, and that of a placement of the stream which matches it.
pub type Match = [u16; 2];

/// A list for each set of a pool.
#[derive(Default)]
pub struct Matches {
    lists: Vec<Vec<Match>>,
    /// The stride of the pool's classes is 2 to this power.
    shift: u32,
}

impl Matches {
    pub fn reset(&mut self, sets: usize, stride: usize) {
        self.lists.resize(sets, Vec::new());
        self.lists.iter_mut().for_each(Vec::clear);
        self.shift = stride.ilog2();
    }

    pub fn of(&self, set: usize) -> &[Match] {
        &self.lists[set]
    }

    pub fn bytes(&self) -> usize {
        size_of::<Match>() * self.lists.iter().map(Vec::capacity).sum::<usize>()
    }

    #[inline(always)]
    fn push(&mut self, lane_class: u16, stream_class: usize) {
        let set = lane_class >> self.shift;
        let found = [lane_class ^ set << self.shift, stream_class as u16];
        self.lists[usize::from(set)].push(found);
    }
}

/// Lists the matches between a tile and some entries.
#[simd]
pub fn tally<S: Simd, const PAIRS: usize>(
    simd: S,
    pairs: &PairTables,
    tile: &Tile,
    entries: &[Entry],
    found: &mut Matches,
) {
    let mut matches = BatchMatches([[0; WORDS]; BATCH]);
    for entries in entries.chunks(BATCH) {
        let mut flags = [0u8; BATCH];
        for ((entry, words), flag) in entries.iter().zip(&mut matches.0).zip(&mut flags) {
            let lanes: u64x8<S> = pairs.matches(simd, PAIRS, entry).bitcast();
            lanes.store_array(words);
            *flag = lanes.simd_ne(0).to_bitmask() as u8;
        }
        for (group, &flags) in flags.as_chunks().0.iter().enumerate() {
            let mut flags = u64::from_le_bytes(flags);
            while flags != 0 {
                let word = group * 64 + flags.trailing_zeros() as usize;
                flags &= flags - 1;
                let stream_class = class_of(&entries[word / WORDS]);
                let mut lanes = matches.0.as_flattened()[word];
                loop {
                    let lane = word % WORDS * 64 + lanes.trailing_zeros() as usize % 64;
                    found.push(tile.classes[lane], stream_class);
                    lanes &= lanes - 1;
                    if lanes == 0 {
                        break;
                    }
                }
            }
        }
    }
}
