//! `queens_rs._native`: the library's jobs for the Python in `queens_rs/`, which has the signatures
//! and the documentation that users see.

mod board;
mod checking;
mod counting;
mod errors;
mod grading;
mod job;
mod keywords;
mod logging;
mod puzzle;
mod record;
mod solving;
mod step;
mod stream;
mod teaching;

use pyo3::prelude::*;

// The command needs it for its exit status. In a module it replaces an abort.
#[global_allocator]
static ALLOCATOR: queens::ExitWhenFull = queens::ExitWhenFull;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::Board,
        checking::{check, read_boards},
        counting::{approximate, count},
        errors::GaveUpError,
        grading::grade,
        puzzle::Puzzle,
        solving::{algorithms, generate, samples, solutions, solve},
        teaching::{compare, handout, search_tree, trace, trials},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command_line(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queens::run_command_line_on(arguments))
    }
}
