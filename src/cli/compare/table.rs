//! A comparison's figures for people.

use std::fmt;

use super::super::table::aligned;
use crate::teach::Basis;
use crate::words::quantity;

pub struct TextTable {
    title: String,
    /// The first column is set to the left, and the others to the right.
    pub rows: Vec<Vec<String>>,
    notes: Vec<String>,
}

impl TextTable {
    pub fn new<const COLUMNS: usize>(title: String, heading: [&str; COLUMNS]) -> Self {
        Self {
            title,
            rows: vec![heading.map(String::from).to_vec()],
            notes: Vec::new(),
        }
    }

    /// Adds a line under the table, once.
    pub fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|other| other == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// A figure with the mark of its basis, which a note then explains.
    pub fn marked(&mut self, basis: Basis, figure: String) -> String {
        match basis {
            Basis::Counted => return figure,
            Basis::Estimated => self.note(
                "~ is an estimate, as the run would be too long: by Knuth's random probes, or by formula where nothing is pruned. --force runs it.",
            ),
            _ => self.note("> is as far as it got before it was stopped; --force runs it on."),
        }
        format!(
            "{}{figure}",
            if basis == Basis::Estimated { '~' } else { '>' }
        )
    }

    pub fn count(&mut self, basis: Basis, count: f64) -> String {
        self.marked(basis, quantity(count))
    }
}

impl fmt::Display for TextTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.title, aligned(&self.rows, 1))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "{note}"))
    }
}
