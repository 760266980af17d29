//! Building a student's code, and getting its answers.

pub mod channel;
pub mod reply;
pub mod toolchain;
mod wording;
pub mod workshop;
