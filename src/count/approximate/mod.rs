//! About how many solutions there are, by population sampling.

mod endgame;
mod field;
mod guide;
mod interval;
mod population;
mod result;
mod review;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use self::endgame::Endgame;
use self::field::{Field, MOST_ROWS_LEFT};
use self::interval::Spread;
use self::population::Sampler;
pub use self::result::Approximation;
use crate::base::square::Square;
use crate::board::Obstacle;
use crate::board::openings::Openings;
use crate::board::{MAX_SIZE, Puzzle};
use crate::error::{Conflict, Error, Result, within};
use crate::runtime::control::Control;
use crate::runtime::parallel;
use crate::runtime::setters::setters;

/// They take 160 MB.
const MOST_SAMPLES: usize = 10_000_000;
/// A puzzle that the endgame finishes with so much work, some hundredths of a second, is not sampled.
const WHOLE_SEARCH: usize = 2_000_000;

/// How long [`approximate`] goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sampling {
    /// For about so long. A faster machine takes more samples, and so gives another result.
    For(Duration),
    /// For so many samples. With the same seed the result is the same, on any machine and threads.
    Samples(usize),
}

/// How [`approximate`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ApproximateOptions {
    /// By default ten seconds.
    pub sampling: Sampling,
    /// Which samples are drawn, by default 0.
    pub seed: u64,
    /// The most threads to use. The default is the cores that the process may use.
    pub threads: NonZeroUsize,
    /// Stops the sampling, and tells its progress.
    pub control: Control,
}

setters!(ApproximateOptions { set sampling: Sampling, set seed: u64, count threads, set control: Control });

impl Default for ApproximateOptions {
    fn default() -> Self {
        Self {
            sampling: Sampling::For(Duration::from_secs(10)),
            seed: 0,
            threads: parallel::cores(),
            control: Control::default(),
        }
    }
}

/// About how many solutions there are, with a 95% interval. It reaches boards that
/// [`count`](crate::count) never will.
///
/// ```
/// use queens::{ApproximateOptions, Sampling};
///
/// let options = ApproximateOptions::default().sampling(Sampling::Samples(50));
/// let about = queens::approximate(20, &options)?;
/// let [low, high] = about.interval.expect("fifty samples are enough for an empty board");
/// assert!(3.7e10 < low && high < 4.1e10);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If more than 128 rows are left to fill, if no samples or over 10 million are asked for, or if
/// the control stops it. A deadline only cuts [`Sampling::For`] short, once there is an interval.
pub fn approximate(
    puzzle: impl Into<Puzzle>,
    options: &ApproximateOptions,
) -> Result<Approximation> {
    Ok(sample(&puzzle.into(), options)?.0)
}

impl ApproximateOptions {
    /// Refuses at once what [`approximate`] would refuse.
    ///
    /// # Errors
    /// If the request is past a limit.
    pub fn accept(&self, puzzle: &Puzzle) -> Result<()> {
        const JOB: &str = "an approximate count";
        within(JOB, MOST_ROWS_LEFT, "rows left to fill", puzzle.rows_left())?;
        within(JOB, MAX_SIZE, "rows", puzzle.size())?;
        match self.sampling {
            Sampling::Samples(0) => Err(Conflict::NoSamples.into()),
            Sampling::Samples(samples) => within(JOB, MOST_SAMPLES, "samples", samples),
            Sampling::For(_) => Ok(()),
        }
    }
}

/// The approximation, and the spread of its samples if it took any.
fn sample(
    puzzle: &Puzzle,
    options: &ApproximateOptions,
) -> Result<(Approximation, Option<Spread>)> {
    let start = Instant::now();
    options.accept(puzzle)?;
    options.control.check()?;
    let result = |estimate, interval, samples| Approximation {
        size: puzzle.size(),
        estimate,
        interval,
        samples,
        seed: options.seed,
    };
    let searched = |count: u64| Ok((result(Some(count as f64), Some([count as f64; 2]), 0), None));
    if Obstacle::of(puzzle).is_some() {
        return searched(0);
    }
    let openings = Openings::new(puzzle);
    let rows: Vec<usize> = openings.rows().collect();
    let is_open = |row, column| openings.is_open(Square::new(row, column));
    let field = Field::new(&rows, openings.columns().collect(), is_open);
    if let Some(count) = Endgame::new(&field).completions(&[], WHOLE_SEARCH) {
        return searched(count);
    }

    let sampler = Sampler::new(field, &mut random(options.seed, 0), &options.control)?;
    let (samples, end) = draw(&sampler, start, options);
    let spread = Spread::of(&samples);
    let is_timed = matches!(options.sampling, Sampling::For(_));
    if !(is_timed && end == Err(Error::TimedOut) && spread.interval().is_some()) {
        end?;
    }
    let estimate = (spread.mean > 0.0).then_some(spread.mean);
    Ok((
        result(estimate, spread.interval(), samples.len()),
        Some(spread),
    ))
}

/// Each stream of each seed starts from a state of its own.
fn random(seed: u64, stream: usize) -> Xoshiro256PlusPlus {
    let first = rand::RngCore::next_u64(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    Xoshiro256PlusPlus::seed_from_u64(first ^ stream as u64)
}

/// The samples from the first on, as far as they have no gap, and what stopped them early.
fn draw(sampler: &Sampler, start: Instant, options: &ApproximateOptions) -> (Vec<f64>, Result<()>) {
    let (most, time) = match options.sampling {
        Sampling::For(time) => (MOST_SAMPLES, time),
        Sampling::Samples(samples) => (samples, Duration::MAX),
    };
    // More threads than cores would each begin a sample, and end them all late.
    let threads = options.threads.min(parallel::cores()).get();
    let drawn = Mutex::new(Drawn::default());
    let work = |_: &mut (), _| {
        let lock = || drawn.lock().expect("no sample panics");
        loop {
            let number = {
                let samples = &mut lock().samples;
                if samples.len() == most || (!samples.is_empty() && start.elapsed() >= time) {
                    return Ok(());
                }
                samples.push(None);
                samples.len()
            };
            let sample = sampler.sample(&mut random(options.seed, number), &options.control)?;
            let mut drawn = lock();
            drawn.samples[number - 1] = Some(sample);
            let by_time = start.elapsed().as_secs_f64() / time.as_secs_f64();
            let progress = by_time
                .max(number as f64 / most as f64)
                .max(drawn.progress)
                .min(1.0);
            options.control.advance(progress - drawn.progress);
            drawn.progress = progress;
        }
    };
    let end = parallel::for_each(threads, threads, || (), work).map(drop);
    let samples = drawn.into_inner().expect("no sample panics").samples;
    (
        samples.into_iter().map_while(|sample| sample).collect(),
        end,
    )
}

#[derive(Default)]
struct Drawn {
    /// `None` for one that is begun.
    samples: Vec<Option<f64>>,
    progress: f64,
}
