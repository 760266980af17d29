//! What a job has to say while it runs.

use std::fmt;
use std::path::PathBuf;

use crate::base::words::{counted, duration, grouped, rounded, share_of_units};

/// News from a running job, which [`Control::on_notice`](crate::Control::on_notice) receives.
/// It is displayed as a sentence or a clause for the user.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// A count that keeps no journal will take long.
    #[non_exhaustive]
    LongCount {
        /// Roughly how long.
        seconds: f64,
    },
    /// Memory is too short for all the threads.
    #[non_exhaustive]
    FewerThreads {
        /// How many are used.
        threads: usize,
        /// How many would have been.
        wanted: usize,
    },
    /// The searches for symmetric solutions are next.
    #[non_exhaustive]
    SymmetricSearches {
        /// About how long they take.
        seconds: f64,
    },
    /// A count goes on from its journal.
    #[non_exhaustive]
    Resuming {
        /// The journal.
        path: PathBuf,
        /// How many units have a record.
        done: usize,
        /// How many there are.
        units: usize,
        /// How many more the drafts have begun.
        begun: usize,
    },
    /// A count's answer was read from this journal, which was finished.
    AlreadyFinished(PathBuf),
    /// An audit has confirmed so many records.
    AuditPassed(usize),
    /// A merged total that has no published value agrees with an approximate count.
    #[non_exhaustive]
    TotalNearApproximation {
        /// The least total that would have passed.
        low: f64,
        /// The most. It is the same where a short search went through every board.
        high: f64,
    },
    /// A merged total has no published value, and its puzzle is too tight for a quick approximate count.
    TotalNotApproximated,
    /// The journals of a merge have no gap.
    #[non_exhaustive]
    NoGaps {
        /// The size of the board.
        size: usize,
        /// How many units it has.
        units: usize,
        /// How many journals they were in.
        journals: usize,
    },
    /// The record in this file and line fails its checksum.
    DamagedRecord(PathBuf, u64),
    /// So many more do, besides the first few.
    MoreDamagedRecords(u64),
    /// The draft in this file and line cannot be used.
    DamagedDraft(PathBuf, u64),
    /// The file system cannot lock this journal, for this reason.
    CannotLock(PathBuf, String),
    /// A folder has this file, which is no journal, and so many more such files.
    NotJournals(PathBuf, usize),
    /// A process that may be on another machine has claimed this journal. The count waits to see
    /// whether that is still alive.
    WatchingWriter(PathBuf),
}

impl Notice {
    /// Whether it tells of damage or danger, and so should be shown even in a quiet run.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::DamagedRecord(..)
                | Self::MoreDamagedRecords(_)
                | Self::DamagedDraft(..)
                | Self::CannotLock(..)
                | Self::NotJournals(..)
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |count: &usize| grouped(*count as u128);
        match self {
            Self::LongCount { seconds } => write!(
                f,
                "this count will take roughly {}, and is lost if it is stopped",
                duration(rounded(*seconds, 2))
            ),
            Self::FewerThreads { threads, wanted } => write!(
                f,
                "Using {} and not {wanted}, since there is no memory for more.",
                counted(*threads as u128, "thread")
            ),
            Self::SymmetricSearches { seconds } => write!(
                f,
                "The searches for symmetric solutions will take about {}, and keep no journal.",
                duration(*seconds)
            ),
            Self::Resuming {
                path,
                done,
                units,
                begun,
            } => {
                let share = share_of_units(*done, *units);
                write!(f, "Going on from {}, which has {share}", path.display())?;
                if *begun > 0 {
                    write!(f, ", and drafts of {begun} more")?;
                }
                write!(f, ".")
            }
            Self::AlreadyFinished(path) => write!(
                f,
                "The answer was read from the finished journal {}, and not computed again.",
                path.display()
            ),
            Self::AuditPassed(records) => write!(
                f,
                "Audit passed. Records computed again by another route: {}.",
                number(records)
            ),
            Self::TotalNearApproximation { low, high } if low == high => write!(
                f,
                "The total has no published value. A short search of the whole puzzle gives the same."
            ),
            Self::TotalNearApproximation { low, high } => write!(
                f,
                "The total has no published value. It agrees with an approximate count, which allows {low:.3e} to {high:.3e} and so finds only gross errors."
            ),
            Self::TotalNotApproximated => write!(
                f,
                "The total has no published value, and was not held against an approximate count: this puzzle gives too few samples."
            ),
            Self::NoGaps {
                size,
                units,
                journals,
            } => write!(
                f,
                "Every unit of N = {size} is there. Units: {}. Journals: {}.",
                number(units),
                number(journals)
            ),
            Self::DamagedRecord(path, line) => write!(
                f,
                "{}:{line}: this record is damaged, and is not used",
                path.display()
            ),
            Self::MoreDamagedRecords(records) => {
                write!(f, "{records} more records are damaged, and are not used")
            }
            Self::DamagedDraft(path, line) => write!(
                f,
                "{}:{line}: this draft is damaged, and is not used",
                path.display()
            ),
            Self::CannotLock(path, cause) => write!(
                f,
                "{}: it cannot be locked ({cause}), so see that no other process uses it",
                path.display()
            ),
            Self::WatchingWriter(path) => write!(
                f,
                "Waiting some seconds to see whether the last writer of {} is still alive.",
                path.display()
            ),
            Self::NotJournals(path, more) => {
                write!(f, "passed over {}, which is not a journal", path.display())?;
                if *more > 0 {
                    write!(f, ", and {more} more such files")?;
                }
                Ok(())
            }
        }
    }
}
