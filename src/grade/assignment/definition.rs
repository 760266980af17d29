//! What students are asked for.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs::UTF_8;

use super::file::{File, Limits, Mistake};
use super::language::Language;
use super::part::Part;
use crate::error::{Error, Result, names};

/// Far more than any assignment has.
const MOST_BYTES: u64 = 1 << 20;
const SHIPPED: [(&str, &str); 4] = [
    ("prolog", include_str!("shipped/prolog.toml")),
    ("leetcode", include_str!("shipped/leetcode.toml")),
    ("clojure", include_str!("shipped/clojure.toml")),
    ("program", include_str!("shipped/program.toml")),
];

/// The languages, the limits and the parts of a homework. It is parsed from TOML.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub(super) title: String,
    pub(super) languages: Vec<Language>,
    pub(super) limits: Limits,
    pub(super) parts: Vec<Part>,
}

impl Assignment {
    /// The TOML of `prolog`, `leetcode`, `clojure` or `program`.
    ///
    /// # Errors
    /// If it is none of those.
    pub fn shipped_text(name: &str) -> Result<&'static str> {
        names::pick("assignment", name, SHIPPED.into_iter(), &[])
    }

    /// The shipped assignment of this name, or else the one in this file.
    ///
    /// # Errors
    /// If there is neither, or the file has a mistake. The message names its line.
    pub fn load(name_or_file: impl AsRef<Path>) -> Result<Self> {
        let path = name_or_file.as_ref();
        let is_bare = path.extension().is_none() && path.iter().count() == 1;
        match Self::shipped_text(&path.to_string_lossy()) {
            Ok(text) => return text.parse(),
            Err(error) if is_bare && !path.is_file() => return Err(error),
            Err(_) => {}
        }
        let read = || {
            let mut bytes = Vec::new();
            fs::File::open(path)?
                .take(MOST_BYTES + 1)
                .read_to_end(&mut bytes)?;
            if bytes.len() as u64 > MOST_BYTES {
                return Err(io::Error::other("an assignment is limited to 1 MiB"));
            }
            let invalid = |error| io::Error::new(io::ErrorKind::InvalidData, error);
            UTF_8.decode(&bytes).0.parse().map_err(invalid)
        };
        read().map_err(Error::in_file(path))
    }

    pub(super) fn calls_functions(&self) -> bool {
        self.parts[0].call.is_some()
    }

    /// The name of each function that is called, once.
    pub(super) fn calls(&self) -> Vec<&str> {
        let mut calls: Vec<&str> = self
            .parts
            .iter()
            .filter_map(|part| part.call.as_deref())
            .collect();
        calls.sort_unstable();
        calls.dedup();
        calls
    }
}

impl FromStr for Assignment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let in_line = |(span, cause): Mistake| {
            let before = text.bytes().take(span.start);
            Error::in_line(1 + before.filter(|&byte| byte == b'\n').count(), cause)
        };
        let file: File = toml::from_str(text).map_err(|error| {
            in_line((error.span().unwrap_or_default(), error.message().to_owned()))
        })?;
        let parts = file.parts().map_err(in_line)?;
        Ok(Self {
            languages: file.languages(parts[0].call.is_some()).map_err(in_line)?,
            title: file.title.unwrap_or_else(|| "N-Queens".to_owned()),
            limits: file.limits,
            parts,
        })
    }
}
