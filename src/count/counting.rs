//! How many solutions there are.

use std::num::NonZeroUsize;

use log::debug;

use super::schedule;
use super::settings::{Kernel, Settings};
use super::symmetric::Classes;
use super::total::Total;
use super::units::lattice::MAX_SIZE;
use super::units::split::Split;
use crate::base::instruction_set::InstructionSet;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::board::{Obstacle, Puzzle};
use crate::error::{Conflict, Result, within};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::notice::Notice;
use crate::runtime::parallel;
use crate::runtime::setters::setters;
use crate::search::{Algorithm, effort};
use crate::solver::exact;

/// How [`count`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CountOptions {
    /// Counts by visiting every solution with this algorithm. `None`, the default, is far faster.
    pub algorithm: Option<Algorithm>,
    /// Counts boards that turn or mirror into each other as one. It is for the empty board alone.
    pub unique: bool,
    /// The kernel of the colour split.
    pub kernel: Kernel,
    /// The most threads to use. The default is the cores that the process may use.
    pub threads: NonZeroUsize,
    /// Whether to use fewer threads where memory is short, as by default, or else to fail.
    pub fewer_threads_if_needed: bool,
    /// The vector instructions to use.
    pub instruction_set: InstructionSet,
    /// Stops the count, and tells its progress.
    pub control: Control,
}

setters!(CountOptions {
    maybe algorithm: Algorithm,
    set unique: bool,
    set kernel: Kernel,
    count threads,
    set fewer_threads_if_needed: bool,
    set instruction_set: InstructionSet,
    set control: Control,
});

impl Default for CountOptions {
    fn default() -> Self {
        Self {
            algorithm: None,
            unique: false,
            kernel: Kernel::Auto,
            fewer_threads_if_needed: true,
            threads: parallel::cores(),
            instruction_set: InstructionSet::Auto,
            control: Control::default(),
        }
    }
}

impl CountOptions {
    /// Refuses at once what [`count`] would refuse.
    ///
    /// # Errors
    /// If the count is past its limit, or the options do not fit each other or the CPU.
    pub fn accept(&self, puzzle: &Puzzle) -> Result<()> {
        self.algorithm.map(Algorithm::exact).transpose()?;
        if puzzle.is_empty_board() {
            within("count", MAX_SIZE, "rows", puzzle.size())?;
        }
        within(
            "count",
            MAX_ROWS_LEFT,
            "rows left to fill",
            puzzle.rows_left(),
        )?;
        let tuned = self.kernel != Kernel::Auto || self.instruction_set != InstructionSet::Auto;
        if tuned && self.algorithm.is_some() {
            return Err(Conflict::KernelWithAlgorithm.into());
        }
        self.settings()?;
        if self.unique && !puzzle.is_empty_board() {
            return Err(Conflict::UniqueWithPuzzle.into());
        }
        Ok(())
    }

    /// Roughly how many seconds [`count`] takes, by a model and at once. [`estimate`](crate::estimate)
    /// measures it.
    ///
    /// # Errors
    /// As for [`accept`](Self::accept).
    pub fn rough_seconds(&self, puzzle: &Puzzle) -> Result<f64> {
        self.accept(puzzle)?;
        // The times of `count 18` against the widest vectors, which the cost model was fitted to.
        let slowness = match self.instruction_set.resolved() {
            InstructionSet::Portable => 4.5,
            InstructionSet::Sse | InstructionSet::Neon => 1.9,
            InstructionSet::Avx2 => 1.25,
            _ => 1.0,
        };
        let threads = self.threads.min(parallel::cores()).get() as f64;
        Ok(1e-9 * slowness * work(puzzle, self.settings()?.kernel)? / threads)
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let level = self.instruction_set.level()?;
        // Without an instruction for packing lanes, the search is far slower than its model says.
        let must_join = self.kernel == Kernel::Auto && level.is_fallback();
        Ok(Settings {
            kernel: if must_join { Kernel::Join } else { self.kernel },
            threads: self.threads.get().min(parallel::MOST_THREADS),
            fewer_threads_if_needed: self.fewer_threads_if_needed,
            level,
            control: self.control.clone(),
        })
    }
}

/// How many solutions there are. The answer is computed every time, and then held against the
/// published one where there is one.
///
/// ```
/// use queens::CountOptions;
///
/// assert_eq!(queens::count(12, &CountOptions::default())?, 14_200);
/// assert_eq!(queens::count(12, &CountOptions::default().unique(true).threads(1))?, 1_787);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If an empty board has more than 32 rows or a puzzle more than 64 left to fill, if the options
/// do not fit each other or the CPU, or if the control stops the count.
/// [`Error::WrongCount`](crate::Error::WrongCount) if it contradicts the published count.
pub fn count(puzzle: impl Into<Puzzle>, options: &CountOptions) -> Result<u128> {
    total(puzzle, options)?.count()
}

