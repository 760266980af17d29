//! A file that a command reads, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;
use crate::notation::text::{Reading, Unreadable};

#[derive(Clone, Copy)]
pub struct Input<'a> {
    path: &'a Path,
}

impl<'a> Input<'a> {
    /// The path `-` is standard input.
    pub fn new(path: &'a Path) -> Self {
        Self { path }
    }

    pub fn is_standard_input(self) -> bool {
        self.path == Path::new("-")
    }

    pub fn open(self) -> Reading<Box<dyn Read>> {
        if self.is_standard_input() {
            return Ok(Box::new(io::stdin()));
        }
        Ok(Box::new(File::open(self.path)?))
    }

    pub fn failure(self, error: Unreadable) -> Failure {
        Failure::unusable(format!("{self}: {}", crate::Error::from(error)))
    }
}

impl fmt::Display for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_standard_input() {
            return f.write_str("standard input");
        }
        self.path.display().fmt(f)
    }
}
