//! The last two queens, in rows r and q, counted for 32 states and eight columns at once.
//!
//! ```text
//! count[C + a][b] += popcount(line(r, a) & line(q, b))       unless the two attack each other
//! cell(K)          = Σ over b in K of  count[K − b][b]
//!
//!        b →                 Only the columns outside C are here, numbered by rank.
//!     a  . ■ ■ ■ ■ ■ ■ ■ .   Each line is one vector.
//!     ↓  ■ . ■ ■ ■ ■ ■ ■ .
//!        …                   A list has eight to ten such columns, so a second vector for each
//!        ■ ■ ■ ■ ■ ■ ■ . .   would be nearly empty. Instead a later column meets those before it
//!        ▣ ▣ ▣ ▣ ▣ ▣ ▣ ▣ .   twice, from row r and from row q. Either way the queens fill one K.
//! ```

use fearless_simd::{prelude::*, u8x32, u16x8, u16x16, u16x32};
use fearless_simd_macros::simd;

use super::ladder::{Ladder, Outside};
use super::lines::{BLOCK, MOST_WORDS, RowLines, Sum, Turner, WORD};
use super::lists::Room;
use super::state::{PADDING, Row};
use crate::count::units::lattice::MAX_WIDTH;

/// The tallies whose cells are added up together: two vectors of four.
const SUMMED: usize = 8;

/// The last two rows of one set of rows.
#[derive(Clone, Copy)]
struct Tally {
    /// Places in the list of last rows.
    rows: [usize; 2],
    /// Their queens attack each other if they are so many columns apart.
    gap: u16,
}

/// The counts for some sets of rows that differ only in their last two.
#[derive(Default)]
pub struct Pairs {
    turner: Box<Turner>,
    rows: Vec<RowLines>,
    tallies: Vec<Tally>,
    /// By block, by set on the second rung from the top, by tally, and by rank in the block among
    /// the columns outside that set. They saturate.
    counts: Vec<[u16; BLOCK]>,
    /// The sets in a block of counts: one more than the rung has, for those that are not on it.
    sets: usize,
}

impl Pairs {
    pub fn bytes(&self) -> usize {
        self.counts.capacity() * size_of::<[u16; BLOCK]>()
    }

    /// Starts a tally for each two last rows.
    pub fn begin(&mut self, last_rows: impl Iterator<Item = [Row; 2]>, ladder: &Ladder) {
        self.rows.clear();
        self.tallies.clear();
        for pair in last_rows {
            let rows = pair.map(|row| {
                let place = self.rows.iter().position(|lines| lines.row == row);
                place.unwrap_or_else(|| {
                    self.rows.push(RowLines::new(row));
                    self.rows.len() - 1
                })
            });
            let gap = pair[0].rising.abs_diff(pair[1].rising) as u16;
            self.tallies.push(Tally { rows, gap });
        }
        self.sets = ladder.rungs[ladder.height() - 1].sets.len() + 1;
        let blocks = (ladder.outside(0).len() - 1).div_ceil(BLOCK);
        // Sums are read in whole vectors, which reach past the last count.
        let len = blocks * self.sets * self.tallies.len() + SUMMED;
        self.counts.clear();
        self.counts.resize(len, [0; BLOCK]);
    }

    /// Adds its counts to each tally's cells for the ladder's classes. A full count fills its cell.
    #[inline(always)]
    pub fn end<S: Simd>(&self, simd: S, ladder: &Ladder, cells: &mut [&mut [u32]]) {
        let (counts, tallies) = (self.counts.as_flattened(), self.tallies.len());
        let stride = tallies * BLOCK;
        for (first, cells) in (0..).step_by(SUMMED).zip(cells.chunks_mut(SUMMED)) {
            for (class, steps) in ladder.ranked.chunks_exact(ladder.height()).enumerate() {
                let start = |&[place, rank]: &[u16; 2]| {
                    let (place, rank) = (usize::from(place), usize::from(rank));
                    (rank / BLOCK * self.sets + place) * stride + first * BLOCK + rank % BLOCK
                };
                // Every eighth lane is the wanted count of one tally.
                let mut sums = [u16x32::splat(simd, 0); 2];
                for step in steps {
                    let counts = &counts[start(step)..][..SUMMED * BLOCK];
                    for (sum, counts) in sums.iter_mut().zip(counts.chunks_exact(32)) {
                        *sum = sum.saturating_add(u16x32::from_slice(simd, counts));
                    }
                }
                for (tally, cells) in cells.iter_mut().enumerate() {
                    let mut sum = u32::from(sums[tally / 4 % 2][tally % 4 * BLOCK]);
                    if sum == u32::from(u16::MAX) {
                        let parts = steps.iter().map(|step| counts[start(step) + tally * BLOCK]);
                        sum = large_sum(parts);
                    }
                    cells[class] = cells[class].saturating_add(sum);
                }
            }
        }
    }
}

