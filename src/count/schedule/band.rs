//! Units that cost about the same for each term, with their kernel and the shape of their jobs.

use std::cmp::Reverse;
use std::iter::{once, repeat_n};

use super::cost::Cost;
use super::grouping::groups;
use super::job::Slicing;
use crate::count::kernel::search::SearchKernel;
use crate::count::kernel::sieve::Sieve;
use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::family::{LARGEST_FAMILY, Side};
use crate::count::units::lattice::{Colour, EVEN, ODD};
use crate::count::units::piece::piece;
use crate::count::units::split::Split;

/// A layer is cut into about so many bands, which the cost model looks at one by one.
const MOST_BANDS: usize = 16;
/// The join gains little from sharing a stream among more sets of even rows than this.
const MOST_EVEN_ROWS: usize = 32;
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
/// A kill loses the sieve's work on the cheaper colour of one slice, so its jobs shrink until that
/// takes about so many nanoseconds.
const LONGEST_STEP: f64 = 2e9;
/// What the sieve takes at most, and about what it takes for each nanosecond of a unit's slice.
const SIEVE_BYTES: f64 = 320e6;
const SIEVE_BYTES_A_NANOSECOND: f64 = 120.0;

/// Units of one layer whose even rows are neighbours in its list.
#[derive(Clone, Debug)]
pub struct Band {
    pub units: Block,
    pub kernel: Kernel,
    /// Estimated nanoseconds.
    pub term_cost: f64,
    pub work: f64,
    cost: Cost,
    pub bytes: f64,
    /// Of a unit, without what it shares with others.
    unit_cost: f64,
    /// The even and odd rows of a job, and the even and odd classes of a slice.
    block_sides: [usize; 2],
    pub slice_sides: [usize; 2],
    /// Whether threads can share a job at no cost, and into how many [parts](super::parts) it is cut.
    pub is_shareable: bool,
    pub parts: usize,
    /// For the sieve, the even and the odd rows that go into a job together.
    groups: [Vec<Vec<usize>>; 2],
}

/// How many times as often as in a whole count the join makes its lists for some units. A shard's
/// sets lie far apart, so fewer of them share each list.
fn listing(split: &Split, layer: usize, even_rows: &[usize], odd_rows: &[usize]) -> f64 {
    /// The share of the listing that goes into lanes, and not streams.
    const LANES: f64 = 0.1;
    let last = even_rows[even_rows.len() - 1];
    let reach = |set: usize| split.reach(layer, set).odd_rows as f64;
    // A stream is made for the set with the longest reach, and the others use only a part of it.
    let sharing = |sets: &mut dyn Iterator<Item = usize>| -> f64 {
        sets.take(MOST_EVEN_ROWS)
            .map(|set| (reach(set) / reach(last)).powi(2))
            .sum()
    };
    let streams =
        sharing(&mut (even_rows[0]..=last).rev()) / sharing(&mut even_rows.iter().copied().rev());
    let most = MOST_ODD_ROWS as f64;
    let lanes = reach(last).min(most) / (odd_rows.len() as f64).min(most);
    LANES * lanes + (1.0 - LANES) * streams
}

/// The even and odd rows of a job of the sieve with at most about so many units. Black shares its
/// lists among odd rows and white among even ones, and the crowded colour has more to gain.
fn sieve_sides(split: &Split, layer: usize, units: f64) -> [usize; 2] {
    let crowded = match split.crowded_first(layer)[0] {
        Colour::Black => ODD,
        Colour::White => EVEN,
    };
    let (mut sides, units) = ([0; 2], units.min(Sieve::most_units(split, layer) as f64));
    sides[crowded] = ((4.0 * units).sqrt() as usize).clamp(1, LARGEST_FAMILY);
    sides[1 - crowded] = (units as usize / sides[crowded]).clamp(1, LARGEST_FAMILY);
    sides
}

impl Band {
    /// The bands of a block. With `Auto`, each has the kernel that the model expects to be fastest.
    pub fn all(split: &Split, block: &Block, kernel: Kernel) -> Vec<Self> {
        let (rows, layer) = (&block.even_rows[..], block.layer);
        let most = MOST_EVEN_ROWS * rows.len().div_ceil(MOST_EVEN_ROWS * MOST_BANDS).max(1);
        let count = rows.len().div_ceil(most);
        let pieces = (0..count).map(|index| piece(rows.len(), count, index));
        let cut = |pieces: &mut dyn Iterator<Item = std::ops::Range<usize>>| -> Vec<Self> {
            pieces
                .filter_map(|piece| Self::new(split, block, &rows[piece], kernel))
                .collect()
        };
        if kernel != Kernel::Sieve {
            return cut(&mut pieces.clone());
        }
        let family = |&set: &usize| Side::new(split, layer, EVEN).family(set);
        let family_start = |at: usize| {
            rows.get(at).map_or(at, |set| {
                rows.partition_point(|other| family(other) < family(set))
            })
        };
        cut(&mut pieces.map(|piece| family_start(piece.start)..family_start(piece.end)))
    }

