//! What can go wrong.

mod conflict;
mod journal;
pub(crate) mod names;

use std::io;
use std::path::{Path, PathBuf};

pub use self::conflict::Conflict;
pub use self::journal::{Disagreement, JournalFault, RecordedValue};
use crate::base::instruction_set::InstructionSet;
use crate::base::square::Square;
use crate::base::words::{counted, printable, share_of_units};

/// The result of anything in this library that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused, or a job stopped. Messages number rows and columns from 1.
///
/// A message names no option of any front end. [`doubt`](Self::doubt) and
/// [`conflict`](Self::conflict) tell a front end which of its own would be the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is past a stated limit.
    #[error("{job} is limited to {limit} {unit}, and this has {size}")]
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
    /// This row, from 0, has no queen.
    #[error("row {} has no queen", *.0 as u128 + 1)]
    EmptyRow(usize),
    /// Some text cannot be read, or not without guessing.
    #[error("{}{cause}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    #[non_exhaustive]
    Unreadable {
        /// Where, from 1.
        line: Option<usize>,
        /// Why.
        cause: String,
        /// What the caller could settle, so that it can be read.
        doubt: Option<Doubt>,
    },
    /// A puzzle file lists squares, and does not say what is on them.
    #[error("this lists {}, but does not say whether as queens or as blocked{}", counted(squares.len() as u128, "square"), if size.is_none() { ", nor on which board" } else { "" })]
    #[non_exhaustive]
    BareSquares {
        /// The size of the board, if the file states it.
        size: Option<usize>,
        /// What the file was taken to number from: 1 if only that fits the board, and otherwise 0.
        base: u32,
        /// The squares.
        squares: Box<[Square]>,
    },
    /// The program to grade cannot be started.
    #[error("cannot run '{}': {message}", printable(program))]
    #[non_exhaustive]
    CannotRun {
        /// Its name.
        program: Box<str>,
        /// The kind of failure.
        kind: io::ErrorKind,
        /// The system's words for it.
        message: String,
    },
    /// This system has no way to confine a student's program.
    #[error("programs cannot be confined here: that takes Linux, with Landlock or as root")]
    CannotConfine,
    /// A file or folder of a grading cannot be used.
    #[error("{}: {message}", printable(&path.to_string_lossy()))]
    #[non_exhaustive]
    File {
        /// The file or folder.
        path: PathBuf,
        /// The kind of failure.
        kind: io::ErrorKind,
        /// What is wrong with it.
        message: String,
    },
    /// A name is none of those that there are.
    #[error("unknown {kind} '{}'{} The choices are {}", printable(name), suggestion(name, choices), choices.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// What it should have named.
        kind: &'static str,
        /// The name.
        name: Box<str>,
        /// Those that there are.
        choices: Box<[&'static str]>,
    },
    /// Some options make no sense together. [`conflict`](Self::conflict) says which.
    #[error("{0}")]
    Incompatible(Conflict),
    /// A search has too many steps to go into one file.
    #[error("this search is too long for one file")]
    TooManySteps {
        /// So many would.
        most: u64,
    },
    /// The output cannot be written.
    #[error("cannot write the output: {message}")]
    #[non_exhaustive]
    CannotWrite {
        /// The kind of failure.
        kind: io::ErrorKind,
        /// The system's words for it.
        message: String,
    },
    /// A journal, or its drafts, cannot be used.
    #[error("{}: {fault}", path.display())]
    #[non_exhaustive]
    Journal {
        /// The file.
        path: PathBuf,
        /// Why not.
        fault: Box<JournalFault>,
    },
    /// Journals of different boards cannot be merged.
    #[error("these are journals of different jobs: {} is for {}, and {} for {}", .0[0].0.display(), .0[0].1, .0[1].0.display(), .0[1].1)]
    DifferentJobs(Box<[(PathBuf, String); 2]>),
    /// None of the files to merge is a journal.
    #[error("there is no journal to merge")]
    NoJournals,
    /// One unit of a count has two values.
    #[error("{0}")]
    Disagreement(Box<Disagreement>),
    /// A count with a journal was stopped, and can go on from there.
    #[error("{cause}; the journal has {}", share_of_units(*done, *units))]
    #[non_exhaustive]
    Saved {
        /// [`Cancelled`](Self::Cancelled) or [`TimedOut`](Self::TimedOut).
        cause: Box<Error>,
        /// How many units have a record.
        done: usize,
        /// How many there are.
        units: usize,
    },
    /// A count contradicts the published one. For N = 29 that is a disagreement with the one
    /// published computation, and either may be wrong.
    #[error("{}", contradiction(*is_published_once, **counts))]
    #[non_exhaustive]
    WrongCount {
        /// The size of the board.
        size: usize,
        /// Whether the published count rests on one computation, and so may be the one that is wrong.
        is_published_once: bool,
        /// What was counted, and what is published.
        counts: Box<[u128; 2]>,
    },
    /// A total from journals that has no published value is far from an approximate count.
    #[error("this run gave {}, but {}. That is a bug, a hardware fault or a forged record", counts[0], plausible(counts[1], counts[2]))]
    #[non_exhaustive]
    ImplausibleCount {
        /// What was counted, and the least and the most that it could be.
        counts: Box<[u128; 3]>,
    },
    /// This CPU does not have the instruction set that was asked for.
    #[error("this CPU cannot run {0} instructions")]
    MissingInstructions(InstructionSet),
    /// The job needs more memory than it can have.
    #[error("this needs {} MiB of memory, which is more than is available{}", .bytes.div_ceil(1 << 20), fewer(*.threads_that_fit))]
    #[non_exhaustive]
    OutOfMemory {
        /// What it needs.
        bytes: usize,
        /// With only so many threads it would fit.
        threads_that_fit: Option<usize>,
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
    #[error("gave up at a local optimum, with {}", counted((*.attacks).into(), "attacking pair"))]
    #[non_exhaustive]
    LocalOptimum {
        /// How many pairs of queens attacked each other on its last board.
        attacks: u64,
    },
    /// The job's time ran out.
    #[error("gave up: the time limit passed before there was an answer")]
    TimedOut,
}

