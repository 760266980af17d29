//! `queens generate`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use super::args::{Running, whole_number};
use super::choices::Choices;
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use super::solve::no_solution;
use crate::notation::{Format, PuzzleFormat};
use crate::{Clues, GenerateOptions, NoSolution, notation};

/// A random seed has six digits at most, so that it is easy to type again.
const RANDOM_SEEDS: u64 = 1_000_000;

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
    #[arg(long, short, value_parser = Choices::named("puzzle format", PuzzleFormat::NAMED))]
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
        PuzzleFormat::List => Format::List,
        PuzzleFormat::Json => Format::Json,
        _ => Format::Board,
    };
    if format == PuzzleFormat::List && args.clues != Clues::Queens && !args.answer {
        return Err(Failure::unusable(
            "a list cannot show blocked squares; use --format grid",
        ));
    }
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % RANDOM_SEEDS);
    let options = GenerateOptions::default()
        .seed(seed)
        .clues(args.clues)
        .control(control);
    let made = console.watch(&options.control, || crate::generate(args.size, &options))?;
    let Some((puzzle, key)) = made else {
        return Err(no_solution(NoSolution::TooSmall(args.size)));
    };
    if args.answer {
        write!(out, "{}", notation::to_text(&key, answer_format)?)?;
    } else {
        notation::write_puzzle(out, &puzzle, format)?;
    }
    if args.seed.is_none() {
        console.note(&format!("This is --seed {seed}."));
    }
    Ok(Status::Done)
}
