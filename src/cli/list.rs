//! `queens list`

use std::io::Write;

use super::args::{BoardFormat, Method, Running, instruction_sets, whole_number};
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use super::problem::Problem;
use crate::notation::{BoardWriter, Format};
use crate::{InstructionSet, ListOptions, Need, Solutions};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    method: Method,
    /// Only the least board of each class under turning and mirroring
    #[arg(long)]
    unique: bool,
    /// Leave out the first K solutions
    #[arg(long, value_name = "K", default_value_t = 0)]
    #[arg(value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    skip: u64,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    limit: Option<u64>,
    #[command(flatten)]
    format: BoardFormat,
    /// The vector instructions for the bitboard search
    #[arg(long, value_name = "SET", default_value = "auto", value_parser = instruction_sets())]
    simd: InstructionSet,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let options = ListOptions::default()
        .algorithm(args.method.algorithm)
        .unique(args.unique)
        .threads(args.running.threads())
        .instruction_set(args.simd)
        .control(args.running.control());
    let (puzzle, console) = (args.problem.puzzle(&options.control)?, args.running.console);
    let mut solutions = crate::list(&puzzle, &options)?;
    let need = args.limit.map_or(Need::All, |limit| {
        Need::First(limit.saturating_add(args.skip))
    });
    args.method.guard(&puzzle, need, console, "bitboard")?;
    let mut writer = BoardWriter::new(puzzle.size(), args.format.options(Format::List))?;
    console.beside_output(&options.control, || {
        write_solutions(args, &mut solutions, &mut writer, out)
    })?;
    writer.finish(out)?;
    Ok(Status::Done)
}

fn write_solutions(
    args: &Args,
    solutions: &mut Solutions,
    writer: &mut BoardWriter,
    out: &mut Out,
) -> Result<(), Failure> {
    let limit = args.limit.unwrap_or(u64::MAX);
    let end = if limit == 0 {
        0
    } else {
        args.skip.saturating_add(limit)
    };
    for index in 0..end {
        let Some(columns) = solutions.next_columns()? else {
            break;
        };
        if index < args.skip {
            continue;
        }
        writer.write(out, columns)?;
        // The next one may be long in coming, so what is known goes out now.
        if !solutions.has_next_at_hand() {
            out.flush()?;
        }
    }
    Ok(())
}
