use super::watcher::Watcher;
use super::{Search, remainder};
use crate::board::remainder::Remainder;
use crate::{Puzzle, Result, Solution};

/// Keeps the open squares of every row to come. Each new queen crosses out those that it attacks,
/// and is taken back at once if that leaves any row with none.
#[derive(Clone, Debug)]
pub struct ForwardChecking {
    left: Option<Remainder>,
    /// For each queen placed, and for the start, the open squares of the rows still to fill.
    frames: Vec<Vec<OpenRow>>,
}

/// A row still to fill, and a bit for each of its open squares.
#[derive(Clone, Copy, Debug)]
struct OpenRow {
    row: usize,
    open: u64,
}

impl ForwardChecking {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let left = remainder(&puzzle.into())?;
        let rows = |left: &Remainder| {
            let rows = left.open.iter().enumerate();
            rows.map(|(row, &open)| OpenRow { row, open }).collect()
        };
        let frames = left.iter().map(rows).collect();
        Ok(Self { left, frames })
    }
}

impl<W: Watcher> Search<W> for ForwardChecking {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let (Some(left), Some(frame)) = (&mut self.left, self.frames.last_mut()) {
            if frame.iter().any(|row| row.open == 0) {
                self.frames.pop();
                continue;
            }
            let Some((OpenRow { row, open }, others)) = frame.split_first_mut() else {
                self.frames.pop();
                return Ok(Some(Solution::found(left.board.clone())));
            };
            watcher.candidate()?;
            let column = open.trailing_zeros() as usize;
            *open &= *open - 1;
            let square = left.square(*row, column);
            left.board[square.row] = square.column as u32;

            let crossed_out = |other: &OpenRow| OpenRow {
                open: other.open & !left.attacked(*row, column, other.row),
                ..*other
            };
            let next = others.iter().map(crossed_out).collect();
            self.frames.push(next);
        }
        Ok(None)
    }
}
