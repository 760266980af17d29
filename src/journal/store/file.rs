//! Opening the journal of a count that is to go on. A file that is refused is left as it was.
//!
//! Where locks are local to a node, two processes can have one journal open. So the file is never
//! cut, records are only appended, and whatever is written in place is the same for both.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::format::{Checksum, LONGEST_LINE, Subject};
use super::reader::{JournalLine, JournalReader};
use super::recorded::RecordedUnits;
use crate::count::units::shard::Shard;
use crate::error::{Error, JournalFault, Result};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::notice::Notice;

/// A process that has just been killed may take a moment to let go of its lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
/// Whether the system puts each write at the end. On Windows there is never a second writer.
const APPENDS: bool = !cfg!(windows);
#[cfg(windows)]
const FILE_SHARE_READ: u32 = 1;

/// A journal that this process has locked and read.
pub struct JournalFile {
    file: File,
    /// Why it cannot be written, if it cannot. A finished journal does not need to be.
    read_only: Option<io::Error>,
    /// With the map that the heading names.
    pub shard: Shard,
    pub key: Checksum,
    /// Whether it is still without a heading.
    pub is_new: bool,
    heading: Vec<u8>,
    /// What a stopped writer left unfinished at its end.
    torn: Option<Range<u64>>,
    lacks_line_end: bool,
}

impl JournalFile {
    /// Creates the file if there is none, and enters its records in `recorded`. A file that is
    /// there keeps its own map of the shards.
    pub fn open(
        path: &Path,
        subject: &Subject,
        recorded: &mut RecordedUnits,
        control: &Control,
    ) -> Result<Self> {
        let subjects = subject.under_each_map();
        if subject.heading().0.len() > LONGEST_LINE {
            return Err(JournalFault::PuzzleTooLarge.of(path));
        }
        let (file, read_only) = lock(path, control)?;
        let (mut found, mut torn) = (None, None);
        let (mut reader, mut pulse) = (JournalReader::new(path, &file), Pulse::new(control));
        while let Some(item) = reader.next_entry()? {
            pulse.beat()?;
            match item {
                JournalLine::Subject(other) if subjects.contains(&other) => found = Some(other),
                JournalLine::Subject(other) => return Err(mismatch(path, &other, subject)),
                JournalLine::Record(record) if recorded.admits(record) => _ = recorded.add(record),
                JournalLine::Record(_) | JournalLine::Damaged => {
                    recorded.add_damage(path, reader.line, control)
                }
                JournalLine::Torn(start) => {
                    // Anything further is the rest of a line that is being written just now.
                    torn = Some(start..reader.offset);
                    break;
                }
                JournalLine::Foreign => {
                    return Err(JournalFault::NotAJournal.of(path));
                }
            }
        }
        let lacks_line_end = !reader.is_ended || torn.is_some();
        let is_new = found.is_none();
        let subject = match found {
            Some(subject) => subject,
            None => begun(&file, subjects)
                .map_err(|error| JournalFault::reading(path, &error))?
                .ok_or_else(|| JournalFault::ForeignHeading.of(path))?,
        };
        let (heading, key) = subject.heading();
        recorded.close(&[path], control)?;
        Ok(Self {
            file,
            read_only,
            shard: subject.shard,
            key,
            is_new,
            heading,
            torn,
            lacks_line_end,
        })
    }

    /// Whether it can be left as it is, if it has every record.
    pub fn is_whole(&self) -> bool {
        !self.is_new && (self.torn.is_none() || self.read_only.is_some())
    }

    /// The file, ready to take records.
    pub fn for_appending(&mut self, path: &Path) -> io::Result<&File> {
        if let Some(error) = self.read_only.take() {
            return Err(error);
        }
        if self.is_new {
            self.write_heading(path)?;
            // A power cut must not leave a name without its heading, or records without a name.
            self.file.sync_data()?;
            let folder = path.parent().filter(|folder| *folder != Path::new(""));
            let _ = File::open(folder.unwrap_or(Path::new("."))).map(|folder| folder.sync_all());
        } else if self.lacks_line_end {
            self.file.seek(SeekFrom::End(0))?;
            self.file.write_all(b"\n")?;
            if let Some(torn) = self.torn.take() {
                // If it stays, it is only a damaged record.
                let _ = self.blank(path, torn);
            }
        }
        Ok(&self.file)
    }

    fn write_heading(&mut self, path: &Path) -> io::Result<()> {
        match self.overwrite(path, 0, &self.heading) {
            // SMB lets only the lock's holder write, and so there is no second writer.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                self.file.set_len(0)?;
                self.file.write_all(&self.heading)
            }
            written => written,
        }
    }

    /// Turns a torn line, now ended, into spaces, unless another writer has made a record of it.
    fn blank(&mut self, path: &Path, torn: Range<u64>) -> io::Result<()> {
        let mut text = vec![0; (torn.end - torn.start) as usize + 1];
        self.file.seek(SeekFrom::Start(torn.start))?;
        self.file.read_exact(&mut text)?;
        let is_record = |line| self.key.unseal(line).is_some();
        if text.pop() == Some(b'\n') && !text.split(|&byte| byte == b'\n').any(is_record) {
            text.fill(b' ');
            self.overwrite(path, torn.start, &text)?;
        }
        Ok(())
    }

    fn overwrite(&self, path: &Path, at: u64, text: &[u8]) -> io::Result<()> {
        // A handle that appends writes nowhere else.
        let mut file = match APPENDS {
            true => File::options().write(true).open(path)?,
            false => self.file.try_clone()?,
        };
        file.seek(SeekFrom::Start(at))?;
        file.write_all(text)
    }
}

fn mismatch(path: &Path, found: &Subject, wanted: &Subject) -> Error {
    let (found, mut wanted) = (found.describe(), wanted.describe());
    if found == wanted {
        wanted = "this puzzle".to_owned();
    }
    JournalFault::OtherJob { found, wanted }.of(path)
}

/// The first subject whose heading agrees with a file as far as both go. Another writer may just
/// have completed it.
fn begun(mut file: &File, subjects: [Subject; 2]) -> io::Result<Option<Subject>> {
    for subject in subjects {
        let (heading, mut held) = (subject.heading().0, Vec::new());
        file.rewind()?;
        file.take(heading.len() as u64).read_to_end(&mut held)?;
        if heading.starts_with(&held) {
            return Ok(Some(subject));
        }
    }
    Ok(None)
}

/// The open file, and why it cannot be written if it cannot.
fn lock(path: &Path, control: &Control) -> Result<(File, Option<io::Error>)> {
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
    if cfg!(windows) {
        return Ok((file, read_only));
    }
    // The system drops the lock when the process ends, however it ends.
    let is_held = |error: &_| matches!(error, TryLockError::WouldBlock);
    match patiently(|| file.try_lock(), is_held) {
        Err(TryLockError::WouldBlock) => Err(JournalFault::InUse.of(path)),
        Err(TryLockError::Error(error)) if read_only.is_none() => {
            control.tell(Notice::CannotLock(path.to_owned(), error.to_string()));
            Ok((file, read_only))
        }
        _ => Ok((file, read_only)),
    }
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
            Err(error) if is_held(&error) && asked.elapsed() < LOCK_PATIENCE => {
                thread::sleep(LOCK_PATIENCE / 100);
            }
            result => return result,
        }
    }
}
