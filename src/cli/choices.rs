//! An argument that is one of some names.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::words;

/// Parses one of some names. For any other, it suggests the nearest.
#[derive(Clone)]
pub struct Choices<T> {
    kind: &'static str,
    named: Vec<(&'static str, T)>,
    aliases: Vec<(&'static str, T)>,
}

impl<T> Choices<T> {
    pub fn named(kind: &'static str, named: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        Self {
            kind,
            named: named.into_iter().collect(),
            aliases: Vec::new(),
        }
    }

    /// Lets choices go by other names too, which the help does not list.
    pub fn aliases(mut self, aliases: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        self.aliases.extend(aliases);
        self
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        let (text, named) = (text.to_string_lossy(), self.named.iter().cloned());
        let choice = words::pick(self.kind, &text, named, &self.aliases);
        choice.map_err(|message| clap::Error::raw(ErrorKind::InvalidValue, message))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.named.iter().map(|&(name, _)| name.into())))
    }
}
