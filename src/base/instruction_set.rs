//! The names of the vector instructions. [`simd`](crate::runtime::simd) finds out which the CPU has.

use std::fmt;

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
    pub const ALL: [Self; 6] = [
        Self::Auto,
        Self::Portable,
        Self::Sse,
        Self::Neon,
        Self::Avx2,
        Self::Avx512,
    ];

    /// The name that it is displayed as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Portable => "portable",
            Self::Sse => "sse",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
