//! A board as somebody wrote it, which need not be a solution, or even have a queen in each row.

use std::fmt;
use std::rc::Rc;

use super::candidate::{Body, Candidate, View};
use super::options::{Notation, ReadOptions};
use super::piece::{Grid, HOLE, HUGE, PairForm, Run};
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
    pub is_worded: bool,
    /// It is a lone 1, which may as well be a count.
    pub spans_nothing: bool,
}

/// The number of the first row and column.
#[derive(Clone, Copy, Debug)]
pub struct Bases {
    pub lists: u32,
    /// Of the first and the second number.
    pub pairs: [u32; 2],
    /// Whether nothing showed that of the lists, so that 1 was taken.
    pub is_assumed: bool,
}

impl Default for Bases {
    fn default() -> Self {
        Self {
            lists: 1,
            pairs: [1; 2],
            is_assumed: false,
        }
    }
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
    /// The options must give the size.
    pub fn of(
        candidate: Candidate,
        bases: Bases,
        options: &ReadOptions,
        puzzle: Option<&Puzzle>,
    ) -> Result<Self> {
        let (
            Candidate {
                line,
                view,
                body,
                label,
                spans,
            },
            size,
        ) = (candidate, options.size.unwrap_or(0));
        let (from_one, by_column) = (Naming::NumberedFrom(1), options.by_column);
        let chess = if size <= LARGEST_ALGEBRAIC {
            Naming::Algebraic
        } else {
            from_one
        };
        let (naming, queens) = match body {
            // One queen can stand nowhere else, however it is numbered.
            Body::List(run)
                if size == 1 && matches!(run.numbers[..], [0 | 1]) && options.base.is_none() =>
            {
                (from_one, Queens::Columns(vec![0]))
            }
            Body::Pairs(pairs, _) if size == 1 && pairs.len() == 1 => {
                (from_one, Queens::Columns(vec![0]))
            }
            Body::List(run) => (
                Naming::NumberedFrom(bases.lists),
                Queens::listed(run, size, bases.lists, by_column),
            ),
            Body::Pairs(squares, PairForm::Algebraic) => (chess, Queens::algebraic(&squares, size)),
            Body::Pairs(pairs, _) => (
                Naming::NumberedFrom(bases.pairs[1]),
                Queens::paired(&pairs, size, bases.pairs, by_column),
            ),
            Body::Drawn(grid) => match grid.numbers {
                [Some(0), _] => (Naming::NumberedFrom(0), Queens::drawn(grid, size)),
                [Some(2..), Some(1)] => (chess, Queens::drawn(grid, size)),
                _ => (
                    if view.0 == Notation::Fen {
                        chess
                    } else {
                        from_one
                    },
                    Queens::drawn(grid, size),
                ),
            },
            Body::Spoiled(cause) => (from_one, Queens::Damaged(cause, Vec::new())),
            Body::Model(values) => {
                let cause = "this could be a model of another board's formula, or one that is cut short; give the puzzle that the formula is of, and the whole output";
                (
                    from_one,
                    Queens::modelled(&values, size, puzzle)
                        .ok_or_else(|| Error::in_line(line, cause))?,
                )
            }
        };
        let (place, is_worded, spans_nothing) =
            (Place::line(line), label.wording != 0, spans.is_empty());
        Ok(Self {
            place,
            size,
            view,
            naming,
            queens,
            list: 0,
            is_worded,
            spans_nothing,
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
    fn on(mut squares: Vec<Square>, size: usize, damage: Option<String>) -> Self {
        squares.retain(|square| square.row.max(square.column) < size);
        squares.sort_unstable();
        match damage {
            Some(cause) => Self::Damaged(cause, squares),
            None if squares.iter().map(|square| square.row).eq(0..size) => {
                Self::Columns(squares.iter().map(|square| square.column as u32).collect())
            }
            None => Self::Squares(squares),
        }
    }

    /// From a list of columns, or with `by_column` of rows.
    fn listed(run: Run, size: usize, base: u32, by_column: bool) -> Self {
        let mut numbers = Rc::unwrap_or_clone(run.numbers);
        let damage = run
            .flaw
            .filter(|_| size > 0)
            .map(String::from)
            .or_else(|| {
                (numbers.len() != size)
                    .then(|| format!("its length is {}, and not {size}", numbers.len()))
            })
            .or_else(|| {
                numbers
                    .iter()
                    .find_map(|&number| off_board(number, size, base))
            });
        numbers
            .iter_mut()
            .for_each(|number| *number = number.wrapping_sub(base));
        if damage.is_none() && !by_column {
            return Self::Columns(numbers);
        }
        let squares = squares(&numbers).take(size);
        Self::on(
            squares.map(|square| turned(square, by_column)).collect(),
            size,
            damage,
        )
    }

    fn paired(pairs: &[[u32; 2]], size: usize, bases: [u32; 2], by_column: bool) -> Self {
        let mut numbers = pairs.as_flattened().iter().zip(bases.into_iter().cycle());
        let square = |pair: &[u32; 2]| {
            let [row, column] = [0, 1].map(|side| pair[side].wrapping_sub(bases[side]) as usize);
            turned(Square::new(row, column), by_column)
        };
        Self::on(
            pairs.iter().map(square).collect(),
            size,
            numbers.find_map(|(&number, base)| off_board(number, size, base)),
        )
    }

    fn algebraic(squares: &[[u32; 2]], size: usize) -> Self {
        let square =
            |&[file, rank]: &[u32; 2]| Square::new(size.wrapping_sub(rank as usize), file as usize);
        let off_board = squares
            .iter()
            .find(|pair| square(pair).row.max(square(pair).column) >= size);
        let name = |&[file, rank]: &[u32; 2]| {
            format!(
                "{}{rank} is off the {size}×{size} board",
                char::from(b'a' + file as u8)
            )
        };
        Self::on(
            squares.iter().map(square).collect(),
            size,
            off_board.map(name),
        )
    }

    fn drawn(Grid { widths, queens, .. }: Grid, size: usize) -> Self {
        let damage = match widths.iter().find(|&&width| width != size) {
            Some(width) => Some(format!(
                "one of its rows has {width} squares, and not {size}"
            )),
            None => (widths.len() != size)
                .then(|| format!("its height is {}, and not {size}", widths.len())),
        };
        Self::on(queens, size, damage)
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
            .then(|| Self::on(queens.map(|(&square, _)| square).collect(), size, None))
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

pub fn turned(square: Square, by_column: bool) -> Square {
    if by_column {
        Square::new(square.column, square.row)
    } else {
        square
    }
}

fn off_board(number: u32, size: usize, base: u32) -> Option<String> {
    let name = match number {
        _ if (number.wrapping_sub(base) as usize) < size => return None,
        HOLE => "a negative number".into(),
        HUGE => "a huge number".into(),
        number => number.to_string(),
    };
    Some(format!(
        "{name} is off the {size}×{size} board, whose numbers start at {base}"
    ))
}
