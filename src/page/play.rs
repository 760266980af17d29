//! The answers for someone who plays on the page. Running out of time is an answer too: `null`.

use serde::Serialize;

use super::query::Query;
use super::refusal::Refusal;
use crate::{Control, CountOptions, Error, Hint, Puzzle, Result, Square};

/// A count that is expected to take more seconds than this is not even begun. That is a few
/// times what the page waits, since the expectation is rough.
const LONGEST_COUNT: f64 = 20.0;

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
        let advice = crate::advise(&self.board, &self.moves, control)?;
        Ok(Advice {
            completable: advice.completable,
            text: advice.text,
            hint: advice.hint.map(describe),
        })
    }
}

fn describe(hint: Hint) -> WordedHint {
    let (action, square) = match hint {
        Hint::Place(at) => ("place", at),
        Hint::Remove { queen, .. } => ("remove", queen),
        Hint::Unblock(at) => ("unblock", at),
    };
    WordedHint {
        action,
        square,
        text: hint.to_string(),
    }
}

/// In how many ways the board can be completed.
pub fn count(puzzle: &Puzzle, control: &Control) -> Result<Completions> {
    // The other cores stay free for the browser.
    let options = CountOptions::default().threads(1).control(control.clone());
    if options.rough_seconds(puzzle)? > LONGEST_COUNT {
        return Ok(Completions { count: None });
    }
    match crate::count(puzzle, &options) {
        Err(Error::TimedOut) => Ok(Completions { count: None }),
        count => Ok(Completions {
            count: Some(count?.to_string()),
        }),
    }
}
