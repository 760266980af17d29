use crate::base::square::Square;
use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::{Step, Watcher};

/// Goes row by row with three sets: the columns, the rising diagonals (row + column) and the
/// falling diagonals (row − column) that hold a queen. A square that is in any of them is dropped
/// at once, and with it every board that has a queen there.
#[derive(Clone, Debug)]
pub struct Incremental {
    puzzle: Puzzle,
    /// The rows without a fixed queen.
    rows: Vec<usize>,
    board: Vec<u32>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    /// How many of `rows` have a queen, and the column to try in the next. `None` at the end.
    position: Option<(usize, usize)>,
}

impl Incremental {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let (left, size) = (Remainder::for_search(&puzzle)?, puzzle.size());
        let mut search = Self {
            puzzle: puzzle.clone(),
            position: left.is_some().then_some((0, 0)),
            rows: left.map_or(Vec::new(), |left| left.rows),
            board: vec![0; size],
            columns: vec![false; size],
            rising: vec![false; 2 * size],
            falling: vec![false; 2 * size],
        };
        puzzle.queens().for_each(|queen| search.mark(queen, true));
        Ok(search)
    }

    fn is_free(&self, square: Square) -> bool {
        !self.columns[square.column]
            && !self.rising[square.rising()]
            && !self.falling[square.falling(self.board.len())]
            && !self.puzzle.is_blocked(square)
    }

    /// Puts a queen's three lines into the sets, or takes them out.
    fn mark(&mut self, queen: Square, taken: bool) {
        self.board[queen.row] = queen.column as u32;
        self.columns[queen.column] = taken;
        self.rising[queen.rising()] = taken;
        self.falling[queen.falling(self.board.len())] = taken;
    }

    /// Lifts the last of the `placed` queens, to go on from the square after it.
    fn backtrack(&mut self, placed: usize, watcher: &mut impl Watcher) -> Result<()> {
        self.position = None;
        if let Some(depth) = placed.checked_sub(1) {
            let row = self.rows[depth];
            let column = self.board[row] as usize;
            self.mark(Square::new(row, column), false);
            self.position = Some((depth, column + 1));
            watcher.see(Step::Lift { row })?;
        }
        Ok(())
    }
}

impl<W: Watcher> Search<W> for Incremental {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let Some((placed, column)) = self.position {
            if placed == self.rows.len() {
                watcher.see(Step::Solution)?;
                let solution = Solution::found(self.board.clone());
                self.backtrack(placed, watcher)?;
                return Ok(Some(solution));
            }
            if column == self.board.len() {
                self.backtrack(placed, watcher)?;
                continue;
            }
            let square = Square::new(self.rows[placed], column);
            if self.is_free(square) {
                watcher.see(Step::Place(square))?;
                self.mark(square, true);
                self.position = Some((placed + 1, 0));
            } else {
                watcher.see(Step::Reject(square))?;
                self.position = Some((placed, column + 1));
            }
        }
        Ok(None)
    }
}
