//! `queens convert`

use std::path::{Path, PathBuf};

use super::args::{Shorthand, bases};
use super::choices::Choices;
use super::console::say;
use super::failure::{Failure, Outcome, Status};
use super::input::Input;
use super::output::Out;
use super::problem::Constraints;
use super::reading::Reading;
use crate::notation::{BoardReader, BoardWriter, Format, PuzzleFormat, WriteOptions};
use crate::{Control, Puzzle, notation};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The boards [default: standard input]
    #[arg(conflicts_with_all = ["puzzle", "place", "block"])]
    file: Option<PathBuf>,
    /// How to write them [default: list]. A puzzle takes grid, list, json or dimacs [default: grid]
    #[arg(long, short, value_parser = targets())]
    format: Option<Target>,
    #[command(flatten)]
    shorthand: Shorthand,
    /// The number to write for the first column [default: 1]
    #[arg(long, value_parser = bases())]
    base: Option<u32>,
    /// Do not say how the input was read
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    constraints: Constraints,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Boards(Format),
    Puzzle(PuzzleFormat),
}

fn targets() -> Choices<Target> {
    let boards = Format::NAMED.map(|(name, format)| (name, Target::Boards(format)));
    let puzzles = [
        ("grid", PuzzleFormat::Grid),
        ("dimacs", PuzzleFormat::Dimacs),
    ];
    Choices::named(
        "format",
        boards
            .into_iter()
            .chain(puzzles.map(|(name, format)| (name, Target::Puzzle(format)))),
    )
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let short = args.shorthand.pick(Format::Json, Format::Csv);
    let target = short.map(Target::Boards).or(args.format);
    let empty_board = args
        .reading
        .size
        .filter(|_| args.file.is_none())
        .map(Puzzle::new);
    match (
        args.constraints
            .puzzle(args.reading.size, &Control::default())?,
        target,
        empty_board,
    ) {
        (Some(puzzle), ..) | (None, Some(Target::Puzzle(_)), Some(puzzle)) => {
            convert_puzzle(args, &puzzle, target, out)
        }
        (None, Some(Target::Puzzle(_)), None) => Err(Failure::unusable(
            "grid and dimacs are for a puzzle: give --puzzle, or use --format board",
        )),
        (None, Some(Target::Boards(format)), _) => convert_boards(args, format, out),
        (None, None, _) => convert_boards(args, Format::List, out),
    }
}

fn convert_puzzle(args: &Args, puzzle: &Puzzle, target: Option<Target>, out: &mut Out) -> Outcome {
    if args.reading.is_about_boards()
        || args.base.is_some()
        || args.reading.size.is_some_and(|size| size != puzzle.size())
    {
        return Err(Failure::unusable(
            "a puzzle's notation fixes its size and its numbering; leave out the options for those",
        ));
    }
    let format = match target {
        None => PuzzleFormat::Grid,
        Some(Target::Puzzle(format)) => format,
        Some(Target::Boards(Format::List)) => PuzzleFormat::List,
        Some(Target::Boards(Format::Json)) => PuzzleFormat::Json,
        Some(Target::Boards(_)) => {
            return Err(Failure::unusable(
                "a puzzle can be written as grid, list, json or dimacs",
            ));
        }
    };
    notation::write_puzzle(out, puzzle, format)?;
    Ok(Status::Done)
}

fn convert_boards(args: &Args, format: Format, out: &mut Out) -> Outcome {
    let input = Input::new(args.file.as_deref().unwrap_or(Path::new("-")));
    let opened = input.open(&Control::default());
    let reader = opened.and_then(|file| BoardReader::new(file, &args.reading.options()));
    let mut reader = reader.map_err(|error| input.failure(error))?;
    let writing = WriteOptions::default().format(format).base(args.base);
    let mut writer = BoardWriter::new(reader.size().unwrap_or(0), writing)?;
    for columns in &mut reader {
        writer.write(out, &columns.map_err(|error| input.failure(error))?)?;
    }
    writer.finish(out)?;
    if !args.quiet {
        say(&format!("Read {input} as {}.", reader.read_as()));
    }
    Ok(Status::Done)
}
