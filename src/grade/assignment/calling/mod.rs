//! Building a student's code, and getting its answers.

pub mod channel;
mod furnishing;
pub mod reply;
mod steps;
pub mod toolchain;
mod wording;
pub mod workshop;
