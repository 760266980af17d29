//! Which sets of rows go into one job of the sieve.
//!
//! Sets are *kin* if they differ only in a few rows near the edges. Kin are whole
//! [families](super::family), which a shard in blocks keeps together, but they may change.

use super::lattice::{EVEN, ODD, line_count};
use super::split::Split;

/// The rows in which kin may differ. More would not fit into one step.
const FREE_ROWS: usize = 8;
/// The most sets that are kin: with half of those rows.
pub const MOST_KIN: usize = 70;
/// Sets with hardly any kin, as in a shard that is not in blocks, are pooled up to this many.
const POOLED: usize = 16;

/// The even or the odd rows of one layer.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub split: &'a Split,
    pub layer: usize,
    pub parity: usize,
}

impl Side<'_> {
    /// A set's mask, with the rows that the sieve fills last in the lowest bits.
    fn key(self, position: usize) -> u32 {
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

    /// What a set has in common with its kin.
    pub fn kin(self, position: usize) -> u32 {
        self.key(position) >> FREE_ROWS
    }

    /// Some positions in groups of at most `most`, each in rising order. Also the mean number of
    /// kin that a set has in its group.
    pub fn groups(self, positions: &[usize], most: usize) -> (Vec<Vec<usize>>, f64) {
        let mut sets: Vec<(u32, usize)> =
            positions.iter().map(|&set| (self.key(set), set)).collect();
        sets.sort_unstable();
        let mut waiting: Vec<_> = sets
            .chunk_by(|a, b| (a.0 ^ b.0) >> FREE_ROWS == 0)
            .rev()
            .collect();
        let (mut groups, mut pool, mut parts) = (Vec::new(), Vec::new(), 0);
        while let Some(part) = waiting.pop() {
            if part.len() > most {
                // Part them by the innermost row in which they differ.
                let row = (part[0].0 ^ part[part.len() - 1].0).ilog2();
                let (without, with) =
                    part.split_at(part.partition_point(|set| set.0 >> row & 1 == 0));
                waiting.extend([with, without]);
                continue;
            }
            parts += 1;
            let part = part.iter().map(|set| set.1);
            if part.len() > 2 {
                groups.push(part.collect());
                continue;
            }
            if pool.len() + part.len() > POOLED.min(most) {
                groups.push(std::mem::take(&mut pool));
            }
            pool.extend(part);
        }
        groups.extend(Some(pool).filter(|pool| !pool.is_empty()));
        groups.iter_mut().for_each(|group| group.sort_unstable());
        (groups, positions.len() as f64 / f64::from(parts))
    }
}
