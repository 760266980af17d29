//! Putting the journals of shards together, and auditing them.

mod audit;
mod gathering;
pub(crate) mod merging;
