//! The units of a count, their numbers, and the shard that each belongs to.
//!
//! **The journal format freezes all of this folder.** Stored journals name units by number, so a change
//! to any value or order here needs a new format. `tests/journals` fails on one.

pub(crate) mod block;
mod cutting;
mod dealing;
pub(crate) mod family;
pub(crate) mod lattice;
pub(crate) mod numbering;
pub(crate) mod piece;
mod prefixes;
pub(crate) mod ring;
pub(crate) mod shard;
pub(crate) mod split;
mod tile;
mod weights;