    /// The units of a block that have the given even rows, if there are any.
    fn new(split: &Split, block: &Block, even_rows: &[usize], kernel: Kernel) -> Option<Self> {
        let (layer, &last) = (block.layer, even_rows.last()?);
        let odd_rows = Some(block.odd_rows_with(split, last)).filter(|rows| !rows.is_empty())?;
        let sides = [even_rows, odd_rows];
        let together = [EVEN, ODD].map(|parity| {
            let side = Side::new(split, layer, parity);
            groups(side, sides[parity], LARGEST_FAMILY).1
        });
        let cost = Cost::of(
            split,
            layer,
            even_rows,
            listing(split, layer, even_rows, odd_rows),
            together,
        );
        let reach = split.reach(layer, last);
        let kernel = match kernel {
            Kernel::Auto if cost.join < cost.search => Kernel::Join,
            Kernel::Auto => Kernel::Search,
            named => named,
        };
        let term_cost = cost.by(kernel);
        let odd = reach.classes[ODD];
        let (block_sides, slice_sides, bytes) = match kernel {
            Kernel::Join => {
                let fitting = |len: f64| ((LIST_PLACEMENTS / len) as usize).clamp(1, MOST_CLASSES);
                let sides = cost.class_len.map(fitting);
                let list = |p: usize| cost.class_len[p] * sides[p].min(reach.classes[p]) as f64;
                let longest = list(EVEN).max(list(ODD));
                let even_rows = ((BLOCK_PLACEMENTS / longest) as usize).clamp(1, MOST_EVEN_ROWS);
                let bytes = longest * (LANE_BYTES * even_rows as f64 + STREAM_BYTES);
                ([even_rows, MOST_ODD_ROWS], sides, bytes)
            }
            Kernel::Sieve => {
                let bytes = SIEVE_BYTES.min(term_cost * odd as f64 * SIEVE_BYTES_A_NANOSECOND);
                let step = cost.sieve_first_colour * odd as f64;
                (
                    sieve_sides(split, layer, LONGEST_STEP / step),
                    [1, odd],
                    bytes,
                )
            }
            _ => (
                [1, MOST_ODD_ROWS],
                [SearchKernel::classes_at_once(odd), odd],
                0.0,
            ),
        };
        let terms = even_rows.iter().map(|&even_rows| {
            let [even, odd] = split.reach(layer, even_rows).classes;
            block.odd_rows_with(split, even_rows).len() as f64 * (even * odd) as f64
        });
        let mut band = Self {
            work: term_cost * terms.sum::<f64>(),
            units: Block {
                layer,
                even_rows: even_rows.to_vec(),
                odd_rows: odd_rows.to_vec(),
            },
            kernel,
            bytes,
            term_cost,
            cost,
            block_sides,
            slice_sides,
            is_shareable: kernel == Kernel::Search
                || kernel == Kernel::Join && Slicing::new(reach.classes, slice_sides).count() == 1,
            parts: 1,
            groups: Default::default(),
            unit_cost: 1.0,
        };
        band.group(split);
        let [down, across] = band.grid().map(|jobs| jobs as f64);
        let [even, odd] = sides.map(|sets| sets.len() as f64);
        band.unit_cost = band.work / (down * across * band.work_of([even / down, odd / across]));
        Some(band)
    }

    /// Makes the sieve's groups, which are no larger than the sides of a job.
    fn group(&mut self, split: &Split) {
        if self.kernel == Kernel::Sieve {
            let (layer, sets) = (
                self.units.layer,
                [&self.units.even_rows, &self.units.odd_rows],
            );
            self.groups = [EVEN, ODD].map(|parity| {
                groups(
                    Side::new(split, layer, parity),
                    sets[parity],
                    self.block_sides[parity],
                )
                .0
            });
            for groups in &mut self.groups {
                groups.sort_by_key(|group| Reverse(group.len()));
            }
        }
    }

    /// How many jobs it has along its even and its odd rows.
    fn grid(&self) -> [usize; 2] {
        if self.kernel == Kernel::Sieve {
            return self.groups.each_ref().map(Vec::len);
        }
        let sides = [&self.units.even_rows, &self.units.odd_rows];
        [EVEN, ODD].map(|parity| sides[parity].len().div_ceil(self.block_sides[parity]))
    }

    pub fn jobs(&self) -> usize {
        self.grid().iter().product()
    }

    /// Its estimated nanoseconds by any kernel.
    pub fn work_by(&self, kernel: Kernel) -> f64 {
        self.work * self.cost.by(kernel) / self.term_cost
    }

