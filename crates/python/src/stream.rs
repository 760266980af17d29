//! The results of a long job one by one, from a thread that runs a little ahead of their reader.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;
use std::vec;

use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::job::{Job, spawn};

/// Hands some items to the reader, and says whether that is still there.
pub type Deliver<'a, T> = &'a dyn Fn(Vec<T>) -> bool;

/// As a generator does, it starts at the first `next`, and ends after an exception.
pub struct Stream<T> {
    at_hand: vec::IntoIter<T>,
    /// The lock is never taken. It lets a Python object hold this.
    source: Mutex<Option<Source<T>>>,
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
        Self {
            at_hand: Vec::new().into_iter(),
            source: Mutex::new(Some(Source {
                job,
                batches,
                unstarted: Some(Box::new(work)),
                thread: None,
            })),
        }
    }

    pub fn next(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        while self.at_hand.len() == 0 {
            let slot = self.source.get_mut().expect("it is never locked");
            let Some(source) = slot else { break };
            match source.next_batch(py) {
                Ok(Some(batch)) => self.at_hand = batch.into_iter(),
                ended => {
                    *slot = None;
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
