//! The classic approaches, each a lazy iterator over the solutions. All but [`FirstFail`] give
//! them in lexicographic order.
//!
//! Each takes a size or a [`Puzzle`] with at most 64 rows left to fill, and searches only when it
//! is asked for the next solution. [`list`](crate::list) runs the same searches with a time limit
//! and cancellation. The local searches have no iterator: [`solve`](crate::solve) runs them.
//!
//! ```
//! use queens::search::{Incremental, Permutation};
//!
//! let first = Incremental::new(8)?.next().unwrap();
//! assert_eq!(first.to_string(), "[1,5,8,6,3,7,2,4]");
//! assert!(Permutation::new(6)?.eq(Incremental::new(6)?));
//! # Ok::<(), queens::Error>(())
//! ```

mod algorithm;
pub(crate) mod annealing;
pub(crate) mod batched;
pub(crate) mod beliefs;
pub(crate) mod bitboard;
mod construction;
pub(crate) mod effort;
mod first_fail;
mod forward_checking;
mod generate_and_test;
pub(crate) mod genetic;
mod grid;
pub(crate) mod guard;
mod hill_climbing;
mod incremental;
mod learning;
pub(crate) mod local;
mod min_conflicts;
mod permutation;
pub(crate) mod portfolio;
#[cfg(test)]
mod portfolio_tests;
mod position;
mod prices;
mod random_moves;
mod repair;
pub(crate) mod reshuffle;
mod rounds;
pub(crate) mod swaps;
pub(crate) mod tightest_line;
pub(crate) mod tuning;
pub(crate) mod turn;
pub(crate) mod watcher;

pub use self::algorithm::Algorithm;
pub use self::bitboard::Bitboard;
pub use self::construction::construct;
pub use self::first_fail::FirstFail;
pub use self::forward_checking::ForwardChecking;
pub use self::generate_and_test::GenerateAndTest;
pub use self::grid::GridSearch;
pub use self::incremental::Incremental;
pub use self::permutation::Permutation;
use self::watcher::Watcher;
use crate::board::remainder::Remainder;
use crate::{Puzzle, Result, Solution};

/// A search that can be watched, and stopped by its watcher.
pub(crate) trait Search<W: Watcher> {
    /// Goes on to the next solution. After an error it must not be called again.
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>>;
}

/// What is left of a puzzle for a search to fill; `None` if its fixed queens attack each other.
pub(crate) fn remainder(puzzle: &Puzzle) -> Result<Option<Remainder>> {
    Remainder::new(puzzle, "each classic search")
}

/// Makes each search an iterator, with nobody watching.
macro_rules! iterate_unwatched {
    ($($search:ty),*) => {$(
        impl Iterator for $search {
            type Item = Solution;

            fn next(&mut self) -> Option<Solution> {
                self.advance(&mut ()).unwrap_or(None)
            }
        }
    )*};
}

iterate_unwatched!(
    GenerateAndTest,
    Permutation,
    Incremental,
    Bitboard,
    ForwardChecking,
    FirstFail
);
