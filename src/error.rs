//! What can go wrong.

use crate::{InstructionSet, Square};

/// The result of anything in this library that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused, or a job stopped. Messages number rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is past a stated limit.
    #[error("{job} is limited to {limit} {unit}, and this has {size}")]
    #[non_exhaustive]
    TooLarge {
        /// What was asked for.
        job: &'static str,
        /// What the limit counts.
        unit: &'static str,
        /// The most that is allowed.
        limit: usize,
        /// What the request has.
        size: usize,
    },
    /// A square lies outside the board.
    #[error("square {square} is off the {size}×{size} board")]
    #[non_exhaustive]
    OffBoard {
        /// The square.
        square: Square,
        /// The side of the board.
        size: usize,
    },
    /// A puzzle would have a queen on a blocked square.
    #[error("square {0} cannot be both blocked and hold a queen")]
    QueenOnBlockedSquare(Square),
    /// The queens on these two squares attack each other.
    #[error("the queens on {0} and {1} attack each other")]
    Attack(Square, Square),
    /// Some text cannot be read, or not without guessing.
    #[error("{}{cause}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    #[non_exhaustive]
    Unreadable {
        /// Where, from 1.
        line: Option<usize>,
        /// Why, and where there is one, the cure.
        cause: String,
    },
    /// Some options make no sense together.
    #[error("{0}")]
    Incompatible(&'static str),
    /// This CPU does not have the instruction set that was asked for.
    #[error("this CPU cannot run {0} instructions")]
    MissingInstructions(InstructionSet),
    /// The job needs more memory than it can have.
    #[error("this needs {} MiB of memory, which is more than is available", .bytes.div_ceil(1 << 20))]
    #[non_exhaustive]
    OutOfMemory {
        /// What it needs.
        bytes: usize,
    },
    /// The system would not start a thread.
    #[error("the system would not start a thread; ask for one thread only")]
    NoThreads,
    /// A result failed a check that every right one passes.
    #[error("{0}; this is a bug or a hardware fault")]
    FailedCheck(&'static str),
    /// [`Control::cancel`](crate::Control::cancel) stopped the job.
    #[error("cancelled")]
    Cancelled,
    /// A local search found no solution. There may still be one.
    #[error("gave up: local search found no solution, and cannot prove that there is none")]
    GaveUp,
    /// Hill climbing or min-conflicts got stuck. There may still be a solution.
    #[error("gave up at a local optimum, with {attacks} attacking {}", if *.attacks == 1 { "pair" } else { "pairs" })]
    #[non_exhaustive]
    LocalOptimum {
        /// How many pairs of queens attacked each other on its last board.
        attacks: u64,
    },
    /// The job's time ran out.
    #[error("gave up: the time limit passed before there was an answer")]
    TimedOut,
}

/// Refuses a `size` above `limit`.
pub(crate) fn within(
    job: &'static str,
    limit: usize,
    unit: &'static str,
    size: usize,
) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    Err(Error::TooLarge {
        job,
        unit,
        limit,
        size,
    })
}
