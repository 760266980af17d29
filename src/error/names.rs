//! Choosing something by its name.

use super::{Error, Result};

/// The thing that `text` names, in any letter case. An error lists the names, but no alias.
///
/// # Errors
/// [`Error::UnknownName`], which suggests the nearest name.
pub fn pick<T: Clone>(
    kind: &'static str,
    text: &str,
    named: impl Iterator<Item = (&'static str, T)> + Clone,
    aliases: &[(&'static str, T)],
) -> Result<T> {
    let name = text.to_lowercase();
    let mut all = named.clone().chain(aliases.iter().cloned());
    match all.find(|(other, _)| *other == name) {
        Some((_, thing)) => Ok(thing),
        None => Err(Error::UnknownName {
            kind,
            name: name.into(),
            choices: named.map(|(name, _)| name).collect(),
        }),
    }
}
