//! One student's marks as Gradescope's `results.json`.

use serde::Serialize;
use serde_json::{Value, json};

use super::super::results::{Class, PartMarks, Student, to_hundredths};
use super::feedback::Teller;
use crate::error::{Conflict, Result};
use crate::grade::gradescope::PLAIN;

impl Class {
    /// Gradescope's `results.json`. Each part is a test, and its hidden sizes are another, which only
    /// the teachers see. So is what needs review.
    ///
    /// # Errors
    /// If there are several students.
    pub fn gradescope(&self) -> Result<impl Serialize + use<>> {
        match &self.students[..] {
            [student] => Ok(results(student)),
            _ => Err(Conflict::OneResultOfClass.into()),
        }
    }
}

fn test(name: &str, [score, max_score]: [f64; 2], lines: &[String], is_hidden: bool) -> Value {
    json!({
        "name": name,
        "score": score,
        "max_score": max_score,
        "status": if score >= max_score { "passed" } else { "failed" },
        "output": lines.join("\n"),
        "output_format": PLAIN,
        "visibility": if is_hidden { "hidden" } else { "visible" },
    })
}

/// The score and the weight of a part's hidden sizes.
fn hidden_share(part: &PartMarks) -> [f64; 2] {
    let hidden = part.sizes.iter().filter(|size| size.is_hidden);
    let earning = hidden
        .clone()
        .filter(|size| size.finding.outcome.earns() && part.score > 0.0);
    let points =
        |sizes: usize| to_hundredths(part.max_score * sizes as f64 / part.sizes.len() as f64);
    [points(earning.count()), points(hidden.count())]
}

fn results(student: &Student) -> Value {
    let (mut tests, mut teller) = (Vec::new(), Teller::default());
    for part in &student.parts {
        let [hidden_score, hidden_weight] = hidden_share(part);
        if part.sizes.iter().any(|size| !size.is_hidden) {
            let points = [part.score - hidden_score, part.max_score - hidden_weight];
            let lines = [teller.sizes(part, false), teller.causes(part)].concat();
            tests.push(test(&part.name, points.map(to_hundredths), &lines, false));
        }
        if part.sizes.iter().any(|size| size.is_hidden) {
            let (name, lines) = (
                format!("{} (hidden sizes)", part.name),
                Teller::default().sizes(part, true),
            );
            tests.push(test(&name, [hidden_score, hidden_weight], &lines, true));
        }
    }
    tests.extend(
        (!student.review.is_empty()).then(|| test("For review", [0.0; 2], &student.review, true)),
    );
    json!({
        "score": student.score(),
        "output": student.notes.join("\n"),
        "output_format": PLAIN,
        "tests": tests,
    })
}
