//! A board as somebody wrote it, which need not be a solution, or even have a queen in each row.

use std::fmt;
use std::rc::Rc;

use super::candidate::{Body, Candidate, View};
use super::options::Notation;
use super::piece::{Grid, HOLE, HUGE, PairForm, Run};
use crate::base::square::Square;
use crate::board::symmetry::least_image;
use crate::board::{Puzzle, checker, squares};
use crate::error::{Error, Result};
use crate::notation::puzzle::dimacs;
use crate::notation::puzzle::squares::LARGEST_ALGEBRAIC;

const OTHER_MODEL: &str = "this could be a model of another board's formula, or one that is cut short; give the puzzle that the formula is of, and the whole output";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queens {
    /// One in each row, all on the board.
    Columns(Vec<u32>),
    /// Any others on the board, row by row.
    Squares(Vec<Square>),
    /// It is not a board of its size, for this reason. Those of its queens that are on one.
    Damaged(String, Vec<Square>),
}

#[derive(Clone, Debug)]
pub struct Written {
    pub place: Place,
    pub size: usize,
    pub view: View,
    pub naming: Naming,
    pub queens: Queens,
    /// The same for the boards of one list of answers.
    pub list: u32,
    /// It is whole and announced as an answer, or is announced just as several solutions are.
    pub is_plainly_offered: bool,
}

/// How numbers name squares: that of the first row and column, and which comes first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bases {
    pub lists: u32,
    /// Of the first and the second number.
    pub pairs: [u32; 2],
    /// Whether nothing showed that of the lists, so that 1 was taken.
    pub is_assumed: bool,
    /// Whether the column comes first.
    pub by_column: bool,
}

/// Where a board stands in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Its first line, from 1.
    pub line: usize,
    /// Which board of that line it is, from 1, if the line has several.
    pub position: Option<usize>,
}

impl Place {
    pub(crate) fn line(line: usize) -> Self {
        let position = None;
        Self { line, position }
    }
}

/// "the board in line 3", or "board 2 in line 3".
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some(position) => write!(f, "board {position} in line {}", self.line),
            None => write!(f, "the board in line {}", self.line),
        }
    }
}

impl Written {
    pub fn of(found: Candidate, size: usize, bases: Bases, given: Option<&Puzzle>) -> Result<Self> {
        let naming = Naming::of(&found, bases, size);
        let queens = match found.body {
            // One queen can stand nowhere else, however it is numbered.
            _ if size == 1 && found.is_solution() => Queens::Columns(vec![0]),
            Body::List(run) => Queens::listed(run, size, bases),
            Body::Pairs(squares, PairForm::Algebraic) => Queens::algebraic(&squares, size),
            Body::Pairs(pairs, _) => Queens::paired(&pairs, size, bases),
            Body::Drawn(grid) => Queens::drawn(grid, size),
            Body::Spoiled(cause) => Queens::Damaged(cause, Vec::new()),
            Body::Model(values) => Queens::modelled(&values, size, given)
                .ok_or_else(|| Error::in_line(found.line, OTHER_MODEL))?,
        };
        Ok(Self {
            place: Place::line(found.line),
            size,
            view: found.view,
            naming,
            queens,
            list: 0,
            is_plainly_offered: false,
        })
    }

    /// Whether both are solutions, and one is a turn or a mirror image of the other.
    pub fn is_image_of(&self, other: &Self) -> bool {
        let class = |board: &Self| match &board.queens {
            Queens::Columns(columns) => checker::check(columns).ok().map(|()| least_image(columns)),
            _ => None,
        };
        class(self).is_some_and(|own| Some(own) == class(other))
    }
}

/// How the writer names squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    NumberedFrom(u32),
    Algebraic,
}

impl Naming {
    fn of(board: &Candidate, bases: Bases, size: usize) -> Self {
        let is_chess = board.is(Notation::Algebraic)
            || board.is(Notation::Fen)
            || matches!(&board.body, Body::Drawn(at) if matches!(at.numbers, [Some(2..), Some(1)]));
        Self::NumberedFrom(match &board.body {
            _ if is_chess && size <= LARGEST_ALGEBRAIC => return Self::Algebraic,
            Body::List(_) => bases.lists,
            Body::Pairs(..) if !is_chess => bases.pairs[1],
            Body::Drawn(grid) if grid.numbers[0] == Some(0) => 0,
            _ => 1,
        })
    }

    pub fn row(self, row: usize, size: usize) -> String {
        match self {
            Self::NumberedFrom(base) => format!("row {}", row + base as usize),
            Self::Algebraic => format!("rank {}", size - row),
        }
    }

