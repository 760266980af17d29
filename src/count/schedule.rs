//! Cutting a count into jobs: which kernel, how many units at a time, and in which order.
//!
//! Jobs are numbered, heavy ones first, and made from their number alone. So threads share nothing
//! but a counter, and the hundred million units of the largest board need no list.

use std::ops::Range;

use super::Kernel;
use super::cost::Cost;
use super::lattice::{EVEN, ODD};
use super::search::Search;
use super::split::{Block, Slice, Split};
use crate::{Result, memory};

/// A layer is cut into at most so many strata, which the cost model looks at one by one.
const MOST_STRATA: usize = 16;
/// The join gains little from sharing a stream among more sets of even rows than this.
const MOST_EVEN_ROWS: usize = 16;
/// Nor from sharing lanes among more sets of odd rows.
const MOST_ODD_ROWS: usize = 512;
/// These three bound the join's memory: the placements in one list of a slice, in all the lanes
/// of a block, and the classes along one side of a table.
const LIST_PLACEMENTS: f64 = 560_000.0;
const BLOCK_PLACEMENTS: f64 = 4_500_000.0;
const MOST_CLASSES: usize = 2048;
/// About what a placement takes in the lanes, and in the streams of all buckets.
const LANE_BYTES: f64 = 35.0;
const STREAM_BYTES: f64 = 300.0;
/// With so many jobs for each thread, the last ones end close together.
const JOBS_A_THREAD: f64 = 8.0;

/// Units of one layer that cost about the same for each term.
#[derive(Clone, Debug)]
struct Stratum {
    units: Block,
    kernel: Kernel,
    /// Estimated nanoseconds.
    term_cost: f64,
    work: f64,
    bytes: f64,
    /// The even and odd rows of a job, and the even and odd classes of a slice.
    block_sides: [usize; 2],
    slice_sides: [usize; 2],
}

/// A block of units, and how to compute it.
#[derive(Clone, Debug)]
pub struct Job {
    pub block: Block,
    /// Never `Auto`.
    pub kernel: Kernel,
    pub slice_sides: [usize; 2],
    /// The share of the whole count that one term is.
    pub term_share: f64,
}

impl Job {
    /// Slices that together hold every term of the block.
    pub fn slices(&self, split: &Split) -> Vec<Slice> {
        let reach = split.reach(self.block.layer, self.block.even_rows.end - 1);
        let [even, odd] = [EVEN, ODD].map(|p| pieces(0..reach.classes[p], self.slice_sides[p]));
        even.flat_map(|even| odd.clone().map(move |odd| [even.clone(), odd]))
            .collect()
    }
}

pub struct Schedule<'a> {
    split: &'a Split,
    /// Each with the number of its first job.
    strata: Vec<(usize, Stratum)>,
    pub jobs: usize,
    /// Estimated nanoseconds, on one thread.
    pub work: f64,
}

impl<'a> Schedule<'a> {
    pub fn new(split: &'a Split, kernel: Kernel, threads: usize) -> Self {
        let mut strata = Vec::new();
        for (index, layer) in split.layers.iter().enumerate() {
            let sets = layer.even_rows.len();
            let most = MOST_EVEN_ROWS * sets.div_ceil(MOST_EVEN_ROWS * MOST_STRATA);
            strata
                .extend(pieces(0..sets, most).map(|rows| Stratum::new(split, index, rows, kernel)));
        }
        let work: f64 = strata.iter().map(|stratum| stratum.work).sum();
        for stratum in &mut strata {
            stratum.shrink_jobs(work / (JOBS_A_THREAD * (threads - 1) as f64));
        }
        strata.sort_by(|a, b| b.job_work().total_cmp(&a.job_work()));
        let mut jobs = 0;
        let numbered = |stratum: Stratum| {
            let first = jobs;
            jobs += stratum.jobs();
            (first, stratum)
        };
        let strata = strata.into_iter().map(numbered).collect();
        Self {
            split,
            strata,
            jobs,
            work,
        }
    }

    /// Fails if so many threads could not each hold the largest job.
    pub fn ensure_memory(&self, threads: usize) -> Result<()> {
        let largest = self
            .strata
            .iter()
            .map(|(_, stratum)| stratum.bytes as usize)
            .max();
        memory::ensure(largest.unwrap_or(0).saturating_mul(threads))
    }

