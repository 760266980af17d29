//! What a program earned, and why.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::sandbox::denial::amount;
use super::stubs::UNEARNED;
use crate::base::words::printable;
use crate::check::Report;
use crate::error::Error;

/// So much of the end of standard error goes into the one line about a crash.
const ERROR_LINES_QUOTED: usize = 3;
const ERROR_CHARACTERS_QUOTED: usize = 240;

/// What [`grade`](crate::grade()) found. It is displayed as the `grade` command prints it, and
/// serialised as Gradescope's `results.json`.
#[derive(Clone, Debug)]
pub struct Marks {
    each: Vec<Mark>,
    /// Each slip that explains all the sizes, with what to look for.
    likely_bugs: Vec<String>,
}

/// The result for one size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The size of the board.
    pub size: usize,
    /// Whether it earned its point, and if not, why.
    pub verdict: Verdict,
    /// The last lines that it printed, if it was ended for being too slow.
    pub last_output: Vec<String>,
}

/// How one run went. It is displayed as one line, with no control characters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// The answer is right.
    Right(Box<Report>),
    /// A board or a count is wrong, or boards are missing.
    Wrong(Box<Report>),
    /// The program printed nothing, where a board or a count was due.
    Silent,
    /// What it printed cannot be read without guessing. It may yet be right.
    Unreadable(Error),
    /// It ended with a status other than 0, or by a signal.
    #[non_exhaustive]
    Crashed {
        /// How it ended.
        status: ExitStatus,
        /// The end of its standard error.
        last_errors: String,
        /// The rule of the confinement that it seems to have run into.
        denial: Option<String>,
    },
    /// It was ended for passing this limit on memory, files or processes.
    OverLimit(String),
    /// It was not run, since this smaller size was too slow.
    NotRun(usize),
    /// It rightly gives no solution, but so would a stub: no size that has one is right.
    Unearned,
    /// It was ended at this time limit.
    TooSlow(Duration),
    /// It was ended for writing more than so many bytes.
    TooMuchOutput(usize),
}

impl Marks {
    pub(super) fn new(each: Vec<Mark>, likely_bugs: Vec<String>) -> Self {
        Self { each, likely_bugs }
    }

    /// The result for each size, in the order in which they ran.
    pub fn each(&self) -> &[Mark] {
        &self.each
    }

    /// How many sizes were right.
    pub fn score(&self) -> usize {
        self.each.iter().map(Mark::score).sum()
    }

    /// How many sizes there were.
    pub fn max_score(&self) -> usize {
        self.each.len()
    }

    /// Whether every size was right.
    pub fn is_full(&self) -> bool {
        self.score() == self.max_score()
    }

    pub(super) fn total_in_words(&self) -> String {
        let bugs: String = self
            .likely_bugs
            .iter()
            .map(|bug| format!("Likely bug: {bug}\n"))
            .collect();
        format!("{bugs}Score: {} of {}.", self.score(), self.max_score())
    }
}

impl Mark {
    /// 1 if the answer is right, and otherwise 0.
    pub fn score(&self) -> usize {
        matches!(self.verdict, Verdict::Right(_)).into()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.each.iter().map(|mark| mark.size.to_string().len());
        let width = widths.max().unwrap_or(0);
        for mark in &self.each {
            let (size, score) = (mark.size, mark.score());
            writeln!(f, "N = {size:<width$}  {score}/1  {}", mark.verdict)?;
            for line in &mark.last_output {
                writeln!(f, "    {line}")?;
            }
        }
        writeln!(f, "{}", self.total_in_words())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = match self {
            Self::Right(report) => format!("right: {}", report.conclusion()),
            Self::Wrong(report) => format!("wrong: {}", report.detail()),
            Self::Silent => "wrong: it printed nothing".to_owned(),
            Self::Unreadable(error) => format!("unreadable: {error}"),
            Self::Crashed {
                status,
                last_errors,
                denial,
            } => {
                let quoted = (!last_errors.is_empty()).then(|| end_in_one_line(last_errors));
                let quoted = quoted.map_or(String::new(), |end| format!(": {end}"));
                let denial = denial
                    .as_ref()
                    .map_or(String::new(), |rule| format!(" ({rule})"));
                format!("crashed ({status}){quoted}{denial}")
            }
            Self::OverLimit(rule) => format!("over a limit: {rule}"),
            Self::NotRun(size) => format!("not run: N = {size} was too slow"),
            Self::Unearned => format!("no point: {UNEARNED}"),
            Self::TooSlow(limit) => format!("too slow: ended after {} s", limit.as_secs_f64()),
            Self::TooMuchOutput(limit) => format!("too much output: over {}", amount(*limit)),
        };
        f.write_str(&printable(&line))
    }
}

fn end_in_one_line(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.collect();
    let end = lines[lines.len().saturating_sub(ERROR_LINES_QUOTED)..].join(" | ");
    match end.char_indices().nth_back(ERROR_CHARACTERS_QUOTED) {
        Some((start, _)) => format!("…{}", &end[start..]),
        None => end,
    }
}
