//! Every solution, by the chosen algorithm or the best one.

use std::fmt;
use std::num::NonZeroUsize;

use fearless_simd::Level;
use log::debug;

use crate::base::bits::low_bits;
use crate::base::instruction_set::InstructionSet;
use crate::board::remainder::Remainder;
use crate::board::symmetry::is_least;
use crate::board::{Obstacle, Puzzle, Solution};
use crate::error::{Conflict, Result};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::parallel;
use crate::runtime::setters::setters;
use crate::search::watcher::Search;
use crate::search::{Algorithm, effort};
use crate::solver::batched::{Batch, Filter};
use crate::solver::tightest_line::Solver;
use crate::solver::{batched, exact};

/// How [`list`] runs. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListOptions {
    /// `None` picks the best for the job: [`Algorithm::Bitboard`], which runs on vectors and threads
    /// up to N = 32, or for a tight puzzle a solver that looks further ahead.
    pub algorithm: Option<Algorithm>,
    /// Lists only the lexicographically least board of each class under turning and mirroring.
    /// It is for the empty board alone.
    pub unique: bool,
    /// The most threads to use. The default is the cores that the process may use.
    pub threads: NonZeroUsize,
    /// The vector instructions to use.
    pub instruction_set: InstructionSet,
    /// Stops the search.
    pub control: Control,
}

setters!(ListOptions {
    maybe algorithm: Algorithm,
    set unique: bool,
    count threads,
    set instruction_set: InstructionSet,
    set control: Control,
});

impl Default for ListOptions {
    fn default() -> Self {
        Self {
            algorithm: None,
            unique: false,
            threads: parallel::cores(),
            instruction_set: InstructionSet::Auto,
            control: Control::default(),
        }
    }
}

/// Every solution, in constant memory. Nothing runs until it is asked.
///
/// The order is lexicographic, except with [`Algorithm::FirstFail`].
///
/// ```
/// use queens::ListOptions;
///
/// let options = ListOptions::default().unique(true);
/// let distinct: Vec<_> = queens::list(8, &options)?.collect::<Result<_, _>>()?;
/// assert_eq!(distinct.len(), 12);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If more than 64 rows are left to fill, the algorithm is a local search, or the options do not
/// fit the puzzle or the CPU.
pub fn list(puzzle: impl Into<Puzzle>, options: &ListOptions) -> Result<Solutions> {
    let puzzle = puzzle.into();
    let size = puzzle.size();
    if options.unique && !puzzle.is_empty_board() {
        return Err(Conflict::UniqueWithPuzzle.into());
    }
    let algorithm = options.algorithm.unwrap_or(Algorithm::Bitboard).exact()?;
    if options.instruction_set != InstructionSet::Auto && !runs_on_vectors(algorithm, size.max(1)) {
        return Err(Conflict::InstructionsWithoutVectors.into());
    }
    let level = options.instruction_set.level()?;
    let left = Remainder::new(&puzzle, "list")?;
    let keep: Filter = if options.unique { is_least } else { |_| true };
    let (threads, control) = (options.threads.get(), options.control.clone());
    let source = match left {
        _ if options.algorithm.is_none() && Obstacle::find(&puzzle, &control)?.is_some() => {
            debug!("no search is needed, since the puzzle has a simple obstacle");
            Source::Ended
        }
        Some(left) if options.algorithm.is_none() && needs_foresight(&puzzle, &left) => {
            debug!("listing by the puzzle solver, since backtracking would meet long dead ends");
            let solver = Solver::new(level, Pulse::new(&control));
            Source::Batched(Box::new(exact::in_order(left, solver)), control)
        }
        Some(left) if runs_on_vectors(algorithm, size) => {
            debug!("listing by bitboard on vectors, since a row fits into a lane");
            let mut open = left.whole_rows();
            if options.unique {
                // A board that starts in the right half has a lesser mirror image.
                open[0] &= low_bits(size.div_ceil(2));
            }
            Source::Unstarted {
                open,
                level,
                threads,
                control,
            }
        }
        _ => {
            debug!(
                "listing by {algorithm}, one board at a time: only bitboard up to N = {} runs on vectors",
                batched::MAX_SIZE
            );
            let pulse =
                Pulse::new(&control).expecting(effort::squares_to_the_end(algorithm, &puzzle)?);
            Source::Plain(algorithm.start(&puzzle)?, pulse)
        }
    };
    Ok(Solutions {
        source,
        keep,
        size,
        batch: Vec::new(),
        read: 0,
    })
}

