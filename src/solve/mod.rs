//! Choosing the method for a problem.

mod census;
pub(crate) mod generate;
#[cfg(feature = "page")]
pub(crate) mod hint;
pub(crate) mod list;
pub(crate) mod one;
pub(crate) mod samples;
mod settle;
pub(crate) mod verify;
