//! Part of a search, with all that the player needs to show it.

use std::ops::{ControlFlow, Range};

use serde::Serialize;

use super::code::Code;
use crate::teach::StepRecord;
use crate::teach::squares_of;
use crate::teach::{Ending, TraceOptions, trace};
use crate::{Algorithm, Puzzle, Result, Square};

#[derive(Clone, Debug, Serialize)]
pub struct Recording {
    n: usize,
    algorithm: Algorithm,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
    /// The queens that were placed before the first of the steps.
    path: Vec<Square>,
    steps: Vec<StepRecord>,
    code: Option<Code>,
    /// What its counter of squares counts.
    counts: &'static str,
    /// The number of the last step that the search came to.
    #[serde(skip)]
    pub last: u64,
    #[serde(skip)]
    pub ending: Ending,
}

impl Recording {
    /// Records the steps whose numbers are in `window`.
    pub fn of(puzzle: &Puzzle, options: &TraceOptions, window: Range<u64>) -> Result<Self> {
        let (mut path, mut steps, mut last) = (Vec::new(), Vec::new(), 0);
        let ending = trace(puzzle, options, |step| {
            last = step.number();
            if last >= window.end {
                return ControlFlow::Break(());
            }
            if last >= window.start {
                steps.push(StepRecord::of(step));
            } else if last + 1 == window.start {
                path = step.path().to_vec();
            }
            ControlFlow::Continue(())
        })?;
        Ok(Self {
            n: puzzle.size(),
            algorithm: options.algorithm,
            fixed: puzzle.queens().collect(),
            blocked: puzzle.blocked().collect(),
            path,
            steps,
            code: Code::of(options.algorithm, puzzle),
            counts: squares_of(options.algorithm),
            last,
            ending,
        })
    }
}