/// What a reader would have to be told, or was told wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Whether the numbers start at 0 or at 1.
    Base,
    /// Whether 0 is the first column, or a row with no queen.
    BaseOrEmptyRow,
    /// The size of the board.
    Size,
    /// Whether lists go by row or by column.
    Direction,
    /// A board is not in the notation that was named.
    WrongNotation,
    /// A base or a direction was given for boards that have neither.
    NeedlessNumbering,
    /// A number of excluded diagonals was given for a file that has none.
    NoDiagonals,
    /// More excluded diagonals were asked for than the file has.
    #[non_exhaustive]
    TooFewDiagonals {
        /// How many were asked for.
        wanted: usize,
        /// How many it has.
        found: usize,
    },
    /// A board lacks a queen in some row, or has two, so only a check can say more about it.
    UnevenRows,
}

impl Error {
    /// Which options do not go together, for [`Incompatible`](Self::Incompatible).
    pub fn conflict(&self) -> Option<Conflict> {
        match self {
            Self::Incompatible(conflict) => Some(*conflict),
            _ => None,
        }
    }

    /// What would have to be settled, for [`Unreadable`](Self::Unreadable).
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unreadable { doubt, .. } => *doubt,
            _ => None,
        }
    }

    /// Text that cannot be read, for a cause in one line.
    pub(crate) fn in_line(line: usize, cause: impl ToString) -> Self {
        Self::Unreadable {
            line: Some(line),
            cause: cause.to_string(),
            doubt: None,
        }
    }

    /// Text that cannot be read, for a cause that has no line.
    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable {
            line: None,
            cause: cause.to_string(),
            doubt: None,
        }
    }

    /// For `map_err`: the failure of an operation on this file.
    pub(crate) fn in_file(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File {
            path: path.to_owned(),
            kind: error.kind(),
            message: error.to_string(),
        }
    }

    /// The same unreadable text, with what would settle it.
    pub(crate) fn doubting(mut self, what: Doubt) -> Self {
        if let Self::Unreadable { doubt, .. } = &mut self {
            *doubt = Some(what);
        }
        self
    }

    /// A failure to read. The input may itself have been stopped with one of these errors.
    pub fn from_input(error: io::Error) -> Self {
        let cannot_read = |error| Self::unreadable(format_args!("cannot be read: {error}"));
        error.downcast().unwrap_or_else(cannot_read)
    }

    /// A failure to write. The output may itself have been stopped with one of these errors.
    pub fn from_output(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::CannotWrite {
            kind: error.kind(),
            message: error.to_string(),
        })
    }
}

impl JournalFault {
    /// The error for this fault in a file.
    pub(crate) fn of(self, path: &Path) -> Error {
        Error::Journal {
            path: path.to_owned(),
            fault: Box::new(self),
        }
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Error {
        Self::CannotRead(error.kind(), error.to_string()).of(path)
    }
}

impl From<Conflict> for Error {
    fn from(conflict: Conflict) -> Self {
        Self::Incompatible(conflict)
    }
}

fn contradiction(is_published_once: bool, [counted, known]: [u128; 2]) -> String {
    if is_published_once {
        return format!(
            "this run gave {counted}, a disagreement with the one published computation, which gave {known}. Either may be wrong"
        );
    }
    format!(
        "this run gave {counted}, but the published value is {known}. That is a bug or a hardware fault"
    )
}

fn plausible(least: u128, most: u128) -> String {
    match least == most {
        true => format!("a search of the whole puzzle gave {least}"),
        false => format!(
            "an approximate count, with a wide margin, puts it between {:.3e} and {:.3e}",
            least as f64, most as f64
        ),
    }
}

fn fewer(threads: Option<usize>) -> String {
    let fitting = |threads| format!("; {} would fit", counted(threads as u128, "thread"));
    threads.map(fitting).unwrap_or_default()
}

fn suggestion(name: &str, choices: &[&str]) -> String {
    /// Jaro and Winkler's likeness, from 0 to 1. Below this, two names share next to nothing.
    const LEAST_LIKENESS: f64 = 0.5;
    // That measure goes by beginnings, and would miss 'hill-climbing' for 'climbing'.
    let is_within = |part: &str, whole: &str| part.len() > 3 && whole.contains(part);
    let likeness = |choice: &str| {
        let overlaps = is_within(name, choice) || is_within(choice, name);
        strsim::jaro_winkler(choice, name) + f64::from(u8::from(overlaps))
    };
    let nearest = choices
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|choice| likeness(choice) > LEAST_LIKENESS) {
        Some(choice) => format!("; did you mean '{choice}'?"),
        None => ".".to_owned(),
    }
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
