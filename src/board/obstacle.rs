//! The simple reasons for having no solution.

use std::collections::HashMap;
use std::fmt;

use super::crowd::Crowd;
use super::openings::Openings;
use super::puzzle::MAX_SIZE;
use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};

/// Why a puzzle has no solution, where that can be seen without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The fixed queens on these squares attack each other.
    Attack(Square, Square),
    /// This row, from 0, has no open square.
    ClosedRow(usize),
    /// This column, from 0, has no open square.
    ClosedColumn(usize),
    /// Some rows or columns have too few columns, rows or diagonals between them.
    Crowd(Crowd),
}

impl Obstacle {
    /// A simple reason why a puzzle has no solution. Without one, only a search can tell.
    ///
    /// ```
    /// use queens::Obstacle;
    ///
    /// assert_eq!(Obstacle::of(&"[1,3,_,_]".parse()?), Some(Obstacle::ClosedRow(2)));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::find(puzzle, &Control::default()).ok()?
    }

    /// The same for a puzzle that may be huge, unless the control stops it.
    pub(crate) fn find(puzzle: &Puzzle, control: &Control) -> Result<Option<Self>> {
        Self::look(puzzle, true, &mut Pulse::new(control))
    }

    /// The same without crowds, which the teaching searches are left to run into.
    pub(crate) fn at_a_glance(puzzle: &Puzzle) -> Option<Self> {
        Self::look(puzzle, false, &mut Pulse::new(&Control::default())).ok()?
    }

    fn look(puzzle: &Puzzle, with_crowds: bool, pulse: &mut Pulse) -> Result<Option<Self>> {
        if puzzle.size() > MAX_SIZE {
            return Ok(None);
        }
        if let Some((first, second)) = attacking_queens(puzzle, pulse)? {
            return Ok(Some(Self::Attack(first, second)));
        }
        // A queen closes three squares of a line at most, and it takes more than half a line to
        // make an obstacle. This spares a huge board the rest.
        if 3 * puzzle.queens().len() + puzzle.blocked().len() < puzzle.size().div_ceil(2) {
            return Ok(None);
        }
        let openings = Openings::new(puzzle);
        let (rows, columns): (Vec<_>, Vec<_>) =
            (openings.rows().collect(), openings.columns().collect());
        let is_open = |row: usize, column: usize| openings.is_open(Square::new(row, column));
        for &row in &rows {
            pulse.beat()?;
            if !columns.iter().any(|&column| is_open(row, column)) {
                return Ok(Some(Self::ClosedRow(row)));
            }
        }
        for &column in &columns {
            pulse.beat()?;
            if !rows.iter().any(|&row| is_open(row, column)) {
                return Ok(Some(Self::ClosedColumn(column)));
            }
        }
        match with_crowds {
            true => Ok(Crowd::among(puzzle, &openings, [&rows, &columns], pulse)?.map(Self::Crowd)),
            false => Ok(None),
        }
    }
}

/// Two fixed queens that attack each other, if there are any.
pub fn attacking_queens(puzzle: &Puzzle, pulse: &mut Pulse) -> Result<Option<(Square, Square)>> {
    let mut owners = HashMap::new();
    for queen in puzzle.queens() {
        pulse.beat()?;
        let mut lines = queen.lines(puzzle.size()).into_iter().enumerate();
        if let Some(earlier) = lines.find_map(|line| owners.insert(line, queen)) {
            return Ok(Some((earlier, queen)));
        }
    }
    Ok(None)
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Attack(a, b) => write!(f, "the fixed queens on {a} and {b} attack each other"),
            Self::ClosedRow(row) => write!(f, "row {} has no open square", row + 1),
            Self::ClosedColumn(column) => write!(f, "column {} has no open square", column + 1),
            Self::Crowd(crowd) => crowd.fmt(f),
        }
    }
}
