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
//! crowded colour completes some units, so a kill loses little more than the cheaper colour's work.

mod branches;
mod ladder;
mod lines;
mod lists;
mod pairs;
mod placing;
mod state;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use self::branches::Branch;
use self::ladder::Ladder;
use self::state::Row;
use self::table::{Buffers, Table};
use crate::count::units::family::LARGEST_FAMILY;
use crate::count::units::lattice::{COLOURS, Colour, EVEN, ODD};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};

/// The units that are computed together have at most so many cells of one colour: 64 MiB.
const MOST_CELLS: usize = 1 << 24;

/// The kernel, with the buffers that it keeps between units.
pub struct Sieve {
    level: Level,
    pulse: Pulse,
    buffers: Buffers,
    /// For each colour, and the layer and the odd classes that they lead to.
    ladders: [Ladder; 2],
    top: (usize, Range<usize>),
    /// For each colour, unit by unit.
    cells: [Vec<u32>; 2],
}

impl Sieve {
    pub fn new(level: Level, control: &Control) -> Self {
        Self {
            level,
            pulse: Pulse::new(control),
            buffers: Buffers::default(),
            ladders: Default::default(),
            top: (0, 0..0),
            cells: Default::default(),
        }
    }

    /// The memory that it now takes, if it were given so many units.
    pub fn bytes(&self, units: usize) -> usize {
        let cells = |units: usize| MOST_CELLS.min(units * self.top.1.len());
        self.buffers.bytes() + size_of::<u32>() * (cells(units) + cells(LARGEST_FAMILY))
    }

    /// For each of some units of one layer, the weighted sum of its terms in a slice; or `None`
    /// if one of its counts was too large to hold. They are shown in order, and those with one
    /// [`root`] of the crowded colour together.
    pub fn values(
        &mut self,
        split: &Split,
        units: &[Unit],
        slice: &Slice,
        show: &mut dyn FnMut(&[Option<u128>]) -> Result<()>,
    ) -> Result<()> {
        for units in units.chunks(MOST_CELLS / slice[ODD].len().max(1)) {
            let mut values = vec![Some(0); units.len()];
            if slice[EVEN].is_empty() || !self.prepare(split, units, slice) {
                show(&values)?;
                continue;
            }
            let [crowded, other] = split.crowded_first(units[0].layer);
            for even_class in slice[EVEN].clone() {
                self.fill(split, units, even_class, other)?;
                let mut done = 0;
                for alike in units.chunk_by(|&a, &b| root(a, crowded) == root(b, crowded)) {
                    self.fill(split, alike, even_class, crowded)?;
                    let values = &mut values[done..][..alike.len()];
                    for (index, (&unit, value)) in alike.iter().zip(&mut *values).enumerate() {
                        let [even, odd] = split.kept(unit, slice);
                        if even.contains(&even_class) {
                            let cells = [(crowded, index), (other, done + index)]
                                .map(|(colour, index)| self.cells_of(colour, index));
                            *value = value.and_then(|sum| {
                                Some(sum + weigh(split, unit, even_class, &odd, cells)?)
                            });
                        }
                    }
                    if even_class + 1 == slice[EVEN].end {
                        show(values)?;
                    }
                    done += alike.len();
                }
            }
        }
        Ok(())
    }

    /// Those of one of the units that were last filled.
    fn cells_of(&self, colour: Colour, index: usize) -> &[u32] {
        let side = self.top.1.len();
        &self.cells[colour as usize][index * side..][..side]
    }

    /// Makes the ladders for some units, unless they have no odd class in the slice.
    pub fn prepare(&mut self, split: &Split, units: &[Unit], slice: &Slice) -> bool {
        let (unit, start) = (units[0], slice[ODD].start);
        let ends = units.iter().map(|&unit| split.kept(unit, slice)[ODD].end);
        let top = (unit.layer, start..ends.fold(start, usize::max));
        if top.1.is_empty() {
            return false;
        }
        if top != self.top {
            let classes = &split.layers[unit.layer].classes[ODD][top.1.clone()];
            self.ladders = COLOURS.map(|colour| {
                let lattice = split.lattice(unit, colour, ODD);
                Ladder::to(
                    classes
                        .iter()
                        .map(|&class| lattice.columns(class))
                        .collect(),
                )
            });
            self.top = top;
        }
        true
    }

    /// Computes one colour's cells for some of the units that were prepared.
    pub fn fill(
        &mut self,
        split: &Split,
        units: &[Unit],
        even_class: usize,
        colour: Colour,
    ) -> Result<()> {
        let (ladder, cells) = (
            &self.ladders[colour as usize],
            &mut self.cells[colour as usize],
        );
        let side = ladder.rungs[ladder.height()].sets.len();
        cells.clear();
        cells.resize(units.len() * side, 0);
        let root_of = |unit: Unit| root(unit, colour);
        let mut kept: Vec<(Unit, &mut [u32])> = units
            .iter()
            .copied()
            .zip(cells.chunks_exact_mut(side))
            .collect();
        kept.retain(|&(unit, _)| split.terms(unit)[EVEN].contains(&even_class));
        kept.sort_by_key(|&(unit, _)| root_of(unit));

        let mut table = Table {
            ladder,
            buffers: &mut self.buffers,
            pulse: &mut self.pulse,
        };
        for alike in kept.chunk_by_mut(|a, b| root_of(a.0) == root_of(b.0)) {
            let (lattice, layer) = (split.lattice(alike[0].0, colour, EVEN), alike[0].0.layer);
            let columns = lattice.columns(split.layers[layer].classes[EVEN][even_class]);
            let rows = Row::all(&lattice);
            let branches = alike.iter_mut().map(|(unit, cells)| Branch {
                rows: Row::all(&split.lattice(*unit, colour, ODD)),
                cells,
            });
            let mut branches: Vec<_> = branches.collect();
            dispatch!(self.level, simd => table.fill(simd, &rows, columns, &mut branches))?;
        }
        Ok(())
    }
}

/// The position of the rows on which a colour lists its placements.
pub fn root(unit: Unit, colour: Colour) -> usize {
    [unit.even_rows, unit.odd_rows][colour as usize]
}

/// The weighted products of one unit's cells, unless one of them is full.
fn weigh(
    split: &Split,
    unit: Unit,
    even_class: usize,
    odd: &Range<usize>,
    cells: [&[u32]; 2],
) -> Option<u128> {
    let [one, other] = cells.map(|cells| &cells[..odd.len()]);
    let largest = |cells: &[u32]| cells.iter().copied().fold(0, u32::max);
    let (first_tie, weights) = (
        split.before_ties(unit, odd),
        split.weights(unit, even_class),
    );
    let weighed = [0..first_tie, first_tie..odd.len()]
        .into_iter()
        .zip(weights)
        .map(|(classes, weight)| {
            let cells = one[classes.clone()].iter().zip(&other[classes]);
            let products =
                cells.map(|(&one, &other)| u128::from(u64::from(one) * u64::from(other)));
            u128::from(weight) * products.sum::<u128>()
        });
    (largest(one).max(largest(other)) < u32::MAX).then(|| weighed.sum())
}
