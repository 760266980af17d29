//! A list of placements turned on its side: for each diagonal, the placements that hold it.

/// Turns 64 placements' diagonals into 64 diagonals' placements, or back.
pub fn transpose_bits(words: &mut [u64; 64]) {
    swap_blocks::<32>(words, 0x0000_0000_FFFF_FFFF);
    swap_blocks::<16>(words, 0x0000_FFFF_0000_FFFF);
    swap_blocks::<8>(words, 0x00FF_00FF_00FF_00FF);
    swap_blocks::<4>(words, 0x0F0F_0F0F_0F0F_0F0F);
    swap_blocks::<2>(words, 0x3333_3333_3333_3333);
    swap_blocks::<1>(words, 0x5555_5555_5555_5555);
}

/// In every square of twice `SIDE` bits along the matrix, swaps the two off-diagonal quarters.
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

    pub fn words(&self) -> &[u64] {
        &self.0
    }
}

/// For each of the 64 bits of a word of diagonals, the placements that hold it.
pub struct DiagonalIndex {
    pub all: PlacementSet,
    pub holding: [PlacementSet; 64],
}

impl DiagonalIndex {
    pub fn new(diagonals: &[u64]) -> Self {
        let mut all = PlacementSet(vec![0; diagonals.len().div_ceil(64)]);
        let mut holding = std::array::from_fn(|_| all.clone());
        for (index, group) in diagonals.chunks(64).enumerate() {
            all.0[index] = u64::MAX >> (64 - group.len());
            let mut words = [0; 64];
            words[..group.len()].copy_from_slice(group);
            transpose_bits(&mut words);
            for (set, word) in holding.iter_mut().zip(words) {
                set.0[index] = word;
            }
        }
        Self { all, holding }
    }

    /// The placements that hold none of `diagonals`.
    #[inline(always)]
    pub fn avoiding(&self, diagonals: u64) -> PlacementSet {
        let mut clear = self.all.clone();
        for diagonal in crate::base::bits::bits(diagonals) {
            clear.remove(&self.holding[diagonal]);
        }
        clear
    }
}
