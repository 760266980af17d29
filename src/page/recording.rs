//! Part of a search, with all that the player needs to show it.

use std::ops::{ControlFlow, Range};

use serde::Serialize;

use super::code::Code;
use super::slip::SlipWords;
use crate::teach::StepRecord;
use crate::teach::squares_of;
use crate::teach::{Ending, Event, TraceOptions, TraceStep, trace};
use crate::{Algorithm, Puzzle, Result, Square};

/// About as many as a chart is pixels wide.
const STEPS_SAMPLED: u64 = 500;

#[derive(Clone, Debug, Serialize)]
pub struct Recording {
    n: usize,
    algorithm: Algorithm,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
    /// The queens that were placed before the first of the steps.
    path: Vec<Square>,
    /// A sample of a local search's earlier steps, for the charts of its whole run.
    course: Vec<StepRecord>,
    steps: Vec<StepRecord>,
    code: Option<Code>,
    slip: Option<SlipWords>,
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
        let (mut course, mut next_sample) = (Vec::new(), 0);
        let ending = trace(puzzle, options, |step| {
            last = step.number();
            if last >= window.end {
                return ControlFlow::Break(());
            }
            if last >= window.start {
                steps.push(StepRecord::of(step));
                return ControlFlow::Continue(());
            }
            if last + 1 == window.start {
                path = step.path().to_vec();
            }
            if last >= next_sample && is_charted(step) {
                course.push(StepRecord::brief(step));
                next_sample = last + window.start / STEPS_SAMPLED;
            }
            ControlFlow::Continue(())
        })?;
        Ok(Self {
            n: puzzle.size(),
            algorithm: options.algorithm,
            fixed: puzzle.queens().collect(),
            blocked: puzzle.blocked().collect(),
            path,
            course,
            steps,
            code: Code::of(options, puzzle),
            slip: options.slip.as_ref().map(SlipWords::of),
            counts: squares_of(options.algorithm),
            last,
            ending,
        })
    }
}

fn is_charted(step: &TraceStep<'_>) -> bool {
    match step.event() {
        Event::Scatter | Event::Move { .. } | Event::Refuse { .. } => step.temperature().is_some(),
        event => matches!(event, Event::Generation { .. }),
    }
}
