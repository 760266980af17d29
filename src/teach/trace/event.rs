//! What can happen in a search.

use crate::base::square::Square;

/// What a search did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Only the fixed queens are on the board. This is always the first.
    Start,
    /// It put a queen on this square.
    Place(Square),
    /// It tried this square, and dropped it.
    Reject(Square),
    /// It tested a complete board.
    #[non_exhaustive]
    Test {
        /// Whether the board is a solution.
        passed: bool,
    },
    /// It found a row with no open square.
    #[non_exhaustive]
    DeadEnd {
        /// The row, from 0.
        row: usize,
    },
    /// It took back the queen on this square.
    Lift(Square),
    /// The board is a solution.
    Solution,
    /// A local search started from a random board.
    Scatter,
    /// A local search scored its moves.
    Weigh,
    /// A local search moved a queen within its row.
    #[non_exhaustive]
    Move {
        /// Where the queen was.
        from: Square,
        /// Where it is, which may be the same square.
        to: Square,
        /// How many pairs of queens attacked each other until then.
        attacks_before: u64,
    },
    /// A local search can go no further: it is at a local optimum, frozen, or out of generations.
    Stuck,
    /// The search is over. This is always the last.
    End(Ending),
    /// Annealing tried a move for the worse, and did not make it.
    #[non_exhaustive]
    Refuse {
        /// Where the queen is.
        from: Square,
        /// Where it would have gone.
        to: Square,
        /// How many pairs of queens would have attacked each other.
        attacks_after: u64,
    },
    /// The genetic algorithm has a new population. The board is the fittest of it.
    #[non_exhaustive]
    Generation {
        /// How many it has bred. The random boards are generation 0.
        number: u64,
    },
    /// It crossed two boards. Only each generation's first crossover is a step, and the board is
    /// its child.
    #[non_exhaustive]
    Crossover {
        /// The places of the parents in the population, from 0.
        parents: [usize; 2],
        /// So many rows come from the first parent, and the rest from the second.
        cut: usize,
    },
    /// It moved a queen of a child. Only each generation's first mutation is a step, and the board
    /// is that child.
    #[non_exhaustive]
    Mutation {
        /// Which child, from 0.
        child: usize,
        /// Where the queen was.
        from: Square,
        /// Where it is.
        to: Square,
    },
}

/// Why a trace ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Ending {
    /// It came to the first solution.
    Solved,
    /// There is nothing left to try.
    Exhausted,
    /// A local search gave up.
    Stuck,
    /// It took all the steps that were allowed, or the callback stopped it.
    Cut,
}

/// A square that cannot hold a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// The square.
    pub square: Square,
    /// The first test that it fails.
    pub reason: Reason,
}

/// The tests of a square, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It shares its column with the queen on this square.
    Column(Square),
    /// It shares its rising diagonal (/) with the queen on this square.
    Rising(Square),
    /// It shares its falling diagonal (\\) with the queen on this square.
    Falling(Square),
    /// The puzzle blocks it.
    Blocked,
}

impl Reason {
    /// The number of the shared line, and the queen on it. The number is a textbook's: with rows
    /// and columns from 1, row + column for a rising diagonal, and row − column for a falling one.
    pub(super) fn line_and_queen(self) -> Option<(i64, Square)> {
        let from_one = |line: usize| line as i64 + 1;
        match self {
            Self::Column(queen) => Some((from_one(queen.column), queen)),
            Self::Rising(queen) => Some((from_one(queen.row) + from_one(queen.column), queen)),
            Self::Falling(queen) => Some((from_one(queen.row) - from_one(queen.column), queen)),
            Self::Blocked => None,
        }
    }
}
