//! What a count, or one shard of it, would take on this machine.

use std::fmt;
use std::time::Duration;

use super::counting::{CountOptions, CountingMethod, choose_method};
use super::schedule::sampling;
use super::schedule::simulation::{self, Simulation};
use super::units::numbering::Units;
use super::units::shard::Shard;
use super::units::split::Split;
use crate::base::instruction_set::InstructionSet;
use crate::base::words::{counted, duration, grouped, rounded};
use crate::board::Puzzle;
use crate::error::{Conflict, Result};
use crate::runtime::parallel;
use crate::runtime::setters::setters;

/// What [`estimate`] samples, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EstimateOptions {
    /// The count, which must name no algorithm.
    pub counting: CountOptions,
    /// Only this shard of it.
    pub shard: Option<Shard>,
    /// The longest time to sample for, by default ten seconds.
    pub sampling: Duration,
}

setters!(EstimateOptions { set counting: CountOptions, maybe shard: Shard, set sampling: Duration });

impl Default for EstimateOptions {
    fn default() -> Self {
        Self {
            counting: CountOptions::default(),
            shard: None,
            sampling: Duration::from_secs(10),
        }
    }
}

/// What a count would take. It is displayed as a short report.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The size of the board.
    #[cfg_attr(feature = "serde", serde(rename = "n"))]
    pub size: usize,
    /// The time on the clock, if nothing else runs.
    pub seconds: f64,
    /// The least that it is likely to be.
    pub seconds_low: f64,
    /// The most that it is likely to be.
    pub seconds_high: f64,
    /// The time if every thread had a core like these to itself, and they did not slow each other.
    pub seconds_with_a_core_each: f64,
    /// The processor time of all the threads together.
    pub core_seconds: f64,
    /// The memory of all the threads together.
    pub memory_bytes: usize,
    /// The threads that the count would use.
    pub threads: usize,
    /// The vector instructions that it would use.
    #[cfg_attr(feature = "serde", serde(rename = "simd"))]
    pub instruction_set: InstructionSet,
    /// How many parts of the count were timed.
    pub samples: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    job: String,
}

/// Times small random parts of a count, and scales them up to the whole.
///
/// ```
/// use std::time::Duration;
/// use queens::EstimateOptions;
///
/// let options = EstimateOptions::default().sampling(Duration::from_millis(50));
/// let estimate = queens::estimate(20, &options)?;
/// assert!(estimate.seconds_low < estimate.seconds && estimate.seconds < estimate.seconds_high);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`](crate::count), and for a puzzle that the colour split would not count.
pub fn estimate(puzzle: impl Into<Puzzle>, options: &EstimateOptions) -> Result<Estimate> {
    let (puzzle, counting) = (puzzle.into(), &options.counting);
    counting.accept(&puzzle)?;
    if counting.algorithm.is_some() {
        return Err(Conflict::JournalWithAlgorithm.into());
    }
    let split = split(&puzzle, options)?.ok_or(Conflict::EstimateOfTightPuzzle)?;
    let shard = options.shard.unwrap_or(Shard::WHOLE);
    let (blocks, settings) = (shard.blocks(&split), counting.settings()?);
    let sampled = sampling::sample(&split, &blocks, &settings, options.sampling)?;
    Ok(Estimate {
        size: puzzle.size(),
        seconds: sampled.seconds,
        seconds_low: sampled.range[0],
        seconds_high: sampled.range[1],
        seconds_with_a_core_each: sampled.seconds_with_a_core_each,
        core_seconds: sampled.core_seconds,
        memory_bytes: sampled.bytes,
        threads: sampled.threads,
        instruction_set: counting.instruction_set.resolved(),
        samples: sampled.trials,
        job: shard.describe(&puzzle),
    })
}

/// For the benchmark: counts the empty board on one core, and tells what a core for each of its
/// threads would have made of it.
///
/// # Errors
/// As for [`count`](crate::count).
pub fn simulate(size: usize, options: &CountOptions) -> Result<Simulation> {
    options.accept(&Puzzle::new(size))?;
    simulation::simulate(size, &options.settings()?)
}

/// The split that the count would use, if any. A shard's is fixed by the journal format.
fn split(puzzle: &Puzzle, options: &EstimateOptions) -> Result<Option<Split>> {
    Ok(match options.shard {
        Some(_) => match Units::of(puzzle)? {
            Units::Split(numbering) => Some(numbering.split),
            Units::Prefixes(_) => None,
        },
        None => match choose_method(puzzle, options.counting.kernel)? {
            CountingMethod::Split(split) => Some(split),
            CountingMethod::Solver(_) | CountingMethod::Impossible => None,
        },
    })
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            job,
            instruction_set,
            samples,
            ..
        } = self;
        let threads = counted(self.threads as u128, "thread");
        let [time, low, high] = [self.seconds, self.seconds_low, self.seconds_high].map(duration);
        let core_time = match self.core_seconds / 3600.0 {
            ..10.0 => duration(self.core_seconds),
            hours => format!("{} core-hours", grouped(rounded(hours, 2) as u128)),
        };
        writeln!(
            f,
            "Estimate for {job}, on {threads} with {instruction_set}, from {samples} samples:"
        )?;
        writeln!(f, "  Time      : {time} (likely {low} to {high})")?;
        if self.threads > parallel::cores().get() {
            let (cores, time) = (self.threads, duration(self.seconds_with_a_core_each));
            writeln!(
                f,
                "              {time} on {cores} such cores, by simulation"
            )?;
        }
        writeln!(f, "  Core time : {core_time}")?;
        writeln!(
            f,
            "  Memory    : about {} MiB",
            self.memory_bytes.div_ceil(1 << 20)
        )
    }
}
