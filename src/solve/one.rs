//! One solution.

use std::num::NonZeroUsize;

use super::list::{ListOptions, list};
use super::samples::samples;
use super::settle::settle;
use crate::board::openings::Obstacle;
use crate::board::{MAX_SIZE, Puzzle, Solution, checker};
use crate::error::{Error, Result, within};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::setters::setters;
use crate::runtime::{memory, parallel};
use crate::search::local::tuning::tunable;
use crate::search::{Algorithm, construct, local};

/// Up to this size, backtracking finds the first solution of the empty board in a few milliseconds.
const LAST_SEARCHED: usize = 25;

/// How [`solve`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `None` picks the best for the job.
    pub algorithm: Option<Algorithm>,
    /// Asks for a random solution, as [`samples`] draws them. A seed gives the same one on every
    /// platform, within a release.
    pub seed: Option<u64>,
    /// How many moves in a row [`Algorithm::HillClimbing`] may make that leave the board no better.
    pub sideways: Option<u64>,
    /// How often [`Algorithm::HillClimbing`] or [`Algorithm::MinConflicts`] may start again.
    pub restarts: Option<u64>,
    /// Where [`Algorithm::Annealing`] starts, above 0.01. `None` is 1.
    pub temperature: Option<f64>,
    /// What it multiplies the temperature by after each try, between 0 and 1. `None` is 0.999.
    pub cooling: Option<f64>,
    /// The boards in each generation of [`Algorithm::Genetic`], from 2 to 100,000. `None` is 20.
    pub population: Option<usize>,
    /// The chance that one of its children has a queen moved. `None` is 0.8.
    pub mutation: Option<f64>,
    /// How many generations it breeds before it gives up. `None` is 1,000.
    pub generations: Option<u64>,
    /// The most threads to use. The default is the cores that the process may use. The answer does
    /// not depend on it.
    pub threads: NonZeroUsize,
    /// Stops the search.
    pub control: Control,
}

setters!(SolveOptions {
    maybe algorithm: Algorithm,
    count threads,
    set control: Control,
});
tunable!(SolveOptions);

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            algorithm: None,
            seed: None,
            sideways: None,
            restarts: None,
            temperature: None,
            cooling: None,
            population: None,
            mutation: None,
            generations: None,
            threads: parallel::cores(),
            control: Control::default(),
        }
    }
}

/// One solution, or `None` if there is proved to be none. It is the same one every time.
///
/// - For the empty board it is the lexicographically first up to N = 25, and above that the one
///   from [`construct`], which also gives it without holding it in memory.
/// - For a puzzle with at most 2,000 rows left to fill, exact and local searches take turns until
///   one has a board or a proof.
/// - A larger one goes to local search alone, unless it has an [`Obstacle`].
///
/// ```
/// use queens::SolveOptions;
///
/// let solution = queens::solve(8, &SolveOptions::default())?.unwrap();
/// assert_eq!(solution.to_string(), "[1,5,8,6,3,7,2,4]");
/// assert_eq!(queens::solve(3, &SolveOptions::default())?, None);
///
/// let random = SolveOptions::default().seed(7);
/// assert_eq!(queens::solve(100_000, &random)?.unwrap().columns().len(), 100_000);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the board is past a limit or too large for memory, or the control stops the search. On a
/// puzzle with more than 2,000 rows left, a search without a deadline may end in [`Error::GaveUp`].
/// So may annealing and the genetic algorithm, and the other named local searches may end in
/// [`Error::LocalOptimum`]. A setting that is out of range, or not for the algorithm, is refused.
pub fn solve(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Option<Solution>> {
    let puzzle = puzzle.into();
    if options.seed.is_some() && options.algorithm.is_none() {
        return samples(puzzle, options)?.next().transpose();
    }
    checked(find(&puzzle, options)?, &puzzle)
}

/// What a search has found, once the checker has passed it.
pub(super) fn checked(columns: Option<Vec<u32>>, puzzle: &Puzzle) -> Result<Option<Solution>> {
    let Some(columns) = columns else {
        return Ok(None);
    };
    if !checker::solves(&columns, puzzle) {
        return Err(Error::FailedCheck(
            "the board that was found is not a solution",
        ));
    }
    Ok(Some(Solution::found(columns)))
}

fn find(puzzle: &Puzzle, options: &SolveOptions) -> Result<Option<Vec<u32>>> {
    within("solve", MAX_SIZE, "rows", puzzle.size())?;
    let control = &options.control;
    if let Some(columns) = constructed(puzzle, options)? {
        // Four bytes for each row, and the checker's bits.
        memory::ensure(columns.len().saturating_mul(5))?;
        return Ok(Some(columns.collect()));
    }
    match options.algorithm {
        Some(algorithm) if algorithm.is_local() => {
            let pulse = &mut Pulse::new(control);
            let found = local::search(algorithm, puzzle, options.tuning(), pulse)?;
            Ok(found.map(|solution| solution.columns().to_vec()))
        }
        Some(algorithm) => first_listed(puzzle, algorithm, control),
        None if puzzle.is_empty_board() => first_listed(puzzle, Algorithm::Bitboard, control),
        None if Obstacle::of(puzzle).is_some() => Ok(None),
        None => settle(puzzle, None, options.threads.get(), control),
    }
}

/// The columns of the construction, if that is what [`solve`] would give.
pub(crate) fn constructed(
    puzzle: &Puzzle,
    options: &SolveOptions,
) -> Result<Option<impl ExactSizeIterator<Item = u32> + Clone + use<>>> {
    options.tuning().accept(options.algorithm.as_slice())?;
    let is_free = options.algorithm.is_none() && options.seed.is_none();
    if is_free && puzzle.is_empty_board() && puzzle.size() > LAST_SEARCHED {
        return construct(puzzle.size());
    }
    Ok(None)
}

fn first_listed(
    puzzle: &Puzzle,
    algorithm: Algorithm,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let options = ListOptions {
        algorithm: Some(algorithm),
        threads: NonZeroUsize::MIN,
        control: control.without_progress(),
        ..ListOptions::default()
    };
    Ok(list(puzzle, &options)?.next_columns()?.map(<[u32]>::to_vec))
}
