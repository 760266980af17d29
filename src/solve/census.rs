//! Exactly even chances: the solutions of a puzzle are counted, and one is found by its number.
//!
//! To find the kth in lexicographic order, halve the squares of the first row that has a choice,
//! count the solutions in the first half, and go on in the half that holds it. The counts are kept.

use rand::Rng;

use crate::base::bits::{bits, low_bits};
use crate::board::Puzzle;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::count::counting::{CountingMethod, choose_method};
use crate::count::schedule;
use crate::count::settings::{Kernel, Settings};
use crate::count::units::split::Split;
use crate::error::Result;
use crate::runtime::control::Pulse;
use crate::solver::tightest_line::{AttackTable, End, Solver};

/// The count of a larger empty board owes its speed to symmetry, which its halves lack.
const LARGEST_EMPTY: usize = 14;
/// What a count may take, about a second at most: by the split's model, and in the solver's nodes.
const QUICK_NANOSECONDS: f64 = 1e9;
const QUICK_NODES: u64 = 8_000_000;
/// Shorter tries come first: their nodes, and the share of the search that each must get through
/// for the next to be worth it. So few nodes foretell little, and the shares are lenient.
const TRIES: [(u64, f64); 4] = [
    (20_000, 1e-7),
    (200_000, 1e-3),
    (1_000_000, 0.04),
    (QUICK_NODES, 1.0),
];
/// The solver visits so many solutions sooner than the split would count them.
const FEW: u128 = 10_000;
/// So many solutions are listed and sorted. Lists are kept until they take so many bytes.
const LISTED: usize = 256;
const BYTES_KEPT: usize = 1 << 25;

pub struct Census {
    counter: Counter,
    all: Group,
    bytes_kept: usize,
}

/// The solutions that keep to some of the columns of each row.
struct Group {
    open: Vec<u64>,
    count: u128,
    halves: Option<Box<[Group; 2]>>,
    /// Its solutions in order, end to end, or nothing.
    listed: Vec<u8>,
}

struct Counter {
    left: Remainder,
    attacks: AttackTable,
    solver: Solver,
    settings: Settings,
    /// Whether the colour split suits the puzzle.
    is_loose: bool,
}

impl Census {
    /// `None` if the count is not quick, or the fixed queens attack each other.
    pub fn take(puzzle: &Puzzle, settings: Settings) -> Result<Option<Self>> {
        let most_rows = if puzzle.is_empty_board() {
            LARGEST_EMPTY
        } else {
            MAX_ROWS_LEFT
        };
        if puzzle.rows_left() > most_rows {
            return Ok(None);
        }
        let Some(left) = Remainder::new(puzzle, "solve")? else {
            return Ok(None);
        };
        let split = match choose_method(puzzle, Kernel::Auto)? {
            CountingMethod::Split(split)
                if schedule::work(&split, Kernel::Auto) < QUICK_NANOSECONDS =>
            {
                Some(split)
            }
            _ => None,
        };
        let mut counter = Counter {
            attacks: AttackTable::of(&left),
            solver: Solver::new(settings.level, Pulse::new(&settings.control)),
            is_loose: split.is_some(),
            settings,
            left,
        };
        let open = counter.left.open.clone();
        let all = match split {
            Some(split) => Some(Group::new(
                open,
                schedule::total(&split, &counter.settings)?,
            )),
            None => counter.visit_if_quick(&open)?,
        };
        Ok(all.map(|all| Self {
            counter,
            all,
            bytes_kept: 0,
        }))
    }

    /// The whole board of a random solution, if there is one.
    pub fn draw(&mut self, random: &mut impl Rng) -> Result<Option<Vec<u32>>> {
        if self.all.count == 0 {
            return Ok(None);
        }
        let (mut number, mut group) = (random.random_range(0..self.all.count), &mut self.all);
        while group.count > LISTED as u128 {
            let halves = match group.halves.take() {
                Some(halves) => halves,
                None => Box::new(self.counter.halve(group)?),
            };
            let [first, second] = &mut **group.halves.insert(halves);
            (number, group) = match number.checked_sub(first.count) {
                Some(rest) => (rest, second),
                None => (number, first),
            };
        }
        if group.listed.is_empty() {
            *group = self.counter.visit_all(group.open.clone())?;
            self.bytes_kept += group.listed.len();
        }
        let rows = group.open.len();
        let board = self
            .counter
            .left
            .filled(&group.listed[number as usize * rows..][..rows]);
        if self.bytes_kept > BYTES_KEPT {
            self.bytes_kept = self
                .bytes_kept
                .saturating_sub(std::mem::take(&mut group.listed).len());
        }
        Ok(Some(board))
    }
}

impl Group {
    fn new(open: Vec<u64>, count: u128) -> Self {
        Self {
            open,
            count,
            halves: None,
            listed: Vec::new(),
        }
    }
}

impl Counter {
    /// Counts with the solver, unless that takes more than so many nodes.
    fn visit(&mut self, open: Vec<u64>, nodes: u64) -> Result<Option<Group>> {
        let (mut count, mut found) = (0, Vec::new());
        let end = self
            .solver
            .search(&self.attacks, &open, nodes, &mut |queens| {
                count += 1;
                match count <= LISTED {
                    true => found.push(queens.to_vec()),
                    false => found.clear(),
                }
                true
            })?;
        found.sort_unstable();
        let group = Group {
            listed: found.concat(),
            ..Group::new(open, count as u128)
        };
        Ok((end == End::Exhausted).then_some(group))
    }

    fn visit_if_quick(&mut self, open: &[u64]) -> Result<Option<Group>> {
        for (nodes, least_share) in TRIES {
            let group = self.visit(open.to_vec(), nodes)?;
            if group.is_some() || self.solver.share_searched() < least_share {
                return Ok(group);
            }
        }
        Ok(None)
    }

    fn visit_all(&mut self, open: Vec<u64>) -> Result<Group> {
        Ok(self.visit(open, u64::MAX)?.expect("it has no limit"))
    }

    fn halve(&mut self, group: &Group) -> Result<[Group; 2]> {
        let mut open = group.open.clone();
        let mut row = 0;
        while open[row].count_ones() == 1 {
            let column = open[row].trailing_zeros() as usize;
            for (other, open) in open.iter_mut().enumerate().skip(row + 1) {
                *open &= !self.left.attacked(row, column, other);
            }
            row += 1;
        }
        let middle = bits(open[row]).nth(open[row].count_ones() as usize / 2);
        let first_half = low_bits(middle.expect("several solutions differ in some row"));
        let [first, second] = [first_half, !first_half].map(|half| {
            let mut open = open.clone();
            open[row] &= half;
            open
        });
        let first = if self.is_loose && group.count > FEW {
            let left = Remainder {
                open: first,
                ..self.left.clone()
            };
            let count =
                schedule::total(&Split::of_open_squares(&left.whole_rows()), &self.settings)?;
            Group::new(left.open, count)
        } else {
            self.visit_all(first)?
        };
        let second = Group::new(second, group.count - first.count);
        Ok([first, second])
    }
}
