//! The board that a command works on: a size with some squares, or a puzzle file.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::args::{size_range, whole_number};
use super::failure::Failure;
use super::input::Input;
use crate::{Control, Puzzle, notation};

#[derive(clap::Args, Debug)]
pub struct Problem {
    /// The number of rows, columns and queens
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    #[arg(required_unless_present = "puzzle", conflicts_with = "puzzle")]
    size: Option<usize>,
    #[command(flatten)]
    constraints: Constraints,
}

impl Problem {
    pub fn puzzle(&self, control: &Control) -> Result<Puzzle, Failure> {
        self.constraints.on_board(self.size, control)
    }
}

/// A [`Problem`], or a range of empty boards.
#[derive(clap::Args, Debug)]
pub struct Problems {
    /// The number of rows, columns and queens; or a range such as 4..12, for a table
    #[arg(value_name = "N", value_parser = sizes, allow_negative_numbers = true)]
    #[arg(required_unless_present = "puzzle", conflicts_with = "puzzle")]
    size: Option<Sizes>,
    #[command(flatten)]
    constraints: Constraints,
}

#[derive(Clone, Debug)]
enum Sizes {
    One(usize),
    Range(RangeInclusive<usize>),
}

fn sizes(text: &str) -> Result<Sizes, String> {
    if text.contains("..") {
        return size_range(text).map(Sizes::Range);
    }
    whole_number(text).map(Sizes::One).map_err(|cause| {
        match text.bytes().all(|byte| byte.is_ascii_digit()) {
            true => cause,
            false => format!("{cause}, or a range such as 4..12"),
        }
    })
}

impl Problems {
    /// The sizes, if a range was given, even one such as `8..8`.
    pub fn range(&self) -> Result<Option<RangeInclusive<usize>>, Failure> {
        let Some(Sizes::Range(range)) = &self.size else {
            return Ok(None);
        };
        if self.constraints.needs_size() || self.constraints.diagonals.is_some() {
            return Err(Failure::unusable(
                "a range is for empty boards; --place, --block and --diagonals need one board",
            ));
        }
        Ok(Some(range.clone()))
    }

    /// The one puzzle, or the largest board of a range.
    pub fn largest(&self, control: &Control) -> Result<Puzzle, Failure> {
        let size = self.size.as_ref().map(|sizes| match sizes {
            Sizes::One(size) => *size,
            Sizes::Range(range) => *range.end(),
        });
        self.constraints.on_board(size, control)
    }
}

#[derive(clap::Args, Debug)]
pub struct Constraints {
    /// Fix queens on these squares, each as ROW:COLUMN (2:4) or algebraic (b4)
    #[arg(
        long,
        value_name = "SQUARES",
        value_delimiter = ',',
        conflicts_with = "puzzle"
    )]
    place: Vec<String>,
    /// Forbid a queen on these squares
    #[arg(
        long,
        value_name = "SQUARES",
        value_delimiter = ',',
        conflicts_with = "puzzle"
    )]
    block: Vec<String>,
    /// Read the puzzle from a drawn grid, a list with holes, JSON or a CSPLib file; - is standard input
    #[arg(long, value_name = "FILE")]
    pub puzzle: Option<PathBuf>,
    /// Apply only the first D of the file's excluded diagonals
    #[arg(long, value_name = "D", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    diagonals: Option<usize>,
}

impl Constraints {
    /// Whether squares are given that mean nothing until the size of the board is known.
    pub fn needs_size(&self) -> bool {
        !(self.place.is_empty() && self.block.is_empty())
    }

    /// The puzzle, or else the empty board.
    fn on_board(&self, size: Option<usize>, control: &Control) -> Result<Puzzle, Failure> {
        let puzzle = self.puzzle(size, control)?;
        Ok(puzzle.unwrap_or_else(|| Puzzle::new(size.unwrap_or_default())))
    }

    /// The puzzle, if any option gave one. `size` is that of the board for `--place` and `--block`.
    pub fn puzzle(
        &self,
        size: Option<usize>,
        control: &Control,
    ) -> Result<Option<Puzzle>, Failure> {
        if let Some(path) = &self.puzzle {
            let input = Input::new(path);
            let puzzle = input.open(control).and_then(|file| match self.diagonals {
                Some(diagonals) => notation::read_puzzle_with_diagonals(file, diagonals),
                None => notation::read_puzzle(file),
            });
            return puzzle.map(Some).map_err(|error| input.failure(error));
        }
        if self.diagonals.is_some() {
            return Err(Failure::unusable("--diagonals needs --puzzle"));
        }
        if !self.needs_size() {
            return Ok(None);
        }
        let size = size.ok_or_else(|| Failure::unusable("--place and --block need --size"))?;
        let read = |option: &str, text: &str| {
            notation::read_square(text, size).map_err(|error| Failure::from(error).about(option))
        };
        let mut puzzle = Puzzle::new(size);
        for text in &self.place {
            puzzle.place(read("--place", text)?)?;
        }
        for text in &self.block {
            puzzle.block(read("--block", text)?)?;
        }
        Ok(Some(puzzle))
    }
}