/// The same count, with its classes and whether a published count confirms it.
///
/// ```
/// let total = queens::total(8, &queens::CountOptions::default())?;
/// assert!(total.count()? == 92 && total.is_confirmed());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`], but a wrong count shows in [`Total::count`].
pub fn total(puzzle: impl Into<Puzzle>, options: &CountOptions) -> Result<Total> {
    let puzzle = puzzle.into();
    let total = Total::new(&puzzle, count_all(&puzzle, options)?);
    match options.unique {
        true => total.with_classes(&options.settings()?, false),
        false => Ok(total),
    }
}

fn count_all(puzzle: &Puzzle, options: &CountOptions) -> Result<u128> {
    options.accept(puzzle)?;
    if let Some(algorithm) = options.algorithm {
        debug!("counting by {algorithm}, since it was named");
        return count_by_visiting(puzzle, algorithm, &options.control);
    }
    announce_if_long(puzzle, options)?;
    let settings = options.settings()?;
    match choose_method(puzzle, options.kernel)? {
        CountingMethod::Split(split) => {
            debug!(
                "counting by the colour split, since {}",
                match (puzzle.is_empty_board(), options.kernel) {
                    (true, _) => "the board is empty",
                    (_, Kernel::Auto) =>
                        "the puzzle is loose, and the model expects the solver to be slower",
                    _ => "a kernel was named",
                }
            );
            schedule::total(&split, &settings)
        }
        CountingMethod::Solver(left) => {
            debug!(
                "counting by the puzzle solver, since the puzzle is too tight or too large for the colour split to pay"
            );
            exact::count(&left, settings.level, settings.threads, &settings.control)
        }
        CountingMethod::Impossible => {
            debug!("nothing is counted, since the puzzle has a simple obstacle");
            Ok(0)
        }
    }
}

/// Tells of a count that is long enough to be worth a journal.
fn announce_if_long(puzzle: &Puzzle, options: &CountOptions) -> Result<()> {
    /// Ten minutes, less a margin for the error of the cost model.
    const LONG_SECONDS: f64 = 480.0;
    /// No count with so few rows to fill comes near that.
    const ALWAYS_QUICK: usize = 18;
    /// Nor of an empty board up to this size, where many cores would wait for the model.
    const QUICK_IF_EMPTY: usize = 20;
    let quick = if puzzle.is_empty_board() {
        QUICK_IF_EMPTY
    } else {
        ALWAYS_QUICK
    };
    if puzzle.rows_left() <= quick || !options.control.has_listener() {
        return Ok(());
    }
    let seconds = options.rough_seconds(puzzle)?;
    if seconds > LONG_SECONDS {
        options.control.tell(Notice::LongCount { seconds });
    }
    Ok(())
}

/// How the default count goes about a puzzle.
pub(crate) enum CountingMethod {
    Split(Split),
    Solver(Remainder),
    /// It has an [`Obstacle`].
    Impossible,
}

/// The faster method for a puzzle that has passed [`CountOptions::accept`]: the colour split unless it is
/// so tight that there are few boards to visit. Naming a kernel forces the split.
pub(crate) fn choose_method(puzzle: &Puzzle, kernel: Kernel) -> Result<CountingMethod> {
    /// Weighing the split up would take longer than the solver does.
    const TRIVIAL_NANOSECONDS: f64 = 1e7;
    if puzzle.is_empty_board() {
        return Ok(CountingMethod::Split(Split::of_empty_board(puzzle.size())));
    }
    let Some(left) = Remainder::new(puzzle, "count")? else {
        return Ok(CountingMethod::Impossible);
    };
    if kernel == Kernel::Auto && Obstacle::of(puzzle).is_some() {
        return Ok(CountingMethod::Impossible);
    }
    let solver_work = solver_work(&left);
    if kernel != Kernel::Auto {
        within("the colour split", MAX_SIZE, "rows", puzzle.size())?;
    } else if puzzle.size() > MAX_SIZE || solver_work < TRIVIAL_NANOSECONDS {
        return Ok(CountingMethod::Solver(left));
    }
    let split = Split::of_open_squares(&left.whole_rows());
    if kernel == Kernel::Auto && solver_work < schedule::work(&split, kernel) {
        return Ok(CountingMethod::Solver(left));
    }
    Ok(CountingMethod::Split(split))
}

/// About how many nanoseconds the default count takes on one thread.
pub(crate) fn work(puzzle: &Puzzle, kernel: Kernel) -> Result<f64> {
    Ok(match choose_method(puzzle, kernel)? {
        CountingMethod::Split(split) => schedule::work(&split, kernel),
        CountingMethod::Solver(left) => solver_work(&left),
        CountingMethod::Impossible => 0.0,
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
    let puzzle = Puzzle::new(size);
    let total = Total::new(&puzzle, count_all(&puzzle, options)?);
    // Its progress is that of the count alone, and never goes back.
    let settings = Settings {
        control: options.control.without_progress(),
        ..options.settings()?
    };
    let total = total.with_classes(&settings, false)?;
    total.count()?;
    Ok(total.classes().expect("they were just found"))
}
