//! The lines through a square: the incremental search looks them up in its sets, and the grid
//! search scans them on its board.

use crate::base::square::Square;
use crate::teach::trace::event::{Event, Reason};
use crate::teach::trace::phrases::amount;
use crate::teach::trace::step::TraceStep;

/// A kind of line, its number, and whether it was free.
type Probe = (&'static str, i64, bool);

/// The three sets as the step consulted them: a queen that it places is not in them yet.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Sets {
    sets: [Vec<i64>; 3],
    probes: Vec<Probe>,
}

impl Sets {
    pub fn of(step: &TraceStep<'_>) -> Self {
        let mut sets = [const { Vec::new() }; 3];
        for queen in step
            .queens()
            .filter(|&queen| step.event() != Event::Place(queen))
        {
            for (set, (_, line)) in sets.iter_mut().zip(lines_through(queen)) {
                set.push(line);
            }
        }
        let probes = probes(step);
        Self { sets, probes }
    }

    pub fn note(&self, event: Event) -> Option<String> {
        let Event::Place(square) = event else {
            return None;
        };
        let [(_, column), (_, rising), (_, falling)] = lines_through(square);
        Some(format!(
            "Column {column}, rising {rising} and falling {falling} were free, and now go into the sets."
        ))
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Scan {
    probes: Vec<Probe>,
    /// The queen that each board has more than the one before. The first has only the fixed ones.
    kept: Vec<Square>,
}

impl Scan {
    pub fn of(step: &TraceStep<'_>) -> Self {
        // It tries only rows that are empty, but a board does not know that, and looks.
        let row = tried(step).map(|square| ("row", square.row as i64 + 1, true));
        Self {
            probes: row.into_iter().chain(probes(step)).collect(),
            kept: step.path().to_vec(),
        }
    }

    pub fn note(&self, event: Event) -> Option<String> {
        matches!(event, Event::Place(_)).then(|| {
            let older = amount(self.kept.len() as u64, "older board");
            format!("A scan of its row, column and diagonals finds no queen. It goes on a new board, which leaves {older} unchanged.")
        })
    }
}

fn tried(step: &TraceStep<'_>) -> Option<Square> {
    match step.event() {
        Event::Place(square) | Event::Reject(square) => Some(square),
        _ => None,
    }
}

fn lines_through(square: Square) -> [(&'static str, i64); 3] {
    let (row, column) = (square.row as i64 + 1, square.column as i64 + 1);
    [
        ("column", column),
        ("rising", row + column),
        ("falling", row - column),
    ]
}

/// The lines that the step tested, up to the first that holds a queen.
fn probes(step: &TraceStep<'_>) -> Vec<Probe> {
    let free = match step.rejection().map(|rejection| rejection.reason) {
        Some(Reason::Column(_)) => 0,
        Some(Reason::Rising(_)) => 1,
        Some(Reason::Falling(_)) => 2,
        Some(Reason::Blocked) | None => 3,
    };
    let lines = tried(step).into_iter().flat_map(lines_through);
    let probe = |(index, (kind, line))| (kind, line, index < free);
    lines.take(free + 1).enumerate().map(probe).collect()
}
