//! Timing a small random part of a schedule, and scaling it up to the whole.
//!
//! A trial picks a job in proportion to its modelled work, and one slice of it. It times the
//! slice's set-up and a few of its units, and scales them up to the job. Divided by the chance of
//! picking that job, this is an unbiased estimate of the whole, however wrong the model is.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::job::Job;
use super::queue::Schedule;
use super::worker::Worker;
use crate::base::statistics::standard_errors;
use crate::count::kernel::sieve::root;
use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::lattice::{COLOURS, EVEN};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::clock::processor_time;

/// A trial goes on through units until it has run for this long.
const TRIAL: Duration = Duration::from_millis(10);
/// How many of a job's sets of even rows a trial lays out, where they are quick.
const EVEN_ROWS_TRIED: usize = 4;

/// What a job, or a whole schedule, would take on one thread.
#[derive(Default)]
pub struct Trial {
    /// Of processor time.
    pub seconds: f64,
    pub bytes: usize,
}

/// A series of trials.
pub struct Sampler {
    random: Xoshiro256PlusPlus,
    share: f64,
}

impl Sampler {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            share: random.random(),
            random,
        }
    }

    pub fn next(
        &mut self,
        worker: &mut Worker<'_>,
        split: &Split,
        schedule: &Schedule<'_>,
    ) -> Result<Trial> {
        // Steps of the golden ratio cover the work more evenly than independent draws.
        self.share = (self.share + 0.618_033_988_749_895).fract();
        let Some((job, chance)) = schedule.job_at(self.share) else {
            return Ok(Trial::default());
        };
        let trial = try_job(worker, split, &job, &mut self.random)?;
        Ok(Trial {
            seconds: trial.seconds / chance,
            ..trial
        })
    }
}

/// The seconds of two or more trials.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn push(&mut self, seconds: f64) {
        self.0.push(seconds);
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// Half the width of the mean's 95% range, as a share of it.
    pub fn error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let variance = self.0.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0);
        // A little over 95%, since a few trials have likely missed the rare heavy ones.
        standard_errors(0.97, count) * (variance / count).sqrt() / mean.max(f64::MIN_POSITIVE)
    }
}

fn try_job(
    worker: &mut Worker<'_>,
    split: &Split,
    job: &Job,
    random: &mut impl Rng,
) -> Result<Trial> {
    let Some(block) = job.block() else {
        return Ok(Trial::default());
    };
    let units: Vec<Unit> = job.sums.iter().map(|sum| sum.unit).collect();
    let slice = &job
        .slicing
        .slice(random.random_range(0..job.slicing.count()));
    let mut trial = if job.kernel == Kernel::Join {
        try_join(worker, split, &block, slice, units.len(), random)?
    } else if job.kernel == Kernel::Sieve {
        try_sieve(worker, split, &units, slice, random)?
    } else {
        let mut clock = Stopwatch::default();
        for &unit in units.choose_multiple(random, units.len()) {
            clock.time(|| worker.search.value(split, unit, &split.kept(unit, slice)))?;
            if clock.total > TRIAL {
                break;
            }
        }
        Trial {
            seconds: clock.mean() * units.len() as f64,
            bytes: worker.search.bytes(),
        }
    };
    trial.seconds *= job.slicing.count() as f64;
    Ok(trial)
}

fn try_join(
    worker: &mut Worker<'_>,
    split: &Split,
    block: &Block,
    slice: &Slice,
    units: usize,
    random: &mut impl Rng,
) -> Result<Trial> {
    let join = worker.join();
    let [mut planning, mut laying_out, mut listing, mut joining] = [Stopwatch::default(); 4];
    let plans = planning.time(|| join.plan(split, block, slice))?;
    let column: Vec<Unit> = block.column(block.odd_rows[0]).collect();
    let mut lanes = Vec::new();
    for &unit in column.choose_multiple(random, EVEN_ROWS_TRIED) {
        lanes.push((unit, laying_out.time(|| join.lay_out(&plans, unit))?));
        if laying_out.total > TRIAL {
            break;
        }
    }
    while joining.total < TRIAL && listing.laps < block.odd_rows.len() {
        let odd_rows = block.odd_rows[random.random_range(0..block.odd_rows.len())];
        listing.time(|| {
            join.load_streams(
                &plans,
                Unit {
                    odd_rows,
                    ..column[0]
                },
            )
        });
        for &(unit, ref lanes) in &lanes {
            joining.time(|| join.value(&plans, lanes, Unit { odd_rows, ..unit }))?;
        }
    }
    let lane_bytes = lanes.iter().map(|(_, lanes)| lanes.bytes()).sum::<usize>() / lanes.len();
    Ok(Trial {
        seconds: planning.mean()
            + laying_out.mean() * column.len() as f64
            + listing.mean() * block.odd_rows.len() as f64
            + joining.mean() * units as f64,
        bytes: join.bytes() + lane_bytes * column.len(),
    })
}

/// Times each colour on one of its roots, which is drawn in proportion to its units.
fn try_sieve(
    worker: &mut Worker<'_>,
    split: &Split,
    units: &[Unit],
    slice: &Slice,
    random: &mut impl Rng,
) -> Result<Trial> {
    let (sieve, even_class) = (worker.sieve(), slice[EVEN].start);
    let (mut seconds, &drawn) = (0.0, units.choose(random).expect("the job has a block"));
    sieve.prepare(split, units, slice);
    for colour in COLOURS {
        let has_same_root = |&unit: &Unit| root(unit, colour) == root(drawn, colour);
        let alike: Vec<Unit> = units.iter().copied().filter(has_same_root).collect();
        let mut clock = Stopwatch::default();
        clock.time(|| sieve.fill(split, &alike, even_class, colour))?;
        seconds += clock.mean() * units.len() as f64 / alike.len() as f64;
    }
    Ok(Trial {
        seconds,
        bytes: sieve.bytes(units.len()),
    })
}

#[derive(Clone, Copy, Default)]
struct Stopwatch {
    total: Duration,
    laps: usize,
}

impl Stopwatch {
    fn time<T>(&mut self, lap: impl FnOnce() -> T) -> T {
        let start = processor_time();
        let result = lap();
        self.total += processor_time().saturating_sub(start);
        self.laps += 1;
        result
    }

    fn mean(&self) -> f64 {
        self.total.as_secs_f64() / self.laps as f64
    }
}
