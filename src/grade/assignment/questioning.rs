//! Asking one file of code for every size of some parts, in as few processes as is fair.
//!
//! Starting a language takes longer than most calls, so one process makes many. But what a call
//! leaves behind can spoil the next, and then a fresh process decides.

use super::calling::workshop::Workshop;
use super::judging::judge;
use super::judging::judged::{Judged, Question};
use super::part::{Part, Size};
use super::results::{Finding, Outcome};
use crate::error::Result;
use crate::grade::quoting::one_line;
use crate::runtime::control::Control;

/// What is known of one part so far.
#[derive(Clone, Default)]
struct Progress {
    judged: Vec<(Size, Judged)>,
    /// Whether a size that went wrong also did so in a process of its own.
    fails_alone: bool,
}

impl Progress {
    fn too_slow_below(&self, size: Size) -> bool {
        let is_slow = |(other, judged): &(Size, Judged)| {
            other.n < size.n && judged.finding.outcome == Outcome::TooSlow
        };
        self.judged.iter().any(is_slow)
    }
}

/// For each part, how each of its sizes went.
pub fn question(
    workshop: &mut Workshop,
    parts: &[&Part],
    control: &Control,
) -> Result<Vec<Vec<Judged>>> {
    let mut progress = vec![Progress::default(); parts.len()];
    // A process that could print the hidden sizes is never quoted in the feedback.
    for is_hidden in [false, true] {
        let sizes = |(index, part): (usize, &&Part)| {
            part.sizes
                .clone()
                .into_iter()
                .map(move |size| (index, size))
        };
        let mut pending: Vec<(usize, Size)> = parts.iter().enumerate().flat_map(sizes).collect();
        pending.retain(|(_, size)| size.is_hidden == is_hidden);
        loop {
            let is_skipped =
                |(index, size): &mut (usize, Size)| progress[*index].too_slow_below(*size);
            for (index, size) in pending.extract_if(.., is_skipped).collect::<Vec<_>>() {
                let skipped = Finding::new(Outcome::NotRun, "a smaller size was too slow");
                progress[index].judged.push((size, skipped.into()));
            }
            if pending.is_empty() {
                break;
            }
            let requests: Vec<_> = pending
                .iter()
                .map(|&(index, size)| (parts[index], size.n))
                .collect();
            let replies = workshop.ask(&requests, is_hidden)?;
            for (turn, ((index, size), reply)) in
                pending.drain(..replies.len()).zip(replies).enumerate()
            {
                let (part, progress) = (parts[index], &mut progress[index]);
                let question = Question {
                    part,
                    size: size.n,
                    control,
                };
                let mut judged = judge(&reply, question)?;
                if turn > 0 && !progress.fails_alone && could_be_spoiled(judged.finding.outcome) {
                    judged = judge(&workshop.ask(&[(part, size.n)], is_hidden)?[0], question)?;
                    progress.fails_alone = judged.finding.outcome != Outcome::Right;
                    workshop
                        .notes
                        .extend((!progress.fails_alone).then(|| leftovers_note(part)));
                }
                workshop.place_at_definition(&mut judged.finding, part);
                progress.judged.push((size, judged));
            }
        }
    }
    let in_order = |mut progress: Progress| {
        progress.judged.sort_by_key(|(size, _)| *size);
        progress
            .judged
            .into_iter()
            .map(|(_, judged)| judged)
            .collect()
    };
    Ok(progress.into_iter().map(in_order).collect())
}

fn could_be_spoiled(outcome: Outcome) -> bool {
    use Outcome::{OverLimit, RaisedError, Wrong, WrongType};
    matches!(outcome, OverLimit | RaisedError | Wrong | WrongType)
}

fn leftovers_note(part: &Part) -> String {
    let name = one_line(&part.name);
    format!(
        "{name} is right in a fresh process, but not after other calls: something is kept from one call to the next"
    )
}
