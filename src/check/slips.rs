//! Recognising the output of well-known bugs, by applying each slipped rule to the boards.
//!
//! A wrong rule is suggested only when the boards are exactly those that it allows: each passes it,
//! none is repeated, and a search under that rule finds no more.

use super::fault::LikelyBug;
use crate::base::square::Square;
use crate::board::symmetry::transposed;
use crate::board::{Puzzle, checker};
use crate::error::Result;
use crate::notation::read::board::{Queens, Written};
use crate::runtime::control::{Control, Pulse};

/// The searches under the wrong rules are plain, so they are tried only up to this size, and for
/// this many squares for each board.
const LARGEST: usize = 32;
const SQUARES_A_BOARD: u64 = 100_000;

/// A test for an attack, from how far down and how far to the right the second queen is.
type Rule = fn(i32, i32) -> bool;

/// Each with whether it allows every real solution.
const RULES: [(Rule, bool, LikelyBug); 7] = [
    (|_, right| right == 0, true, LikelyBug::NoDiagonalTest),
    (
        |down, right| right == 0 || right == down,
        true,
        LikelyBug::OnlyFallingDiagonal,
    ),
    (
        |down, right| right == 0 || right == -down,
        true,
        LikelyBug::OnlyRisingDiagonal,
    ),
    (
        |down, right| right == 0 || (down == 1 && right.abs() == 1),
        true,
        LikelyBug::OnlyNeighbouringRows,
    ),
    (
        |down, right| right.abs() == down,
        true,
        LikelyBug::NoColumnTest,
    ),
    (
        |down, right| right == 0 || right.abs() == down + 1,
        false,
        LikelyBug::GapTooLarge,
    ),
    (
        |down, right| right == 0 || right.abs() == down - 1,
        false,
        LikelyBug::GapTooSmall,
    ),
];

/// A way of undoing a mix-up of a whole board. It fails if the board cannot have come from it.
type Undo = fn(&[u32]) -> Option<Vec<u32>>;

const MIX_UPS: [(Undo, LikelyBug); 2] = [
    (
        |board| Some(board.iter().rev().copied().collect()),
        LikelyBug::Reversed,
    ),
    (
        |board| checker::check(board).ok().map(|()| transposed(board)),
        LikelyBug::Transposed,
    ),
];

/// The slips that still explain every board so far.
pub struct PossibleBugs<'a> {
    puzzle: &'a Puzzle,
    ordered: bool,
    has_wrong_board: bool,
    boards: u64,
    rules: Vec<(Rule, bool, LikelyBug)>,
    /// Each with the last board, put right.
    mix_ups: Vec<(Undo, LikelyBug, Vec<u32>)>,
    /// The first board, while all the others equal it.
    only_board: Option<Queens>,
}

impl<'a> PossibleBugs<'a> {
    pub fn new(puzzle: &'a Puzzle, ordered: bool) -> Self {
        // The images of a solution are solutions, so only order or a puzzle can reveal a mix-up.
        let mix_ups = MIX_UPS
            .iter()
            .filter(|_| ordered || !puzzle.is_empty_board());
        Self {
            puzzle,
            ordered,
            has_wrong_board: false,
            boards: 0,
            rules: RULES
                .into_iter()
                .filter(|_| puzzle.size() <= LARGEST)
                .collect(),
            mix_ups: mix_ups
                .map(|&(undo, bug)| (undo, bug, Vec::new()))
                .collect(),
            only_board: None,
        }
    }

    pub fn see(&mut self, board: &Written, is_solution: bool, is_new: bool) {
        let queens = &board.queens;
        self.boards += 1;
        if self.boards == 1 {
            self.only_board = Some(queens.clone());
        }
        // Two boards can be damaged in the same way, and still differ.
        let is_known = board.is_unfilled || !matches!(queens, Queens::Damaged(_));
        self.only_board
            .take_if(|first| first != queens || !is_known);
        let (Queens::Columns(board), true) = (queens, is_new) else {
            self.rules.clear();
            return self.mix_ups.clear();
        };
        let puzzle = self.puzzle;
        self.rules.retain(|&(rule, allows_solutions, _)| {
            (is_solution && allows_solutions)
                || (0..board.len()).all(|row| allows(rule, puzzle, &board[..row], board[row]))
        });
        self.mix_ups.retain_mut(|(undo, _, last)| {
            let meant = undo(board)
                .filter(|meant| checker::solves(meant, puzzle) && (!self.ordered || meant > last));
            meant.map(|meant| *last = meant).is_some()
        });
        self.has_wrong_board |= !is_solution;
    }

    /// The likely bug of an output that has some fault.
    pub fn verdict(
        &self,
        control: &Control,
        is_out_of_order: bool,
        allows_repeats: bool,
    ) -> Result<Option<LikelyBug>> {
        if self.boards > 1 && self.only_board.is_some() && !allows_repeats {
            return Ok(Some(LikelyBug::BoardNotCopied));
        }
        if let Some(&(_, bug, _)) = self
            .mix_ups
            .first()
            .filter(|_| self.has_wrong_board || is_out_of_order)
        {
            return Ok(Some(bug));
        }
        for &(rule, _, bug) in self.rules.iter().filter(|_| self.has_wrong_board) {
            let mut search = SlippedSearch {
                rule,
                puzzle: self.puzzle,
                pulse: Pulse::new(control),
                squares: SQUARES_A_BOARD * (self.boards + 100),
                boards: self.boards,
            };
            if search.has_no_more(&mut Vec::new())? {
                return Ok(Some(bug));
            }
        }
        Ok(None)
    }
}

/// Whether a rule and a puzzle allow a queen in `column` of the row below `above`.
fn allows(rule: Rule, puzzle: &Puzzle, above: &[u32], column: u32) -> bool {
    let square = Square::new(above.len(), column as usize);
    let attacks = |(down, &other): (i32, &u32)| rule(down, column as i32 - other as i32);
    !(1..).zip(above.iter().rev()).any(attacks)
        && !puzzle.is_blocked(square)
        && puzzle
            .queens()
            .all(|queen| queen.row != square.row || queen == square)
}

/// A search under a wrong rule, with the squares and the boards that it may still go through.
struct SlippedSearch<'a> {
    rule: Rule,
    puzzle: &'a Puzzle,
    pulse: Pulse,
    squares: u64,
    boards: u64,
}

impl SlippedSearch<'_> {
    /// Whether the boards that start with `board` are all found within what is left.
    fn has_no_more(&mut self, board: &mut Vec<u32>) -> Result<bool> {
        let size = self.puzzle.size();
        let (left, cost) = if board.len() == size {
            (&mut self.boards, 1)
        } else {
            (&mut self.squares, size as u64)
        };
        let Some(rest) = left.checked_sub(cost) else {
            return Ok(false);
        };
        *left = rest;
        self.pulse.beat()?;
        for column in (0..size as u32).take(if board.len() == size { 0 } else { size }) {
            if allows(self.rule, self.puzzle, board, column) {
                board.push(column);
                if !self.has_no_more(board)? {
                    return Ok(false);
                }
                board.pop();
            }
        }
        Ok(true)
    }
}
