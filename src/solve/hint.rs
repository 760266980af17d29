//! Help for someone who is solving a puzzle by hand.

use super::one::SolveOptions;
use crate::base::square::Square;
use crate::board::openings::Openings;
use crate::board::{Puzzle, Solution, checker};
use crate::error::Result;
use crate::runtime::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The board can still be completed with a queen here.
    Place(Square),
    /// Take this queen off. If that alone is enough, the board can then be completed.
    Remove { queen: Square, is_enough: bool },
    /// Open this square, since the board cannot be completed while it is blocked.
    Unblock(Square),
}

/// A queen of `solution` for the row of the puzzle that has the fewest open squares.
pub fn towards(puzzle: &Puzzle, solution: &Solution) -> Option<Hint> {
    let openings = Openings::new(puzzle);
    let open_squares = |&row: &usize| {
        let squares = openings.columns().map(|column| Square::new(row, column));
        squares.filter(|&square| openings.is_open(square)).count()
    };
    let row = openings.rows().min_by_key(open_squares)?;
    solution.squares().nth(row).map(Hint::Place)
}

/// The board as it was before the queens and blocks on these squares.
pub fn without(board: &Puzzle, moves: &[Square]) -> Result<Puzzle> {
    let mut earlier = Puzzle::new(board.size());
    for queen in board.queens().filter(|square| !moves.contains(square)) {
        earlier.place(queen)?;
    }
    for square in board.blocked().filter(|square| !moves.contains(square)) {
        earlier.block(square)?;
    }
    Ok(earlier)
}

/// The move to take back on a board that has no solution. `moves` are the squares of the player's
/// own queens and blocks, oldest first. `None` if there is no solution even without them.
///
/// It plays the moves again, leaves out each that would spoil the board, and names the latest of
/// those. So a sound move is never taken back for the sake of an earlier mistake.
pub fn out_of(board: &Puzzle, moves: &[Square], control: &Control) -> Result<Option<Hint>> {
    if moves.is_empty() {
        return Ok(None);
    }
    let options = SolveOptions::default().control(control.clone());
    let mut sound = without(board, moves)?;
    let Some(mut solution) = crate::solve(&sound, &options)? else {
        return Ok(None);
    };
    let mut mistakes = Vec::new();
    for &square in moves {
        let mut next = sound.clone();
        if board.is_blocked(square) {
            next.block(square)?;
        } else {
            next.place(square)?;
        }
        if !checker::solves(solution.columns(), &next) {
            let Some(other) = crate::solve(&next, &options)? else {
                mistakes.push(square);
                continue;
            };
            solution = other;
        }
        sound = next;
    }
    let latest = mistakes.last();
    Ok(latest.map(|&square| undoing(board, square, mistakes.len() == 1)))
}

/// The hint that takes back the move on this square.
pub fn undoing(board: &Puzzle, square: Square, is_enough: bool) -> Hint {
    if board.is_blocked(square) {
        return Hint::Unblock(square);
    }
    Hint::Remove {
        queen: square,
        is_enough,
    }
}
