//! Reading a journal line by line, trusting none whose checksum is wrong.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use memchr::memmem;

use super::format::{Checksum, LONGEST_LINE, NEWEST_VERSION, Record, SIGNATURE, Subject};
use crate::error::{JournalFault, Result};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Enough of a first line to tell a journal by.
const FIRST_LINE: usize = 64;

pub enum JournalLine {
    /// Journals can be joined end to end, so there may be several of these.
    Subject(Subject),
    Record(Record),
    Damaged,
    /// The writer was stopped within the last line, or the heading. This many bytes come before.
    Torn(u64),
    /// The file is something else. Nothing follows.
    Foreign,
}

pub struct JournalReader<'a, R> {
    path: &'a Path,
    input: BufReader<R>,
    text: Vec<u8>,
    /// The number of the last line read, and the bytes up to its end.
    pub line: u64,
    pub offset: u64,
    /// Whether the last line read has its line end.
    pub is_ended: bool,
    /// `None` until there has been a heading.
    key: Option<Checksum>,
}

/// Opens a file that can be read twice with the same result, as a pipe cannot.
pub fn open(path: &Path) -> Result<JournalReader<'_, File>> {
    if !path
        .metadata()
        .map_err(|error| JournalFault::reading(path, &error))?
        .is_file()
    {
        return Err(JournalFault::NotPlainFile.of(path));
    }
    let file = File::open(path).map_err(|error| JournalFault::reading(path, &error))?;
    Ok(JournalReader::new(path, file))
}

impl<'a, R: Read> JournalReader<'a, R> {
    pub fn new(path: &'a Path, input: R) -> Self {
        Self {
            path,
            input: BufReader::with_capacity(1 << 16, input),
            text: Vec::new(),
            line: 0,
            offset: 0,
            is_ended: true,
            key: None,
        }
    }

    pub fn next_entry(&mut self) -> Result<Option<JournalLine>> {
        let start = self.offset;
        let Some(key) = self.key else {
            return self.first_item();
        };
        if !self.next_line(LONGEST_LINE)? {
            return Ok(None);
        }
        let record = key
            .unseal(&self.text)
            .and_then(|(text, _)| Record::parse(text));
        if let Some(record) = record {
            return Ok(Some(JournalLine::Record(record)));
        }
        Ok(Some(match self.signature() {
            _ if !self.is_ended => JournalLine::Torn(start),
            Some(at) => self.heading(at, start)?,
            None => JournalLine::Damaged,
        }))
    }

    fn first_item(&mut self) -> Result<Option<JournalLine>> {
        if self.line > 0 {
            return Ok(None);
        }
        self.next_line(FIRST_LINE)?;
        self.line = self.line.max(1);
        let begins = |version| {
            format!("{SIGNATURE}{version}")
                .as_bytes()
                .starts_with(&self.text)
        };
        let at = if self.text.starts_with(BYTE_ORDER_MARK) {
            BYTE_ORDER_MARK.len()
        } else {
            0
        };
        let is_cut_short = self.offset == 0 || !(self.is_ended || self.text.is_empty());
        Ok(Some(if is_cut_short && (1..=NEWEST_VERSION).any(begins) {
            JournalLine::Torn(0)
        } else if self.text[at..].starts_with(SIGNATURE.as_bytes()) {
            self.heading(at, 0)?
        } else {
            JournalLine::Foreign
        }))
    }

    /// Reads the rest of a heading whose signature is at `at` in the line, which began at `start`.
    fn heading(&mut self, mut at: usize, start: u64) -> Result<JournalLine> {
        loop {
            let version = str::from_utf8(&self.text[at + SIGNATURE.len()..]).map(str::parse::<u64>);
            let version = match version {
                Ok(Ok(version @ 1..=NEWEST_VERSION)) => version,
                Ok(Ok(newer)) if newer > NEWEST_VERSION => {
                    let (found, known) = (newer, NEWEST_VERSION);
                    return Err(JournalFault::NewerFormat { found, known }.of(self.path));
                }
                _ if self.key.is_none() => return Ok(JournalLine::Foreign),
                _ => return Ok(JournalLine::Damaged),
            };
            if !self.next_line(LONGEST_LINE)? {
                return Ok(JournalLine::Torn(start));
            }
            let unsealed = Checksum::default().unseal(&self.text);
            let subject = unsealed.and_then(|(text, key)| Some((Subject::parse(text)?, key)));
            if let Some((subject, key)) = subject
                && subject.version() == version
            {
                self.key = Some(key);
                return Ok(JournalLine::Subject(subject));
            }
            if !self.is_ended {
                return Ok(JournalLine::Torn(start));
            }
            // A torn heading may have the next journal joined to it.
            at = self
                .signature()
                .ok_or_else(|| JournalFault::DamagedHeading(self.line).of(self.path))?;
        }
    }

    /// Where the line has the start of a journal.
    fn signature(&self) -> Option<usize> {
        memmem::rfind(&self.text, SIGNATURE.as_bytes())
    }

    /// Reads up to `limit` bytes of the next line that is not blank, if there is one.
    fn next_line(&mut self, limit: usize) -> Result<bool> {
        let mut read = || -> io::Result<bool> {
            loop {
                self.text.clear();
                let mut length = (&mut self.input)
                    .take(limit as u64)
                    .read_until(b'\n', &mut self.text)?;
                if length == 0 {
                    return Ok(false);
                }
                self.is_ended = self.text.ends_with(b"\n");
                if length == limit && !self.is_ended && self.key.is_some() {
                    length += self.input.skip_until(b'\n')?;
                    self.is_ended = true;
                }
                self.line += 1;
                self.offset += length as u64;
                self.text.truncate(self.text.trim_ascii_end().len());
                if !self.text.is_empty() {
                    return Ok(true);
                }
            }
        };
        read().map_err(|error| JournalFault::reading(self.path, &error))
    }
}
