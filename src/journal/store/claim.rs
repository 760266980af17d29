//! One writer to a journal even where no lock holds across nodes, which no process can find out.
//!
//! The writer keeps a file beside the journal, changes it at every beat, and removes it at the end.
//!
//! ```text
//! queens writer 1
//! SCOPE PROCESS TOKEN BEATS
//! ```
//!
//! Whoever finds such a file watches it. If it changes, the journal is in use. If it stays silent,
//! its writer was killed, and it is replaced. A writer that was only suspended sees that when it
//! wakes, before it writes again. No two nodes' clocks are compared.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::error::{Error, JournalFault, Result};
use crate::runtime::control::Control;
use crate::runtime::notice::Notice;

const HEADING: &str = "queens writer 1\n";
const ENDING: &str = ".writer";
/// More than any claim has.
const LONGEST: u64 = 1024;
/// A claim is renewed this often, and trusted no longer.
const BEAT: Duration = Duration::from_secs(2);
/// After so long without a beat, a writer is taken for dead.
pub const SILENCE: Duration = Duration::from_secs(12);
/// Longer than a beat, so that whoever took a silent claim at the same moment has seen its loss.
const SETTLING: Duration = Duration::from_secs(3);
const GLANCE: Duration = Duration::from_millis(100);

/// This process's right to write a journal.
pub struct Claim {
    lease: Arc<Mutex<Lease>>,
    /// Dropping the sender ends the thread.
    heart: Option<(Sender<()>, JoinHandle<()>)>,
}

struct Lease {
    path: PathBuf,
    /// The file's text up to its beats.
    owner: String,
    beats: u64,
    renewed: Instant,
}

/// What a write fails with if another process has come in between.
pub fn intrusion() -> io::Error {
    io::Error::other(JournalFault::InUse)
}

/// Whether a file has gone from under this process, as another node can make it.
pub fn is_gone(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::NotFound | ErrorKind::StaleNetworkFileHandle
    )
}

/// Whether a file is some journal's claim, or was until a moment ago.
pub fn is_in(path: &Path) -> bool {
    path.as_os_str().to_string_lossy().ends_with(ENDING) && read(path).is_ok()
}

impl Claim {
    /// `scope` is that of the lock which this process has, if any. The inner error says why the
    /// claim cannot be written.
    pub fn take(
        journal: &Path,
        scope: Option<&str>,
        silence: Duration,
        control: &Control,
    ) -> Result<io::Result<Self>> {
        // All the links to a journal have one claim.
        let real = fs::canonicalize(journal).unwrap_or_else(|_| journal.to_owned());
        let mut name = real.into_os_string();
        name.push(ENDING);
        let (path, in_use) = (PathBuf::from(name), || JournalFault::InUse.of(journal));
        let mut has_watched = false;
        let created = match Lease::create(&path, scope) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let found = read(&path)?;
                // A writer within the scope would still have the lock.
                let is_dead = scope.zip(found.as_ref()).is_some_and(|(scope, text)| {
                    text.starts_with(format!("{HEADING}{scope} ").as_bytes())
                });
                if found.is_some() && !is_dead {
                    control.tell(Notice::WatchingWriter(journal.to_owned()));
                    if changes(&path, &found, silence, control)? {
                        return Err(in_use());
                    }
                    has_watched = true;
                }
                match found.map(|_| fs::remove_file(&path)) {
                    Some(Err(error)) if !is_gone(&error) => Err(error),
                    _ => Lease::create(&path, scope),
                }
            }
            created => created,
        };
        let claim = match created {
            Ok(lease) => Self::keep(lease)?,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Err(in_use()),
            Err(error) => return Ok(Err(error)),
        };
        if has_watched {
            // Of several that have watched, the last to replace it wins.
            pause(SETTLING, control)?;
            lease(&claim.lease).renew().map_err(|_| in_use())?;
        }
        Ok(Ok(claim))
    }

    /// Beats on a thread of its own, since reading a large journal takes many beats.
    fn keep(new: Lease) -> Result<Self> {
        let mut claim = Self {
            lease: Arc::new(Mutex::new(new)),
            heart: None,
        };
        let ((stop, stopped), shared) = (channel(), Arc::clone(&claim.lease));
        let beat = move || {
            while stopped.recv_timeout(BEAT) == Err(RecvTimeoutError::Timeout) {
                // The next write reports a failure.
                let _ = lease(&shared).renew();
            }
        };
        let thread = thread::Builder::new().stack_size(128 << 10).spawn(beat);
        claim.heart = Some((stop, thread.or(Err(Error::NoThreads))?));
        Ok(claim)
    }

    /// Fails if another process may have taken the journal over.
    pub fn confirm(&self) -> io::Result<()> {
        let mut lease = lease(&self.lease);
        match lease.renewed.elapsed() < BEAT {
            true => Ok(()),
            false => lease.renew(),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.heart.take() {
            drop(stop);
            let _ = thread.join();
        }
        let lease = lease(&self.lease);
        if lease.open().is_ok() {
            // If it stays, it only costs the next writer a wait.
            let _ = fs::remove_file(&lease.path);
        }
    }
}

