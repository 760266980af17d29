//! Keeping users out of searches that would take far too long.

use super::args::Method;
use super::console::Console;
use super::failure::Failure;
use super::human::{duration, quantity};
use crate::notation::numbers::rounded;
use crate::parallel::cores;
use crate::search::effort::{self, TOO_MANY};
use crate::solve::counting::work;
use crate::{Algorithm, CountOptions, InstructionSet, Puzzle, Result};

/// So many steps take more than a day.
const HOPELESS: f64 = 1e14;

/// Ten minutes, less a margin for the error of the cost model.
const WORTH_A_JOURNAL: f64 = 480.0;
/// No count with so few rows to fill comes near that.
const ALWAYS_COUNTABLE: usize = 18;

/// How much of an algorithm's work a command needs.
#[derive(Clone, Copy)]
pub enum Need {
    All,
    First(u64),
}

fn candidates(algorithm: Algorithm, puzzle: &Puzzle, need: Need) -> Result<f64> {
    match need {
        Need::All => effort::to_the_end(algorithm, puzzle),
        Need::First(wanted) => effort::to_the_first(algorithm, puzzle, wanted),
    }
}

/// How many candidates an algorithm would go through, in words, if that is too many.
pub fn excess(algorithm: Algorithm, puzzle: &Puzzle, need: Need) -> Result<Option<String>> {
    let count = candidates(algorithm, puzzle, need)?;
    if count <= TOO_MANY {
        return Ok(None);
    }
    let is_bound = matches!(need, Need::First(_))
        && !algorithm.is_local()
        && count == candidates(algorithm, puzzle, Need::All)?;
    let bound = if is_bound { "up to " } else { "" };
    Ok(Some(match algorithm {
        Algorithm::GenerateAndTest | Algorithm::Permutation => {
            format!("would test {bound}{} boards", quantity(count))
        }
        _ => format!(
            "would try {bound}about {} squares",
            quantity(rounded(count, 2))
        ),
    }))
}

/// Refuses a teaching algorithm that would take too long, and warns of any other hopeless search.
/// `instead` names what the command runs by default.
pub fn check(
    method: &Method,
    puzzle: &Puzzle,
    need: Need,
    console: Console,
    instead: &str,
) -> std::result::Result<(), Failure> {
    let algorithm = match method.algorithm {
        Some(algorithm) => algorithm,
        None if puzzle.is_empty_board() => Algorithm::Bitboard,
        // With so few rows left, the puzzle solver is quick to its first solutions.
        None if matches!(need, Need::First(_))
            && puzzle.rows_left() <= effort::LAST_QUICK_START =>
        {
            return Ok(());
        }
        None => Algorithm::ForwardChecking,
    };
    if method.algorithm.is_none() || algorithm == Algorithm::Bitboard || method.force {
        warn_if_hopeless(candidates(algorithm, puzzle, need)?, console);
        return Ok(());
    }
    match excess(algorithm, puzzle, need)? {
        None => Ok(()),
        Some(excess) => Err(Failure::unusable(format!(
            "{algorithm} {excess}; leave out --algorithm to use {instead}, or add --force to run it anyway"
        ))),
    }
}

/// Warns of a count without a journal that the default method would take long over.
pub fn warn_of_long_count(puzzle: &Puzzle, options: &CountOptions, console: Console) -> Result<()> {
    if puzzle.rows_left() <= ALWAYS_COUNTABLE {
        return Ok(());
    }
    // Against the widest vectors, which the cost model was fitted to.
    let slowness = match options.instruction_set.resolved() {
        InstructionSet::Portable => 10.0,
        InstructionSet::Sse | InstructionSet::Neon => 2.6,
        InstructionSet::Avx2 => 1.4,
        _ => 1.0,
    };
    let threads = options.threads.min(cores()).get() as f64;
    let seconds = 1e-9 * slowness * work(puzzle, options.settings()?.kernel)? / threads;
    if seconds > WORTH_A_JOURNAL {
        console.note(&format!(
            "note: this count will take roughly {}, and is lost if it is stopped; --checkpoint FILE keeps a journal to go on from",
            duration(rounded(seconds, 2))
        ));
    }
    Ok(())
}

fn warn_if_hopeless(steps: f64, console: Console) {
    if steps > HOPELESS {
        let steps = quantity(rounded(steps, 2));
        console.note(&format!(
            "note: this may never finish: the whole search has about {steps} steps"
        ));
    }
}
