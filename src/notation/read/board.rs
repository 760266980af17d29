//! A board as somebody wrote it, which need not be a solution, or even have a queen in each row.

use std::fmt;
use std::rc::Rc;

use super::candidate::{Body, Candidate};
use super::numbers::HUGE;
use super::piece::{Form, HOLE, PairForm, Rank};
use super::weigh::Reading;
use super::{Notation, ReadOptions};
use crate::base::square::Square;
use crate::board::symmetry::least_image;
use crate::board::{Puzzle, checker, squares};
use crate::error::{Error, Result};
use crate::notation::puzzle::dimacs;
use crate::notation::puzzle::squares::LARGEST_ALGEBRAIC;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queens {
    /// One in each row, all on the board.
    Columns(Vec<u32>),
    /// Any others on the board, row by row.
    Squares(Vec<Square>),
    /// It is not a board of the input's size, and this is why.
    Damaged(String),
}

#[derive(Clone, Debug)]
pub struct Written {
    pub place: Place,
    pub notation: Notation,
    pub naming: Naming,
    pub queens: Queens,
    /// Whether it is a list in brackets.
    is_bracketed: bool,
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
        Self {
            line,
            position: None,
        }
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
    pub fn of(
        candidate: Candidate,
        reading: &Reading,
        options: &ReadOptions,
        puzzle: Option<&Puzzle>,
    ) -> Result<Self> {
        let Candidate {
            line,
            notation,
            body,
            ..
        } = candidate;
        let (size, bases) = (options.size.unwrap_or(reading.layout.size), reading.bases);
        let chess = if size <= LARGEST_ALGEBRAIC {
            Naming::Algebraic
        } else {
            Naming::NumberedFrom(1)
        };
        let is_bracketed =
            matches!(&body, Body::List(run) if matches!(run.form, Form::Bracketed(_)));
        let (naming, queens) = match body {
            // One queen can stand nowhere else, however it is numbered.
            Body::List(run) if size == 1 && matches!(run.numbers[..], [0 | 1]) && options.base.is_none() => (Naming::NumberedFrom(1), Queens::Columns(vec![0])),
            Body::Pairs(pairs, _) if size == 1 && pairs.len() == 1 => (Naming::NumberedFrom(1), Queens::Columns(vec![0])),
            Body::List(run) => (Naming::NumberedFrom(bases.lists), match run.flaw {
                Some(flaw) => Queens::Damaged(flaw.into()),
                None => Queens::listed(Rc::unwrap_or_clone(run.numbers), size, bases.lists, options.by_column),
            }),
            Body::Pairs(squares, PairForm::Algebraic) => (chess, Queens::algebraic(&squares, size)),
            Body::Pairs(pairs, _) => (Naming::NumberedFrom(bases.pairs[1]), Queens::paired(&pairs, size, bases.pairs, options.by_column)),
            Body::Drawn(rows, numbers) => (match numbers {
                _ if notation == Notation::Fen => chess,
                [Some(0), _] => Naming::NumberedFrom(0),
                [Some(2..), Some(1)] => chess,
                _ => Naming::NumberedFrom(1),
            }, Queens::drawn(&rows, size)),
            Body::Spoiled(cause) => (Naming::NumberedFrom(1), Queens::Damaged(cause)),
            Body::Model(values) => (Naming::NumberedFrom(1), Queens::modelled(&values, size, puzzle).ok_or_else(|| {
                Error::in_line(line, "this could be a model of another board's formula, or one that is cut short; give the puzzle that the formula is of, and the whole output")
            })?),
        };
        Ok(Self {
            place: Place::line(line),
            notation,
            naming,
            queens,
            is_bracketed,
        })
    }

    /// Whether the next board is this one in another notation. A drawing may have it turned.
    pub fn has_twin(&self, next: &Self) -> bool {
        let is_drawn = |board: &Self| board.notation == Notation::Drawing;
        match (&self.queens, &next.queens) {
            (Queens::Columns(own), Queens::Columns(_)) if own.len() == 1 => {
                !(self.is_bracketed && next.is_bracketed)
            }
            _ if self.notation == next.notation => false,
            (Queens::Columns(own), Queens::Columns(other))
                if own != other && is_drawn(self) != is_drawn(next) =>
            {
                checker::check(own).is_ok()
                    && checker::check(other).is_ok()
                    && least_image(own) == least_image(other)
            }
            (own, other) => own == other,
        }
    }
}

/// How the writer names squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    NumberedFrom(u32),
    Algebraic,
}

impl Naming {
    pub fn row(self, row: usize, size: usize) -> String {
        match self {
            Self::NumberedFrom(base) => format!("row {}", row + base as usize),
            Self::Algebraic => format!("rank {}", size - row),
        }
    }

