//! One colour's cells for one root class, some sets of rows, and every wanted class of columns.
//!
//! ```text
//! root placements ── row 7 ── row 6 ─┬─ row 4 ── pairs for (2,1) (2,0) (1,0)
//!                                    └─ row 2 ── pairs for (1,0)
//! ```
//!
//! Sets of rows that begin alike share their lists, as in a trie.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::branches::{Branch, arrange, rows_of_all};
use super::ladder::Ladder;
use super::lists::{Lists, Room, drop_dead};
use super::pairs;
use super::pairs::Pairs;
use super::placing::{Placed, place, with_queens};
use super::state::{Row, State};
use crate::count::units::lattice::{LineSet, MAX_WIDTH};
use crate::error::Result;
use crate::runtime::control::Pulse;

/// The states that one rung holds at a time: 16 MiB. When it is full, they are used up before
/// more are made. A list is never longer than the rung below it, so any one fits.
pub const MOST_STATES: usize = 1 << 21;
/// The sets of rows that are tallied together. Each takes up to 400 KiB.
const MOST_TALLIES: usize = 32;
/// With more rows to go than these, too few states are dead to pay for looking.
const LATE_ROWS: usize = 5;

/// The buffers, which are kept from one table to the next.
pub struct Buffers {
    pub most_states: usize,
    rungs: [Lists; MAX_WIDTH + 1],
    pairs: Pairs,
}

impl Default for Buffers {
    fn default() -> Self {
        Self {
            most_states: MOST_STATES,
            rungs: Default::default(),
            pairs: Pairs::default(),
        }
    }
}

impl Buffers {
    pub fn bytes(&self) -> usize {
        self.rungs.iter().map(Lists::bytes).sum::<usize>() + self.pairs.bytes()
    }
}

pub struct Table<'a> {
    pub ladder: &'a Ladder,
    pub buffers: &'a mut Buffers,
    pub pulse: &'a mut Pulse,
}

