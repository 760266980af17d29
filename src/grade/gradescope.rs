//! Marks as Gradescope's `results.json`.

use serde::{Serialize, Serializer};

use super::marks::{Mark, Marks, Verdict};
use crate::base::words::printable;

/// Gradescope renders every other format, and the output quotes a student's program.
pub const PLAIN: &str = "text";

#[derive(Serialize)]
struct Results<'a> {
    score: usize,
    output: String,
    output_format: &'static str,
    tests: &'a [Mark],
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: usize,
    max_score: usize,
    status: &'static str,
    output: String,
    output_format: &'static str,
    extra_data: ExtraData,
}

#[derive(Serialize)]
struct ExtraData {
    n: usize,
    verdict: &'static str,
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let results = Results {
            score: self.score(),
            output: self.total_in_words(),
            output_format: PLAIN,
            tests: self.each(),
        };
        results.serialize(serializer)
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let test = Test {
            name: format!("N = {}", self.size),
            score: self.score(),
            max_score: 1,
            status: ["failed", "passed"][self.score()],
            output: in_full(self),
            output_format: PLAIN,
            extra_data: ExtraData {
                n: self.size,
                verdict: name(&self.verdict),
            },
        };
        test.serialize(serializer)
    }
}

fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Right(_) => "right",
        Verdict::Wrong(_) | Verdict::Silent => "wrong",
        Verdict::Unreadable(_) => "unreadable",
        Verdict::Crashed { .. } => "crashed",
        Verdict::TooSlow(_) => "too slow",
        Verdict::TooMuchOutput(_) => "too much output",
        Verdict::OverLimit(_) => "over a limit",
        Verdict::NotRun(_) => "not run",
        Verdict::Unearned => "no point",
    }
}

/// The verdict's line, and under it the evidence.
fn in_full(mark: &Mark) -> String {
    let verdict = &mark.verdict;
    let evidence = match verdict {
        Verdict::Wrong(report) => report.lines(None),
        Verdict::Crashed { last_errors, .. } => {
            let lines = last_errors.lines();
            lines.map(|line| line.replace('\t', "    ")).collect()
        }
        _ => mark.last_output.clone(),
    };
    let mut text = verdict.to_string();
    for (index, line) in evidence.iter().enumerate() {
        text += if index == 0 { "\n\n" } else { "\n" };
        text += &printable(line);
    }
    text
}
