//! Which squares of a puzzle can still take a queen, and the simple reasons for having no solution.

use std::collections::HashMap;
use std::fmt;

use super::MAX_SIZE;
use super::crowd::Crowd;
use super::puzzle::Puzzle;
use crate::base::square::Square;

/// The lines that a puzzle's fixed queens hold. They take a byte for each row of the board.
pub struct Openings<'a> {
    puzzle: &'a Puzzle,
    /// A bit for each row, column, rising diagonal and falling one.
    taken: [Vec<u64>; 4],
    /// A bit for each square, where so many are blocked that this takes less room than their tree.
    blocked: Option<Vec<u64>>,
}

impl<'a> Openings<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        let mut taken = [1, 1, 2, 2].map(|lines| vec![0; (lines * size).div_ceil(64)]);
        for queen in puzzle.queens() {
            for (taken, line) in taken.iter_mut().zip(queen.lines(size)) {
                set(taken, line);
            }
        }
        let is_dense =
            size.saturating_mul(size) / 8 <= Puzzle::BYTES_A_SQUARE * puzzle.blocked().len();
        let blocked = is_dense.then(|| {
            let mut bits = vec![0; (size * size).div_ceil(64)];
            puzzle
                .blocked()
                .for_each(|square| set(&mut bits, square.row * size + square.column));
            bits
        });
        Self {
            puzzle,
            taken,
            blocked,
        }
    }

    fn is_taken(&self, kind: usize, line: usize) -> bool {
        has(&self.taken[kind], line)
    }

    fn is_blocked(&self, square: Square) -> bool {
        match &self.blocked {
            Some(bits) => has(bits, square.row * self.puzzle.size() + square.column),
            None => self.puzzle.is_blocked(square),
        }
    }

    fn is_attacked(&self, square: Square) -> bool {
        let lines = square.lines(self.puzzle.size());
        (0..4).any(|kind| self.is_taken(kind, lines[kind]))
    }

    /// The rows without a fixed queen.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.size()).filter(|&row| !self.is_taken(0, row))
    }

    /// The columns without a fixed queen.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.size()).filter(|&column| !self.is_taken(1, column))
    }

    /// Whether a square is neither blocked nor on a line of a fixed queen.
    pub fn is_open(&self, square: Square) -> bool {
        !self.is_blocked(square) && !self.is_attacked(square)
    }
}

fn set(bits: &mut [u64], index: usize) {
    bits[index / 64] |= 1 << (index % 64);
}

fn has(bits: &[u64], index: usize) -> bool {
    bits[index / 64] >> (index % 64) & 1 == 1
}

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
        Self::find(puzzle, true)
    }

    /// The same without crowds, which the teaching searches are left to run into.
    pub(crate) fn at_a_glance(puzzle: &Puzzle) -> Option<Self> {
        Self::find(puzzle, false)
    }

    fn find(puzzle: &Puzzle, with_crowds: bool) -> Option<Self> {
        if puzzle.size() > MAX_SIZE {
            return None;
        }
        if let Some((first, second)) = attacking_queens(puzzle) {
            return Some(Self::Attack(first, second));
        }
        // A queen closes three squares of a line at most, and it takes more than half a line to
        // make an obstacle. This spares a huge board the rest.
        if 3 * puzzle.queens().len() + puzzle.blocked().len() < puzzle.size().div_ceil(2) {
            return None;
        }
        let openings = Openings::new(puzzle);
        let (rows, columns): (Vec<_>, Vec<_>) =
            (openings.rows().collect(), openings.columns().collect());
        let is_open = |row: usize, column: usize| openings.is_open(Square::new(row, column));
        let row = rows
            .iter()
            .find(|&&row| !columns.iter().any(|&column| is_open(row, column)));
        let column = || {
            columns
                .iter()
                .find(|&&column| !rows.iter().any(|&row| is_open(row, column)))
        };
        let crowd = || with_crowds.then(|| Crowd::among(puzzle, &openings, [&rows, &columns]))?;
        row.map(|&row| Self::ClosedRow(row))
            .or_else(|| column().map(|&column| Self::ClosedColumn(column)))
            .or_else(|| crowd().map(Self::Crowd))
    }
}

/// Two fixed queens that attack each other, if there are any.
pub fn attacking_queens(puzzle: &Puzzle) -> Option<(Square, Square)> {
    let mut owners = HashMap::new();
    puzzle.queens().find_map(|queen| {
        let mut lines = queen.lines(puzzle.size()).into_iter().enumerate();
        lines.find_map(|line| Some((owners.insert(line, queen)?, queen)))
    })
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
