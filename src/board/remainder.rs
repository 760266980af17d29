//! What is left of a puzzle once its fixed queens are on the board.

use super::obstacle::attacking_queens;
use super::openings::Openings;
use super::puzzle::MAX_SIZE;
use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::{Result, within};
use crate::runtime::control::{Control, Pulse};

/// The rows left to fill are numbered within a 64-bit mask, and so are the columns.
pub const MAX_ROWS_LEFT: usize = 64;

/// The rows and columns without a fixed queen, and the squares where they cross.
///
/// A *line* of a remainder is a position in `rows` or `columns`, not a line of the board.
#[derive(Clone, Debug)]
pub struct Remainder {
    /// The column of each row's fixed queen, and 0 in the rows that are left.
    pub board: Vec<u32>,
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// For each row, the columns that are neither blocked nor attacked by a fixed queen.
    pub open: Vec<u64>,
}

impl Remainder {
    /// What is left for a classic search to fill.
    pub fn for_search(puzzle: &Puzzle) -> Result<Option<Self>> {
        Self::new(puzzle, "each classic search")
    }

    /// `None` if two fixed queens attack each other. `job` names the caller in a refusal.
    pub fn new(puzzle: &Puzzle, job: &'static str) -> Result<Option<Self>> {
        let size = puzzle.size();
        within(job, MAX_ROWS_LEFT, "rows left to fill", puzzle.rows_left())?;
        within(job, MAX_SIZE, "rows", size)?;
        if attacking_queens(puzzle, &mut Pulse::new(&Control::default()))?.is_some() {
            return Ok(None);
        }
        let openings = Openings::new(puzzle);
        let (rows, columns): (Vec<_>, Vec<_>) =
            (openings.rows().collect(), openings.columns().collect());
        let open_in = |&row: &usize| {
            let squares = columns.iter().map(|&column| Square::new(row, column));
            squares.rfold(0, |open, square| {
                open << 1 | u64::from(openings.is_open(square))
            })
        };
        let open = rows.iter().map(open_in).collect();
        let mut board = vec![0; size];
        puzzle
            .queens()
            .for_each(|queen| board[queen.row] = queen.column as u32);
        Ok(Some(Self {
            board,
            rows,
            columns,
            open,
        }))
    }

    pub fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row], self.columns[column])
    }

    /// The whole board, when each row that is left has its queen in the given column.
    pub fn filled(&self, queens: &[u8]) -> Vec<u32> {
        let mut board = self.board.clone();
        for (&row, &column) in self.rows.iter().zip(queens) {
            board[row] = self.columns[usize::from(column)] as u32;
        }
        board
    }

    /// The columns of row `other` that a queen attacks from another row.
    pub fn attacked(&self, row: usize, column: usize, other: usize) -> u64 {
        let (gap, at) = (
            self.rows[row].abs_diff(self.rows[other]),
            self.columns[column],
        );
        let bit = |column| {
            self.columns
                .binary_search(&column)
                .map_or(0, |line| 1 << line)
        };
        1 << column | bit(at + gap) | bit(at.wrapping_sub(gap))
    }

    /// The columns that each row of the whole board may use, for a board of up to 64 columns.
    pub fn whole_rows(&self) -> Vec<u64> {
        let mut open: Vec<u64> = self.board.iter().map(|column| 1 << column).collect();
        for (&row, &lines) in self.rows.iter().zip(&self.open) {
            open[row] =
                crate::base::bits::bits(lines).fold(0, |open, line| open | 1 << self.columns[line]);
        }
        open
    }
}
