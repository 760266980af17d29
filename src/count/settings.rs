//! What a count runs with.

use std::fmt;

use fearless_simd::Level;

use crate::runtime::control::Control;

/// The way in which the colour split computes its work units. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// Whichever is fastest for each piece of work: by timing them, or in a short count by a model.
    #[default]
    Auto,
    /// Lists the placements on each quarter of the squares, and matches them 512 at a time.
    Join,
    /// Backtracks on vectors of states.
    Search,
    /// Sifts lists of placements row by row, and counts the last two queens in bulk.
    Sieve,
}

impl Kernel {
    /// The name that it is displayed as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Join => "join",
            Self::Search => "search",
            Self::Sieve => "sieve",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a count runs with.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub kernel: Kernel,
    pub threads: usize,
    pub fewer_threads_if_needed: bool,
    pub level: Level,
    pub control: Control,
}
