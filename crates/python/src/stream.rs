//! The results of a long job one by one, from a thread that runs a little ahead of their reader.

use std::panic::resume_unwind;
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Mutex, TryLockError};
use std::thread::{self, JoinHandle, ThreadId};
use std::time::Duration;
use std::vec;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::job::{Job, spawn};

/// A thread that waits for its turn wakes this often, so that Ctrl-C reaches it.
const TURN_WAIT: Duration = Duration::from_millis(1);

/// Hands some items to the reader, and says whether that is still there.
pub type Deliver<'a, T> = &'a dyn Fn(Vec<T>) -> bool;

/// As a generator does, it starts at the first `next`, and ends after an exception.
/// Threads that share it take turns, and each item goes to one of them.
pub struct Stream<T> {
    state: Mutex<State<T>>,
    /// The thread that is within `next`.
    reader: Mutex<Option<ThreadId>>,
}

struct State<T> {
    at_hand: vec::IntoIter<T>,
    source: Option<Source<T>>,
}

struct Source<T> {
    job: Job,
    batches: Receiver<queens::Result<Vec<T>>>,
    unstarted: Option<Box<dyn FnOnce() + Send>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Stream<T> {
    /// `produce` waits once so many batches lie unread.
    pub fn new(
        job: Job,
        batches_ahead: usize,
        produce: impl FnOnce(Deliver<'_, T>) -> queens::Result<()> + Send + 'static,
    ) -> Self {
        let (sender, batches) = sync_channel(batches_ahead);
        let work = move || {
            if let Err(error) = produce(&|batch| sender.send(Ok(batch)).is_ok()) {
                let _ = sender.send(Err(error));
            }
        };
        let source = Source {
            job,
            batches,
            unstarted: Some(Box::new(work)),
            thread: None,
        };
        Self {
            state: Mutex::new(State {
                at_hand: Vec::new().into_iter(),
                source: Some(source),
            }),
            reader: Mutex::new(None),
        }
    }

    pub fn next(&self, py: Python<'_>) -> PyResult<Option<T>> {
        let reader = || self.reader.lock().expect("nothing panics under this lock");
        let this_thread = Some(thread::current().id());
        let mut state = loop {
            match self.state.try_lock() {
                Ok(state) => break state,
                Err(TryLockError::Poisoned(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if *reader() == this_thread => {
                    return Err(PyValueError::new_err(
                        "an iterator cannot be read from its own progress function",
                    ));
                }
                Err(TryLockError::WouldBlock) => {
                    py.detach(|| thread::sleep(TURN_WAIT));
                    py.check_signals()?;
                }
            }
        };
        *reader() = this_thread;
        let item = state.next(py);
        *reader() = None;
        item
    }
}

impl<T: Send> State<T> {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        while self.at_hand.len() == 0 {
            let Some(source) = &mut self.source else {
                break;
            };
            match source.next_batch(py) {
                Ok(Some(batch)) => self.at_hand = batch.into_iter(),
                ended => {
                    self.source = None;
                    ended?;
                }
            }
        }
        Ok(self.at_hand.next())
    }
}

impl<T: Send> Source<T> {
    fn next_batch(&mut self, py: Python<'_>) -> PyResult<Option<Vec<T>>> {
        if let Some(work) = self.unstarted.take() {
            self.thread = Some(spawn(work)?);
        }
        if let Some(batch) = self.job.receive(py, &mut self.batches)? {
            return batch.or_raise().map(Some);
        }
        // A panic must not pass for the end of the results.
        if let Some(Err(panic)) = self.thread.take().map(JoinHandle::join) {
            resume_unwind(panic);
        }
        self.job.finish(py).map(|()| None)
    }
}
