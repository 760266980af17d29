use std::fmt;
use std::str::FromStr;

use super::exact::bitboard::Bitboard;
use super::exact::first_fail::FirstFail;
use super::exact::forward_checking::ForwardChecking;
use super::exact::generate_and_test::GenerateAndTest;
use super::exact::grid::GridSearch;
use super::exact::incremental::Incremental;
use super::exact::permutation::Permutation;
use super::watcher::Search;
use super::watcher::Watcher;
use crate::board::Puzzle;
use crate::error::{Conflict, Error, Result, names};

/// A way to find solutions. [`search`](crate::search) has the type of each exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Builds all N^N boards, and tests each.
    GenerateAndTest,
    /// Builds all N! permutations, and tests each.
    Permutation,
    /// Goes row by row, and drops an attacked square at once.
    Incremental,
    /// Backtracks over immutable two-dimensional boards.
    Grid,
    /// The incremental search on bit masks.
    Bitboard,
    /// Crosses out attacked squares in the rows to come, and turns back when one has none left.
    ForwardChecking,
    /// Forward checking that fills the row with the fewest open squares next. It has its own order.
    FirstFail,
    /// A local search that makes the best of all moves. It finds one solution, or gets stuck.
    HillClimbing,
    /// A local search that moves one attacked queen at a time. It too can get stuck.
    MinConflicts,
    /// Simulated annealing: a local search that makes random moves, and ever fewer that are worse.
    Annealing,
    /// The genetic algorithm: a local search that breeds a population of boards.
    Genetic,
}

impl Algorithm {
    /// Every algorithm, from the plainest.
    pub const ALL: &[Self] = &[
        Self::GenerateAndTest,
        Self::Permutation,
        Self::Incremental,
        Self::Grid,
        Self::Bitboard,
        Self::ForwardChecking,
        Self::FirstFail,
        Self::HillClimbing,
        Self::MinConflicts,
        Self::Annealing,
        Self::Genetic,
    ];

    /// The three that every course begins with.
    pub const CLASSIC: [Self; 3] = [Self::GenerateAndTest, Self::Permutation, Self::Incremental];

    /// The other names that it is parsed from.
    pub const SHORT_NAMES: [(&str, Self); 6] = [
        ("gt", Self::GenerateAndTest),
        ("perm", Self::Permutation),
        ("inc", Self::Incremental),
        ("sa", Self::Annealing),
        ("simulated-annealing", Self::Annealing),
        ("ga", Self::Genetic),
    ];

    /// Whether it improves a random board, and so can neither list solutions nor rule them out.
    pub fn is_local(self) -> bool {
        self.restarts() || matches!(self, Self::Annealing | Self::Genetic)
    }

    /// Whether it never makes a board worse, so that only a new start gets it out of a local optimum.
    pub fn restarts(self) -> bool {
        matches!(self, Self::HillClimbing | Self::MinConflicts)
    }

    /// Whether it gives up on any board before that is complete.
    pub(crate) fn prunes(self) -> bool {
        !matches!(self, Self::GenerateAndTest | Self::Permutation)
    }

    /// Refuses a local search.
    pub(crate) fn exact(self) -> Result<Self> {
        if self.is_local() {
            return Err(Conflict::LocalSearchCannotList.into());
        }
        Ok(self)
    }

    /// The name that it is displayed and parsed as.
    pub fn name(self) -> &'static str {
        match self {
            Self::GenerateAndTest => "generate-and-test",
            Self::Permutation => "permutation",
            Self::Incremental => "incremental",
            Self::Grid => "grid",
            Self::Bitboard => "bitboard",
            Self::ForwardChecking => "forward-checking",
            Self::FirstFail => "first-fail",
            Self::HillClimbing => "hill-climbing",
            Self::MinConflicts => "min-conflicts",
            Self::Annealing => "annealing",
            Self::Genetic => "genetic",
        }
    }

    pub(crate) fn start<W: Watcher>(self, puzzle: &Puzzle) -> Result<Box<dyn Search<W> + Send>> {
        Ok(match self {
            Self::GenerateAndTest => Box::new(GenerateAndTest::new(puzzle)?),
            Self::Permutation => Box::new(Permutation::new(puzzle)?),
            Self::Incremental => Box::new(Incremental::new(puzzle)?),
            Self::Grid => Box::new(GridSearch::new(puzzle)?),
            Self::Bitboard if puzzle.size() <= Bitboard::MAX_SIZE => {
                Box::new(Bitboard::new(puzzle)?)
            }
            // A mask cannot span a wider board, but it can span the columns that are left.
            Self::Bitboard | Self::ForwardChecking => Box::new(ForwardChecking::new(puzzle)?),
            Self::FirstFail => Box::new(FirstFail::new(puzzle)?),
            Self::HillClimbing | Self::MinConflicts | Self::Annealing | Self::Genetic => {
                return Err(Conflict::LocalSearchCannotList.into());
            }
        })
    }
}

/// By its name, in any letter case; `gt`, `perm` and `inc` are short for the first three, and `sa`
/// and `ga` for the last two.
impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL
            .iter()
            .map(|&algorithm| (algorithm.name(), algorithm));
        names::pick("algorithm", text, named, &Self::SHORT_NAMES)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Algorithm {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
