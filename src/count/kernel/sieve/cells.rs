//! One colour's cells for some units, and for the even classes that share a root.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::branches::Branch;
use super::state::Row;
use super::table::{Buffers, Table};
use super::twins::{Top, Twins};
use crate::count::units::lattice::{Colour, EVEN, LineSet, ODD, line_count};
use crate::count::units::split::{Split, Unit};
use crate::error::Result;
use crate::runtime::control::Pulse;

/// What fills cells, and is shared by both colours.
pub struct Filler {
    pub level: Level,
    pub pulse: Pulse,
    pub buffers: Buffers,
}

pub struct Cells {
    colour: Colour,
    twins: Twins,
    /// The layer and the odd classes that the top was made for.
    wanted: (usize, Range<usize>),
    top: Top,
    /// The units that are filled so far, and for each a cell for every set of the top.
    units: Vec<Unit>,
    cells: Vec<u32>,
}

/// The position of the rows on which a colour lists its placements.
pub fn root(unit: Unit, colour: Colour) -> usize {
    [unit.even_rows, unit.odd_rows][colour as usize]
}

impl Cells {
    pub fn new(colour: Colour) -> Self {
        Self {
            colour,
            twins: Twins::default(),
            wanted: (0, 0..0),
            top: Top::default(),
            units: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// The memory that it would take for so many units.
    pub fn bytes(&self, units: usize) -> usize {
        size_of::<u32>() * units * self.top.len()
    }

    /// Whether it has these units' cells for an even class and some odd ones.
    pub fn has(&self, units: &[Unit], even_class: usize, odd: &Range<usize>) -> bool {
        self.twins.classes.contains(&even_class) && self.wanted.1 == *odd && self.units == units
    }

    /// Starts again, with no unit. There is an odd class at least.
    pub fn begin(&mut self, split: &Split, layer: usize, twins: Twins, odd: &Range<usize>) {
        let wanted = (layer, odd.clone());
        if wanted != self.wanted || twins.windows != self.twins.windows {
            let sets = split.layers[layer].classes[ODD][odd.clone()].iter();
            let sets = sets.map(|&class| split.columns(self.colour, ODD, class));
            let width = line_count(split.size(), ODD);
            self.top = Top::new(&twins.windows, &Vec::from_iter(sets), width);
        }
        (self.twins, self.wanted) = (twins, wanted);
        self.units.clear();
        self.cells.clear();
    }

    /// Adds the cells of some more units.
    pub fn fill(&mut self, split: &Split, units: &[Unit], filler: &mut Filler) -> Result<()> {
        let (colour, side) = (self.colour, self.top.len());
        let filled = self.units.len() * side;
        self.cells.resize(filled + units.len() * side, 0);
        let cells = self.cells[filled..].chunks_exact_mut(side);
        let mut kept: Vec<(Unit, &mut [u32])> = units.iter().copied().zip(cells).collect();
        let earliest = self.twins.classes.iter().min().copied().unwrap_or(0);
        kept.retain(|&(unit, _)| split.terms(unit)[EVEN].contains(&earliest));
        kept.sort_by_key(|&(unit, _)| root(unit, colour));

        let rows = |unit: Unit, parity: usize| {
            let mut rows = Row::all(&split.lattice(unit, colour, parity));
            if self.twins.classes.len() > 1 {
                let frame = [self.twins.root, self.top.columns()][parity];
                rows.iter_mut().for_each(|row| row.open = frame);
            }
            rows
        };
        let mut table = Table {
            ladder: &self.top.ladder,
            buffers: &mut filler.buffers,
            pulse: &mut filler.pulse,
        };
        for alike in kept.chunk_by_mut(|a, b| root(a.0, colour) == root(b.0, colour)) {
            let root_rows = rows(alike[0].0, EVEN);
            let branches = alike.iter_mut().map(|(unit, cells)| Branch {
                rows: rows(*unit, ODD),
                cells,
            });
            let (mut branches, columns): (Vec<_>, LineSet) = (branches.collect(), self.twins.root);
            dispatch!(filler.level, simd => table.fill(simd, &root_rows, columns, &mut branches))?;
        }
        self.units.extend_from_slice(units);
        Ok(())
    }

    /// One unit's cells for an even class, in the order of the odd classes.
    pub fn of(&self, index: usize, even_class: usize) -> impl Iterator<Item = u32> {
        let side = self.top.len();
        let cells = &self.cells[index * side..][..side];
        let twin = self
            .twins
            .classes
            .iter()
            .position(|&class| class == even_class);
        let places = &self.top.places[twin.expect("it was begun for that class")];
        places.iter().map(|&place| cells[usize::from(place)])
    }
}
