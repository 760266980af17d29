//! One thing that is wrong with someone's boards.

use std::fmt;

use crate::base::square::Square;
use crate::notation::read::board::{Naming, Place};

/// One thing that is wrong. It is displayed in the writer's own numbering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line of the input, from 1.
    pub line: usize,
    /// Which board of that line it is in, from 1, if the line has several.
    pub position: Option<usize>,
    /// What is wrong there.
    pub kind: FaultKind,
    pub(super) naming: Naming,
    pub(super) size: usize,
}

/// What is wrong. Rows and squares are numbered from 0, whatever the writer's numbering.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// It stands where a board should, and is none, for this reason.
    Damaged(String),
    /// This row has no queen.
    EmptyRow(usize),
    /// A row has several queens.
    #[non_exhaustive]
    CrowdedRow {
        /// The row.
        row: usize,
        /// How many it has.
        queens: usize,
    },
    /// The queens on two squares attack each other.
    Attack(Square, Square, Along),
    /// A queen is on this square, which the puzzle blocks.
    OnBlockedSquare(Square),
    /// The puzzle has a queen on this square, and the board has not.
    MissingQueen(Square),
    /// The board was there already.
    #[non_exhaustive]
    Repeat {
        /// Where it first stood.
        first: Place,
        /// Whether a turn or a mirror image counts as the same board.
        or_image: bool,
    },
    /// The board belongs before the one in this place.
    OutOfOrder(Place),
    /// It says that there is no solution, but there is one.
    FalseDenial,
    /// It states a count that is not the number of solutions.
    #[non_exhaustive]
    FalseCount {
        /// What it states.
        stated: u128,
        /// How many there are.
        truth: u128,
    },
}

/// The line along which two queens in different rows attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Along {
    /// They share a column.
    Column,
    /// They have the same row + column.
    RisingDiagonal,
    /// They have the same row − column.
    FallingDiagonal,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: usize| self.naming.row(row, self.size);
        let name = |square: Square| self.naming.square(square, self.size);
        if let Some(position) = self.position {
            write!(f, "board {position}: ")?;
        }
        match self.kind {
            FaultKind::Damaged(ref cause) => write!(f, "this is not a board: {cause}"),
            FaultKind::EmptyRow(at) => write!(f, "{} has no queen", row(at)),
            FaultKind::CrowdedRow { row: at, queens } => {
                write!(f, "{} has {queens} queens", row(at))
            }
            FaultKind::Attack(first, second, along) => {
                let along = match along {
                    Along::Column => "a column",
                    Along::RisingDiagonal => "a rising diagonal (/)",
                    Along::FallingDiagonal => "a falling diagonal (\\)",
                };
                write!(
                    f,
                    "the queens on {} and {} attack along {along}",
                    name(first),
                    name(second)
                )
            }
            FaultKind::OnBlockedSquare(at) => {
                write!(f, "the queen on {} is on a blocked square", name(at))
            }
            FaultKind::MissingQueen(at) => {
                write!(f, "the puzzle's queen on {} is missing", name(at))
            }
            FaultKind::Repeat { first, or_image } => {
                let image = if or_image {
                    ", or a turn or mirror image of it"
                } else {
                    ""
                };
                write!(f, "this repeats {first}{image}")
            }
            FaultKind::FalseCount { stated, truth } => write!(
                f,
                "it gives the count {stated}, but the true count is {truth}"
            ),
            FaultKind::OutOfOrder(
                place @ Place {
                    position: Some(_), ..
                },
            ) => write!(f, "this board is out of order: it belongs before {place}"),
            FaultKind::OutOfOrder(Place { line, .. }) => {
                write!(
                    f,
                    "this board is out of order: it belongs before the one in line {line}"
                )
            }
            FaultKind::FalseDenial => {
                f.write_str("it says that there is no solution, but there is one")
            }
        }
    }
}
