//! What a check demands.

use std::num::NonZeroUsize;

use crate::board::Puzzle;
use crate::board::remainder::MAX_ROWS_LEFT;
use crate::error::{Conflict, Result, within};
use crate::notation::ReadOptions;
use crate::runtime::control::Control;
use crate::runtime::setters::setters;

/// What [`check`](crate::check) demands. By default, that every board is a solution, none is
/// repeated, and nothing false is stated.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Overrides for how the text is read.
    pub reading: ReadOptions,
    /// The boards must solve this puzzle.
    pub puzzle: Option<Puzzle>,
    /// Every solution must be there, in any order.
    pub complete: bool,
    /// Every solution must be there, in lexicographic order.
    pub ordered: bool,
    /// One board of each class under turning and mirroring must be there.
    pub unique: bool,
    /// The answer is the number of solutions, or with `unique` of distinct ones, and needs no board.
    pub count: bool,
    /// It changes nothing: a false statement is always a fault.
    pub strict: bool,
    /// The same board may come again.
    pub allow_repeats: bool,
    /// The most threads to use in finding what is missing. The default is all the cores.
    pub threads: NonZeroUsize,
    /// Stops the check.
    pub control: Control,
}

setters!(CheckOptions {
    set reading: ReadOptions,
    maybe puzzle: Puzzle,
    set complete: bool,
    set ordered: bool,
    set unique: bool,
    set count: bool,
    set strict: bool,
    set allow_repeats: bool,
    count threads,
    set control: Control,
});

impl Default for CheckOptions {
    fn default() -> Self {
        Self {
            reading: ReadOptions::default(),
            puzzle: None,
            complete: false,
            ordered: false,
            unique: false,
            count: false,
            strict: false,
            allow_repeats: false,
            threads: crate::runtime::parallel::cores(),
            control: Control::default(),
        }
    }
}

impl CheckOptions {
    /// The largest empty board of which every solution can be demanded.
    pub const LARGEST_COMPLETE: usize = 16;

    pub(super) fn demands_all(&self) -> bool {
        self.complete || self.ordered || self.unique && !self.count
    }

    /// Refuses options that no input could satisfy.
    ///
    /// # Errors
    /// If they do not go together, or the puzzle is past a limit.
    pub fn accept(&self) -> Result<()> {
        if self.count && (self.complete || self.ordered) {
            return Err(Conflict::CountWithBoards.into());
        }
        let Some(puzzle) = &self.puzzle else {
            return Ok(());
        };
        if self.unique && !puzzle.is_empty_board() {
            return Err(Conflict::UniqueWithPuzzle.into());
        }
        if self.reading.size.is_some_and(|size| size != puzzle.size()) {
            return Err(Conflict::SizeIsNotPuzzles.into());
        }
        if self.demands_all() {
            within(
                "checking for every solution",
                MAX_ROWS_LEFT,
                "rows left to fill",
                puzzle.rows_left(),
            )?;
        }
        Ok(())
    }
}
