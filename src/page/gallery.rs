//! The boards of a check that are worth a picture.

use serde::Serialize;

use super::limits::LARGEST_BOARD;
use crate::{JudgedBoard, Missing, Square, Standing};

/// So many fill a screen. The report tells of the rest.
const BOARDS_DRAWN: usize = 24;

#[derive(Clone, Debug, Serialize)]
pub struct Pictures {
    /// The first few boards, the wrong ones before the right ones.
    boards: Vec<DrawnBoard>,
    /// The queens of the first few solutions that were demanded and are not there.
    missing: Vec<Vec<Square>>,
}

#[derive(Clone, Debug, Serialize)]
struct DrawnBoard {
    line: usize,
    /// Which board of that line it is, if the line has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    right: bool,
    /// What is wrong with it, where its queens do not show that.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    queens: Vec<Square>,
}

pub struct Gallery {
    size: Option<usize>,
    /// How many of each kind are kept: none, if they are too large to draw.
    room: usize,
    wrong: Vec<DrawnBoard>,
    right: Vec<DrawnBoard>,
}

impl Gallery {
    pub fn new(size: Option<usize>) -> Self {
        let room = match size {
            Some(1..=LARGEST_BOARD) => BOARDS_DRAWN,
            _ => 0,
        };
        Self {
            size,
            room,
            wrong: Vec::new(),
            right: Vec::new(),
        }
    }

    pub fn add(&mut self, board: JudgedBoard<'_>) {
        let right = matches!(board.standing, Standing::New | Standing::Again);
        let kept = if right {
            &mut self.right
        } else {
            &mut self.wrong
        };
        if kept.len() == self.room {
            return;
        }
        let fault = match (board.damage(), board.standing) {
            (Some(cause), _) => Some(format!("not a board, as {cause}")),
            (_, Standing::Repeated) => Some("a repeat".to_owned()),
            (_, Standing::OutOfOrder) => Some("out of order".to_owned()),
            _ => None,
        };
        kept.push(DrawnBoard {
            line: board.place().line,
            position: board.place().position,
            right,
            fault,
            queens: board.queens().collect(),
        });
    }

    pub fn pictures(self, missing: Option<&Missing>) -> Pictures {
        let missing = missing
            .iter()
            .flat_map(|missing| &missing.first)
            .filter(|solution| Some(solution.columns().len()) == self.size)
            .take(self.room);
        Pictures {
            missing: missing
                .map(|solution| solution.squares().collect())
                .collect(),
            boards: self
                .wrong
                .into_iter()
                .chain(self.right)
                .take(self.room)
                .collect(),
        }
    }
}