fn lease(shared: &Mutex<Lease>) -> MutexGuard<'_, Lease> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lease {
    fn create(path: &Path, scope: Option<&str>) -> io::Result<Self> {
        let (scope, process) = (scope.unwrap_or("-"), std::process::id());
        let token = RandomState::new().hash_one(process);
        let lease = Self {
            path: path.to_owned(),
            owner: format!("{HEADING}{scope} {process} {token:016x} "),
            beats: 0,
            renewed: Instant::now(),
        };
        let mut file = File::create_new(path)?;
        // NFS tells of a full disk only on a sync.
        let written = lease.write(&mut file).and_then(|()| file.sync_data());
        written.inspect_err(|_| _ = fs::remove_file(path))?;
        Ok(lease)
    }

    /// The file is opened afresh each time, since only then does NFS show other nodes' changes.
    fn open(&self) -> io::Result<File> {
        let open = || {
            let mut file = File::options().read(true).write(true).open(&self.path)?;
            let mut text = Vec::new();
            (&file).take(LONGEST).read_to_end(&mut text)?;
            file.rewind()?;
            Ok((file, text))
        };
        match open() {
            Ok((file, text)) if text.starts_with(self.owner.as_bytes()) => Ok(file),
            Err(error) if !is_gone(&error) => Err(error),
            _ => Err(intrusion()),
        }
    }

    fn renew(&mut self) -> io::Result<()> {
        let asked = Instant::now();
        self.beats += 1;
        self.write(&mut self.open()?)?;
        self.renewed = asked;
        Ok(())
    }

    fn write(&self, file: &mut File) -> io::Result<()> {
        file.write_all(format!("{}{}\n", self.owner, self.beats).as_bytes())
    }
}

/// The text of a claim, if there is one. Since it may be replaced, anything else is an error.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return Err(JournalFault::NotClaim.of(path));
    }
    let mut text = Vec::new();
    match File::open(path).and_then(|file| file.take(LONGEST).read_to_end(&mut text)) {
        Err(error) if is_gone(&error) => return Ok(None),
        Err(error) => return Err(JournalFault::reading(path, &error)),
        Ok(_) => {}
    }
    // A crash may have cut it short, or left it unwritten.
    let is_claim = text.iter().zip(HEADING.as_bytes()).all(|(a, b)| a == b)
        || text.iter().all(|&byte| byte == 0);
    match is_claim && text.len() < LONGEST as usize {
        true => Ok(Some(text)),
        false => Err(JournalFault::NotClaim.of(path)),
    }
}

fn changes(
    path: &Path,
    found: &Option<Vec<u8>>,
    within: Duration,
    control: &Control,
) -> Result<bool> {
    // Counted and not timed, so that a stall of this node or of the disk is not taken for silence.
    for _ in 0..within.as_millis().div_ceil(GLANCE.as_millis()) {
        pause(GLANCE, control)?;
        if read(path)? != *found {
            return Ok(true);
        }
    }
    Ok(false)
}

fn pause(time: Duration, control: &Control) -> Result<()> {
    (0..time.as_millis() / GLANCE.as_millis()).try_for_each(|_| {
        thread::sleep(GLANCE);
        control.check()
    })
}
