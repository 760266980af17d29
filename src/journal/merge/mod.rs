//! Putting the journals of shards together, and auditing them.

mod audit;
pub(crate) mod gaps;
mod gathering;
pub(crate) mod merging;
