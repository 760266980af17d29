//! One solution.

use std::io::Write;

use log::debug;

use super::answer::{Answer, NoSolution, conclude};
use super::named;
use super::options::SolveOptions;
use super::samples::samples;
use super::settle::settle;
use crate::board::{Obstacle, Puzzle, Solution};
use crate::error::Result;
use crate::notation::WriteOptions;
use crate::notation::write::columns::Columns;
use crate::runtime::control::Control;
use crate::runtime::memory;
use crate::search::{Algorithm, construct};

/// The construction looks at its control after so many rows, which take about a millisecond.
const ROWS_BETWEEN_CHECKS: usize = 1 << 18;
/// Up to this size, backtracking finds the first solution of the empty board in a few milliseconds.
const LAST_SEARCHED: usize = 25;

/// One solution, or `None` if there is proved to be none. It is the same one every time.
///
/// - For the empty board it is the lexicographically first up to N = 25, and above that the one
///   from [`construct`], which also gives it without holding it in memory.
/// - For a puzzle with at most 2,000 rows left to fill, exact and local searches take turns until
///   one has a board or a proof. On a hard puzzle that can take very long.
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
/// puzzle with more than 2,000 rows left, a search without a deadline may end in [`Error::GaveUp`](crate::Error::GaveUp).
/// So may annealing and the genetic algorithm, and the other named local searches may end in
/// [`Error::LocalOptimum`](crate::Error::LocalOptimum).
/// A setting that is out of range, or not for the algorithm, is refused.
pub fn solve(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Option<Solution>> {
    Ok(answer(&puzzle.into(), options)?.ok())
}

/// Writes the board that [`solve`] gives, or says why there is none. A constructed board goes out a
/// row at a time, so that a billion rows take no memory.
///
/// ```
/// use queens::notation::WriteOptions;
/// use queens::{NoSolution, Puzzle, SolveOptions};
///
/// let (mut text, options) = (Vec::new(), SolveOptions::default());
/// let mut write = |size| queens::write_solution(&mut text, &Puzzle::new(size), &options, WriteOptions::default());
/// assert_eq!(write(3)?, Err(NoSolution::TooSmall(3)));
/// assert_eq!(write(4)?, Ok(()));
/// assert_eq!(text, b"[2,4,1,3]\n");
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`]; if the notation cannot hold the board; or if the output fails.
pub fn write_solution(
    out: &mut impl Write,
    puzzle: &Puzzle,
    options: &SolveOptions,
    writing: WriteOptions,
) -> Result<std::result::Result<(), NoSolution>> {
    writing.accept(puzzle.size())?;
    if let Some(columns) = constructed(puzzle, options)? {
        return writing.write(out, columns).map(Ok);
    }
    match answer(puzzle, options)? {
        Ok(solution) => writing
            .write(out, solution.columns().iter().copied())
            .map(Ok),
        Err(why) => Ok(Err(why)),
    }
}

/// Whether there is a solution. A huge empty board takes no memory.
pub(crate) fn has_solution(puzzle: &Puzzle, control: &Control) -> Result<bool> {
    let options = &SolveOptions::default().control(control.clone());
    Ok(constructed(puzzle, options)?.is_some() || answer(puzzle, options)?.is_ok())
}

pub(super) fn answer(puzzle: &Puzzle, options: &SolveOptions) -> Result<Answer<Solution>> {
    let control = &options.control;
    let found = if let Some(columns) = constructed(puzzle, options)? {
        Some(in_memory(columns, control)?)
    } else if let Some(algorithm) = options.algorithm {
        debug!("solving by {algorithm}, since it was named");
        named::first(algorithm, puzzle, options)?
    } else if options.tuning.seed.is_some() {
        return samples(puzzle, options)?.draw();
    } else if puzzle.is_empty_board() {
        debug!("solving by bitboard, which is quick on an empty board up to N = {LAST_SEARCHED}");
        named::first(Algorithm::Bitboard, puzzle, options)?
    } else if let Some(obstacle) = Obstacle::find(puzzle, control)? {
        debug!("no search is needed, since {obstacle}");
        return Ok(Err(NoSolution::Obstacle(obstacle)));
    } else {
        settle(puzzle, None, options.threads.get(), control)?
    };
    conclude(found, puzzle, options)
}

/// The columns of the construction, if that is what [`solve`] gives.
fn constructed(puzzle: &Puzzle, options: &SolveOptions) -> Result<Option<impl Columns + use<>>> {
    options.accept(puzzle)?;
    let is_free = options.algorithm.is_none() && options.tuning.seed.is_none();
    if is_free && puzzle.is_empty_board() && puzzle.size() > LAST_SEARCHED {
        debug!("solving by construction, since the board is empty and above N = {LAST_SEARCHED}");
        return construct(puzzle.size());
    }
    Ok(None)
}

fn in_memory(mut columns: impl Columns, control: &Control) -> Result<Vec<u32>> {
    // Four bytes for each row, and the checker's bits.
    memory::ensure(columns.len().saturating_mul(5))?;
    let mut board = Vec::with_capacity(columns.len());
    while columns.len() > 0 {
        control.check()?;
        board.extend(columns.by_ref().take(ROWS_BETWEEN_CHECKS));
    }
    Ok(board)
}
