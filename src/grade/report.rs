//! What a check found.

use std::fmt;

use crate::notation::read::summary::Summary;

/// A report names so many faults, and counts the rest.
const FAULTS_NAMED: usize = 20;

/// What [`check`](crate::check) found. It is displayed as the `check` command prints it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) summary: Summary,
    /// The first few, each with its line.
    pub(crate) faults: Vec<(usize, String)>,
    pub(crate) fault_count: u64,
    /// The first bad board, and its line.
    pub(crate) drawing: Option<(usize, Vec<String>)>,
    /// How many solutions there are, if all were demanded.
    pub(crate) expected: Option<u128>,
    pub(crate) missing: u128,
    pub(crate) first_missing: Vec<String>,
    pub(crate) likely_bug: Option<&'static str>,
}

fn plural(count: u128, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Report {
    pub(super) fn new(summary: Summary) -> Self {
        Self {
            summary,
            faults: Vec::new(),
            fault_count: 0,
            drawing: None,
            expected: None,
            missing: 0,
            first_missing: Vec::new(),
            likely_bug: None,
        }
    }

    /// The message is only made if it will be shown.
    pub(super) fn add_fault(&mut self, line: usize, message: impl FnOnce() -> String) {
        self.fault_count += 1;
        if self.faults.len() < FAULTS_NAMED {
            self.faults.push((line, message()));
        }
    }

    /// Whether the input meets every demand.
    pub fn is_right(&self) -> bool {
        self.fault_count == 0 && self.missing == 0
    }

    /// How many boards were read.
    pub fn boards(&self) -> usize {
        self.summary.boards
    }

    /// What is right or wrong, in a few words.
    pub(crate) fn conclusion(&self) -> String {
        let faults = plural(self.fault_count.into(), "fault");
        let missing = format!(
            "{} of {} missing",
            self.missing,
            plural(self.expected.unwrap_or(0), "solution")
        );
        match (self.fault_count, self.missing, self.summary.boards) {
            (0, 0, 0) => "there is no solution".to_owned(),
            (0, 0, _) if self.expected.is_some() => "every solution is there, once".to_owned(),
            (0, 0, 1) => "the board is a solution".to_owned(),
            (0, 0, _) => "every board is a solution".to_owned(),
            (_, 0, _) => faults,
            (0, ..) => missing,
            _ => format!("{faults}, and {missing}"),
        }
    }

    /// What is worth knowing and is no fault.
    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        let boards = self.summary.boards as u128;
        let differing = self.summary.count.filter(|&(_, count)| count != boards);
        let count = differing.map(|(line, count)| {
            format!(
                "line {line} gives the count {count}, and the input has {}",
                plural(boards, "board")
            )
        });
        self.summary.passed_over().into_iter().chain(count)
    }

    /// The report, a line at a time. With the name of the input, faults start with `NAME:LINE`.
    pub(crate) fn lines(&self, name: Option<&str>) -> Vec<String> {
        let mut lines = vec![format!(
            "Read {}as {}.",
            name.map_or(String::new(), |name| format!("{name} ")),
            self.summary
        )];
        lines.extend(self.notes().map(|note| format!("Note: {note}.")));
        let place = |line: usize| {
            name.map_or_else(|| format!("line {line}"), |name| format!("{name}:{line}"))
        };
        lines.extend(
            self.faults
                .iter()
                .map(|(line, fault)| format!("{}: {fault}", place(*line))),
        );
        let unnamed = self.fault_count - self.faults.len() as u64;
        lines.extend(
            (unnamed > 0).then(|| format!("... and {}", plural(unnamed.into(), "more fault"))),
        );
        if let Some((line, drawing)) = &self.drawing {
            lines.push(format!("The first bad board, in line {line}:"));
            lines.extend(drawing.iter().map(|row| format!("  {row}")));
        }
        lines.extend(
            self.first_missing
                .iter()
                .map(|board| format!("Missing: {board}")),
        );
        let unnamed = self.missing - self.first_missing.len() as u128;
        lines.extend((unnamed > 0).then(|| format!("... and {unnamed} more are missing")));
        lines.extend(self.likely_bug.map(|bug| format!("Likely bug: {bug}.")));
        lines.push(format!(
            "{}: {}.",
            if self.is_right() { "Right" } else { "Wrong" },
            self.conclusion()
        ));
        lines
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines(None)
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}
