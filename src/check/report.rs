//! What a check found.

use std::fmt;

use super::fault::{Fault, FaultKind};
use super::slips::evidence::Evidence;
use super::slips::{LikelyBug, Slip};
use crate::base::words::{counted, printable};
use crate::board::Solution;
use crate::board::symmetry::transposed;
use crate::error::{Doubt, Error};
use crate::notation::Notation;
use crate::notation::read::board::{Naming, Place, Written};
use crate::notation::read::summary::Summary;

/// A report names a screenful of faults, and counts the rest.
const FAULTS_NAMED: usize = 20;
/// Enough to see a pattern in.
pub const MISSING_NAMED: usize = 10;

/// What [`check`](crate::check) found. It is displayed as the `check` command prints it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) summary: Summary,
    faults: Vec<Fault>,
    first_faults: Vec<Fault>,
    fault_count: u64,
    /// Whether one is a false statement, or on a board that is plainly offered as an answer.
    has_plain_fault: bool,
    /// The first bad board, and where it stands.
    pub(super) drawing: Option<(Place, Vec<String>)>,
    /// The same board as SVG.
    pub(super) picture: Option<String>,
    pub(super) attacks: Vec<(Place, u64)>,
    /// Each size whose answer is a count, with that.
    pub(super) counts: Vec<(usize, u128)>,
    /// The line of a true total, how many different boards are shown, and that total.
    pub(super) shortfall: Option<(usize, u128, u128)>,
    pub(super) missing: Option<Missing>,
    /// What it shows of the program, for each size.
    pub(super) evidence: Vec<Evidence>,
    pub(super) slips: Vec<Slip>,
    /// A front end's words for what would change the verdict.
    cure: Option<String>,
}

/// The solutions that were demanded and are not there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missing {
    /// How many they are, which may be 0.
    pub count: u128,
    /// How many were demanded.
    pub of: u128,
    /// The first ten.
    pub first: Vec<Solution>,
}

impl Report {
    pub(super) fn new(summary: Summary) -> Self {
        Self {
            summary,
            faults: Vec::new(),
            first_faults: Vec::new(),
            fault_count: 0,
            has_plain_fault: false,
            drawing: None,
            picture: None,
            attacks: Vec::new(),
            counts: Vec::new(),
            shortfall: None,
            missing: None,
            evidence: Vec::new(),
            slips: Vec::new(),
            cure: None,
        }
    }

    /// The fault is only worked out if it will be shown.
    pub(super) fn add_fault(&mut self, board: &Written, kind: impl FnOnce() -> FaultKind) {
        self.has_plain_fault |= board.is_plainly_offered;
        self.add(board.place, board.naming, board.size, kind);
    }

    pub(super) fn add_false_claim(&mut self, line: usize, kind: FaultKind) {
        self.has_plain_fault = true;
        self.add(Place::line(line), Naming::NumberedFrom(1), 0, || kind);
    }

    fn add(
        &mut self,
        Place { line, position }: Place,
        naming: Naming,
        size: usize,
        kind: impl FnOnce() -> FaultKind,
    ) {
        self.fault_count += 1;
        let is_named = self.faults.len() < FAULTS_NAMED;
        let is_elsewhere = |last: &Fault| (last.line, last.position) != (line, position);
        let is_first = self.first_faults.len() < FAULTS_NAMED
            && self.first_faults.last().is_none_or(is_elsewhere);
        if is_named || is_first {
            let fault = Fault {
                line,
                position,
                kind: kind(),
                naming,
                size,
            };
            self.first_faults.extend(is_first.then(|| fault.clone()));
            self.faults.extend(is_named.then_some(fault));
        }
    }

    /// Adds those of one more size.
    pub(super) fn add_missing(&mut self, more: Missing) {
        let Some(missing) = &mut self.missing else {
            return self.missing = Some(more);
        };
        (missing.count, missing.of) = (missing.count + more.count, missing.of + more.of);
        missing.first.extend(more.first);
        missing.first.truncate(MISSING_NAMED);
    }

    /// Whether the input meets every demand.
    pub fn is_right(&self) -> bool {
        self.fault_count == 0 && self.missing_count() == 0
    }

