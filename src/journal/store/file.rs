//! Opening the journal of a count that is to go on. A file that is refused is left as it was.
//!
//! Another release may have the journal open on another node, unseen by any lock or claim. So the
//! file is never cut, records are only appended, and whatever is written in place is the same for both.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use super::claim::{self, Claim};
use super::format::{Checksum, LONGEST_LINE, Subject};
use super::lock::{self, APPENDS, LockedFile};
use super::reader::{JournalLine, JournalReader};
use super::recorded::RecordedUnits;
use super::writer::Appender;
use crate::count::units::shard::Shard;
use crate::error::{Error, JournalFault, Result};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::notice::Notice;

/// A journal that this process has locked and read.
pub struct JournalFile {
    /// It comes first, so as to be given up while the lock is still held.
    claim: Option<Claim>,
    file: File,
    /// Its length when it was read, with what this process has added to make it ready.
    end: u64,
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
        let mut locked = lock::open(path)?;
        let claim = claim_for(&mut locked, path, control)?;
        let file = &locked.file;
        // Opening it again makes NFS forget what it knew from before the claim.
        let metadata = File::open(path).and_then(|_| file.metadata());
        let metadata = metadata.map_err(|error| JournalFault::reading(path, &error))?;
        let (mut found, mut torn) = (None, None);
        let (mut reader, mut pulse) = (JournalReader::new(path, file), Pulse::new(control));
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
            None => begun(file, subjects)
                .map_err(|error| JournalFault::reading(path, &error))?
                .ok_or_else(|| JournalFault::ForeignHeading.of(path))?,
        };
        let (heading, key) = subject.heading();
        recorded.close(&[path], control)?;
        Ok(Self {
            claim,
            file: locked.file,
            end: metadata.len(),
            read_only: locked.read_only,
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
    pub fn for_appending(&mut self, path: &Path) -> io::Result<Appender<'_>> {
        if let Some(error) = self.read_only.take() {
            return Err(error);
        }
        self.appender().confirm()?;
        if self.is_new {
            self.write_heading(path)?;
            self.end = self.heading.len() as u64;
            // A power cut must not leave a name without its heading, or records without a name.
            self.file.sync_data()?;
            let folder = path.parent().filter(|folder| *folder != Path::new(""));
            let _ = File::open(folder.unwrap_or(Path::new("."))).map(|folder| folder.sync_all());
        } else if self.lacks_line_end {
            self.appender().append(b"\n")?;
            self.end += 1;
            if let Some(torn) = self.torn.take() {
                // If it stays, it is only a damaged record.
                let _ = self.blank(path, torn);
            }
        }
        Ok(self.appender())
    }

    fn appender(&self) -> Appender<'_> {
        Appender::new(&self.file, self.end, self.claim.as_ref())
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

/// The claim that a writer needs besides its lock. If it cannot be written, nor can the journal.
fn claim_for(locked: &mut LockedFile, path: &Path, control: &Control) -> Result<Option<Claim>> {
    // What Windows has for a lock holds across machines.
    if cfg!(windows) || locked.read_only.is_some() {
        return Ok(None);
    }
    let scope = lock::scope(&locked.file).filter(|_| locked.unlocked.is_none());
    match Claim::take(path, scope.as_deref(), claim::SILENCE, control)? {
        Ok(claim) => return Ok(Some(claim)),
        // A count without drafts needs no right to its folder.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            if let Some(cause) = &locked.unlocked {
                control.tell(Notice::CannotLock(path.to_owned(), cause.to_string()));
            }
        }
        Err(error) => locked.read_only = Some(error),
    }
    Ok(None)
}
