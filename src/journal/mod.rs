//! Counts that outlive a process: journals, shards, merging and auditing.
//!
//! `docs/long-runs.md` defines the format. [`units`], [`prefixes`] and [`shard`] are part of it,
//! and use integers alone. A change to what they compute needs a new format version.

pub mod audit;
pub mod checkpoint;
mod drafts;
mod file;
pub mod format;
mod ledger;
pub mod merge;
mod prefixes;
mod reader;
mod scribe;
pub mod shard;
#[cfg(test)]
mod tests;
pub mod units;

use std::fmt::Display;
use std::path::Path;

use crate::Error;

#[derive(Debug)]
pub enum Fault {
    /// The count itself was refused or stopped.
    Count(Error),
    /// A file cannot be used, read or written.
    Unusable(String),
    /// Two values for one unit differ.
    Disagreement(String),
}

pub type Result<T> = std::result::Result<T, Fault>;

/// Is told of what is wrong with a journal and can be passed over.
pub type Warn<'a> = &'a dyn Fn(&str);

impl Fault {
    fn of(path: &Path, cause: impl Display) -> Self {
        Self::Unusable(format!("{}: {cause}", path.display()))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Count(error)
    }
}
