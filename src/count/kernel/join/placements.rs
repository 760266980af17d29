//! Listing the non-attacking placements of one lattice, a class at a time.
//!
//! The rows are cut into an upper and a lower half, and each half's placements are listed once.
//! A class's placements are then the pairs that split its columns and share no diagonal.
//!
//! Where every square is open, two classes in three are *twins* of an earlier one: its columns
//! slid or reflected. Their placements are copies, moved in the same way.

use crate::base::bits::{bits, low_bits};
use crate::count::units::lattice::{FALLING_SHIFT, Lattice, LatticeRow, LineSet};

/// No lattice has more than 12 queens, by `Split::colour_can_hold`.
pub const MAX_PAIRS: usize = 6;

/// A placement's queens and its class. Byte `g` of the first six is `width · a + b`, for queens in
/// column `a` of row `2g + 1` and `b` of row `2g`. The last two have the position of its class.
pub type Entry = [u8; 8];

#[inline(always)]
pub fn class_of(entry: &Entry) -> usize {
    (u64::from_le_bytes(*entry) >> (8 * MAX_PAIRS)) as usize
}

/// What the position of a class adds to an entry.
fn class_value(position: usize) -> u64 {
    (position as u64) << (8 * MAX_PAIRS)
}

/// What a step to the right, in one of a lattice's rows, adds to an entry.
fn place_value(lattice: &Lattice, row: usize) -> u64 {
    (lattice.width.pow(row as u32 % 2) as u64) << (row / 2 * 8)
}

/// Queens on half of the rows of a lattice.
#[derive(Clone, Copy, Debug, Default)]
struct Placement {
    diagonals: u64,
    pairs: u64,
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
            found = extended(&found, &lattice.rows[index], place_value(lattice, index));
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

/// The placements of one lattice, class after class.
#[derive(Default)]
pub struct List {
    /// Both may be longer than the list.
    diagonals: Vec<u64>,
    entries: Vec<Entry>,
    /// Where each class starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl List {
    /// Lists the placements that go with black's using each of `classes`, in place of the last ones.
    #[inline(always)]
    pub fn refill(&mut self, lattice: &Lattice, classes: &[LineSet]) {
        let (rows, middle) = (lattice.rows.len(), lattice.rows.len() / 2);
        let halves = [0..middle, middle..rows].map(|rows| HalfPlacements::new(lattice, rows));
        let is_open = |row: &LatticeRow| u64::from(row.open) == low_bits(lattice.width);
        let has_twins = rows > 0 && lattice.rows.iter().all(is_open);
        let ones: u64 = (0..rows).map(|row| place_value(lattice, row)).sum();
        let shape = |set: LineSet| usize::from(set.unbounded_shr(set.trailing_zeros()));
        let mut listed_with_shape: Vec<Option<u16>> = vec![None; 1 << lattice.width];
        self.starts.clear();
        self.starts.push(0);
        for (position, &class) in classes.iter().enumerate() {
            let columns = lattice.columns(class);
            let twin = |set: LineSet| {
                let twin = usize::from(listed_with_shape[shape(set)].filter(|_| has_twins)?);
                Some((twin, lattice.columns(classes[twin])))
            };
            let first = columns.trailing_zeros();
            if let Some((twin, old)) = twin(columns) {
                // Column i goes to i + slide.
                let slide = u64::from(first).wrapping_sub(old.trailing_zeros().into());
                let added = slide
                    .wrapping_mul(ones)
                    .wrapping_add(class_value(position - twin));
                let slid = |diagonals: u64| diagonals.rotate_left(slide as u32);
                self.copy(twin, slid, |entry| entry.wrapping_add(added));
            } else if let Some((twin, old)) = twin(columns.reverse_bits()) {
                // Column i goes to sum − i. Rising diagonal d becomes falling diagonal `across` − d.
                let sum = first + old.ilog2();
                let across = lattice.rows[0].rising + lattice.rows[0].falling + sum;
                let turn = across.wrapping_sub(FALLING_SHIFT - 1);
                let both =
                    (u64::from(sum) * ones + class_value(twin)).wrapping_add(class_value(position));
                let reflected = |diagonals: u64| diagonals.reverse_bits().rotate_left(turn);
                self.copy(twin, reflected, |entry| both.wrapping_sub(entry));
            } else {
                listed_with_shape[shape(columns)] = Some(position as u16);
                self.pair_up(&halves, columns, class_value(position));
            }
        }
        self.make_room(self.len().next_multiple_of(64));
    }

    pub fn classes(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many placements the first so many classes have.
    #[inline(always)]
    pub fn start_of(&self, class: usize) -> usize {
        self.starts[class]
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    pub fn diagonals(&self) -> &[u64] {
        &self.diagonals[..self.len()]
    }

    /// They are padded with anything to a multiple of 64.
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.len().next_multiple_of(64)]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.diagonals[..]) + size_of_val(&self.entries[..])
    }

    #[inline(always)]
    fn make_room(&mut self, len: usize) {
        if self.entries.len() < len {
            self.diagonals.resize(len, 0);
            self.entries.resize(len, [0; _]);
        }
    }

    /// Adds a class whose placements are those of an earlier one, moved.
    #[inline(always)]
    fn copy(&mut self, twin: usize, diagonals: impl Fn(u64) -> u64, entry: impl Fn(u64) -> u64) {
        let (from, start) = (self.starts[twin]..self.starts[twin + 1], self.len());
        self.make_room(start + from.len());
        self.starts.push(start + from.len());
        let (old, new) = self.diagonals.split_at_mut(start);
        for (new, &old) in new.iter_mut().zip(&old[from.clone()]) {
            *new = diagonals(old);
        }
        let (old, new) = self.entries.split_at_mut(start);
        for (new, &old) in new.iter_mut().zip(&old[from]) {
            *new = entry(u64::from_le_bytes(old)).to_le_bytes();
        }
    }

    /// Adds a class whose placements are found from the halves'.
    fn pair_up(&mut self, [upper, lower]: &[HalfPlacements; 2], columns: LineSet, class: u64) {
        let (mut len, mut subset) = (self.len(), columns);
        loop {
            let uppers = upper.on(subset);
            if !uppers.is_empty() {
                let lowers = lower.on(columns ^ subset);
                self.make_room(len + uppers.len() * lowers.len());
                let (diagonals, entries) = (&mut self.diagonals[..], &mut self.entries[..]);
                for upper in uppers {
                    for lower in lowers {
                        // Written always and kept sometimes, as a branch here would be a coin toss.
                        diagonals[len] = upper.diagonals | lower.diagonals;
                        entries[len] = (class + upper.pairs + lower.pairs).to_le_bytes();
                        len += usize::from(upper.diagonals & lower.diagonals == 0);
                    }
                }
            }
            if subset == 0 {
                return self.starts.push(len);
            }
            subset = (subset - 1) & columns;
        }
    }
}
