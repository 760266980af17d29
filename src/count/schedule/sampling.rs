//! How long a count would take here, from [trials](super::trial) on all its threads.

use std::time::{Duration, Instant};

use super::balance::imbalance;
use super::choice;
use super::trial::{Sampler, Times, Trial};
use super::worker::Worker;
use crate::count::settings::Settings;
use crate::count::units::block::Block;
use crate::count::units::split::Split;
use crate::error::Result;
use crate::runtime::parallel::{cores, for_each};

/// With fewer there is hardly a variance to take the range from.
const FEWEST_TRIALS: usize = 8;
/// The program itself, and what the allocator holds on to.
const BASE_BYTES: usize = 6 << 20;
/// The machine's speed drifts by about this share, which sampling cannot see.
const DRIFT: f64 = 0.1;

/// What a count would take on this machine.
#[derive(Clone, Copy, Debug)]
pub struct Sampled {
    /// The time on the clock, with the given threads on an idle machine.
    pub seconds: f64,
    /// The same if each thread had a core of its own.
    pub seconds_with_a_core_each: f64,
    /// The processor time of all of them.
    pub core_seconds: f64,
    /// The least and the most that it is likely to be.
    pub range: [f64; 2],
    pub bytes: usize,
    pub threads: usize,
    pub trials: usize,
}

/// Samples for `budget`, or for as long as the count itself would take if that is less.
pub fn sample(
    split: &Split,
    blocks: &[Block],
    settings: &Settings,
    budget: Duration,
) -> Result<Sampled> {
    let start = Instant::now();
    let schedule = choice::schedule(split, blocks, settings, budget / 2)?;
    let scheduling = start.elapsed().as_secs_f64();
    let threads = settings.threads.min(schedule.parts()).max(1);
    let threads = schedule.threads_that_fit(threads, settings)?;
    let busy = threads.min(cores().get());
    let budget = budget.as_secs_f64().min(schedule.work * 1e-9);
    let trials = for_each(busy, busy, Vec::new, |trials, thread| {
        let mut worker = Worker::new(split, settings.level, &settings.control);
        let mut sampler = Sampler::new(thread as u64 + 1);
        while trials.len() * busy < FEWEST_TRIALS || start.elapsed().as_secs_f64() < budget {
            trials.push(sampler.next(&mut worker, split, &schedule)?);
        }
        Ok(())
    })?;
    let trials: Vec<Trial> = trials.into_iter().flatten().collect();

    let mut times = Times::default();
    trials.iter().for_each(|trial| times.push(trial.seconds));
    // No job runs while the schedule is made, and the last ones leave cores idle.
    let clock_time = |cores: usize| {
        let factors = imbalance(schedule.bands(), cores);
        factors.map(|factor| factor * times.mean() / cores as f64 + scheduling)
    };
    let [seconds, unlucky] = clock_time(busy);
    let lucky = times.mean() / busy as f64;
    let bytes = trials.iter().map(|trial| trial.bytes).max().unwrap_or(0);
    Ok(Sampled {
        seconds,
        seconds_with_a_core_each: clock_time(threads)[0],
        core_seconds: times.mean(),
        range: [
            lucky / (1.0 + times.error().hypot(DRIFT)),
            // Time limits are set by this end, so it takes every risk in full.
            unlucky * (1.0 + times.error_above()) * (1.0 + DRIFT),
        ],
        bytes: BASE_BYTES + threads * bytes,
        threads,
        trials: trials.len(),
    })
}
