//! A board as somebody wrote it, which need not be a solution, or even have a queen in each row.

use super::Notation;
use super::item::Rank;
use crate::Square;
use crate::board::squares;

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
    pub line: usize,
    pub notation: Notation,
    pub naming: Naming,
    pub queens: Queens,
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
    pub fn on(mut squares: Vec<Square>, size: usize) -> Self {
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
    pub fn listed(mut numbers: Vec<u32>, size: usize, base: u32, by_column: bool) -> Self {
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

    pub fn paired(pairs: &[[u32; 2]], size: usize, base: u32, by_column: bool) -> Self {
        if let Some(number) = pairs
            .as_flattened()
            .iter()
            .find(|&&number| number.wrapping_sub(base) as usize >= size)
        {
            return off_board(number, size, base);
        }
        let square = |pair: &[u32; 2]| {
            let [first, second] = pair.map(|number| (number - base) as usize);
            if by_column {
                Square::new(second, first)
            } else {
                Square::new(first, second)
            }
        };
        Self::on(pairs.iter().map(square).collect(), size)
    }

    pub fn algebraic(squares: &[[u32; 2]], size: usize) -> Self {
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
            .collect::<Result<_, _>>()
            .map_or_else(Self::Damaged, |squares| Self::on(squares, size))
    }

    pub fn drawn(rows: &[Rank], size: usize) -> Self {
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
    Queens::Damaged(format!(
        "{number} is off the {size}×{size} board, whose numbers start at {base}"
    ))
}
