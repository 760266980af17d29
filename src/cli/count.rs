//! `queens count`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::approximate::Approximating;
use super::args::{Method, ReportFormat, Running, instruction_sets, kernels};
use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use super::problem::Problems;
use super::{approximate, signals};
use crate::journal::JournalFault;
use crate::journal::Shard;
use crate::words::share_of_units;
use crate::{
    ApproximateOptions, Conflict, Control, CountOptions, Error, EstimateOptions, InstructionSet,
    Kernel, Need, Puzzle, Total, journal,
};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problems: Problems,
    #[command(flatten)]
    method: Method,
    /// Count boards that turn or mirror into each other as one
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    approximating: Approximating,
    /// Do not count: sample the work for ten seconds, and print the time and memory it would take
    #[arg(long, conflicts_with_all = ["algorithm", "unique"])]
    estimate: bool,
    /// Keep a journal in this file, and go on from it if it is there
    #[arg(long, value_name = "FILE", conflicts_with_all = ["algorithm", "estimate"])]
    checkpoint: Option<PathBuf>,
    /// Do only share I of K, from 1; `queens merge` adds up the journals
    #[arg(
        long,
        value_name = "I/K",
        conflicts_with = "algorithm",
        allow_hyphen_values = true
    )]
    shard: Option<Shard>,
    /// Changes nothing, as every new shard is in blocks
    #[arg(long, requires = "shard", hide = true)]
    blocks: bool,
    /// The kernel of the colour split
    #[arg(long, default_value = "auto", value_parser = kernels())]
    kernel: Kernel,
    /// The vector instructions
    #[arg(long, value_name = "SET", default_value = "auto", value_parser = instruction_sets())]
    simd: InstructionSet,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let range = args.problems.range()?;
    if range.is_some() {
        args.refuse_options_of_one_board()?;
    }
    let (is_json, console) = (args.format.is_json(), args.running.console);
    if let Some(options) = args.approximating.options(&args.running)? {
        let largest = args.problems.largest(&options.control)?;
        options.accept(&largest)?;
        let form = (is_json, range.is_some());
        let puzzles = range.map_or_else(|| vec![largest], |sizes| sizes.map(Puzzle::new).collect());
        return approximate::run(puzzles, &options, form, console, out);
    }
    let options = (args.running.counting())
        .algorithm(args.method.algorithm)
        .unique(args.unique)
        .kernel(args.kernel)
        .instruction_set(args.simd);
    let control = &options.control;
    let puzzle = args.problems.largest(control)?;
    options
        .accept(&puzzle)
        .map_err(|error| past_limit(error, &puzzle))?;
    if let Some(sizes) = range {
        args.guard(&puzzle)?;
        return print_table(sizes, &options, is_json, console, out);
    }

    if args.estimate {
        let estimating = EstimateOptions::default()
            .counting(options.clone())
            .shard(args.shard);
        let estimate = console.watch(control, || crate::estimate(puzzle, &estimating))?;
        args.format.write(out, &estimate)?;
        return Ok(Status::Done);
    }
    let total = match (&args.checkpoint, args.shard) {
        (Some(path), Some(shard)) => {
            let counting = || journal::count_shard(puzzle, shard, path, &options);
            let finished = saving(path, control, console, counting)?;
            let state = match finished.was_finished {
                true => "was already finished, as read from",
                false => "is finished, in",
            };
            console.note(&format!(
                "Shard {shard} {state} {}. `queens merge` on the journals of all the shards gives the total.",
                path.display()
            ));
            if is_json {
                write_json(out, &finished)?;
            }
            return Ok(Status::Done);
        }
        (Some(path), None) => saving(path, control, console, || {
            journal::count(puzzle, path, &options)
        })?,
        (None, Some(_)) if args.unique => return Err(Error::from(Conflict::UniqueShard).into()),
        (None, Some(_)) => {
            return Err(Failure::unusable(
                "a shard's result is its journal, so --shard needs --checkpoint FILE",
            ));
        }
        (None, None) => {
            args.guard(&puzzle)?;
            console.watch(control, || crate::total(puzzle, &options))?
        }
    };
    print_total(out, &total, is_json.then_some(&total), console)
}

