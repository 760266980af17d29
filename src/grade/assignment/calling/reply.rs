//! What came of one call or run, before it is judged.

use serde_json::Value;

use super::super::results::Finding;
use super::channel::ASIDE_MARKS;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub answers: Vec<Value>,
    pub output: Vec<u8>,
    /// Why there is no answer to judge.
    pub failure: Option<Finding>,
    /// A syntax error in code that the call needs, which is the cause if it goes wrong.
    pub broken: Option<Finding>,
    /// Whether it is a Prolog goal that failed.
    pub has_failed: bool,
    pub inferences: Option<u64>,
}

impl Reply {
    pub fn failed(failure: Finding) -> Self {
        Self {
            failure: Some(failure),
            ..Self::default()
        }
    }

    /// What it printed, with or without what the searches that it called printed.
    pub fn printed(&self, with_asides: bool) -> Vec<u8> {
        let mut depth = 0_usize;
        let is_kept = |byte: &u8| {
            match ASIDE_MARKS.iter().position(|mark| mark == byte) {
                Some(0) => depth += 1,
                Some(_) => depth = depth.saturating_sub(1),
                None => return with_asides || depth == 0,
            }
            false
        };
        self.output.iter().copied().filter(is_kept).collect()
    }
}
