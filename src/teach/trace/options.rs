//! Which search a trace follows, and how far.

use crate::board::Puzzle;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::check::slips::{Slip, model};
use crate::error::{Conflict, Result, within};
use crate::runtime::control::Control;
use crate::runtime::setters::setters;
use crate::search::local::tuning::{Tuning, tunable};
use crate::search::{Algorithm, Bitboard};

/// Which search [`trace`](crate::teach::trace) and [`search_tree`](crate::teach::search_tree) follow, and how far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TraceOptions {
    /// The default is [`Algorithm::Incremental`].
    pub algorithm: Algorithm,
    /// A student's backtracker to follow in its place, on the empty board of 1 to 32 rows.
    pub slip: Option<Slip>,
    /// Whether to go on after the first solution.
    pub all: bool,
    /// The most steps between the start and the end.
    pub steps: Option<u64>,
    /// The settings of a local search.
    pub tuning: Tuning,
    /// Stops the search.
    pub control: Control,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Incremental,
            slip: None,
            all: false,
            steps: None,
            tuning: Tuning::default(),
            control: Control::default(),
        }
    }
}

setters!(TraceOptions {
    set algorithm: Algorithm,
    maybe slip: Slip,
    set all: bool,
    maybe steps: u64,
    set control: Control,
});
tunable!(TraceOptions);

impl TraceOptions {
    /// Refuses at once what a trace would refuse.
    ///
    /// # Errors
    /// If the puzzle is past a limit, or the options do not go together.
    pub fn accept(&self, puzzle: &Puzzle) -> Result<()> {
        within(
            "a trace",
            MAX_ROWS_LEFT,
            "rows left to fill",
            puzzle.rows_left(),
        )?;
        Remainder::for_search(puzzle)?;
        self.tuning.accept(&[self.algorithm])?;
        if self.slip.is_some() {
            within("a slip", model::LARGEST, "rows", puzzle.size())?;
            let is_plain = self.algorithm == Algorithm::Incremental && puzzle.is_empty_board();
            if !is_plain || puzzle.size() == 0 {
                return Err(Conflict::SlipWithSearch.into());
            }
        }
        if self.all {
            self.algorithm.exact()?;
        }
        if self.algorithm == Algorithm::Bitboard {
            Bitboard::new(puzzle)?;
        }
        Ok(())
    }
}
