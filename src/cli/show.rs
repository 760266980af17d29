//! `queens show`

use std::io::Write;

use serde::Serialize;

use super::args::{ReportFormat, Running, whole_number};
use super::failure::{Outcome, Status};
use super::output::{Out, write_json};
use crate::notation::Format;
use crate::{Algorithm, Effort, Need, Solution, SolveOptions, notation};

/// The options of `show` and `verify`, which both run several algorithms on an empty board.
#[derive(clap::Args, Debug)]
pub struct Args {
    /// The number of rows, columns and queens
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    pub size: usize,
    /// Run an algorithm even if it must go through more than 10^10 candidates
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub running: Running,
}

/// Why an algorithm is left out.
pub fn skipped(effort: &Effort) -> String {
    format!("it {effort}; --force runs it")
}

/// An algorithm's name in a heading.
pub fn title(algorithm: Algorithm) -> String {
    let capitalised = |word: &str| match word {
        "and" => word.to_owned(),
        _ => word[..1].to_uppercase() + &word[1..],
    };
    algorithm
        .name()
        .split('-')
        .map(capitalised)
        .collect::<Vec<_>>()
        .join("-")
}

#[derive(Serialize)]
struct Shown {
    n: usize,
    algorithms: Vec<FirstSolution>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FirstSolution {
    Skipped {
        algorithm: Algorithm,
        skipped: String,
    },
    Found {
        algorithm: Algorithm,
        solution: Option<Solution>,
    },
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let (size, control) = (args.size, args.running.control());
    let mut algorithms = Vec::new();
    for algorithm in Algorithm::CLASSIC {
        let effort = crate::effort(size, algorithm, Need::First(1))?;
        let first = if effort.is_too_much() && !args.force {
            FirstSolution::Skipped {
                algorithm,
                skipped: skipped(&effort),
            }
        } else {
            let options = SolveOptions::default()
                .algorithm(algorithm)
                .control(control.clone());
            let solution = args
                .running
                .console
                .watch(&control, || crate::solve(size, &options))?;
            FirstSolution::Found {
                algorithm,
                solution,
            }
        };
        if args.format.is_json() {
            algorithms.push(first);
            continue;
        }
        let text = match first {
            FirstSolution::Skipped { skipped, .. } => format!("Skipped: {skipped}.\n"),
            FirstSolution::Found { solution: None, .. } => "No solution.\n".to_owned(),
            FirstSolution::Found {
                solution: Some(solution),
                ..
            } => notation::to_text(&solution, Format::Board)?,
        };
        write!(
            out,
            "\n--- {} ({size}-Queens) ---\n{text}",
            title(algorithm)
        )?;
        out.flush()?;
    }
    if args.format.is_json() {
        write_json(
            out,
            &Shown {
                n: size,
                algorithms,
            },
        )?;
    }
    Ok(Status::Done)
}
