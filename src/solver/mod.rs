//! The searches that are built for speed, and that take turns at a puzzle.

pub(crate) mod batched;
pub(crate) mod beliefs;
pub(crate) mod exact;
mod learning;
pub(crate) mod portfolio;
#[cfg(test)]
mod portfolio_tests;
mod prices;
mod repair;
pub(crate) mod reshuffle;
mod rounds;
pub(crate) mod swaps;
pub(crate) mod tightest_line;
pub(crate) mod turn;
