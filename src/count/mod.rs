//! Counting solutions without visiting them, by the colour split.
//!
//! [`split`] says what the work units are and what each is worth. Three kernels, [`join`],
//! [`search`] and [`sieve`], can each compute any unit alone. [`choice`] picks among them, and
//! [`schedule`] cuts the units into jobs for threads.
//! `docs/counting.md` explains the method.

pub(crate) mod approximate;
pub(crate) mod counting;
pub(crate) mod estimate;
mod kernel;
#[cfg(test)]
mod large_board_tests;
pub(crate) mod published;
pub(crate) mod schedule;
pub(crate) mod settings;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
pub(crate) mod total;
pub(crate) mod units;
