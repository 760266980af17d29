//! Running students' programs in a sandbox, and marking them: one command, or a class by an assignment.

mod advice;
#[cfg(feature = "assignment")]
pub mod assignment;
mod command;
#[cfg(feature = "serde")]
mod gradescope;
mod marks;
mod options;
mod quoting;
mod sandbox;
mod stubs;

pub use self::command::grade;
pub use self::marks::{Mark, Marks, Verdict};
pub use self::options::{GradeOptions, Want};
pub use self::sandbox::confinement::Confinement;
