//! Timing a small random part of a schedule, and scaling it up to the whole.
//!
//! A trial picks a job in proportion to its modelled work, and one slice of it. It times the
//! slice's set-up and a few of its units, and scales them up to the job. Divided by the chance of
//! picking that job, this is an unbiased estimate of the whole, however wrong the model is.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::job::{Job, Slices};
use super::queue::Schedule;
use super::worker::Worker;
use crate::base::statistics::standard_errors;
use crate::count::kernel::sieve::{Twins, root};
use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::lattice::{COLOURS, Colour, EVEN};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::clock::processor_time;

/// A trial goes on through units until it has run for this long.
const TRIAL: Duration = Duration::from_millis(10);
/// New buffers and cold caches add little to a step of the join that takes so long.
const LONG_STEP: Duration = Duration::from_millis(150);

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
        self.share_of(self.reach())
    }

    /// The same above the mean. Trials that have missed their share of the rare heavy ones are both
    /// low and close together, so the range reaches further there, by Edgeworth's term for skew.
    pub fn error_above(&self) -> f64 {
        let skew = self.moment(3) / self.moment(2).powf(1.5).max(f64::MIN_POSITIVE);
        let (reach, count) = (self.reach(), self.0.len() as f64);
        self.share_of(reach + skew.max(0.0) * (2.0 * reach * reach + 1.0) / (6.0 * count.sqrt()))
    }

    /// In standard errors. It is a little over 95%, since a few trials may have met no heavy one.
    fn reach(&self) -> f64 {
        standard_errors(0.97, self.0.len() as f64)
    }

    fn share_of(&self, standard_errors: f64) -> f64 {
        let variance_of_mean = self.moment(2) / (self.0.len() as f64 - 1.0);
        standard_errors * variance_of_mean.sqrt() / self.mean().max(f64::MIN_POSITIVE)
    }

    fn moment(&self, power: i32) -> f64 {
        let mean = self.mean();
        let powers = self.0.iter().map(|time| (time - mean).powi(power));
        powers.sum::<f64>() / self.0.len() as f64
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
    let slices = job.slicing.slices(split, block.layer);
    let number = random.random_range(0..job.slicing.count());
    let slice = &slices.get(number);
    let mut trial = if job.kernel == Kernel::Join {
        try_join(worker, split, &block, slice, random)?
    } else if job.kernel == Kernel::Sieve {
        try_sieve(worker, split, &units, &slices, number, random)?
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
    random: &mut impl Rng,
) -> Result<Trial> {
    let (mut laying_out, mut joining) = (Stopwatch::default(), Stopwatch::default());
    let join = worker.join();
    let layout = laying_out.time(|| join.lay_out(split, block, slice))?;
    let mut begun = join.begin(split, &layout);
    // The first odd rows pay for buffers and cold caches, so they count only once.
    let mut first = Stopwatch::default();
    let mut drawn = block.odd_rows.choose_multiple(random, block.odd_rows.len());
    let mut join_next = |clock: &mut Stopwatch| -> Result<bool> {
        let Some(&odd_rows) = drawn.next() else {
            return Ok(false);
        };
        let mut column = block.units_with(split, odd_rows);
        clock.time(|| column.try_for_each(|unit| begun.value(unit).map(drop)))?;
        Ok(true)
    };
    join_next(&mut first)?;
    if first.total > LONG_STEP {
        joining = first;
    }
    while joining.total < TRIAL.max(laying_out.total / 2) && join_next(&mut joining)? {}
    let others = joining.mean() * (block.odd_rows.len() - 1) as f64;
    Ok(Trial {
        seconds: laying_out.mean() + first.mean() + others,
        bytes: begun.bytes(),
    })
}

/// Times each colour on one of its roots, which is drawn in proportion to its units.
fn try_sieve(
    worker: &mut Worker<'_>,
    split: &Split,
    units: &[Unit],
    slices: &Slices,
    number: usize,
    random: &mut impl Rng,
) -> Result<Trial> {
    let (sieve, slice) = (worker.sieve(), &slices.get(number));
    let (mut seconds, &drawn) = (0.0, units.choose(random).expect("the job has a block"));
    for colour in COLOURS {
        let twins = twins_in(split, drawn.layer, colour, slices, number);
        let served = twins.classes.len() as f64;
        let has_same_root = |&unit: &Unit| root(unit, colour) == root(drawn, colour);
        let alike: Vec<Unit> = units.iter().copied().filter(has_same_root).collect();
        let mut preparing = Stopwatch::default();
        let filling = loop {
            let (mut filling, bytes) = (Stopwatch::default(), sieve.bytes(0));
            preparing.time(|| sieve.prepare(split, units, slice, colour, twins.clone()));
            filling.time(|| sieve.fill(split, &alike, colour))?;
            // A count pays for new memory once, but a trial would multiply it by millions.
            if sieve.bytes(0) <= bytes + bytes / 16 {
                break filling.total;
            }
        };
        let roots = units.len() as f64 / alike.len() as f64;
        // Without twins, a job prepares only once.
        let prepared = if slices.ring_from(0).is_empty() {
            Duration::ZERO
        } else {
            preparing.total
        };
        seconds += (filling.as_secs_f64() * roots + prepared.as_secs_f64()) / served;
    }
    Ok(Trial {
        seconds,
        bytes: sieve.bytes(units.len()),
    })
}

/// The even classes whose root serves a slice, in a job that runs from its start.
fn twins_in(split: &Split, layer: usize, colour: Colour, slices: &Slices, number: usize) -> Twins {
    if slices.ring_from(0).is_empty() {
        return Twins::of(split, layer, colour, &[slices.get(number)[EVEN].start]);
    }
    let mut served = 0;
    loop {
        let twins = Twins::of(split, layer, colour, slices.ring_from(served));
        served += twins.classes.len();
        if served > number {
            return twins;
        }
    }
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
        self.total.as_secs_f64() / self.laps.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_seldom_ends_below_the_mean_of_skewed_trials() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        // One trial in ten is eight times as heavy.
        let mut trial =
            || random.random_range(0.5..1.5) * if random.random_bool(0.1) { 8.0 } else { 1.0 };
        let (mut plain, mut skewed) = (0, 0);
        for _ in 0..2000 {
            let times = Times((0..80).map(|_| trial()).collect());
            plain += usize::from(times.mean() * (1.0 + times.error()) < 1.7);
            skewed += usize::from(times.mean() * (1.0 + times.error_above()) < 1.7);
        }
        assert!(skewed <= 50 && plain > 75, "{skewed} and {plain} of 2,000");
    }
}
