//! What the vector kernels share: the choice of instruction set, and two building blocks.
//!
//! Each kernel is written once over `fearless_simd` and compiled for every instruction set.

pub(crate) mod frontier;
pub(crate) mod transpose;

use std::fmt;

use fearless_simd::Level;

use crate::{Error, Result};

/// The vector instructions that a kernel runs on. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// The widest that this CPU has.
    #[default]
    Auto,
    /// Plain Rust, for any CPU.
    Portable,
    /// x86 with SSE4.2.
    Sse,
    /// x86 with AVX2.
    Avx2,
    /// x86 with AVX-512, from Ice Lake and Zen 4 on.
    Avx512,
    /// 64-bit Arm.
    Neon,
}

impl InstructionSet {
    /// Every choice, the real ones from slowest to fastest.
    pub(crate) const ALL: [Self; 6] = [
        Self::Auto,
        Self::Portable,
        Self::Sse,
        Self::Neon,
        Self::Avx2,
        Self::Avx512,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Portable => "portable",
            Self::Sse => "sse",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }

    /// Those that this CPU can run, from slowest to fastest.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|&set| set != Self::Auto && set.level().is_ok())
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

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
