use crate::base::square::Square;
use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::Watcher;

/// Builds every one of the N^N ways to put a queen in each row, and then tests it. No pruning.
#[derive(Clone, Debug)]
pub struct GenerateAndTest {
    puzzle: Puzzle,
    /// The rows without a fixed queen.
    rows: Vec<usize>,
    /// The next board to test.
    board: Option<Vec<u32>>,
    /// How many of `rows` it has in common with the last one.
    kept: usize,
}

impl GenerateAndTest {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let (rows, board) = Remainder::for_search(&puzzle)?
            .map(|left| (left.rows, left.board))
            .unzip();
        let rows = rows.unwrap_or_default();
        Ok(Self {
            puzzle,
            rows,
            board,
            kept: 0,
        })
    }
}

impl<W: Watcher> Search<W> for GenerateAndTest {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let Some(board) = &mut self.board {
            let passes = self
                .rows
                .iter()
                .all(|&row| is_safe(board, row, &self.puzzle));
            watcher.see_tested(board, &self.rows[self.kept..], passes)?;
            let solution = passes.then(|| Solution::found(board.clone()));
            match count_up(board, &self.rows) {
                Some(kept) => self.kept = kept,
                None => (self.board, self.kept) = (None, 0),
            }
            watcher.see_lifted(&self.rows[self.kept..])?;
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

/// Moves on to the next board, as an odometer does, and returns how many of the rows stay as they
/// were. After the last board there is none.
fn count_up(board: &mut [u32], rows: &[usize]) -> Option<usize> {
    for (kept, &row) in rows.iter().enumerate().rev() {
        board[row] += 1;
        if (board[row] as usize) < board.len() {
            return Some(kept);
        }
        board[row] = 0;
    }
    None
}
