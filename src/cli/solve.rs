//! `queens solve`

use std::io::Write;

use super::Out;
use super::args::{BoardFormat, Method, Running};
use super::failure::{Failure, Outcome, Status};
use super::guard::{self, Need};
use super::problem::Problem;
use crate::SolveOptions;
use crate::notation::write::{Format, write_board};
use crate::solve::one::constructed;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    method: Method,
    #[command(flatten)]
    format: BoardFormat,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let (control, console) = (args.running.control(), args.running.console);
    let puzzle = args.problem.puzzle()?;
    let format = args.format.or(Format::Board);
    let options = SolveOptions {
        algorithm: args.method.algorithm,
        control,
    };
    if let Some(columns) = constructed(&puzzle, &options)? {
        write_board(out, format, columns)?;
        return Ok(Status::Done);
    }
    if options.algorithm.is_some() {
        guard::check(
            &args.method,
            &puzzle,
            Need::First(1),
            console,
            "the default solver",
        )?;
    }
    let Some(solution) = console.watch(&options.control, || crate::solve(&puzzle, &options))?
    else {
        if format == Format::Json {
            writeln!(out, "null")?;
        }
        let message = format!(
            "No solution: {0} queens cannot share a {0}×{0} board.",
            puzzle.size()
        );
        return Err(Failure::new(Status::No, message));
    };
    write_board(out, format, solution.columns().iter().copied())?;
    Ok(Status::Done)
}
