//! The other list of a join: for each bucket, the placements that avoid its diagonals.

use super::diagonal_index::{DiagonalIndex, PlacementSet};
use super::placements::{Entry, List, class_of};
use super::plan::{Plan, TallyMethod};
use crate::count::units::lattice::{Lattice, LineSet};

/// A first pair that matches no lane. It would be two queens in one column, so no placement has it.
pub const NO_PAIR: u8 = u8::MAX;

/// The placements that one bucket's lanes must meet, class after class.
#[derive(Clone, Copy)]
pub struct BucketRun<'a> {
    entries: &'a [Entry],
    /// Where each class starts, and then where the last one ends.
    starts: &'a [usize],
}

impl<'a> BucketRun<'a> {
    #[inline(always)]
    pub fn classes(&self) -> usize {
        self.starts.len() - 1
    }

    /// There is an even number of them.
    #[inline(always)]
    pub fn class(&self, position: usize) -> &'a [Entry] {
        &self.entries[self.starts[position]..self.starts[position + 1]]
    }
}

/// So many placements are taken from every word of a set, whether it has them or not. Few words
/// have more, so the processor seldom has to guess.
const TAKEN_AT_ONCE: usize = 4;

/// A list, in buffers that are used again and again.
#[derive(Default)]
pub struct Stream {
    list: List,
    by_diagonal: DiagonalIndex,
    /// The part of the list that passes one bucket.
    passing_set: PlacementSet,
    passing: Vec<Entry>,
    /// For a dense tally, whose few buckets serve several pools: a run for each, end to end.
    runs: Vec<Entry>,
    starts: Vec<usize>,
}

impl Stream {
    pub fn classes(&self) -> usize {
        self.list.classes()
    }

    /// The first `classes` classes of one bucket's run.
    pub fn run(&self, bucket: usize, classes: usize) -> BucketRun<'_> {
        BucketRun {
            entries: &self.runs,
            starts: &self.starts[bucket * self.classes()..][..=classes],
        }
    }

    pub fn bytes(&self) -> usize {
        let entries = self.runs.len() + self.passing.len();
        let lists = self.list.bytes() + size_of_val(self.list.diagonals());
        lists + size_of::<Entry>() * entries + size_of_val(&self.starts[..])
    }

    #[inline(always)]
    pub fn refill(&mut self, lattice: &Lattice, classes: &[LineSet], plan: &Plan) {
        self.list.refill(lattice, classes);
        self.by_diagonal.refill(self.list.diagonals());
        let room = self.list.entries().len() + TAKEN_AT_ONCE;
        self.passing.resize(room.max(self.passing.len()), [0; _]);
        self.runs.clear();
        self.starts.clear();
        if plan.tally == TallyMethod::Dense {
            for &bucket in &plan.buckets {
                let len = self.passing(bucket, classes.len()).len();
                self.append_run(len);
            }
            self.starts.push(self.runs.len());
        }
    }

    /// The placements of the first `classes` classes that hold none of a bucket's diagonals.
    #[inline(always)]
    pub fn passing(&mut self, bucket: u64, classes: usize) -> &[Entry] {
        let end = self.list.start_of(classes);
        let words = self.by_diagonal.avoiding(bucket, &mut self.passing_set);
        let (groups, _) = self.list.entries()[..end.next_multiple_of(64)].as_chunks::<64>();
        let mut len = 0;
        for (group, &word) in groups.iter().zip(words) {
            let (mut rest, mut at) = (word, len);
            loop {
                for room in &mut self.passing[at..][..TAKEN_AT_ONCE] {
                    *room = group[rest.trailing_zeros() as usize % 64];
                    rest &= rest.wrapping_sub(1);
                }
                if rest == 0 {
                    break;
                }
                at += TAKEN_AT_ONCE;
            }
            len += word.count_ones() as usize;
        }
        while len > 0 && class_of(&self.passing[len - 1]) >= classes {
            len -= 1;
        }
        &self.passing[..len]
    }

    /// Appends the first so many of `passing` as a run, and notes where its classes start.
    fn append_run(&mut self, len: usize) {
        // Lengths first and running sums after, so that no branch waits for a class to end.
        let first = self.starts.len();
        self.starts.resize(first + self.classes(), 0);
        let (starts, mut rest) = (&mut self.starts[first..], &self.passing[..len]);
        rest.iter().for_each(|entry| starts[class_of(entry)] += 1);
        for start in starts {
            let len = std::mem::replace(start, self.runs.len());
            self.runs.extend_from_slice(&rest[..len]);
            self.runs.push(u64::from(NO_PAIR).to_le_bytes());
            self.runs.truncate(*start + len.next_multiple_of(2));
            rest = &rest[len..];
        }
    }
}
