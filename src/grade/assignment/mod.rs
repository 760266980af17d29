//! Marking a class by an assignment: a TOML file that says what to call, for which sizes, and for
//! how many points.
//!
//! ```no_run
//! use queens::assignment::{Assignment, MarkOptions, mark};
//!
//! let options = MarkOptions::default().out(std::path::PathBuf::from("marked"));
//! let class = mark(&Assignment::load("prolog")?, "moodle-export.zip", &options)?;
//! for student in &class.students {
//!     println!("{}: {} of {}", student.name, student.score(), student.max_score());
//! }
//! # Ok::<(), queens::Error>(())
//! ```

mod calling;
mod class;
mod definition;
mod file;
mod intake;
mod judging;
mod language;
mod options;
mod output;
mod part;
mod questioning;
mod results;
mod student;

pub use self::class::mark;
pub use self::definition::Assignment;
pub use self::options::MarkOptions;
pub use self::results::{Class, Finding, Outcome, PartMarks, SizeMarks, Student};
