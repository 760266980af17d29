//! `parse()` for squares, solutions and puzzles, and `Display` for a puzzle.

use std::fmt;
use std::str::FromStr;

use super::puzzle::{PuzzleFormat, squares};
use super::read::options::ReadOptions;
use super::{read_boards, read_puzzle, write_puzzle};
use crate::base::square::Square;
use crate::base::words::counted;
use crate::board::{Puzzle, Solution};
use crate::error::{Doubt, Error, Result};

/// `ROW:COLUMN` from 1, as it is displayed. [`read_square`](super::puzzle::squares::read) also takes `b4`.
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match squares::numbered(text) {
            Some([0, _] | [_, 0]) => Err(Error::unreadable("rows and columns start at 1")),
            Some([row, column]) => Ok(Self::new(row - 1, column - 1)),
            None if squares::algebraic(text.trim()).is_some() => {
                let cause = "the row of an algebraic square depends on the size of the board";
                Err(Error::unreadable(cause).doubting(Doubt::Size))
            }
            None => Err(squares::not_a_square(text)),
        }
    }
}

/// One board in any notation that [`read_boards`] takes, if it is a solution.
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Alone, this could also be an empty list of boards.
        let size = (text.trim() == "[]").then_some(0);
        let boards = read_boards(text.as_bytes(), &ReadOptions::default().size(size))?;
        match <[_; 1]>::try_from(boards) {
            Ok([columns]) => Self::new(columns),
            Err(boards) => {
                let boards = counted(boards.len() as u128, "board");
                Err(Error::unreadable(format_args!(
                    "expected one board, but this has {boards}"
                )))
            }
        }
    }
}

/// In any notation that [`read_puzzle`] takes.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_puzzle(text.as_bytes())
    }
}

/// A drawn grid, or JSON for a board that cannot be drawn.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        if write_puzzle(&mut text, self, PuzzleFormat::Grid).is_err() {
            PuzzleFormat::Json
                .write(&mut text, self)
                .or(Err(fmt::Error))?;
        }
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
