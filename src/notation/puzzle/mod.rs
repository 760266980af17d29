//! Puzzles as text: a drawn grid, a list with holes, JSON, CSPLib's parameter files, and DIMACS.

mod dimacs;
mod grid;
mod holes;
mod parameters;
pub mod squares;

use std::io::{self, Read, Write};

use super::text::{Lines, Reading, Unreadable};
use super::write::LARGEST_DRAWN;
use crate::error::within;
use crate::{Error, Puzzle};

/// Room for a few million squares.
const LARGEST_FILE: usize = 64 << 20;
const MOST_LINES: usize = 4_000_000;

/// A cleaned line that is not blank, and its number.
type Line = (usize, String);

/// Reads a puzzle in any notation. `diagonals` says how many of a file's excluded diagonals apply.
pub fn read(input: impl Read, diagonals: Option<usize>) -> Reading<Puzzle> {
    let (mut source, mut lines, mut bytes) = (Lines::new(input)?, Vec::new(), 0);
    while let Some((number, line)) = source.next_line()? {
        bytes += line.len() + 1;
        if bytes > LARGEST_FILE || number > MOST_LINES {
            let cause = format_args!(
                "a puzzle file is limited to {} MiB and {MOST_LINES} lines",
                LARGEST_FILE >> 20
            );
            return Err(Unreadable::whole(cause));
        }
        if !line.trim_matches(' ').is_empty() {
            lines.push((number, line.to_owned()));
        }
    }
    if parameters::has_lists(&lines) {
        return parameters::read(&lines, diagonals);
    }
    let puzzle = match holes::read(&lines)? {
        Some(puzzle) => puzzle,
        None => match grid::read(&lines)? {
            Some(puzzle) => puzzle,
            None => return parameters::read(&lines, diagonals),
        },
    };
    // A title that states a size must state the right one.
    for (number, line) in &lines {
        let stated = line
            .replace(' ', "")
            .strip_prefix("n=")
            .and_then(|size| size.parse::<usize>().ok());
        if let Some(stated) = stated.filter(|&stated| stated != puzzle.size()) {
            return Err(Unreadable::at(
                *number,
                format_args!("n is {stated}, but the puzzle has {} rows", puzzle.size()),
            ));
        }
    }
    match diagonals {
        Some(_) => Err(Unreadable::whole(parameters::NO_DIAGONALS)),
        None => Ok(puzzle),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleFormat {
    Grid,
    List,
    Json,
    Dimacs,
}

impl PuzzleFormat {
    /// Fails if this notation cannot hold the puzzle.
    pub fn accept(self, puzzle: &Puzzle) -> crate::Result<()> {
        within("a puzzle", crate::board::MAX_SIZE, "rows", puzzle.size())?;
        let has_crowded_row = puzzle.size() - puzzle.rows_left() < puzzle.queens().len();
        match self {
            Self::Grid if puzzle.size() == 0 => Err(Error::Incompatible(
                "a board with no rows cannot be drawn; use --format json",
            )),
            Self::Grid => within("a drawn puzzle", LARGEST_DRAWN, "rows", puzzle.size()),
            Self::List if puzzle.blocked().len() > 0 || has_crowded_row => {
                Err(Error::Incompatible(
                    "a list cannot show blocked squares, or two queens in a row; use --format grid",
                ))
            }
            Self::Dimacs => within(
                "DIMACS output",
                dimacs::MOST_ROWS_LEFT,
                "rows left to fill",
                puzzle.rows_left(),
            ),
            Self::List | Self::Json => Ok(()),
        }
    }

    /// Writes a puzzle that this notation [accepts](Self::accept).
    pub fn write(self, out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
        match self {
            Self::Grid => grid::write(out, puzzle),
            Self::List => holes::write(out, puzzle),
            Self::Json => parameters::write_json(out, puzzle),
            Self::Dimacs => dimacs::write(out, puzzle),
        }
    }
}
