//! Waiting for processes and pipes, which no program can drag out.

use std::thread;
use std::time::{Duration, Instant};

pub const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// Ample for killed processes to go, and for what is left in a pipe to be read.
const GRACE: Duration = Duration::from_secs(2);

/// Waits for something that should take a moment, and that a program could put off for ever.
pub fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < GRACE {
        thread::sleep(POLL_INTERVAL);
    }
}
