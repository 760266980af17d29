//! What a run has, and what it takes.

use std::path::PathBuf;
use std::time::Duration;

/// The files and folders that a run may use.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
}

/// What all the processes of a run take at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub memory: usize,
    pub threads: usize,
    /// Whether any of them works, or waits only for a processor or a disk.
    pub is_busy: bool,
}
