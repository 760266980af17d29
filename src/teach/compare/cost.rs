//! What one algorithm cost on one board.

use crate::search::Algorithm;
use crate::teach::counters::SearchCounters;

/// What one algorithm costs on the empty board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchCost {
    /// The size of the board.
    pub size: usize,
    /// The algorithm.
    pub algorithm: Algorithm,
    /// How far it had to go.
    pub goal: Goal,
    /// Where the figures come from.
    pub basis: Basis,
    /// The figures. They are whole numbers, but an estimate can pass any integer type.
    pub counters: SearchCounters<f64>,
    /// The time of one run on one thread, counting included. For an estimate it is scaled up from
    /// a short run.
    pub seconds: f64,
}

/// How far a search must go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Goal {
    /// To the first solution.
    First,
    /// To all solutions.
    All,
}

/// Where some figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Basis {
    /// The search ran to its end.
    Counted,
    /// It would take too long. The figures are from Knuth's random probes, or from a formula where
    /// nothing is pruned.
    Estimated,
    /// It was stopped short of the first solution, and the figures are as far as it got.
    AtLeast,
}
