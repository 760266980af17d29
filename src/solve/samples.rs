//! Random solutions, one after another.

use std::fmt;

use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::census::Census;
use super::one::{SolveOptions, checked, solve};
use super::settle::settle;
use crate::board::{MAX_SIZE, Obstacle, Puzzle, Solution};
use crate::count::counting::CountOptions;
use crate::error::{Result, within};

/// Random solutions without end, or none if there is none. The first is the one that [`solve`]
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
/// As for [`solve`].
pub fn samples(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Samples> {
    let (puzzle, seed) = (puzzle.into(), options.seed.unwrap_or(0));
    let options = options.clone().seed(seed);
    within("solve", MAX_SIZE, "rows", puzzle.size())?;
    options.tuning().accept(options.algorithm.as_slice())?;
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    // The first draw uses the start of the same sequence.
    seeds.long_jump();
    Ok(Samples {
        puzzle,
        options,
        seeds,
        source: Source::Unstarted,
    })
}

/// The iterator that [`samples`] returns. After an error it ends.
pub struct Samples {
    puzzle: Puzzle,
    /// With the seed of the next draw.
    options: SolveOptions,
    seeds: Xoshiro256PlusPlus,
    source: Source,
}

enum Source {
    Unstarted,
    Counted(Box<Census>),
    Searched,
    Named,
    Ended,
}

impl Samples {
    fn draw(&mut self) -> Result<Option<Solution>> {
        let (puzzle, options) = (&self.puzzle, &self.options);
        let (threads, control) = (options.threads.get(), options.control.without_progress());
        control.check()?;
        let columns = match &mut self.source {
            Source::Unstarted => {
                let counting = CountOptions::default().threads(threads).control(control);
                self.source = if options.algorithm.is_some() {
                    Source::Named
                } else if Obstacle::of(puzzle).is_some() {
                    Source::Ended
                } else {
                    let census = Census::take(puzzle, counting.settings()?)?;
                    census.map_or(Source::Searched, |census| Source::Counted(Box::new(census)))
                };
                return self.draw();
            }
            Source::Counted(census) => census.draw(&mut Xoshiro256PlusPlus::seed_from_u64(
                options.seed.unwrap_or(0),
            ))?,
            Source::Searched => settle(puzzle, options.seed, threads, &control)?,
            Source::Named => return solve(puzzle, options),
            Source::Ended => None,
        };
        checked(columns, puzzle)
    }
}

impl Iterator for Samples {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        let drawn = self.draw();
        self.options.seed = Some(self.seeds.next_u64());
        if !matches!(drawn, Ok(Some(_))) {
            self.source = Source::Ended;
        }
        drawn.transpose()
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples")
            .field("size", &self.puzzle.size())
            .finish_non_exhaustive()
    }
}
