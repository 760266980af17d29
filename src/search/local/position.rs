//! What a local search works on: a queen in every row, and how many pairs of them attack.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::openings::Openings;
use crate::error::Result;
use crate::runtime::memory;
use crate::search::watcher::{Step, Watcher};

/// A row's column, its place in a list or two, and five counts of queens.
const BYTES_A_ROW: usize = 48;

pub struct Position<'a> {
    puzzle: &'a Puzzle,
    /// The rows without a fixed queen.
    rows: Vec<usize>,
    board: Vec<u32>,
    /// How many queens are in each column, on each rising diagonal and on each falling one.
    queens_on: [Vec<u32>; 3],
    attacks: u64,
}

impl<'a> Position<'a> {
    /// Each queen that is not fixed goes on a random square of its row. Every row must have one
    /// that is not blocked.
    pub fn random(
        puzzle: &'a Puzzle,
        random: &mut impl Rng,
        watcher: &mut impl Watcher,
    ) -> Result<Self> {
        let size = puzzle.size();
        memory::ensure(size.saturating_mul(BYTES_A_ROW))?;
        let rows: Vec<usize> = Openings::new(puzzle).rows().collect();
        let mut position = Self {
            puzzle,
            rows: rows.clone(),
            board: vec![0; size],
            queens_on: [size, 2 * size, 2 * size].map(|lines| vec![0; lines]),
            attacks: 0,
        };
        let any_square = |row: usize| loop {
            let square = Square::new(row, random.random_range(0..size));
            if !puzzle.is_blocked(square) {
                break square;
            }
        };
        for queen in puzzle.queens().chain(rows.into_iter().map(any_square)) {
            position.put(queen);
        }
        watcher.see(Step::Scatter {
            board: &position.board,
            attacks: position.attacks,
        })?;
        Ok(position)
    }

    /// How many pairs of queens share a line. A solution has none.
    pub fn attacks(&self) -> u64 {
        self.attacks
    }

    /// The rows whose queens may move.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = usize> {
        self.rows.iter().copied()
    }

    pub fn queen(&self, row: usize) -> Square {
        Square::new(row, self.board[row] as usize)
    }

    /// The squares of a row that are not blocked.
    pub fn squares(&self, row: usize) -> impl Iterator<Item = Square> {
        let all = (0..self.board.len()).map(move |column| Square::new(row, column));
        all.filter(|&square| !self.puzzle.is_blocked(square))
    }

    /// How many queens of other rows share a line with a square.
    pub fn attackers(&self, square: Square) -> u64 {
        let own = u32::from(square == self.queen(square.row));
        let others = |(kind, line): (usize, usize)| u64::from(self.queens_on[kind][line] - own);
        self.lines(square).map(others).sum()
    }

    /// How many attacking pairs a move to a square would leave.
    pub fn attacks_after(&self, square: Square) -> u64 {
        self.attacks - self.attackers(self.queen(square.row)) + self.attackers(square)
    }

    /// The move that leaves the fewest attacking pairs, and how many. Chance breaks a tie.
    pub fn best_of(
        &self,
        moves: impl Iterator<Item = Square>,
        random: &mut impl Rng,
        watcher: &mut impl Watcher,
    ) -> Result<Option<(Square, u64)>> {
        let (mut best, mut fewest) = (Vec::new(), u64::MAX);
        for square in moves {
            let attacks = self.attacks_after(square);
            watcher.see(Step::Score { square, attacks })?;
            if attacks < fewest {
                (best, fewest) = (vec![square], attacks);
            } else if attacks == fewest {
                best.push(square);
            }
        }
        watcher.see(Step::Weigh)?;
        Ok(best.choose(random).map(|&square| (square, fewest)))
    }

    /// Moves the queen of a square's row there.
    pub fn move_to(&mut self, square: Square, watcher: &mut impl Watcher) -> Result<()> {
        for (kind, line) in self.lines(self.queen(square.row)) {
            self.queens_on[kind][line] -= 1;
            self.attacks -= u64::from(self.queens_on[kind][line]);
        }
        self.put(square);
        let attacks = self.attacks;
        watcher.see(Step::Move { square, attacks })
    }

    pub fn board(&self) -> &[u32] {
        &self.board
    }

    pub fn into_board(self) -> Vec<u32> {
        self.board
    }

    fn put(&mut self, queen: Square) {
        self.board[queen.row] = queen.column as u32;
        for (kind, line) in self.lines(queen) {
            self.attacks += u64::from(self.queens_on[kind][line]);
            self.queens_on[kind][line] += 1;
        }
    }

    fn lines(&self, square: Square) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [_, column, rising, falling] = square.lines(self.board.len());
        [column, rising, falling].into_iter().enumerate()
    }
}
