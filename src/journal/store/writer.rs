//! The thread that writes a journal, so that no other waits for the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::claim::{self, Claim};
use super::drafts::Drafts;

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

/// The end of a journal. It takes nothing more once another process has come in between.
pub struct Appender<'a> {
    file: &'a File,
    /// Where this process last stopped reading or writing.
    end: u64,
    claim: Option<&'a Claim>,
}

impl<'a> Appender<'a> {
    pub fn new(file: &'a File, end: u64, claim: Option<&'a Claim>) -> Self {
        Self { file, end, claim }
    }

    /// Fails unless this is still the only writer. One that makes no claim shows in the length.
    pub fn confirm(&mut self) -> io::Result<()> {
        self.claim.map_or(Ok(()), Claim::confirm)?;
        match self.file.seek(SeekFrom::End(0))? == self.end {
            true => Ok(()),
            false => Err(claim::intrusion()),
        }
    }

    /// Adds whole lines in one write, so that no other writer's come within them.
    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        self.confirm()?;
        self.file.write_all(lines)?;
        self.end += lines.len() as u64;
        Ok(())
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
        self.journal.confirm()?;
        if !drafts_too {
            return Ok(());
        }
        match self.drafts.replace(self.lines.values()) {
            // Another writer renamed or removed the new file first.
            Err(error) if claim::is_gone(&error) && self.drafts.have_folder() => {
                Err(claim::intrusion())
            }
            replaced => replaced,
        }
    }
}
