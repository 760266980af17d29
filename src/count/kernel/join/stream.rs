//! The other list of a join: for each bucket, the placements that avoid its diagonals.

use super::diagonal_index::DiagonalIndex;
use super::placements::PlacementLister;
use super::plan::{Plan, TallyMethod};
use crate::base::bits::bits;
use crate::count::units::lattice::{Lattice, LineSet};

/// No lattice has more than 12 queens, by `Split::colour_can_hold`.
pub const MAX_PAIRS: usize = 6;

/// A placement: six bytes with the columns of its pairs of queens, then two with its class.
pub type StreamEntry = [u8; 8];

/// A first pair that matches no lane. It would be two queens in one column, so no placement has it.
pub const NO_PAIR: u8 = u8::MAX;

#[inline(always)]
pub fn class_of(entry: &StreamEntry) -> usize {
    (u64::from_le_bytes(*entry) >> (8 * MAX_PAIRS)) as usize
}

/// The placements that one bucket's lanes must meet, class after class.
#[derive(Clone, Copy)]
pub struct BucketRun<'a> {
    entries: &'a [StreamEntry],
    /// Where each class starts, and then where the last one ends.
    starts: &'a [usize],
}

impl<'a> BucketRun<'a> {
    #[inline(always)]
    pub fn classes(&self) -> usize {
        self.starts.len() - 1
    }

    /// For a dense tally there is an even number of them.
    #[inline(always)]
    pub fn class(&self, position: usize) -> &'a [StreamEntry] {
        &self.entries[self.starts[position]..self.starts[position + 1]]
    }

    #[inline(always)]
    pub fn entries(&self) -> &'a [StreamEntry] {
        &self.entries[self.starts[0]..self.starts[self.classes()]]
    }
}

/// A run for each bucket, end to end, in buffers that are used again and again.
#[derive(Default)]
pub struct Stream {
    entries: Vec<StreamEntry>,
    starts: Vec<usize>,
    classes: usize,
    /// The whole list, and the part of it that passes one bucket.
    diagonals: Vec<u64>,
    listed: Vec<StreamEntry>,
    passing: Vec<StreamEntry>,
}

impl Stream {
    /// The first `classes` classes of one bucket's run.
    pub fn run(&self, bucket: usize, classes: usize) -> BucketRun<'_> {
        BucketRun {
            entries: &self.entries,
            starts: &self.starts[bucket * self.classes..][..=classes],
        }
    }

    pub fn bytes(&self) -> usize {
        let vectors = [&self.entries, &self.listed, &self.passing].map(Vec::len);
        // Every item has 8 bytes. The diagonals count twice, for the index that is made of them.
        8 * (vectors.iter().sum::<usize>() + self.starts.len() + 2 * self.diagonals.len())
    }

    #[inline(always)]
    pub fn refill(&mut self, lattice: &Lattice, classes: &[LineSet], plan: &Plan) {
        self.list(lattice, classes);
        self.entries.clear();
        self.starts.clear();
        let by_diagonal = DiagonalIndex::new(&self.diagonals);
        for &bucket in &plan.buckets {
            self.passing.clear();
            for (group, &word) in self
                .listed
                .chunks(64)
                .zip(by_diagonal.avoiding(bucket).words())
            {
                for bit in bits(word) {
                    self.passing.push(group[bit]);
                }
            }
            self.append_run(plan.tally);
        }
        self.starts.push(self.entries.len());
    }

    fn list(&mut self, lattice: &Lattice, classes: &[LineSet]) {
        self.classes = classes.len();
        self.diagonals.clear();
        self.listed.clear();
        let mut lister = PlacementLister::new(lattice);
        for (position, &class) in classes.iter().enumerate() {
            let placements = lister.placements(class).iter();
            let tag = (position as u64) << (8 * MAX_PAIRS);
            self.diagonals
                .extend(placements.clone().map(|placement| placement.diagonals));
            self.listed
                .extend(placements.map(|placement| (placement.pairs | tag).to_le_bytes()));
        }
    }

    /// Appends `passing` as a run, and notes where its classes start.
    fn append_run(&mut self, tally: TallyMethod) {
        // Lengths first and running sums after, so that no branch waits for a class to end.
        let first = self.starts.len();
        self.starts.resize(first + self.classes, 0);
        let starts = &mut self.starts[first..];
        self.passing
            .iter()
            .for_each(|entry| starts[class_of(entry)] += 1);
        if tally == TallyMethod::Sparse {
            let mut end = self.entries.len();
            starts
                .iter_mut()
                .for_each(|start| end += std::mem::replace(start, end));
            self.entries.extend_from_slice(&self.passing);
            return;
        }
        let mut rest = self.passing.as_slice();
        for start in starts {
            let len = std::mem::replace(start, self.entries.len());
            self.entries.extend_from_slice(&rest[..len]);
            self.entries.push(u64::from(NO_PAIR).to_le_bytes());
            self.entries.truncate(*start + len.next_multiple_of(2));
            rest = &rest[len..];
        }
    }
}
