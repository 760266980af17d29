//! One list of a join for each of some sets of even rows, sorted into buckets and cut into tiles.
//!
//! ```text
//! pool of the sets 0 to 3       bucket 0   | 000000111111 | 122222223333 | 33........ |
//!                               bucket 1   | 000111122333 |
//! ```
//!
//! A lane's class is counted through the pool: class `c` of its set `s` is `s · stride + c`.

use std::ops::Range;

use super::diagonal_index::{DiagonalIndex, PlacementSet};
use super::placements::{List, class_of};
use super::plan::Plan;
use super::tile::{ABSENT, Lane, TILE_LANES, Tile};
use crate::count::units::lattice::{Lattice, LineSet};

/// A byte costs the same however few lanes it has. So fewer than these wait for a later bucket,
/// unless they are the last of their class. That fills 85% of the lanes, and not 55%.
const FEWEST_IN_A_BYTE: usize = 6;

/// Sets of even rows that share their tiles.
pub struct Pool {
    pub sets: Range<usize>,
    /// The tiles of each bucket.
    pub buckets: Vec<Vec<Tile>>,
}

#[derive(Default)]
pub struct Lanes {
    pub plan: Plan,
    pools: Vec<Pool>,
    /// For each bucket, the lanes that do not fill a tile yet.
    waiting: Vec<Vec<Lane>>,
    /// How many classes of a stream the last set meets. No earlier one meets more.
    stream_classes: usize,
    /// The last set's placements.
    list: List,
    by_diagonal: DiagonalIndex,
}

impl Lanes {
    pub fn new(plan: Plan) -> Self {
        Self {
            waiting: vec![Vec::new(); plan.buckets.len()],
            plan,
            ..Self::default()
        }
    }

    pub fn pool_of(&self, set: usize) -> &Pool {
        &self.pools[set / self.plan.pooled]
    }

    /// Adds the lanes of the next set, which meets so many classes of a stream.
    #[inline(always)]
    pub fn add(&mut self, lattice: &Lattice, classes: &[LineSet], stream_classes: usize) {
        let set = self.pools.last().map_or(0, |pool| pool.sets.end);
        if set.is_multiple_of(self.plan.pooled) {
            self.close_pool();
            self.pools.push(Pool {
                sets: set..set,
                buckets: self.waiting.iter().map(|_| Vec::new()).collect(),
            });
        }
        let pool = self.pools.last_mut().expect("one was just begun");
        let first_class = pool.sets.len() * self.plan.stride;
        (pool.sets.end, self.stream_classes) = (set + 1, stream_classes);

        let (list, by_diagonal) = (&mut self.list, &mut self.by_diagonal);
        list.refill(lattice, classes);
        by_diagonal.refill(list.diagonals());
        let (diagonals, entries) = (list.diagonals(), list.entries());
        let class_len = |class: usize| list.start_of(class + 1) - list.start_of(class);
        let mut left: Vec<usize> = (0..classes.len()).map(class_len).collect();
        let (mut unplaced, grain) = (by_diagonal.all.clone(), self.plan.tally.lane_grain());
        let (mut holding, mut fitting) = (PlacementSet::default(), Vec::new());
        let buckets = self.plan.buckets.iter().zip(&mut self.waiting);
        for ((&bucket, lanes), tiles) in buckets.zip(&mut pool.buckets) {
            by_diagonal.holding_all(bucket, &unplaced, &mut holding);
            fitting.clear();
            holding.for_each(|member| fitting.push(member));
            for alike in fitting.chunk_by(|&a, &b| class_of(&entries[a]) == class_of(&entries[b])) {
                let class = class_of(&entries[alike[0]]);
                let (spare, mut taken) = (alike.len() & (grain - 1), alike.len());
                if spare < FEWEST_IN_A_BYTE && taken < left[class] {
                    taken -= spare;
                }
                left[class] -= taken;
                for &member in &alike[..taken] {
                    unplaced.remove_one(member);
                    lanes.push((diagonals[member], (first_class + class) as u16));
                }
                while lanes.len() & (grain - 1) != 0 {
                    lanes.push((ABSENT, 0));
                }
            }
            let (full, _) = lanes.as_chunks::<TILE_LANES>();
            for lanes in full {
                tiles.push(Tile::new(lanes, grain, set, stream_classes));
            }
            lanes.drain(..full.len() * TILE_LANES);
        }
    }

    /// Gives the lanes that are waiting tiles of their own.
    #[inline(always)]
    pub fn close_pool(&mut self) {
        let Some(pool) = self.pools.last_mut() else {
            return;
        };
        let (grain, set) = (self.plan.tally.lane_grain(), pool.sets.end - 1);
        for (lanes, tiles) in self.waiting.iter_mut().zip(&mut pool.buckets) {
            if !lanes.is_empty() {
                tiles.push(Tile::new(lanes, grain, set, self.stream_classes));
                lanes.clear();
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let buckets = self.pools.iter().flat_map(|pool| &pool.buckets);
        let waiting = self.waiting.iter().map(Vec::capacity).sum::<usize>();
        size_of::<Tile>() * buckets.map(Vec::len).sum::<usize>() + size_of::<Lane>() * waiting
    }
}
