//! `queens count`

use std::io::Write;
use std::time::Duration;

use serde_json::json;

use super::Out;
use super::args::{Method, ReportFormat, Running, instruction_sets, kernels};
use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::guard::{self, Need};
use super::human::duration;
use super::problem::Problem;
use crate::count::estimate::estimate;
use crate::count::published;
use crate::solve::UNIQUE_NEEDS_EMPTY_BOARD;
use crate::solve::counting::{Route, check_request, route};
use crate::{Classes, CountOptions, InstructionSet, Kernel, Puzzle};

const SAMPLING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    method: Method,
    /// Count boards that turn or mirror into each other as one
    #[arg(long)]
    unique: bool,
    /// Do not count: sample the work for ten seconds, and print the time and memory it would take
    #[arg(long, conflicts_with_all = ["algorithm", "unique"])]
    estimate: bool,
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
    let options = CountOptions {
        algorithm: args.method.algorithm,
        kernel: args.kernel,
        threads: args.running.threads(),
        instruction_set: args.simd,
        control: args.running.control(),
    };
    let (puzzle, console) = (args.problem.puzzle()?, args.running.console);
    check_request(&puzzle, &options)?;
    if args.unique && !puzzle.is_empty_board() {
        return Err(Failure::unusable(UNIQUE_NEEDS_EMPTY_BOARD));
    }
    if args.estimate {
        return write_estimate(args, &puzzle, &options, out);
    }
    if options.algorithm.is_some() {
        guard::check(
            &args.method,
            &puzzle,
            Need::All,
            console,
            "the default count",
        )?;
    } else {
        guard::warn_of_long_count(&puzzle, options.kernel, console)?;
    }
    let (all, classes) = console.watch(&options.control, || {
        if args.unique {
            crate::count_unique(puzzle.size(), &options)
                .map(|classes| (classes.all(), Some(classes)))
        } else {
            crate::count(&puzzle, &options).map(|all| (all, None))
        }
    })?;
    write_count(out, &puzzle, all, classes, args.format.is_json())?;
    out.flush()?;
    if puzzle.is_empty_board() {
        hold_against_published(puzzle.size(), all, classes, console)?;
    }
    Ok(Status::Done)
}

fn write_count(
    out: &mut Out,
    puzzle: &Puzzle,
    all: u128,
    classes: Option<Classes>,
    json: bool,
) -> std::io::Result<()> {
    let count = classes.map_or(all, |classes| classes.unique());
    if !json {
        return writeln!(out, "{count}");
    }
    let mut value = json!({ "n": puzzle.size(), "count": count.to_string() });
    if let Some(classes) = classes {
        value["all"] = all.to_string().into();
        for size in [8, 4, 2, 1] {
            value["classes"][size.to_string()] = classes.of_size(size).to_string().into();
        }
    }
    writeln!(out, "{value}")
}

fn hold_against_published(
    size: usize,
    all: u128,
    classes: Option<Classes>,
    console: Console,
) -> Result<(), Failure> {
    let unique = classes.map(|classes| (classes.unique(), published::UNIQUE.get(size)));
    let results = [Some((all, published::ALL.get(size))), unique];
    let mut compared = false;
    for (counted, known) in results.into_iter().flatten() {
        if let Some(known) = known.filter(|&&known| known != counted) {
            let message = format!(
                "WRONG COUNT: this run gave {counted}, but the published value is {known}. \
                 That is a bug or a hardware fault."
            );
            return Err(Failure::new(Status::No, message));
        }
        compared = known.is_some();
    }
    if compared {
        console.note("This matches the published count.");
    }
    Ok(())
}

fn write_estimate(args: &Args, puzzle: &Puzzle, options: &CountOptions, out: &mut Out) -> Outcome {
    let Route::Split(split) = route(puzzle, options.kernel)? else {
        return Err(Failure::unusable(
            "--estimate is for the colour split, and this puzzle is too tight or too large for that",
        ));
    };
    let settings = options.settings()?;
    let sampling = || estimate(&split, &settings, SAMPLING_TIME);
    let estimate = args.running.console.watch(&options.control, sampling)?;
    let [low, high] = estimate.range;
    let core_seconds = estimate.seconds * estimate.threads as f64;
    let instructions = options.instruction_set.resolved();
    if args.format.is_json() {
        let value = json!({
            "n": puzzle.size(),
            "seconds": estimate.seconds,
            "seconds_low": low,
            "seconds_high": high,
            "core_seconds": core_seconds,
            "memory_bytes": estimate.bytes,
            "threads": estimate.threads,
            "simd": instructions.name(),
            "samples": estimate.trials,
        });
        writeln!(out, "{value}")?;
    } else {
        let (threads, samples) = (estimate.threads, estimate.trials);
        let plural = if threads == 1 { "" } else { "s" };
        writeln!(
            out,
            "Estimate for N = {}, on {threads} thread{plural} with {instructions}, from {samples} samples:",
            puzzle.size()
        )?;
        writeln!(
            out,
            "  Time      : {} (likely {} to {})",
            duration(estimate.seconds),
            duration(low),
            duration(high)
        )?;
        writeln!(out, "  Core time : {}", duration(core_seconds))?;
        writeln!(
            out,
            "  Memory    : about {} MiB",
            estimate.bytes.div_ceil(1 << 20)
        )?;
    }
    Ok(Status::Done)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Quiet {
        #[command(flatten)]
        console: Console,
    }

    #[test]
    fn a_count_that_contradicts_the_published_one_fails() {
        let console = Quiet::parse_from(["test", "--quiet"]).console;
        assert!(hold_against_published(8, 92, None, console).is_ok());
        assert!(hold_against_published(31, 1, None, console).is_ok());
        let failure = hold_against_published(18, 666_090_636, None, console).unwrap_err();
        assert_eq!(failure.status(), Status::No);
    }
}
