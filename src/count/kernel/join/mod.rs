//! The lattice join: a unit's value from the lists of its four lattices' placements.
//!
//! ```text
//! Black(Ce, Co) = the pairs of one placement on (Re, Ce) and one on (Ro, Co) with no common diagonal
//!
//!                 lanes: they depend on Re          stream: it depends on Ro
//!     black       even rows, even columns           odd rows, odd columns
//!     white       even rows, odd columns            odd rows, even columns
//! ```
//!
//! One list is laid out as bits, and each placement of the other meets 512 of them at a time.
//! Buckets of placements with common diagonals keep most pairs from meeting at all. Units are
//! computed in blocks of a few Re by many Ro, so that every list serves several of them. Several Re
//! also *pool* their lanes, which fills the tiles of many more buckets than one Re could.
//!
//! # A small case
//!
//! Take N = 6, with black in the rows Re = {0, 4} and Ro = {1, 5}. All numbers start at 0. A queen
//! holds the rising diagonal (row + column) / 2 and the falling one (5 − row + column) / 2, rounded
//! down.
//!
//! **The two lists** (`placements.rs`). Each has every placement on its two rows, class by class.
//! The classes {0, 4} and {1, 5} have none, as their queens would attack each other.
//!
//! ```text
//! lanes    class    columns in rows 0, 4    rising    falling
//! a        {0, 2}   [2, 0]                  [1, 2]    [0, 3]
//! b        {0, 2}   [0, 2]                  [0, 3]    [1, 2]
//! c        {2, 4}   [4, 2]                  [2, 3]    [1, 4]
//! d        {2, 4}   [2, 4]                  [1, 4]    [2, 3]
//!
//! stream   class    columns in rows 1, 5    rising    falling
//! w        {1, 3}   [3, 1]                  [2, 3]    [0, 3]
//! x        {1, 3}   [1, 3]                  [1, 4]    [1, 2]
//! y        {3, 5}   [5, 3]                  [3, 4]    [1, 4]
//! z        {3, 5}   [3, 5]                  [2, 5]    [2, 3]
//! ```
//!
//! **The tile** (`tile.rs`). Each lane is a bit, and each class starts a new byte. A diagonal's
//! line has a 1 for the lanes that leave it clear. Here are two of the 64 bytes, lowest bit first:
//!
//! ```text
//!             ab...... cd......                 ab...... cd......
//! rising 0    10000000 11000000     falling 0   01000000 11000000
//! rising 1    01000000 10000000     falling 1   10000000 01000000
//! rising 2    01000000 01000000     falling 2   10000000 10000000
//! rising 3    10000000 01000000     falling 3   01000000 10000000
//! rising 4    11000000 10000000     falling 4   11000000 01000000
//! rising 5    11000000 11000000     falling 5   11000000 11000000
//! ```
//!
//! **The AND** (`pair_tables.rs`). A stream placement matches the lanes that are clear of all its
//! diagonals. The AND for two queens is made once for each tile, and then looked up.
//!
//! ```text
//! w   rising [2, 3] & falling [0, 3] = 00000000 00000000
//! x   rising [1, 4] & falling [1, 2] = 00000000 00000000
//! y   rising [3, 4] & falling [1, 4] = 10000000 00000000
//! z   rising [2, 5] & falling [2, 3] = 00000000 00000000
//! ```
//!
//! **The tally** (`dense.rs`) counts the bits of each byte, over each class of the stream. For y
//! and z that is 1 in the first byte and 0 in the second. It adds each count to the cell of **the
//! table** (`table.rs`) for the byte's class and the stream's:
//!
//! ```text
//! Black    {1, 3}  {1, 5}  {3, 5}
//! {0, 2}   0       0       1
//! {0, 4}   0       0       0
//! {2, 4}   0       0       0
//! ```
//!
//! White is joined in the same way. That cell leaves it the rows {2, 3} and the columns {1, 4},
//! which it fills in one way, so the term is 1 · 1: the solution `[2, 5, 1, 4, 0, 3]`.
//!
//! This case has no buckets (`plan.rs`). One for rising 2 would take the lanes a and c, which hold
//! that diagonal, and they would never meet w or z, which hold it too.