    /// What a job does once for each set of even rows, for each set of odd rows, and in all, takes
    /// as long as so many units.
    fn shared_work(&self) -> [f64; 3] {
        match self.kernel {
            Kernel::Join => [4.0, 1.5, 25.0],
            Kernel::Sieve => [2.5, 2.5, 0.0],
            _ => [0.0; 3],
        }
    }

    /// The estimated nanoseconds of a job with so many sets of even and of odd rows.
    fn work_of(&self, [even, odd]: [f64; 2]) -> f64 {
        let [an_even_set, an_odd_set, in_all] = self.shared_work();
        self.unit_cost * (even * odd + an_even_set * even + an_odd_set * odd + in_all)
    }

    /// The estimated nanoseconds of one of its jobs. None has more than the first.
    pub fn job_work(&self, job: usize) -> f64 {
        let grid = self.grid();
        let places = [job / grid[ODD], job % grid[ODD]];
        let sets = [&self.units.even_rows, &self.units.odd_rows];
        self.work_of([EVEN, ODD].map(|side| match self.kernel {
            Kernel::Sieve => self.groups[side][places[side]].len() as f64,
            _ => sets[side].len() as f64 / grid[side] as f64,
        }))
    }

    /// The same for each of a job's parts. The first does what they share.
    pub fn part_works(&self, job: usize) -> impl Iterator<Item = f64> {
        let even = self.units.even_rows.len() as f64 / self.grid()[EVEN] as f64;
        let whole = self.job_work(job);
        let shared = self.work_of([even, 0.0]).min(whole);
        let own = (whole - shared) / self.parts as f64;
        once(shared + own).chain(repeat_n(own, self.parts - 1))
    }

    /// Cuts its jobs into parts of about so many nanoseconds, if they are shareable.
    pub fn cut_parts(&mut self, most_work: f64) {
        if self.is_shareable {
            let odd = self.units.odd_rows.len().div_ceil(self.grid()[ODD]);
            self.parts = ((self.job_work(0) / most_work).ceil() as usize).clamp(1, odd);
        }
    }

    /// The units of one of its jobs.
    pub fn block(&self, split: &Split, job: usize) -> Block {
        let (units, [across, down]) = (&self.units, self.grid());
        let (even, odd) = (job / down, job % down);
        let (even_rows, odd_rows) = if self.kernel == Kernel::Sieve {
            (&self.groups[EVEN][even][..], &self.groups[ODD][odd][..])
        } else {
            // The last sets reach the most terms.
            let even_rows =
                &units.even_rows[piece(units.even_rows.len(), across, across - 1 - even)];
            let odd_rows = units.odd_rows_with(split, even_rows[even_rows.len() - 1]);
            (even_rows, &odd_rows[piece(odd_rows.len(), down, odd)])
        };
        Block {
            layer: units.layer,
            even_rows: even_rows.to_vec(),
            odd_rows: odd_rows.to_vec(),
        }
    }

    /// The job at the point `share`, from 0 to 1, of its units; and the chance that a uniformly
    /// random `share` gives it.
    pub fn job_at(&self, mut share: f64) -> (usize, f64) {
        if self.kernel != Kernel::Sieve {
            let jobs = self.jobs();
            return (
                ((share * jobs as f64) as usize).min(jobs - 1),
                1.0 / jobs as f64,
            );
        }
        let mut chance = 1.0;
        let [even, odd] = self.groups.each_ref().map(|groups| {
            let sets = groups.iter().map(Vec::len).sum::<usize>() as f64;
            let (mut rest, mut index) = (share * sets, 0);
            while rest >= groups[index].len() as f64 && index + 1 < groups.len() {
                rest -= groups[index].len() as f64;
                index += 1;
            }
            let len = groups[index].len() as f64;
            (share, chance) = (rest / len, chance * len / sets);
            index
        });
        (even * self.grid()[ODD] + odd, chance)
    }

    pub fn shrink_jobs(&mut self, split: &Split, most_work: f64) {
        let lens = [&self.units.even_rows, &self.units.odd_rows].map(Vec::len);
        while !self.is_shareable && self.job_work(0) > most_work && self.block_sides != [1, 1] {
            let [even, odd] = [EVEN, ODD].map(|side| match self.groups[side].first() {
                Some(largest) => largest.len(),
                None => self.block_sides[side].min(lens[side]),
            });
            self.block_sides = [even, odd];
            // Cutting one side repeats the work on the sets of the other.
            let shared = self.shared_work();
            let is_wide = shared[ODD] * odd as f64 > shared[EVEN] * even as f64;
            let side = usize::from(is_wide || even == 1);
            self.block_sides[side] = (self.block_sides[side] * 5 / 6).max(1);
            self.group(split);
        }
    }
}
