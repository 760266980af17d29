use super::watcher::Watcher;
use super::{Search, remainder};
use crate::{Puzzle, Result, Solution, Square};

/// Builds every one of the N^N ways to put a queen in each row, and then tests it. No pruning.
#[derive(Clone, Debug)]
pub struct GenerateAndTest {
    puzzle: Puzzle,
    /// The rows without a fixed queen.
    rows: Vec<usize>,
    /// The next board to test.
    board: Option<Vec<u32>>,
}

impl GenerateAndTest {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let (rows, board) = remainder(&puzzle)?
            .map(|left| (left.rows, left.board))
            .unzip();
        let rows = rows.unwrap_or_default();
        Ok(Self {
            puzzle,
            rows,
            board,
        })
    }
}

impl<W: Watcher> Search<W> for GenerateAndTest {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let Some(board) = &mut self.board {
            watcher.candidate()?;
            let passes = self
                .rows
                .iter()
                .all(|&row| is_safe(board, row, &self.puzzle));
            let solution = passes.then(|| Solution::found(board.clone()));
            if !count_up(board, &self.rows) {
                self.board = None;
            }
            if solution.is_some() {
                return Ok(solution);
            }
        }
        Ok(None)
    }
}

/// Whether the queen of a row shares no column or diagonal with another, and is on no blocked square.
fn is_safe(board: &[u32], row: usize, puzzle: &Puzzle) -> bool {
    let attacks = |other: usize| {
        let across = board[row].abs_diff(board[other]) as usize;
        other != row && (across == 0 || across == row.abs_diff(other))
    };
    !(0..board.len()).any(attacks) && !puzzle.is_blocked(Square::new(row, board[row] as usize))
}

/// Moves on to the next board, as an odometer does. Returns `false` after the last one.
fn count_up(board: &mut [u32], rows: &[usize]) -> bool {
    for &row in rows.iter().rev() {
        board[row] += 1;
        if (board[row] as usize) < board.len() {
            return true;
        }
        board[row] = 0;
    }
    false
}