impl Table<'_> {
    /// Adds to each branch's cells. One that cannot be trusted becomes `u32::MAX`. The root lattice has `rows` and `columns`.
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        rows: &[Row],
        columns: LineSet,
        branches: &mut [Branch<'_>],
    ) -> Result<()> {
        arrange(branches);
        let queens = with_queens(rows);
        let (mut roots, most) = (Vec::new(), self.buffers.most_states);
        place(&queens, columns, Placed::default(), &mut |root| {
            self.pulse.beat()?;
            roots.push(root.state);
            if roots.len() < most {
                return Ok(());
            }
            self.climb_from(simd, &std::mem::take(&mut roots), branches)
        })?;
        self.climb_from(simd, &roots, branches)
    }

    fn climb_from<S: Simd>(
        &mut self,
        simd: S,
        roots: &[State],
        branches: &mut [Branch<'_>],
    ) -> Result<()> {
        let lists = &mut self.buffers.rungs[0];
        lists.restart(0);
        for (word, room) in lists.room(roots.len()).into_iter().enumerate() {
            room.iter_mut()
                .zip(roots)
                .for_each(|(room, root)| *room = root[word]);
        }
        lists.push(roots.len());
        if self.ladder.height() > 2 {
            return self.climb(simd, 0, branches);
        }
        // With so few queens there is nothing to sift.
        let classes = &self.ladder.rungs[self.ladder.height()].sets;
        for Branch { rows, cells } in branches {
            let queens = with_queens(rows);
            for (cell, &class) in cells.iter_mut().zip(classes) {
                self.pulse.beat()?;
                place(
                    &queens,
                    class,
                    Placed::default(),
                    &mut |Placed { state, .. }| {
                        let fits = |root: &&State| root[0] & state[0] | root[1] & state[1] == 0;
                        *cell = cell.saturating_add(roots.iter().filter(fits).count() as u32);
                        Ok(())
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Goes on from the lists of one rung, with branches that agree in the rows so far.
    fn climb<S: Simd>(&mut self, simd: S, rung: usize, branches: &mut [Branch<'_>]) -> Result<()> {
        if self.buffers.rungs[rung].len() == 0 {
            return Ok(());
        }
        for alike in branches.chunk_by_mut(|a, b| a.rows[rung] == b.rows[rung]) {
            if rung + 3 == self.ladder.height() {
                alike
                    .chunks_mut(MOST_TALLIES)
                    .try_for_each(|alike| finish(simd, self, rung, alike))?;
                continue;
            }
            let mut done = 0;
            while done < self.ladder.rungs[rung + 1].sets.len() {
                done = sift(simd, self, rung, alike, done)?;
                self.climb(simd, rung + 1, alike)?;
            }
        }
        Ok(())
    }
}

/// Makes the lists of the next rung from place `first` on, and returns how far it had room.
#[simd]
fn sift<S: Simd>(
    simd: S,
    table: &mut Table<'_>,
    rung: usize,
    branches: &[Branch<'_>],
    first: usize,
) -> Result<usize> {
    let (above, most_states) = (&table.ladder.rungs[rung + 1], table.buffers.most_states);
    let [below, lists, ..] = &mut table.buffers.rungs[rung..] else {
        unreachable!("there is a rung for each column");
    };
    let (queens, needed) = (
        branches[0].rows[rung].queens(),
        rows_of_all(branches, rung + 1),
    );
    let is_late = rung + LATE_ROWS >= table.ladder.height();
    let needed = needed
        .into_iter()
        .filter(|_| is_late)
        .filter_map(|row| Some((row, row.turn()?)));
    let needed = &needed.collect::<Vec<_>>();
    lists.restart(first);
    let mut place = first;
    for steps in above.from_below.chunks_exact(rung + 1).skip(first) {
        table.pulse.beat()?;
        let most = below.most_from(steps);
        if place > first && lists.len() + most > most_states {
            break;
        }
        let mut list = lists.room(most);
        let len = below.sift(simd, steps, &queens, &mut list);
        let len = keep_alive(simd, &mut list, len, needed, above.sets[place]);
        lists.push(len);
        place += 1;
    }
    lists.complete(above.sets.len());
    Ok(place)
}

/// Makes the last lists, and counts each while it is in the cache.
#[simd]
fn finish<S: Simd>(
    simd: S,
    table: &mut Table<'_>,
    rung: usize,
    branches: &mut [Branch<'_>],
) -> Result<()> {
    let (ladder, Buffers { rungs, pairs, .. }) = (table.ladder, &mut *table.buffers);
    let [below, lists, ..] = &mut rungs[rung..] else {
        unreachable!("there is a rung for each column");
    };
    let last_rows = |branch: &Branch<'_>| [branch.rows[rung + 1], branch.rows[rung + 2]];
    pairs.begin(branches.iter().map(last_rows), ladder);
    let (above, queens) = (&ladder.rungs[rung + 1], branches[0].rows[rung].queens());

    lists.restart(0);
    for (place, steps) in above.from_below.chunks_exact(rung + 1).enumerate() {
        table.pulse.beat()?;
        let mut list = lists.room(below.most_from(steps));
        let len = below.sift(simd, steps, &queens, &mut list);
        pairs::count(simd, pairs, list, len, ladder.outside(place));
    }
    let mut cells: Vec<_> = branches
        .iter_mut()
        .map(|branch| &mut *branch.cells)
        .collect();
    pairs.end(simd, ladder, &mut cells);
    Ok(())
}

/// Drops the states that have no square in one of the first few `needed` rows.
#[inline(always)]
fn keep_alive<S: Simd>(
    simd: S,
    list: &mut Room<'_>,
    len: usize,
    needed: &[(Row, u32)],
    taken: LineSet,
) -> usize {
    match *needed {
        [] => len,
        [a] => drop_dead(simd, list, len, &[a], taken),
        [a, b] => drop_dead(simd, list, len, &[a, b], taken),
        [a, b, c, ..] => drop_dead(simd, list, len, &[a, b, c], taken),
    }
}
