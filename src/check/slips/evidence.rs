//! What a program printed for one size, in little memory, and whether a model prints the same.

use super::model::{Backtracker, LARGEST, Printing};
use crate::base::square::Square;
use crate::board::symmetry::transposed;
use crate::board::{Puzzle, checker};
use crate::count::total::published_count;
use crate::error::{Error, Result};
use crate::runtime::control::{Control, Pulse};
use crate::search::watcher::{Step, Watcher};

/// A model may place so many queens, which is enough for all of N = 12, and some more for each
/// board that was printed.
const PLACEMENTS: u64 = 1_000_000;
const PLACEMENTS_A_BOARD: u64 = 8;
/// On a smaller board many slips print the same, and programs treat such sizes apart.
pub const SMALLEST_TELLING_SIZE: usize = 4;
/// A smaller count is too easily met by chance.
const SMALLEST_TELLING_COUNT: u128 = 20;

#[derive(Clone, Debug)]
pub struct Evidence {
    pub puzzle: Puzzle,
    pub shown: Shown,
    pub is_wrong: bool,
}

#[derive(Clone, Debug)]
pub enum Shown {
    /// "No solution" is a count of 0.
    Count(u128),
    Boards(Boards),
}

/// Hashes of some boards, whatever their order and in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Digest {
    boards: u128,
    unordered: u64,
    ordered: u64,
}

impl Digest {
    /// Returns the board's own hash.
    fn add(&mut self, queens: impl Iterator<Item = Square>, times: u128) -> u64 {
        // SplitMix64's finaliser. Only a hint rests on it, so it need not withstand an adversary.
        let mix = |mut word: u64| {
            word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            word ^ word >> 31
        };
        let of_queen = |queen: Square| mix((1 + queen.row * LARGEST + queen.column) as u64);
        let hash = mix(queens.map(of_queen).fold(1, u64::wrapping_add));
        self.boards = self.boards.saturating_add(times);
        self.unordered = self.unordered.wrapping_add(hash.wrapping_mul(times as u64));
        self.ordered = mix(self.ordered ^ hash);
        hash
    }
}

#[derive(Clone, Debug, Default)]
pub struct Boards {
    digest: Digest,
    /// The first board that is no solution, or else the first board.
    witness: Vec<Square>,
    has_wrong_board: bool,
    first_hash: u64,
    have_differed: bool,
    /// Whether some board misses the puzzle even when it is reversed, and when it is transposed.
    misses_when_undone: [bool; 2],
}

impl Boards {
    /// Notes the queens of a board, row by row.
    pub fn add(
        &mut self,
        queens: impl Iterator<Item = Square> + Clone,
        is_solution: bool,
        puzzle: &Puzzle,
    ) {
        if puzzle.size() > LARGEST {
            return;
        }
        let (is_first, hash) = (self.digest.boards == 0, self.digest.add(queens.clone(), 1));
        self.first_hash = if is_first { hash } else { self.first_hash };
        self.have_differed |= hash != self.first_hash;
        if is_first || !is_solution && !self.has_wrong_board {
            self.witness = queens.clone().collect();
        }
        self.has_wrong_board |= !is_solution;
        if !puzzle.is_empty_board() && self.misses_when_undone != [true; 2] {
            let is_in_turn = queens
                .clone()
                .enumerate()
                .all(|(row, queen)| queen.row == row);
            let mut columns: Vec<u32> = queens.map(|queen| queen.column as u32).collect();
            let is_board = is_in_turn && checker::check(&columns).is_ok();
            self.misses_when_undone[1] |=
                !is_board || !checker::solves(&transposed(&columns), puzzle);
            columns.reverse();
            self.misses_when_undone[0] |= !is_board || !checker::solves(&columns, puzzle);
        }
    }
}

impl Evidence {
    /// Whether a slip that fits it may be named with nothing else to go by.
    pub fn is_telling(&self) -> bool {
        self.puzzle.size() >= SMALLEST_TELLING_SIZE
            && !matches!(self.shown, Shown::Count(..SMALLEST_TELLING_COUNT))
    }

