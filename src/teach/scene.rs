//! The board as an onlooker sees it, kept in step with a search.

use super::counters::Counters;
use crate::search::watcher::Step;
use crate::{Algorithm, Puzzle, Square};

/// One line of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Place(Square),
    Reject(Square),
    Test {
        passed: bool,
    },
    DeadEnd {
        row: usize,
    },
    Lift(Square),
    Solution,
    Scatter,
    Weigh,
    Move {
        from: Square,
        to: Square,
        attacks_before: u64,
    },
    Stuck,
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// At the first solution.
    Solved,
    /// There is nothing left to try.
    Exhausted,
    /// At a local optimum.
    Stuck,
    /// The onlooker had seen enough.
    Cut,
}

/// A line that two queens can share, with its number as a textbook gives it: rows and columns
/// from 1, row + column for a rising diagonal, and row − column for a falling one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Column(i64),
    Rising(i64),
    Falling(i64),
}

impl Line {
    /// The lines of a square, in the order in which they are tested.
    pub fn through(square: Square) -> [Self; 3] {
        let (row, column) = (square.row as i64 + 1, square.column as i64 + 1);
        [
            Self::Column(column),
            Self::Rising(row + column),
            Self::Falling(row - column),
        ]
    }
}

/// Why a square cannot hold a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub square: Square,
    /// The line, and the queen that holds it. `None` is a blocked square.
    pub attack: Option<(Line, Square)>,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub algorithm: Algorithm,
    /// The number of the latest event. The start is 0.
    pub number: u64,
    /// The column of each row's queen.
    pub board: Vec<Option<usize>>,
    /// The queens that a tree search has placed, in order.
    pub path: Vec<Square>,
    pub counters: Counters,
    /// The attacking pairs of a local search's board, and those that each weighed move would leave.
    pub attacks: u64,
    pub scores: Vec<(Square, u64)>,
    is_fixed: Vec<bool>,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, algorithm: Algorithm) -> Self {
        let mut board = vec![None; puzzle.size()];
        for queen in puzzle.queens() {
            board[queen.row] = Some(queen.column);
        }
        Self {
            puzzle,
            algorithm,
            number: 0,
            is_fixed: board.iter().map(Option::is_some).collect(),
            board,
            path: Vec::new(),
            counters: Counters::at_start(algorithm),
            attacks: 0,
            scores: Vec::new(),
        }
    }

    /// Whether a step is a line of the trace. The bitboard search passes through the rows of fixed
    /// queens too, which is no news; and scores are told together.
    pub fn shows(&self, step: Step<'_>) -> bool {
        match step {
            Step::Place(Square { row, .. }) | Step::Lift { row } => !self.is_fixed[row],
            Step::Score { .. } => false,
            _ => true,
        }
    }

    /// Follows a step, and returns its event if it [`shows`](Self::shows).
    pub fn follow(&mut self, step: Step<'_>) -> Option<Event> {
        if let Step::Score { square, attacks } = step {
            self.counters.count(step);
            self.scores.push((square, attacks));
        }
        if !self.shows(step) {
            return None;
        }
        self.counters.count(step);
        self.number += 1;
        if step != Step::Weigh {
            self.scores.clear();
        }
        Some(match step {
            Step::Place(square) => {
                self.board[square.row] = Some(square.column);
                self.path.push(square);
                Event::Place(square)
            }
            Step::Lift { row } => {
                self.path.pop();
                Event::Lift(Square::new(row, self.board[row].take()?))
            }
            Step::Scatter { board, attacks } => {
                self.board = board.iter().map(|&column| Some(column as usize)).collect();
                self.attacks = attacks;
                Event::Scatter
            }
            Step::Move { square, attacks } => Event::Move {
                from: Square::new(square.row, self.board[square.row].replace(square.column)?),
                to: square,
                attacks_before: std::mem::replace(&mut self.attacks, attacks),
            },
            Step::Reject(square) => Event::Reject(square),
            Step::Test { passed } => Event::Test { passed },
            Step::DeadEnd { row } => Event::DeadEnd { row },
            Step::Solution => Event::Solution,
            Step::Score { .. } | Step::Weigh => Event::Weigh,
            Step::Stuck { .. } => Event::Stuck,
        })
    }

    /// Why a square was dropped, or a complete board failed its test.
    pub fn fault(&self, event: Event) -> Option<Fault> {
        let suspects = match &event {
            Event::Reject(square) => std::slice::from_ref(square),
            Event::Test { passed: false } => &self.path,
            _ => return None,
        };
        let attacked = |kind: usize, square: Square| {
            let line = Line::through(square)[kind];
            let came_first = |queen: &Square| queen.row < square.row || self.is_fixed[queen.row];
            let mut earlier = self.queens().filter(came_first);
            let queen = earlier.find(|&queen| Line::through(queen)[kind] == line)?;
            let attack = Some((line, queen));
            Some(Fault { square, attack })
        };
        let blocked = || {
            let &square = suspects.iter().find(|&&s| self.puzzle.is_blocked(s))?;
            Some(Fault {
                square,
                attack: None,
            })
        };
        (0..3)
            .find_map(|kind| suspects.iter().find_map(|&square| attacked(kind, square)))
            .or_else(blocked)
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.board.iter().enumerate();
        rows.filter_map(|(row, &column)| Some(Square::new(row, column?)))
    }
}
