//! Turning sixteen rows into columns of sixteen.
//!
//! ```text
//! a0 a1 a2 …          a0 b0 … p0
//! b0 b1 b2 …    →     a1 b1 … p1
//! …                   a2 b2 … p2
//! p0 p1 p2 …          …
//! ```

use fearless_simd::prelude::*;

/// How many rows are transposed together: the bytes in the narrowest vector.
pub const STRIP: usize = 16;

/// Read end to end, the result is element 0 of every row, then element 1 of every row, and so on.
#[inline(always)]
pub fn transpose<S: Simd, V: SimdBase<S>>(rows: [V; STRIP]) -> [V; STRIP] {
    // A row's number is the top four bits of a position, and must become the lowest four.
    shuffle(shuffle(shuffle(shuffle(rows))))
}

/// A perfect shuffle, which rotates the bits of every element's position by one place.
#[inline(always)]
fn shuffle<S: Simd, V: SimdBase<S>>(rows: [V; STRIP]) -> [V; STRIP] {
    let mut shuffled = rows;
    for i in 0..STRIP / 2 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = rows[i].interleave(rows[i + STRIP / 2]);
    }
    shuffled
}
