//! How large the jobs should be for a number of threads.
//!
//! Jobs that threads can share are cut into small parts. The others share less when they are small,
//! and leave threads idle at the end when they are large. So they shrink as the work runs out, down
//! to the size with which the model expects the last job to end soonest.

use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::band::Band;
use super::dealer::end_of_last;
use crate::count::units::split::Split;

/// The size of a part, against one thread's share of all the work.
const PART: f64 = 0.01;
/// The sizes of the last jobs that are tried, as parts of one thread's share of all the work.
const LAST_JOBS: [f64; 7] = [1.3, 0.7, 0.45, 0.3, 0.2, 0.12, 0.06];
/// An earlier job has at most this part of a thread's share of the work that comes after its band.
const EARLY_JOBS: f64 = 0.6;
/// The model misjudges a job by up to about this factor, either way.
const MISJUDGED: f64 = 1.6;
/// How many sets of such errors a schedule is tried with.
const TRIES: usize = 12;
/// Smaller jobs take more processor time, so they must make the end so much earlier.
const WORTH_SHRINKING: f64 = 0.99;
/// Once smaller jobs make the end so much later, still smaller ones will not mend it.
const PAST_THE_BEST: f64 = 1.03;

/// The bands, with jobs of the best size, and heavy ones first.
pub fn balanced(split: &Split, mut bands: Vec<Band>, threads: usize) -> Vec<Band> {
    let heavy_first = |a: &Band, b: &Band| b.job_work(0).total_cmp(&a.job_work(0));
    bands.sort_by(heavy_first);
    let work: f64 = bands.iter().map(|band| band.work).sum();
    if threads == 1 {
        return bands;
    }
    let share = work / threads as f64;
    bands
        .iter_mut()
        .for_each(|band| band.cut_parts(PART * share));
    let smallest = LAST_JOBS[LAST_JOBS.len() - 1] * share;
    if (bands.iter()).all(|band| band.is_shareable || band.job_work(0) <= smallest) {
        return bands;
    }
    let mut best = (f64::INFINITY, Vec::new());
    for last_jobs in LAST_JOBS {
        let mut after = work;
        for band in &mut bands {
            after -= band.work;
            let most = (EARLY_JOBS * after).max(last_jobs * work);
            band.shrink_jobs(split, most / threads as f64);
        }
        let mut sorted = bands.clone();
        sorted.sort_by(heavy_first);
        let end: f64 = ends(&jobs(sorted.iter()), threads).iter().sum();
        if end < WORTH_SHRINKING * best.0 {
            best = (end, sorted);
        } else if end > PAST_THE_BEST * best.0 {
            break;
        }
    }
    best.1
}

/// How many times as long as with perfect balance some cores take: most likely, and at worst.
pub fn imbalance<'a>(bands: impl Iterator<Item = &'a Band>, cores: usize) -> [f64; 2] {
    let jobs = jobs(bands);
    let work: f64 = jobs.iter().flatten().sum();
    if cores == 1 || work == 0.0 {
        return [1.0; 2];
    }
    let ends = ends(&jobs, cores).map(|end| (end * cores as f64 / work).max(1.0));
    let worst = ends.into_iter().fold(1.0, f64::max);
    [ends.iter().sum::<f64>() / TRIES as f64, worst]
}

/// The nanoseconds of each job's parts.
fn jobs<'a>(bands: impl Iterator<Item = &'a Band>) -> Vec<Vec<f64>> {
    let jobs = bands.flat_map(|band| (0..band.jobs()).map(|job| band.part_works(job).collect()));
    jobs.collect()
}

/// The nanoseconds until the last job ends, with several sets of errors that leave the sum as it is.
fn ends(modelled: &[Vec<f64>], cores: usize) -> [f64; TRIES] {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let work: f64 = modelled.iter().flatten().sum();
    std::array::from_fn(|_| {
        let misjudged = |parts: &Vec<f64>| {
            let error = random.random_range(1.0 / MISJUDGED..MISJUDGED);
            let time = |work: &f64| Duration::from_nanos((work * error) as u64);
            Vec::from_iter(parts.iter().map(time))
        };
        let real = Vec::from_iter(modelled.iter().map(misjudged));
        let all: Duration = real.iter().flatten().sum();
        work * end_of_last(&real, cores).div_duration_f64(all.max(Duration::from_nanos(1)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::settings::Kernel;
    use crate::count::units::block::Block;

    #[test]
    fn jobs_shrink_until_many_cores_end_together() {
        let split = Split::of_empty_board(20);
        for kernel in [Kernel::Join, Kernel::Sieve] {
            let blocks = Block::all(&split);
            let bands = blocks
                .iter()
                .flat_map(|block| Band::all(&split, block, kernel));
            let large = balanced(&split, bands.collect(), 1);
            let small = balanced(&split, large.clone(), 32);
            assert!(imbalance(large.iter(), 32)[0] > 1.5, "{kernel}");
            assert!(imbalance(small.iter(), 32)[1] < 1.25, "{kernel}");
        }
    }
}
