//! Holding a total against an approximate count, where there is no published one.

use super::{ApproximateOptions, Sampling, sample};
use crate::board::Puzzle;
use crate::count::counting::CountOptions;
use crate::count::total::Total;
use crate::error::Result;
use crate::runtime::notice::Notice;

/// A total that passes the first round needs no more. One fails only in the last.
const ROUNDS: [usize; 2] = [64, 512];
/// The margin, in standard errors.
const ERRORS: f64 = 10.0;
/// The least margin, as a share of the total.
const LEAST_MARGIN: f64 = 0.02;
/// Where a smaller share of the samples carries the sum, a rare one might outweigh them all.
const LEAST_EVENNESS: f64 = 0.5;
/// A wider margin than this says next to nothing.
const WIDEST_MARGIN: f64 = 0.9;

impl Total {
    /// Holds the total against an approximate count, unless it has a published value.
    pub(crate) fn reviewed(mut self, puzzle: &Puzzle, options: &CountOptions) -> Result<Self> {
        if self.beside_published().all(|(_, known)| known.is_none()) {
            self.missed_range = missed_range(puzzle, self.all, options)?;
        }
        Ok(self)
    }
}

/// The least and the most that the total could be, if it is outside that range. Otherwise the
/// control is told what was done.
fn missed_range(
    puzzle: &Puzzle,
    total: u128,
    counting: &CountOptions,
) -> Result<Option<[u128; 2]>> {
    let control = &counting.control;
    let mut missed = None;
    for (seed, samples) in (0..).zip(ROUNDS) {
        control.next_stage();
        let options = ApproximateOptions {
            sampling: Sampling::Samples(samples),
            seed,
            threads: counting.threads,
            control: control.clone(),
        };
        let (about, spread) = sample(puzzle, &options)?;
        let estimate = about.estimate.unwrap_or(0.0);
        let [low, high] = match spread {
            None => [estimate; 2],
            Some(spread) => {
                let margin = (ERRORS * spread.error).max(LEAST_MARGIN);
                if spread.effective < LEAST_EVENNESS * samples as f64 || margin > WIDEST_MARGIN {
                    control.tell(Notice::TotalNotApproximated);
                    return Ok(None);
                }
                spread.within(margin)
            }
        };
        let range = [low.floor() as u128, high.ceil() as u128];
        if (range[0]..=range[1]).contains(&total) {
            control.tell(Notice::TotalNearApproximation { low, high });
            return Ok(None);
        }
        missed = Some(range);
    }
    Ok(missed)
}
