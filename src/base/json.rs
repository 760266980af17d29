//! What all the JSON has in common. Like everything that is displayed, it numbers from 1.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::instruction_set::InstructionSet;
use super::square::Square;

/// A value as a string. Counts are written so, since they pass 2^53.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// The same, for `#[serde(serialize_with)]`.
pub fn text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// `[row, column]`, from 1.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let from_one = |line: usize| (line as u64).saturating_add(1);
        [self.row, self.column].map(from_one).serialize(serializer)
    }
}

impl Serialize for InstructionSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        text(self, serializer)
    }
}
