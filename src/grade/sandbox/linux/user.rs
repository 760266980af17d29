//! Confinement by the permissions of files, for root where there is no Landlock.

use std::fs::{self, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{PermissionsExt, chown, fchown, lchown};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rustix::process::{Gid, Uid};
use rustix::thread::{set_thread_groups, set_thread_res_gid, set_thread_res_uid};
use walkdir::WalkDir;

/// Numbers that a container has, and that distributions give to nobody.
const FIRST_USER: u32 = 61_000;
const USERS: u32 = 4_001;
/// Sets the users of graders apart that were started one after the other.
const USERS_A_GRADER: u32 = 331;
const FOR_OTHERS: u32 = 0o007;

/// A user, and a group, for one submission alone.
#[derive(Clone, Copy)]
pub struct User(u32);

impl User {
    /// A new user, who alone can pass through this folder, and cannot change it.
    pub fn admitted_to(folder: &Path) -> io::Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let first = std::process::id().wrapping_mul(USERS_A_GRADER);
        let user = FIRST_USER + first.wrapping_add(MADE.fetch_add(1, Relaxed)) % USERS;
        chown(folder, None, Some(user))?;
        fs::set_permissions(folder, Permissions::from_mode(0o710))?;
        Ok(Self(user))
    }

    pub fn take(&self, path: &Path) -> io::Result<()> {
        let mut entries = WalkDir::new(path).into_iter();
        entries.try_for_each(|entry| lchown(entry?.path(), Some(self.0), Some(self.0)))
    }

    /// Only a pipe's owner can open it again, as `/dev/stdin`.
    pub fn take_pipe(&self, pipe: &impl AsFd) {
        let _ = fchown(pipe, Some(self.0), Some(self.0));
    }

    /// Makes the calling thread this user for good.
    pub(super) fn assume(self) -> io::Result<()> {
        let (user, group) = (Uid::from_raw(self.0), Gid::from_raw(self.0));
        set_thread_groups(&[])?;
        set_thread_res_gid(group, group, group)?;
        Ok(set_thread_res_uid(user, user, user)?)
    }
}

fn mode_of(path: &Path) -> io::Result<u32> {
    Ok(fs::metadata(path)?.permissions().mode())
}

fn can_be_reached(path: &Path) -> bool {
    let can_be_passed = |folder| mode_of(folder).is_ok_and(|mode| mode & 0o001 != 0);
    let whole = path.canonicalize().unwrap_or_default();
    whole.ancestors().skip(1).all(can_be_passed)
}

/// Whether any user can read it.
pub fn is_open_to_all(path: &Path) -> bool {
    mode_of(path).is_ok_and(|mode| mode & 0o004 != 0) && can_be_reached(path)
}

/// A file or folder that other users cannot use. Dropping this gives it back its mode.
pub struct Closed(Option<(PathBuf, u32)>);

impl Closed {
    pub fn to_others(path: &Path) -> io::Result<Self> {
        let mode = mode_of(path)?;
        if mode & FOR_OTHERS == 0 || !can_be_reached(path) {
            return Ok(Self(None));
        }
        fs::set_permissions(path, Permissions::from_mode(mode & !FOR_OTHERS))?;
        let closed = Self(Some((path.to_owned(), mode)));
        // Some shared folders take no notice.
        match mode_of(path)? & FOR_OTHERS {
            0 => Ok(closed),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }
}

impl Drop for Closed {
    fn drop(&mut self) {
        if let Some((path, mode)) = &self.0 {
            let _ = fs::set_permissions(path, Permissions::from_mode(*mode));
        }
    }
}
