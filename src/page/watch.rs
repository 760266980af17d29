//! The answers for someone who watches one search.
//!
//! To show a late step the search runs again from its start, which is quick while nothing is
//! narrated.

use std::ops::{ControlFlow, Range};

use serde::Serialize;

use super::query::Query;
use super::recording::Recording;
use super::refusal::Refusal;
use crate::teach::{Event, TraceOptions, trace};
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
pub struct NextSolution {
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
    pub fn window(&self, control: &Control) -> Result<Recording> {
        let options = &self.options.clone().control(control.clone());
        let window = window_around(self.step);
        let recording = Recording::of(&self.puzzle, options, window.clone())?;
        if recording.last < window.start {
            return Recording::of(&self.puzzle, options, window_around(recording.last));
        }
        Ok(recording)
    }

    /// The number of the first solution after the step, or else of the end.
    pub fn next_solution(&self, control: &Control) -> Result<NextSolution> {
        let options = &self.options.clone().control(control.clone());
        let mut found = None;
        trace(&self.puzzle, options, |step| {
            let is_next = step.event() == Event::Solution && step.number() > self.step;
            if is_next || matches!(step.event(), Event::End(_)) {
                found = found.or(Some(step.number()));
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        Ok(NextSolution { step: found })
    }
}

fn window_around(step: u64) -> Range<u64> {
    let start = step - step % WINDOW;
    start..start.saturating_add(WINDOW)
}
