//! The placements of one class of a lattice, one by one. They are the sieve's roots.

use super::state::{Row, State};
use crate::base::bits::bits;
use crate::count::units::lattice::{LineSet, MAX_WIDTH};
use crate::error::Result;

/// The queens so far.
#[derive(Clone, Copy, Default)]
pub struct Placed {
    pub state: State,
    /// The same diagonals in their own order, in which a shift gives a row's free squares.
    rising: u32,
    falling: u32,
}

pub type RowWithQueens = (Row, [State; MAX_WIDTH]);

pub fn with_queens(rows: &[Row]) -> Vec<RowWithQueens> {
    rows.iter().map(|&row| (row, row.queens())).collect()
}

/// Hands `found` each way to add a queen in each row, in exactly `columns`.
pub fn place(
    rows: &[RowWithQueens],
    columns: LineSet,
    placed: Placed,
    found: &mut impl FnMut(Placed) -> Result<()>,
) -> Result<()> {
    let Some(((row, queens), rest)) = rows.split_first() else {
        return found(placed);
    };
    let attacked = placed.rising >> row.rising | placed.falling >> row.falling;
    bits(columns & row.open & !attacked as LineSet).try_for_each(|column| {
        let ([rising, falling], queen) = (placed.state, queens[column]);
        let placed = Placed {
            state: [rising | queen[0], falling | queen[1]],
            rising: placed.rising | 1 << (row.rising + column),
            falling: placed.falling | 1 << (row.falling + column),
        };
        place(rest, columns ^ 1 << column, placed, found)
    })
}
