//! The units of a puzzle that the colour split does not suit: the ways to fill its tightest rows.
//! A unit's value is the number of solutions that have its queens.

use crate::base::bits::bits;
use crate::board::Puzzle;
use crate::board::remainder::Remainder;
use crate::count::settings::Settings;
use crate::error::Result;
use crate::runtime::control::Pulse;
use crate::runtime::parallel::for_each;
use crate::search::FirstFail;
use crate::search::watcher::Search;
use crate::solver::tightest_line::{AttackTable, Solver};

/// Rows are added until there are at least so many units: enough for thousands of shards.
const ENOUGH: usize = 1 << 14;

pub struct Prefixes {
    /// `None` if the fixed queens attack each other.
    left: Option<Remainder>,
    /// The rows, tightest first, and in each unit the columns of the first few.
    rows: Vec<usize>,
    units: Vec<Vec<u8>>,
}

impl Prefixes {
    pub fn new(left: Option<Remainder>) -> Self {
        let (mut rows, mut units) = (Vec::new(), Vec::new());
        if let Some(left) = &left {
            rows.extend(0..left.open.len());
            rows.sort_by_key(|&row| left.open[row].count_ones());
            units.push(Vec::new());
            for &row in &rows {
                if units.len() >= ENOUGH {
                    break;
                }
                let longer = |prefix: &Vec<u8>| {
                    let queens = rows.iter().zip(prefix);
                    let attacked =
                        queens.map(|(&at, &column)| left.attacked(at, column.into(), row));
                    let free = attacked.fold(left.open[row], |free, attacked| free & !attacked);
                    bits(free)
                        .map(|column| [prefix, &[column as u8][..]].concat())
                        .collect::<Vec<_>>()
                };
                units = units.iter().flat_map(longer).collect();
            }
        }
        Self { left, rows, units }
    }

    pub fn len(&self) -> usize {
        self.units.len()
    }

    fn queens(&self, unit: usize) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.units[unit].iter().map(|&column| usize::from(column));
        self.rows.iter().copied().zip(columns)
    }

    /// Computes some units with the puzzle solver, and gives each with its value to `found`.
    pub fn solve(
        &self,
        units: &[usize],
        settings: &Settings,
        found: impl Fn(usize, u128) + Sync,
    ) -> Result<()> {
        let Some(left) = &self.left else {
            return Ok(());
        };
        let attacks = AttackTable::of(left);
        let start = || Solver::new(settings.level, Pulse::new(&settings.control));
        let solvers = for_each(settings.threads, units.len(), start, |solver, index| {
            settings.control.check()?;
            let (mut open, mut value) = (left.open.clone(), 0);
            self.queens(units[index])
                .for_each(|(row, column)| open[row] = 1 << column);
            solver.search(&attacks, &open, u64::MAX, &mut |_| {
                value += 1;
                true
            })?;
            found(units[index], value);
            settings.control.advance(1.0 / units.len() as f64);
            Ok(())
        });
        solvers.map(drop)
    }

    /// A unit's value by the first-fail search, which shares no code with the solver.
    pub fn recount(&self, puzzle: &Puzzle, unit: usize, pulse: &mut Pulse) -> Result<u128> {
        let mut puzzle = puzzle.clone();
        for (left, (row, column)) in self.left.iter().cycle().zip(self.queens(unit)) {
            puzzle.place(left.square(row, column))?;
        }
        let (mut search, mut value) = (FirstFail::new(puzzle)?, 0);
        while search.advance(pulse)?.is_some() {
            value += 1;
        }
        Ok(value)
    }
}
