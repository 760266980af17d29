//! The sieve: units' values without a step for each placement.
//!
//! ```text
//! Σ over Co of  weight · Black(Re, Ro, Ce, Co) · White(not Re, not Ro, not Ce, not Co)
//!
//!              Ro →                  for one Ce:
//!     Re    ■ ■ ■ ■ ■  ← black lists its placements on (Re, Ce), and sifts them through each Ro
//!     ↓     ■ ■ ■ ■ ■
//!           ↑ white lists those on (not Ro, not Ce), and sifts them through each not Re
//! ```
//!
//! Each square above is a unit, with a cell for each Co. [`table`] fills one row or one column of
//! them: [`lists`] adds all but the last two queens, [`lines`] turns those states into bits for
//! each square, and [`pairs`] counts the last two in bulk.
//!
//! The colour with fewer queens goes first, for all the units. Then each row or column of the
//! crowded colour completes some units. On the empty board a root also serves its [`twins`], whose
//! cells are kept until their turn.

mod branches;
mod cells;
mod ladder;
mod lines;
mod lists;
mod pairs;
mod placing;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod twins;

use std::ops::Range;

use fearless_simd::Level;

pub use self::cells::root;
use self::cells::{Cells, Filler};
use self::table::Buffers;
pub use self::twins::Twins;
use crate::count::units::lattice::{COLOURS, Colour, EVEN, ODD};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};

/// The units that are computed together have at most so many terms with one even class. That is
/// 48 MiB of cells for both colours, and with twins about twice as much.
const MOST_TERMS: usize = 6 << 20;

/// The kernel, with the buffers that it keeps between units.
pub struct Sieve {
    filler: Filler,
    cells: [Cells; 2],
}

impl Sieve {
    pub fn new(level: Level, control: &Control) -> Self {
        Self {
            filler: Filler {
                level,
                pulse: Pulse::new(control),
                buffers: Buffers::default(),
            },
            cells: COLOURS.map(Cells::new),
        }
    }

    /// How many units of a layer it computes together.
    pub fn most_units(split: &Split, layer: usize) -> usize {
        MOST_TERMS / split.layers[layer].classes[ODD].len()
    }

    /// The memory that it now takes, if it were given so many units.
    pub fn bytes(&self, units: usize) -> usize {
        let cells = self.cells.iter().map(|cells| cells.bytes(units));
        self.filler.buffers.bytes() + cells.sum::<usize>()
    }

    /// For each of some units of one layer, the weighted sum of its terms in a slice; or `None`
    /// if one of its counts was too large to hold. They are shown in order, and those with one
    /// [`root`] of the crowded colour together.
    ///
    /// On the empty board, `ring` may have a slice's one even class and those that will be asked for next.
    pub fn values(
        &mut self,
        split: &Split,
        units: &[Unit],
        slice: &Slice,
        ring: &[usize],
        show: &mut dyn FnMut(&[Option<u128>]) -> Result<()>,
    ) -> Result<()> {
        let Some(&Unit { layer, .. }) = units.first() else {
            return Ok(());
        };
        let most = Self::most_units(split, layer);
        // Twins would be lost before their turn, unless all the units fit.
        let ring = if units.len() <= most { ring } else { &[] };
        let [crowded, other] = split.crowded_first(layer);
        for units in units.chunks(most) {
            let (mut values, odd) = (vec![Some(0); units.len()], odd_classes(split, units, slice));
            if slice[EVEN].is_empty() || odd.is_empty() {
                show(&values)?;
                continue;
            }
            for class in slice[EVEN].clone() {
                let classes = if ring.is_empty() { &[class] } else { ring };
                let is_new = COLOURS.map(|colour| {
                    let cells = &mut self.cells[colour as usize];
                    let is_new = !cells.has(units, class, &odd);
                    if is_new {
                        cells.begin(split, layer, Twins::of(split, layer, colour, classes), &odd);
                    }
                    is_new
                });
                let mut fill = |cells: &mut [Cells; 2], colour: Colour, units: &[Unit]| {
                    let new = if is_new[colour as usize] { units } else { &[] };
                    cells[colour as usize].fill(split, new, &mut self.filler)
                };
                fill(&mut self.cells, other, units)?;
                let mut done = 0;
                for alike in units.chunk_by(|&a, &b| root(a, crowded) == root(b, crowded)) {
                    fill(&mut self.cells, crowded, alike)?;
                    let indices = done..done + alike.len();
                    for index in indices.clone() {
                        let [even, odd] = split.kept(units[index], slice);
                        if even.contains(&class) {
                            let cells = self.cells.each_ref().map(|cells| cells.of(index, class));
                            let value = weigh(split, units[index], class, &odd, cells);
                            values[index] = values[index].zip(value).map(|(a, b)| a + b);
                        }
                    }
                    done = indices.end;
                    if class + 1 == slice[EVEN].end {
                        show(&values[indices])?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Gets one colour ready for a trial of [`fill`](Self::fill), with units that have terms in the slice.
    pub fn prepare(
        &mut self,
        split: &Split,
        units: &[Unit],
        slice: &Slice,
        colour: Colour,
        twins: Twins,
    ) {
        let odd = odd_classes(split, units, slice);
        self.cells[colour as usize].begin(split, units[0].layer, twins, &odd);
    }

    /// Computes one colour's cells for some of the units that were prepared.
    pub fn fill(&mut self, split: &Split, units: &[Unit], colour: Colour) -> Result<()> {
        self.cells[colour as usize].fill(split, units, &mut self.filler)
    }
}

/// Those of a slice that any of the units has terms with.
fn odd_classes(split: &Split, units: &[Unit], slice: &Slice) -> Range<usize> {
    let ends = units.iter().map(|&unit| split.kept(unit, slice)[ODD].end);
    slice[ODD].start..ends.fold(slice[ODD].start, usize::max)
}

/// The weighted products of one unit's cells, unless one of them is full.
fn weigh(
    split: &Split,
    unit: Unit,
    even_class: usize,
    odd: &Range<usize>,
    [black, white]: [impl Iterator<Item = u32>; 2],
) -> Option<u128> {
    let (mut terms, mut largest) = (black.zip(white), 0);
    let untied = split.before_ties(unit, odd);
    let parts = [untied, odd.len() - untied].into_iter();
    let weighed = (parts.zip(split.weights(unit, even_class))).map(|(len, weight)| {
        let products = terms.by_ref().take(len).map(|(black, white)| {
            largest = largest.max(black.max(white));
            u128::from(u64::from(black) * u64::from(white))
        });
        u128::from(weight) * products.sum::<u128>()
    });
    let value = weighed.sum();
    (largest < u32::MAX).then_some(value)
}
