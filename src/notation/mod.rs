//! Boards and puzzles as text, in the notations that people and programs use.
//!
//! ```
//! use queens::notation::{self, Format, ReadOptions};
//!
//! let text = "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n";
//! let boards = notation::read_boards(text.as_bytes(), &ReadOptions::default())?;
//! assert_eq!(boards, [[1, 3, 0, 2]]);
//!
//! let solution = queens::Solution::new(boards[0].clone())?;
//! assert_eq!(notation::to_text(&solution, Format::Fen)?, "1Q2/3Q/Q3/2Q1\n");
//!
//! assert_eq!(notation::read_puzzle("[2,_,_,3]".as_bytes())?.queens().len(), 2);
//! # Ok::<(), queens::Error>(())
//! ```

mod drawing;
mod parse;
pub(crate) mod puzzle;
pub(crate) mod read;
mod text;
pub(crate) mod write;

use std::io::{Read, Write};

pub use self::puzzle::PuzzleFormat;
pub use self::puzzle::squares::read as read_square;
pub use self::read::BoardReader;
pub use self::read::board::Place;
pub use self::read::options::{Notation, ReadOptions};
pub use self::write::{BoardWriter, Format, WriteOptions};
use crate::board::{Puzzle, Solution};
use crate::error::{Error, Result};

/// Every board in some text, as the column of the queen in each row, from 0. The boards need not be
/// solutions.
///
/// # Errors
/// If the text can be read in two ways, is cut short, or has neither a board nor a statement that
/// there is none; or if a board is damaged or does not have one queen in each row.
pub fn read_boards(input: impl Read, options: &ReadOptions) -> Result<Vec<Vec<u32>>> {
    BoardReader::new(input, options)?.collect()
}

/// The puzzle in a drawn grid, a list with holes, JSON, or one of CSPLib's parameter files.
///
/// # Errors
/// If the text is malformed, or has a square off the board or a queen on a blocked square.
pub fn read_puzzle(input: impl Read) -> Result<Puzzle> {
    puzzle::read(input, None)
}

/// The puzzle in one of CSPLib's files of excluded diagonals, with only the first so many applied.
///
/// # Errors
/// As for [`read_puzzle`], and if the file has not so many.
pub fn read_puzzle_with_diagonals(input: impl Read, diagonals: usize) -> Result<Puzzle> {
    puzzle::read(input, Some(diagonals))
}

/// Writes a puzzle, or with [`PuzzleFormat::Dimacs`] a formula whose models are its solutions.
///
/// ```
/// use queens::notation::{self, PuzzleFormat};
///
/// let mut formula = Vec::new();
/// notation::write_puzzle(&mut formula, &"[2,_,_,_]".parse()?, PuzzleFormat::Dimacs)?;
/// assert!(String::from_utf8_lossy(&formula).contains("p cnf 7 "));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the notation cannot hold the puzzle, or the output fails.
pub fn write_puzzle(out: &mut impl Write, puzzle: &Puzzle, format: PuzzleFormat) -> Result<()> {
    format.accept(puzzle)?;
    format.write(out, puzzle).map_err(Error::from_output)
}

/// A picture of a puzzle, with a cross on each blocked square. Above N = 100 it has only the queens.
///
/// ```
/// let svg = queens::notation::puzzle_to_svg(&"[2,_,_,3]".parse()?);
/// assert_eq!(svg.matches("#queen").count(), 2);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn puzzle_to_svg(puzzle: &Puzzle) -> String {
    write::svg::Picture::on(puzzle, puzzle.queens(), []).into_svg()
}

/// A solution in a notation, numbered from 1 and ending in a newline.
///
/// # Errors
/// If the board is too large for the notation.
pub fn to_text(solution: &Solution, format: Format) -> Result<String> {
    format.accept(solution.columns().len(), None)?;
    let mut text = Vec::new();
    write::write_board(&mut text, format, 1, solution.columns().iter().copied())
        .expect("memory can be written to");
    Ok(String::from_utf8(text).expect("every notation is text"))
}
