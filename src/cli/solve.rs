//! `queens solve`

use std::io::Write;

use super::args::{BoardFormat, LocalSearch, Method, Running, whole_number};
use super::cures;
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use super::problem::Problem;
use crate::board::openings::Obstacle;
use crate::board::remainder::MAX_ROWS_LEFT;
use crate::error::within;
use crate::notation::{BoardWriter, Format};
use crate::solve::one::constructed;
use crate::{Error, Need, Puzzle, SolveOptions};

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
        .tuned(args.local.tuning())
        .threads(args.running.threads().get())
        .control(control);
    if let Some(columns) = constructed(&puzzle, &options)? {
        // A row at a time, so that a billion of them take no memory.
        writing.write(out, columns)?;
        return Ok(Status::Done);
    }
    if let Some(algorithm) = options.algorithm {
        if !algorithm.is_local() {
            within(
                algorithm.name(),
                MAX_ROWS_LEFT,
                "rows left to fill",
                puzzle.rows_left(),
            )
            .map_err(|error| Failure::unusable(format!("{error}; leave out --algorithm")))?;
        }
        args.method
            .guard(&puzzle, Need::First(1), console, "the default solver")?;
    }
    let worded = |error| match (error, options.algorithm) {
        (Error::GaveUp, Some(algorithm)) => cures::gave_up(algorithm),
        (error, _) => error.into(),
    };
    if let Some(count) = args.samples {
        let mut writer = BoardWriter::new(puzzle.size(), writing)?;
        let mut written = 0;
        for solution in crate::samples(&puzzle, &options)?.take(count) {
            writer.write_found(out, solution.map_err(worded)?.columns())?;
            // The next one may be long in coming.
            out.flush()?;
            written += 1;
        }
        writer.finish(out)?;
        return if written == count {
            Ok(Status::Done)
        } else {
            Err(no_solution(&puzzle))
        };
    }
    let solved = console.watch(&options.control, || crate::solve(&puzzle, &options));
    let Some(solution) = solved.map_err(worded)? else {
        if writing.format == Format::Json {
            writeln!(out, "null")?;
        }
        return Err(no_solution(&puzzle));
    };
    writing.write(out, solution.columns().iter().copied())?;
    Ok(Status::Done)
}

/// The end of a command that has proved a puzzle to have no solution.
pub fn no_solution(puzzle: &Puzzle) -> Failure {
    let size = puzzle.size();
    let message = match Obstacle::of(puzzle) {
        _ if puzzle.is_empty_board() => {
            format!("No solution: {size} queens cannot share a {size}×{size} board.")
        }
        Some(obstacle) => format!("No solution: the puzzle is impossible, as {obstacle}."),
        None => {
            "No solution: the puzzle is impossible, as a complete search has proved.".to_owned()
        }
    };
    Failure::new(Status::No, message)
}
