//! What each student earned, and why. No text here has a control character.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grade::quoting::one_line;

/// The marks of a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Class {
    /// The assignment's title.
    pub title: String,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// Whether what was marked was one submission, and not a class that happens to have one student.
    pub is_single: bool,
}

/// The marks of one submission. It is displayed as the student's feedback, which leaves out hidden sizes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Student {
    /// From the name of the file or folder.
    pub name: String,
    /// In the assignment's order.
    pub parts: Vec<PartMarks>,
    /// What a person should decide. None of it has cost a point that the answers earned.
    pub review: Vec<String>,
    /// What else the student should know, such as an error in a demonstration.
    pub notes: Vec<String>,
    /// Whether the platform's export says that it was late.
    pub is_late: bool,
}

/// The marks for one part of an assignment.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartMarks {
    /// The part's name.
    pub name: String,
    /// The points earned, to two decimals.
    pub score: f64,
    /// The points that the part is worth.
    pub max_score: f64,
    /// Whether one size that is not right loses them all.
    pub is_all_or_nothing: bool,
    /// From the smallest size.
    pub sizes: Vec<SizeMarks>,
    /// The slips, any of which explains all of its answers: each in words, and what to look for.
    pub likely_bugs: Vec<(String, String)>,
}

/// The result of one part for one size.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SizeMarks {
    /// The size of the board.
    pub size: usize,
    /// Whether the feedback leaves it out.
    pub is_hidden: bool,
    /// How it went.
    pub finding: Finding,
}

/// How one call or run went. It is displayed as one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The verdict.
    pub outcome: Outcome,
    /// Its reason, which may be empty.
    pub detail: String,
    /// The student's file and line, as `queens.pl:12`.
    pub place: Option<String>,
    /// Lines to show under it: a board, a compiler's message, or the end of what was printed.
    pub evidence: Vec<String>,
}

/// The verdict on one call or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// The answer is right.
    Right,
    /// What it printed may be right. It earns its points, and goes to review.
    Unsure,
    /// The answer is wrong.
    Wrong,
    /// The answer is not the kind of value that was asked for.
    WrongType,
    /// The code that it needs does not compile.
    DoesNotCompile,
    /// The function, or one that it needs, is not there.
    NotDefined,
    /// It raised an error, or crashed.
    RaisedError,
    /// It passed the time limit.
    TooSlow,
    /// It passed the limit on output, memory, files or processes.
    OverLimit,
    /// A smaller size was too slow, or there is no file to run.
    NotRun,
    /// It gives no solution, as a stub would, and no other size is right.
    Unearned,
}

impl Outcome {
    /// Whether it earns its share of the points.
    pub fn earns(self) -> bool {
        matches!(self, Self::Right | Self::Unsure)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Unsure => "unsure",
            Self::Wrong => "wrong",
            Self::WrongType => "wrong type",
            Self::DoesNotCompile => "does not compile",
            Self::NotDefined => "is not defined",
            Self::RaisedError => "raised an error",
            Self::TooSlow => "too slow",
            Self::OverLimit => "over a limit",
            Self::NotRun => "not run",
            Self::Unearned => "no points",
        })
    }
}

impl Finding {
    pub(super) fn new(outcome: Outcome, detail: impl AsRef<str>) -> Self {
        Self {
            outcome,
            detail: one_line(detail.as_ref()),
            place: None,
            evidence: Vec::new(),
        }
    }

    pub(super) fn showing(mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.evidence
            .extend(lines.into_iter().map(|line| one_line(line.as_ref())));
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome)?;
        if let Some(place) = &self.place {
            write!(f, " ({place})")?;
        }
        match self.detail.is_empty() {
            true => Ok(()),
            false => write!(f, ": {}", self.detail),
        }
    }
}

impl Student {
    /// The points of all the parts.
    pub fn score(&self) -> f64 {
        to_hundredths(self.parts.iter().map(|part| part.score).sum())
    }

    /// The points that the assignment is worth.
    pub fn max_score(&self) -> f64 {
        to_hundredths(self.parts.iter().map(|part| part.max_score).sum())
    }

    /// Whether it earned every point.
    pub fn is_full(&self) -> bool {
        self.score() >= self.max_score()
    }
}

pub fn to_hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
