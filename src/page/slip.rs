//! A slip in words, which Check and Watch both show.

use serde::Serialize;

use crate::Slip;

#[derive(Clone, Debug, Serialize)]
pub struct SlipWords {
    bug: String,
    advice: &'static str,
}

impl SlipWords {
    pub fn of(slip: &Slip) -> Self {
        Self {
            bug: slip.to_string(),
            advice: slip.bug.advice(),
        }
    }
}
