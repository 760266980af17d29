//! The journal of one count or shard: its lines, its drafts, and going on from them.

mod checkpoint;
pub(crate) mod claim;
pub(crate) mod counting;
pub(crate) mod drafts;
mod file;
pub(crate) mod format;
mod lock;
pub(crate) mod reader;
pub(crate) mod recorded;
#[cfg(all(test, unix))]
mod sharing_tests;
mod writer;
