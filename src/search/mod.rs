//! The classic approaches, each a lazy iterator over the solutions. All but [`FirstFail`] give
//! them in lexicographic order.
//!
//! Each takes a size or a [`Puzzle`](crate::Puzzle) with at most 64 rows left to fill, and searches only when it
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
mod construction;
pub(crate) mod effort;
pub(crate) mod exact;
pub(crate) mod guard;
pub(crate) mod individual;
pub(crate) mod local;
pub(crate) mod watcher;

pub use self::algorithm::Algorithm;
pub use self::construction::construct;
pub use self::exact::bitboard::Bitboard;
pub use self::exact::first_fail::FirstFail;
pub use self::exact::forward_checking::ForwardChecking;
pub use self::exact::generate_and_test::GenerateAndTest;
pub use self::exact::grid::GridSearch;
pub use self::exact::incremental::Incremental;
pub use self::exact::permutation::Permutation;
