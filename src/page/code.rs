//! The textbook program that the player shows beside a search.

use serde::Serialize;

use crate::Puzzle;
use crate::teach::{Textbook, TraceOptions};

#[derive(Clone, Debug, Serialize)]
pub struct Code {
    file: &'static str,
    /// With N set to the size of the board, so that a copy makes the same search.
    lines: Vec<String>,
    /// How the search that is shown differs from the program's.
    caveat: Option<&'static str>,
    /// The number of each line that a slip changes, and what it has there.
    slipped: Vec<(usize, String)>,
}

impl Code {
    pub fn of(options: &TraceOptions, puzzle: &Puzzle) -> Option<Self> {
        let (Textbook { file, source, .. }, slipped) = match &options.slip {
            Some(slip) => Textbook::with_slip(slip),
            None => (Textbook::of(options.algorithm)?, Vec::new()),
        };
        let sized = |line: &str| match line.split_once(" = ") {
            Some((name, _)) if name.starts_with("const N:") => {
                format!("{name} = {};", puzzle.size())
            }
            _ => line.to_owned(),
        };
        Some(Self {
            file,
            slipped,
            lines: source.lines().map(sized).collect(),
            caveat: (!puzzle.is_empty_board()).then_some(
                "This program is for the empty board. The search that is shown also minds the puzzle's fixed queens and blocked squares.",
            ),
        })
    }
}
