//! The textbook program that the player shows beside a search.

use serde::Serialize;

use crate::teach::Textbook;
use crate::{Algorithm, Puzzle};

#[derive(Clone, Debug, Serialize)]
pub struct Code {
    file: &'static str,
    /// With N set to the size of the board, so that a copy makes the same search.
    lines: Vec<String>,
    /// How the search that is shown differs from the program's.
    caveat: Option<&'static str>,
}

impl Code {
    pub fn of(algorithm: Algorithm, puzzle: &Puzzle) -> Option<Self> {
        let Textbook { file, source, .. } = Textbook::of(algorithm)?;
        let sized = |line: &str| match line.split_once(" = ") {
            Some((name, _)) if name.starts_with("const N:") => {
                format!("{name} = {};", puzzle.size())
            }
            _ => line.to_owned(),
        };
        Some(Self {
            file,
            lines: source.lines().map(sized).collect(),
            caveat: (!puzzle.is_empty_board()).then_some(
                "This program is for the empty board. The search that is shown also minds the puzzle's fixed queens and blocked squares.",
            ),
        })
    }
}
