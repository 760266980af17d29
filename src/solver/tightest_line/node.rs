//! One node of the search, in vector registers: placing queens on it, and choosing its next line.
//!
//! It is bound by latency, so rounds without branches are no faster. Counting bounds on the diagonals
//! would cut under a fifth of the nodes, and double the time.

use fearless_simd::{prelude::*, u16x32};

use super::attacks::{AttackTable, LANES, LineGroup, MAX_LINES};
use super::lines::Lines;
use crate::base::bits::bits;

#[inline(always)]
pub fn open_squares<const PLANES: usize>(node: &[LineGroup], line: usize) -> u64 {
    let mut open = 0;
    for plane in 0..PLANES {
        open |= u64::from(node[line / LANES * PLANES + plane].0[line % LANES]) << (16 * plane);
    }
    open
}

/// The lines whose consequences a node already has.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// Those that have a queen.
    filled: Lines,
    /// Those with two squares, for which all that both attack is closed.
    paired: Lines,
}

#[derive(Clone, Copy)]
pub struct SearchNode<S: Simd, const LEN: usize, const PLANES: usize> {
    words: [u16x32<S>; LEN],
    pub known: Known,
}

impl<S: Simd, const LEN: usize, const PLANES: usize> SearchNode<S, LEN, PLANES> {
    const GROUPS: usize = LEN / PLANES;

    #[inline(always)]
    pub fn load(simd: S, stored: &[LineGroup; LEN], known: Known) -> Self {
        let mut words = [u16x32::splat(simd, 0); LEN];
        for (vector, stored) in words.iter_mut().zip(stored) {
            *vector = u16x32::load_array_ref(simd, &stored.0);
        }
        Self { words, known }
    }

    /// Puts a queen on the first of some squares of a line.
    #[inline(always)]
    pub fn place(&mut self, simd: S, attacks: &AttackTable, line: usize, squares: u64) {
        let square = attacks.square::<PLANES>(line, squares);
        self.known.filled.add(attacks.lines(square), Self::GROUPS);
        let spared = attacks.spared::<LEN>(square);
        for (vector, spared) in self.words.iter_mut().zip(spared) {
            *vector &= u16x32::load_array_ref(simd, &spared.0);
        }
    }

    /// How many open squares each of a group of 32 lines has.
    #[inline(always)]
    fn choices(&self, group: usize) -> u16x32<S> {
        let mut choices = self.words[group * PLANES].count_ones();
        for plane in 1..PLANES {
            choices += self.words[group * PLANES + plane].count_ones();
        }
        choices
    }

    /// The lines that have exactly so many open squares.
    #[inline(always)]
    fn lines_with(&self, squares: u16) -> Lines {
        let mut lines = Lines::default();
        for group in 0..Self::GROUPS {
            lines.add_group(group, self.choices(group).simd_eq(squares).to_bitmask());
        }
        lines
    }

    /// Closes whatever both of the two squares of a line attack.
    #[inline(always)]
    fn close_what_both_attack(&mut self, simd: S, attacks: &AttackTable, line: usize, pair: u64) {
        let first = attacks.spared::<LEN>(attacks.square::<PLANES>(line, pair));
        let last = attacks.spared::<LEN>(attacks.square::<PLANES>(line, pair & (pair - 1)));
        for (vector, (first, last)) in self.words.iter_mut().zip(first.iter().zip(last)) {
            *vector &=
                u16x32::load_array_ref(simd, &first.0) | u16x32::load_array_ref(simd, &last.0);
        }
    }

    /// Draws the consequences of the lines with one square or two, and stores the node. Returns a
    /// line that has no square, if it comes to one.
    #[inline(always)]
    pub fn fill_forced_lines(
        &mut self,
        simd: S,
        attacks: &AttackTable,
        stored: &mut [LineGroup; LEN],
    ) -> Option<usize> {
        loop {
            let closed = self.lines_with(0);
            if !closed.is_empty() {
                // A line that lost its queen to a clash says less than one that never had one.
                return closed.without(self.known.filled).chain(closed).next();
            }
            for (vector, stored) in self.words.iter().zip(stored.iter_mut()) {
                vector.store_array(&mut stored.0);
            }
            let forced = self.lines_with(1).without(self.known.filled);
            if forced.is_empty() {
                let pairs = self.lines_with(2);
                let new_pairs = pairs.without(std::mem::replace(&mut self.known.paired, pairs));
                if new_pairs.is_empty() {
                    return None;
                }
                for line in new_pairs {
                    self.close_what_both_attack(
                        simd,
                        attacks,
                        line,
                        open_squares::<PLANES>(stored, line),
                    );
                }
            }
            // A queen that fills two of these is placed twice, so that no step waits for the last.
            for line in forced {
                self.place(simd, attacks, line, open_squares::<PLANES>(stored, line));
            }
        }
    }

    /// The unfilled line with the least product of its open squares and its weight. `None` if all
    /// are filled.
    #[inline(always)]
    pub fn tightest(&self, simd: S, weights: &[u16; MAX_LINES]) -> Option<usize> {
        let none = u16x32::splat(simd, u16::MAX);
        let mut best = none;
        for (group, weights) in weights.as_chunks().0[..Self::GROUPS].iter().enumerate() {
            let choices = self.choices(group);
            // The lowest bits give way to the group's number.
            let key = ((choices * u16x32::load_array_ref(simd, weights)) & !7) | group as u16;
            best = best.min(choices.simd_eq(1).select(none, key));
        }
        let least = best.reduce_min();
        let lane = best.simd_eq(least).to_bitmask().trailing_zeros() as usize;
        (least != u16::MAX).then_some(usize::from(least & 7) * LANES + lane)
    }

    /// The open squares that a queen on each of some squares of a line would leave, all added up.
    #[inline(always)]
    pub fn squares_left_by_each(
        &self,
        simd: S,
        attacks: &AttackTable,
        line: usize,
        squares: u64,
    ) -> u32 {
        let mut sum = u16x32::splat(simd, 0);
        for bit in bits(squares) {
            let spared = attacks.spared::<LEN>(attacks.square::<PLANES>(line, 1 << bit));
            for (&vector, spared) in self.words.iter().zip(spared) {
                sum += (vector & u16x32::load_array_ref(simd, &spared.0)).count_ones();
            }
        }
        sum.as_slice().iter().map(|&lane| u32::from(lane)).sum()
    }

    /// How much choice is left. A line adds 0, 32, 46, 54, 60 … for 1, 2, 3, 4, 5 … open squares:
    /// a little flatter than their logarithm, which did worse.
    #[inline(always)]
    pub fn room(&self, simd: S) -> u32 {
        let mut sum = u16x32::splat(simd, 0);
        for group in 0..Self::GROUPS {
            let choices = self.choices(group);
            let mut room = (choices - 1) * 32;
            for (slope, start) in [(14, 4), (8, 22), (4, 40), (2, 54)] {
                room = room.min(choices * slope + start);
            }
            sum += room;
        }
        u32::from(sum.reduce_sum())
    }
}
