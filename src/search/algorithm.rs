use std::fmt;

use super::watcher::Watcher;
use super::{
    Bitboard, ForwardChecking, GenerateAndTest, GridSearch, Incremental, Permutation, Search,
};
use crate::{Puzzle, Result};

/// A way to find solutions. [`search`](crate::search) has the type of each.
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
}

impl Algorithm {
    pub(crate) const ALL: [Self; 6] = [
        Self::GenerateAndTest,
        Self::Permutation,
        Self::Incremental,
        Self::Grid,
        Self::Bitboard,
        Self::ForwardChecking,
    ];

    /// Its name on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::GenerateAndTest => "generate-and-test",
            Self::Permutation => "permutation",
            Self::Incremental => "incremental",
            Self::Grid => "grid",
            Self::Bitboard => "bitboard",
            Self::ForwardChecking => "forward-checking",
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
        })
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
