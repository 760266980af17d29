//! A step of a trace, copied out of the search that goes on.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::Square;
use queens::teach::{Event, Reason, Rejection, SearchCounters, TraceStep};

use crate::record::{name_of, pair, record};

pub struct Step {
    number: u64,
    event: Event,
    text: String,
    note: Option<String>,
    board: Vec<Option<usize>>,
    depth: usize,
    counters: SearchCounters,
    rejection: Option<Rejection>,
    attacks: Option<u64>,
    scores: Vec<(Square, u64)>,
    temperature: Option<f64>,
    chance: Option<f64>,
    population: Vec<(Vec<u32>, u64)>,
}

impl Step {
    pub fn of(step: &TraceStep<'_>) -> Self {
        let event = step.event();
        let is_generation = matches!(event, Event::Generation { .. });
        let population = step.population().filter(|_| is_generation);
        let scores = step.scores().iter().filter(|_| event == Event::Weigh);
        Self {
            number: step.number(),
            event,
            text: step.to_string(),
            note: step.note(),
            board: step.board().to_vec(),
            depth: step.path().len(),
            counters: step.counters(),
            rejection: step.rejection(),
            attacks: step.attacks(),
            scores: scores.copied().collect(),
            temperature: step.temperature(),
            chance: step.chance(),
            population: population
                .map(|(board, fitness)| (board.to_vec(), fitness))
                .collect(),
        }
    }

    pub fn into_record(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let (square, origin) = match self.event {
            Event::Place(square) | Event::Lift(square) => (Some(square), None),
            Event::Move { from, to, .. }
            | Event::Refuse { from, to, .. }
            | Event::Mutation { from, to, .. } => (Some(to), Some(from)),
            _ => (self.rejection.map(|rejection| rejection.square), None),
        };
        let (reason, attacker) = self
            .rejection
            .map(|rejection| explain(rejection.reason))
            .unzip();
        let scores = self
            .scores
            .iter()
            .map(|&(square, attacks)| (pair(square), attacks));
        Ok(record!(py,
            number: self.number,
            event: event_name(self.event),
            text: self.text,
            note: self.note,
            board: self.board,
            depth: self.depth,
            square: square.map(pair),
            origin: origin.map(pair),
            row: match self.event {
                Event::DeadEnd { row, .. } => Some(row),
                _ => square.map(|square| square.row),
            },
            reason: reason,
            attacker: attacker.flatten().map(pair),
            outcome: match self.event {
                Event::End(ending) => name_of(ending),
                _ => None,
            },
            solutions: self.counters.solutions,
            boards: self.counters.boards,
            squares: self.counters.squares,
            nodes: self.counters.nodes,
            attacks: self.attacks,
            scores: pyo3::types::IntoPyDict::into_py_dict(scores, py)?,
            temperature: self.temperature,
            chance: self.chance,
            population: self.population,
        ))
    }
}

fn explain(reason: Reason) -> (&'static str, Option<Square>) {
    match reason {
        Reason::Column(queen) => ("column", Some(queen)),
        Reason::Rising(queen) => ("rising", Some(queen)),
        Reason::Falling(queen) => ("falling", Some(queen)),
        _ => ("blocked", None),
    }
}

/// As in the command's JSON, which a test compares.
fn event_name(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Place(_) => "place",
        Event::Reject(_) => "reject",
        Event::Test { .. } => "test",
        Event::DeadEnd { .. } => "dead-end",
        Event::Lift(_) => "lift",
        Event::Solution => "solution",
        Event::Scatter => "scatter",
        Event::Weigh => "weigh",
        Event::Move { .. } => "move",
        Event::Refuse { .. } => "refuse",
        Event::Generation { .. } => "generation",
        Event::Crossover { .. } => "crossover",
        Event::Mutation { .. } => "mutation",
        Event::Stuck => "stuck",
        Event::End(_) => "end",
        _ => "other",
    }
}
