//! The thread that writes a journal, so that no other waits for the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::drafts::Drafts;
use crate::runtime::control::Control;
use crate::runtime::notice::Notice;

/// What has come in is forced onto the disk this often. It is most of what a power cut can lose.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);

/// What a thread has done since it last reported.
pub struct Delivery {
    /// Whole lines, how many they are, and the sum of their values.
    pub records: Vec<u8>,
    pub units: usize,
    pub sum: u128,
    /// The number of a job, and the line that takes the place of its last draft.
    pub draft: (usize, Vec<u8>),
}

/// The end of a journal, to which a process on another node may be adding too.
pub struct Appender<'a> {
    file: &'a File,
    path: &'a Path,
    control: &'a Control,
    /// Where this process last stopped writing.
    end: u64,
    is_shared: bool,
}

impl<'a> Appender<'a> {
    pub fn new(mut file: &'a File, path: &'a Path, control: &'a Control) -> io::Result<Self> {
        let (end, mut last) = (file.seek(SeekFrom::End(0))?, [b'\n']);
        if end > 0 {
            file.seek(SeekFrom::Start(end - 1))?;
            file.read_exact(&mut last)?;
        }
        let mut appender = Self {
            file,
            path,
            control,
            end,
            is_shared: false,
        };
        // Any line that was torn when the journal was read has been ended since.
        if last != [b'\n'] {
            appender.share();
        }
        Ok(appender)
    }

    /// Adds whole lines in one write, so that no other writer's come within them.
    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        if !self.is_shared {
            self.file.write_all(lines)?;
            self.end += lines.len() as u64;
            if self.file.stream_position()? == self.end {
                return Ok(());
            }
            self.share();
        }
        // The other may have been killed within a line, which would spoil the first of these. So
        // they start a line of their own, even if that repeats them.
        self.file.write_all(&[b"\n", lines].concat())
    }

    fn share(&mut self) {
        if !std::mem::replace(&mut self.is_shared, true) {
            self.control
                .tell(Notice::SecondWriter(self.path.to_owned()));
        }
    }
}

pub struct JournalWriter<'a> {
    pub journal: Appender<'a>,
    pub drafts: &'a Drafts,
    /// The draft of each job that has one.
    pub lines: BTreeMap<usize, Vec<u8>>,
    /// The units that it has written, and their sum.
    pub units: usize,
    pub sum: u128,
}

impl JournalWriter<'_> {
    /// Writes the reports until their senders have all gone.
    pub fn write(&mut self, reports: Receiver<Delivery>) -> io::Result<()> {
        let (mut due, mut has_news) = (None::<Instant>, false);
        loop {
            let wait = due.map_or(Duration::MAX, |due| {
                due.saturating_duration_since(Instant::now())
            });
            match reports.recv_timeout(wait) {
                Ok(report) => {
                    due = due.or(Some(Instant::now() + SYNC_INTERVAL));
                    has_news |= self.take(report)?;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.sync(true),
            }
            if due.take_if(|due| *due <= Instant::now()).is_some() {
                self.sync(std::mem::take(&mut has_news))?;
            }
        }
    }

    /// Returns whether the drafts have changed.
    fn take(&mut self, report: Delivery) -> io::Result<bool> {
        self.journal.append(&report.records)?;
        self.units += report.units;
        self.sum += report.sum;
        let (job, line) = report.draft;
        if line.is_empty() {
            return Ok(self.lines.remove(&job).is_some());
        }
        self.lines.insert(job, line);
        Ok(true)
    }

    /// The records go first, since the new drafts no longer have their units.
    fn sync(&mut self, drafts_too: bool) -> io::Result<()> {
        self.journal.file.sync_data()?;
        if !drafts_too {
            return Ok(());
        }
        let is_gone = |kind| {
            matches!(
                kind,
                ErrorKind::NotFound | ErrorKind::StaleNetworkFileHandle
            )
        };
        match self.drafts.replace(self.lines.values()) {
            // Another writer renamed or removed the new file first. Its drafts are as true as these.
            Err(error) if is_gone(error.kind()) && self.journal.path.exists() => {
                self.journal.share();
                Ok(())
            }
            replaced => replaced,
        }
    }
}
