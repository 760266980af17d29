//! The boards as a whole: repeats, order, and the solutions that are missing.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, RandomState};

use super::CheckOptions;
use super::report::Report;
use crate::board::symmetry::{least_image, transposed};
use crate::error::within;
use crate::notation::read::board::{Queens, Written};
use crate::notation::write::{Format, write_board};
use crate::{CountOptions, ListOptions, Puzzle, Result, memory};

/// Each distinct board takes about 60 bytes. This is room for all those of N = 16.
const MOST_BOARDS: usize = 20_000_000;
const LARGEST_COMPLETE: usize = 16;
/// Up to this size a board fits a key, at five bits a row.
const LARGEST_PACKED: usize = 25;
const MISSING_NAMED: usize = 10;

/// A board, or for a large one 128 bits of hash with keys that the input cannot know.
type Key = [u64; 2];

pub struct Coverage<'a> {
    puzzle: &'a Puzzle,
    options: &'a CheckOptions,
    hashers: [RandomState; 2],
    /// The first line of each board, or with `unique` of each class.
    seen: HashMap<Key, usize>,
    solutions: u128,
    /// The last board and its line, while all are in order.
    last: Option<(Vec<u32>, usize)>,
    is_in_order: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a CheckOptions) -> Result<Self> {
        if options.demands_all() && puzzle.is_empty_board() {
            within(
                "checking for every solution",
                LARGEST_COMPLETE,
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

    fn key(&self, columns: &[u32]) -> Key {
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

    fn solution_key(&self, columns: &[u32]) -> Key {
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
            memory::ensure(60 * self.seen.len())?;
        }
        let key = if is_solution {
            self.solution_key(columns)
        } else {
            self.key(columns)
        };
        match self.seen.entry(key) {
            Entry::Vacant(entry) => drop(entry.insert(board.line)),
            Entry::Occupied(entry) => {
                let or_image = if self.options.unique {
                    ", or a turn or mirror image of it"
                } else {
                    ""
                };
                report.add_fault(board.line, || {
                    format!("this repeats the board in line {}{or_image}", entry.get())
                });
                return Ok(false);
            }
        }
        within("check", MOST_BOARDS, "different boards", self.seen.len())?;
        self.solutions += u128::from(is_solution);
        if self.is_in_order {
            let (last, line) = self.last.get_or_insert_default();
            if *columns < *last {
                report.add_fault(board.line, || {
                    format!("this board is out of order: it belongs before the one in line {line}")
                });
                self.is_in_order = false;
            }
            last.clone_from(columns);
            *line = board.line;
        }
        Ok(true)
    }

    pub fn is_out_of_order(&self) -> bool {
        self.options.ordered && !self.is_in_order
    }

    /// Reports the solutions that were not among the boards, and names the first few.
    pub fn name_missing(&self, report: &mut Report) -> Result<()> {
        let CheckOptions {
            ref control,
            unique,
            threads,
            ..
        } = *self.options;
        let counting = CountOptions {
            threads,
            control: control.clone(),
            ..CountOptions::default()
        };
        let all = match unique {
            true => crate::count_unique(self.puzzle.size(), &counting)?.unique(),
            false => crate::count(self.puzzle, &counting)?,
        };
        report.expected = Some(all);
        report.missing = all - self.solutions;
        let listing = ListOptions {
            unique,
            threads,
            control: control.clone(),
            ..ListOptions::default()
        };
        let mut solutions = crate::list(self.puzzle, &listing)?;
        while (report.first_missing.len() as u128) < report.missing.min(MISSING_NAMED as u128) {
            let Some(columns) = solutions.next_columns()? else {
                break;
            };
            if !self.seen.contains_key(&self.key(columns)) {
                let mut text = Vec::new();
                let columns = if self.options.reading.by_column {
                    transposed(columns)
                } else {
                    columns.to_vec()
                };
                write_board(
                    &mut text,
                    Format::List,
                    report.summary.base,
                    columns.into_iter(),
                )
                .expect("memory can be written to");
                report
                    .first_missing
                    .push(String::from_utf8_lossy(&text).trim_end().to_owned());
            }
        }
        Ok(())
    }
}
