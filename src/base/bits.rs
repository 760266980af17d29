//! Bit masks as sets.

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The mask of the lowest `count` bits, for a count from 0 to 64.
pub fn low_bits(count: usize) -> u64 {
    ((1u128 << count) - 1) as u64
}
