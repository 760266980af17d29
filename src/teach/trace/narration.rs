//! The events of a search, in words.

use std::fmt;

use super::event::{Ending, Event, Reason, Rejection};
use super::phrases::{amount, at, listed, pairs, shared_line};
use super::step::TraceStep;
use super::{annealing_story, genetic_story, slip_story};
use crate::board::Obstacle;
use crate::search::Algorithm;

impl fmt::Display for TraceStep<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&narrate(self))
    }
}

fn narrate(step: &TraceStep<'_>) -> String {
    let own_words = match step.algorithm {
        Algorithm::Annealing => annealing_story::narrate(step),
        Algorithm::Genetic => genetic_story::narrate(step),
        _ => (step.slipping.as_ref()).and_then(|slipping| slip_story::narrate(step, slipping)),
    };
    own_words.unwrap_or_else(|| in_common_words(step))
}

fn in_common_words(step: &TraceStep<'_>) -> String {
    let board = || listed(step.board());
    match (step.event(), step.rejection()) {
        (Event::Start, _) => start(step),
        (Event::Place(square), _) => format!("{}: place a queen.", at(square)),
        (Event::Reject(square), rejection) => format!("{}: {}.", at(square), why(rejection)),
        (Event::Test { .. }, None) => format!("Test {}: no two queens attack.", board()),
        (Event::Test { .. }, Some(Rejection { square, reason })) => match shared_line(reason) {
            Some((line, queen)) => {
                format!(
                    "Test {}: the queens on {queen} and {square} share {line}.",
                    board()
                )
            }
            None => format!(
                "Test {}: the queen on {square} is on a blocked square.",
                board()
            ),
        },
        (Event::DeadEnd { row }, _) => format!("Dead end: row {} has no open square.", row + 1),
        (Event::Lift(square), _) if step.algorithm == Algorithm::Grid => {
            format!(
                "Backtrack: drop the board with the queen on {square}, and go on with the older one."
            )
        }
        (Event::Lift(square), _) => format!("Backtrack: lift the queen from {square}."),
        (Event::Solution, _) => format!("Solution {}: {}", step.counters().solutions, board()),
        (Event::Scatter, _) => {
            let again = if step.counters().nodes > 1 {
                " again"
            } else {
                ""
            };
            let pairs = pairs(step.attacks);
            format!(
                "Start{again} from the random board {}, with {pairs}.",
                board()
            )
        }
        (Event::Weigh, _) => weighing(step),
        (
            Event::Move {
                from,
                to,
                attacks_before,
            },
            _,
        ) => {
            let pairs = pairs(step.attacks);
            if from == to {
                format!("Leave the queen on {to}: still {pairs}.")
            } else if attacks_before == step.attacks {
                format!("Move the queen from {from} to {to}, a sideways move: still {pairs}.")
            } else {
                format!("Move the queen from {from} to {to}: now {pairs}.")
            }
        }
        (Event::Stuck, _) => format!("Stuck at a local optimum, with {}.", pairs(step.attacks)),
        (Event::End(ending), _) => format!("{} {}", end(step, ending), totals(step)),
        // The algorithms that have these events have words of their own for them.
        (
            Event::Refuse { .. }
            | Event::Generation { .. }
            | Event::Crossover { .. }
            | Event::Mutation { .. },
            _,
        ) => String::new(),
    }
}

fn why(rejection: Option<Rejection>) -> String {
    let reason = rejection.map_or(Reason::Blocked, |rejection| rejection.reason);
    match shared_line(reason) {
        Some((line, queen)) if matches!(reason, Reason::Column(_)) => {
            format!("{line} is taken by the queen on {queen}")
        }
        Some((line, queen)) => format!("it is on {line}, with the queen on {queen}"),
        None => "the square is blocked".to_owned(),
    }
}

fn start(step: &TraceStep<'_>) -> String {
    let (puzzle, algorithm, size) = (step.puzzle, step.algorithm, step.puzzle.size());
    let given = [
        (puzzle.queens().len(), "fixed queen"),
        (puzzle.blocked().len(), "blocked square"),
    ];
    let given = given.into_iter().filter(|&(count, _)| count > 0);
    let given: Vec<_> = given
        .map(|(count, noun)| amount(count as u64, noun))
        .collect();
    if given.is_empty() {
        return format!("Start {algorithm} on the empty {size}×{size} board.");
    }
    let given = given.join(" and ");
    format!("Start {algorithm} on the {size}×{size} board with {given}.")
}

fn weighing(step: &TraceStep<'_>) -> String {
    let Some(&(square, fewest)) = step.scores().iter().min_by_key(|&&(_, attacks)| attacks) else {
        return "No queen can move.".to_owned();
    };
    let count = step.scores().len() as u64;
    let weighed = match step.algorithm {
        Algorithm::MinConflicts => {
            let (row, squares) = (square.row + 1, amount(count, "square"));
            format!("The queen of row {row} is attacked. Weigh its {squares}")
        }
        _ => format!("Weigh {}", amount(count, "move")),
    };
    match step
        .scores()
        .iter()
        .filter(|score| score.1 == fewest)
        .count()
    {
        1 => format!("{weighed}: the best leaves {}.", pairs(fewest)),
        ties => format!("{weighed}: the best {ties} leave {}.", pairs(fewest)),
    }
}

fn end(step: &TraceStep<'_>, ending: Ending) -> String {
    match (ending, step.counters().solutions) {
        (Ending::Solved, _) => "Stopped at the first solution.".to_owned(),
        (Ending::Stuck, _) if step.algorithm.restarts() => "Gave up at a local optimum.".to_owned(),
        (Ending::Stuck, _) => "Gave up, though there may be a solution.".to_owned(),
        (Ending::Cut, _) => format!("Stopped after {}.", amount(step.number() - 1, "step")),
        (Ending::Exhausted, 0) => match Obstacle::at_a_glance(step.puzzle) {
            Some(obstacle) => format!("No solution: {obstacle}."),
            None => "No solution: there is nothing left to try.".to_owned(),
        },
        (Ending::Exhausted, _) => "There is nothing left to try.".to_owned(),
    }
}

fn totals(step: &TraceStep<'_>) -> String {
    let counters = step.counters();
    format!(
        "In all: {}, {} tested, {} tried, {}.",
        amount(counters.solutions, "solution"),
        amount(counters.boards, "complete board"),
        amount(counters.squares, "square"),
        amount(counters.nodes, "node"),
    )
}
