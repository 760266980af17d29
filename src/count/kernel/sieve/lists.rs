//! The lists of one rung, and the sifting that makes them from those of the rung below.
//!
//! ```text
//! List(C) = for each c in C: the states of List(C − c) that leave (row, c) free, with that queen
//!
//! states    | a b c d e . . . | f g . . . . . . | h i j k l m n o | p . . . . . . . |
//! starts    0                 8                 16                                  32
//! ```
//!
//! The two words of the states are in two such arrays. Each list is padded to whole groups, so that no loop
//! has a remainder.
//!
//! Sifting is bound by its packing, as one test in seven passes. Picking states one by one, a stream
//! for each column, half-vector stores, cache-sized lists, prefetching and huge pages gain nothing.

use fearless_simd::prelude::*;

use super::ladder::Step;
use super::state::{PADDING, Row, State, TURNED};
use crate::count::units::lattice::{LineSet, MAX_WIDTH};
use crate::runtime::simd::packing::pack;

/// The words in the widest vector, and in a line of the cache.
const GROUP: usize = 16;
/// Whole vectors are stored past the end of a list, and a list that is counted is padded to 32.
const SLACK: usize = 32;

/// The rising and the falling words of one list, with room to spare.
pub type Room<'a> = [&'a mut [u32]; 2];

#[derive(Default)]
pub struct Lists {
    words: Vec<u32>,
    /// Where the rising words start, at a line of the cache, and how far on the falling ones do.
    first: usize,
    capacity: usize,
    /// One more than there are lists so far.
    starts: Vec<u32>,
}

impl Lists {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.starts[..])
    }

    /// Starts again, with so many empty lists.
    #[inline]
    pub fn restart(&mut self, empty: usize) {
        self.starts.clear();
        self.starts.resize(empty + 1, 0);
    }

    /// Adds empty lists until there are so many.
    pub fn complete(&mut self, lists: usize) {
        self.starts.resize(lists + 1, self.len() as u32);
    }

    /// The states of all the lists, with their padding.
    #[inline]
    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// The most states that these steps can give.
    #[inline]
    pub fn most_from(&self, steps: &[Step]) -> usize {
        let len = |place: usize| (self.starts[place + 1] - self.starts[place]) as usize;
        steps.iter().map(|step| len(step.place.into())).sum()
    }

    /// Room for a new list of up to so many states.
    #[inline]
    pub fn room(&mut self, most: usize) -> Room<'_> {
        let (start, len) = (self.len(), most + SLACK);
        if self.capacity < start + len {
            self.grow(start + len);
        }
        let (rising, falling) = self.words[self.first + start..].split_at_mut(self.capacity);
        [&mut rising[..len], &mut falling[..len]]
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        // Never a multiple of 4 KiB, where a load waits for a store to the other array.
        let capacity = (len + len / 4).next_multiple_of(1024) + 512;
        let mut words = vec![0; 2 * capacity + GROUP];
        let first = words.as_ptr().align_offset(size_of::<[u32; GROUP]>()) % GROUP;
        for word in 0..2 {
            let old = &self.words[self.first + word * self.capacity..][..self.len()];
            words[first + word * capacity..][..old.len()].copy_from_slice(old);
        }
        (self.words, self.first, self.capacity) = (words, first, capacity);
    }

    /// Makes a list of the first so many states in the room.
    #[inline]
    pub fn push(&mut self, len: usize) {
        let end = self.len() + len;
        for word in 0..2 {
            self.words[self.first + word * self.capacity + end..][..GROUP].fill(PADDING);
        }
        self.starts.push(end.next_multiple_of(GROUP) as u32);
    }

    /// Writes the states that these steps give to `out`, and returns how many they are.
    #[inline(always)]
    pub fn sift<S: Simd>(
        &self,
        simd: S,
        steps: &[Step],
        queens: &[State; MAX_WIDTH],
        out: &mut Room<'_>,
    ) -> usize {
        let (rising, falling) = self.words[self.first..].split_at(self.capacity);
        let falling = &falling[..rising.len()];
        let [out_rising, out_falling] = out;
        let out_falling = &mut out_falling[..out_rising.len()];
        // In 32 bits, so that no end of a range needs a check for overflow.
        let mut len = 0u32;
        for step in steps {
            let queen = queens[usize::from(step.column) % MAX_WIDTH];
            if queen[0] == PADDING {
                continue;
            }
            let place = usize::from(step.place);
            let list = self.starts[place] as usize..self.starts[place + 1] as usize;
            let queen = [
                S::u32s::splat(simd, queen[0]),
                S::u32s::splat(simd, queen[1]),
            ];
            let [rising, falling] =
                [&rising[list.clone()], &falling[list]].map(|words| words.as_chunks::<GROUP>().0);
            for (rising, falling) in rising.iter().zip(falling) {
                for at in (0..GROUP).step_by(S::u32s::LEN) {
                    let [rising, falling] = load(simd, [rising, falling], at);
                    let is_free = (rising & queen[0] | falling & queen[1]).simd_eq(0);
                    let states = [rising | queen[0], falling | queen[1]];
                    len += store::<S>(
                        states,
                        is_free,
                        &mut [out_rising, out_falling],
                        len as usize,
                    ) as u32;
                }
            }
        }
        len as usize
    }
}

/// Keeps those of the first `len` states that have a free square outside `taken` in each of
/// `rows`, which come with their turns. Returns how many they are.
#[inline(always)]
pub fn drop_dead<S: Simd, const ROWS: usize>(
    simd: S,
    list: &mut Room<'_>,
    len: usize,
    rows: &[(Row, u32); ROWS],
    taken: LineSet,
) -> usize {
    let (mut squares, mut alive) = ([0; ROWS], 0);
    for (squares, (row, _)) in squares.iter_mut().zip(rows) {
        *squares = row.squares_outside(taken);
    }
    list[0][len..][..GROUP].fill(PADDING);
    for at in (0..len).step_by(S::u32s::LEN) {
        let [rising, falling] = load(simd, [list[0], list[1]], at);
        let (turned, mut is_alive) = (falling & ((1 << TURNED) - 1), S::mask32s::splat(simd, true));
        for (&squares, &(_, turn)) in squares.iter().zip(rows) {
            let attacked = rising | turned >> turn | turned << (TURNED - turn);
            is_alive &= (!attacked & squares).simd_ne(0);
        }
        alive += store::<S>([rising, falling], is_alive, list, alive);
    }
    alive
}

#[inline(always)]
fn load<S: Simd>(simd: S, [rising, falling]: [&[u32]; 2], at: usize) -> [S::u32s; 2] {
    let lanes = at..at + S::u32s::LEN;
    [
        S::u32s::from_slice(simd, &rising[lanes.clone()]),
        S::u32s::from_slice(simd, &falling[lanes]),
    ]
}

/// Packs the wanted lanes together at `at`, and returns how many they are.
#[inline(always)]
fn store<S: Simd>(
    states: [S::u32s; 2],
    wanted: S::mask32s,
    out: &mut Room<'_>,
    at: usize,
) -> usize {
    for (words, out) in states.iter().zip(out) {
        pack::<S>(*words, wanted).store_slice(&mut out[at..at + S::u32s::LEN]);
    }
    wanted.to_bitmask().count_ones() as usize
}
