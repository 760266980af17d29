//! The routes that the page calls, and the answers of those that follow a search.
//!
//! The server remembers nothing. To show a late step it runs the search again from its start,
//! which is quick while nothing is narrated.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::query::Query;
use super::{grading, playing};
use crate::cli::failure::Failure;
use crate::cli::recording::{self, record, squares};
use crate::search::local::Tuning;
use crate::teach::race;
use crate::teach::scene::Event;
use crate::teach::trace::Trace;
use crate::{Algorithm, Control};

/// The page gets a search in windows of so many steps.
const WINDOW: u64 = 2_000;
const RACE_RESTARTS: u64 = 1_000;
const USUAL_RUNNERS: [Algorithm; 5] = [
    Algorithm::GenerateAndTest,
    Algorithm::Permutation,
    Algorithm::Incremental,
    Algorithm::ForwardChecking,
    Algorithm::FirstFail,
];

pub type Answer = Result<Value, Failure>;

#[derive(Clone, Copy)]
pub struct Route {
    pub answer: fn(&Query, &Control) -> Answer,
    pub takes_text: bool,
}

pub fn route(path: &str) -> Option<Route> {
    let answer = match path {
        "api/trace" => window,
        "api/next-solution" => next_solution,
        "api/race" => race,
        "api/play" => playing::advice,
        "api/count" => playing::count,
        "api/check" => grading::verdict,
        _ => return None,
    };
    let takes_text = path == "api/check";
    Some(Route { answer, takes_text })
}

/// The window that holds a step, or the last window if the search ends before that.
fn window(query: &Query, control: &Control) -> Answer {
    let trace = query.search()?;
    let around = |step: u64| step - step % WINDOW..(step - step % WINDOW).saturating_add(WINDOW);
    let window = around(query.number("step")?.unwrap_or(0));
    let recording = record(&trace, window.clone(), control)?;
    if recording.last < window.start {
        return Ok(record(&trace, around(recording.last), control)?.json);
    }
    Ok(recording.json)
}

/// The number of the first solution after a step, or else of the end.
fn next_solution(query: &Query, control: &Control) -> Answer {
    let (after, mut found) = (query.number("step")?.unwrap_or(0), None);
    query.search()?.run(control, |scene, event| {
        if matches!(event, Event::End(_)) || (event == Event::Solution && scene.number > after) {
            found = found.or(Some(scene.number));
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(json!({ "step": found }))
}

fn race(query: &Query, control: &Control) -> Answer {
    let (puzzle, seed) = (query.puzzle()?, query.number("seed")?);
    let mut algorithms = query.algorithms("algorithms")?;
    if algorithms.is_empty() {
        algorithms = USUAL_RUNNERS.to_vec();
    }
    let mut clock = race::clock(puzzle.size());
    let (mut runners, mut ticks) = (Vec::new(), 0);
    for algorithm in algorithms {
        let local = Tuning {
            seed,
            sideways: None,
            restarts: Some(RACE_RESTARTS),
        };
        let trace = Trace {
            puzzle: puzzle.clone(),
            algorithm,
            tuning: if algorithm.is_local() {
                local
            } else {
                Tuning::default()
            },
            all: false,
            steps: u64::MAX,
        };
        let frames = race::frames(&trace, &clock, control, recording::step)?;
        ticks = ticks.max(frames.len());
        runners.push(json!({ "algorithm": algorithm.name(), "frames": frames }));
    }
    clock.truncate(ticks);
    Ok(json!({
        "n": puzzle.size(),
        "fixed": squares(puzzle.queens()),
        "blocked": squares(puzzle.blocked()),
        "clock": clock,
        "runners": runners,
    }))
}
