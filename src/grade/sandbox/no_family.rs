//! In place of `family` on a platform that runs no programs, such as a browser.

use std::io;
use std::process::{Command, ExitStatus};

pub enum Family {}

impl Family {
    pub fn start(_: Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn id(&self) -> u32 {
        match *self {}
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }
}
