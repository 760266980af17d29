//! The sets of rows that the sieve shares its work among.
//!
//! A *family* is the sets of one layer that differ only in eight rows, which the sieve fills last.
//!
//! ```text
//! even rows    ? ? ? ? ? ? ? ? 1 1 0 1 0 0     the first eight, so that a family's reach is alike
//! odd rows     ? ? ? ? 1 1 0 1 0 0 ? ? ? ?     the outermost, which rule out least
//! ```
//!
//! Shards in blocks are cut from families, so this is part of the journal format.

use super::lattice::{EVEN, ODD, line_count};
use super::split::Split;

/// The rows in which a family's members differ. More would not fit into one step of the sieve.
const FREE_ROWS: usize = 8;
/// The size of a family with half of those rows.
pub const LARGEST_FAMILY: usize = 70;

/// The even or the odd rows of one layer.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    split: &'a Split,
    layer: usize,
    parity: usize,
}

impl<'a> Side<'a> {
    pub fn new(split: &'a Split, layer: usize, parity: usize) -> Self {
        Self {
            split,
            layer,
            parity,
        }
    }

    /// A set's mask, with the rows that the sieve fills last in the lowest bits.
    pub fn key(self, position: usize) -> u32 {
        let sets = &self.split.layers[self.layer];
        if self.parity == EVEN {
            return sets.even_rows[position].into();
        }
        let (set, rows) = (sets.odd_rows[position], line_count(self.split.size(), ODD));
        let from_outside = |step: usize| {
            if step.is_multiple_of(2) {
                step / 2
            } else {
                rows - 1 - step / 2
            }
        };
        (0..rows)
            .map(|step| u32::from(set >> from_outside(step) & 1) << step)
            .sum()
    }

    /// What a set has in common with the rest of its family.
    pub fn family(self, position: usize) -> u32 {
        self.key(position) >> FREE_ROWS
    }

    /// How many of the free rows black has in a set, and how many it leaves.
    pub fn free_rows(self, position: usize) -> [usize; 2] {
        let black = (self.key(position) % (1 << FREE_ROWS)).count_ones() as usize;
        [black, FREE_ROWS - black]
    }

    /// Some positions in order of [`key`](Self::key), family by family.
    pub fn families(self, positions: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut sets: Vec<(u32, usize)> = positions.map(|set| (self.key(set), set)).collect();
        sets.sort_unstable();
        sets.chunk_by(|a, b| (a.0 ^ b.0) >> FREE_ROWS == 0)
            .map(|family| family.iter().map(|set| set.1).collect())
            .collect()
    }
}
