//! The boards of one size as a whole: repeats, order, and the solutions that are missing.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::claims::true_count;
use super::fault::FaultKind;
use super::options::CheckOptions;
use super::report::{MISSING_NAMED, Missing, Report};
use crate::board::symmetry::least_image;
use crate::board::{Puzzle, Solution};
use crate::error::{Error, Result, within};
use crate::notation::read::board::{Place, Queens, Written};
use crate::runtime::memory;
use crate::solve::list::{ListOptions, list};

/// What a board takes in the table, with the room that a table leaves free.
const BYTES_A_BOARD: usize = 70;
/// Room for all the solutions of the largest board whose every solution can be demanded.
const MOST_BOARDS: usize = 20_000_000;
/// Up to this size a board fits a key, at five bits a row.
const LARGEST_PACKED: usize = 25;

/// A board, in lexicographic order, or for a large one 128 bits of hash with keys that the input
/// cannot know.
type BoardKey = [u64; 2];

/// Where a board first stood. It is packed, as there are millions.
struct Sighting {
    line: u32,
    /// 0 if it has the line to itself.
    position: u32,
    /// The first list of answers that had it, and the last.
    lists: [u32; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Novelty {
    New,
    InAnotherList,
    Again,
}

pub struct Coverage<'a> {
    options: &'a CheckOptions,
    hashers: [RandomState; 2],
    /// Each board, or with `unique` each class. Most programs print them in rising order, which
    /// needs no table.
    rising: Vec<(BoardKey, Sighting)>,
    others: HashMap<BoardKey, Sighting>,
    solutions: u128,
    /// Each stretch of boards in one list of answers: the list, its first line and its length.
    stretches: Vec<(u32, usize, u128)>,
    listed_again: usize,
    /// The last board and its place, while all are in order.
    last: Option<(Vec<u32>, Place)>,
    is_in_order: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(puzzle: &Puzzle, options: &'a CheckOptions) -> Result<Self> {
        if options.demands_all() && puzzle.is_empty_board() {
            within(
                "checking for every solution",
                CheckOptions::LARGEST_COMPLETE,
                "rows",
                puzzle.size(),
            )?;
        }
        Ok(Self {
            options,
            hashers: Default::default(),
            rising: Vec::new(),
            others: HashMap::new(),
            solutions: 0,
            stretches: Vec::new(),
            listed_again: 0,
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
        [(packed >> 64) as u64, packed as u64]
    }

    fn find(&mut self, key: BoardKey) -> Option<&mut Sighting> {
        self.rising.last().filter(|last| key <= last.0)?;
        match self.rising.binary_search_by_key(&key, |seen| seen.0) {
            Ok(at) => Some(&mut self.rising[at].1),
            Err(_) => self.others.get_mut(&key),
        }
    }

    /// Notes a board, and reports it if it is a repeat or out of order.
    pub fn add(
        &mut self,
        board: &Written,
        is_solution: bool,
        report: &mut Report,
    ) -> Result<Novelty> {
        match self.stretches.last_mut() {
            Some((list, _, len)) if *list == board.list => *len += 1,
            _ => self.stretches.push((board.list, board.place.line, 1)),
        }
        let Queens::Columns(columns) = &board.queens else {
            return Ok(Novelty::New);
        };
        let CheckOptions {
            unique,
            allow_repeats,
            ..
        } = *self.options;
        let key = if is_solution && unique {
            self.key(&least_image(columns))
        } else {
            self.key(columns)
        };
        if let Some(seen) = self.find(key) {
            if !seen.lists.contains(&board.list) {
                seen.lists[1] = board.list;
                self.listed_again += 1;
                return Ok(Novelty::InAnotherList);
            } else if !allow_repeats {
                let position = Some(seen.position as usize).filter(|&position| position > 0);
                let first = Place {
                    line: seen.line as usize,
                    position,
                };
                report.add_fault(board, || FaultKind::Repeat {
                    first,
                    or_image: unique,
                });
            }
            return Ok(Novelty::Again);
        }
        let [line, position] = [board.place.line, board.place.position.unwrap_or(0)]
            .map(|number| number.try_into().unwrap_or(u32::MAX));
        let sighting = Sighting {
            line,
            position,
            lists: [board.list; 2],
        };
        if self.rising.last().is_none_or(|last| last.0 < key) {
            memory::reserve(&mut self.rising, 1)?;
            self.rising.push((key, sighting));
        } else {
            if self.others.len() == self.others.capacity() {
                memory::ensure(BYTES_A_BOARD * self.others.len())?;
            }
            self.others.insert(key, sighting);
        }
        within(
            "check",
            MOST_BOARDS,
            "different boards",
            self.rising.len() + self.others.len(),
        )?;
        self.solutions += u128::from(is_solution);
        if self.is_in_order {
            let (last, place) = self.last.get_or_insert((Vec::new(), board.place));
            if *columns < *last {
                report.add_fault(board, || FaultKind::OutOfOrder(*place));
                self.is_in_order = false;
            }
            last.clone_from(columns);
            *place = board.place;
        }
        Ok(Novelty::New)
    }

    /// The first line and the length of each list of answers.
    fn lists(&self) -> Vec<(usize, u128)> {
        let mut lists = HashMap::new();
        for &(list, line, len) in &self.stretches {
            lists.entry(list).or_insert((line, 0)).1 += len;
        }
        lists.into_values().collect()
    }

    /// The ways to count the boards: the different ones, all, and those of each list.
    pub fn shown(&self) -> Vec<u128> {
        let (lists, distinct) = (self.lists(), self.rising.len() + self.others.len());
        let each = lists
            .iter()
            .map(|list| list.1)
            .filter(|_| self.listed_again > 0);
        [distinct as u128, lists.iter().map(|list| list.1).sum()]
            .into_iter()
            .chain(each)
            .collect()
    }

    /// The solutions that were not among the boards.
    pub fn missing(&mut self, puzzle: &Puzzle, report: &mut Report) -> Result<Missing> {
        let CheckOptions {
            ref control,
            unique,
            threads,
            ..
        } = *self.options;
        let of = true_count(puzzle, unique, self.options)?;
        let (count, mut first) = (of - self.solutions, Vec::new());
        if count > 0 {
            let listing = ListOptions {
                threads,
                ..ListOptions::default()
            };
            let mut solutions = list(puzzle, &listing.unique(unique).control(control.clone()))?;
            while (first.len() as u128) < count.min(MISSING_NAMED as u128)
                && let Some(columns) = solutions.next_columns()?
            {
                if self.find(self.key(columns)).is_none() {
                    first.push(Solution::found(columns.to_vec()));
                }
            }
        } else if let Some((line, len)) = self
            .lists()
            .into_iter()
            .filter(|list| self.listed_again > 1 && (2..of).contains(&list.1))
            .min()
        {
            let cause = format!(
                "the solutions are listed more than once, and the list that starts here has {len} of the {of}; print one list"
            );
            report.summary.note_doubt(Error::in_line(line, cause));
        }
        Ok(Missing { count, of, first })
    }
}
