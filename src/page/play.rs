//! The answers for someone who plays on the page. Running out of time is an answer too: `null`.

use std::num::NonZeroUsize;

use serde::Serialize;

use super::query::Query;
use super::refusal::Refusal;
use crate::board::openings::Obstacle;
use crate::count::counting::work;
use crate::solve::hint;
use crate::solve::hint::Hint;
use crate::{Control, CountOptions, Error, Puzzle, Result, SolveOptions, Square};

/// A count that is expected to take more nanoseconds than this is not even begun. That is a few
/// times what the page waits, since the expectation is rough.
const LONGEST_COUNT: f64 = 2e10;

#[derive(Clone, Debug)]
pub struct PlayRequest {
    /// The puzzle, with the player's moves on it.
    board: Puzzle,
    /// The squares of the player's own queens and blocks, oldest first. A hint undoes no others.
    moves: Vec<Square>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    completable: Option<bool>,
    text: String,
    hint: Option<WordedHint>,
}

#[derive(Clone, Debug, Serialize)]
struct WordedHint {
    action: &'static str,
    square: Square,
    text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Completions {
    count: Option<String>,
}

fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::TimedOut) => Ok(None),
        result => result.map(Some),
    }
}

impl PlayRequest {
    /// Without `own`, the puzzle is being set, and all of it may be taken back.
    pub fn parse(query: &Query) -> std::result::Result<Self, Refusal> {
        let board = query.puzzle()?;
        let mut filled: Vec<Square> = board.blocked().chain(board.queens()).collect();
        if !query.has("own") {
            return Ok(Self {
                board,
                moves: filled,
            });
        }
        let moves = query.squares("own")?;
        for square in &moves {
            let Some(index) = filled.iter().position(|other| other == square) else {
                let cause = format!("the move on {square} is not on the board, or comes twice");
                return Err(Refusal::parameter("own", cause));
            };
            filled.swap_remove(index);
        }
        Ok(Self { board, moves })
    }

    /// Whether the board can be completed, and what to do next.
    pub fn advice(&self, control: &Control) -> Result<Advice> {
        let board = &self.board;
        let options = SolveOptions::default().control(control.clone());
        let solution = in_time(crate::solve(board, &options))?;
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
                hint::towards(board, solution),
            ),
            Some(None) => self.way_back(control)?,
        };
        Ok(Advice {
            completable: solution.map(|solution| solution.is_some()),
            text,
            hint: hint.map(describe),
        })
    }

    /// Why the board has no solution, and the move to take back if one is to blame.
    fn way_back(&self, control: &Control) -> Result<(String, Option<Hint>)> {
        let Self { board, moves } = self;
        let latest = moves
            .last()
            .map(|&square| hint::undoing(board, square, false));
        let hint = in_time(hint::out_of(board, moves, control))?.unwrap_or(latest);
        let (size, given) = (board.size(), hint::without(board, moves)?);
        let text = if hint.is_some() {
            format!("This board cannot be completed: {}.", why_not(board))
        } else if matches!(size, 2 | 3) {
            format!(
                "The {size}×{size} board has no solution, whatever is played. Try another size."
            )
        } else {
            format!(
                "This puzzle has no solution, whatever is played: {}.",
                why_not(&given)
            )
        };
        Ok((text, hint))
    }
}

fn why_not(board: &Puzzle) -> String {
    match Obstacle::of(board) {
        Some(Obstacle::Attack(a, b)) => Error::Attack(a, b).to_string(),
        Some(obstacle) => obstacle.to_string(),
        None => "every way to go on ends in an attack".to_owned(),
    }
}

fn describe(hint: Hint) -> WordedHint {
    let (action, square, text) = match hint {
        Hint::Place(at) => ("place", at, format!("Put a queen on {at}.")),
        Hint::Remove { queen, is_enough } => {
            let rest = if is_enough {
                "Then the board can be completed."
            } else {
                "More may have to change."
            };
            (
                "remove",
                queen,
                format!("Take the queen off {queen}. {rest}"),
            )
        }
        Hint::Unblock(at) => ("unblock", at, format!("Open the blocked square {at}.")),
    };
    WordedHint {
        action,
        square,
        text,
    }
}

/// In how many ways the board can be completed.
pub fn count(puzzle: &Puzzle, control: &Control) -> Result<Completions> {
    let options = CountOptions {
        // The other cores stay free for the browser.
        threads: NonZeroUsize::MIN,
        control: control.clone(),
        ..CountOptions::default()
    };
    let mut count = None;
    if work(puzzle, options.kernel)? < LONGEST_COUNT {
        count = in_time(crate::count(puzzle, &options))?;
    }
    Ok(Completions {
        count: count.map(|count| count.to_string()),
    })
}
