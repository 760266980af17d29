use crate::base::square::Square;
use crate::board::remainder::Remainder;
use crate::board::{Grid, Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::{Step, Watcher};

/// Backtracks over immutable [`Grid`]s, and yields whole boards. Nothing is ever undone: to go
/// back is to drop the newer board.
///
/// ```
/// let board = queens::search::GridSearch::new(4)?.next().unwrap();
/// assert_eq!(board.to_string(), " . Q . .\n . . . Q\n Q . . .\n . . Q .\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GridSearch {
    puzzle: Puzzle,
    /// The rows without a fixed queen.
    rows: Vec<usize>,
    /// Boards with one more queen each, and the column to try next on each.
    boards: Vec<(Grid, usize)>,
}

impl GridSearch {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill, or the board is too large for a [`Grid`].
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let (mut rows, mut boards) = (Vec::new(), Vec::new());
        if let Some(left) = Remainder::for_search(&puzzle)? {
            let empty = Grid::new(puzzle.size())?;
            boards.push((
                puzzle
                    .queens()
                    .try_fold(empty, |board, queen| board.put(queen))?,
                0,
            ));
            rows = left.rows;
        }
        Ok(Self {
            puzzle,
            rows,
            boards,
        })
    }

    fn next_board(&mut self, watcher: &mut impl Watcher) -> Result<Option<Grid>> {
        while let Some((board, column)) = self.boards.pop() {
            let (filled, empty) = self.rows.split_at(self.boards.len());
            let last_filled = &filled[filled.len().saturating_sub(1)..];
            let Some(&row) = empty.first() else {
                watcher.see(Step::Solution)?;
                watcher.see_lifted(last_filled)?;
                return Ok(Some(board));
            };
            if column == board.size() {
                watcher.see_lifted(last_filled)?;
                continue;
            }
            let square = Square::new(row, column);
            let fuller = board
                .put_if_safe(square)
                .filter(|_| !self.puzzle.is_blocked(square));
            watcher.see(match fuller {
                Some(_) => Step::Place(square),
                None => Step::Reject(square),
            })?;
            self.boards.push((board, column + 1));
            self.boards.extend(fuller.map(|board| (board, 0)));
        }
        Ok(None)
    }
}

impl Iterator for GridSearch {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.next_board(&mut ()).unwrap_or(None)
    }
}

impl<W: Watcher> Search<W> for GridSearch {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        Ok(self.next_board(watcher)?.map(|board| board.solution()))
    }
}
