//! The searches that find every solution, one to a file, as a textbook has them.

pub(crate) mod bitboard;
pub(crate) mod first_fail;
pub(crate) mod forward_checking;
pub(crate) mod generate_and_test;
pub(crate) mod grid;
pub(crate) mod incremental;
pub(crate) mod permutation;
