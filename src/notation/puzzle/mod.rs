//! Puzzles as text: a drawn grid, a list with holes, JSON, CSPLib's parameter files, the input of
//! online judges, and DIMACS.

mod diagonals;
pub mod dimacs;
mod grid;
mod holes;
mod judges;
mod lists;
mod parameters;
pub mod squares;
mod tokens;
mod values;

use std::io::{self, Read, Write};
use std::str::FromStr;

use super::text::CleanLines;
use super::write::LARGEST_DRAWN;
use crate::board::Puzzle;
use crate::error::{Conflict, Error, Result, names, within};
use crate::runtime::memory;

/// Room for a few million squares.
const LARGEST_FILE: usize = 64 << 20;
const MOST_LINES: usize = 4_000_000;

/// Reads a puzzle in any notation. `diagonals` says how many of a file's excluded diagonals apply.
pub fn read(input: impl Read, diagonals: Option<usize>) -> Result<Puzzle> {
    let (mut source, mut lines, mut bytes) = (CleanLines::new(input), Vec::new(), 0);
    while let Some((number, line)) = source.next_line()? {
        bytes += line.len() + 1;
        if bytes > LARGEST_FILE || number > MOST_LINES {
            let cause = format_args!(
                "a puzzle file is limited to {} MiB and {MOST_LINES} lines",
                LARGEST_FILE >> 20
            );
            return Err(Error::unreadable(cause));
        }
        if !line.trim_matches(' ').is_empty() {
            memory::reserve(&mut lines, 1)?;
            memory::ensure(line.len())?;
            lines.push((number, line.to_owned()));
        }
    }
    if parameters::has_lists(&lines) {
        return parameters::read(&lines, diagonals);
    }
    let mut readings = [judges::read, holes::read, grid::read].into_iter();
    let Some(puzzle) = readings
        .find_map(|read| read(&lines).transpose())
        .transpose()?
    else {
        return parameters::read(&lines, diagonals);
    };
    // A title that states a size must state the right one.
    for (number, line) in &lines {
        let stated = line
            .replace(' ', "")
            .strip_prefix("n=")
            .and_then(|size| size.parse::<usize>().ok());
        if let Some(stated) = stated.filter(|&stated| stated != puzzle.size()) {
            return Err(Error::in_line(
                *number,
                format_args!("n is {stated}, but the puzzle has {} rows", puzzle.size()),
            ));
        }
    }
    match diagonals {
        Some(_) => Err(diagonals::no_diagonals()),
        None => Ok(puzzle),
    }
}

/// A notation in which puzzles are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleFormat {
    /// Rows such as `. Q X .`, with an X for a blocked square.
    Grid,
    /// `[2,_,_,3]`, which cannot show blocked squares.
    List,
    /// `{"n":4,"queens":[[0,1]],"blocks":[]}`, numbered from 0.
    Json,
    /// A formula for SAT solvers, whose models are the solutions.
    Dimacs,
}

impl FromStr for PuzzleFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::pick("puzzle format", text, Self::NAMED.into_iter(), &[])
    }
}

impl PuzzleFormat {
    /// Each, with the name that it is parsed from.
    pub const NAMED: [(&str, Self); 4] = [
        ("grid", Self::Grid),
        ("list", Self::List),
        ("json", Self::Json),
        ("dimacs", Self::Dimacs),
    ];

    /// Fails if this notation cannot hold the puzzle.
    pub(super) fn accept(self, puzzle: &Puzzle) -> Result<()> {
        within("a puzzle", crate::board::MAX_SIZE, "rows", puzzle.size())?;
        let has_crowded_row = puzzle.size() - puzzle.rows_left() < puzzle.queens().len();
        match self {
            Self::Grid if puzzle.size() == 0 => Err(Conflict::DrawingWithoutRows.into()),
            Self::Grid => within("a drawn puzzle", LARGEST_DRAWN, "rows", puzzle.size()),
            Self::List if puzzle.blocked().len() > 0 || has_crowded_row => {
                Err(Conflict::PuzzleIsNoList.into())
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
    pub(super) fn write(self, out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
        match self {
            Self::Grid => grid::write(out, puzzle),
            Self::List => holes::write(out, puzzle),
            Self::Json => parameters::write_json(out, puzzle),
            Self::Dimacs => dimacs::write(out, puzzle),
        }
    }
}
