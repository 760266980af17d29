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
const FAR_BEHIND: f64 = 2.2;
/// About what a round of trials takes at least.
const ROUND: Duration = Duration::from_millis(30);
/// With fewer trials of each, the model is the better guess.
const FEWEST_ROUNDS: usize = 4;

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
    let work = |bands: &Vec<Band>| bands.iter().map(|band| band.work).sum::<f64>();
    let mut layers: Vec<Vec<Vec<Band>>> = Vec::new();
    for layer in 0..split.layers.len() {
        let bands = |kernel| {
            let blocks = blocks.iter().filter(|block| block.layer == layer);
            blocks
                .flat_map(|block| Band::all(split, block, kernel))
                .collect()
        };
        let mut rivals = Vec::from([Kernel::Join, Kernel::Search, Kernel::Sieve].map(bands));
        rivals.sort_by(|a, b| work(a).total_cmp(&work(b)));
        let least = work(&rivals[0]);
        rivals.retain(|rival| work(rival) <= FAR_BEHIND * least);
        layers.push(rivals);
    }

    let all: f64 = layers.iter().map(|rivals| work(&rivals[0])).sum();
    // The threads wait for the choice.
    let seconds = longest
        .as_secs_f64()
        .min(OVERHEAD * all * 1e-9 / settings.threads as f64);
    let mut chosen = Vec::new();
    for mut rivals in layers {
        let budget = Duration::from_secs_f64(seconds * work(&rivals[0]) / all);
        let (index, why) = fastest(split, &rivals, settings, budget)?;
        log_kernels(rivals[index].iter(), &why);
        chosen.extend(rivals.swap_remove(index));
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

/// Which of some ways to do one layer is fastest here, and why. The model's favourite comes first.
fn fastest(
    split: &Split,
    rivals: &[Vec<Band>],
    settings: &Settings,
    budget: Duration,
) -> Result<(usize, String)> {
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
            times.push(
                sampler
                    .next(&mut worker, split, &schedules[*index])?
                    .seconds,
            );
        }
        rounds += 1;
        if rounds >= FEWEST_ROUNDS {
            let best = running
                .iter()
                .map(|(.., times)| times.mean() * (1.0 + times.error()))
                .fold(f64::MAX, f64::min);
            running.retain(|(.., times)| times.mean() / (1.0 + times.error()) <= best);
        }
    }
    let fastest = running
        .iter()
        .min_by(|a, b| a.2.mean().total_cmp(&b.2.mean()));
    Ok(match fastest.filter(|_| rounds >= FEWEST_ROUNDS) {
        Some(fastest) => (
            fastest.0,
            format!(
                "it was the fastest of {} kernels in {rounds} rounds of trials",
                rivals.len()
            ),
        ),
        None if rivals.len() == 1 => (0, "the model puts the others far behind".to_owned()),
        None => (
            0,
            "the model expects it to be fastest, and the layer is too short to time".to_owned(),
        ),
    })
}