mod cells;
mod dense;
mod diagonal_index;
mod lanes;
mod pair_tables;
mod placements;
mod plan;
mod products;
mod sample;
mod sparse;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod tile;
#[cfg(test)]
mod walk_through;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use self::cells::{Buffers, Cells};
use self::lanes::Lanes;
use self::plan::{Lists, Plan, TallyMethod};
use self::sample::ListSample;
use self::table::{SATURATED, Table};
use crate::count::units::block::Block;
use crate::count::units::lattice::{COLOURS, Colour, EVEN, LineSet, ODD};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::Control;

/// How many of a block's row sets a plan is made from. One plan serves them all, so it must not
/// suit just one; but each that is sampled has to be listed an extra time, so a small block has fewer.
const SAMPLED_ROW_SETS: usize = 8;

/// The kernel, with the buffers that it keeps between blocks.
pub struct Join {
    level: Level,
    control: Control,
    buffers: [Buffers; 2],
    /// For black's matches, when both tallies are sparse.
    spare_table: Table,
    /// The value from which a cell is not trusted. Tests lower it.
    cell_limit: u16,
    /// Tests set these, to reach both tallies on any board.
    forced_tallies: [Option<TallyMethod>; 2],
}

/// Both colours' lanes for one slice of a block. Several threads may read them.
pub struct Layout {
    even_rows: Vec<usize>,
    /// The terms of the last even rows, which hold those of the others.
    slice: Slice,
    lanes: [Lanes; 2],
}

/// One thread's work on a layout.
pub struct Joining<'a> {
    join: &'a mut Join,
    split: &'a Split,
    layout: &'a Layout,
    /// The odd rows whose streams are listed.
    listed: Option<usize>,
}

/// The parities of the columns of a colour's lanes and of its stream.
fn parities(colour: Colour) -> [usize; 2] {
    match colour {
        Colour::Black => [EVEN, ODD],
        Colour::White => [ODD, EVEN],
    }
}

impl Join {
    pub fn new(level: Level, control: &Control) -> Self {
        Self {
            level,
            control: control.clone(),
            buffers: Default::default(),
            spare_table: Table::default(),
            cell_limit: SATURATED,
            forced_tallies: [None; 2],
        }
    }

    /// Chooses the buckets for one slice of a block, and lays out the lanes of all its even rows.
    pub fn lay_out(&self, split: &Split, block: &Block, slice: &Slice) -> Result<Layout> {
        let units: Vec<Unit> = block.column(block.odd_rows[0]).collect();
        let slice = split.kept(units[units.len() - 1], slice);
        let lanes = |colour: Colour| -> Result<Lanes> {
            let [lane_parity, stream_parity] = parities(colour);
            if slice.iter().any(Range::is_empty) {
                return Ok(Lanes::default());
            }
            let mut lanes = Lanes::new(self.plan(split, block, &slice, colour)?);
            for &unit in &units {
                self.control.check()?;
                let kept = split.kept(unit, &slice);
                let lattice = split.lattice(unit, colour, lane_parity);
                let classes = classes(split, unit.layer, &kept, lane_parity);
                dispatch!(self.level, _ => lanes.add(&lattice, classes, kept[stream_parity].len()));
            }
            dispatch!(self.level, _ => lanes.close_pool());
            Ok(lanes)
        };
        Ok(Layout {
            lanes: [lanes(Colour::Black)?, lanes(Colour::White)?],
            even_rows: block.even_rows.clone(),
            slice,
        })
    }

