//! From units to threads: which kernel takes each layer, the jobs, and their order.
//!
//! All of this changes the speed, and never a result.

mod balance;
mod band;
mod choice;
mod cost;
mod dealer;
mod grouping;
pub(crate) mod job;
pub(crate) mod parts;
pub(crate) mod queue;
pub(crate) mod sampling;
pub(crate) mod simulation;
mod trial;
pub(crate) mod worker;
pub(crate) mod workload;

use std::sync::Mutex;

use self::queue::Schedule;
use self::workload::Workload;
use super::settings::{Kernel, Settings};
use super::units::block::Block;
use super::units::split::Split;
use crate::error::Result;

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
