//! An argument that is one of some names.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use super::human::printable;

/// Parses one of some names. For any other, it suggests the nearest.
#[derive(Clone)]
pub struct Choices<T> {
    kind: &'static str,
    values: Vec<(PossibleValue, T)>,
}

impl<T: Clone> Choices<T> {
    pub fn named(kind: &'static str, values: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let values = values
            .into_iter()
            .map(|(name, value)| (PossibleValue::new(name), value));
        Self {
            kind,
            values: values.collect(),
        }
    }

    /// Lets one of the choices go by other names too.
    pub fn alias(mut self, name: &str, others: &[&'static str]) -> Self {
        for (value, _) in self
            .values
            .iter_mut()
            .filter(|(value, _)| value.get_name() == name)
        {
            *value = value.clone().aliases(others);
        }
        self
    }

    /// The choice that a text names, or else what to tell the user.
    pub fn pick(&self, text: &str) -> Result<T, String> {
        let text = text.to_lowercase();
        if let Some((_, value)) = self
            .values
            .iter()
            .find(|(name, _)| name.matches(&text, true))
        {
            return Ok(value.clone());
        }
        let names: Vec<&str> = self
            .values
            .iter()
            .map(|(name, _)| name.get_name())
            .collect();
        let likeness = |name: &str| strsim::jaro_winkler(name, &text);
        let nearest = names
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let suggestion = match nearest.filter(|name| likeness(name) > 0.5) {
            Some(name) => format!("; did you mean '{name}'?"),
            None => ".".to_owned(),
        };
        Err(format!(
            "unknown {} '{}'{suggestion} The choices are {}",
            self.kind,
            printable(&text),
            names.join(", ")
        ))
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
        let choice = self.pick(&text.to_string_lossy());
        choice.map_err(|message| clap::Error::raw(ErrorKind::InvalidValue, message))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(|(name, _)| name.clone())))
    }
}
