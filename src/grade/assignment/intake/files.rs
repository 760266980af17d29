//! The files of a folder or a zip, in memory. No name here leads out of the folder that it is put in.

use std::fs;
use std::io::{self, Read, Seek};
use std::path::Path;

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::base::words::printable;
use crate::grade::sandbox::confinement::MIB;
use crate::grade::sandbox::denial::amount;

/// All the files of a class, unpacked.
pub const MOST_BYTES: usize = 512 * MIB;
/// One file, and all those of a zip that a student handed in.
pub const MOST_BYTES_A_FILE: usize = 16 * MIB;
const MOST_FILES: usize = 100_000;
/// The record in a folder of marks. Such a folder is no student's.
pub const RECORD: &str = ".queens-marks.json";

#[derive(Clone, Debug, Hash)]
pub struct File {
    /// Its folders and its name.
    pub path: Vec<String>,
    /// Or why it was left out.
    pub content: Result<Vec<u8>, String>,
}

impl File {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_zip(&self) -> bool {
        self.name().to_lowercase().ends_with(".zip")
    }
}

/// What an operating system, an editor or a package manager leaves behind.
fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 5] = [
        "__MACOSX",
        "__pycache__",
        "node_modules",
        "Thumbs.db",
        "desktop.ini",
    ];
    name.starts_with('.') || name.ends_with('~') || NAMES.contains(&name)
}

/// Counts the files as they come, and refuses too many or too much.
struct Budget {
    most: usize,
    bytes: usize,
    files: usize,
}

impl Budget {
    fn of(most: usize) -> Self {
        Self {
            most,
            bytes: 0,
            files: 0,
        }
    }

    fn spend(&mut self, bytes: u64) -> io::Result<()> {
        self.bytes = self
            .bytes
            .saturating_add(bytes.try_into().unwrap_or(usize::MAX));
        self.files += 1;
        if self.bytes <= self.most && self.files <= MOST_FILES {
            return Ok(());
        }
        let most = amount(self.most);
        let cause = format!("it is too large: the limit is {most} unpacked, in {MOST_FILES} files");
        Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
    }
}

/// No more is read than was stated, so the budget holds for a zip that lies.
fn content(reader: io::Result<impl Read>, stated: u64) -> Result<Vec<u8>, String> {
    if stated > MOST_BYTES_A_FILE as u64 {
        return Err(format!("it has more than {}", amount(MOST_BYTES_A_FILE)));
    }
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(stated + 1).read_to_end(&mut bytes));
    match read.map_err(|error| error.to_string())? as u64 > stated {
        true => Err("it is larger than it says".to_owned()),
        false => Ok(bytes),
    }
}

pub fn of_file(path: &Path) -> io::Result<File> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(MOST_BYTES_A_FILE as u64 + 1)
        .read_to_end(&mut bytes)?;
    Budget::of(MOST_BYTES_A_FILE).spend(bytes.len() as u64)?;
    Ok(File {
        path: vec![name.into_owned()],
        content: Ok(bytes),
    })
}

/// A folder is listed as a file with an empty name in it, since it may be a student who handed in nothing.
pub fn of_folder(folder: &Path) -> io::Result<Vec<File>> {
    let (mut files, mut budget) = (Vec::new(), Budget::of(MOST_BYTES));
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    for entry in walk.filter_entry(|entry| {
        !is_clutter(&entry.file_name().to_string_lossy()) && !entry.path().join(RECORD).exists()
    }) {
        let entry = entry?;
        let parts = entry.path().iter().skip(folder.iter().count());
        let mut path: Vec<String> = parts
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        let content = match entry.file_type() {
            kind if kind.is_dir() => {
                path.push(String::new());
                Ok(Vec::new())
            }
            kind if kind.is_file() => {
                let stated = entry.metadata()?.len();
                budget.spend(if stated > MOST_BYTES_A_FILE as u64 {
                    0
                } else {
                    stated
                })?;
                // A file that the teacher cannot read is not the student's fault.
                let file = fs::File::open(entry.path()).map_err(|error| {
                    io::Error::new(
                        error.kind(),
                        format!("{}: {error}", printable(&path.join("/"))),
                    )
                })?;
                content(Ok(file), stated)
            }
            _ => Err("it is a link, or no plain file".to_owned()),
        };
        files.push(File { path, content });
    }
    Ok(files)
}

/// Folders are listed in the same way.
pub fn of_zip(reader: impl Read + Seek, most: usize) -> io::Result<Vec<File>> {
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    let damaged = |error| invalid(format!("it cannot be read as a zip: {error}"));
    let mut archive = ZipArchive::new(reader).map_err(damaged)?;
    let (mut budget, mut listed) = (Budget::of(most), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        budget.spend(entry.size())?;
        // Not every zip says that its names are UTF-8.
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let has_drive = name.as_bytes().get(1) == Some(&b':');
        if name.starts_with('/') || has_drive || name.split('/').any(|part| part == "..") {
            return Err(invalid(format!(
                "its entry '{}' would land outside its folder",
                printable(&name)
            )));
        }
        let parts = name.split('/').filter(|part| !matches!(*part, "" | "."));
        // On Windows a colon would name a drive.
        let mut path: Vec<String> = parts.map(|part| part.replace([':', '\0'], "_")).collect();
        if !path.is_empty() && !path.iter().any(|part| is_clutter(part)) {
            path.extend(name.ends_with('/').then(String::new));
            listed.push((index, path, entry.size(), entry.is_symlink()));
        }
    }
    let unpack = |(index, path, stated, is_link)| File {
        path,
        content: match is_link {
            true => Err("it is a link".to_owned()),
            false => content(archive.by_index(index).map_err(io::Error::from), stated),
        },
    };
    let mut files: Vec<File> = listed.into_iter().map(unpack).collect();
    files.sort_by(|first, second| first.path.cmp(&second.path));
    Ok(files)
}
