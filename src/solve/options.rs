//! How one solution, or a random one, is found.

use std::num::NonZeroUsize;

use crate::board::remainder::MAX_ROWS_LEFT;
use crate::board::{MAX_SIZE, Puzzle};
use crate::error::{Result, within};
use crate::runtime::control::Control;
use crate::runtime::parallel;
use crate::runtime::setters::setters;
use crate::search::Algorithm;
use crate::search::local::tuning::{Tuning, tunable};

/// How [`solve`](crate::solve) and [`samples`](crate::samples) run. Start from the default, and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `None` picks the best for the job.
    pub algorithm: Option<Algorithm>,
    /// The seed, and the settings of the local searches.
    pub tuning: Tuning,
    /// The most threads to use. The default is the cores that the process may use. The answer does
    /// not depend on it.
    pub threads: NonZeroUsize,
    /// Stops the search.
    pub control: Control,
}

setters!(SolveOptions {
    maybe algorithm: Algorithm,
    count threads,
    set control: Control,
});
tunable!(SolveOptions);

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            algorithm: None,
            tuning: Tuning::default(),
            threads: parallel::cores(),
            control: Control::default(),
        }
    }
}

impl SolveOptions {
    /// Refuses at once what [`solve`](crate::solve) would refuse.
    ///
    /// # Errors
    /// If the puzzle is past a limit, or a setting is out of range or not for the algorithm.
    pub fn accept(&self, puzzle: &Puzzle) -> Result<()> {
        self.tuning.accept(self.algorithm.as_slice())?;
        within("solve", MAX_SIZE, "rows", puzzle.size())?;
        match self.algorithm.filter(|algorithm| !algorithm.is_local()) {
            Some(exact) => within(
                exact.name(),
                MAX_ROWS_LEFT,
                "rows left to fill",
                puzzle.rows_left(),
            ),
            None => Ok(()),
        }
    }
}
