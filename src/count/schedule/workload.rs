//! Some of a split's units, run on threads.

use super::choice;
use super::job::Job;
use super::worker::Worker;
use crate::count::settings::Settings;
use crate::count::units::block::Block;
use crate::count::units::split::{Split, Unit};
use crate::error::Result;
use crate::runtime::parallel::for_each;

/// Less estimated work than this, in nanoseconds, does not pay for starting another thread.
const WORK_A_THREAD: f64 = 300_000.0;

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

    /// Hands each job, with its number, to `run` on one of the threads.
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
            None => self.begun[number].clone(),
            Some(number) => schedule.job(number, self.is_wanted.unwrap_or(&|_| true)),
        };
        let numbers = self.begun.len() + schedule.jobs;

        // Progress is measured against what is left, so that the time left comes out right.
        let (mut share_left, mut jobs_left) = (1.0, numbers);
        if self.is_wanted.is_some() {
            (share_left, jobs_left) = (f64::MIN_POSITIVE, 0);
            for job in (0..numbers).map(job).filter(|job| !job.sums.is_empty()) {
                settings.control.check()?;
                share_left += job.share_left(split);
                jobs_left += 1;
            }
        }
        let worth_starting = (share_left * schedule.work / WORK_A_THREAD) as usize;
        let threads = settings.threads.min(worth_starting).min(jobs_left).max(1);
        let threads = schedule.threads_that_fit(threads, settings)?;
        let start = || Worker::new(split, settings.level, &settings.control);
        let workers = for_each(threads, numbers, start, |worker, number| {
            let mut job = job(number);
            job.term_share /= share_left;
            run(worker, number, job)
        });
        workers.map(drop)
    }
}
