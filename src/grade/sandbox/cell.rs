//! The folders of one submission, which no other can enter.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::{Builder, NamedTempFile, TempDir};
use walkdir::WalkDir;

use super::confinement::MIB;
use super::setup::Sandbox;
use super::shield::{User, is_open_to_all};
use crate::error::{Error, Result};

/// A current folder that is larger is not a submission, and is not copied.
const MOST_BYTES_COPIED: u64 = 64 * MIB as u64;

/// Dropping it removes all that is in it.
pub struct Cell {
    root: TempDir,
    pub(super) user: Option<User>,
}

impl Cell {
    pub fn new(sandbox: &Sandbox) -> Result<Self> {
        let mut parent = std::path::absolute(env::temp_dir()).unwrap_or_default();
        if sandbox.is_by_user() && !is_open_to_all(&parent) {
            parent = "/tmp".into();
        }
        let make = || {
            let mut builder = Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let root = builder.prefix("queens-").tempdir_in(&parent)?;
            let user = sandbox.is_by_user().then(|| User::admitted_to(root.path()));
            let user = user.transpose()?;
            Ok(Self { root, user })
        };
        make().map_err(Error::in_file(&parent))
    }

    pub fn fresh_folder(&self) -> Result<TempDir> {
        let folder = Builder::new().prefix("run-").tempdir_in(&self.root);
        let folder = folder.map_err(Error::in_file(self.root.path()))?;
        self.hand_over(folder.path())?;
        Ok(folder)
    }

    /// A file for a run to write. It is read through its handle, so no link can take its place.
    pub fn fresh_file(&self) -> Result<NamedTempFile> {
        let file = Builder::new().prefix("answers-").tempfile_in(&self.root);
        let file = file.map_err(Error::in_file(self.root.path()))?;
        self.hand_over(file.path())?;
        Ok(file)
    }

    /// Makes a file or a whole folder the runs' own.
    pub fn hand_over(&self, path: &Path) -> Result<()> {
        let taken = self.user.as_ref().map_or(Ok(()), |user| user.take(path));
        taken.map_err(Error::in_file(path))
    }

    /// A copy of a folder that the runs' user could not read where it is.
    pub fn copy_if_closed(&self, folder: &Path) -> Result<Option<TempDir>> {
        let entries = || {
            WalkDir::new(folder)
                .into_iter()
                .filter_map(|entry| entry.ok())
        };
        let is_open = || {
            let mut nearest = WalkDir::new(folder).max_depth(1).into_iter().flatten();
            nearest.all(|entry| is_open_to_all(entry.path()))
        };
        if self.user.is_none() || is_open() {
            return Ok(None);
        }
        let mut bytes = 0;
        for entry in entries() {
            bytes += entry.metadata().map_or(0, |about| about.len());
            if bytes > MOST_BYTES_COPIED {
                return Ok(None);
            }
        }
        let copy = self.fresh_folder()?;
        for entry in entries().skip(1) {
            let name: PathBuf = entry.path().iter().skip(folder.iter().count()).collect();
            copy_entry(&entry, &copy.path().join(name)).map_err(Error::in_file(entry.path()))?;
        }
        self.hand_over(copy.path())?;
        Ok(Some(copy))
    }
}

fn copy_entry(entry: &walkdir::DirEntry, to: &Path) -> io::Result<()> {
    match entry.file_type() {
        kind if kind.is_dir() => fs::create_dir(to),
        kind if kind.is_file() => fs::copy(entry.path(), to).map(drop),
        #[cfg(unix)]
        kind if kind.is_symlink() => std::os::unix::fs::symlink(fs::read_link(entry.path())?, to),
        _ => Ok(()),
    }
}
