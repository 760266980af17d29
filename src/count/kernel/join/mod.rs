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
//! computed in blocks of a few Re by many Ro, so that every list serves several of them.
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

mod dense;
mod diagonal_index;
mod lanes;
mod pair_tables;
mod placements;
mod plan;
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

use fearless_simd::{Level, Simd, dispatch};

use self::lanes::Lanes;
use self::pair_tables::PairTables;
use self::plan::{Lists, Plan, TallyMethod};
use self::sample::ListSample;
use self::stream::{BucketRun, MAX_PAIRS, Stream};
use self::table::{SATURATED, Table, dot_products};
use self::tile::Tile;
use super::search::SearchKernel;
use crate::count::units::block::Block;
use crate::count::units::lattice::{COLOURS, Colour, EVEN, LineSet, ODD};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::Control;

/// How many of a block's row sets a plan is made from. One plan serves them all, so it must not
/// suit just one; but each that is sampled has to be listed an extra time.
const SAMPLED_ROW_SETS: usize = 8;

/// The kernel, with the buffers that it keeps between blocks.
pub struct Join {
    level: Level,
    control: Control,
    pair_tables: PairTables,
    streams: [Stream; 2],
    tables: [Table; 2],
    /// Set when a slice has a cell too large for a table, and so goes to the search.
    pub has_searched: bool,
    /// The value from which a cell is not trusted. Tests lower it.
    cell_limit: u16,
    /// Tests set this, to reach both tallies on any board.
    forced_tally: Option<TallyMethod>,
}

/// How one slice of a block is joined.
pub struct Plans<'a> {
    split: &'a Split,
    slice: Slice,
    colours: [Plan; 2],
}

/// Both colours' lanes for one set of even rows.
pub struct EvenRows([Lanes; 2]);

