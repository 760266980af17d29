//! Why the page gets no answer, in words for the person in front of it.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Doubt, Error};

/// Why a [`Request`](super::request::Request) has no answer. It is displayed as a sentence that names the
/// page's own fields, and serialised as `{"error": SENTENCE}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// A parameter of the query cannot be used.
    #[non_exhaustive]
    Parameter {
        /// Its name.
        name: &'static str,
        /// Why not.
        cause: String,
    },
    /// The library refused the board, the options or the text.
    Unusable(Error),
    /// The work was stopped before there was an answer.
    Unfinished,
}

impl Refusal {
    pub(super) fn parameter(name: &'static str, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self::Parameter { name, cause }
    }

    /// The same as a clause.
    pub(super) fn cause(&self) -> String {
        match self {
            Self::Parameter { cause, .. } => cause.clone(),
            Self::Unusable(error) => match error.doubt().and_then(cure) {
                Some(cure) => format!("{error}; {cure}"),
                None => error.to_string(),
            },
            Self::Unfinished => {
                "that takes longer than the page waits; try a smaller board, or the command line"
                    .to_owned()
            }
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::TimedOut | Error::Cancelled | Error::GaveUp | Error::LocalOptimum { .. } => {
                Self::Unfinished
            }
            error => Self::Unusable(error),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = self.cause();
        let mut letters = cause.trim_end_matches('.').chars();
        if let Some(first) = letters.next() {
            write!(f, "{}", first.to_uppercase())?;
        }
        write!(f, "{}.", letters.as_str())
    }
}

impl std::error::Error for Refusal {}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("error", self.to_string())])
    }
}

/// What to do in the Check view, by the labels of `web/page/views/check/settings.js`.
fn cure(doubt: Doubt) -> Option<&'static str> {
    match doubt {
        Doubt::Base | Doubt::BaseOrEmptyRow => Some("set “Numbering” to “From 0” or “From 1”"),
        Doubt::Size => Some("fill in “Size N”"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::files::file;
    use super::*;

    #[test]
    fn every_label_that_a_cure_quotes_is_on_the_page() {
        let view = file("views/check/settings.js").unwrap().text;
        let cures = [Doubt::Base, Doubt::BaseOrEmptyRow, Doubt::Size].map(cure);
        let hints = include_str!("check/hints.rs");
        for words in cures.map(Option::unwrap).into_iter().chain([hints]) {
            for label in words.split(['“', '”']).skip(1).step_by(2) {
                assert!(view.contains(&format!("\"{label}\"")), "{label}");
            }
        }
    }
}
