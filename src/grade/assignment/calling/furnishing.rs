//! Putting a student's files, and a language's drivers, where a run finds them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::super::intake::source::Source;
use super::super::intake::submission::File;
use super::super::language::Language;
use crate::error::{Error, Result};

fn put(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

fn is_fault_of_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    matches!(
        error.kind(),
        AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory
    )
}

/// Code is written as UTF-8. A file whose name is unusable is left out, and the result is whether `main` is there.
pub fn put_files(folder: &Path, files: &[File], sources: &[Source], main: &Source) -> Result<bool> {
    // Of two files with one name, the first in the list is the later.
    let plain = files
        .iter()
        .rev()
        .filter_map(|file| Some((file.path.join("/"), &file.content.as_ref().ok()?[..])));
    let code = sources
        .iter()
        .rev()
        .chain([main])
        .map(|source| (source.path.clone(), source.text.as_bytes()));
    for (name, bytes) in plain.chain(code) {
        let path = folder.join(name);
        match put(&path, bytes) {
            Err(error) if is_fault_of_name(&error) => {}
            written => written.map_err(Error::in_file(&path))?,
        }
    }
    Ok(folder.join(&main.path).is_file())
}

pub fn put_drivers(folder: &Path, language: &Language) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::in_file(folder))?;
    language.driver_files().try_for_each(|(name, text)| {
        fs::write(folder.join(name), text).map_err(Error::in_file(folder))
    })
}

/// The other files of its language that `main` must be linked with: not programs, copies or included.
pub fn helpers(sources: &[Source], main: &Source) -> Vec<String> {
    let is_helper = |other: &&Source| {
        other.language.name == main.language.name
            && other.text != main.text
            && !other.mentions("main")
            && !main.text.contains(&format!("\"{}\"", other.path))
    };
    let mut helpers: Vec<&Source> = sources.iter().filter(is_helper).collect();
    helpers.sort_by_key(|helper| &helper.text);
    helpers.dedup_by_key(|helper| &helper.text);
    helpers.iter().map(|helper| helper.path.clone()).collect()
}
