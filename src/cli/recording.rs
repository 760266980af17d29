//! The events of a search as JSON, for `trace --json` and for the page.

use std::ops::{ControlFlow, Range};

use serde_json::{Value, json};

use crate::teach::narration::narrate;
use crate::teach::scene::{Ending, Event, Fault, Line, Scene};
use crate::teach::trace::Trace;
use crate::{Control, Result, Square};

pub fn square(square: Square) -> Value {
    json!([square.row + 1, square.column + 1])
}

pub fn squares(squares: impl IntoIterator<Item = Square>) -> Value {
    squares.into_iter().map(square).collect()
}

/// One event, with the board and the counters as it leaves them.
pub fn step(scene: &Scene<'_>, event: Event) -> Value {
    let attacks = scene.attacks;
    let (name, details) = match event {
        Event::Start => ("start", json!({})),
        Event::Place(at) => ("place", json!({ "square": square(at) })),
        Event::Reject(_) => ("reject", json!({})),
        Event::Test { passed } => ("test", json!({ "passed": passed })),
        Event::DeadEnd { row } => ("dead-end", json!({ "row": row + 1 })),
        Event::Lift(at) => ("lift", json!({ "square": square(at) })),
        Event::Solution => ("solution", json!({})),
        Event::Scatter => ("scatter", json!({ "attacks": attacks })),
        Event::Weigh => {
            let score =
                |&(at, attacks): &(Square, u64)| json!([at.row + 1, at.column + 1, attacks]);
            (
                "weigh",
                json!({ "scores": scene.scores.iter().map(score).collect::<Value>() }),
            )
        }
        Event::Move { from, to, .. } => (
            "move",
            json!({ "square": square(to), "from": square(from), "attacks": attacks }),
        ),
        Event::Stuck => ("stuck", json!({ "attacks": attacks })),
        Event::End(ending) => ("end", json!({ "outcome": outcome(ending) })),
    };
    let board: Value = scene
        .board
        .iter()
        .map(|queen| queen.map(|column| column + 1))
        .collect();
    let counters = scene.counters.named().into_iter();
    let counters: Value = counters
        .map(|(name, count)| (name, count.to_string()))
        .collect();
    let parts = [
        json!({ "step": scene.number, "event": name }),
        details,
        scene.fault(event).map_or(Value::Null, fault),
        json!({ "text": narrate(scene, event), "depth": scene.path.len(), "board": board, "counters": counters }),
    ];
    let fields = |part: Value| match part {
        Value::Object(fields) => Some(fields),
        _ => None,
    };
    parts.into_iter().filter_map(fields).flatten().collect()
}

fn fault(fault: Fault) -> Value {
    let (reason, line) = match fault.attack {
        Some((Line::Column(line), _)) => ("column", Some(line)),
        Some((Line::Rising(line), _)) => ("rising", Some(line)),
        Some((Line::Falling(line), _)) => ("falling", Some(line)),
        None => ("blocked", None),
    };
    let by = fault.attack.map(|(_, queen)| square(queen));
    json!({ "square": square(fault.square), "reason": reason, "line": line, "by": by })
}

fn outcome(ending: Ending) -> &'static str {
    match ending {
        Ending::Solved => "solved",
        Ending::Exhausted => "exhausted",
        Ending::Stuck => "stuck",
        Ending::Cut => "cut",
    }
}

/// Part of a search, with all that the player needs to show it.
pub struct Recording {
    pub json: Value,
    /// The number of the last event that the search came to.
    pub last: u64,
    pub ending: Ending,
}

/// Records the events whose numbers are in `window`.
pub fn record(trace: &Trace, window: Range<u64>, control: &Control) -> Result<Recording> {
    let (mut path, mut steps, mut last) = (Vec::new(), Vec::new(), 0);
    let ending = trace.run(control, |scene, event| {
        last = scene.number;
        if last >= window.end {
            return ControlFlow::Break(());
        }
        if last >= window.start {
            steps.push(step(scene, event));
        } else if last + 1 == window.start {
            path.clone_from(&scene.path);
        }
        ControlFlow::Continue(())
    })?;
    let json = json!({
        "n": trace.puzzle.size(),
        "algorithm": trace.algorithm.name(),
        "fixed": squares(trace.puzzle.queens()),
        "blocked": squares(trace.puzzle.blocked()),
        "path": squares(path),
        "steps": steps,
    });
    Ok(Recording { json, last, ending })
}
