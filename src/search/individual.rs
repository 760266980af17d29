//! One board of the genetic algorithm's population.

use crate::base::square::Square;

#[derive(Clone, Debug, PartialEq)]
pub struct Individual {
    pub board: Vec<u32>,
    pub attacks: u64,
}

impl Individual {
    pub fn new(board: Vec<u32>) -> Self {
        let attacks = attacking_pairs(&board);
        Self { board, attacks }
    }

    /// The pairs of queens that do not attack each other: 28 for a solution of eight queens.
    pub fn fitness(&self) -> u64 {
        let queens = self.board.len() as u64;
        queens * queens.saturating_sub(1) / 2 - self.attacks
    }
}

/// How many pairs of queens share a line, on a board with one in every row.
pub fn attacking_pairs(board: &[u32]) -> u64 {
    let size = board.len();
    // The columns, then the rising diagonals, then the falling ones.
    let mut queens_on = vec![0u32; 5 * size];
    let mut attacks = 0;
    for (row, &column) in board.iter().enumerate() {
        let [_, column, rising, falling] = Square::new(row, column as usize).lines(size);
        for line in [column, size + rising, 3 * size + falling] {
            attacks += u64::from(queens_on[line]);
            queens_on[line] += 1;
        }
    }
    attacks
}
