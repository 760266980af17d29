//! A list of placements turned on its side: for each diagonal, the placements that hold it.

use crate::base::bits::bits;

/// Turns 64 placements' diagonals into 64 diagonals' placements, or back.
#[inline(always)]
pub fn transpose_bits(words: &mut [u64; 64]) {
    swap_blocks::<32>(words, 0x0000_0000_FFFF_FFFF);
    swap_blocks::<16>(words, 0x0000_FFFF_0000_FFFF);
    swap_blocks::<8>(words, 0x00FF_00FF_00FF_00FF);
    swap_blocks::<4>(words, 0x0F0F_0F0F_0F0F_0F0F);
    swap_blocks::<2>(words, 0x3333_3333_3333_3333);
    swap_blocks::<1>(words, 0x5555_5555_5555_5555);
}

/// In every square of twice `SIDE` bits along the matrix, swaps the two off-diagonal quarters.
#[inline(always)]
fn swap_blocks<const SIDE: usize>(words: &mut [u64; 64], low_halves: u64) {
    for square in words.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIDE ^ *lower) & low_halves;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}

/// Some of a list's placements, a bit for each.
#[derive(Clone, Default)]
pub struct PlacementSet(Vec<u64>);

impl PlacementSet {
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.common(self)
    }

    #[inline(always)]
    pub fn common(&self, other: &Self) -> u32 {
        let mut count = 0;
        for (a, b) in self.0.iter().zip(&other.0) {
            count += (a & b).count_ones();
        }
        count
    }

    #[inline(always)]
    pub fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= b);
    }

    #[inline(always)]
    pub fn remove(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
    }

    #[inline(always)]
    pub fn remove_one(&mut self, position: usize) {
        self.0[position / 64] &= !(1 << (position % 64));
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            bits(word).for_each(|bit| visit(64 * index + bit));
        }
    }
}

/// For each of the 64 bits of a word of diagonals, the placements that hold it.
pub struct DiagonalIndex {
    pub all: PlacementSet,
    pub holding: [PlacementSet; 64],
}

impl DiagonalIndex {
    #[inline(always)]
    pub fn refill(&mut self, diagonals: &[u64]) {
        for set in self.holding.iter_mut().chain([&mut self.all]) {
            set.0.resize(diagonals.len().div_ceil(64), 0);
        }
        for (index, group) in diagonals.chunks(64).enumerate() {
            self.all.0[index] = u64::MAX >> (64 - group.len());
            let mut words = [0; 64];
            words[..group.len()].copy_from_slice(group);
            transpose_bits(&mut words);
            for (set, word) in self.holding.iter_mut().zip(words) {
                set.0[index] = word;
            }
        }
    }

    /// Makes `holding` those of some placements that hold all of `diagonals`.
    #[inline(always)]
    pub fn holding_all(&self, diagonals: u64, among: &PlacementSet, holding: &mut PlacementSet) {
        holding.0.clone_from(&among.0);
        for diagonal in bits(diagonals) {
            holding.keep(&self.holding[diagonal]);
        }
    }

    /// Makes `clear` the placements that hold none of `diagonals`, and returns its words.
    #[inline(always)]
    pub fn avoiding<'a>(&self, diagonals: u64, clear: &'a mut PlacementSet) -> &'a [u64] {
        clear.0.clone_from(&self.all.0);
        for diagonal in bits(diagonals) {
            clear.remove(&self.holding[diagonal]);
        }
        &clear.0
    }
}

impl Default for DiagonalIndex {
    fn default() -> Self {
        Self {
            all: PlacementSet::default(),
            holding: std::array::from_fn(|_| PlacementSet::default()),
        }
    }
}
