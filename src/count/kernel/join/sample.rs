//! A sample of one list of a join, which a plan is made from.

use super::diagonal_index::{DiagonalIndex, PlacementSet};
use super::placements::List;
use crate::count::units::lattice::{Lattice, LineSet};
use crate::error::Result;
use crate::runtime::control::Control;

/// A sample is about as long as one of the lists that it stands for, up to this. Planning passes
/// over it once for every diagonal that it tries, and at this length one pass reads 8 KiB.
const MOST_PLACEMENTS: usize = 65_536;
/// Drawing a class means listing all of it, so this bounds the time to make a sample.
const MOST_CLASSES: usize = 512;
/// How many placements are tried against the other list, to tell how often pairs match. That only
/// chooses between two tallies, so a rough figure will do.
const TRIED_PLACEMENTS: usize = 256;

pub struct ListSample {
    diagonals: Vec<u64>,
    pub by_diagonal: DiagonalIndex,
    /// How many placements of a whole list each sampled one stands for.
    scale: f64,
    pub classes: usize,
}

impl ListSample {
    /// Draws from the given lattices in turn, and from all over their classes.
    pub fn new(
        lattices: impl ExactSizeIterator<Item = Lattice>,
        classes: &[LineSet],
        control: &Control,
    ) -> Result<Self> {
        let spacing = lattices.len();
        let draws = classes.len().min(MOST_CLASSES).next_multiple_of(spacing);
        let (mut diagonals, mut list) = (Vec::new(), List::default());
        for (offset, lattice) in lattices.enumerate() {
            control.check()?;
            let drawn = (offset..draws).step_by(spacing);
            let drawn = drawn.map(|draw| classes[draw * classes.len() / draws]);
            list.refill(&lattice, &Vec::from_iter(drawn));
            diagonals.extend_from_slice(list.diagonals());
        }
        let list_len = diagonals.len() as f64 * classes.len() as f64 / draws as f64;
        let diagonals: Vec<u64> = thinned(&diagonals, MOST_PLACEMENTS).collect();
        let mut by_diagonal = DiagonalIndex::default();
        by_diagonal.refill(&diagonals);
        Ok(Self {
            by_diagonal,
            scale: list_len / diagonals.len().max(1) as f64,
            classes: classes.len(),
            diagonals,
        })
    }

    /// How many placements of a whole list so many of the sample stand for.
    pub fn scaled(&self, count: u32) -> f64 {
        self.scale * f64::from(count)
    }

    /// How many placements a whole list has.
    pub fn len(&self) -> f64 {
        self.scale * self.diagonals.len() as f64
    }

    /// About how many pairs of the two whole lists share no diagonal.
    #[inline(always)]
    pub fn matches(&self, other: &Self) -> f64 {
        let (mut tried, mut found, mut clear) = (0, 0, PlacementSet::default());
        for held in thinned(&other.diagonals, TRIED_PLACEMENTS) {
            tried += 1;
            self.by_diagonal.avoiding(held, &mut clear);
            found += clear.count();
        }
        self.scaled(found) * other.len() / f64::from(tried.max(1))
    }
}

fn thinned(all: &[u64], most: usize) -> impl Iterator<Item = u64> {
    all.iter().copied().step_by(all.len().div_ceil(most).max(1))
}
