//! What the library logs, for Python's logger `queens_rs`.
//!
//! A cancelled job's thread may outlive the interpreter, and would crash on calling it. So records
//! wait here until the caller's thread passes them on, which `pyo3-log` cannot do.

use std::sync::Mutex;

use log::{LevelFilter, Log, Metadata, Record};
use pyo3::prelude::*;

/// Python's `logging.DEBUG`.
const DEBUG: u8 = 10;
const UNPOISONED: &str = "a push does not panic";

struct Waiting(Mutex<Vec<String>>);

static WAITING: Waiting = Waiting(Mutex::new(Vec::new()));

impl Log for Waiting {
    fn enabled(&self, _: &Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &Record<'_>) {
        let line = record.args().to_string();
        self.0.lock().expect(UNPOISONED).push(line);
    }

    fn flush(&self) {}
}

fn logger(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    py.import("logging")?
        .call_method1("getLogger", ("queens_rs",))
}

/// Starts or stops collecting, as the logger is set now. Importing the module does neither, since
/// the command has a logger of its own.
pub fn listen(py: Python<'_>) -> PyResult<()> {
    let _ = log::set_logger(&WAITING);
    log::set_max_level(
        match logger(py)?
            .call_method1("isEnabledFor", (DEBUG,))?
            .is_truthy()?
        {
            true => LevelFilter::Debug,
            false => LevelFilter::Off,
        },
    );
    Ok(())
}

pub fn pass_on_decisions(py: Python<'_>) -> PyResult<()> {
    let lines = std::mem::take(&mut *WAITING.0.lock().expect(UNPOISONED));
    lines
        .iter()
        .try_for_each(|line| logger(py)?.call_method1("debug", (line,)).map(drop))
}

pub fn info(py: Python<'_>, message: &str) -> PyResult<()> {
    logger(py)?.call_method1("info", (message,)).map(drop)
}