    /// Whether some fault stands in spite of a doubt, which may mean that all the text is misread.
    /// Rows of cells or digits span about N lines, so a lone bad board of those that is so near may
    /// be the same misreading.
    pub(super) fn has_fault_apart_from(&self, doubt: &Error) -> bool {
        let (
            &Error::Unreadable {
                line: Some(line), ..
            },
            Some(first),
        ) = (doubt, self.faults.first())
        else {
            return !self.is_right();
        };
        let is_near = (1..=self.summary.size.unwrap_or(0)).contains(&line.abs_diff(first.line));
        let has_rows = [Notation::Drawing, Notation::Digits]
            .iter()
            .any(|rows| self.summary.notations.contains(rows));
        self.has_plain_fault
            && (!(is_near && has_rows) || self.faults.iter().any(|fault| fault.line != first.line))
    }

    /// How many boards were read.
    pub fn boards(&self) -> usize {
        self.summary.boards
    }

    /// How many rows they have, or most of them.
    pub fn size(&self) -> Option<usize> {
        self.summary.size
    }

    /// The first 20 faults.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The first fault of each of the first 20 boards or statements that have any.
    pub fn first_faults(&self) -> &[Fault] {
        &self.first_faults
    }

    /// How many faults there are in all. A missing solution is not one.
    pub fn fault_count(&self) -> u64 {
        self.fault_count
    }

    /// How many pairs of queens attack each other on each of the first 20 boards that have any. It is
    /// the score of a local search.
    pub fn attacking_pairs(&self) -> &[(Place, u64)] {
        &self.attacks
    }

    pub(super) fn add_attacks(&mut self, place: Place, pairs: u64) {
        if pairs > 0 && self.attacks.len() < FAULTS_NAMED {
            self.attacks.push((place, pairs));
        }
    }

    /// The first bad board as SVG, with the queens at fault in red, if it has at most 32 rows.
    pub fn svg(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// What is missing, if every solution was demanded.
    pub fn missing(&self) -> Option<&Missing> {
        self.missing.as_ref()
    }

    /// The first of [`likely_bugs`](Self::likely_bugs).
    pub fn likely_bug(&self) -> Option<LikelyBug> {
        self.likely_bugs().next()
    }

    /// The slips, three at most, each of which makes a backtracker print just this.
    pub fn likely_bugs(&self) -> impl Iterator<Item = LikelyBug> {
        self.slips.iter().map(|slip| slip.bug)
    }

    /// The same, each with the backtracker that makes it.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    /// The same report, with a front end's own words for any way of reading that would change it.
    #[must_use]
    pub fn with_cure<'a>(mut self, cure: impl FnOnce(Doubt) -> &'a str) -> Self {
        if self.likely_bugs().any(|bug| bug == LikelyBug::Transposed) {
            self.cure = Some(cure(Doubt::Direction).to_owned());
        }
        self
    }

    /// What is right or wrong, in a few words.
    pub fn conclusion(&self) -> String {
        let faults = counted(self.fault_count.into(), "fault");
        let demanded = counted(self.missing().map_or(0, |missing| missing.of), "solution");
        let missing = format!("{} of {demanded} missing", self.missing_count());
        let conclusion = match (self.fault_count, self.missing_count(), self.summary.boards) {
            (0, 0, _) if self.counts.len() > 1 => "every count is true".to_owned(),
            (0, 0, _) if !self.counts.is_empty() => format!("the count is {}", self.counts[0].1),
            (0, 0, 0) => "there is no solution".to_owned(),
            (0, 0, _) if self.missing.is_some() => "every solution is there, once".to_owned(),
            (0, 0, 1) => "the board is a solution".to_owned(),
            (0, 0, _) => "every board is a solution".to_owned(),
            (_, 0, _) => faults,
            (0, ..) => missing,
            _ => format!("{faults}, and {missing}"),
        };
        let shortfall = self.shortfall.map(|(line, shown, total)| {
            format!("the text shows only {shown} of the {total} that line {line} states")
        });
        let unlike = self.summary.unlike_drawing.map(|(line, is_image)| {
            let how = if is_image {
                "is a turn or a mirror image of"
            } else {
                "differs from"
            };
            format!("the list for the board in line {line} {how} its own drawing")
        });
        let remarks: Vec<String> = shortfall.into_iter().chain(unlike).collect();
        match (remarks.is_empty(), self.is_right()) {
            (true, _) => conclusion,
            (_, true) => format!("{conclusion}, but {}", remarks.join(", and ")),
            (_, false) => format!("{conclusion}, and {}", remarks.join(", and ")),
        }
    }

