//! The classic approaches as a textbook writes them, and the line that each step is on.
//!
//! The programs are in `examples/`. Their lines are looked up while this is compiled, so an edit
//! that loses one stops the build. `tests/library/textbook.rs` runs them, and holds the lines to the trace.

use super::event::Event;
use crate::search::Algorithm;

/// A program, and its line for each kind of step, from 1.
#[derive(Debug)]
pub struct Textbook {
    /// Its name in `examples/`.
    pub file: &'static str,
    /// Its text.
    pub source: &'static str,
    start: usize,
    place: usize,
    /// Where it finds out that a board or a square will not do.
    judge: usize,
    solution: usize,
    lift: usize,
}

macro_rules! textbook {
    ($file:literal, place: $place:literal, judge: $judge:literal, lift: $lift:literal) => {{
        const SOURCE: &str = include_str!(concat!("../../../examples/", $file));
        &const {
            Textbook {
                file: $file,
                source: SOURCE,
                start: line_of(SOURCE, "fn main()") + 1,
                place: line_of(SOURCE, $place),
                judge: line_of(SOURCE, $judge),
                solution: line_of(SOURCE, "println!"),
                lift: line_of(SOURCE, $lift),
            }
        }
    }};
}

impl Textbook {
    /// The program of one of the five classic approaches.
    pub fn of(algorithm: Algorithm) -> Option<&'static Self> {
        Some(match algorithm {
            Algorithm::GenerateAndTest => {
                textbook!("generate_and_test.rs", place: "board.push", judge: "if (0..N).all", lift: "board.pop")
            }
            Algorithm::Permutation => {
                textbook!("permutation.rs", place: "board.push", judge: "if (0..N).all", lift: "board.pop")
            }
            Algorithm::Incremental => {
                textbook!("incremental.rs", place: "columns.push", judge: "continue", lift: "columns.pop")
            }
            Algorithm::Grid => {
                textbook!("grid.rs", place: "= 'Q'", judge: "continue", lift: "copy is dropped")
            }
            Algorithm::Bitboard => {
                textbook!("bitboard.rs", place: "board.push", judge: "while free", lift: "board.pop")
            }
            _ => return None,
        })
    }

    /// The line that a step is on. The end of a trace is on none.
    pub fn line(&self, event: Event) -> Option<usize> {
        match event {
            Event::Start => Some(self.start),
            Event::Place(_) => Some(self.place),
            Event::Reject(_) | Event::Test { .. } | Event::DeadEnd { .. } => Some(self.judge),
            Event::Solution => Some(self.solution),
            Event::Lift(_) => Some(self.lift),
            _ => None,
        }
    }
}

/// The number of the line that has a fragment, which must be in the source exactly once.
pub(super) const fn line_of(source: &str, fragment: &str) -> usize {
    let (mut rest, fragment) = (source.as_bytes(), fragment.as_bytes());
    let (mut line, mut found) = (1, None);
    while let [first, after @ ..] = rest {
        let mut same = 0;
        while same < fragment.len() && same < rest.len() && rest[same] == fragment[same] {
            same += 1;
        }
        if same == fragment.len() {
            assert!(found.is_none(), "a fragment is in its example twice");
            found = Some(line);
        }
        line += (*first == b'\n') as usize;
        rest = after;
    }
    found.expect("a fragment is no longer in its example")
}
