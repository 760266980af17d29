//! Planning a join: the buckets that spare it most of its pairs, and the way to tally the rest.
//!
//! A bucket is a set of diagonals. Its lanes are placements that hold all of them, so only stream
//! placements that hold none of them can match. Three central diagonals rule out about nine tenths
//! of a stream, but every bucket ends in a part-filled tile, so they cannot be too many. Buckets
//! are picked greedily on samples of both lists, the cheapest for each lane first. A plan affects
//! the speed and never the result.

use super::diagonal_index::PlacementSet;
use super::sample::ListSample;
use super::tile::TILE_LANES;
use crate::base::bits::bits;
use crate::runtime::simd::transpose::STRIP;

/// A bucket with fewer of the sampled lanes than this may only suit the sample.
const FEWEST_SAMPLED: u32 = 8;

/// How the matches of a tile are added to the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TallyMethod {
    /// Counts the bits of each byte of a tile. It suits lists in which many pairs match.
    #[default]
    Dense,
    /// Visits each match. It suits lists in which few do.
    Sparse,
}

impl TallyMethod {
    /// How many lanes in a row must have the same class: a power of two.
    pub fn lane_grain(self) -> usize {
        match self {
            Self::Dense => 8,
            Self::Sparse => 1,
        }
    }
}

// What the steps of a join cost, against one entry on one tile of a dense tally. They decide only
// which buckets and which tally are chosen, so they need be right only roughly.
/// One stream class on one tile of a dense tally.
const DENSE_CLASS: f64 = 4.0;
/// Clearing and multiplying one cell of its table.
const DENSE_CELL: f64 = 0.2;
/// What is left of its cost once the [lanes](super::lanes) have filled their bytes.
const WHOLE_BYTES: f64 = 0.77;
/// One entry on one tile of a sparse tally.
const SPARSE_ENTRY: f64 = 1.3;
/// Finding and listing one match in a sparse tally, and looking up the other colour's cell.
const SPARSE_MATCH: f64 = 8.0;
/// The empty part of a bucket's last tile. It is more than half, as each pool fills buckets its own way.
const SPARE_TILES: f64 = 0.8;
/// Fetching a tile, and rebuilding the pair tables for it.
const TILE: f64 = 1100.0;
/// Testing a stream placement against a bucket.
const FILTER_TEST: f64 = 0.05;
/// Copying one that passes.
const FILTER_COPY: f64 = 1.5;

/// The cells of a pool's table, which should stay in the L2 cache: 512 KiB.
const POOL_CELLS: f64 = 262_144.0;
/// The matches that a pool is expected to list: 16 MiB.
const POOL_MATCHES: f64 = 4e6;

#[derive(Default)]
pub struct Plan {
    pub tally: TallyMethod,
    /// In the order in which a lane tries them. The last is empty, and takes any lane.
    pub buckets: Vec<u64>,
    /// How many sets of even rows pool their lanes, and how far apart their classes are numbered.
    pub pooled: usize,
    pub stride: usize,
    /// For each set.
    cost: f64,
}

/// The two lists of a join, and how many sets of even rows will share each stream.
pub struct Lists {
    pub lanes: ListSample,
    pub stream: ListSample,
    pub sets: usize,
}

impl Plan {
    /// The cheaper of the two tallies, or the `forced` one, with its buckets.
    #[inline(always)]
    pub fn choose(lists: &Lists, forced: Option<TallyMethod>) -> Self {
        let matches = lists.lanes.matches(&lists.stream);
        let first = Self::new(forced.unwrap_or(TallyMethod::Dense), lists, matches);
        if forced.is_some() || first.cost <= SPARSE_MATCH * matches {
            return first;
        }
        let sparse = Self::new(TallyMethod::Sparse, lists, matches);
        if sparse.cost < first.cost {
            sparse
        } else {
            first
        }
    }

