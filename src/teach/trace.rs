//! Running a search, and showing each of its steps to an onlooker.

use std::ops::ControlFlow;

use super::scene::{Ending, Event, Scene};
use crate::board::remainder::MAX_ROWS_LEFT;
use crate::control::Pulse;
use crate::error::within;
use crate::search::local::{self, Tuning};
use crate::search::watcher::{Step, Watcher};
use crate::search::{Bitboard, remainder};
use crate::{Algorithm, Control, Error, Puzzle, Result};

/// A search to watch.
#[derive(Clone, Debug)]
pub struct Trace {
    pub puzzle: Puzzle,
    pub algorithm: Algorithm,
    pub tuning: Tuning,
    /// Whether to go on after the first solution.
    pub all: bool,
    /// The most events to show between the start and the end.
    pub steps: u64,
}

impl Trace {
    pub fn validate(&self) -> Result<()> {
        let Self {
            puzzle, algorithm, ..
        } = self;
        within(
            "a trace",
            MAX_ROWS_LEFT,
            "rows left to fill",
            puzzle.rows_left(),
        )?;
        remainder(puzzle)?;
        self.tuning.accept(Some(*algorithm))?;
        if self.all {
            algorithm.exact()?;
        }
        if *algorithm == Algorithm::Bitboard {
            Bitboard::new(puzzle)?;
        }
        Ok(())
    }

    /// Shows every event from the start to the end. When `show` breaks, only the end follows.
    pub fn run(
        &self,
        control: &Control,
        show: impl FnMut(&Scene<'_>, Event) -> ControlFlow<()>,
    ) -> Result<Ending> {
        self.validate()?;
        let mut onlooker = Onlooker {
            trace: self,
            scene: Scene::new(&self.puzzle, self.algorithm),
            pulse: Pulse::new(control),
            show,
            ending: None,
        };
        let result = onlooker.search();
        let ending = match (onlooker.ending, result) {
            (Some(ending), _) => ending,
            (None, Ok(())) => Ending::Exhausted,
            (None, Err(Error::LocalOptimum { .. })) => Ending::Stuck,
            (None, Err(error)) => return Err(error),
        };
        onlooker.scene.number += 1;
        let _ = (onlooker.show)(&onlooker.scene, Event::End(ending));
        Ok(ending)
    }
}

struct Onlooker<'a, Show> {
    trace: &'a Trace,
    scene: Scene<'a>,
    pulse: Pulse,
    show: Show,
    /// Why it stopped the search, if it did.
    ending: Option<Ending>,
}

impl<Show: FnMut(&Scene<'_>, Event) -> ControlFlow<()>> Onlooker<'_, Show> {
    fn search(&mut self) -> Result<()> {
        let trace = self.trace;
        if trace.algorithm.is_local() {
            self.tell(Event::Start)?;
            return local::search(trace.algorithm, &trace.puzzle, trace.tuning, self).map(drop);
        }
        let mut search = trace.algorithm.start(&trace.puzzle)?;
        self.tell(Event::Start)?;
        while search.advance(self)?.is_some() {}
        Ok(())
    }

    fn tell(&mut self, event: Event) -> Result<()> {
        let flow = (self.show)(&self.scene, event);
        if event == Event::Solution && !self.trace.all {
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

impl<Show: FnMut(&Scene<'_>, Event) -> ControlFlow<()>> Watcher for Onlooker<'_, Show> {
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        self.pulse.beat()?;
        let is_work = self.scene.shows(step) || matches!(step, Step::Score { .. });
        if self.scene.number == self.trace.steps && is_work {
            return self.stop(Ending::Cut);
        }
        self.scene
            .follow(step)
            .map_or(Ok(()), |event| self.tell(event))
    }
}
