//! One colour's count for every term of a slice, for each set of a pool.
//!
//! A table is stored in strips of 16 stream classes, since the join fills 16 at a time:
//!
//! ```text
//! strip 0:  lane class 0 [16 cells]  lane class 1 [16 cells]  …
//! strip 1:  lane class 0 [16 cells]  lane class 1 [16 cells]  …
//! ```
//!
//! Black's lanes have the even classes and white's the odd ones, so one is the other's transpose.

use super::sparse::Match;
use crate::runtime::simd::transpose::STRIP;

/// A cell stops growing here, so one that has this value may stand for more.
pub const SATURATED: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Line(pub [u16; STRIP]);

#[derive(Default)]
pub struct Table {
    cells: Vec<Line>,
    /// The lane classes, rounded up to whole strips.
    height: usize,
}

impl Table {
    pub fn reset(&mut self, lane_classes: usize, stream_classes: usize) {
        self.height = lane_classes.next_multiple_of(STRIP);
        self.cells.clear();
        let len = self.height * stream_classes.div_ceil(STRIP);
        self.cells.resize(len, Line([0; STRIP]));
    }

    /// The strip that holds a stream class.
    #[inline(always)]
    pub fn strip_mut(&mut self, stream_class: usize) -> &mut [Line] {
        &mut self.cells[stream_class / STRIP * self.height..][..self.height]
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

    pub fn rows_from(&self, lane_class: usize) -> TableRows<'_> {
        TableRows {
            cells: &self.cells[lane_class..],
            height: self.height,
        }
    }

    /// Fills it with the cells of a list, for so many lane classes and stream classes.
    pub fn of_matches(&mut self, matches: &[Match], sides: [usize; 2]) -> TableRows<'_> {
        self.reset(sides[0], sides[1]);
        for &[lane_class, stream_class] in matches {
            self.add(lane_class.into(), stream_class.into(), 1);
        }
        self.rows_from(0)
    }
}

/// The part of a table that belongs to one set.
#[derive(Clone, Copy)]
pub struct TableRows<'a> {
    cells: &'a [Line],
    height: usize,
}

impl TableRows<'_> {
    /// The 16 by 16 cells from these classes on, which are multiples of 16.
    #[inline(always)]
    pub fn square(&self, lane_class: usize, stream_class: usize) -> &[Line] {
        &self.cells[stream_class / STRIP * self.height + lane_class..][..STRIP]
    }

    #[inline(always)]
    pub fn get(&self, lane_class: usize, stream_class: usize) -> u16 {
        self.cells[stream_class / STRIP * self.height + lane_class].0[stream_class % STRIP]
    }
}
