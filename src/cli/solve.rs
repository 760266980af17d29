//! `queens solve`

use std::io::Write;

use super::args::{BoardFormat, LocalSearch, Method, Running, whole_number};
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use super::problem::Problem;
use crate::notation::{BoardWriter, Format};
use crate::{Error, Need, NoSolution, SolveOptions};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    method: Method,
    #[command(flatten)]
    local: LocalSearch,
    /// Print K random solutions. Each is drawn afresh, so one can come twice
    #[arg(long, value_name = "K", requires = "seed")]
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    samples: Option<usize>,
    #[command(flatten)]
    format: BoardFormat,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let (control, console) = (args.running.control(), args.running.console);
    let puzzle = args.problem.puzzle(&control)?;
    let writing = args.format.options(Format::Board);
    writing.accept(puzzle.size())?;
    let options = SolveOptions::default()
        .algorithm(args.method.algorithm)
        .tuning(args.local.tuning())
        .threads(args.running.threads())
        .control(control);
    options
        .accept(&puzzle)
        .map_err(|error| match (&error, options.algorithm) {
            (Error::TooLarge { job, .. }, Some(algorithm)) if *job == algorithm.name() => {
                Failure::unusable(format!("{error}; leave out --algorithm"))
            }
            _ => error.into(),
        })?;
    if options.algorithm.is_some() {
        args.method
            .guard(&puzzle, Need::First(1), console, "the default solver")?;
    }
    let worded = |error| match (error, options.algorithm) {
        (Error::GaveUp, Some(algorithm)) => Failure::gave_up(algorithm),
        (error, _) => error.into(),
    };
    if let Some(count) = args.samples {
        let mut writer = BoardWriter::new(puzzle.size(), writing)?;
        let mut samples = crate::samples(&puzzle, &options)?.expecting(count);
        console.beside_output(&options.control, || {
            samples.by_ref().take(count).try_for_each(|solution| {
                writer.write(out, solution.map_err(worded)?.columns())?;
                // The next one may be long in coming.
                out.flush().map_err(Failure::from)
            })
        })?;
        writer.finish(out)?;
        return samples
            .no_solution()
            .map_or(Ok(Status::Done), |why| Err(no_solution(why)));
    }
    let solving = || crate::write_solution(out, &puzzle, &options, writing);
    let Err(why) = console.watch(&options.control, solving).map_err(worded)? else {
        return Ok(Status::Done);
    };
    if writing.format == Format::Json {
        writeln!(out, "null")?;
    }
    Err(no_solution(why))
}

/// The end of a command that has proved a puzzle to have no solution.
pub fn no_solution(why: NoSolution) -> Failure {
    Failure::new(Status::No, format!("No solution: {why}."))
}
