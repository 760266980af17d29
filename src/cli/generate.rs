//! `queens generate`

use std::hash::{BuildHasher, RandomState};

use super::Out;
use super::args::{Running, whole_number};
use super::choices::Choices;
use super::failure::{Failure, Outcome, Status};
use super::solve::no_solution;
use crate::Puzzle;
use crate::notation::puzzle::PuzzleFormat;
use crate::notation::write::{Format, write_board};
use crate::solve::generate::{Clues, generate};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The number of rows, columns and queens
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: usize,
    /// The same seed gives the same puzzle [default: a random one, which is noted]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// What the puzzle is made of
    #[arg(long, default_value = "queens", value_parser = clues())]
    clues: Clues,
    /// Print the puzzle's one solution in its place
    #[arg(long, requires = "seed")]
    answer: bool,
    /// How to write it [default: grid]
    #[arg(long, short, value_parser = puzzle_formats())]
    format: Option<PuzzleFormat>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    running: Running,
}

fn clues() -> Choices<Clues> {
    Choices::named(
        "kind of clue",
        [
            ("queens", Clues::Queens),
            ("blocks", Clues::Blocks),
            ("both", Clues::Both),
        ],
    )
}

fn puzzle_formats() -> Choices<PuzzleFormat> {
    use PuzzleFormat::{Dimacs, Grid, Json, List};
    Choices::named(
        "puzzle format",
        [
            ("grid", Grid),
            ("list", List),
            ("json", Json),
            ("dimacs", Dimacs),
        ],
    )
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let (control, console) = (args.running.control(), args.running.console);
    let format = args.format.unwrap_or(if args.json {
        PuzzleFormat::Json
    } else {
        PuzzleFormat::Grid
    });
    let answer_format = match format {
        PuzzleFormat::Dimacs if args.answer => {
            return Err(Failure::unusable("an answer cannot be written as DIMACS"));
        }
        PuzzleFormat::Grid | PuzzleFormat::Dimacs => Format::Board,
        PuzzleFormat::List => Format::List,
        PuzzleFormat::Json => Format::Json,
    };
    if format == PuzzleFormat::List && args.clues != Clues::Queens && !args.answer {
        return Err(Failure::unusable(
            "a list cannot show blocked squares; use --format grid",
        ));
    }
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let made = console.watch(&control, || generate(args.size, seed, args.clues, &control))?;
    let Some((puzzle, key)) = made else {
        return Err(no_solution(&Puzzle::new(args.size)));
    };
    if args.answer {
        write_board(out, answer_format, 1, key.columns().iter().copied())?;
    } else {
        format.accept(&puzzle)?;
        format.write(out, &puzzle)?;
    }
    if args.seed.is_none() {
        console.note(&format!("This is --seed {seed}."));
    }
    Ok(Status::Done)
}
