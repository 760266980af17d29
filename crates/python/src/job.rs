//! A long call runs on a thread of its own. The caller's thread waits without the GIL, and wakes
//! ten times a second for what only it can do: signals, the progress callback and warnings.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use queens::{Control, Error, Notice};

use crate::errors::OrRaise;
use crate::keywords::{Keywords, wrong_type};
use crate::logging;

const TICK: Duration = Duration::from_millis(100);
/// A job that has seen its deadline gets so long to answer in its own way.
const TICKS_OF_GRACE: u8 = 4;
/// That of a main thread, on which the command runs the same jobs.
const STACK_BYTES: usize = 8 << 20;

pub fn spawn(work: impl FnOnce() + Send + 'static) -> PyResult<JoinHandle<()>> {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    thread.map_err(|_| Error::NoThreads).or_raise()
}

/// Python's side of a running job. Dropping it cancels the job.
pub struct Job {
    control: Control,
    /// The lock is never taken. It lets a Python object hold this.
    notices: Mutex<Receiver<Notice>>,
    progress: Option<Py<PyAny>>,
    percent_told: i32,
    next_tick: Instant,
    ticks_overdue: u8,
    is_saving: bool,
}

impl Job {
    /// Takes `timeout` and `progress`, which must be the last keywords left.
    pub fn new(keywords: Keywords<'_>) -> PyResult<Self> {
        logging::listen(keywords.py())?;
        let (timeout, progress) = (keywords.seconds("timeout")?, keywords.take("progress")?);
        keywords.finish()?;
        if let Some(progress) = progress.as_ref().filter(|progress| !progress.is_callable()) {
            return Err(wrong_type(
                "progress",
                "a function, such as a bar's update",
                progress,
            ));
        }
        let (sender, notices) = channel();
        let control = timeout.map_or_else(Control::default, Control::with_timeout);
        Ok(Self {
            control: control.on_notice(move |notice| drop(sender.send(notice.clone()))),
            notices: Mutex::new(notices),
            progress: progress.map(Bound::unbind),
            percent_told: 0,
            next_tick: Instant::now() + TICK,
            ticks_overdue: 0,
            is_saving: false,
        })
    }

    pub fn control(&self) -> Control {
        self.control.clone()
    }

    /// The same job, which is waited for once it is stopped, so that its journal is saved.
    pub fn saving(mut self, is_saving: bool) -> Self {
        self.is_saving = is_saving;
        self
    }

    /// Does the work. Unless that is saving, an exception does not wait for it to see that it is
    /// cancelled, which on a board of a billion rows can take seconds.
    pub fn run<T: Send + 'static>(
        mut self,
        py: Python<'_>,
        work: impl FnOnce() -> queens::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let (sender, mut results) = channel();
        let thread = spawn(move || drop(sender.send(work())))?;
        let result = self.receive(py, &mut results);
        self.control.cancel();
        if (result.is_ok() || self.is_saving)
            && let Err(panic) = py.detach(|| thread.join())
        {
            resume_unwind(panic);
        }
        let result = result?.expect("a thread that did not panic sent its result");
        self.pass_on_notices(py)?;
        let value = result.or_raise()?;
        self.finish(py)?;
        Ok(value)
    }

    /// The next message, or `None` once its sender is gone.
    pub fn receive<T: Send>(
        &mut self,
        py: Python<'_>,
        messages: &mut Receiver<T>,
    ) -> PyResult<Option<T>> {
        loop {
            let wait = self.next_tick.saturating_duration_since(Instant::now());
            if wait.is_zero() {
                self.tick(py)?;
                continue;
            }
            // Getting the GIL back can take milliseconds, so it is kept if there is no need to wait.
            if let Ok(message) = messages.try_recv() {
                return Ok(Some(message));
            }
            let messages = &mut *messages;
            match py.detach(move || messages.recv_timeout(wait)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Passes on what is left to say, and fills the progress bar.
    pub fn finish(&mut self, py: Python<'_>) -> PyResult<()> {
        self.pass_on_notices(py)?;
        self.tell_progress(py, 100)
    }

    fn tick(&mut self, py: Python<'_>) -> PyResult<()> {
        // In `list(solutions(20))` no bytecode runs that would let other threads in.
        py.detach(|| ());
        py.check_signals()?;
        if let (Err(overdue), false) = (self.control.check(), self.is_saving) {
            self.ticks_overdue += 1;
            if self.ticks_overdue > TICKS_OF_GRACE {
                return Err(overdue).or_raise();
            }
        }
        self.pass_on_notices(py)?;
        self.tell_progress(py, (100.0 * self.control.progress()) as i32)?;
        self.next_tick = Instant::now() + TICK;
        Ok(())
    }

    fn tell_progress(&mut self, py: Python<'_>, percent: i32) -> PyResult<()> {
        let gained = percent - std::mem::replace(&mut self.percent_told, percent);
        if let Some(progress) = &self.progress {
            progress.call1(py, (gained,))?;
        }
        Ok(())
    }

    fn pass_on_notices(&mut self, py: Python<'_>) -> PyResult<()> {
        logging::pass_on_decisions(py)?;
        let notices = self.notices.get_mut().expect("it is never locked");
        notices.try_iter().try_for_each(|notice| match notice {
            Notice::LongCount { .. } => warn(
                py,
                &format!("{notice}; journal=PATH keeps its work, and approximate() is quick"),
            ),
            _ if notice.is_warning() => warn(py, &notice.to_string()),
            _ => logging::info(py, &notice.to_string()),
        })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// Warns in the name of the line that called the package.
pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    const STACK_LEVEL: u8 = 2;
    let arguments = (message, py.get_type::<PyRuntimeWarning>(), STACK_LEVEL);
    py.import("warnings")?
        .call_method1("warn", arguments)
        .map(drop)
}