    pub fn square(self, Square { row, column }: Square, size: usize) -> String {
        let Self::NumberedFrom(base) = self else {
            return format!("{}{}", char::from(b'a' + column as u8), size - row);
        };
        format!("{}, column {}", self.row(row, size), column + base as usize)
    }
}

impl Queens {
    fn on(mut squares: Vec<Square>, size: usize, damage: Option<String>) -> Self {
        squares.retain(|square| square.row.max(square.column) < size);
        squares.sort_unstable();
        let is_even = squares.iter().map(|square| square.row).eq(0..size);
        match damage {
            Some(cause) => Self::Damaged(cause, squares),
            None if is_even => Self::Columns(squares.iter().map(|at| at.column as u32).collect()),
            None => Self::Squares(squares),
        }
    }

    fn listed(run: Run, size: usize, bases: Bases) -> Self {
        let (mut numbers, base) = (Rc::unwrap_or_clone(run.numbers), bases.lists);
        let damage = match (run.flaw, numbers.len()) {
            (Some(flaw), _) if size > 0 => Some(flaw.into()),
            (_, len) if len != size => Some(format!("its length is {len}, and not {size}")),
            _ => numbers.iter().find_map(|&at| off_board(at, size, base)),
        };
        (numbers.iter_mut()).for_each(|number| *number = number.wrapping_sub(base));
        if damage.is_none() && !bases.by_column {
            return Self::Columns(numbers);
        }
        let squares = squares(&numbers).map(|at| at.transposed_if(bases.by_column));
        Self::on(squares.take(size).collect(), size, damage)
    }

    fn paired(pairs: &[[u32; 2]], size: usize, bases: Bases) -> Self {
        let square = |pair: &[u32; 2]| {
            let [row, column] = [0, 1].map(|at| pair[at].wrapping_sub(bases.pairs[at]) as usize);
            Square::new(row, column).transposed_if(bases.by_column)
        };
        let mut numbers = pairs.iter().flat_map(|pair| pair.iter().zip(bases.pairs));
        let damage = numbers.find_map(|(&number, base)| off_board(number, size, base));
        Self::on(pairs.iter().map(square).collect(), size, damage)
    }

    fn algebraic(squares: &[[u32; 2]], size: usize) -> Self {
        let square = |at: &[u32; 2]| Square::new(size.wrapping_sub(at[1] as usize), at[0] as usize);
        let is_off = |at: &&[u32; 2]| square(at).row.max(square(at).column) >= size;
        let name = |at: &[u32; 2]| format!("{}{}", char::from(b'a' + at[0] as u8), at[1]);
        let off = squares.iter().find(is_off).map(name);
        let damage = off.map(|name| format!("{name} is off the {size}×{size} board"));
        Self::on(squares.iter().map(square).collect(), size, damage)
    }

    fn drawn(Grid { widths, queens, .. }: Grid, size: usize) -> Self {
        let damage = match (widths.iter().find(|&&width| width != size), widths.len()) {
            (Some(n), _) => Some(format!("one of its rows has {n} squares, and not {size}")),
            (_, n) => (n != size).then(|| format!("its height is {n}, and not {size}")),
        };
        Self::on(queens, size, damage)
    }

    /// `None` unless there is a value for each variable of the puzzle's formula.
    fn modelled(values: &[bool], size: usize, puzzle: Option<&Puzzle>) -> Option<Self> {
        let empty = Puzzle::new(size);
        let puzzle = puzzle.filter(|own| own.size() == size).unwrap_or(&empty);
        let is_small = puzzle.rows_left() <= dimacs::MOST_ROWS_LEFT;
        let squares = is_small.then(|| dimacs::variables(puzzle))?;
        let queens = squares.iter().zip(values).filter(|at| *at.1);
        let queens = queens.map(|(&square, _)| square).collect();
        (squares.len() == values.len()).then(|| Self::on(queens, size, None))
    }

    /// Row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        let (columns, others): (&[u32], &[Square]) = match self {
            Self::Columns(columns) => (columns, &[]),
            Self::Squares(squares) | Self::Damaged(_, squares) => (&[], squares),
        };
        squares(columns).chain(others.iter().copied())
    }
}

fn off_board(number: u32, size: usize, base: u32) -> Option<String> {
    let name = match number {
        _ if (number.wrapping_sub(base) as usize) < size => return None,
        HOLE => "a negative number".into(),
        HUGE => "a huge number".into(),
        number => number.to_string(),
    };
    let board = format_args!("{size}×{size} board, whose numbers start at {base}");
    Some(format!("{name} is off the {board}"))
}
