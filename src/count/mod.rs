//! Counting solutions without visiting them, by the colour split.
//!
//! [`split`] says what the work units are and what each is worth. Three kernels, [`join`],
//! [`search`] and [`sieve`], can each compute any unit alone. [`choice`] picks among them, and
//! [`schedule`] cuts the units into jobs for threads.
//! `docs/counting.md` explains the method.

mod band;
pub(crate) mod block;
mod choice;
mod cost;
pub(crate) mod family;
mod grouping;
pub(crate) mod job;
mod join;
pub(crate) mod lattice;
pub(crate) mod published;
#[cfg(test)]
mod reference;
pub(crate) mod sampling;
mod schedule;
mod search;
mod sieve;
pub(crate) mod split;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
mod trial;
mod worker;
pub(crate) mod workload;

use std::fmt;
use std::sync::Mutex;

use fearless_simd::Level;

use self::block::Block;
pub(crate) use self::lattice::MAX_SIZE;
use self::schedule::Schedule;
use self::split::Split;
use self::workload::Workload;
use crate::{Control, Result};

/// The way in which the colour split computes its work units. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// Whichever is fastest for each piece of work: by timing them, or in a short count by a model.
    #[default]
    Auto,
    /// Lists the placements on each quarter of the squares, and matches them 512 at a time.
    Join,
    /// Backtracks on vectors of states.
    Search,
    /// Sifts lists of placements row by row, and counts the last two queens in bulk.
    Sieve,
}

impl Kernel {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Join => "join",
            Self::Search => "search",
            Self::Sieve => "sieve",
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
    pub fewer_threads_if_needed: bool,
    pub level: Level,
    pub control: Control,
}

/// About how many nanoseconds [`total`] takes on one thread.
pub(crate) fn work(split: &Split, kernel: Kernel) -> f64 {
    Schedule::new(split, &Block::all(split), &|_| kernel, 1).work
}

/// The number of solutions.
pub(crate) fn total(split: &Split, settings: &Settings) -> Result<u128> {
    const UNPOISONED: &str = "an addition does not panic";
    let sum = Mutex::new(0);
    Workload::whole(split).run(settings, |worker, _, mut job| {
        worker.finish(&mut job, &mut |_| ())?;
        *sum.lock().expect(UNPOISONED) += job.sums.iter().map(|sum| sum.value).sum::<u128>();
        Ok(())
    })?;
    split.count_from(sum.into_inner().expect(UNPOISONED))
}
