//! What every long job runs with: its control, threads, memory, the clock and vector instructions.

pub(crate) mod clock;
pub(crate) mod control;
pub(crate) mod memory;
pub(crate) mod notice;
pub(crate) mod parallel;
pub(crate) mod setters;
pub(crate) mod simd;
