//! Which kernel takes each layer: by the model in a short count, and by timing them in a long one.
//!
//! The model was fitted on two CPUs and is out by half on others, so it only rules out the kernels
//! that are far behind. The rest take turns at trials until one is clearly ahead, or time is up.

use std::collections::BTreeMap;
use std::time::Duration;

use log::{Level, debug, log_enabled};

use super::band::Band;
use super::queue::Schedule;
use super::trial::{Sampler, Times};
use super::worker::Worker;
use crate::base::words::duration;
use crate::count::settings::{Kernel, Settings};
use crate::count::units::block::Block;
use crate::count::units::split::Split;
use crate::error::Result;
use crate::runtime::clock::Instant;

/// In nanoseconds. No kernel is timed for a count that is shorter, nor is the sieve ever ahead in one.
const SHORT_COUNT: f64 = 3e9;
/// The share of a count's time that choosing may take.
const OVERHEAD: f64 = 0.01;
/// So that even the longest count soon begins.
pub const LONGEST_CHOICE: Duration = Duration::from_secs(8);
/// A kernel is timed unless the model expects it to take this many times as long as another.
const FAR_BEHIND: f64 = 2.0;
/// About what a round of trials takes at least.
const ROUND: Duration = Duration::from_millis(30);
/// With fewer trials of each, the model is the better guess.
const FEWEST_ROUNDS: usize = 4;
/// Half the width of the model's 95% range, as a share of it.
const MODEL_ERROR: f64 = 0.5;
const TOO_SHORT: &str = "the model expects it to be fastest, and the layer is too short to time";

/// The schedule for some units, which takes at most about `longest` to choose.
pub fn schedule<'a>(
    split: &'a Split,
    blocks: &[Block],
    settings: &Settings,
    longest: Duration,
) -> Result<Schedule<'a>> {
    let modelled = Schedule::new(split, blocks, &|_| settings.kernel, settings.threads);
    if settings.kernel != Kernel::Auto || modelled.work < SHORT_COUNT {
        let why = match settings.kernel {
            Kernel::Auto => {
                "the model expects it to be fastest, and the count is too short to time the kernels"
            }
            _ => "it was named, or is the only one that is fast without vector instructions",
        };
        log_kernels(modelled.bands(), why);
        return Ok(modelled);
    }
    // The threads wait for the choice.
    let seconds = OVERHEAD * 1e-9 / settings.threads as f64;
    let least = |band: &Band| band.work.min(band.work_by(Kernel::Sieve));
    let all: f64 = modelled.bands().map(least).sum();
    let seconds_a_nanosecond = seconds.min(longest.as_secs_f64() / all);
    let mut chosen = Vec::new();
    for layer in 0..split.layers.len() {
        let modelled = || modelled.bands().filter(|band| band.units.layer == layer);
        let work_by = |kernel| modelled().map(|band| band.work_by(kernel)).sum::<f64>();
        let mut kernels = vec![Kernel::Join, Kernel::Search, Kernel::Sieve];
        kernels.sort_by(|&a, &b| work_by(a).total_cmp(&work_by(b)));
        let least = work_by(kernels[0]);
        kernels.retain(|&kernel| work_by(kernel) <= FAR_BEHIND * least);
        let bands = |&kernel: &Kernel| -> Vec<Band> {
            if modelled().all(|band| band.kernel == kernel) {
                return modelled().cloned().collect();
            }
            let blocks = blocks.iter().filter(|block| block.layer == layer);
            blocks
                .flat_map(|block| Band::all(split, block, kernel))
                .collect()
        };
        let budget = Duration::from_secs_f64(seconds_a_nanosecond * least);
        let (bands, why) = if kernels.len() == 1 {
            (
                bands(&kernels[0]),
                "the model puts the others far behind".to_owned(),
            )
        } else if budget < FEWEST_ROUNDS as u32 * ROUND {
            (bands(&kernels[0]), TOO_SHORT.to_owned())
        } else {
            fastest(split, kernels.iter().map(bands).collect(), settings, budget)?
        };
        log_kernels(bands.iter(), &why);
        chosen.extend(bands);
    }
    Ok(Schedule::of(split, chosen, settings.threads))
}

/// Logs the kernels of each layer, with their work.
fn log_kernels<'a>(bands: impl Iterator<Item = &'a Band>, why: &str) {
    if !log_enabled!(Level::Debug) {
        return;
    }
    let mut work = BTreeMap::new();
    for band in bands {
        *work
            .entry((band.units.layer, band.kernel.name()))
            .or_insert(0.0) += band.work;
    }
    for ((layer, kernel), nanoseconds) in work {
        let time = duration(nanoseconds * 1e-9);
        debug!(
            "layer {}: {kernel} takes {time} of modelled work, since {why}",
            layer + 1
        );
    }
}

/// The fastest here of some ways to do one layer, and why. The model's favourite comes first.
fn fastest(
    split: &Split,
    mut rivals: Vec<Vec<Band>>,
    settings: &Settings,
    budget: Duration,
) -> Result<(Vec<Band>, String)> {
    let schedules: Vec<Schedule<'_>> = rivals
        .iter()
        .map(|bands| Schedule::of(split, bands.clone(), 1))
        .collect();
    let mut running: Vec<(usize, Sampler, Times)> = (0..rivals.len())
        .map(|index| (index, Sampler::new(0), Times::default()))
        .collect();
    let (start, mut rounds) = (Instant::now(), 0);
    let mut worker = Worker::new(split, settings.level, &settings.control);
    while running.len() > 1 && schedules[0].jobs > 0 && start.elapsed() + ROUND < budget {
        for (index, sampler, times) in &mut running {
            let trial = sampler.next(&mut worker, split, &schedules[*index])?;
            times.push(trial.seconds);
        }
        rounds += 1;
        if rounds < FEWEST_ROUNDS && start.elapsed() / rounds as u32 > budget / FEWEST_ROUNDS as u32
        {
            break;
        } else if rounds >= FEWEST_ROUNDS {
            let best = running
                .iter()
                .map(|(.., times)| times.mean() * (1.0 + times.error()))
                .fold(f64::MAX, f64::min);
            running.retain(|(.., times)| times.mean() / (1.0 + times.error()) <= best);
        }
    }
    if rounds < FEWEST_ROUNDS {
        return Ok((rivals.swap_remove(0), TOO_SHORT.to_owned()));
    }
    let likely = |(index, _, times): &(usize, Sampler, Times)| {
        likely_seconds(schedules[*index].work * 1e-9, times.mean(), times.error())
    };
    let fastest = running
        .iter()
        .min_by(|a, b| likely(a).total_cmp(&likely(b)));
    let why = format!(
        "it was the fastest of {} kernels in {rounds} rounds of trials",
        rivals.len()
    );
    Ok((rivals.swap_remove(fastest.map_or(0, |best| best.0)), why))
}

/// Between the model and the trials, nearer to whichever is surer. A few trials that happened to
/// be light would otherwise pick a slow kernel.
fn likely_seconds(modelled: f64, timed: f64, timing_error: f64) -> f64 {
    let trust = MODEL_ERROR.powi(2) / (MODEL_ERROR.powi(2) + timing_error.powi(2));
    timed.powf(trust) * modelled.powf(1.0 - trust)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sure_trials_overrule_the_model_and_wild_ones_do_not() {
        let favourite = likely_seconds(10.0, 10.0, 0.1);
        assert!(likely_seconds(15.0, 8.0, 0.1) < favourite);
        assert!(likely_seconds(15.0, 8.0, 1.0) > favourite);
    }
}
