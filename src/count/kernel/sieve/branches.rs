//! The order in which sets of rows are filled, so that they share as many lists as they can.
//!
//! The lists before the last two rows cost most. In plain order, the 15 sets with four of the rows
//! `a` to `f` need six of them: `ab ac ad bc bd cd`. But each set has `ab`, `cd` or `ef`, so three do.

use std::cmp::Reverse;

use super::state::Row;
use crate::base::bits::bits;

/// Where the sets differ in more rows than these, they have too little to share.
const MOST_DIFFERING: usize = 8;

/// A set of rows in the order in which they are filled, and where its cells go.
pub struct Branch<'a> {
    pub rows: Vec<Row>,
    pub cells: &'a mut [u32],
}

/// Puts the rows of each branch in order, and then the branches that begin alike together. The
/// rows come in order from the centre, where they rule out most, and otherwise stay so.
pub fn arrange(branches: &mut [Branch<'_>]) {
    let common = rows_of_all(branches, 0);
    let rows = branches.iter().flat_map(|branch| &branch.rows);
    let mut differing: Vec<Row> = rows.filter(|row| !common.contains(row)).copied().collect();
    differing.sort_unstable();
    differing.dedup();
    let bit = |row: &Row| {
        differing
            .binary_search(row)
            .map_or(0, |place| 1u32 << place)
    };
    let sets: Vec<u32> = branches
        .iter()
        .map(|branch| branch.rows.iter().map(bit).sum())
        .collect();
    let beginnings = if differing.len() <= MOST_DIFFERING {
        beginnings(sets.clone())
    } else {
        Vec::new()
    };
    for (branch, set) in branches.iter_mut().zip(sets) {
        let beginning = beginnings
            .iter()
            .find(|&&beginning| beginning & !set == 0)
            .unwrap_or(&set);
        branch
            .rows
            .sort_by_key(|row| (bit(row) != 0, bit(row) & !beginning != 0));
    }
    branches.sort_by(|a, b| a.rows.cmp(&b.rows));
}

/// A few sets with two members less, one of which lies in each of `sets`. They are chosen greedily.
fn beginnings(mut sets: Vec<u32>) -> Vec<u32> {
    let less_one = |set: u32| bits(set).map(move |member| set ^ 1 << member);
    let mut chosen = Vec::new();
    while let Some(best) = sets
        .iter()
        .flat_map(|&set| less_one(set).flat_map(less_one))
        .max_by_key(|&part| {
            (
                sets.iter().filter(|&&set| part & !set == 0).count(),
                Reverse(part),
            )
        })
    {
        sets.retain(|&set| best & !set != 0);
        chosen.push(best);
    }
    chosen
}

/// The rows that every branch has after its first `done`.
pub fn rows_of_all(branches: &[Branch<'_>], done: usize) -> Vec<Row> {
    let is_common = |row: &Row| branches.iter().all(|branch| branch.rows.contains(row));
    let rows = branches
        .first()
        .map_or(&[][..], |first| &first.rows[done..]);
    rows.iter().copied().filter(is_common).collect()
}