    /// The conclusion, with the likely bug or else the first fault.
    pub fn detail(&self) -> String {
        match (self.bug_in_words(), self.faults.first()) {
            (Some(bug), _) => format!("{}; likely bug: {bug}", self.conclusion()),
            (None, Some(fault)) => format!("{}; line {}: {fault}", self.conclusion(), fault.line),
            (None, None) => self.conclusion(),
        }
    }

    /// How the input was read, and what was passed over.
    pub fn read_as(&self) -> String {
        let parts = [self.summary.to_string()].into_iter().chain(self.notes());
        parts.collect::<Vec<_>>().join("; ")
    }

    /// The report, a line at a time. With the name of the input, faults start with `NAME:LINE`.
    pub fn lines(&self, name: Option<&str>) -> Vec<String> {
        let input = name.map_or(String::new(), |name| format!("{name} "));
        let mut lines = vec![format!("Read {input}as {}.", self.summary)];
        lines.extend(self.notes().map(|note| format!("Note: {note}.")));
        lines.extend(self.faults.iter().map(|fault| match name {
            Some(name) => format!("{name}:{}: {fault}", fault.line),
            None => format!("line {}: {fault}", fault.line),
        }));
        let unnamed = self.fault_count - self.faults.len() as u64;
        lines.extend(
            (unnamed > 0).then(|| format!("... and {}", counted(unnamed.into(), "more fault"))),
        );
        let scores = self
            .attacks
            .iter()
            .map(|(place, pairs)| format!("{pairs} on {place}"));
        lines.extend((!self.attacks.is_empty()).then(|| {
            format!(
                "Attacking pairs: {}.",
                scores.collect::<Vec<_>>().join(", ")
            )
        }));
        if let Some((Place { line, position }, drawing)) = &self.drawing {
            let which = position.map_or(String::new(), |position| format!(", number {position}"));
            lines.push(format!(
                "The first bad board{which}{} in line {line}:",
                if which.is_empty() { "," } else { "" }
            ));
            lines.extend(drawing.iter().map(|row| format!("  {row}")));
        }
        let named = self.missing_in_words();
        lines.extend(named.iter().map(|board| format!("Missing: {board}")));
        let unnamed = self.missing_count() - named.len() as u128;
        lines.extend((unnamed > 0).then(|| format!("... and {unnamed} more are missing")));
        lines.extend(self.slips.iter().enumerate().map(|(index, slip)| {
            let opening = if index == 0 { "Likely bug" } else { "Or else" };
            format!("{opening}: {}. {}", self.worded(slip), slip.bug.advice())
        }));
        let verdict = if self.is_right() { "Right" } else { "Wrong" };
        lines.push(format!("{verdict}: {}.", self.conclusion()));
        lines
    }

    fn missing_count(&self) -> u128 {
        self.missing().map_or(0, |missing| missing.count)
    }

    /// What is worth knowing and is no fault.
    fn notes(&self) -> impl Iterator<Item = String> {
        let doubt = self
            .summary
            .doubt
            .as_ref()
            .map(|doubt| format!("not judged: {doubt}"));
        self.summary.passed_over().into_iter().chain(doubt)
    }

    pub(super) fn worded(&self, slip: &Slip) -> String {
        match &self.cure {
            Some(cure) if slip.bug == LikelyBug::Transposed => format!("{slip} ({cure})"),
            _ => slip.to_string(),
        }
    }

    pub(super) fn bug_in_words(&self) -> Option<String> {
        let slips: Vec<String> = self.slips.iter().map(|slip| self.worded(slip)).collect();
        (!slips.is_empty()).then(|| slips.join("; or "))
    }

    /// The first missing solutions, as the writer would have listed them.
    pub(super) fn missing_in_words(&self) -> Vec<String> {
        let listed = |solution: &Solution| {
            let lines = match self.summary.bases.by_column {
                true => transposed(solution.columns()),
                false => solution.columns().to_vec(),
            };
            let numbers = lines
                .iter()
                .map(|line| (line + self.summary.bases.lists).to_string());
            format!("[{}]", numbers.collect::<Vec<_>>().join(","))
        };
        self.missing
            .iter()
            .flat_map(|missing| &missing.first)
            .map(listed)
            .collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines(None);
        lines
            .iter()
            .try_for_each(|line| writeln!(f, "{}", printable(line)))
    }
}
