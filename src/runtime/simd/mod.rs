//! What the vector kernels share: the choice of instruction set, and three building blocks.
//!
//! Each kernel is written once over `fearless_simd` and compiled for every instruction set.

pub(crate) mod frontier;
pub(crate) mod packing;
pub(crate) mod transpose;

use fearless_simd::Level;

use crate::base::instruction_set::InstructionSet;
use crate::error::{Error, Result};

impl InstructionSet {
    /// Those that this CPU can run, from slowest to fastest.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|&set| set != Self::Auto && set.level().is_ok())
    }

    /// The same for tests. Under emulation plain Rust is left out, as it is the same on every CPU.
    #[cfg(test)]
    pub(crate) fn tested() -> impl Iterator<Item = Self> {
        Self::available().skip(usize::from(option_env!("QUEENS_EMULATED").is_some()))
    }

    /// The same choice, with `Auto` replaced by what it stands for on this CPU.
    pub(crate) fn resolved(self) -> Self {
        match self {
            Self::Auto => Self::available().last().unwrap_or(Self::Portable),
            chosen => chosen,
        }
    }

    /// The proof that this CPU has the instructions, which kernels dispatch on.
    pub(crate) fn level(self) -> Result<Level> {
        let level = match self {
            // WebAssembly has vectors if it was built with them, so there is nothing to choose.
            Self::Auto if cfg!(target_family = "wasm") => Some(Level::baseline()),
            Self::Auto => return self.resolved().level(),
            Self::Portable => Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            _ => None,
        };
        level.ok_or(Error::MissingInstructions(self))
    }
}

/// Whether one instruction counts the bits of every byte in a vector.
#[inline(always)]
pub(crate) fn counts_bits_natively(level: Level) -> bool {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => true,
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => true,
        _ => false,
    }
}

/// The vector instructions that every processor of this kind has, if any.
pub(crate) fn baseline() -> impl fearless_simd::Simd {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    return Level::baseline().as_sse2().expect("it was built with them");
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    return Level::baseline().as_neon().expect("it was built with them");
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return Level::baseline()
        .as_wasm_simd128()
        .expect("it was built with them");
    #[cfg(not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    fearless_simd::Fallback::new()
}