    pub fn begin<'a>(&'a mut self, split: &'a Split, layout: &'a Layout) -> Joining<'a> {
        Joining {
            join: self,
            split,
            layout,
            listed: None,
        }
    }

    fn plan(&self, split: &Split, block: &Block, slice: &Slice, colour: Colour) -> Result<Plan> {
        let sampled = (block.even_rows.len() * block.odd_rows.len()).isqrt() / 5;
        let sample = |parity: usize| {
            let units = block.spread(sampled.clamp(1, SAMPLED_ROW_SETS));
            let lattices = units.map(|unit| split.lattice(unit, colour, parity));
            let classes = classes(split, block.layer, slice, parity);
            ListSample::new(lattices, classes, &self.control)
        };
        let [lanes, stream] = parities(colour);
        let lists = Lists {
            lanes: sample(lanes)?,
            stream: sample(stream)?,
            sets: block.even_rows.len(),
        };
        let forced = self.forced_tallies[colour as usize];
        Ok(dispatch!(self.level, _ => Plan::choose(&lists, forced)))
    }
}

impl Joining<'_> {
    /// The memory that it now takes.
    pub fn bytes(&self) -> usize {
        let lanes = self.layout.lanes.iter().map(Lanes::bytes);
        lanes
            .chain(self.join.buffers.iter().map(Buffers::bytes))
            .sum()
    }

    /// The weighted sum of a unit's terms in the slice, or `None` if one of its counts was too
    /// large to hold. Units with the same odd rows share their work, if they come in rising order.
    pub fn value(&mut self, unit: Unit) -> Result<Option<u128>> {
        let (split, join, layout) = (self.split, &mut *self.join, self.layout);
        let kept = split.kept(unit, &layout.slice);
        if kept.iter().any(Range::is_empty) {
            return Ok(Some(0));
        }
        let sets = &layout.even_rows;
        let set = sets.partition_point(|&rows| rows < unit.even_rows);
        let is_listed = self.listed.take() == Some(unit.odd_rows);
        for colour in COLOURS {
            let (lanes, buffers) = (
                &layout.lanes[colour as usize],
                &mut join.buffers[colour as usize],
            );
            let [_, parity] = parities(colour);
            if !is_listed {
                let classes = classes(split, unit.layer, &layout.slice, parity);
                let lattice = split.lattice(unit, colour, parity);
                buffers.list(join.level, lattice, classes, &lanes.plan);
            }
            buffers.tally(join.level, lanes, set, &join.control)?;
        }
        self.listed = Some(unit.odd_rows);

        let cells = [0, 1].map(|colour| join.buffers[colour].cells(&layout.lanes[colour], set));
        let sides = layout.slice.each_ref().map(Range::len);
        let ties = split.before_ties(unit, &kept[ODD])..kept[ODD].len();
        let (sums, largest) = match cells {
            [Cells::Table(black), Cells::Table(white)] => {
                products::of_tables(join.level, [black, white], kept[EVEN].len(), ties)
            }
            [Cells::Matches(black), Cells::Table(white)] => {
                products::of_matches(Colour::Black, black, white, sides[EVEN], ties.start)
            }
            [Cells::Table(black), Cells::Matches(white)] => {
                products::of_matches(Colour::White, white, black, sides[EVEN], ties.start)
            }
            [Cells::Matches(black), Cells::Matches(white)] => {
                let black = join.spare_table.of_matches(black, sides);
                products::of_matches(Colour::White, white, black, sides[EVEN], ties.start)
            }
        };
        let weighted = (kept[EVEN].clone().zip(sums))
            .filter(|&(_, sums)| sums != [0; 2])
            .map(|(class, [untied, tied])| {
                let [weight, tied_weight] = split.weights(unit, class);
                u128::from(untied * weight + tied * tied_weight)
            });
        Ok((largest < join.cell_limit).then(|| weighted.sum()))
    }
}

fn classes<'a>(split: &'a Split, layer: usize, slice: &Slice, parity: usize) -> &'a [LineSet] {
    &split.layers[layer].classes[parity][slice[parity].clone()]
}
