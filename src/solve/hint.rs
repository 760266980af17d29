//! Help for someone who is solving a puzzle by hand.

use std::fmt;

use super::one::solve;
use super::options::SolveOptions;
use crate::base::square::Square;
use crate::board::openings::Openings;
use crate::board::{Obstacle, Puzzle, Solution, checker};
use crate::error::{Error, Result};
use crate::runtime::control::Control;

/// What to do next. It is displayed as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The board can still be completed with a queen here.
    Place(Square),
    /// Take a queen off.
    Remove {
        /// Its square.
        queen: Square,
        /// Whether the board can then be completed.
        is_enough: bool,
    },
    /// Open this square, since the board cannot be completed while it is blocked.
    Unblock(Square),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(at) => write!(f, "Put a queen on {at}."),
            Self::Remove {
                queen,
                is_enough: true,
            } => write!(
                f,
                "Take the queen off {queen}. Then the board can be completed."
            ),
            Self::Remove { queen, .. } => {
                write!(f, "Take the queen off {queen}. More may have to change.")
            }
            Self::Unblock(at) => write!(f, "Open the blocked square {at}."),
        }
    }
}

/// What [`advise`] says of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Whether it can be completed. `None` if the time ran out first.
    pub completable: Option<bool>,
    /// That in a sentence, with the reason.
    pub text: String,
    /// What to do next, if anything helps.
    pub hint: Option<Hint>,
}

/// Whether a board can be completed, and what to do next. `moves` are the squares of the player's own
/// queens and blocks, oldest first. A hint undoes no others.
///
/// ```
/// use queens::{Control, Hint, Square};
///
/// let queen = Square::new(0, 0);
/// let advice = queens::advise(&"[1,_,_,_]".parse()?, &[queen], &Control::default())?;
/// assert_eq!(advice.hint, Some(Hint::Remove { queen, is_enough: true }));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`], but running out of time is none.
pub fn advise(board: &Puzzle, moves: &[Square], control: &Control) -> Result<Advice> {
    let options = SolveOptions::default().control(control.clone());
    let solution = in_time(solve(board, &options))?;
    let (text, hint) = match &solution {
        None => (
            "It is too hard to tell in a few seconds whether this can be completed.".to_owned(),
            None,
        ),
        Some(Some(_)) if board.rows_left() == 0 => {
            ("Solved: no two queens attack.".to_owned(), None)
        }
        Some(Some(solution)) => (
            "This board can be completed.".to_owned(),
            towards(board, solution),
        ),
        Some(None) => way_back(board, moves, control)?,
    };
    let completable = solution.map(|solution| solution.is_some());
    Ok(Advice {
        completable,
        text,
        hint,
    })
}

fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::TimedOut) => Ok(None),
        result => result.map(Some),
    }
}

/// Why the board has no solution, and the move to take back if one is to blame.
fn way_back(board: &Puzzle, moves: &[Square], control: &Control) -> Result<(String, Option<Hint>)> {
    let latest = moves.last().map(|&square| undoing(board, square, false));
    let hint = in_time(out_of(board, moves, control))?.unwrap_or(latest);
    let (size, given) = (board.size(), without(board, moves)?);
    let text = if hint.is_some() {
        format!("This board cannot be completed: {}.", why_not(board))
    } else if matches!(size, 2 | 3) {
        format!("The {size}×{size} board has no solution, whatever is played. Try another size.")
    } else {
        format!(
            "This puzzle has no solution, whatever is played: {}.",
            why_not(&given)
        )
    };
    Ok((text, hint))
}

fn why_not(board: &Puzzle) -> String {
    match Obstacle::of(board) {
        Some(Obstacle::Attack(a, b)) => Error::Attack(a, b).to_string(),
        Some(obstacle) => obstacle.to_string(),
        None => "every way to go on ends in an attack".to_owned(),
    }
}

/// A queen of `solution` for the row of the puzzle that has the fewest open squares.
fn towards(puzzle: &Puzzle, solution: &Solution) -> Option<Hint> {
    let openings = Openings::new(puzzle);
    let open_squares = |&row: &usize| {
        let squares = openings.columns().map(|column| Square::new(row, column));
        squares.filter(|&square| openings.is_open(square)).count()
    };
    let row = openings.rows().min_by_key(open_squares)?;
    solution.squares().nth(row).map(Hint::Place)
}

/// The board as it was before the queens and blocks on these squares.
fn without(board: &Puzzle, moves: &[Square]) -> Result<Puzzle> {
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
fn out_of(board: &Puzzle, moves: &[Square], control: &Control) -> Result<Option<Hint>> {
    if moves.is_empty() {
        return Ok(None);
    }
    let options = SolveOptions::default().control(control.clone());
    let mut sound = without(board, moves)?;
    let Some(mut solution) = solve(&sound, &options)? else {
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
            let Some(other) = solve(&next, &options)? else {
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
fn undoing(board: &Puzzle, square: Square, is_enough: bool) -> Hint {
    if board.is_blocked(square) {
        return Hint::Unblock(square);
    }
    Hint::Remove {
        queen: square,
        is_enough,
    }
}
