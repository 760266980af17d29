//! What each tree search keeps and consults in a step, as data and in words.
//!
//! All of it follows from the board, so a search spends nothing on it. Rows, columns and lines are
//! numbered as they are displayed.
// Some fields are only ever serialised.
#![cfg_attr(not(feature = "serde"), allow(dead_code))]

mod choice;
mod lines;
mod masks;

use self::choice::RowChoice;
use self::lines::{Scan, Sets};
use self::masks::Shift;
use super::event::Event;
use super::slip_story;
use super::step::TraceStep;
use crate::search::Algorithm;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Workings {
    Incremental(Sets),
    Grid(Scan),
    Bitboard(Shift),
    FirstFail(RowChoice),
}

impl Workings {
    pub fn of(step: &TraceStep<'_>) -> Option<Self> {
        match step.algorithm {
            _ if step.slipping.is_some() => None,
            Algorithm::Incremental => Some(Self::Incremental(Sets::of(step))),
            Algorithm::Grid => Some(Self::Grid(Scan::of(step))),
            Algorithm::Bitboard => Shift::of(step).map(Self::Bitboard),
            Algorithm::FirstFail => RowChoice::of(step).map(Self::FirstFail),
            _ => None,
        }
    }

    /// What they add to the narration of the step.
    pub fn note(&self, step: &TraceStep<'_>) -> Option<String> {
        match self {
            Self::Incremental(sets) => sets.note(step.event()),
            Self::Grid(scan) => scan.note(step.event()),
            Self::Bitboard(shift) => shift.note(step.event()),
            Self::FirstFail(choice) => Some(choice.note()),
        }
    }
}

impl TraceStep<'_> {
    /// What the algorithm's own workings add to the narration: the sets, the grid's scan, the masks,
    /// why first-fail chose its row, or how a slip parts from the right search.
    pub fn note(&self) -> Option<String> {
        if let Some(slipping) = &self.slipping {
            return slip_story::note(self, slipping);
        }
        match self.event() {
            // The narration has said it all, and these are most of the steps.
            Event::Reject(_) => None,
            _ => Workings::of(self)?.note(self),
        }
    }
}