impl EvenRows {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(Lanes::bytes).sum()
    }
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
            pair_tables: PairTables::new(),
            streams: Default::default(),
            tables: Default::default(),
            has_searched: false,
            cell_limit: SATURATED,
            forced_tally: None,
        }
    }

    /// The memory that the streams and tables now take.
    pub fn bytes(&self) -> usize {
        let streams = self.streams.iter().map(Stream::bytes);
        streams.chain(self.tables.iter().map(Table::bytes)).sum()
    }

    /// First step: chooses the buckets for one slice of a block.
    pub fn plan<'a>(&self, split: &'a Split, block: &Block, slice: &Slice) -> Result<Plans<'a>> {
        let plan = |colour: Colour| -> Result<Plan> {
            let sample = |parity: usize| {
                let units = block.spread(SAMPLED_ROW_SETS.min(block.odd_rows.len()));
                let lattices = units.map(|unit| split.lattice(unit, colour, parity));
                let classes = classes(split, block.layer, slice, parity);
                ListSample::new(lattices, classes, &self.control)
            };
            let [lanes, stream] = parities(colour);
            let lists = Lists {
                lanes: sample(lanes)?,
                stream: sample(stream)?,
                sharing: block.even_rows.len(),
            };
            Ok(dispatch!(self.level, _ => Plan::choose(&lists, self.forced_tally)))
        };
        Ok(Plans {
            split,
            slice: slice.clone(),
            colours: [plan(Colour::Black)?, plan(Colour::White)?],
        })
    }

    /// Second step: lays out the lanes of a unit's even rows.
    pub fn lay_out(&self, plans: &Plans<'_>, unit: Unit) -> Result<EvenRows> {
        self.control.check()?;
        let kept = plans.split.kept(unit, &plans.slice);
        Ok(EvenRows(COLOURS.map(|colour| {
            let [parity, _] = parities(colour);
            let lattice = plans.split.lattice(unit, colour, parity);
            let classes = classes(plans.split, unit.layer, &kept, parity);
            Lanes::new(&lattice, classes, &plans.colours[colour as usize])
        })))
    }

    /// Third step: lists the streams of a unit's odd rows, in place of the last ones.
    pub fn load_streams(&mut self, plans: &Plans<'_>, unit: Unit) {
        for (colour, stream) in COLOURS.into_iter().zip(&mut self.streams) {
            let [_, parity] = parities(colour);
            let lattice = plans.split.lattice(unit, colour, parity);
            let classes = classes(plans.split, unit.layer, &plans.slice, parity);
            let plan = &plans.colours[colour as usize];
            dispatch!(self.level, _ => stream.refill(&lattice, classes, plan));
        }
    }

    /// Last step: the weighted sum of a unit's terms in the planned slice.
    pub fn value(&mut self, plans: &Plans<'_>, lanes: &EvenRows, unit: Unit) -> Result<u128> {
        let split = plans.split;
        let kept = split.kept(unit, &plans.slice);
        if kept.iter().any(Range::is_empty) {
            return Ok(0);
        }
        for colour in COLOURS {
            self.fill_table(plans, &lanes.0[colour as usize], unit, colour, &kept)?;
        }
        let [black, white] = &self.tables;
        let (sums, largest) = dispatch!(self.level, simd => dot_products(simd, black, white));
        if largest >= self.cell_limit {
            self.has_searched = true;
            return SearchKernel::new(self.level, &self.control).value(split, unit, &kept);
        }
        let ties = split.before_ties(unit, &kept[ODD])..kept[ODD].len();
        let weighted = kept[EVEN]
            .clone()
            .zip(sums)
            .enumerate()
            .map(|(row, (class, sum))| {
                let term = |odd| u64::from(black.get(row, odd)) * u64::from(white.get(odd, row));
                let tied: u64 = ties.clone().map(term).sum();
                let [weight, tied_weight] = split.weights(unit, class);
                u128::from((sum - tied) * weight + tied * tied_weight)
            });
        Ok(weighted.sum())
    }

    fn fill_table(
        &mut self,
        plans: &Plans<'_>,
        lanes: &Lanes,
        unit: Unit,
        colour: Colour,
        kept: &Slice,
    ) -> Result<()> {
        let [lane_parity, stream_parity] = parities(colour);
        let lattice = plans.split.lattice(unit, colour, stream_parity);
        let plan = &plans.colours[colour as usize];
        let table = &mut self.tables[colour as usize];
        table.reset(kept[lane_parity].len(), kept[stream_parity].len());
        for (bucket, tiles) in lanes.buckets.iter().enumerate() {
            self.control.check()?;
            let run = self.streams[colour as usize].run(bucket, kept[stream_parity].len());
            dispatch!(self.level, simd => {
                let tally = tally_for(plan.tally, lattice.rows.len());
                for tile in tiles {
                    self.pair_tables.rebuild(simd, tile, &lattice, plan.buckets[bucket]);
                    tally(simd, &self.pair_tables, tile, run, table);
                }
            });
        }
        Ok(())
    }
}

fn classes<'a>(split: &'a Split, layer: usize, slice: &Slice, parity: usize) -> &'a [LineSet] {
    &split.layers[layer].classes[parity][slice[parity].clone()]
}

type TallyFn<S> = fn(S, &PairTables, &Tile, BucketRun<'_>, &mut Table);

/// The tally's inner loop, compiled for a stream with so many rows.
fn tally_for<S: Simd>(tally: TallyMethod, rows: usize) -> TallyFn<S> {
    fn with_pairs<S: Simd, const PAIRS: usize>(tally: TallyMethod) -> TallyFn<S> {
        match tally {
            TallyMethod::Dense => dense::tally::<S, PAIRS>,
            TallyMethod::Sparse => sparse::tally::<S, PAIRS>,
        }
    }
    match rows.div_ceil(2) {
        0 | 1 => with_pairs::<S, 1>(tally),
        2 => with_pairs::<S, 2>(tally),
        3 => with_pairs::<S, 3>(tally),
        4 => with_pairs::<S, 4>(tally),
        5 => with_pairs::<S, 5>(tally),
        MAX_PAIRS => with_pairs::<S, MAX_PAIRS>(tally),
        _ => unreachable!("a lattice of {rows} queens is in no layer"),
    }
}
