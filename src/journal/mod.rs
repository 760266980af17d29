//! Counts that outlive a process: journals, shards, merging and auditing.
//!
//! ```
//! use queens::CountOptions;
//! use queens::journal::{self, MergeOptions, Shard};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let folder = folder.path();
//! let run = |number| {
//!     let path = folder.join(format!("{number}.journal"));
//!     let shard = Shard::new(number, 3)?;
//!     journal::count_shard(13, shard, path, &CountOptions::default())
//! };
//! run(1)?;
//! run(3)?;
//! let gaps = journal::merge(&[folder], &MergeOptions::default())?.total.unwrap_err();
//! assert_eq!(gaps.missing, [2]);
//!
//! run(2)?;
//! let merged = journal::merge(&[folder], &MergeOptions::default().audit(20))?;
//! assert_eq!((merged.total.unwrap().count()?, merged.audited), (73_712, 20));
//! # Ok::<(), queens::Error>(())
//! ```

// `docs/long-runs.md` defines the format. `units`, `prefixes`, `shard`, `dealing`, `cutting` and
// `weights` are part of it, and use integers alone. A change to what they compute needs a new
// format version.
mod merge;
mod store;
#[cfg(test)]
mod tests;

pub use self::merge::gaps::{Gaps, ShardList};
pub use self::merge::merging::{MergeOptions, Merged, merge};
pub use self::store::counting::{FinishedShard, count, count_shard};
pub use crate::count::units::shard::Shard;
pub use crate::error::{Disagreement, JournalFault, RecordedValue};
