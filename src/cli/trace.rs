//! `queens trace`

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::args::{LocalSearch, Running, algorithms, whole_number};
use super::choices::Choices;
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use super::problem::Problem;
use crate::teach::{Ending, Event, TraceOptions, TraceStep};
use crate::{Algorithm, Need, Puzzle, page, teach};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// The algorithm; gt, perm and inc are short for the first three
    #[arg(long, short, value_name = "NAME", default_value = "incremental", value_parser = algorithms())]
    algorithm: Algorithm,
    /// Go on after the first solution, to the end of the search
    #[arg(long)]
    all: bool,
    /// Stop after K steps
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    steps: Option<u64>,
    /// Run the algorithm even if it must go through more than 10^10 candidates
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    local: LocalSearch,
    /// Narration, one JSON value a step, the tree for Graphviz or as a picture, or a player in one file
    #[arg(long, short, default_value = "text", value_parser = layouts())]
    format: Layout,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Text,
    Json,
    Dot,
    Svg,
    Html,
}

fn layouts() -> Choices<Layout> {
    use Layout::{Dot, Html, Json, Svg, Text};
    let named = [
        ("text", Text),
        ("json", Json),
        ("dot", Dot),
        ("svg", Svg),
        ("html", Html),
    ];
    Choices::named("format", named)
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let options = &TraceOptions::default()
        .algorithm(args.algorithm)
        .all(args.all)
        .steps(args.steps)
        .tuning(args.local.tuning())
        .control(args.running.control());
    let puzzle = &args.problem.puzzle(&options.control)?;
    options.accept(puzzle)?;
    let ending = match if args.json { Layout::Json } else { args.format } {
        Layout::Text => stream(args, puzzle, options, |step| {
            write_narration(out, step, args.algorithm)
        })?,
        Layout::Json => stream(args, puzzle, options, |step| write_json(out, step))?,
        Layout::Html => {
            let handout = page::handout(puzzle, options)?;
            out.write_all(handout.html.as_bytes())?;
            handout.ending
        }
        drawn => {
            let tree = teach::search_tree(puzzle, options)?;
            match drawn {
                Layout::Dot => write!(out, "{}", tree.dot())?,
                _ => write!(out, "{}", tree.svg())?,
            }
            return Ok(Status::Done);
        }
    };
    if ending == Ending::Stuck {
        return Err(Failure::gave_up(args.algorithm));
    }
    Ok(Status::Done)
}

/// A step's number and narration, set in as deep as its row is in the tree, and its note below.
fn write_narration(out: &mut Out, step: &TraceStep<'_>, algorithm: Algorithm) -> io::Result<()> {
    let depth = match step.event() {
        Event::Start | Event::End(_) => return writeln!(out, "{step}"),
        Event::Place(_) => step.path().len() - 1,
        _ => step.path().len(),
    };
    let indent = "  ".repeat(depth);
    writeln!(out, "{:>5}  {indent}{step}", step.number())?;
    // The default trace keeps to one line a step. Without a picture of the sets, their note adds little.
    match step.note().filter(|_| algorithm != Algorithm::Incremental) {
        Some(note) => writeln!(out, "       {indent}{note}"),
        None => Ok(()),
    }
}

/// Writes each step as it comes, unless there would be no end to them.
fn stream(
    args: &Args,
    puzzle: &Puzzle,
    options: &TraceOptions,
    mut write: impl FnMut(&TraceStep<'_>) -> io::Result<()>,
) -> Result<Ending, Failure> {
    if args.steps.is_none() && !args.force {
        let algorithm = args.algorithm;
        let need = if args.all { Need::All } else { Need::First(1) };
        let effort = crate::effort(puzzle, algorithm, need)?;
        if effort.is_too_much() {
            return Err(Failure::unusable(format!(
                "{algorithm} {effort}; add --steps K to see how it starts, or --force to run it anyway"
            )));
        }
    }
    let mut written = Ok(());
    let ending = teach::trace(puzzle, options, |step| {
        if written.is_ok() {
            written = write(step);
        }
        match written {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    written?;
    Ok(ending?)
}