impl Args {
    fn refuse_options_of_one_board(&self) -> Result<(), Failure> {
        let given = [
            self.estimate.then_some("--estimate"),
            self.shard.map(|_| "--shard"),
            self.checkpoint.as_ref().map(|_| "--checkpoint"),
        ];
        match given.into_iter().flatten().next() {
            Some(option) => Err(Failure::unusable(format!(
                "{option} is for one board, and not for a range"
            ))),
            None => Ok(()),
        }
    }

    fn guard(&self, puzzle: &Puzzle) -> Result<(), Failure> {
        match self.method.algorithm {
            Some(_) => {
                self.method
                    .guard(puzzle, Need::All, self.running.console, "the default count")
            }
            None => Ok(()),
        }
    }
}

/// A refusal, with the cure where the board is too large for an exact count alone.
fn past_limit(error: Error, puzzle: &Puzzle) -> Failure {
    let can_approximate = ApproximateOptions::default().accept(puzzle).is_ok();
    match error {
        Error::TooLarge { .. } if can_approximate => {
            Failure::unusable(format!("{error}; --approximate estimates the number"))
        }
        _ => error.into(),
    }
}

/// Prints `N COUNT` for each size as it is done, as an OEIS b-file has them.
fn print_table(
    sizes: RangeInclusive<usize>,
    options: &CountOptions,
    is_json: bool,
    console: Console,
    out: &mut Out,
) -> Outcome {
    let mut are_confirmed = true;
    for size in sizes {
        options.control.next_stage();
        let total = console.watch(&options.control, || crate::total(size, options))?;
        match is_json {
            true => write_json(out, &total)?,
            false => writeln!(out, "{size} {}", total.unchecked())?,
        }
        out.flush()?;
        total.count()?;
        are_confirmed &= total.is_confirmed();
    }
    if are_confirmed {
        console.note("These match the published counts.");
    }
    Ok(Status::Done)
}

/// Runs a count with a journal, which a signal lets save before the process ends.
fn saving<T>(
    path: &Path,
    control: &Control,
    console: Console,
    job: impl FnOnce() -> crate::Result<T>,
) -> Result<T, Failure> {
    let (cause, status, share) = match signals::cancelling(control, || console.watch(control, job))
    {
        (Err(Error::Saved { done, units, .. }), Some(status)) => {
            ("Stopped".to_owned(), status, share_of_units(done, units))
        }
        (
            Err(Error::Saved {
                cause, done, units, ..
            }),
            None,
        ) => (
            cause.to_string(),
            Status::Unfinished,
            share_of_units(done, units),
        ),
        (Ok(_), Some(status)) => ("Stopped".to_owned(), status, share_of_units(1, 1)),
        (Err(Error::Cancelled), Some(status)) => return Err(Failure::silent(status)),
        (Err(ref error @ Error::Journal { ref fault, .. }), _)
            if **fault == JournalFault::NotAJournal =>
        {
            return Err(Failure::unusable(format!("{error}; name another file")));
        }
        (result, _) => return Ok(result?),
    };
    let message = format!(
        "{cause}. The work is saved in {}, with {share} finished. Run the same command again to go on.",
        path.display()
    );
    Err(Failure::new(status, message))
}

/// Prints a count plainly, or else `json`. One that contradicts the published count is printed too.
pub fn print_total(
    out: &mut Out,
    total: &Total,
    json: Option<&impl Serialize>,
    console: Console,
) -> Outcome {
    match json {
        Some(json) => write_json(out, json)?,
        None => writeln!(out, "{}", total.unchecked())?,
    }
    out.flush()?;
    total.count()?;
    if total.is_confirmed() {
        console.note("This matches the published count.");
    }
    Ok(Status::Done)
}
