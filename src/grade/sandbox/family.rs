//! A program and all that it starts: a session on Unix, and a job object on Windows.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::waiting::wait_briefly;

/// Dropping it ends them all.
pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn start(command: Command) -> io::Result<Self> {
        // A session is a process group that cannot reach the grader's terminal either.
        #[cfg(unix)]
        let together = process_wrap::std::ProcessSession;
        #[cfg(windows)]
        let together = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(together).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// How the program itself ended, if it has. Its children may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails if none is left, or if they have become another user's.
        let _ = self.0.start_kill();
        wait_briefly(|| !matches!(self.status(), Ok(None)));
    }
}
