//! What can be wrong with journals.

use std::path::PathBuf;
use std::{fmt, io};

/// Why a journal, or a file that belongs beside it, cannot be used. The file is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JournalFault {
    /// It cannot be opened or read: the kind of failure, and the system's words.
    #[error("{1}")]
    CannotRead(io::ErrorKind, String),
    /// It cannot be written. Once it can, the count goes on from what it has.
    #[error("cannot write the journal: {1}")]
    CannotWrite(io::ErrorKind, String),
    /// It is a folder, a pipe or a device.
    #[error("a journal must be a plain file")]
    NotPlainFile,
    /// It holds something else.
    #[error("it is not a queens journal")]
    NotAJournal,
    /// A later release wrote it.
    #[error("it has journal format {found}, and this release reads up to {known}; use a newer one")]
    #[non_exhaustive]
    NewerFormat {
        /// Its version.
        found: u64,
        /// The latest that is known.
        known: u64,
    },
    /// The heading in this line fails its checksum.
    #[error(
        "line {0}: the heading is damaged, so nothing in this journal can be trusted; move it away to count its share again"
    )]
    DamagedHeading(u64),
    /// It holds a part of some other heading.
    #[error("its heading is damaged, or is that of another job; name another file")]
    ForeignHeading,
    /// It is of another board or shard.
    #[error("it is the journal of another job: {found}, and not {wanted}; name another file")]
    #[non_exhaustive]
    OtherJob {
        /// Its job, in words.
        found: String,
        /// The job that was asked for.
        wanted: String,
    },
    /// Its board is past the limit that this names.
    #[error("{0}")]
    Uncountable(String),
    /// Another process has its lock, or is writing it where no lock holds.
    #[error("another process is using this journal")]
    InUse,
    /// The puzzle does not fit a heading.
    #[error("the puzzle's squares are more than the 64 MiB that a journal takes")]
    PuzzleTooLarge,
    /// Its name is that of a journal's drafts.
    #[error("that ending is kept for a journal's drafts; name another file")]
    ReservedName,
    /// These drafts have no journal, and are not of the job that was asked for.
    #[error("these are the drafts of another job; move them to its journal, or remove them")]
    ForeignDrafts,
    /// It has the name of the drafts, and holds something else.
    #[error("the journal's drafts belong here, and this is something else; move it away")]
    NotDrafts,
    /// A later release wrote these drafts.
    #[error("these drafts are of a newer format; use a newer release")]
    NewerDrafts,
    /// It has the name of the file by which a writer claims its journal, and holds something else.
    #[error(
        "the claim of the journal's writer belongs here, and this is something else; move it away"
    )]
    NotClaim,
}

/// A unit's value, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedValue {
    /// The value.
    pub value: u128,
    /// The journal.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: u64,
}

impl fmt::Display for RecordedValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}:{}", self.value, self.path.display(), self.line)
    }
}

/// Two values for one unit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Disagreement {
    /// Two records differ.
    #[error("unit {unit} is {first}, but {second}")]
    #[non_exhaustive]
    Records {
        /// The unit's number.
        unit: usize,
        /// The record that was read first.
        first: RecordedValue,
        /// The other.
        second: RecordedValue,
    },
    /// An audit computed another value than a record has.
    #[error(
        "unit {unit} is {record}, but the {method} gives {value}; the audit failed for {failed} of {audited} records"
    )]
    #[non_exhaustive]
    Audit {
        /// The lowest unit that failed.
        unit: usize,
        /// Its record.
        record: RecordedValue,
        /// What computed it again.
        method: &'static str,
        /// What that gave.
        value: u128,
        /// How many records failed.
        failed: usize,
        /// How many were drawn.
        audited: usize,
    },
}
