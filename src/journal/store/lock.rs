//! The system's locks on a journal. It drops them when the process ends, however that ends.
//!
//! | Lock | Why |
//! |---|---|
//! | `flock` | Every release takes it. On GPFS it holds only within a node |
//! | `fcntl`, on Linux | It holds across the nodes of GPFS too |
//!
//! The second belongs to the open file, and not to the process. A classic one would drop when any
//! other handle of the journal closed, and on NFS and Lustre, which make one kind of lock of both,
//! it would be in the way of this process's own `flock`.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{JournalFault, Result};

/// A process that has just been killed may take a moment to let go of its lock.
const PATIENCE: Duration = Duration::from_secs(1);
/// Whether the system puts each write at the end. On Windows there is never a second writer.
pub const APPENDS: bool = !cfg!(windows);
#[cfg(windows)]
const FILE_SHARE_READ: u32 = 1;

type Attempt = std::result::Result<(), TryLockError>;

pub struct LockedFile {
    pub file: File,
    /// Why it cannot be written, if it cannot.
    pub read_only: Option<io::Error>,
    /// Why it has no lock after all, if the file system has none.
    pub unlocked: Option<io::Error>,
}

/// Creates the file if there is none.
pub fn open(path: &Path) -> Result<LockedFile> {
    if path == Path::new("-") || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(JournalFault::NotPlainFile.of(path));
    }
    let mut options = File::options();
    options.read(true).write(true).append(APPENDS).create(true);
    // A lock on Windows keeps readers out too. Sharing the file with readers alone does not.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ);
    let writable = patiently(|| options.open(path), is_sharing_violation);
    let (file, read_only) = match writable {
        Ok(file) => (file, None),
        Err(error) if is_sharing_violation(&error) => return Err(JournalFault::InUse.of(path)),
        Err(error) => match (error.kind(), File::open(path)) {
            (ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, Ok(file)) => {
                (file, Some(error))
            }
            _ => return Err(JournalFault::reading(path, &error)),
        },
    };
    let locked = match cfg!(windows) {
        true => Ok(()),
        false => patiently(|| try_both(&file, read_only.is_none()), is_held),
    };
    let unlocked = match locked {
        Ok(()) => None,
        Err(TryLockError::WouldBlock) => return Err(JournalFault::InUse.of(path)),
        Err(TryLockError::Error(error)) => Some(error),
    };
    Ok(LockedFile {
        file,
        read_only,
        unlocked,
    })
}

/// Takes as many of the two locks as the file system has, or neither if one is another's.
#[cfg(target_os = "linux")]
fn try_both(file: &File, is_writable: bool) -> Attempt {
    let kind = match is_writable {
        true => libc::F_WRLCK,
        false => libc::F_RDLCK,
    };
    match set_fcntl_lock(file, kind) {
        Ok(()) if !file.try_lock().is_err_and(|error| is_held(&error)) => Ok(()),
        Ok(()) => {
            // A file system may put the one lock in the way of the other. Then `flock` does for both.
            let _ = set_fcntl_lock(file, libc::F_UNLCK);
            file.try_lock()?;
            let _ = set_fcntl_lock(file, kind);
            Ok(())
        }
        Err(TryLockError::Error(_)) => file.try_lock(),
        held => held,
    }
}

/// The BSDs and macOS have one lock under both names.
#[cfg(not(target_os = "linux"))]
fn try_both(file: &File, _is_writable: bool) -> Attempt {
    file.try_lock()
}

#[cfg(target_os = "linux")]
fn set_fcntl_lock(file: &File, kind: libc::c_int) -> Attempt {
    use nix::errno::Errno;
    use nix::fcntl::{FcntlArg, fcntl};

    let whole_file = libc::flock {
        l_type: kind as _,
        l_whence: libc::SEEK_SET as _,
        l_start: 0,
        l_len: 0,
        l_pid: 0,
    };
    match fcntl(file, FcntlArg::F_OFD_SETLK(&whole_file)) {
        Ok(_) => Ok(()),
        Err(Errno::EAGAIN | Errno::EACCES) => Err(TryLockError::WouldBlock),
        Err(error) => Err(TryLockError::Error(error.into())),
    }
}

/// A word for the processes that a lock on this file is sure to keep out: those that reach it
/// through the same kernel and mount.
#[cfg(any(target_os = "linux", target_os = "macos", target_os = "freebsd"))]
pub fn scope(file: &File) -> Option<String> {
    use std::os::unix::fs::MetadataExt;

    #[cfg(target_os = "linux")]
    let node = std::fs::read_to_string("/proc/sys/kernel/random/boot_id").ok()?;
    #[cfg(not(target_os = "linux"))]
    let node = rustix::system::uname().nodename().to_str().ok()?.to_owned();
    let (node, file) = (node.split_whitespace().next()?, file.metadata().ok()?);
    Some(format!("{node}:{}:{}", file.dev(), file.ino()))
}

#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "freebsd")))]
pub fn scope(_: &File) -> Option<String> {
    None
}

fn is_held(error: &TryLockError) -> bool {
    matches!(error, TryLockError::WouldBlock)
}

fn is_sharing_violation(error: &io::Error) -> bool {
    const ERROR_SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
}

/// Tries again for a while, as long as another process is in the way.
fn patiently<T, E>(
    attempt: impl Fn() -> std::result::Result<T, E>,
    is_held: impl Fn(&E) -> bool,
) -> std::result::Result<T, E> {
    let asked = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && asked.elapsed() < PATIENCE => {
                thread::sleep(PATIENCE / 100);
            }
            result => return result,
        }
    }
}