    /// The job with a number below [`jobs`](Self::jobs). Its block may be empty.
    pub fn job(&self, number: usize) -> Job {
        let index = self.strata.partition_point(|&(first, _)| first <= number) - 1;
        let (first, stratum) = &self.strata[index];
        let Block {
            layer,
            even_rows,
            odd_rows,
        } = &stratum.units;
        let [across, down] = stratum.grid();
        let even_rows = piece(even_rows, across, across - 1 - (number - first) / down);
        let reach = self.split.reach(*layer, even_rows.end - 1).odd_rows;
        let odd_rows = piece(&(0..odd_rows.end.min(reach)), down, (number - first) % down);
        Job {
            block: Block {
                layer: *layer,
                even_rows,
                odd_rows,
            },
            kernel: stratum.kernel,
            slice_sides: stratum.slice_sides,
            term_share: stratum.term_cost / self.work,
        }
    }

    /// The job at the point `share`, from 0 to 1, of the estimated work; and the chance that a
    /// uniformly random `share` gives it.
    pub fn job_at(&self, share: f64) -> Option<(Job, f64)> {
        let mut rest = share * self.work;
        for (first, stratum) in &self.strata {
            if rest < stratum.work {
                let offset = ((rest / stratum.job_work()) as usize).min(stratum.jobs() - 1);
                return Some((self.job(first + offset), stratum.job_work() / self.work));
            }
            rest -= stratum.work;
        }
        None
    }
}

impl Stratum {
    fn new(split: &Split, layer: usize, even_rows: Range<usize>, kernel: Kernel) -> Self {
        let cost = Cost::of(split, layer, &even_rows);
        let reach = split.reach(layer, even_rows.end - 1);
        let (kernel, term_cost) = match kernel {
            Kernel::Auto if cost.join < cost.search => (Kernel::Join, cost.join),
            Kernel::Join => (Kernel::Join, cost.join),
            Kernel::Auto | Kernel::Search => (Kernel::Search, cost.search),
        };
        let mut bytes = 0.0;
        let (block_sides, slice_sides) = if kernel == Kernel::Join {
            let fitting = |len: f64| ((LIST_PLACEMENTS / len) as usize).clamp(1, MOST_CLASSES);
            let sides = cost.class_len.map(fitting);
            let list = |p: usize| cost.class_len[p] * sides[p].min(reach.classes[p]) as f64;
            let longest = list(EVEN).max(list(ODD));
            let even_rows = ((BLOCK_PLACEMENTS / longest) as usize).clamp(1, MOST_EVEN_ROWS);
            bytes = longest * (LANE_BYTES * even_rows as f64 + STREAM_BYTES);
            ([even_rows, MOST_ODD_ROWS], sides)
        } else {
            let odd = reach.classes[ODD];
            ([1, MOST_ODD_ROWS], [Search::classes_at_once(odd), odd])
        };
        let terms = even_rows.clone().map(|even_rows| {
            let reach = split.reach(layer, even_rows);
            reach.odd_rows as f64 * (reach.classes[EVEN] * reach.classes[ODD]) as f64
        });
        Self {
            work: term_cost * terms.sum::<f64>(),
            units: Block {
                layer,
                even_rows,
                odd_rows: 0..reach.odd_rows,
            },
            kernel,
            bytes,
            term_cost,
            block_sides,
            slice_sides,
        }
    }

    /// How many jobs it has along its even and its odd rows.
    fn grid(&self) -> [usize; 2] {
        let Block {
            even_rows,
            odd_rows,
            ..
        } = &self.units;
        [
            even_rows.len().div_ceil(self.block_sides[0]),
            odd_rows.len().div_ceil(self.block_sides[1]),
        ]
    }

    fn jobs(&self) -> usize {
        self.grid().iter().product()
    }

    fn job_work(&self) -> f64 {
        self.work / self.jobs() as f64
    }

    fn shrink_jobs(&mut self, most_work: f64) {
        while self.job_work() > most_work && self.block_sides != [1, 1] {
            // Lanes cost a few times as much as a stream, so they are shared more widely.
            let [even, odd] = self.block_sides;
            let side = usize::from(odd > 4 * even || even == 1);
            self.block_sides[side] = self.block_sides[side].div_ceil(2);
        }
    }
}

/// Cuts a range into as few nearly equal pieces as keeps each within `most`.
fn pieces(range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let count = range.len().div_ceil(most);
    (0..count).map(move |index| piece(&range, count, index))
}

fn piece(range: &Range<usize>, count: usize, index: usize) -> Range<usize> {
    let edge = |index: usize| range.start + index * range.len() / count;
    edge(index)..edge(index + 1)
}
