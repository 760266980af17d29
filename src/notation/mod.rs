//! Boards as text.

pub(crate) mod write;
