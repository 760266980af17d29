//! Solve, list and count N-Queens boards: N queens on an N×N board, no two in one row, column or
//! diagonal.
//!
//! ```
//! use queens::{CountOptions, ListOptions, SolveOptions};
//!
//! let first = queens::solve(8, &SolveOptions::default())?.unwrap();
//! assert_eq!(first.to_string(), "[1,5,8,6,3,7,2,4]");
//! assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
//!
//! for solution in queens::list(6, &ListOptions::default())? {
//!     println!("{}", solution?);
//! }
//!
//! assert_eq!(queens::count(13, &CountOptions::default())?, 73_712);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! Each job is a function, its options and its result:
//!
//! - [`solve`], [`list`] and [`count`] pick the best method. [`estimate`] and [`effort`] say
//!   beforehand what it takes, and [`journal`] has counts that outlive a process.
//! - [`approximate()`] tells about how many solutions there are, where a count is out of reach.
//! - [`search`] has the classic approaches as lazy iterators. [`verify`] holds them against each
//!   other, and [`teach`] traces and compares them.
//! - [`check`] judges what another program printed, and [`grade()`] runs it and marks it.
//!   [`notation`] reads and writes boards.
//! - A [`Puzzle`] fixes queens and blocks squares, and [`generate`] makes one. [`samples`] draws
//!   random solutions.
//! - A [`Control`] stops a long job, and tells its progress and its [`Notice`]s.
//!
//! The library numbers rows and columns from 0, with row 0 on top. `Display` and error messages
//! number them from 1, as the command line does. Bad input gives an [`Error`], never a panic.
//!
//! The default feature `cli` builds the `queens` command. A library user can turn it off, and
//! turn on `serde` for the JSON that the command prints, `assignment` to mark a class, or `page` for
//! the page's requests.

mod base;
mod board;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod count;
mod error;
mod grade;
pub mod journal;
pub mod notation;
#[cfg(feature = "page")]
pub mod page;
mod runtime;
pub mod search;
mod solve;
mod solver;
pub mod teach;

pub use crate::base::instruction_set::InstructionSet;
pub use crate::base::square::Square;
pub use crate::board::{Crowd, Grid, Obstacle, Puzzle, Solution};
pub use crate::check::{
    Along, CheckOptions, Fault, FaultKind, FileRow, JudgedBoard, LikelyBug, Missing, Report, Slip,
    Standing, check, check_each,
};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use crate::cli::allocator::ExitWhenFull;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use crate::cli::{run as run_command_line, run_on as run_command_line_on};
pub use crate::count::approximate::{ApproximateOptions, Approximation, Sampling, approximate};
pub use crate::count::counting::{CountOptions, count, count_unique, total};
pub use crate::count::estimate::{Estimate, EstimateOptions, estimate};
pub use crate::count::settings::Kernel;
pub use crate::count::symmetric::Classes;
pub use crate::count::total::{Total, published_count};
#[doc(hidden)]
pub use crate::count::{estimate::simulate, schedule::simulation::Simulation};
pub use crate::error::{Conflict, Doubt, Error, Result};
#[cfg(feature = "assignment")]
pub use crate::grade::assignment;
pub use crate::grade::{Confinement, GradeOptions, Mark, Marks, Verdict, Want, grade};
pub use crate::runtime::control::Control;
pub use crate::runtime::memory::is_only_asking_for_memory;
pub use crate::runtime::notice::Notice;
pub use crate::runtime::parallel::MOST_THREADS;
pub use crate::search::Algorithm;
pub use crate::search::guard::{Effort, Need, effort, is_quick_by_first_fail};
pub use crate::search::local::tuning::Tuning;
pub use crate::solve::answer::NoSolution;
pub use crate::solve::generate::{Clues, GenerateOptions, generate};
pub use crate::solve::hint::{Advice, Hint, advise};
pub use crate::solve::list::{ListOptions, Solutions, list};
pub use crate::solve::one::{solve, write_solution};
pub use crate::solve::options::SolveOptions;
pub use crate::solve::samples::{Samples, samples};
pub use crate::solve::verify::{Difference, Verification, VerifyOptions, verify};

/// Numbers, text and names as the library's own messages have them, for a front end's.
pub mod words {
    #[cfg(any(feature = "assignment", feature = "page"))]
    pub use crate::base::spreadsheet::csv;
    pub use crate::base::words::{
        counted, duration, grouped, printable, quantity, rounded, share_of_units,
    };
    pub use crate::error::names::pick;
}

/// The examples of the tour run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Tour;
