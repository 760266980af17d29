//! One solution.

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::list::{ListOptions, list};
use crate::board::openings::Obstacle;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::board::{MAX_SIZE, checker};
use crate::control::Pulse;
use crate::error::within;
use crate::search::construct;
use crate::search::local;
use crate::search::repair::Repair;
use crate::search::tightest_line::{AttackTable, Solver};
use crate::search::tuning::tunable;
use crate::{Algorithm, Control, Error, InstructionSet, Puzzle, Result, Solution, memory};

/// Up to this size, backtracking finds the first solution of the empty board in a few milliseconds.
const LAST_SEARCHED: usize = 25;
/// What a local search may spend before the exact solver takes over, and before it gives up on a
/// board that is too large for that: a few milliseconds, and a few seconds.
const BRIEF_TRADES: u64 = 200_000;
const PATIENT_TRADES: u64 = 200_000_000;

/// How [`solve`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `None` picks the best for the job.
    pub algorithm: Option<Algorithm>,
    /// Asks for a random solution. A seed gives the same one on every platform, within a release.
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
    /// Stops the search.
    pub control: Control,
}

setters!(SolveOptions {
    maybe algorithm: Algorithm,
    set control: Control,
});
tunable!(SolveOptions);

/// One solution, or `None` if there is proved to be none. It is the same one every time.
///
/// - For the empty board it is the lexicographically first up to N = 25, and above that the one
///   from [`construct`], which also gives it without holding it in memory.
/// - A puzzle with at most 64 rows left to fill goes to an exact solver.
/// - A larger puzzle, or any board with a seed, goes to a local search.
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
/// puzzle with more than 64 rows left, a search without a deadline may end in [`Error::GaveUp`].
/// So may annealing and the genetic algorithm, and the other named local searches may end in
/// [`Error::LocalOptimum`]. A setting that is out of range, or not for the algorithm, is refused.
pub fn solve(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Option<Solution>> {
    let puzzle = puzzle.into();
    let Some(columns) = find(&puzzle, options)? else {
        return Ok(None);
    };
    if !checker::solves(&columns, &puzzle) {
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
    match (options.algorithm, options.seed) {
        (Some(algorithm), _) if algorithm.is_local() => {
            let pulse = &mut Pulse::new(control);
            let found = local::search(algorithm, puzzle, options.tuning(), pulse)?;
            Ok(found.map(|solution| solution.columns().to_vec()))
        }
        (Some(algorithm), _) => first_listed(puzzle, algorithm, control),
        (None, None) if puzzle.is_empty_board() => {
            first_listed(puzzle, Algorithm::Bitboard, control)
        }
        _ if Obstacle::of(puzzle).is_some() => Ok(None),
        (None, seed) if puzzle.rows_left() > MAX_ROWS_LEFT => {
            let is_patient = control.has_deadline() || puzzle.is_empty_board();
            let trades = if is_patient { u64::MAX } else { PATIENT_TRADES };
            repaired(puzzle, seed.unwrap_or(0), trades, control)?
                .ok_or(Error::GaveUp)
                .map(Some)
        }
        (None, Some(seed)) => match repaired(puzzle, seed, BRIEF_TRADES, control)? {
            None => exact(puzzle, control),
            found => Ok(found),
        },
        (None, None) => exact(puzzle, control),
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

fn exact(puzzle: &Puzzle, control: &Control) -> Result<Option<Vec<u32>>> {
    let Some(left) = Remainder::new(puzzle, "the exact solver")? else {
        return Ok(None);
    };
    let mut solver = Solver::new(InstructionSet::Auto.level()?, Pulse::new(control));
    let queens = solver.first(&AttackTable::new(&left), &left.open)?;
    Ok(queens.map(|queens| left.filled(&queens)))
}

/// Local search with ever longer attempts, until it has had `trades` in all.
fn repaired(
    puzzle: &Puzzle,
    seed: u64,
    mut trades: u64,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut search = Repair::new(puzzle, control)?;
    // Most attempts that succeed do so long before this. Each that fails gets a quarter more.
    let mut allowed = 1000 * puzzle.rows_left() as u64 + 1;
    while trades > 0 {
        allowed = allowed.min(trades);
        if search.attempt(&mut random, allowed)? {
            return Ok(Some(search.into_columns()));
        }
        trades -= allowed;
        allowed = allowed.saturating_add(allowed / 4);
    }
    Ok(None)
}
