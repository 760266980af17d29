//! The answers for someone who watches one search.
//!
//! To show a late step the search runs again from its start, which is quick while nothing is
//! narrated.

use std::ops::{ControlFlow, Range};

use serde::Serialize;

use super::query::Query;
use super::recording::Recording;
use super::refusal::Refusal;
use crate::teach::{Event, TraceOptions, TraceStep, trace};
use crate::words::grouped;
use crate::{Algorithm, Control, Puzzle, Result};

/// The page gets a search in windows of so many steps: under a megabyte for backtracking at N = 8.
const WINDOW: u64 = 2_000;

/// A step of the search for every solution, or for a local search its only one.
#[derive(Clone, Debug)]
pub struct WatchRequest {
    puzzle: Puzzle,
    options: TraceOptions,
    step: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct NextStep {
    step: Option<u64>,
}

impl WatchRequest {
    pub fn parse(query: &Query) -> std::result::Result<Self, Refusal> {
        let puzzle = query.puzzle()?;
        let algorithm = match query.algorithms("algorithm")?[..] {
            [] => Algorithm::Incremental,
            [algorithm] => algorithm,
            _ => {
                return Err(Refusal::parameter(
                    "algorithm",
                    "choose one algorithm to watch",
                ));
            }
        };
        let options = TraceOptions::default()
            .algorithm(algorithm)
            .slip(query.get("slip").map(str::parse).transpose()?)
            .all(!algorithm.is_local())
            .tuning(query.tuning()?);
        let step = query.number("step")?.unwrap_or(0);
        Ok(Self {
            puzzle,
            options,
            step,
        })
    }

    /// The window that holds the step, or the last window if the search ends before that.
    pub fn window(&self, control: &Control) -> std::result::Result<Recording, Refusal> {
        let options = &self.options.clone().control(control.clone());
        let record = |step| {
            Recording::of(&self.puzzle, options, window_around(step)).map_err(|error| {
                match error.into() {
                    Refusal::Unfinished if step >= WINDOW => too_far(step),
                    refusal => refusal,
                }
            })
        };
        match record(self.step)? {
            ended if ended.last < window_around(self.step).start => record(ended.last),
            recording => Ok(recording),
        }
    }

    /// The number of the first solution after the step, or else of the end.
    pub fn next_solution(&self, control: &Control) -> Result<NextStep> {
        self.next(control, |step| match step.event() {
            Event::Solution => step.number() > self.step,
            event => matches!(event, Event::End(_)),
        })
    }

    /// The number of the first step after it at which the slip shows, if there is one.
    pub fn next_slip(&self, control: &Control) -> Result<NextStep> {
        self.next(control, |step| step.number() > self.step && step.departs())
    }

    fn next(&self, control: &Control, is_it: impl Fn(&TraceStep<'_>) -> bool) -> Result<NextStep> {
        let options = &self.options.clone().control(control.clone());
        let mut found = None;
        trace(&self.puzzle, options, |step| {
            if !is_it(step) {
                return ControlFlow::Continue(());
            }
            found = found.or(Some(step.number()));
            ControlFlow::Break(())
        })?;
        Ok(NextStep { step: found })
    }
}

fn too_far(step: u64) -> Refusal {
    let step = grouped(step.into());
    let cause =
        format!("to reach step {step} takes longer than the page waits; try an earlier one");
    Refusal::parameter("step", cause)
}

fn window_around(step: u64) -> Range<u64> {
    let start = step - step % WINDOW;
    start..start.saturating_add(WINDOW)
}
