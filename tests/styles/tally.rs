//! What `check` made of the outputs, set out for whoever must mend the reader.

use std::collections::BTreeMap;
use std::{env, fmt};

use crate::output::Output;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Agreed,
    FalseWrong,
    FalseRight,
    Miscounted,
    Unsure,
}

const OUTCOMES: [Outcome; 5] = [
    Outcome::Agreed,
    Outcome::FalseWrong,
    Outcome::FalseRight,
    Outcome::Miscounted,
    Outcome::Unsure,
];

struct Disagreement {
    outcome: Outcome,
    output: Output,
    report: String,
}

#[derive(Default)]
pub struct Tally {
    by_group: BTreeMap<String, [usize; OUTCOMES.len()]>,
    disagreements: Vec<Disagreement>,
}

impl Tally {
    pub fn judge(&mut self, output: Output) {
        let verdict = queens::check(output.text.as_bytes(), &output.demands.options());
        let outcome = match &verdict {
            Err(_) => Outcome::Unsure,
            Ok(report) => match (
                output.fault.is_none() && output.harm.is_none(),
                report.is_right(),
            ) {
                (true, false) => Outcome::FalseWrong,
                (false, true) => Outcome::FalseRight,
                (true, true)
                    if output
                        .boards
                        .is_some_and(|boards| boards != report.boards()) =>
                {
                    Outcome::Miscounted
                }
                _ => Outcome::Agreed,
            },
        };
        for group in groups(&output) {
            self.by_group.entry(group).or_default()[outcome as usize] += 1;
        }
        if outcome != Outcome::Agreed {
            let report =
                verdict.map_or_else(|error| error.to_string(), |report| report.to_string());
            self.disagreements.push(Disagreement {
                outcome,
                output,
                report,
            });
        }
    }

    pub fn count(&self, outcome: Outcome) -> usize {
        self.by_group["all"][outcome as usize]
    }

    fn shortest(&self, outcome: Outcome) -> Vec<&Disagreement> {
        let most = env::var("STYLES_EXAMPLES").map_or(4, |most| most.parse().unwrap());
        let only = env::var("STYLES_ONLY").unwrap_or_default();
        let mut examples: Vec<_> = self
            .disagreements
            .iter()
            .filter(|example| example.outcome == outcome)
            .filter(|example| {
                groups(&example.output)
                    .iter()
                    .any(|group| group.contains(&only))
            })
            .collect();
        examples.sort_by_key(|example| example.output.text.len());
        examples.dedup_by(|one, other| one.output.text == other.output.text);
        examples.truncate(most);
        examples
    }
}

fn groups(output: &Output) -> [String; 4] {
    let fault = output
        .fault
        .map_or(output.harm.unwrap_or("none").to_owned(), |fault| {
            format!("{fault:?}")
        });
    [
        "all".to_owned(),
        format!("style {}", output.style),
        format!("arrangement {}", output.arrangement),
        format!("fault {fault}"),
    ]
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:32}", "")?;
        for outcome in OUTCOMES {
            write!(f, "{:>11}", format!("{outcome:?}"))?;
        }
        for (group, counts) in &self.by_group {
            write!(f, "\n{group:32}")?;
            counts
                .iter()
                .try_for_each(|count| write!(f, "{count:11}"))?;
        }
        for Disagreement {
            outcome,
            output,
            report,
        } in OUTCOMES
            .into_iter()
            .flat_map(|outcome| self.shortest(outcome))
        {
            let Output {
                seed,
                text,
                boards,
                demands,
                ..
            } = output;
            writeln!(
                f,
                "\n\n━━ {outcome:?}, seed {seed}: {}",
                groups(output)[1..].join(", ")
            )?;
            write!(f, "━━ {boards:?} printed, {demands:?}\n{text}\n━━ {report}")?;
        }
        Ok(())
    }
}