    #[inline(always)]
    fn new(tally: TallyMethod, lists: &Lists, matches: f64) -> Self {
        let Lists {
            lanes,
            stream,
            sets,
        } = lists;
        let cells = (lanes.classes * stream.classes) as f64;
        let (stride, fitting, cost) = match tally {
            TallyMethod::Dense => (
                lanes.classes.next_multiple_of(STRIP),
                POOL_CELLS / cells,
                DENSE_CELL * cells,
            ),
            TallyMethod::Sparse => (
                lanes.classes.next_power_of_two(),
                POOL_MATCHES / matches,
                SPARSE_MATCH * matches,
            ),
        };
        // A lane's class has 16 bits.
        let most = (fitting as usize).clamp(1, (1 << 16) / stride);
        let pooled = sets.div_ceil(sets.div_ceil(most));
        let bucket_cost = |members: u32, passing: u32| {
            let passing = stream.scaled(passing);
            // Each class leaves its last byte half empty, on average.
            let padding = (tally.lane_grain() / 2 * lanes.classes) as f64;
            let pool_lanes = pooled as f64 * (lanes.scaled(members) + padding);
            let tiles = (pool_lanes / TILE_LANES as f64 + SPARE_TILES).max(1.0);
            let (tile, sharing) = match tally {
                TallyMethod::Dense => (passing + DENSE_CLASS * stream.classes as f64, *sets),
                TallyMethod::Sparse => (SPARSE_ENTRY * passing, pooled),
            };
            let filter = FILTER_TEST * stream.len() + FILTER_COPY * passing;
            tiles * (tile + TILE) / pooled as f64 + filter / sharing as f64
        };
        let mut plan = Self {
            tally,
            buckets: Vec::new(),
            pooled,
            stride,
            cost,
        };
        let packed = match tally {
            TallyMethod::Dense => WHOLE_BYTES,
            TallyMethod::Sparse => 1.0,
        };
        let mut unplaced = lanes.by_diagonal.all.clone();
        while plan.buckets.last() != Some(&0) {
            let (bucket, members, passing) = cheapest_bucket(lists, &unplaced, &bucket_cost);
            plan.buckets.push(bucket);
            plan.cost += packed * bucket_cost(members.count(), passing.count());
            unplaced.remove(&members);
        }
        plan
    }
}

/// Grows a bucket a diagonal at a time, while that makes it cheaper for each of its lanes.
/// Returns it with its members, and with the stream placements that pass it.
#[inline(always)]
fn cheapest_bucket(
    lists: &Lists,
    unplaced: &PlacementSet,
    cost: &impl Fn(u32, u32) -> f64,
) -> (u64, PlacementSet, PlacementSet) {
    let (lanes, stream) = (&lists.lanes.by_diagonal, &lists.stream.by_diagonal);
    let price = |members: u32, passing: u32| cost(members, passing) / f64::from(members);
    let (mut bucket, mut members, mut passing) = (0, unplaced.clone(), stream.all.clone());
    let mut candidates = u64::MAX;
    let mut best = price(members.count(), passing.count());
    loop {
        let mut addition = None;
        let passed = passing.count();
        for diagonal in bits(candidates) {
            let holding = members.common(&lanes.holding[diagonal]);
            if holding < FEWEST_SAMPLED {
                candidates ^= 1 << diagonal;
                continue;
            }
            let price = price(holding, passed - passing.common(&stream.holding[diagonal]));
            if price < best {
                (best, addition) = (price, Some(diagonal));
            }
        }
        let Some(diagonal) = addition else {
            return (bucket, members, passing);
        };
        bucket |= 1 << diagonal;
        members.keep(&lanes.holding[diagonal]);
        passing.remove(&stream.holding[diagonal]);
    }
}

#[cfg(test)]
impl Plan {
    pub fn unfiltered() -> Self {
        Self {
            buckets: vec![0],
            pooled: 1,
            stride: STRIP,
            ..Self::default()
        }
    }
}
