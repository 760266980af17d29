//! `queens convert`

use super::Out;
use super::args::whole_number;
use super::failure::{Failure, Outcome, Status};
use super::generate::puzzle_formats;
use super::problem::Constraints;
use crate::Puzzle;
use crate::notation::puzzle::PuzzleFormat;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    constraints: Constraints,
    /// The size of the board for --place and --block
    #[arg(long, value_name = "N", conflicts_with = "puzzle")]
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: Option<usize>,
    /// How to write it [default: grid]
    #[arg(long, short, value_parser = puzzle_formats())]
    format: Option<PuzzleFormat>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let puzzle = args
        .constraints
        .puzzle(args.size)?
        .or(args.size.map(Puzzle::new));
    let puzzle = puzzle.ok_or_else(|| Failure::unusable("convert needs --puzzle or --size"))?;
    let format = args.format.unwrap_or(if args.json {
        PuzzleFormat::Json
    } else {
        PuzzleFormat::Grid
    });
    format.accept(&puzzle)?;
    format.write(out, &puzzle)?;
    Ok(Status::Done)
}
