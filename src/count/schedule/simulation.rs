//! What many cores would make of a schedule, found out on one.
//!
//! The jobs run one after another, and the time of each part goes to the core that would get it. That
//! leaves out whatever real cores share: caches, memory and power.

use std::sync::Arc;
use std::time::Duration;

use super::choice;
use super::dealer::end_of_last;
use super::parts::Parts;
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
    /// How many jobs there are, with each part of one that threads share.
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
    let (mut done, spacing) = (0, (schedule.parts() / threads).max(1));
    for number in 0..schedule.jobs {
        let mut begin = processor_time();
        let job = schedule.job(number, &|_| true);
        let parts = Arc::new(Parts::new(job, schedule.parts_of(number)));
        let mut own = Vec::new();
        for part in 0..parts.count() {
            // Each thread begins without buffers.
            if done % spacing == 0 && done / spacing < threads {
                worker = new_worker();
            }
            let mut job = worker.take(Arc::clone(&parts), part);
            worker.finish(&mut job, &mut |_| ())?;
            sum += job.sums.iter().map(|sum| sum.value).sum::<u128>();
            let end = processor_time();
            own.push(end.saturating_sub(std::mem::replace(&mut begin, end)));
            done += 1;
        }
        // A thread must free the lanes too.
        drop(parts);
        *own.last_mut().expect("there is a part") += processor_time().saturating_sub(begin);
        times.push(own);
    }
    Ok(Simulation {
        count: split.count_from(sum)?,
        jobs: done,
        start,
        work: times.iter().flatten().sum(),
        end: start + end_of_last(&times, threads),
    })
}
