//! Tallying many matches: eight lanes of one class to a byte, counted without a branch.
//!
//! ```text
//! counts[stream class][byte] = Σ over the class's entries of  popcount(matches[byte])
//! table[class of the byte][stream class] += counts, transposed 16 stream classes at a time
//! ```

use std::ops::Range;

use fearless_simd::{prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::pair_tables::PairTables;
use super::placements::Entry;
use super::stream::BucketRun;
use super::table::{Line, Table};
use super::tile::{CacheLine, TILE_BYTES, Tile};
use crate::runtime::simd::counts_bits_natively;
use crate::runtime::simd::transpose::{STRIP, transpose};

/// An entry adds at most 8 to a byte, so this many cannot fill it. It is even, as `count` needs.
const SAFE_ENTRIES: usize = 30;

/// Adds the matches between a tile and a run to the table.
#[simd]
pub fn tally<S: Simd, const PAIRS: usize>(
    simd: S,
    pairs: &PairTables,
    tile: &Tile,
    run: BucketRun<'_>,
    table: &mut Table,
) {
    let mut counts = [CacheLine::EMPTY; STRIP];
    for first in (0..run.classes()).step_by(STRIP) {
        let classes = first..run.classes().min(first + STRIP);
        counts[classes.len()..].fill(CacheLine::EMPTY);
        let mut largest = u8x64::splat(simd, 0);
        for (line, class) in counts.iter_mut().zip(classes.clone()) {
            let count = count(simd, pairs, PAIRS, run.class(class));
            largest = largest.max(count);
            line.store(count);
        }
        if largest.simd_eq(u8::MAX).any_true() {
            tally_in_parts(simd, pairs, PAIRS, tile, run, classes, table);
        } else {
            add_transposed(simd, &counts, tile, table.strip_mut(first));
        }
    }
}

/// For each byte of the tile, its matches with an even number of entries; 255 for that or more.
#[inline(always)]
fn count<S: Simd>(simd: S, pairs: &PairTables, used: usize, entries: &[Entry]) -> u8x64<S> {
    let zero = u8x64::splat(simd, 0);
    let (mut sum, mut ones) = (zero, zero);
    let native = counts_bits_natively(simd.level());
    for [a, b] in entries.as_chunks().0 {
        let a = pairs.matches(simd, used, a);
        let b = pairs.matches(simd, used, b);
        if native {
            sum = sum.saturating_add(a.count_ones() + b.count_ones());
        } else {
            // A carry-save adder, which leaves one slow count for two entries. `sum` is in twos.
            let twos = (a & b) | ((a ^ b) & ones);
            ones ^= a ^ b;
            sum = sum.saturating_add(twos.count_ones());
        }
    }
    if native {
        sum
    } else {
        sum.saturating_add(sum).saturating_add(ones.count_ones())
    }
}

#[inline(always)]
fn add_transposed<S: Simd>(simd: S, counts: &[CacheLine; STRIP], tile: &Tile, strip: &mut [Line]) {
    let width = S::u8s::LEN;
    let mut by_byte = [CacheLine::EMPTY; STRIP];
    for start in (0..TILE_BYTES).step_by(width) {
        let mut rows = [S::u8s::splat(simd, 0); STRIP];
        for (row, line) in rows.iter_mut().zip(counts) {
            *row = S::u8s::from_slice(simd, &line.0[start..][..width]);
        }
        for (i, vector) in transpose(rows).iter().enumerate() {
            let at = start * STRIP + i * width;
            vector.store_slice(&mut by_byte[at / TILE_BYTES].0[at % TILE_BYTES..][..width]);
        }
    }
    for (line, classes) in by_byte.iter().zip(tile.classes.as_chunks::<4>().0) {
        for (counts, &class) in line.0.as_chunks::<STRIP>().0.iter().zip(classes) {
            let mut cells = strip[usize::from(class)];
            for (cell, &count) in cells.0.iter_mut().zip(counts) {
                *cell = cell.saturating_add(u16::from(count));
            }
            strip[usize::from(class)] = cells;
        }
    }
}

/// Counts a strip again in which a byte was full, a few entries at a time.
#[simd]
#[cold]
fn tally_in_parts<S: Simd>(
    simd: S,
    pairs: &PairTables,
    used: usize,
    tile: &Tile,
    run: BucketRun<'_>,
    classes: Range<usize>,
    table: &mut Table,
) {
    for class in classes {
        for part in run.class(class).chunks(SAFE_ENTRIES) {
            let counts = count(simd, pairs, used, part);
            for (&count, &lane_class) in counts.as_slice().iter().zip(&tile.classes) {
                table.add(usize::from(lane_class), class, count);
            }
        }
    }
}
