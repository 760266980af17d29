//! Listing and counting with the exact puzzle solver.

use fearless_simd::Level;

use super::batched::Batch;
use super::tightest_line::attacks::AttackTable;
use super::tightest_line::{End, Solver};
use crate::base::bits::bits;
use crate::board::remainder::Remainder;
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};
use crate::runtime::parallel::for_each;

/// The most solutions that are found in the solver's own order and then sorted.
const SORTED_AT_ONCE: usize = 32;
/// A count is cut into about so many tasks, for its threads and its progress.
const TASKS: usize = 256;

/// `open` once for each square of `row`, with the row's queen on that square.
fn branches(open: &[u64], row: usize) -> impl Iterator<Item = Vec<u64>> {
    bits(open[row]).map(move |column| {
        let mut branch = open.to_vec();
        branch[row] = 1 << column;
        branch
    })
}

/// Every solution in lexicographic order, though the solver has an order of its own.
///
/// A part of the search with few solutions is solved whole and sorted. One with more is cut up by
/// its first row that has a choice.
pub fn in_order(left: Remainder, mut solver: Solver) -> impl Iterator<Item = Result<Batch>> {
    let attacks = AttackTable::of(&left);
    let mut parts = vec![left.open.clone()];
    std::iter::from_fn(move || {
        let part = parts.pop()?;
        let mut found = Vec::new();
        let end = solver.search(&attacks, &part, u64::MAX, &mut |queens| {
            found.push(queens.to_vec());
            found.len() <= SORTED_AT_ONCE
        });
        if end == Ok(End::Stopped) {
            let row = part.iter().position(|open| open.count_ones() > 1);
            let row = row.expect("several solutions differ in some row");
            parts.extend(branches(&part, row).collect::<Vec<_>>().into_iter().rev());
            found.clear();
        }
        found.sort_unstable();
        Some(end.map(|_| {
            found
                .iter()
                .flat_map(|queens| left.filled(queens))
                .collect()
        }))
    })
}

/// How many solutions there are, by visiting each.
pub fn count(left: &Remainder, level: Level, threads: usize, control: &Control) -> Result<u128> {
    let attacks = AttackTable::of(left);
    let mut rows: Vec<usize> = (0..left.open.len()).collect();
    rows.sort_by_key(|&row| left.open[row].count_ones());
    let mut tasks = vec![left.open.clone()];
    for row in rows {
        if tasks.len() < TASKS {
            tasks = tasks.iter().flat_map(|open| branches(open, row)).collect();
        }
    }
    let start = || (Solver::new(level, Pulse::new(control)), 0);
    let sums = for_each(threads, tasks.len(), start, |(solver, sum), task| {
        solver.search(&attacks, &tasks[task], u64::MAX, &mut |_| {
            *sum += 1;
            true
        })?;
        control.advance(1.0 / tasks.len() as f64);
        Ok(())
    })?;
    Ok(sums.iter().map(|(_, sum)| sum).sum())
}
