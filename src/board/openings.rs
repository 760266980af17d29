//! Which squares of a puzzle can still take a queen.

use super::puzzle::Puzzle;
use crate::base::square::Square;

/// The lines that a puzzle's fixed queens hold. They take a byte for each row of the board.
pub struct Openings<'a> {
    puzzle: &'a Puzzle,
    /// A bit for each row, column, rising diagonal and falling one.
    taken: [Vec<u64>; 4],
    /// A bit for each square, where so many are blocked that this takes less room than their tree.
    blocked: Option<Vec<u64>>,
}

impl<'a> Openings<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        let mut taken = [1, 1, 2, 2].map(|lines| vec![0; (lines * size).div_ceil(64)]);
        for queen in puzzle.queens() {
            for (taken, line) in taken.iter_mut().zip(queen.lines(size)) {
                set(taken, line);
            }
        }
        let is_dense =
            size.saturating_mul(size) / 8 <= Puzzle::BYTES_A_SQUARE * puzzle.blocked().len();
        let blocked = is_dense.then(|| {
            let mut bits = vec![0; (size * size).div_ceil(64)];
            puzzle
                .blocked()
                .for_each(|square| set(&mut bits, square.row * size + square.column));
            bits
        });
        Self {
            puzzle,
            taken,
            blocked,
        }
    }

    fn is_taken(&self, kind: usize, line: usize) -> bool {
        has(&self.taken[kind], line)
    }

    fn is_blocked(&self, square: Square) -> bool {
        match &self.blocked {
            Some(bits) => has(bits, square.row * self.puzzle.size() + square.column),
            None => self.puzzle.is_blocked(square),
        }
    }

    fn is_attacked(&self, square: Square) -> bool {
        let lines = square.lines(self.puzzle.size());
        (0..4).any(|kind| self.is_taken(kind, lines[kind]))
    }

    /// The rows without a fixed queen.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.size()).filter(|&row| !self.is_taken(0, row))
    }

    /// The columns without a fixed queen.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.size()).filter(|&column| !self.is_taken(1, column))
    }

    /// Whether a square is neither blocked nor on a line of a fixed queen.
    pub fn is_open(&self, square: Square) -> bool {
        !self.is_blocked(square) && !self.is_attacked(square)
    }
}

fn set(bits: &mut [u64], index: usize) {
    bits[index / 64] |= 1 << (index % 64);
}

fn has(bits: &[u64], index: usize) -> bool {
    bits[index / 64] >> (index % 64) & 1 == 1
}
