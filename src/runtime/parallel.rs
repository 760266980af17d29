//! Two ways to run tasks on several threads: in any order, and with the results in order.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::error::{Error, Result};

/// No job starts more threads than this, whatever it is asked for.
pub const MOST_THREADS: usize = 4096;

/// The cores that this process may use.
pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Runs `task` for each number below `tasks`, handing them out in order. Every thread has a state
/// of its own from `start`, and these are returned. After an error no further task begins.
pub fn for_each<T: Send>(
    threads: usize,
    tasks: usize,
    start: impl Fn() -> T + Sync,
    task: impl Fn(&mut T, usize) -> Result<()> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut state = start();
        loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= tasks {
                return Ok(state);
            }
            task(&mut state, number).inspect_err(|_| next.store(tasks, Relaxed))?;
        }
    };
    thread::scope(|scope| {
        // A thread that the system refuses leaves its tasks to the others.
        let helpers: Vec<_> = (1..threads.min(tasks).min(MOST_THREADS))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let joined = helpers.into_iter().map(|helper| helper.join());
        let theirs = joined.map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        [own].into_iter().chain(theirs).collect()
    })
}

/// The results of tasks that run on several threads, in the order of the tasks.
///
/// The threads run only a few tasks ahead of the reader, and end soon after it is dropped.
pub struct InOrder<T> {
    results: Receiver<Receiver<T>>,
}

impl<T: Send + 'static> InOrder<T> {
    /// Starts the threads, each with a worker from `new_worker`. If the system refuses even the
    /// first, this fails.
    pub fn start<Task, Worker: FnMut(Task) -> T + Send + 'static>(
        threads: usize,
        tasks: impl Iterator<Item = Task> + Send + 'static,
        new_worker: impl Fn() -> Worker,
    ) -> Result<Self> {
        let threads = threads.min(MOST_THREADS);
        let (order, results) = sync_channel(4 * threads);
        let queue = Arc::new(Mutex::new((tasks, order)));
        let spawn = |_| {
            let (queue, mut worker) = (Arc::clone(&queue), new_worker());
            // A task and its place in the order are taken under one lock.
            let take = move || {
                let (tasks, order) = &mut *queue.lock().expect("no task source panics");
                let (task, (sender, receiver)) = (tasks.next()?, sync_channel(1));
                order.send(receiver).ok().map(|()| (task, sender))
            };
            let work = move || {
                while take().is_some_and(|(task, sender)| sender.send(worker(task)).is_ok()) {}
            };
            thread::Builder::new().spawn(work).ok()
        };
        match (0..threads).map_while(spawn).count() {
            0 => Err(Error::NoThreads),
            _ => Ok(Self { results }),
        }
    }
}

impl<T> Iterator for InOrder<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let result = self.results.recv().ok()?.recv();
        // Ending quietly here would pass off a cut list as a whole one.
        Some(result.expect("a worker thread failed"))
    }
}
