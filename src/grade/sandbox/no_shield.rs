//! In place of `linux` on a platform where nothing can be confined.

use std::io;
use std::path::Path;
use std::process::Command;

use super::confinement::Confinement;
use super::usage::{Reach, Usage};

#[derive(Clone, Copy, Debug)]
pub struct Shield;

impl Shield {
    pub fn available() -> Option<Self> {
        None
    }

    pub fn is_by_user(self) -> bool {
        false
    }

    pub fn raise(
        self,
        _: &mut Command,
        _: &Confinement,
        _: &Reach,
        _: Option<&User>,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub struct User;

impl User {
    pub fn admitted_to(_: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn take(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn take_pipe<Pipe>(&self, _: &Pipe) {}
}

pub struct Closed;

impl Closed {
    pub fn to_others(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }
}

pub struct Strays;

impl Strays {
    pub fn adopt() -> Self {
        Self
    }
}

pub fn is_open_to_all(_: &Path) -> bool {
    true
}

pub fn usage_of(_: u32) -> Option<Usage> {
    None
}
