//! What many cores would make of a schedule, found out on one.
//!
//! The jobs run one after another, and each one's time goes to the core that is free first. That
//! leaves out whatever real cores share: caches, memory and power.

use std::time::Duration;

use super::balance::end_of_last;
use super::choice;
use super::worker::Worker;
use crate::count::settings::Settings;
use crate::count::units::block::Block;
use crate::count::units::split::Split;
use crate::error::Result;
use crate::runtime::clock::processor_time;
use crate::runtime::parallel::for_each;

/// A count on as many cores as it has threads.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    /// The number of solutions, as the jobs found it.
    pub count: u128,
    /// How many jobs there are.
    pub jobs: usize,
    /// Making the schedule and starting the threads, while no job runs.
    pub start: Duration,
    /// The processor time of all the jobs.
    pub work: Duration,
    /// From the very start to the end of the last job.
    pub end: Duration,
}

pub fn simulate(size: usize, settings: &Settings) -> Result<Simulation> {
    let clock = processor_time();
    let (split, threads) = (Split::of_empty_board(size), settings.threads);
    let schedule = choice::schedule(
        &split,
        &Block::all(&split),
        settings,
        choice::LONGEST_CHOICE,
    )?;
    for_each(threads, threads, || (), |(), _| Ok(()))?;
    let start = processor_time().saturating_sub(clock);

    let new_worker = || Worker::new(&split, settings.level, &settings.control);
    let (mut worker, mut sum, mut times) = (new_worker(), 0, Vec::new());
    for number in 0..schedule.jobs {
        let begin = processor_time();
        // Each thread begins without buffers.
        if number < threads {
            worker = new_worker();
        }
        let mut job = schedule.job(number, &|_| true);
        worker.finish(&mut job, &mut |_| ())?;
        sum += job.sums.iter().map(|sum| sum.value).sum::<u128>();
        times.push(processor_time().saturating_sub(begin));
    }
    Ok(Simulation {
        count: split.count_from(sum)?,
        jobs: schedule.jobs,
        start,
        work: times.iter().sum(),
        end: start + end_of_last(times, threads),
    })
}
