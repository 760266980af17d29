//! The player and one search, as a single file.

use std::ops::ControlFlow;

use super::bundle::bundle;
use super::files::file;
use super::limits::LARGEST_BOARD;
use super::recording::Recording;
use crate::teach::{Ending, Event, TraceOptions, trace};
use crate::{Error, Puzzle, Result};

/// A handout of so many steps is about 17 MB at N = 8.
const MOST_STEPS: u64 = 50_000;
/// One step of a local search can list a thousand scored moves. So many in all are about 10 MB.
const MOST_SCORES: u64 = 1_000_000;

/// A page that plays one search, and needs no other file and no server.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// The page.
    pub html: String,
    /// How the search in it ends.
    pub ending: Ending,
}

/// Records a search, and puts it into one file with the page's player.
///
/// ```
/// use queens::teach::{Ending, TraceOptions};
///
/// let handout = queens::page::handout(4, &TraceOptions::default())?;
/// assert!(handout.html.contains("Solution 1: [2,4,1,3]"));
/// assert_eq!(handout.ending, Ending::Solved);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`trace`]; if the board has more than 32 rows; and [`Error::TooManySteps`] if the search
/// has more than 50,000 steps, or scores more than a million moves.
pub fn handout(puzzle: impl Into<Puzzle>, options: &TraceOptions) -> Result<Handout> {
    let puzzle = &puzzle.into();
    if puzzle.size() > LARGEST_BOARD {
        return Err(Error::TooLarge {
            job: "the player",
            unit: "rows",
            limit: LARGEST_BOARD,
            size: puzzle.size(),
        });
    }
    accept_length(puzzle, options)?;
    let recording = Recording::of(puzzle, options, 0..u64::MAX)?;
    Ok(Handout {
        html: player_with(&recording),
        ending: recording.ending,
    })
}

/// Runs the search once without recording it, which is quick and takes no memory.
fn accept_length(puzzle: &Puzzle, options: &TraceOptions) -> Result<()> {
    let mut last_to_fit = None;
    trace(puzzle, options, |step| {
        let has_many_scores = options.algorithm.is_local() && step.counters().squares > MOST_SCORES;
        let is_too_far = step.number() > MOST_STEPS || has_many_scores;
        if is_too_far && !matches!(step.event(), Event::End(_)) {
            last_to_fit = Some(step.number() - 1);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    last_to_fit.map_or(Ok(()), |most| Err(Error::TooManySteps { most }))
}

fn player_with(recording: &Recording) -> String {
    let json = serde_json::to_string(recording).expect("every key is a string");
    let json = json.replace('<', "\\u003c");
    let data = format!("<script type=\"application/json\" id=\"recording\">{json}</script>");
    let read = |name: &str| file(name).expect("the page is built in").text.to_owned();
    bundle("handout.html", &data, &read)
}
