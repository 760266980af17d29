use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::{Step, Watcher};

/// Keeps the open squares of every row to come. Each new queen crosses out those that it attacks,
/// and is taken back at once if that leaves any row with none.
#[derive(Clone, Debug)]
pub struct ForwardChecking {
    left: Option<Remainder>,
    /// Which of the rows still to fill comes next.
    next_row: fn(&[OpenRow]) -> usize,
    /// The rows still to fill, on a board that has not been looked at yet.
    new_board: Option<Vec<OpenRow>>,
    /// For each queen placed: its row with the squares not yet tried, and the rows to come.
    choices: Vec<(OpenRow, Vec<OpenRow>)>,
}

/// A row still to fill, and a bit for each of its open squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenRow {
    row: usize,
    pub open: u64,
}

impl ForwardChecking {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        Self::choosing(&puzzle.into(), |_| 0)
    }

    pub(super) fn choosing(puzzle: &Puzzle, next_row: fn(&[OpenRow]) -> usize) -> Result<Self> {
        let left = Remainder::for_search(puzzle)?;
        let rows = |left: &Remainder| {
            let rows = left.open.iter().enumerate();
            rows.map(|(row, &open)| OpenRow { row, open }).collect()
        };
        Ok(Self {
            new_board: left.as_ref().map(rows),
            left,
            next_row,
            choices: Vec::new(),
        })
    }
}

impl<W: Watcher> Search<W> for ForwardChecking {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        let Some(left) = &mut self.left else {
            return Ok(None);
        };
        loop {
            // Go on from a board whose rows all have an open square, or else take its queen back.
            match self.new_board.take() {
                Some(rows) if rows.is_empty() => {
                    watcher.see(Step::Solution)?;
                    return Ok(Some(Solution::found(left.board.clone())));
                }
                Some(mut rows) => match rows.iter().find(|row| row.open == 0) {
                    Some(closed) => {
                        let row = left.rows[closed.row];
                        watcher.see(Step::DeadEnd { row })?;
                        continue;
                    }
                    None => self
                        .choices
                        .push((rows.remove((self.next_row)(&rows)), rows)),
                },
                None => match self.choices.last() {
                    Some((last, _)) => watcher.see_lifted(&[left.rows[last.row]])?,
                    None => return Ok(None),
                },
            }
            let has_square = |(row, _): &&mut (OpenRow, _)| row.open != 0;
            let Some((OpenRow { row, open }, others)) = self.choices.last_mut().filter(has_square)
            else {
                self.choices.pop();
                continue;
            };
            let column = open.trailing_zeros() as usize;
            *open &= *open - 1;
            let square = left.square(*row, column);
            left.board[square.row] = square.column as u32;
            watcher.see(Step::Place(square))?;

            let crossed_out = |other: &OpenRow| OpenRow {
                open: other.open & !left.attacked(*row, column, other.row),
                ..*other
            };
            self.new_board = Some(others.iter().map(crossed_out).collect());
        }
    }
}
