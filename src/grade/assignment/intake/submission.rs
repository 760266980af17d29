//! Sorting the files of a class by student.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, BufReader, Cursor};
use std::path::Path;

use super::files::{self, MOST_BYTES, MOST_BYTES_A_FILE};
pub use super::files::{File, RECORD};
use super::names::{self, Label};
use crate::error::{Error, Result};
use crate::grade::quoting::one_line;

#[derive(Clone, Debug, Default, Hash)]
pub struct Submission {
    /// No other student has it.
    pub name: String,
    /// The latest first, where the export tells.
    files: Vec<File>,
    pub is_late: bool,
    /// The entry of a zip from which the platform takes the feedback.
    pub feedback_entry: Option<String>,
}

impl Submission {
    /// Its files, with those of each zip among them.
    pub fn unpacked(&self) -> Vec<File> {
        let (mut unpacked, mut room) = (Vec::new(), MOST_BYTES_A_FILE);
        for file in &self.files {
            let (true, Ok(bytes)) = (file.is_zip(), &file.content) else {
                unpacked.push(file.clone());
                continue;
            };
            match files::of_zip(Cursor::new(bytes), room) {
                Ok(inner) => {
                    let sizes = inner.iter().flat_map(|file| &file.content).map(Vec::len);
                    room -= sizes.sum::<usize>();
                    unpacked.extend(inner);
                }
                Err(error) => unpacked.push(File {
                    path: file.path.clone(),
                    content: Err(error.to_string()),
                }),
            }
        }
        unpacked.retain(|file| !file.name().is_empty());
        let first_names = unpacked.iter().filter_map(|file| {
            let mut copy = file.clone();
            *copy.path.last_mut()? = names::before_resubmission(file.name())?;
            unpacked
                .iter()
                .all(|other| other.path != copy.path)
                .then_some(copy)
        });
        // The student's other files still use the first name.
        let copies: Vec<File> = first_names.collect();
        unpacked.extend(copies);
        unpacked
    }
}

/// The submissions at this path, and whether it is one student's.
pub fn gather(path: &Path, is_single: bool) -> Result<(Vec<Submission>, bool)> {
    let is_zip = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let read = || match (path.is_dir(), is_zip) {
        (true, _) => files::of_folder(path),
        (false, true) => files::of_zip(BufReader::new(fs::File::open(path)?), MOST_BYTES),
        (false, false) => Ok(vec![files::of_file(path)?]),
    };
    let mut files = read().map_err(Error::in_file(path))?;
    if is_single || !(is_zip || path.is_dir()) {
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let name = one_line(&whole.file_stem().unwrap_or_default().to_string_lossy());
        let submission = Submission {
            name,
            files,
            ..Submission::default()
        };
        return Ok((vec![submission], true));
    }
    if is_wrapped(&files, is_zip) {
        files.iter_mut().for_each(|file| drop(file.path.remove(0)));
        files.retain(|file| !file.path[0].is_empty());
    }
    if files.is_empty() {
        return Err(Error::in_file(path)(io::Error::other(
            "there is no submission in it",
        )));
    }
    Ok((by_student(files), false))
}

/// Whether the class is within one folder, as when a folder is zipped or an export is unpacked.
fn is_wrapped(files: &[File], is_zip: bool) -> bool {
    let is_exported = |name: &String| names::moodle(name).or(names::canvas(name)).is_some();
    let Some(top) = files.first().map(|file| &file.path[0]) else {
        return false;
    };
    files
        .iter()
        .all(|file| file.path.len() > 1 && file.path[0] == *top)
        && names::moodle(top).is_none()
        && (is_zip || files.iter().any(|file| is_exported(&file.path[1])))
}

/// Other names can look like Canvas's. But in an export most do, and no upload or user comes twice.
fn is_from_canvas(files: &[File]) -> bool {
    let entries: BTreeSet<&str> = files.iter().map(|file| file.path[0].as_str()).collect();
    let labels: Vec<Label> = entries
        .iter()
        .filter_map(|entry| names::canvas(entry))
        .collect();
    let (mut uploads, mut owners) = (BTreeSet::new(), BTreeMap::new());
    2 * labels.len() >= entries.len()
        && labels.iter().all(|label| {
            label.upload.is_none_or(|upload| uploads.insert(upload))
                && *owners.entry(&label.id).or_insert(&label.student) == &label.student
        })
}

fn plain_label(file: &File) -> Label {
    let (entry, is_folder) = (&file.path[0], file.path.len() > 1);
    let stem = entry.rsplit_once('.').filter(|_| !is_folder);
    Label {
        student: stem.map_or(entry.as_str(), |(stem, _)| stem).to_owned(),
        file: if is_folder {
            String::new()
        } else {
            entry.clone()
        },
        ..Label::default()
    }
}

fn by_student(files: Vec<File>) -> Vec<Submission> {
    let is_canvas = is_from_canvas(&files);
    let mut students: BTreeMap<(String, String), Vec<(Label, File)>> = BTreeMap::new();
    for mut file in files {
        let entry = &file.path[0];
        let exported = names::moodle(entry).or(names::canvas(entry).filter(|_| is_canvas));
        let label = exported.unwrap_or_else(|| plain_label(&file));
        match label.file.as_str() {
            "" | "." | ".." => drop(file.path.remove(0)),
            name => file.path[0] = name.to_owned(),
        }
        let key = (label.student.clone(), label.id.clone());
        students.entry(key).or_default().push((label, file));
    }
    let everyone: Vec<String> = students.keys().map(|(name, _)| name.clone()).collect();
    let mut taken = BTreeSet::new();
    let submission = |((name, id), mut files): ((String, String), Vec<(Label, File)>)| {
        files.sort_by_key(|(label, _)| std::cmp::Reverse(label.upload));
        let has_namesake = everyone.iter().filter(|other| **other == name).count() > 1;
        let name = one_line(&if has_namesake && !id.is_empty() {
            format!("{name} ({id})")
        } else {
            name
        });
        let mut numbered = (1..).map(|count| {
            if count == 1 {
                name.clone()
            } else {
                format!("{name} ({count})")
            }
        });
        // Canvas shows the feedback under the name of the upload that it answers.
        let texts_first = |(_, file): &&(Label, File)| {
            file.content
                .as_ref()
                .map_or(true, |bytes| bytes.contains(&0))
        };
        let answered = files
            .iter()
            .filter(|(label, _)| label.feedback.is_some())
            .min_by_key(texts_first);
        Submission {
            name: numbered
                .find(|name| taken.insert(name.clone()))
                .unwrap_or_default(),
            is_late: files.iter().any(|(label, _)| label.is_late),
            feedback_entry: answered.and_then(|(label, _)| label.feedback.clone()),
            files: files.into_iter().map(|(_, file)| file).collect(),
        }
    };
    students.into_iter().map(submission).collect()
}
