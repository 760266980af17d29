//! Running a search, and showing each of its steps to a callback.

mod annealing_story;
pub(crate) mod event;
mod genetic_story;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod narration;
pub(crate) mod options;
mod phrases;
mod slip_lines;
mod slip_story;
#[cfg(test)]
mod slip_tests;
mod slipping;
pub(crate) mod step;
pub(crate) mod textbook;
pub(crate) mod tree;
mod workings;

use std::ops::ControlFlow;

use self::event::{Ending, Event};
use self::options::TraceOptions;
use self::step::TraceStep;
use crate::board::Puzzle;
use crate::error::{Error, Result};
use crate::runtime::control::Pulse;
use crate::search::local;
use crate::search::watcher::{Step, Watcher};

/// Runs a search, and shows every step of it, from [`Event::Start`] to [`Event::End`]. Once `show`
/// breaks, only the end follows.
///
/// No search is refused for being slow: [`effort`](crate::effort) tells that beforehand.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::teach::{self, Ending, TraceOptions};
///
/// let mut story = Vec::new();
/// let ending = teach::trace(4, &TraceOptions::default(), |step| {
///     story.push(step.to_string());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(story[1], "Row 1, column 1: place a queen.");
/// assert_eq!(story[2], "Row 2, column 1: column 1 is taken by the queen on 1:1.");
/// assert_eq!(ending, Ending::Solved);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If more than 64 rows are left to fill, or for `bitboard` there are more than 64 in
/// all; if the options do not suit the algorithm; or if the control stops the search, in which
/// case no end is shown. A local search that gives up is no error, but [`Ending::Stuck`].
pub fn trace(
    puzzle: impl Into<Puzzle>,
    options: &TraceOptions,
    show: impl FnMut(&TraceStep<'_>) -> ControlFlow<()>,
) -> Result<Ending> {
    let puzzle = &puzzle.into();
    options.accept(puzzle)?;
    let mut tracer = Tracer {
        options,
        latest: TraceStep::start(puzzle, options)?,
        pulse: Pulse::new(&options.control),
        show,
        ending: None,
    };
    let result = tracer.search(puzzle);
    let ending = match (tracer.ending, result) {
        (Some(ending), _) => ending,
        (None, Ok(())) => Ending::Exhausted,
        (None, Err(Error::LocalOptimum { .. } | Error::GaveUp)) => Ending::Stuck,
        (None, Err(error)) => return Err(error),
    };
    tracer.latest.end(ending);
    let _ = (tracer.show)(&tracer.latest);
    Ok(ending)
}

/// Turns what a search reports into the steps of a trace, and stops it when enough are shown.
struct Tracer<'a, Show> {
    options: &'a TraceOptions,
    latest: TraceStep<'a>,
    pulse: Pulse,
    show: Show,
    /// Why it stopped the search, if it did.
    ending: Option<Ending>,
}

impl<Show: FnMut(&TraceStep<'_>) -> ControlFlow<()>> Tracer<'_, Show> {
    fn search(&mut self, puzzle: &Puzzle) -> Result<()> {
        let (algorithm, tuning) = (self.options.algorithm, self.options.tuning);
        if algorithm.is_local() {
            self.show_latest()?;
            return local::search(algorithm, puzzle, tuning, self).map(drop);
        }
        if let Some(slip) = self.options.slip {
            self.show_latest()?;
            return slip.model.run(puzzle, self, &mut |_, _| true);
        }
        let mut search = algorithm.start(puzzle)?;
        self.show_latest()?;
        while search.advance(self)?.is_some() {}
        Ok(())
    }

    fn show_latest(&mut self) -> Result<()> {
        let flow = (self.show)(&self.latest);
        if self.latest.event() == Event::Solution && !self.options.all {
            return self.stop(Ending::Solved);
        }
        if flow.is_break() {
            return self.stop(Ending::Cut);
        }
        Ok(())
    }

    fn stop(&mut self, ending: Ending) -> Result<()> {
        self.ending = Some(ending);
        Err(Error::Cancelled)
    }
}

impl<Show: FnMut(&TraceStep<'_>) -> ControlFlow<()>> Watcher for Tracer<'_, Show> {
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        self.pulse.beat()?;
        let is_work = self.latest.shows(step)
            || matches!(step, Step::Score { .. } | Step::Inherit | Step::Rate);
        if Some(self.latest.number()) == self.options.steps && is_work {
            return self.stop(Ending::Cut);
        }
        match self.latest.follow(step) {
            Some(_) => self.show_latest(),
            None => Ok(()),
        }
    }
}
