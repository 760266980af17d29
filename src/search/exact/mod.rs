//! The searches that find every solution, one to a file, as a textbook has them.

pub(crate) mod bitboard;
pub(crate) mod first_fail;
pub(crate) mod forward_checking;
pub(crate) mod generate_and_test;
pub(crate) mod grid;
pub(crate) mod incremental;
pub(crate) mod permutation;

use self::bitboard::Bitboard;
use self::first_fail::FirstFail;
use self::forward_checking::ForwardChecking;
use self::generate_and_test::GenerateAndTest;
use self::incremental::Incremental;
use self::permutation::Permutation;
use super::watcher::Search;
use crate::board::Solution;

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
