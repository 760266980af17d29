//! Overrides for what the reader would work out by itself.

use crate::runtime::setters::setters;

/// A family of notations for boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The column of each row's queen, as in `[2,4,1,3]`.
    List,
    /// The same with no separators, as in `2413`.
    Digits,
    /// A row and a column for each queen.
    Pairs,
    /// Squares as in chess: `b4 d3 a2 c1`.
    Algebraic,
    /// Chess's Forsyth–Edwards notation.
    Fen,
    /// A cell for every square: grids, 0/1 matrices, LeetCode's JSON and Clojure's sequences.
    Drawing,
    /// A SAT solver's model of the formula that [`write_puzzle`](crate::notation::write_puzzle) writes.
    Model,
}

/// Overrides for what the reader would work out by itself. The default overrides nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The notation of the boards.
    pub notation: Option<Notation>,
    /// The number of the first row and column: 0 or 1.
    pub base: Option<u32>,
    /// How many rows the boards have.
    pub size: Option<usize>,
    /// Lists give the row of each column's queen, and pairs have the column first.
    pub by_column: bool,
}

setters!(ReadOptions { maybe notation: Notation, maybe base: u32, maybe size: usize, set by_column: bool });
