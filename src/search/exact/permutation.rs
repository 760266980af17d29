use crate::base::square::Square;
use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::Watcher;

/// Builds every one of the N! ways to give each row a column of its own, and then tests the
/// diagonals. No pruning.
#[derive(Clone, Debug)]
pub struct Permutation {
    puzzle: Puzzle,
    /// Its columns are the next permutation to test.
    left: Option<Remainder>,
    /// How many columns it has in common with the last one.
    kept: usize,
}

impl Permutation {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let left = Remainder::for_search(&puzzle)?;
        Ok(Self {
            puzzle,
            left,
            kept: 0,
        })
    }
}

impl<W: Watcher> Search<W> for Permutation {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let Some(Remainder {
            board,
            rows,
            columns,
            ..
        }) = &mut self.left
        {
            for (&row, &column) in rows.iter().zip(&*columns) {
                board[row] = column as u32;
            }
            let passes = rows.iter().all(|&row| is_safe(board, row, &self.puzzle));
            watcher.see_tested(board, &rows[self.kept..], passes)?;
            let solution = passes.then(|| Solution::found(board.clone()));
            let kept = next_permutation(columns);
            watcher.see_lifted(&rows[kept.unwrap_or(0)..])?;
            match kept {
                Some(kept) => self.kept = kept,
                None => self.left = None,
            }
            if solution.is_some() {
                return Ok(solution);
            }
        }
        Ok(None)
    }
}

/// Whether the queen of a row shares no diagonal with another, and is on no blocked square.
fn is_safe(board: &[u32], row: usize, puzzle: &Puzzle) -> bool {
    let attacks = |other: usize| {
        other != row && board[row].abs_diff(board[other]) as usize == row.abs_diff(other)
    };
    !(0..board.len()).any(attacks) && !puzzle.is_blocked(Square::new(row, board[row] as usize))
}

/// Moves on to the next order, lexicographically, and returns how many items stay as they were.
/// After the last order there is none.
fn next_permutation(items: &mut [usize]) -> Option<usize> {
    // The items after the pivot fall, so they are in their last order.
    let pivot = items.windows(2).rposition(|pair| pair[0] < pair[1])?;
    items[pivot + 1..].reverse();
    let smaller = items[pivot + 1..].partition_point(|&item| item < items[pivot]);
    items.swap(pivot, pivot + 1 + smaller);
    Some(pivot)
}
