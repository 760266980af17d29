//! Random solutions, one after another.

use std::fmt;

use log::debug;
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::answer::{Answer, NoSolution, conclude};
use super::census::Census;
use super::named;
use super::options::SolveOptions;
use super::settle::settle;
use crate::board::{Obstacle, Puzzle, Solution};
use crate::count::counting::CountOptions;
use crate::error::Result;
use crate::search::Algorithm;

/// Random solutions without end, or none if there is none. The first is the one that
/// [`solve`](crate::solve)
/// gives for the seed, which is 0 by default. Each is drawn afresh, so one can come twice.
///
/// All solutions are exactly as likely for an empty board up to N = 14, and for a puzzle that can
/// be counted in under about a second. Otherwise they are nearly so with up to 128 rows left, and
/// with more some are favoured.
///
/// ```
/// use queens::SolveOptions;
///
/// let options = SolveOptions::default().seed(7);
/// let class: Vec<_> = queens::samples(10, &options)?.take(30).collect::<Result<_, _>>()?;
/// assert_eq!(Some(&class[0]), queens::solve(10, &options)?.as_ref());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve).
pub fn samples(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Samples> {
    let (puzzle, seed) = (puzzle.into(), options.tuning.seed.unwrap_or(0));
    let options = options.clone().seed(seed);
    options.accept(&puzzle)?;
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    // The first draw uses the start of the same sequence.
    seeds.long_jump();
    Ok(Samples {
        puzzle,
        options,
        seeds,
        source: Source::Unstarted,
        share: 0.0,
    })
}

/// The iterator that [`samples`] returns. After an error it ends.
pub struct Samples {
    puzzle: Puzzle,
    /// With the seed of the next draw.
    options: SolveOptions,
    seeds: Xoshiro256PlusPlus,
    source: Source,
    /// The share of the job that one draw is, or 0.
    share: f64,
}

enum Source {
    Unstarted,
    Counted(Box<Census>),
    Searched,
    Named(Algorithm),
    Impossible(NoSolution),
    Failed,
}

impl Samples {
    /// The same, whose control tells the progress towards so many solutions.
    #[must_use]
    pub fn expecting(mut self, solutions: usize) -> Self {
        self.share = 1.0 / solutions.max(1) as f64;
        self
    }

    /// Why there is no solution, once the iterator has ended for that.
    pub fn no_solution(&self) -> Option<NoSolution> {
        match self.source {
            Source::Impossible(why) => Some(why),
            _ => None,
        }
    }

    fn choose_source(&self) -> Result<Source> {
        let (puzzle, options) = (&self.puzzle, &self.options);
        if let Some(algorithm) = options.algorithm {
            return Ok(Source::Named(algorithm));
        }
        if let Some(obstacle) = Obstacle::find(puzzle, &options.control)? {
            debug!("no search is needed, since {obstacle}");
            return Ok(Source::Impossible(NoSolution::of(puzzle, Some(obstacle))));
        }
        let counting = CountOptions::default()
            .threads(options.threads.get())
            .control(options.control.without_progress());
        Ok(match Census::take(puzzle, counting.settings()?)? {
            Some(census) => {
                debug!("drawing with exactly even chances, since the solutions are quick to count");
                Source::Counted(Box::new(census))
            }
            None => {
                debug!("drawing by a random search, since the solutions are not quick to count");
                Source::Searched
            }
        })
    }

    pub(super) fn draw(&mut self) -> Result<Answer<Solution>> {
        let (puzzle, options) = (&self.puzzle, &self.options);
        let (seed, control) = (options.tuning.seed, options.control.without_progress());
        control.check()?;
        let found = match &mut self.source {
            Source::Unstarted | Source::Failed => {
                self.source = self.choose_source()?;
                return self.draw();
            }
            Source::Counted(census) => {
                census.draw(&mut Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or(0)))?
            }
            Source::Searched => settle(puzzle, seed, options.threads.get(), &control)?,
            Source::Named(algorithm) => named::first(*algorithm, puzzle, options)?,
            Source::Impossible(why) => return Ok(Err(*why)),
        };
        conclude(found, puzzle, options)
    }
}

impl Iterator for Samples {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Source::Impossible(_) | Source::Failed = self.source {
            return None;
        }
        let drawn = self.draw();
        self.options.tuning.seed = Some(self.seeds.next_u64());
        match drawn {
            Ok(Ok(_)) => self.options.control.advance(self.share),
            Ok(Err(why)) => self.source = Source::Impossible(why),
            Err(_) => self.source = Source::Failed,
        }
        drawn.map(Answer::ok).transpose()
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples")
            .field("size", &self.puzzle.size())
            .finish_non_exhaustive()
    }
}
