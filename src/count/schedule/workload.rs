//! Some of a split's units, run on threads.

use std::sync::{Arc, Mutex};

use super::choice;
use super::dealer::Dealer;
use super::job::Job;
use super::parts::Parts;
use super::worker::Worker;
use crate::count::settings::Settings;
use crate::count::units::block::Block;
use crate::count::units::split::{Split, Unit};
use crate::error::Result;
use crate::runtime::parallel::{cores, for_each};

/// Less estimated work than this, in nanoseconds, does not pay for starting another thread.
const WORK_A_THREAD: f64 = 300_000.0;
/// More only fill memory, and empty each other's caches. It is not 1, since a quota of cores is rounded down.
const MOST_THREADS_A_CORE: usize = 2;

pub struct Workload<'a> {
    pub split: &'a Split,
    pub blocks: Vec<Block>,
    /// Which of the blocks' units are to be computed from the start, if not all.
    pub is_wanted: Option<&'a (dyn Fn(Unit) -> bool + Sync)>,
    /// Jobs that an earlier run began. They come first, and have the first numbers.
    pub begun: Vec<Job>,
}

impl<'a> Workload<'a> {
    pub fn whole(split: &'a Split) -> Self {
        Self {
            split,
            blocks: Block::all(split),
            is_wanted: None,
            begun: Vec::new(),
        }
    }

    /// Hands each job or part of one, with a number of its own, to `run` on one of the threads.
    pub fn run(
        mut self,
        settings: &Settings,
        run: impl Fn(&mut Worker<'_>, usize, Job) -> Result<()> + Sync,
    ) -> Result<()> {
        settings.control.check()?;
        let split = self.split;
        let schedule = choice::schedule(split, &self.blocks, settings, choice::LONGEST_CHOICE)?;
        for job in &mut self.begun {
            job.term_share = job
                .sums
                .first()
                .map_or(0.0, |sum| schedule.term_share(sum.unit));
        }
        let job = |number: usize| match number.checked_sub(self.begun.len()) {
            None => (self.begun[number].clone(), 1),
            Some(number) => (
                schedule.job(number, self.is_wanted.unwrap_or(&|_| true)),
                schedule.parts_of(number),
            ),
        };
        let numbers = self.begun.len() + schedule.jobs;

        // Progress is measured against what is left, so that the time left comes out right.
        let (mut share_left, mut parts_left) = (1.0, self.begun.len() + schedule.parts());
        if self.is_wanted.is_some() {
            (share_left, parts_left) = (f64::MIN_POSITIVE, 0);
            for (job, parts) in (0..numbers).map(job) {
                settings.control.check()?;
                share_left += job.share_left(split);
                parts_left += parts.min(job.sums.len());
            }
        }
        let worth_starting = (share_left * schedule.work / WORK_A_THREAD) as usize;
        let threads = settings.threads.min(worth_starting).min(parts_left).max(1);
        let threads = schedule.threads_that_fit(threads, settings)?;
        let threads = threads.min(MOST_THREADS_A_CORE * cores().get());
        let begin = |number: usize| {
            let (mut job, most_parts) = job(number);
            job.term_share /= share_left;
            let parts = Parts::new(job, most_parts);
            let count = parts.count();
            (Arc::new(parts), count)
        };
        let dealer = Mutex::new(Dealer::new(numbers));
        let dealer = || dealer.lock().expect("making a job does not panic");
        let deal = |last| dealer().deal(last, begin);
        let start = || Worker::new(split, settings.level, &settings.control);
        let workers = for_each(threads, threads, start, |worker, _| {
            let mut last = None;
            while let Some(deal) = deal(last) {
                last = Some(deal.job);
                let job = worker.take(deal.shared, deal.part);
                // After an error no further part begins.
                run(worker, deal.number, job).inspect_err(|_| *dealer() = Dealer::new(0))?;
            }
            Ok(())
        });
        workers.map(drop)
    }
}
