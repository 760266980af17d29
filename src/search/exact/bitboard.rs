use crate::base::square::Square;
use crate::board::remainder::Remainder;
use crate::board::{Puzzle, Solution};
use crate::error::{Result, within};
use crate::search::watcher::Search;
use crate::search::watcher::{Step, Watcher};

/// The incremental search on bit masks: one operation tests a whole row.
///
/// Bit `c` of a mask is column `c` of the row in hand. Going down a row moves the attacks along
/// rising diagonals one column to the left, and those along falling diagonals one to the right.
///
/// ```text
///  . Q . .
///  r c f .     columns 0100, rising 1000, falling 0010: only 0001 is free
/// ```
#[derive(Clone, Debug)]
pub struct Bitboard {
    /// The columns that each row may use.
    open: Vec<u64>,
    board: Vec<u32>,
    /// A frame for each row down to the one in hand.
    frames: Vec<Frame>,
}

/// The attacks on a row from the queens above it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attacks {
    pub columns: u64,
    pub rising: u64,
    pub falling: u64,
}

impl Attacks {
    /// The attacks on the next row, once this one has a queen on the bit `square`.
    #[inline]
    pub fn below(self, square: u64) -> Self {
        Self {
            columns: self.columns | square,
            rising: (self.rising | square) >> 1,
            falling: (self.falling | square) << 1,
        }
    }

    #[inline]
    pub fn all(self) -> u64 {
        self.columns | self.rising | self.falling
    }
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    attacks: Attacks,
    /// The free squares that have not been tried.
    untried: u64,
}

impl Bitboard {
    pub(crate) const MAX_SIZE: usize = 64;

    /// Prepares the search.
    ///
    /// # Errors
    /// If the board has more than 64 rows. [`ForwardChecking`](super::forward_checking::ForwardChecking) takes wider
    /// puzzles.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        let left = Remainder::for_search(&puzzle)?;
        within("a bitboard", Self::MAX_SIZE, "columns", puzzle.size())?;
        Ok(Self::over(left.map_or(vec![0], |left| left.whole_rows())))
    }

    /// The search that puts a queen in each of these rows, which need not be a whole board.
    pub(crate) fn over(open: Vec<u64>) -> Self {
        let first = Frame {
            attacks: Attacks::default(),
            untried: open.first().copied().unwrap_or(0),
        };
        Self {
            board: vec![0; open.len()],
            frames: vec![first],
            open,
        }
    }
}

impl<W: Watcher> Search<W> for Bitboard {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        while let Some(Frame { attacks, untried }) = self.frames.pop() {
            let row = self.frames.len();
            let row_above = row.checked_sub(1);
            if row == self.open.len() {
                watcher.see(Step::Solution)?;
                watcher.see_lifted(row_above.as_slice())?;
                return Ok(Some(Solution::found(self.board.clone())));
            }
            if untried == 0 {
                watcher.see_lifted(row_above.as_slice())?;
                continue;
            }
            let square = untried & untried.wrapping_neg();
            self.board[row] = square.trailing_zeros();
            watcher.see(Step::Place(Square::new(row, self.board[row] as usize)))?;
            self.frames.push(Frame {
                attacks,
                untried: untried ^ square,
            });

            let attacks = attacks.below(square);
            let untried = self
                .open
                .get(row + 1)
                .map_or(0, |open| open & !attacks.all());
            if untried == 0 && row + 1 < self.open.len() {
                watcher.see(Step::DeadEnd { row: row + 1 })?;
            }
            self.frames.push(Frame { attacks, untried });
        }
        Ok(None)
    }
}
