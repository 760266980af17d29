//! The boards as a whole: repeats, order, and the solutions that are missing.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, RandomState};

use super::fault::FaultKind;
use super::options::CheckOptions;
use super::report::{Missing, Report};
use crate::board::symmetry::least_image;
use crate::board::{Puzzle, Solution};
use crate::count::counting::{CountOptions, count};
use crate::error::{Result, within};
use crate::notation::Notation;
use crate::notation::read::board::{Place, Queens, Written};
use crate::runtime::memory;
use crate::solve::list::ListOptions;

/// What a board takes in the table, with the room that a table leaves free.
const BYTES_A_BOARD: usize = 60;
/// Room for all the solutions of the largest board whose every solution can be demanded.
const MOST_BOARDS: usize = 20_000_000;
/// Up to this size a board fits a key, at five bits a row.
const LARGEST_PACKED: usize = 25;
/// Enough to see a pattern in.
const MISSING_NAMED: u128 = 10;

/// A board, or for a large one 128 bits of hash with keys that the input cannot know.
type BoardKey = [u64; 2];

/// Where a board first stood, and in which notations it has. It is packed, as there are millions.
struct Sighting {
    line: u32,
    /// Its position in the line above the lowest byte, which has a bit for each notation.
    rest: u32,
}

impl Sighting {
    fn new(Place { line, position }: Place) -> Self {
        let position = position.unwrap_or(0).min(u32::MAX as usize >> 8) as u32;
        Self {
            line: line.try_into().unwrap_or(u32::MAX),
            rest: position << 8,
        }
    }

    fn place(&self) -> Place {
        Place {
            line: self.line as usize,
            position: Some(self.rest as usize >> 8).filter(|&position| position > 0),
        }
    }

    /// Returns whether it is the board's first time in this notation.
    fn add(&mut self, notation: Notation) -> bool {
        let (before, bit) = (self.rest, 1 << notation as u32);
        self.rest |= bit;
        before & bit == 0
    }
}

pub struct Coverage<'a> {
    puzzle: &'a Puzzle,
    options: &'a CheckOptions,
    hashers: [RandomState; 2],
    /// Each board, or with `unique` each class.
    seen: HashMap<BoardKey, Sighting>,
    solutions: u128,
    /// The last board and its place, while all are in order.
    last: Option<(Vec<u32>, Place)>,
    is_in_order: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a CheckOptions) -> Result<Self> {
        if options.demands_all() && puzzle.is_empty_board() {
            within(
                "checking for every solution",
                CheckOptions::LARGEST_COMPLETE,
                "rows",
                puzzle.size(),
            )?;
        }
        Ok(Self {
            puzzle,
            options,
            hashers: Default::default(),
            seen: HashMap::new(),
            solutions: 0,
            last: None,
            is_in_order: options.ordered,
        })
    }

    fn key(&self, columns: &[u32]) -> BoardKey {
        if columns.len() > LARGEST_PACKED {
            return self
                .hashers
                .each_ref()
                .map(|hasher| hasher.hash_one(columns));
        }
        let packed = columns
            .iter()
            .fold(0, |packed, &column| packed << 5 | u128::from(column));
        [packed as u64, (packed >> 64) as u64]
    }

    fn solution_key(&self, columns: &[u32]) -> BoardKey {
        if self.options.unique {
            self.key(&least_image(columns))
        } else {
            self.key(columns)
        }
    }

    /// Notes a board, and reports it if it is a repeat or out of order. Returns whether it is new.
    pub fn add(&mut self, board: &Written, is_solution: bool, report: &mut Report) -> Result<bool> {
        let Queens::Columns(columns) = &board.queens else {
            return Ok(true);
        };
        if self.seen.len() == self.seen.capacity() {
            memory::ensure(BYTES_A_BOARD * self.seen.len())?;
        }
        let key = if is_solution {
            self.solution_key(columns)
        } else {
            self.key(columns)
        };
        match self.seen.entry(key) {
            Entry::Vacant(entry) => {
                _ = entry.insert(Sighting::new(board.place)).add(board.notation)
            }
            Entry::Occupied(mut entry) => {
                // A program may print its boards twice, in two notations.
                if !entry.get_mut().add(board.notation) && !self.options.allow_repeats {
                    let (first, or_image) = (entry.get().place(), self.options.unique);
                    report.add_fault(board.place, board.naming, || FaultKind::Repeat {
                        first,
                        or_image,
                    });
                }
                return Ok(false);
            }
        }
        within("check", MOST_BOARDS, "different boards", self.seen.len())?;
        self.solutions += u128::from(is_solution);
        if self.is_in_order {
            let (last, place) = self.last.get_or_insert((Vec::new(), board.place));
            if *columns < *last {
                report.add_fault(board.place, board.naming, || FaultKind::OutOfOrder(*place));
                self.is_in_order = false;
            }
            last.clone_from(columns);
            *place = board.place;
        }
        Ok(true)
    }

    /// How many different boards there have been.
    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    /// The solutions that were not among the boards.
    pub fn missing(&self) -> Result<Missing> {
        let CheckOptions {
            ref control,
            unique,
            threads,
            ..
        } = *self.options;
        let counting = CountOptions {
            threads,
            ..CountOptions::default()
        };
        let of = count(
            self.puzzle,
            &counting.unique(unique).control(control.clone()),
        )?;
        let (count, mut first) = (of - self.solutions, Vec::new());
        let listing = ListOptions {
            threads,
            ..ListOptions::default()
        };
        let mut solutions = crate::solve::list::list(
            self.puzzle,
            &listing.unique(unique).control(control.clone()),
        )?;
        while (first.len() as u128) < count.min(MISSING_NAMED) {
            let Some(columns) = solutions.next_columns()? else {
                break;
            };
            if !self.seen.contains_key(&self.key(columns)) {
                first.push(Solution::found(columns.to_vec()));
            }
        }
        Ok(Missing { count, of, first })
    }
}
