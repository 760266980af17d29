//! One colour's cells: a stream, tallied against one pool of lanes at a time.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::{Lanes, Pool};
use super::pair_tables::PairTables;
use super::placements::MAX_PAIRS;
use super::plan::{Plan, TallyMethod};
use super::sparse::{Match, Matches};
use super::stream::Stream;
use super::table::{Table, TableRows};
use super::tile::Tile;
use super::{dense, sparse};
use crate::count::units::lattice::{Lattice, LineSet};
use crate::error::Result;
use crate::runtime::control::Control;

/// Those of one unit.
pub enum Cells<'a> {
    Table(TableRows<'a>),
    /// A cell is the number of times that it is in the list.
    Matches(&'a [Match]),
}

#[derive(Default)]
pub struct Buffers {
    lattice: Lattice,
    stream: Stream,
    pair_tables: PairTables,
    table: Table,
    matches: Matches,
    /// The sets of even rows whose cells it has, for the stream in hand.
    tallied: Range<usize>,
}

/// The tally of a module, compiled for a stream with so many rows.
macro_rules! tally_for {
    ($module:ident, $rows:expr) => {
        match $rows.div_ceil(2) {
            0 | 1 => $module::tally::<S, 1>,
            2 => $module::tally::<S, 2>,
            3 => $module::tally::<S, 3>,
            4 => $module::tally::<S, 4>,
            5 => $module::tally::<S, 5>,
            MAX_PAIRS => $module::tally::<S, MAX_PAIRS>,
            pairs => unreachable!("a lattice with {pairs} pairs of queens is in no layer"),
        }
    };
}

impl Buffers {
    pub fn bytes(&self) -> usize {
        self.stream.bytes() + self.table.bytes() + self.matches.bytes()
    }

    /// Lists a stream, in place of the last one.
    pub fn list(&mut self, level: Level, lattice: Lattice, classes: &[LineSet], plan: &Plan) {
        dispatch!(level, _ => self.stream.refill(&lattice, classes, plan));
        (self.lattice, self.tallied) = (lattice, 0..0);
    }

    /// Makes the cells of one set of even rows, and with them those of the later sets in its pool.
    pub fn tally(
        &mut self,
        level: Level,
        lanes: &Lanes,
        set: usize,
        control: &Control,
    ) -> Result<()> {
        if self.tallied.contains(&set) {
            return Ok(());
        }
        let pool = lanes.pool_of(set);
        dispatch!(level, simd => match lanes.plan.tally {
            TallyMethod::Dense => self.tally_densely(simd, &lanes.plan, pool, set, control),
            TallyMethod::Sparse => self.tally_sparsely(simd, &lanes.plan, pool, set, control),
        })?;
        self.tallied = set..pool.sets.end;
        Ok(())
    }

    /// Those of a set that was just tallied.
    pub fn cells(&self, lanes: &Lanes, set: usize) -> Cells<'_> {
        let place = set - lanes.pool_of(set).sets.start;
        match lanes.plan.tally {
            TallyMethod::Dense => Cells::Table(self.table.rows_from(place * lanes.plan.stride)),
            TallyMethod::Sparse => Cells::Matches(self.matches.of(place)),
        }
    }

    #[inline(always)]
    fn tally_densely<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        pool: &Pool,
        first_set: usize,
        control: &Control,
    ) -> Result<()> {
        let tally = tally_for!(dense, self.lattice.rows.len());
        (self.table).reset(pool.sets.len() * plan.stride, self.stream.classes());
        for (bucket, tiles) in pool.buckets.iter().enumerate() {
            control.check()?;
            for tile in from_set(tiles, first_set) {
                let run = self.stream.run(bucket, tile.stream_classes);
                (self.pair_tables).rebuild(simd, tile, &self.lattice, plan.buckets[bucket]);
                tally(simd, &self.pair_tables, tile, run, &mut self.table);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tally_sparsely<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        pool: &Pool,
        first_set: usize,
        control: &Control,
    ) -> Result<()> {
        let tally = tally_for!(sparse, self.lattice.rows.len());
        self.matches.reset(pool.sets.len(), plan.stride);
        for (&bucket, tiles) in plan.buckets.iter().zip(&pool.buckets) {
            control.check()?;
            let tiles = from_set(tiles, first_set);
            let Some(last) = tiles.last() else { continue };
            let entries = self.stream.passing(bucket, last.stream_classes);
            if entries.is_empty() {
                continue;
            }
            for tile in tiles {
                self.pair_tables.rebuild(simd, tile, &self.lattice, bucket);
                tally(simd, &self.pair_tables, tile, entries, &mut self.matches);
            }
        }
        Ok(())
    }
}

/// The tiles that have lanes of a set or of a later one.
#[inline(always)]
fn from_set(tiles: &[Tile], set: usize) -> &[Tile] {
    &tiles[tiles.partition_point(|tile| tile.last_set < set)..]
}
