//! One solution.

use std::num::NonZeroUsize;

use super::list::{ListOptions, list};
use crate::search::construct;
use crate::{Algorithm, Control, Error, Puzzle, Result, Solution};

/// Up to this size, backtracking finds the first solution of the empty board in a few milliseconds.
const LAST_SEARCHED: usize = 25;

/// How [`solve`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `None` picks the best for the job.
    pub algorithm: Option<Algorithm>,
    /// Stops the search.
    pub control: Control,
}

/// One solution, or `None` if there is proved to be none.
///
/// For the empty board it is the lexicographically first up to N = 25, and above that the one from
/// [`construct`], which also gives it without holding it in memory.
///
/// ```
/// use queens::SolveOptions;
///
/// let solution = queens::solve(8, &SolveOptions::default())?.unwrap();
/// assert_eq!(solution.to_string(), "[1,5,8,6,3,7,2,4]");
/// assert_eq!(queens::solve(3, &SolveOptions::default())?, None);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the board is past a limit or too large for memory, or the control stops the search.
pub fn solve(puzzle: impl Into<Puzzle>, options: &SolveOptions) -> Result<Option<Solution>> {
    let puzzle = puzzle.into();
    if let Some(columns) = constructed(&puzzle, options)? {
        let mut board = Vec::new();
        let bytes = 4 * columns.len();
        board
            .try_reserve_exact(columns.len())
            .map_err(|_| Error::OutOfMemory { bytes })?;
        board.extend(columns);
        return Ok(Some(Solution::found(board)));
    }
    let options = ListOptions {
        algorithm: options.algorithm.unwrap_or(Algorithm::Bitboard),
        threads: NonZeroUsize::MIN,
        control: options.control.without_progress(),
        ..ListOptions::default()
    };
    list(puzzle, &options)?.next().transpose()
}

/// The columns of the construction, if that is what [`solve`] would give.
pub(crate) fn constructed(
    puzzle: &Puzzle,
    options: &SolveOptions,
) -> Result<Option<impl ExactSizeIterator<Item = u32> + Clone + use<>>> {
    if options.algorithm.is_none() && puzzle.is_empty_board() && puzzle.size() > LAST_SEARCHED {
        return construct(puzzle.size());
    }
    Ok(None)
}
