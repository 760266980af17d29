//! The open squares of a puzzle, and the lines through them, numbered for a search.
//!
//! ```text
//! line    0 … size − 1    size … 2 · size − 1    from 2 · size
//!         the rows left   the columns left       the diagonals that have an open square
//!         exactly one queen each                 at most one
//! ```

use std::ops::Range;

use super::openings::Openings;
use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::Result;
use crate::runtime::control::Pulse;
use crate::runtime::memory;

pub struct Vacancies {
    /// The rows and the columns without a queen, as the board numbers them.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// The row, the column and the two diagonals of each open square.
    pub lines_of: Vec<[u32; 4]>,
    /// The squares of each line, one line after another, and where each line starts.
    members: Vec<u32>,
    starts: Vec<u32>,
}

impl Vacancies {
    /// What a search may need for each square, with what is kept here.
    const BYTES_A_SQUARE: usize = 160;

    /// For a puzzle whose fixed queens do not attack each other.
    pub fn of(puzzle: &Puzzle, pulse: &mut Pulse) -> Result<Self> {
        let openings = Openings::new(puzzle);
        let (rows, columns): (Vec<_>, Vec<_>) =
            (openings.rows().collect(), openings.columns().collect());
        let mut open = Vec::new();
        for (line, &row) in rows.iter().enumerate() {
            pulse.beat()?;
            memory::reserve(&mut open, columns.len())?;
            let squares = (0..)
                .zip(&columns)
                .filter(|&(_, &column)| openings.is_open(Square::new(row, column)));
            open.extend(squares.map(|(column, _)| [line as u32, column]));
        }
        memory::ensure(open.len() * Self::BYTES_A_SQUARE)?;
        Ok(Self::new(rows, columns, &open))
    }

    /// `open` has each square's positions in `rows` and `columns`, which are in rising order.
    pub fn new(rows: Vec<usize>, columns: Vec<usize>, open: &[[u32; 2]]) -> Self {
        let size = rows.len();
        let span = rows.last().max(columns.last()).map_or(0, |last| last + 1);
        let mut diagonals = vec![0; 4 * span];
        let mut counts = vec![0u32; 2 * size];
        let mut lines_of = Vec::with_capacity(open.len());
        for &[row, column] in open {
            let square = Square::new(rows[row as usize], columns[column as usize]);
            let [rising, falling] = [square.rising(), 2 * span + square.falling(span)].map(|at| {
                if diagonals[at] == 0 {
                    diagonals[at] = counts.len() as u32;
                    counts.push(0);
                }
                diagonals[at]
            });
            let lines = [row, size as u32 + column, rising, falling];
            lines.iter().for_each(|&line| counts[line as usize] += 1);
            lines_of.push(lines);
        }

        let mut starts = vec![0];
        for count in counts {
            starts.push(starts[starts.len() - 1] + count);
        }
        let (mut ends, mut members) = (starts.clone(), vec![0; 4 * open.len()]);
        for (square, lines) in (0..).zip(&lines_of) {
            for &line in lines {
                members[ends[line as usize] as usize] = square;
                ends[line as usize] += 1;
            }
        }
        Self {
            rows,
            columns,
            lines_of,
            members,
            starts,
        }
    }

    /// What is left once some of the squares have a queen. They must not attack each other.
    pub fn after(&self, queens: &[u32]) -> Self {
        let mut is_taken = vec![false; self.lines().len()];
        for &queen in queens {
            self.lines_through(queen)
                .into_iter()
                .for_each(|line| is_taken[line] = true);
        }
        let size = self.size();
        let [rows, columns]: [Vec<usize>; 2] =
            [0..size, size..2 * size].map(|lines| lines.filter(|&line| !is_taken[line]).collect());
        let mut open = Vec::new();
        for (position, &row) in (0..).zip(&rows) {
            for &square in self.on(row) {
                let lines = self.lines_through(square);
                if lines.iter().all(|&line| !is_taken[line]) {
                    open.push([
                        position,
                        columns.partition_point(|&line| line < lines[1]) as u32,
                    ]);
                }
            }
        }
        let rows = rows.iter().map(|&line| self.rows[line]).collect();
        let columns = columns
            .iter()
            .map(|&line| self.columns[line - size])
            .collect();
        Self::new(rows, columns, &open)
    }

    /// How many queens are still to be placed.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn lines(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    /// The rows and the columns.
    pub fn lines_to_fill(&self) -> Range<usize> {
        0..2 * self.size()
    }

    /// The open squares of a line.
    #[inline]
    pub fn on(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    #[inline]
    pub fn lines_through(&self, square: u32) -> [usize; 4] {
        self.lines_of[square as usize].map(|line| line as usize)
    }

    /// Where a square is on the board.
    pub fn square(&self, square: u32) -> Square {
        let [row, column, ..] = self.lines_through(square);
        Square::new(self.rows[row], self.columns[column - self.size()])
    }

    /// The number of an open square of the board.
    pub fn number(&self, square: Square) -> u32 {
        let mut in_row = self
            .on(self.rows.partition_point(|&row| row < square.row))
            .iter();
        *in_row
            .find(|&&number| self.square(number) == square)
            .expect("the square is open")
    }

    /// Where the queens are on the board, given each row's position among the columns left.
    pub fn queens(&self, columns: &[u8]) -> Vec<Square> {
        let queen = |(&row, &column)| Square::new(row, self.columns[usize::from(column)]);
        self.rows.iter().zip(columns).map(queen).collect()
    }
}
