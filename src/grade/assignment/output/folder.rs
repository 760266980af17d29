//! The folder of marks. It keeps a record of what was written, so that nobody's edit is overwritten
//! and a run that was stopped can go on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::super::intake::submission::RECORD;
use super::super::results::{Class, Student};
use crate::base::spreadsheet::csv;
use crate::error::{Error, Result};

const MARKS: &str = "marks.csv";
const REPORT: &str = "report.html";
const ARCHIVE: &str = "feedback.zip";
const FEEDBACK: &str = "feedback";
/// Characters, which in any script stay within a file system's 255 bytes.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    /// Stands for the submission and the terms on which it was marked.
    pub key: u64,
    pub student: Student,
    /// Its feedback's name in the platform's zip.
    pub entry: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The checksums that each file may have. There are two while it is being replaced.
    files: BTreeMap<String, Vec<u32>>,
    marked: Vec<Marked>,
    /// The keys that a stopped run had got through.
    unfinished: BTreeSet<u64>,
}

pub struct Folder {
    path: PathBuf,
    record: Record,
    /// Held until the marks are written, so that two runs do not share the folder.
    lock: Option<fs::File>,
}

impl Folder {
    /// Fails if writing would lose something.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = fs::read(path.join(RECORD)).unwrap_or_default();
        let folder = Self {
            path: path.to_owned(),
            record: serde_json::from_slice(&bytes).unwrap_or_default(),
            lock: None,
        };
        let names = folder.record.files.keys().map(String::as_str);
        folder.refuse_edits(names.chain([MARKS, REPORT, ARCHIVE]))?;
        Ok(folder)
    }

    pub fn create(&mut self) -> Result<()> {
        fs::create_dir_all(&self.path).map_err(Error::in_file(&self.path))?;
        self.lock = fs::File::open(&self.path).ok();
        if let Some(Err(fs::TryLockError::WouldBlock)) = self.lock.as_ref().map(fs::File::try_lock)
        {
            return Err(Error::in_file(&self.path)(io::Error::other(
                "another run is writing its marks here",
            )));
        }
        self.save_record()
    }

    /// The marks that a stopped run gave to this very submission.
    pub fn resumed(&self, key: u64) -> Option<Student> {
        let marked = self.record.marked.iter().find(|marked| marked.key == key);
        marked
            .filter(|_| self.record.unfinished.contains(&key))
            .map(|marked| marked.student.clone())
    }

    fn refuse_edits<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<()> {
        for name in names {
            let path = self.path.join(name);
            let is_ours = |bytes: &[u8]| {
                self.record
                    .files
                    .get(name)
                    .is_some_and(|sums| sums.contains(&crc32fast::hash(bytes)))
            };
            let refusal = match fs::read(&path) {
                Ok(bytes) if is_ours(&bytes) => continue,
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => error,
                Ok(_) => io::Error::new(
                    io::ErrorKind::AlreadyExists,
                    "it has been edited, and is not overwritten; move it away, or write to another folder",
                ),
            };
            return Err(Error::in_file(&path)(refusal));
        }
        Ok(())
    }

    /// After a run that was stopped, the students that it did not reach keep their earlier marks.
    pub fn write(&mut self, title: &str, marked: &[Marked], is_whole: bool) -> Result<()> {
        let is_kept = |earlier: &Marked| {
            !is_whole
                && marked
                    .iter()
                    .all(|now| now.student.name != earlier.student.name)
        };
        let columns = |marked: &Marked| {
            marked
                .student
                .parts
                .iter()
                .map(|part| part.name.clone())
                .collect::<Vec<_>>()
        };
        let has_other_columns = self
            .record
            .marked
            .first()
            .map(columns)
            .zip(marked.first().map(columns))
            .is_some_and(|(old, new)| old != new);
        let record = &mut self.record;
        record
            .marked
            .retain(|earlier| is_kept(earlier) && !has_other_columns);
        record.marked.extend_from_slice(marked);
        record
            .marked
            .sort_by(|first, second| first.student.name.cmp(&second.student.name));
        record
            .unfinished
            .extend(marked.iter().map(|marked| marked.key));
        self.save_record()?;
        if self.record.marked.is_empty() {
            return Ok(());
        }

        let files = files(title, &self.record.marked).map_err(Error::in_file(&self.path))?;
        self.refuse_edits(
            files
                .keys()
                .chain(self.record.files.keys())
                .map(String::as_str),
        )?;
        let sums: BTreeMap<_, _> = files
            .iter()
            .map(|(name, bytes)| (name.clone(), vec![crc32fast::hash(bytes)]))
            .collect();
        for (name, sum) in &sums {
            self.record
                .files
                .entry(name.clone())
                .or_default()
                .extend(sum);
        }
        self.save_record()?;
        for (name, bytes) in &files {
            replace(&self.path.join(name), bytes)?;
        }
        let is_feedback = |name: &&String| Path::new(name).parent() == Some(Path::new(FEEDBACK));
        for stale in self
            .record
            .files
            .keys()
            .filter(is_feedback)
            .filter(|name| !files.contains_key(*name))
        {
            let _ = fs::remove_file(self.path.join(stale));
        }
        self.record.files = sums;
        self.record.unfinished.retain(|_| !is_whole);
        self.save_record()
    }

    fn save_record(&self) -> Result<()> {
        let bytes = serde_json::to_vec(&self.record).expect("it has only plain values");
        replace(&self.path.join(RECORD), &bytes)
    }
}

/// The file is whole at every moment, and only its owner can read it.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().map_err(Error::in_file(path))
}

fn files(title: &str, marked: &[Marked]) -> io::Result<BTreeMap<String, Vec<u8>>> {
    let class = Class {
        title: title.to_owned(),
        students: marked.iter().map(|marked| marked.student.clone()).collect(),
        is_single: false,
    };
    let mut files = BTreeMap::from([
        (MARKS.to_owned(), csv(&class.rows()).into_bytes()),
        (REPORT.to_owned(), class.report().into_bytes()),
    ]);
    let (mut archive, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), BTreeSet::new());
    for Marked { student, entry, .. } in marked {
        let name = file_name(&student.name, &mut taken);
        let text = format!("{title}\n{}\n\n{student}", student.name);
        let entry = entry
            .as_ref()
            .filter(|entry| taken.insert(entry.to_lowercase()));
        archive.start_file(entry.unwrap_or(&name), SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
        files.insert(format!("{FEEDBACK}/{name}"), text.into_bytes());
    }
    files.insert(ARCHIVE.to_owned(), archive.finish()?.into_inner());
    Ok(files)
}

/// A name that any file system takes, and that differs from those taken in more than its case.
fn file_name(student: &str, taken: &mut BTreeSet<String>) -> String {
    let safe = |c: char| {
        if c.is_alphanumeric() || " -_(),'".contains(c) {
            c
        } else {
            '_'
        }
    };
    let stem: String = student.chars().take(LONGEST_NAME).map(safe).collect();
    let numbered = (2..).map(|count| format!("{stem} ({count}).txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
    names
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}
