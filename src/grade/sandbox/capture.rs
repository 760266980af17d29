//! Reading one of a program's outputs, on a thread of its own so that neither can block the other.

use std::io::{ErrorKind, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use crate::error::{Error, Result};
use crate::runtime::memory;

/// As large as a pipe's buffer.
const CHUNK_BYTES: usize = 64 << 10;

/// The thread is never joined, since a process that got away can keep the pipe open for ever.
pub struct Capture {
    seen: Arc<Mutex<Seen>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Seen {
    kept: Vec<u8>,
    is_over_limit: bool,
    failure: Option<Error>,
}

impl Capture {
    /// Reads until more than `limit` bytes have come, and keeps the last `most_kept` of them.
    pub fn start(pipe: impl Read + Send + 'static, limit: usize, most_kept: usize) -> Result<Self> {
        let seen = Arc::new(Mutex::new(Seen::default()));
        let shared = Arc::clone(&seen);
        let read = move || {
            let failure = drain(pipe, limit, most_kept, &shared).err();
            lock(&shared).failure = failure;
        };
        let reader = thread::Builder::new().spawn(read);
        let reader = reader.map_err(|_| Error::NoThreads)?;
        Ok(Self { seen, reader })
    }

    pub fn is_over_limit(&self) -> bool {
        lock(&self.seen).is_over_limit
    }

    pub fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    /// What has been kept so far.
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let seen = std::mem::take(&mut *lock(&self.seen));
        seen.failure.map_or(Ok(seen.kept), Err)
    }
}

fn lock(seen: &Mutex<Seen>) -> MutexGuard<'_, Seen> {
    seen.lock().unwrap_or_else(PoisonError::into_inner)
}

fn drain(mut pipe: impl Read, limit: usize, most_kept: usize, seen: &Mutex<Seen>) -> Result<()> {
    let (mut chunk, mut room) = (vec![0; CHUNK_BYTES], limit);
    loop {
        let len = match pipe.read(&mut chunk) {
            Ok(0) => return Ok(()),
            Ok(len) => len,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(Error::from_input(error)),
        };
        let mut seen = lock(seen);
        if len > room {
            seen.is_over_limit = true;
            return Ok(());
        }
        room -= len;
        memory::reserve(&mut seen.kept, len)?;
        seen.kept.extend_from_slice(&chunk[..len]);
        let surplus = seen.kept.len().saturating_sub(most_kept);
        seen.kept.drain(..surplus);
    }
}
