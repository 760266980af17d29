//! A board as the writers take it, which need not be held in memory.

/// The column of the queen in each row, from 0.
pub(crate) trait Columns: ExactSizeIterator<Item = u32> + Clone {}

impl<T: ExactSizeIterator<Item = u32> + Clone> Columns for T {}
