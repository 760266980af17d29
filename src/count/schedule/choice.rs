//! Which kernel takes each layer: by the model in a short count, and by timing them in a long one.
//!
//! The model was fitted on two CPUs and is out by half on others, so it only rules out the kernels
//! that are far behind. The rest take turns at trials until one is clearly ahead, or time is up.

use std::time::Duration;

use super::band::Band;
use super::queue::Schedule;
use super::trial::{Sampler, Times};
use super::worker::Worker;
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
        chosen.extend(rivals.swap_remove(fastest(split, &rivals, settings, budget)?));
    }
    Ok(Schedule::of(split, chosen, settings.threads))
}

/// Which of some ways to do one layer is fastest here. The model's favourite comes first.
fn fastest(
    split: &Split,
    rivals: &[Vec<Band>],
    settings: &Settings,
    budget: Duration,
) -> Result<usize> {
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
    Ok(fastest
        .filter(|_| rounds >= FEWEST_ROUNDS)
        .map_or(0, |fastest| fastest.0))
}
