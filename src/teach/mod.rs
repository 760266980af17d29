//! Making a search visible. Everything here watches the real algorithms of [`search`](crate::search).

pub mod compare;
pub mod counters;
pub mod narration;
pub mod plot;
pub mod race;
pub mod scene;
pub mod trace;
pub mod tree;
pub mod trials;
