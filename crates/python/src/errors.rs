//! The library's errors as Python's exceptions, with squares from 0 and keywords for cures.

use std::io;

use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queens::journal::JournalFault;
use queens::{Doubt, Error, Square};

pyo3::create_exception!(
    queens_rs,
    GaveUpError,
    PyRuntimeError,
    "A local search found no solution, which does not prove that there is none."
);

/// `?` cannot convert between the types of two other crates.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queens::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}

fn exception(error: Error) -> PyErr {
    let message = worded(&error);
    match error {
        Error::TimedOut | Error::Saved { .. } => PyTimeoutError::new_err(message),
        Error::GaveUp | Error::LocalOptimum { .. } => GaveUpError::new_err(message),
        Error::OutOfMemory { .. } => PyMemoryError::new_err(message),
        Error::Journal { fault, .. } => match *fault {
            JournalFault::CannotRead(kind, _) | JournalFault::CannotWrite(kind, _) => {
                io::Error::new(kind, message).into()
            }
            JournalFault::InUse | JournalFault::NotPlainFile => PyOSError::new_err(message),
            _ => PyValueError::new_err(message),
        },
        Error::File { kind, .. } | Error::CannotRun { kind, .. }
            if kind != io::ErrorKind::InvalidData =>
        {
            io::Error::new(kind, message).into()
        }
        Error::Cancelled
        | Error::CannotConfine
        | Error::NoThreads
        | Error::FailedCheck(_)
        | Error::Disagreement(_)
        | Error::WrongCount { .. }
        | Error::ImplausibleCount { .. } => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

fn worded(error: &Error) -> String {
    let at = |square: Square| format!("({}, {})", square.row, square.column);
    match *error {
        Error::OffBoard { square, size, .. } => format!(
            "square {} is off the {size}×{size} board, whose rows and columns start at 0",
            at(square)
        ),
        Error::QueenOnBlockedSquare(square) => {
            format!(
                "square {} cannot be both blocked and hold a queen",
                at(square)
            )
        }
        Error::Attack(first, second) => {
            format!(
                "the queens on {} and {} attack each other",
                at(first),
                at(second)
            )
        }
        Error::Saved { .. } => format!("{error}; the same call goes on from there"),
        Error::CannotConfine => format!(
            "{error}; run it in a container, which the project's Dockerfile builds, or give unconfined=True for code that you trust"
        ),
        Error::BareSquares { .. } => {
            format!("{error}; give them to Puzzle(size, queens=..., blocked=...)")
        }
        _ => match error.doubt().and_then(cure) {
            Some(cure) => format!("{error}; {cure}"),
            None => error.to_string(),
        },
    }
}

pub fn cure(doubt: Doubt) -> Option<&'static str> {
    match doubt {
        Doubt::Base => Some("say which with base=0 or base=1"),
        Doubt::BaseOrEmptyRow => Some("give base=0 or base=1, or write a puzzle's empty rows as _"),
        Doubt::Size => Some("give size=N"),
        Doubt::Direction => Some("by_column=True reads them that way"),
        Doubt::UnevenRows => Some("check() tells more"),
        _ => None,
    }
}
