//! Listing the non-attacking placements of one lattice, a class at a time.
//!
//! The rows are cut into an upper and a lower half, and each half's placements are listed once.
//! A class's placements are then the pairs that split its columns and share no diagonal.

use crate::base::bits::bits;
use crate::count::units::lattice::{Lattice, LatticeRow, LineSet};

/// Queens on all the rows of a lattice, or of half of one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub diagonals: u64,
    /// Byte `g` is `width · a + b`, for queens in column `a` of row `2g + 1` and `b` of row `2g`.
    pub pairs: u64,
}

/// The placements of some rows, grouped by the columns that they use.
struct HalfPlacements {
    starts: Vec<u32>,
    placements: Vec<Placement>,
}

impl HalfPlacements {
    fn new(lattice: &Lattice, rows: impl Iterator<Item = usize>) -> Self {
        let mut found = vec![(0, Placement::default())];
        for index in rows {
            let place_value = (lattice.width.pow(index as u32 % 2) as u64) << (index / 2 * 8);
            found = extended(&found, &lattice.rows[index], place_value);
        }
        // A counting sort, which leaves each group's start where its end was.
        let mut starts = vec![0u32; (1 << lattice.width) + 1];
        for &(columns, _) in &found {
            starts[usize::from(columns)] += 1;
        }
        for set in 1..starts.len() {
            starts[set] += starts[set - 1];
        }
        let mut placements = vec![Placement::default(); found.len()];
        for (columns, placement) in found {
            let start = &mut starts[usize::from(columns)];
            *start -= 1;
            placements[*start as usize] = placement;
        }
        Self { starts, placements }
    }

    fn on(&self, columns: LineSet) -> &[Placement] {
        let set = usize::from(columns);
        &self.placements[self.starts[set] as usize..self.starts[set + 1] as usize]
    }
}

/// Every way to add a queen in `row` to one of `found`.
fn extended(
    found: &[(LineSet, Placement)],
    row: &LatticeRow,
    place_value: u64,
) -> Vec<(LineSet, Placement)> {
    let mut longer = Vec::with_capacity(found.len() * row.open.count_ones() as usize);
    for &(columns, placement) in found {
        for column in bits(row.free(placement.diagonals) & !columns) {
            let placement = Placement {
                diagonals: placement.diagonals | row.diagonals(column),
                pairs: placement.pairs + column as u64 * place_value,
            };
            longer.push((columns | 1 << column, placement));
        }
    }
    longer
}

/// Lists the placements of one lattice.
pub struct PlacementLister {
    complement: LineSet,
    upper: HalfPlacements,
    lower: HalfPlacements,
    buffer: Vec<Placement>,
}

impl PlacementLister {
    pub fn new(lattice: &Lattice) -> Self {
        let middle = lattice.rows.len() / 2;
        Self {
            complement: lattice.complement,
            upper: HalfPlacements::new(lattice, 0..middle),
            lower: HalfPlacements::new(lattice, middle..lattice.rows.len()),
            buffer: Vec::new(),
        }
    }

    /// The placements that go with black's using the columns `class`.
    pub fn placements(&mut self, class: LineSet) -> &[Placement] {
        let columns = class ^ self.complement;
        let mut len = 0;
        let mut subset = columns;
        loop {
            let uppers = self.upper.on(subset);
            if !uppers.is_empty() {
                let lowers = self.lower.on(columns ^ subset);
                let room = len + uppers.len() * lowers.len();
                if self.buffer.len() < room {
                    self.buffer.resize(room, Placement::default());
                }
                for upper in uppers {
                    for lower in lowers {
                        // Written always and kept sometimes, as a branch here would be a coin toss.
                        self.buffer[len] = Placement {
                            diagonals: upper.diagonals | lower.diagonals,
                            pairs: upper.pairs + lower.pairs,
                        };
                        len += usize::from(upper.diagonals & lower.diagonals == 0);
                    }
                }
            }
            if subset == 0 {
                return &self.buffer[..len];
            }
            subset = (subset - 1) & columns;
        }
    }
}
