//! Confinement on Linux: Landlock for files, seccomp for the rest, and `/proc` for the limits.

mod calls;
mod files;
pub mod processes;
pub mod shield;
pub mod strays;
pub mod user;
