//! What a student's program may do.

use std::path::PathBuf;

use crate::runtime::setters::setters;

pub const MIB: usize = 1 << 20;

/// What a run and its build may do. By default they write in a fresh folder, read their own files
/// and the language's installation, and reach nothing else.
///
/// That takes Linux with Landlock. As root without Landlock, each run is an unprivileged user of its
/// own, to whom the usual permissions of files apply. Anywhere else, grading is refused.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Confinement {
    /// Lifts every rule, for code that you trust. Only the limits on time and output stay.
    pub unconfined: bool,
    /// More files and folders to read.
    pub allow_read: Vec<PathBuf>,
    /// More files and folders to read and write.
    pub allow_write: Vec<PathBuf>,
    /// The names of environment variables to pass on.
    pub allow_env: Vec<String>,
    /// Allows sockets.
    pub allow_network: bool,
    /// Allows signals to processes outside the run.
    pub allow_signals: bool,
    /// Allows changing the mode, owner and times of any file of yours. Landlock cannot limit that to a folder.
    pub allow_chmod: bool,
    /// Bytes of memory for all the processes of a run. The default is 1 GiB.
    pub memory_limit: Option<usize>,
    /// Bytes for each file that a run writes, and for all in its folder. The default is 64 MiB.
    pub file_limit: Option<usize>,
    /// How many processes and threads a run may have at once. The default is 128.
    pub process_limit: Option<usize>,
}

setters!(Confinement {
    set unconfined: bool,
    set allow_read: Vec<PathBuf>,
    set allow_write: Vec<PathBuf>,
    set allow_env: Vec<String>,
    set allow_network: bool,
    set allow_signals: bool,
    set allow_chmod: bool,
    maybe memory_limit: usize,
    maybe file_limit: usize,
    maybe process_limit: usize,
});

impl Confinement {
    pub(crate) fn memory(&self) -> usize {
        self.memory_limit.unwrap_or(1024 * MIB)
    }

    pub(crate) fn file_bytes(&self) -> usize {
        self.file_limit.unwrap_or(64 * MIB)
    }

    pub(crate) fn processes(&self) -> usize {
        self.process_limit.unwrap_or(128)
    }
}
