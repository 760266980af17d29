//! What a search costs. Traces, comparisons and the page all count by these definitions.

use crate::search::Algorithm;
use crate::search::watcher::Step;

/// The work that a search has done: `u64` in a trace, and `f64` where it may be an estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchCounters<T = u64> {
    /// Solutions found.
    pub solutions: T,
    /// Boards with a queen in every row that were tested as a whole.
    pub boards: T,
    /// Squares that were considered for a queen, whether or not it went there. For the genetic
    /// algorithm, the queens that its children inherit.
    pub squares: T,
    /// Boards that the search stood on, complete or not: the first, and one for each placement or
    /// move. For the genetic algorithm, every board of every generation.
    pub nodes: T,
}

impl SearchCounters {
    pub(super) fn at_start(algorithm: Algorithm) -> Self {
        Self {
            // A local search has no board until it scatters its queens.
            nodes: u64::from(!algorithm.is_local()),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn count(&mut self, step: Step<'_>) {
        self.squares += u64::from(step.tries_a_square());
        match step {
            Step::Place(_) => self.nodes += 1,
            Step::Test { .. } => self.boards += 1,
            Step::Scatter { .. } | Step::Move { .. } | Step::Rate => {
                self.nodes += 1;
                self.boards += 1;
            }
            Step::Solution => self.solutions += 1,
            _ => {}
        }
    }
}

impl<T: Copy> SearchCounters<T> {
    pub(super) fn map<U>(self, change: impl Fn(T) -> U) -> SearchCounters<U> {
        SearchCounters {
            solutions: change(self.solutions),
            boards: change(self.boards),
            squares: change(self.squares),
            nodes: change(self.nodes),
        }
    }
}

/// What [`SearchCounters::squares`] counts for an algorithm, as a sentence.
pub fn squares_of(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::GenerateAndTest | Algorithm::Permutation => {
            "Counts every queen that it puts down on the way to a complete board."
        }
        Algorithm::Incremental | Algorithm::Grid => {
            "Counts every square that it tests, open or not."
        }
        Algorithm::Bitboard => "Counts only open squares: its masks rule out the others at once.",
        Algorithm::ForwardChecking | Algorithm::FirstFail => {
            "Counts only open squares, and not the work of crossing out the others."
        }
        Algorithm::HillClimbing | Algorithm::MinConflicts => {
            "Counts every move that it weighs, made or not."
        }
        Algorithm::Annealing => "Counts every move that it tries, made or refused.",
        Algorithm::Genetic => "Counts every queen that a child inherits.",
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::{Serialize, Serializer};

    use crate::base::json::Text;
    use crate::base::words::digits;
    use crate::teach::counters::SearchCounters;

    impl<T: Copy> SearchCounters<T> {
        fn named(&self) -> [(&'static str, T); 4] {
            [
                ("solutions", self.solutions),
                ("boards", self.boards),
                ("squares", self.squares),
                ("nodes", self.nodes),
            ]
        }
    }

    impl Serialize for SearchCounters<u64> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.named().map(|(name, count)| (name, Text(count))))
        }
    }

    impl Serialize for SearchCounters<f64> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.named().map(|(name, count)| (name, digits(count))))
        }
    }
}
