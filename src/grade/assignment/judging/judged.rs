//! What is asked for one size, and a checker's report on the answer as a finding.

use super::super::part::{Part, Wanted};
use super::super::results::{Finding, Outcome};
use crate::check::{self, CheckOptions, Report};
use crate::error::{Error, Result};
use crate::notation::{Notation, ReadOptions};
use crate::runtime::control::Control;

const MISSING_SHOWN: usize = 2;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub part: &'a Part,
    pub size: usize,
    pub control: &'a Control,
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub finding: Finding,
    /// The checker's, from which the slip is named.
    pub report: Option<Report>,
    /// What a right answer cost in Prolog.
    pub inferences: Option<u64>,
}

impl From<Finding> for Judged {
    fn from(finding: Finding) -> Self {
        Self {
            finding,
            report: None,
            inferences: None,
        }
    }
}

pub fn right() -> Finding {
    Finding::new(Outcome::Right, "")
}

pub fn wrong(detail: impl AsRef<str>) -> Finding {
    Finding::new(Outcome::Wrong, detail)
}

pub fn unsure(detail: impl AsRef<str>) -> Finding {
    Finding::new(Outcome::Unsure, detail)
}

impl Question<'_> {
    /// The checker's report, or why it cannot read the text.
    pub fn check(
        self,
        text: &str,
        notation: Option<Notation>,
        base: Option<u32>,
    ) -> Result<std::result::Result<Report, Error>> {
        let want = self.part.want;
        let reading = ReadOptions::default()
            .size(self.size)
            .notation(notation)
            .base(base);
        let options = CheckOptions::default()
            .reading(reading)
            .complete(want == Wanted::All)
            .count(want == Wanted::Count)
            .allow_repeats(want != Wanted::All)
            .threads(1)
            .control(self.control.without_progress());
        match check::check(text.as_bytes(), &options) {
            Err(error @ (Error::Unreadable { .. } | Error::TooLarge { .. })) => Ok(Err(error)),
            report => report.map(Ok),
        }
    }

    /// `unit` is what a line of the checked text is to the student. Missing boards are numbered from `base`.
    pub fn judged(self, report: Report, unit: &str, base: u32) -> Judged {
        let mut finding = right();
        if !report.is_right() {
            let fault = report.faults().first().map(|fault| {
                let words = fault
                    .to_string()
                    .replace("in line ", &format!("in {unit} "));
                match self.part.want {
                    Wanted::All if report.boards() > 0 => {
                        format!("{}; {unit} {}: {words}", report.conclusion(), fault.line)
                    }
                    _ => words,
                }
            });
            let drawing = report
                .lines(None)
                .into_iter()
                .filter(|line| line.starts_with("  "));
            let missing = report
                .missing()
                .into_iter()
                .flat_map(|missing| &missing.first);
            let missing = missing.take(MISSING_SHOWN).map(|board| {
                let columns = board.columns().iter().map(|column| column + base);
                format!(
                    "Missing: {:?}, as the column of each row from {base}",
                    columns.collect::<Vec<_>>()
                )
            });
            let detail = fault.unwrap_or_else(|| report.conclusion());
            finding = wrong(detail).showing(drawing.chain(missing));
        }
        Judged {
            report: Some(report),
            ..finding.into()
        }
    }
}
