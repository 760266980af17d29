//! Moving any queen to any other square of its row: a try in annealing, and a mutation.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::openings::Openings;

pub struct RandomMoves<'a> {
    puzzle: &'a Puzzle,
    /// The rows whose queen is not fixed, and has a second square to go to.
    rows: Vec<usize>,
}

impl<'a> RandomMoves<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let has_choice = |&row: &usize| {
            let squares = (0..puzzle.size()).map(|column| Square::new(row, column));
            squares.filter(|&s| !puzzle.is_blocked(s)).nth(1).is_some()
        };
        let rows = Openings::new(puzzle).rows().filter(has_choice).collect();
        Self { puzzle, rows }
    }

    /// Where a queen of this board could go, unless none can move.
    pub fn pick(&self, board: &[u32], random: &mut impl Rng) -> Option<Square> {
        let &row = self.rows.choose(random)?;
        loop {
            let square = Square::new(row, random.random_range(0..board.len()));
            if square.column != board[row] as usize && !self.puzzle.is_blocked(square) {
                return Some(square);
            }
        }
    }
}
