//! Searches side by side, on a clock that counts the squares tried.

use std::ops::ControlFlow;

use serde::Serialize;

use super::query::Query;
use super::refusal::Refusal;
use crate::Tuning;
use crate::teach::StepRecord;
use crate::teach::squares_of;
use crate::teach::{CompareOptions, Event, TraceOptions, trace};
use crate::{Algorithm, Control, Puzzle, Result, Square};

/// A runner may try so many squares, divided by the size of the board, since some take a step a row
/// for each square. All of them then end within the few seconds that the page waits.
const WORK: u64 = 40_000_000;
/// Boards below this size get its allowance: more would only be spent on ones with no solution.
const LEAST_DIVISOR: usize = 4;
/// The clock shows every square up to here, which is a whole race of the pruning searches on the
/// smallest boards.
const LAST_SINGLE_SQUARE: u64 = 200;
/// After that it gains one part in so many with each tick, so the longest race has under 1,000.
const GAIN_DIVISOR: u64 = 50;
/// Each of these prunes earlier than the one before.
const USUAL_RUNNERS: [Algorithm; 5] = [
    Algorithm::GenerateAndTest,
    Algorithm::Permutation,
    Algorithm::Incremental,
    Algorithm::ForwardChecking,
    Algorithm::FirstFail,
];

#[derive(Clone, Debug)]
pub struct RaceRequest {
    puzzle: Puzzle,
    tuning: Tuning,
    algorithms: Vec<Algorithm>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Race {
    n: usize,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
    /// The most squares that a runner may try.
    allowance: u64,
    /// The squares tried at each tick.
    clock: Vec<u64>,
    runners: Vec<Runner>,
}

#[derive(Clone, Debug, Serialize)]
struct Runner {
    algorithm: Algorithm,
    /// Its step at each tick, up to the one at which it ends.
    frames: Vec<StepRecord>,
    /// What its counter of squares counts.
    counts: &'static str,
}

impl RaceRequest {
    pub fn parse(query: &Query) -> std::result::Result<Self, Refusal> {
        let (puzzle, mut tuning) = (query.puzzle()?, query.tuning()?);
        tuning
            .restarts
            .get_or_insert(CompareOptions::USUAL_RESTARTS);
        let mut algorithms = query.algorithms("algorithms")?;
        if algorithms.is_empty() {
            algorithms = USUAL_RUNNERS.to_vec();
        }
        Ok(Self {
            puzzle,
            tuning,
            algorithms,
        })
    }

    pub fn run(&self, control: &Control) -> Result<Race> {
        let puzzle = &self.puzzle;
        let mut clock = clock(puzzle.size());
        let mut runners = Vec::new();
        for &algorithm in &self.algorithms {
            let options = TraceOptions::default()
                .algorithm(algorithm)
                .tuning(self.tuning.for_algorithm(algorithm))
                .control(control.clone());
            let frames = frames(puzzle, &options, &clock)?;
            runners.push(Runner {
                algorithm,
                frames,
                counts: squares_of(algorithm),
            });
        }
        let ticks = runners.iter().map(|runner| runner.frames.len()).max();
        clock.truncate(ticks.unwrap_or(0));
        Ok(Race {
            n: puzzle.size(),
            fixed: puzzle.queens().collect(),
            blocked: puzzle.blocked().collect(),
            allowance: allowance(puzzle.size()),
            clock,
            runners,
        })
    }
}

fn allowance(size: usize) -> u64 {
    WORK / size.max(LEAST_DIVISOR) as u64
}

/// The squares tried at each tick, up to the allowance.
fn clock(size: usize) -> Vec<u64> {
    let allowance = allowance(size);
    let next = |&squares: &u64| {
        let gain = match squares {
            ..LAST_SINGLE_SQUARE => 1,
            _ => squares / GAIN_DIVISOR,
        };
        (squares < allowance).then(|| allowance.min(squares + gain))
    };
    std::iter::successors(Some(0), next).collect()
}

/// A runner's step at each tick. One step of a local search may try many squares, and shows only
/// once the clock has reached the last of them.
fn frames(puzzle: &Puzzle, options: &TraceOptions, clock: &[u64]) -> Result<Vec<StepRecord>> {
    let mut frames = Vec::new();
    // To keep every step would be slow, so only one is that the next could carry past a tick.
    let (mut kept, mut before, mut longest_stride) = (None, 0, 1);
    trace(puzzle, options, |step| {
        if step.event() == Event::Weigh {
            return ControlFlow::Continue(());
        }
        let squares = step.counters().squares;
        longest_stride = longest_stride.max(squares - std::mem::replace(&mut before, squares));
        let is_end = matches!(step.event(), Event::End(_));
        let is_near = |&tick: &u64| squares + longest_stride >= tick;
        if is_end || clock.get(frames.len()).is_none_or(is_near) {
            let (record, passed) = (
                StepRecord::brief(step),
                clock.partition_point(|&tick| tick < squares),
            );
            if let Some(earlier) = kept.replace(record.clone()) {
                frames.resize(passed.max(frames.len()), earlier);
            }
            if is_end {
                frames.truncate(passed.min(clock.len() - 1));
            }
            if is_end || clock.get(frames.len()) == Some(&squares) {
                frames.push(record);
            }
        }
        if frames.len() == clock.len() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(frames)
}
