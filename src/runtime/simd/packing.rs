//! Moving the wanted lanes of some vectors to their front.
//!
//! ```text
//! wanted    0 1 0 0 1 1 0 0
//! lanes     a b c d e f g h    →    b e f ? ? ? ? ?
//! ```
//!
//! This is `compress`, but it leaves the other lanes as they fall. AVX2 has no instruction for
//! either, and clearing those lanes would take a twentieth of the time of a loop that does little else.

use fearless_simd::prelude::*;

/// The wanted lanes in order, and then anything.
#[inline(always)]
pub fn pack<S: Simd>(lanes: S::u32s, wanted: S::mask32s) -> S::u32s {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let fearless_simd::Level::Avx2(token) = lanes.token().level() {
        let eight = fearless_simd::u32x8::from_slice(token, lanes.as_slice());
        let packed = avx2::pack(token, eight, wanted.to_bitmask() as u8);
        return S::u32s::from_slice(lanes.token(), packed.as_slice());
    }
    lanes.compress(wanted)
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::_mm256_permutevar8x32_epi32;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::_mm256_permutevar8x32_epi32;

    use fearless_simd::{Avx2, prelude::*, u32x8};

    #[repr(align(64))]
    struct Places([[u32; 8]; 256]);

    /// For each byte, the places of its ones.
    static PLACES: Places = {
        let (mut places, mut byte) = ([[0; 8]; 256], 0);
        while byte < 256 {
            let (mut rest, mut found) = (byte as u8, 0);
            while rest != 0 {
                places[byte][found] = rest.trailing_zeros();
                (rest, found) = (rest & (rest - 1), found + 1);
            }
            byte += 1;
        }
        Places(places)
    };

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pack(token: Avx2, lanes: u32x8<Avx2>, wanted: u8) -> u32x8<Avx2> {
            let places = u32x8::from_slice(token, &PLACES.0[usize::from(wanted)]);
            _mm256_permutevar8x32_epi32(lanes.into(), places.into()).simd_into(token)
        }
    );
}
