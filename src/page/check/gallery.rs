//! The boards of a check that are worth a picture.

use serde::Serialize;

use super::super::limits::LARGEST_BOARD;
use crate::words::printable;
use crate::{JudgedBoard, Report, Square, Standing};

/// So many of a kind fill a screen, and a report has the first fault of as many.
const BOARDS_DRAWN: usize = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Pictures {
    wrong_boards: Shelf,
    /// The solutions that were demanded and are not there.
    missing_boards: Shelf,
    right_boards: Shelf,
}

/// The first few boards of a kind, and how many there are.
#[derive(Clone, Debug, Default, Serialize)]
struct Shelf {
    total: u64,
    boards: Vec<DrawnBoard>,
}

#[derive(Clone, Debug, Serialize)]
struct DrawnBoard {
    n: usize,
    queens: Vec<Square>,
    caption: String,
    /// Its line, and which board of that line it is.
    #[serde(skip)]
    place: (usize, Option<usize>),
}

#[derive(Default)]
pub struct Gallery {
    wrong: Shelf,
    right: Shelf,
}

impl Gallery {
    pub fn add(&mut self, board: JudgedBoard<'_>) {
        let shelf = match board.standing {
            Standing::New | Standing::Again => &mut self.right,
            _ => &mut self.wrong,
        };
        shelf.total += 1;
        if shelf.boards.len() == BOARDS_DRAWN || !is_drawn(board.size()) {
            return;
        }
        let (line, position) = (board.place().line, board.place().position);
        let which = position.map_or(String::new(), |position| format!(", board {position}"));
        shelf.boards.push(DrawnBoard {
            n: board.size(),
            queens: board.queens().collect(),
            caption: format!("Line {line}{which}"),
            place: (line, position),
        });
    }

    pub fn first_wrong_size(&self) -> Option<usize> {
        self.wrong.boards.first().map(|board| board.n)
    }

    pub fn pictures(mut self, report: &Report) -> Pictures {
        self.wrong.boards.retain_mut(|board| {
            let mut faults = report.first_faults().iter();
            let fault = faults.find(|fault| (fault.line, fault.position) == board.place);
            fault.cloned().is_some_and(|mut fault| {
                // The caption has said which board it is.
                fault.position = None;
                board.caption += &printable(&format!(": {fault}"));
                true
            })
        });
        let missing = report.missing().map(|missing| Shelf {
            total: missing.count as u64,
            boards: (missing.first.iter())
                .map(|solution| DrawnBoard {
                    n: solution.columns().len(),
                    queens: solution.squares().collect(),
                    caption: "Missing".to_owned(),
                    place: (0, None),
                })
                .collect(),
        });
        Pictures {
            wrong_boards: self.wrong,
            missing_boards: missing.unwrap_or_default(),
            right_boards: self.right,
        }
    }
}

fn is_drawn(size: usize) -> bool {
    (1..=LARGEST_BOARD).contains(&size)
}
