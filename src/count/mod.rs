//! Counting solutions without visiting them, by the colour split.
//!
//! [`split`] says what the work units are and what each is worth. Two kernels, [`join`] and
//! [`search`], can each compute any unit alone. [`schedule`] cuts the units into jobs for threads.
//! `docs/counting.md` explains the method.

mod cost;
pub(crate) mod estimate;
mod join;
mod lattice;
pub(crate) mod published;
#[cfg(test)]
mod reference;
mod schedule;
mod search;
pub(crate) mod split;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
mod worker;

use std::fmt;

use fearless_simd::Level;

pub(crate) use self::lattice::MAX_SIZE;
use self::schedule::Schedule;
use self::split::Split;
use self::worker::Worker;
use crate::parallel::for_each;
use crate::{Control, Error, Result};

/// The way in which the colour split computes its work units. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// For each piece of work, whichever a cost model expects to be faster.
    #[default]
    Auto,
    /// Lists the placements on each quarter of the squares, and matches them 512 at a time.
    Join,
    /// Backtracks on vectors of states.
    Search,
}

impl Kernel {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Join => "join",
            Self::Search => "search",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a count runs with.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub kernel: Kernel,
    pub threads: usize,
    pub level: Level,
    pub control: Control,
}

/// Less estimated work than this, in nanoseconds, does not pay for starting another thread.
const WORK_A_THREAD: f64 = 300_000.0;

/// About how many nanoseconds [`total`] takes on one thread.
pub(crate) fn work(split: &Split) -> f64 {
    Schedule::new(split, Kernel::Auto, 1).work
}

/// The number of solutions.
pub(crate) fn total(split: &Split, settings: &Settings) -> Result<u128> {
    settings.control.check()?;
    let schedule = Schedule::new(split, settings.kernel, settings.threads);
    let threads = settings
        .threads
        .min((schedule.work / WORK_A_THREAD) as usize);
    schedule.ensure_memory(threads.clamp(1, schedule.jobs.max(1)))?;
    let start = || (Worker::new(split, settings.level, &settings.control), 0);
    let sums = for_each(threads, schedule.jobs, start, |(worker, sum), number| {
        let values = worker.values(&schedule.job(number))?;
        *sum += values.iter().map(|&(_, value)| value).sum::<u128>();
        Ok(())
    })?;
    let sum: u128 = sums.iter().map(|&(_, sum)| sum).sum();
    if !sum.is_multiple_of(split.divisor()) {
        return Err(Error::FailedCheck(
            "the weighted sum of the work units is not a whole count",
        ));
    }
    Ok(sum / split.divisor())
}
