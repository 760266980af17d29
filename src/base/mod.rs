//! Plain values and small helpers, which need nothing else of the crate.

pub(crate) mod bits;
pub(crate) mod instruction_set;
#[cfg(feature = "serde")]
pub(crate) mod json;
#[cfg(any(feature = "assignment", feature = "page"))]
pub(crate) mod spreadsheet;
pub(crate) mod square;
pub(crate) mod statistics;
pub(crate) mod words;