    /// Whether the model prints this, if that can be told in time. With `by_column` it fills the
    /// board column by column.
    pub fn fits(
        &self,
        model: &Backtracker,
        by_column: bool,
        control: &Control,
    ) -> Result<Option<bool>> {
        let (puzzle, size) = (&self.puzzle, self.puzzle.size());
        if !(1..=LARGEST).contains(&size) || by_column && !puzzle.is_empty_board() {
            return Ok(None);
        }
        let known_count = published_count(size)
            .filter(|_| puzzle.is_empty_board())
            .and_then(|all| all.checked_mul(model.copies_of_each(size)?));
        let boards = match (&self.shown, known_count) {
            (&Shown::Count(count), Some(known)) => return Ok(Some(count == known)),
            (&Shown::Count(count), None) => {
                let printed = self.run(model, false, count, control)?;
                return Ok(printed.map(|printed| printed.all.boards == count));
            }
            (Shown::Boards(boards), _) => boards,
        };
        let shown = boards.digest;
        let witness: Vec<Square> = boards
            .witness
            .iter()
            .map(|&queen| queen.transposed_if(by_column))
            .collect();
        let is_undone =
            |mix_up: usize| boards.has_wrong_board && !boards.misses_when_undone[mix_up];
        match model.printing {
            Printing::Reversed if !puzzle.is_empty_board() && is_undone(0) => {
                return Ok(Some(true));
            }
            Printing::Transposed if !puzzle.is_empty_board() && is_undone(1) => {
                return Ok(Some(true));
            }
            Printing::Uncopied if boards.have_differed => return Ok(Some(false)),
            Printing::Uncopied if known_count.is_some() => {
                return Ok(Some(known_count == Some(shown.boards)));
            }
            _ if known_count.is_some_and(|known| known != shown.boards) => return Ok(Some(false)),
            _ if !model.may_print(&witness, size) => return Ok(Some(false)),
            _ => {}
        }
        // A program may stop early by design. But some solutions alone show only that it stopped,
        // and a few small boards start some model's list by chance.
        let may_be_a_start = (boards.has_wrong_board || !self.is_wrong)
            && (shown.boards == 1 || size > SMALLEST_TELLING_SIZE);
        let printed = self.run(model, by_column, shown.boards, control)?;
        Ok(printed.map(|Printed { first, all }| match model.printing {
            Printing::Uncopied => all.boards == shown.boards,
            _ if first == shown && may_be_a_start => true,
            // Every turn of the solutions is the solutions again, so only their order can show it.
            Printing::Reversed | Printing::Transposed => all == shown,
            _ => (all.boards, all.unordered) == (shown.boards, shown.unordered),
        }))
    }

    /// Runs a model until it has printed more than `most` boards. `None` if that takes too long.
    fn run(
        &self,
        model: &Backtracker,
        by_column: bool,
        most: u128,
        control: &Control,
    ) -> Result<Option<Printed>> {
        let printed_boards = match &self.shown {
            Shown::Boards(boards) => boards.digest.boards as u64,
            Shown::Count(_) => 0,
        };
        let mut budget = Budget {
            placements: PLACEMENTS + PLACEMENTS_A_BOARD * printed_boards,
            pulse: Pulse::new(control),
        };
        let mut printed = Printed::default();
        let outcome = model.run(&self.puzzle, &mut budget, &mut |queens, times| {
            printed.all.add(
                queens.iter().map(|&queen| queen.transposed_if(by_column)),
                times,
            );
            if printed.all.boards <= most {
                printed.first = printed.all;
            }
            printed.all.boards <= most
        });
        match outcome {
            Err(_) if budget.placements == 0 => Ok(None),
            outcome => outcome.map(|()| Some(printed)),
        }
    }
}

/// As many boards as were shown, and those with any that comes next.
#[derive(Default)]
struct Printed {
    first: Digest,
    all: Digest,
}

struct Budget {
    placements: u64,
    pulse: Pulse,
}

impl Watcher for Budget {
    #[inline]
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        if !matches!(step, Step::Place(_)) {
            return Ok(());
        }
        self.placements -= 1;
        match self.placements {
            0 => Err(Error::Cancelled),
            _ => self.pulse.beat(),
        }
    }
}
