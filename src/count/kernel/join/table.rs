//! One colour's count for every term of a slice, and the dot product of the two colours.
//!
//! A table is stored in strips of 16 stream classes, since the join fills 16 at a time:
//!
//! ```text
//! strip 0:  lane class 0 [16 cells]  lane class 1 [16 cells]  …
//! strip 1:  lane class 0 [16 cells]  lane class 1 [16 cells]  …
//! ```
//!
//! Black's lanes have the even classes and white's the odd ones, so one is the other's transpose.

use fearless_simd::{prelude::*, u16x16};
use fearless_simd_macros::simd;

use crate::runtime::simd::transpose::{STRIP, transpose};

/// A cell stops growing here, so one that has this value may stand for more.
pub const SATURATED: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Cells(pub [u16; STRIP]);

#[derive(Default)]
pub struct Table {
    cells: Vec<Cells>,
    /// The lane classes, rounded up to whole strips.
    height: usize,
}

impl Table {
    pub fn reset(&mut self, lane_classes: usize, stream_classes: usize) {
        self.height = lane_classes.next_multiple_of(STRIP);
        self.cells.clear();
        let len = self.height * stream_classes.div_ceil(STRIP);
        self.cells.resize(len, Cells([0; STRIP]));
    }

    /// The strip that holds a stream class.
    #[inline(always)]
    pub fn strip_mut(&mut self, stream_class: usize) -> &mut [Cells] {
        &mut self.cells[stream_class / STRIP * self.height..][..self.height]
    }

    #[inline(always)]
    fn strip(&self, stream_class: usize) -> &[Cells] {
        &self.cells[stream_class / STRIP * self.height..][..self.height]
    }

    #[inline(always)]
    pub fn add(&mut self, lane_class: usize, stream_class: usize, count: u8) {
        let cells = &mut self.cells[stream_class / STRIP * self.height + lane_class];
        let cell = &mut cells.0[stream_class % STRIP];
        *cell = cell.saturating_add(u16::from(count));
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }

    pub fn get(&self, lane_class: usize, stream_class: usize) -> u16 {
        self.strip(stream_class)[lane_class].0[stream_class % STRIP]
    }
}

/// For each even class, Σ black · white over the odd classes; and the largest cell of either.
#[simd]
pub fn dot_products<S: Simd>(simd: S, black: &Table, white: &Table) -> (Vec<u64>, u16) {
    let mut sums = Vec::with_capacity(black.height);
    let mut largest = u16x16::splat(simd, 0);
    for even in (0..black.height).step_by(STRIP) {
        // Fewer than 2^16 products of less than 2^32 each.
        let mut strip_sums = [0u64; STRIP];
        for odd in (0..white.height).step_by(STRIP) {
            let mut rows = [u16x16::splat(simd, 0); STRIP];
            for (row, cells) in rows.iter_mut().zip(&black.strip(odd)[even..][..STRIP]) {
                *row = u16x16::load_array_ref(simd, &cells.0);
            }
            for (blacks, whites) in transpose(rows)
                .iter()
                .zip(&white.strip(even)[odd..][..STRIP])
            {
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
