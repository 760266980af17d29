//! Finding boards by the method that suits the problem: one, all, random ones, and new puzzles.

pub(crate) mod answer;
mod census;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod list;
mod named;
pub(crate) mod one;
pub(crate) mod options;
pub(crate) mod samples;
mod settle;
pub(crate) mod verify;