/// The sum of some counts, or `u32::MAX` if one of them is full.
#[cold]
fn large_sum(counts: impl Iterator<Item = u16>) -> u32 {
    let widened = counts.map(|count| {
        if count == u16::MAX {
            u32::MAX
        } else {
            count.into()
        }
    });
    widened.fold(0, u32::saturating_add)
}

/// Adds the completions of the first `len` states of one list to every tally.
#[simd]
pub fn count<S: Simd>(simd: S, pairs: &mut Pairs, list: Room<'_>, len: usize, outside: &Outside) {
    list[0][len..][..WORD].fill(PADDING);
    let [rising, falling] = list.map(|words| &words.as_chunks().0[..len.div_ceil(WORD)]);
    for (rising, falling) in rising.chunks(MOST_WORDS).zip(falling.chunks(MOST_WORDS)) {
        pairs
            .turner
            .turn(simd, [rising, falling], outside.set, &mut pairs.rows);
        count_first_block(simd, pairs, rising.len(), outside);
        // In a frame, no class has both outermost columns.
        let nowhere = pairs.sets as u16 - 1;
        for a in (BLOCK..outside.len()).filter(|&a| outside.places[a] != nowhere) {
            for first in (0..a).step_by(BLOCK) {
                count_later_column(simd, pairs, rising.len(), outside, a, first);
            }
        }
    }
}

/// The first eight columns, against each other.
#[inline(always)]
fn count_first_block<S: Simd>(simd: S, pairs: &mut Pairs, words: usize, outside: &Outside) {
    let tallies = pairs.tallies.len();
    let columns = u16x8::from_slice(simd, &outside.columns[..BLOCK]);
    let columns = columns.combine(columns);
    // Each vector from here on has two columns a, side by side.
    let mut gaps = [columns; BLOCK / 2];
    for (index, gaps) in gaps.iter_mut().enumerate() {
        let own = u8x32::from_fn(simd, |at| (4 * index + at / 16 * 2 + at % 2) as u8);
        let own = columns.swizzle_dyn_within_blocks(own);
        *gaps = columns.max(own) - columns.min(own);
    }
    for (index, tally) in pairs.tallies.iter().enumerate() {
        let [first, second] = tally.rows.map(|row| &pairs.rows[row].words[..words]);
        let mut sums = [Sum::zero(simd); BLOCK];
        for (first, second) in first.iter().zip(second) {
            for (a, sum) in sums.iter_mut().enumerate() {
                sum.add(first, a, second, 0);
            }
        }
        for half in 0..BLOCK / 2 {
            let found = sums[2 * half].beside(sums[2 * half + 1]);
            let found = gaps[half]
                .simd_eq(tally.gap)
                .select(u16x16::splat(simd, 0), found);
            // Column a is not outside C + a, so the ranks after it fall by one.
            let without_a = u8x32::from_fn(simd, |at| {
                let (a, rank) = (2 * half + at / 16, at % 16 / 2);
                (at % 16 + 2 * usize::from(rank >= a)) as u8 % 16
            });
            let keep = u16x16::from_fn(simd, |at| u16::MAX * u16::from(at % BLOCK < BLOCK - 1));
            let (low, high) = (found.swizzle_dyn_within_blocks(without_a) & keep).split();
            for (a, found) in [(2 * half, low), (2 * half + 1, high)] {
                let place = usize::from(outside.places[a]);
                add(found, &mut pairs.counts[place * tallies + index]);
            }
        }
    }
}

/// Column `a`, against those before it in the block that starts at `first`.
#[inline(always)]
fn count_later_column<S: Simd>(
    simd: S,
    pairs: &mut Pairs,
    words: usize,
    outside: &Outside,
    a: usize,
    first: usize,
) {
    // The first two change nothing, but spare the loop its bounds checks.
    let (a, first, tallies) = (a % MAX_WIDTH, first & BLOCK, pairs.tallies.len());
    let columns = u16x8::from_slice(simd, &outside.columns[first..][..BLOCK]);
    let is_before = columns.simd_lt(outside.columns[a]);
    let gaps = u16x8::splat(simd, outside.columns[a]) - columns;
    let place = first / BLOCK * pairs.sets + usize::from(outside.places[a]);
    let counts = &mut pairs.counts[place * tallies..][..tallies];
    for (tally, counts) in pairs.tallies.iter().zip(counts) {
        let [r, q] = tally.rows.map(|row| &pairs.rows[row].words[..words]);
        let mut sum = Sum::zero(simd);
        for (r, q) in r.iter().zip(q) {
            sum.add(r, a, q, first);
            sum.add(q, a, r, first);
        }
        let can = is_before & gaps.simd_ne(tally.gap);
        add(
            can.select(sum.beside(sum).split().0, u16x8::splat(simd, 0)),
            counts,
        );
    }
}

#[inline(always)]
fn add<S: Simd>(found: u16x8<S>, counts: &mut [u16; BLOCK]) {
    found
        .saturating_add(u16x8::from_slice(found.simd, counts))
        .store_slice(counts);
}
