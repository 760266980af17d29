//! How a command ends: an exit status, and for a failure one line on standard error.

use std::fmt::Display;
use std::io;

use super::console::say;
use super::cures;
use crate::{Algorithm, Error};

pub type Outcome = Result<Status, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// The answer is no.
    No = 1,
    /// The request or its input cannot be used, or disk or memory failed.
    Unusable = 2,
    /// There is no answer yet.
    Unfinished = 3,
    /// Stopped by SIGINT or by SIGTERM.
    Interrupted = 130,
    Terminated = 143,
}

#[derive(Debug)]
pub struct Failure {
    status: Status,
    /// `None` where there is nothing to say, as when the reader of the output has left.
    message: Option<String>,
}

impl Failure {
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self {
            status,
            message: Some(message.into()),
        }
    }

    pub fn silent(status: Status) -> Self {
        Self {
            status,
            message: None,
        }
    }

    /// The same failure, with the name of the input that it is about.
    pub fn about(mut self, input: impl Display) -> Self {
        self.message = self.message.map(|message| format!("{input}: {message}"));
        self
    }

    pub fn unusable(message: impl Into<String>) -> Self {
        Self::new(Status::Unusable, message)
    }

    /// The end of a local search that is at a local optimum.
    fn stuck(cause: impl Display) -> Self {
        let cure = "try --restarts K, another --seed, or for hill-climbing --sideways K";
        Self::new(Status::Unfinished, format!("{cause}; {cure}"))
    }

    /// The end of a named local search that has found no solution.
    pub fn gave_up(algorithm: Algorithm) -> Self {
        let message = match algorithm {
            Algorithm::Annealing => {
                "gave up: annealing froze before it found a solution; try another --seed, or a --cooling nearer to 1"
            }
            Algorithm::Genetic => {
                "gave up: no generation had a solution; try another --seed, more --generations or a larger --population"
            }
            _ => return Self::stuck("gave up at a local optimum"),
        };
        Self::new(Status::Unfinished, message)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn message(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    /// Passes on any failure but a closed pipe.
    pub fn unless_quiet(self) -> Result<(), Self> {
        if self.message.is_some() {
            Err(self)
        } else {
            Ok(())
        }
    }

    pub fn report(self) -> Status {
        match (self.status, self.message) {
            (_, None) => {}
            (Status::Unusable, Some(message)) => say(&format!("error: {message}")),
            (_, Some(message)) => say(&message),
        }
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::LocalOptimum { .. } => return Self::stuck(&error),
            Error::TimedOut | Error::Cancelled | Error::GaveUp => Status::Unfinished,
            Error::CannotWrite {
                kind: io::ErrorKind::BrokenPipe,
                ..
            } => return Self::silent(Status::Done),
            Error::FailedCheck(_)
            | Error::WrongCount { .. }
            | Error::ImplausibleCount { .. }
            | Error::Disagreement(_) => Status::No,
            _ => Status::Unusable,
        };
        Self::new(status, cures::worded(&error))
    }
}

/// An error from writing to standard output. Errors from files are turned into messages that name
/// the file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Error::from_output(error).into()
    }
}