    pub fn square(self, Square { row, column }: Square, size: usize) -> String {
        match self {
            Self::NumberedFrom(base) => format!(
                "row {}, column {}",
                row + base as usize,
                column + base as usize
            ),
            Self::Algebraic => format!("{}{}", char::from(b'a' + column as u8), size - row),
        }
    }
}

impl Queens {
    fn on(mut squares: Vec<Square>, size: usize) -> Self {
        squares.sort_unstable();
        if squares.len() == size
            && squares
                .iter()
                .enumerate()
                .all(|(row, square)| square.row == row)
        {
            return Self::Columns(squares.iter().map(|square| square.column as u32).collect());
        }
        Self::Squares(squares)
    }

    /// From a list of columns, or with `by_column` of rows.
    fn listed(mut numbers: Vec<u32>, size: usize, base: u32, by_column: bool) -> Self {
        if numbers.len() != size {
            return Self::Damaged(format!("its length is {}, and not {size}", numbers.len()));
        }
        if let Some(number) = numbers
            .iter()
            .find(|&&number| number.wrapping_sub(base) as usize >= size)
        {
            return off_board(number, size, base);
        }
        numbers.iter_mut().for_each(|number| *number -= base);
        if by_column {
            return Self::on(
                squares(&numbers)
                    .map(|square| Square::new(square.column, square.row))
                    .collect(),
                size,
            );
        }
        Self::Columns(numbers)
    }

    fn paired(pairs: &[[u32; 2]], size: usize, bases: [u32; 2], by_column: bool) -> Self {
        let mut numbers = pairs.as_flattened().iter().zip(bases.into_iter().cycle());
        if let Some((number, base)) =
            numbers.find(|&(number, base)| number.wrapping_sub(base) as usize >= size)
        {
            return off_board(number, size, base);
        }
        let square = |pair: &[u32; 2]| {
            let [first, second] = [0, 1].map(|side| (pair[side] - bases[side]) as usize);
            if by_column {
                Square::new(second, first)
            } else {
                Square::new(first, second)
            }
        };
        Self::on(pairs.iter().map(square).collect(), size)
    }

    fn algebraic(squares: &[[u32; 2]], size: usize) -> Self {
        let square = |&[file, rank]: &[u32; 2]| match (file as usize) < size
            && (1..=size).contains(&(rank as usize))
        {
            true => Ok(Square::new(size - rank as usize, file as usize)),
            false => Err(format!(
                "{}{rank} is off the {size}×{size} board",
                char::from(b'a' + file as u8)
            )),
        };
        squares
            .iter()
            .map(square)
            .collect::<std::result::Result<_, _>>()
            .map_or_else(Self::Damaged, |squares| Self::on(squares, size))
    }

    fn drawn(rows: &[Rank], size: usize) -> Self {
        if let Some((len, _)) = rows.iter().find(|(len, _)| *len != size) {
            return Self::Damaged(format!("one of its rows has {len} squares, and not {size}"));
        }
        if rows.len() != size {
            return Self::Damaged(format!("its height is {}, and not {size}", rows.len()));
        }
        let in_row = |(row, (_, columns)): (usize, &Rank)| {
            columns
                .iter()
                .map(|&column| Square::new(row, column))
                .collect::<Vec<_>>()
        };
        Self::on(rows.iter().enumerate().flat_map(in_row).collect(), size)
    }

    /// `None` unless there is a value for each variable of the puzzle's formula.
    fn modelled(values: &[bool], size: usize, puzzle: Option<&Puzzle>) -> Option<Self> {
        let empty = Puzzle::new(size);
        let puzzle = puzzle
            .filter(|puzzle| puzzle.size() == size)
            .unwrap_or(&empty);
        let squares =
            (puzzle.rows_left() <= dimacs::MOST_ROWS_LEFT).then(|| dimacs::variables(puzzle))?;
        let queens = squares.iter().zip(values).filter(|(_, is_true)| **is_true);
        (squares.len() == values.len())
            .then(|| Self::on(queens.map(|(&square, _)| square).collect(), size))
    }

    /// Row by row. A damaged board has none.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        let (columns, others): (&[u32], &[Square]) = match self {
            Self::Columns(columns) => (columns, &[]),
            Self::Squares(squares) => (&[], squares),
            Self::Damaged(_) => (&[], &[]),
        };
        squares(columns).chain(others.iter().copied())
    }
}

fn off_board(number: &u32, size: usize, base: u32) -> Queens {
    let number = match *number {
        HOLE => "a negative number".into(),
        HUGE => "a huge number".into(),
        number => number.to_string(),
    };
    Queens::Damaged(format!(
        "{number} is off the {size}×{size} board, whose numbers start at {base}"
    ))
}
