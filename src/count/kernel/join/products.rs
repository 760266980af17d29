//! The two colours' cells of one unit, multiplied and added up.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};
use fearless_simd_macros::simd;

use super::sparse::Match;
use super::table::TableRows;
use crate::count::units::lattice::Colour;
use crate::runtime::simd::transpose::{STRIP, transpose};

/// For each even class, Σ black · white over the odd classes before the ties and over the ties;
/// and the largest cell that was read from a table.
pub type Products = (Vec<[u64; 2]>, u16);

/// `ties` are the last of the odd classes.
pub fn of_tables(
    level: Level,
    [black, white]: [TableRows<'_>; 2],
    even_classes: usize,
    ties: Range<usize>,
) -> Products {
    let sides = [even_classes, ties.end];
    let (sums, largest) = dispatch!(level, simd => dot_products(simd, black, white, sides));
    let parted = (0..even_classes).zip(sums).map(|(even, sum)| {
        let term = |odd| u64::from(black.get(even, odd)) * u64::from(white.get(odd, even));
        let tied: u64 = ties.clone().map(term).sum();
        [sum - tied, tied]
    });
    (parted.collect(), largest)
}

/// The same from one colour's matches, each of which adds the other colour's cell.
pub fn of_matches(
    colour: Colour,
    matches: &[Match],
    other: TableRows<'_>,
    even_classes: usize,
    first_tie: usize,
) -> Products {
    let (mut sums, mut largest) = (vec![[0; 2]; even_classes], 0);
    for &found in matches {
        let [lane, stream] = found.map(usize::from);
        let (even, odd) = match colour {
            Colour::Black => (lane, stream),
            Colour::White => (stream, lane),
        };
        let cell = other.get(stream, lane);
        largest = largest.max(cell);
        sums[even][usize::from(odd >= first_tie)] += u64::from(cell);
    }
    (sums, largest)
}

/// A cell outside `sides` is 0 in one of the tables at least, since no lane has its class.
#[simd]
fn dot_products<S: Simd>(
    simd: S,
    black: TableRows<'_>,
    white: TableRows<'_>,
    sides: [usize; 2],
) -> (Vec<u64>, u16) {
    let mut sums = Vec::with_capacity(sides[0] + STRIP);
    let mut largest = u16x16::splat(simd, 0);
    for even in (0..sides[0]).step_by(STRIP) {
        // Fewer than 2^16 products of less than 2^32 each.
        let mut strip_sums = [0u64; STRIP];
        for odd in (0..sides[1]).step_by(STRIP) {
            let mut rows = [u16x16::splat(simd, 0); STRIP];
            for (row, cells) in rows.iter_mut().zip(black.square(even, odd)) {
                *row = u16x16::load_array_ref(simd, &cells.0);
            }
            for (blacks, whites) in transpose(rows).iter().zip(white.square(odd, even)) {
                largest = largest
                    .max(*blacks)
                    .max(u16x16::load_array_ref(simd, &whites.0));
                for ((sum, &black), white) in
                    strip_sums.iter_mut().zip(blacks.as_array()).zip(whites.0)
                {
                    *sum += u64::from(u32::from(black) * u32::from(white));
                }
            }
        }
        sums.extend(strip_sums);
    }
    (sums, largest.reduce_max())
}
