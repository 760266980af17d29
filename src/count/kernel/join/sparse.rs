//! Tallying few matches: find each one, and add 1 to its cell. Doing that without branches is no faster.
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
use super::stream::{BucketRun, class_of};
use super::table::Table;
use super::tile::Tile;

/// The 64-bit words of a tile's line, which makes an entry's flags one byte.
const WORDS: usize = 8;
/// Entries in a batch: a multiple of 8, since flags are read a word at a time, and few enough that
/// their matches, 2 KiB, leave the L1 cache to the pair tables.
const BATCH: usize = 32;

#[repr(align(64))]
struct BatchMatches([[u64; WORDS]; BATCH]);

/// Adds the matches between a tile and a run to the table.
#[simd]
pub fn tally<S: Simd, const PAIRS: usize>(
    simd: S,
    pairs: &PairTables,
    tile: &Tile,
    run: BucketRun<'_>,
    table: &mut Table,
) {
    let mut matches = BatchMatches([[0; WORDS]; BATCH]);
    for entries in run.entries().chunks(BATCH) {
        let mut flags = [0u8; BATCH];
        for ((entry, words), flag) in entries.iter().zip(&mut matches.0).zip(&mut flags) {
            let lanes: u64x8<S> = pairs.matches::<S, PAIRS>(simd, entry).bitcast();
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
                    table.add(usize::from(tile.classes[lane]), stream_class, 1);
                    lanes &= lanes - 1;
                    if lanes == 0 {
                        break;
                    }
                }
            }
        }
    }
}
