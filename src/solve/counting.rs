//! How many solutions there are.

use std::num::NonZeroUsize;

use super::exact;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::control::Pulse;
use crate::count::split::Split;
use crate::count::symmetric::{self, Classes};
use crate::count::{self, MAX_SIZE, Settings};
use crate::error::within;
use crate::search::effort;
use crate::{Algorithm, Control, Error, InstructionSet, Kernel, Puzzle, Result, parallel};

/// How [`count`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CountOptions {
    /// Counts by visiting every solution with this algorithm. `None`, the default, is far faster.
    pub algorithm: Option<Algorithm>,
    /// The kernel of the colour split.
    pub kernel: Kernel,
    /// The most threads to use. The default is the cores that the process may use.
    pub threads: NonZeroUsize,
    /// The vector instructions to use.
    pub instruction_set: InstructionSet,
    /// Stops the count, and tells its progress.
    pub control: Control,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self {
            algorithm: None,
            kernel: Kernel::Auto,
            threads: parallel::cores(),
            instruction_set: InstructionSet::Auto,
            control: Control::default(),
        }
    }
}

impl CountOptions {
    pub(crate) fn settings(&self) -> Result<Settings> {
        let level = self.instruction_set.level()?;
        // Without an instruction for packing lanes, the search is far slower than its model says.
        let must_join = self.kernel == Kernel::Auto && level.is_fallback();
        Ok(Settings {
            kernel: if must_join { Kernel::Join } else { self.kernel },
            threads: self.threads.get().min(parallel::MOST_THREADS),
            level,
            control: self.control.clone(),
        })
    }
}

/// How many solutions there are. The answer is computed every time, and never looked up.
///
/// ```
/// assert_eq!(queens::count(12, &queens::CountOptions::default())?, 14_200);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If an empty board has more than 32 rows or a puzzle more than 64 left to fill, if the options
/// do not fit each other or the CPU, or if the control stops the count.
pub fn count(puzzle: impl Into<Puzzle>, options: &CountOptions) -> Result<u128> {
    let puzzle = puzzle.into();
    check_request(&puzzle, options)?;
    if let Some(algorithm) = options.algorithm {
        return count_by_visiting(&puzzle, algorithm, &options.control);
    }
    let settings = options.settings()?;
    match route(&puzzle, options.kernel)? {
        Route::Split(split) => count::total(&split, &settings),
        Route::Solver(left) => exact::count(&left, &settings),
        Route::Impossible => Ok(0),
    }
}

/// Refuses a count that is past its limit, or whose options do not fit.
pub(crate) fn check_request(puzzle: &Puzzle, options: &CountOptions) -> Result<()> {
    options.algorithm.map(Algorithm::exact).transpose()?;
    if puzzle.is_empty_board() {
        within("count", MAX_SIZE, "rows", puzzle.size())?;
    }
    within(
        "count",
        MAX_ROWS_LEFT,
        "rows left to fill",
        puzzle.rows_left(),
    )?;
    let tuned = options.kernel != Kernel::Auto || options.instruction_set != InstructionSet::Auto;
    if tuned && options.algorithm.is_some() {
        return Err(Error::Incompatible(
            "a kernel and an instruction set belong to the default count, not to a named algorithm",
        ));
    }
    options.settings().map(drop)
}

/// How the default count goes about a puzzle.
pub(crate) enum Route {
    Split(Split),
    Solver(Remainder),
    /// Its fixed queens attack each other.
    Impossible,
}

/// The faster route for a puzzle that has passed [`check_request`]: the colour split unless it is
/// so tight that there are few boards to visit. Naming a kernel forces the split.
pub(crate) fn route(puzzle: &Puzzle, kernel: Kernel) -> Result<Route> {
    /// Weighing the split up would take longer than the solver does.
    const TRIVIAL_NANOSECONDS: f64 = 1e7;
    if puzzle.is_empty_board() {
        return Ok(Route::Split(Split::of_empty_board(puzzle.size())));
    }
    let Some(left) = Remainder::new(puzzle, "count")? else {
        return Ok(Route::Impossible);
    };
    let solver_work = solver_work(&left);
    if kernel != Kernel::Auto {
        within("the colour split", MAX_SIZE, "rows", puzzle.size())?;
    } else if puzzle.size() > MAX_SIZE || solver_work < TRIVIAL_NANOSECONDS {
        return Ok(Route::Solver(left));
    }
    let split = Split::of_open_squares(&left.whole_rows());
    if kernel == Kernel::Auto && solver_work < count::work(&split, kernel) {
        return Ok(Route::Solver(left));
    }
    Ok(Route::Split(split))
}

/// About how many nanoseconds the default count takes on one thread.
pub(crate) fn work(puzzle: &Puzzle, kernel: Kernel) -> Result<f64> {
    Ok(match route(puzzle, kernel)? {
        Route::Split(split) => count::work(&split, kernel),
        Route::Solver(left) => solver_work(&left),
        Route::Impossible => 0.0,
    })
}

fn solver_work(left: &Remainder) -> f64 {
    /// What the solver takes for each node of forward checking, which has many more than it does.
    const NODE_NANOSECONDS: f64 = 4.0;
    NODE_NANOSECONDS * effort::nodes(Algorithm::ForwardChecking, left)
}

fn count_by_visiting(puzzle: &Puzzle, algorithm: Algorithm, control: &Control) -> Result<u128> {
    let mut pulse = Pulse::new(control).expecting(effort::squares_to_the_end(algorithm, puzzle)?);
    let mut search = algorithm.start(puzzle)?;
    let mut count = 0;
    while search.advance(&mut pulse)?.is_some() {
        count += 1;
    }
    Ok(count)
}

/// The solutions of the empty board, grouped into classes under turning and mirroring.
///
/// ```
/// let classes = queens::count_unique(8, &queens::CountOptions::default())?;
/// assert_eq!((classes.unique(), classes.all()), (12, 92));
/// assert_eq!((classes.of_size(8), classes.of_size(4)), (11, 1));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`].
pub fn count_unique(size: usize, options: &CountOptions) -> Result<Classes> {
    let all = count(size, options)?;
    let settings = Settings {
        control: options.control.without_progress(),
        ..options.settings()?
    };
    symmetric::classes(size, all, &settings)
}
