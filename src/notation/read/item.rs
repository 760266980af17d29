//! The pieces that lines are cut into, before it is known how the input numbers its squares.

use crate::notation::drawing::Row;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A list, a row of a matrix, or the headings of some columns.
    Numbers(Vec<u32>),
    /// One number with no separator: a string of digits, a packed row of a matrix, or a count.
    Digits(String),
    /// One queen. A [`Gap`](Self::Gap) ends a board of these.
    Pair([u32; 2]),
    /// A whole board of pairs.
    Pairs(Vec<[u32; 2]>),
    /// Files from 0, and ranks as written.
    Algebraic(Vec<[u32; 2]>),
    Fen(Vec<Rank>),
    Row(Row),
    /// A blank line, or the end of a pair of brackets around several items.
    Gap,
    /// `[]`, which is the board of size 0, or an empty list of boards.
    Empty,
    NoSolution,
    Count(u128),
    Prose,
    /// What looks like a board and is not one, and why.
    Damaged(String),
}

/// A row of a FEN or a drawing: how many squares it has, and the columns of its queens.
pub type Rank = (usize, Vec<usize>);

/// An item, and the line on which it starts.
pub type Located = (usize, Item);