/// Whether plain backtracking would spend long in dead ends of a puzzle before each solution.
fn needs_foresight(puzzle: &Puzzle, left: &Remainder) -> bool {
    /// The vector search goes through so many in a tenth of a second.
    const QUICK_NODES: f64 = 1e8;
    /// Up to this size, a board with under a quarter blocked has no long dead ends.
    const LARGEST_LOOSE: usize = 20;
    let is_loose =
        puzzle.size() <= LARGEST_LOOSE && 4 * puzzle.blocked().len() < puzzle.size().pow(2);
    let is_quick = || {
        puzzle.size() <= batched::MAX_SIZE && effort::nodes(Algorithm::Bitboard, left) < QUICK_NODES
    };
    !(puzzle.is_empty_board() || left.rows.is_empty() || is_loose || is_quick())
}

fn runs_on_vectors(algorithm: Algorithm, size: usize) -> bool {
    algorithm == Algorithm::Bitboard && (1..=batched::MAX_SIZE).contains(&size)
}

/// The iterator that [`list`] returns. After an error it ends.
pub struct Solutions {
    source: Source,
    keep: Filter,
    size: usize,
    batch: Batch,
    read: usize,
}

enum Source {
    Plain(Box<dyn Search<Pulse> + Send>, Pulse),
    Unstarted {
        open: Vec<u64>,
        level: Level,
        threads: usize,
        control: Control,
    },
    Batched(Box<dyn Iterator<Item = Result<Batch>> + Send>, Control),
    Ended,
}

impl Solutions {
    /// The next solution's columns, from 0, without a copy.
    ///
    /// # Errors
    /// If the control stops the search.
    pub fn next_columns(&mut self) -> Result<Option<&[u32]>> {
        if !self.has_next_at_hand() {
            let refilled = self.refill();
            if refilled != Ok(true) {
                self.source = Source::Ended;
                return refilled.map(|_| None);
            }
        }
        self.read += self.size;
        Ok(Some(&self.batch[self.read - self.size..self.read]))
    }

    /// Whether the next solution is known already, so that asking for it takes no time.
    pub fn has_next_at_hand(&self) -> bool {
        self.read < self.batch.len()
    }

    /// Searches until the batch has a solution. Returns `false` at the end.
    fn refill(&mut self) -> Result<bool> {
        self.batch.clear();
        self.read = 0;
        loop {
            match &mut self.source {
                Source::Plain(search, pulse) => match search.advance(pulse)? {
                    Some(solution) if (self.keep)(solution.columns()) => {
                        self.batch.extend(solution.columns());
                        return Ok(true);
                    }
                    Some(_) => {}
                    None => return Ok(false),
                },
                Source::Unstarted {
                    open,
                    level,
                    threads,
                    control,
                } => {
                    let open = std::mem::take(open);
                    let batches = batched::batches(open, self.keep, *threads, *level, control)?;
                    self.source = Source::Batched(batches, control.clone());
                }
                Source::Batched(batches, control) => {
                    control.check()?;
                    let Some(batch) = batches.next() else {
                        return Ok(false);
                    };
                    self.batch = batch?;
                    if !self.batch.is_empty() {
                        return Ok(true);
                    }
                }
                Source::Ended => return Ok(false),
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        let columns = self.next_columns().transpose()?;
        Some(columns.map(|columns| Solution::found(columns.to_vec())))
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Bitboard;

    #[test]
    fn the_vector_list_is_the_plain_one_for_every_kernel_and_thread_count() {
        for size in [1, 5, 9, 10, 12, 13] {
            let expected: Vec<Solution> = Bitboard::new(size).unwrap().collect();
            for set in InstructionSet::tested() {
                for threads in [1, 3] {
                    let options = ListOptions::default().instruction_set(set).threads(threads);
                    let found = Vec::from_iter(list(size, &options).unwrap().map(Result::unwrap));
                    assert!(found == expected, "{size} {set} {threads}");
                }
            }
        }
    }

    #[test]
    fn the_vector_list_starts_as_the_plain_one_on_large_boards() {
        for size in [17, 23, 25, 27] {
            let vector = list(size, &ListOptions::default()).unwrap();
            let plain = Bitboard::new(size).unwrap();
            assert!(
                vector.map(Result::unwrap).take(30).eq(plain.take(30)),
                "{size}"
            );
        }
    }
}
