//! Judging the counts that a text states.

use super::fault::FaultKind;
use super::options::CheckOptions;
use super::report::Report;
use crate::board::Puzzle;
use crate::count::counting::{CountOptions, count, work};
use crate::count::published;
use crate::count::settings::Kernel;
use crate::count::total::published_count;
use crate::error::{Error, Result};
use crate::notation::read::board::{Naming, Place};
use crate::notation::read::piece::Counted;

/// A count beside boards is not worth more than a second's work, in nanoseconds.
const MOST_WORK: f64 = 1e9;

/// The number of solutions, or of distinct ones. Here a published count checks someone's result.
fn true_count(puzzle: &Puzzle, unique: bool, options: &CheckOptions) -> Result<u128> {
    let size = puzzle.size();
    let known = if unique {
        published::UNIQUE.get(size).copied()
    } else {
        published_count(size)
    };
    match known.filter(|_| puzzle.is_empty_board()) {
        Some(known) => Ok(known),
        None if puzzle.is_empty_board() => Err(Error::TooLarge {
            job: "checking a count",
            unit: "rows",
            limit: if unique {
                published::UNIQUE.len()
            } else {
                published::ALL.len()
            } - 1,
            size,
        }),
        None => count(
            puzzle,
            &CountOptions::default()
                .threads(options.threads.get())
                .control(options.control.clone()),
        ),
    }
}

fn add_false_count(report: &mut Report, line: usize, stated: u128, truth: u128) {
    report.add_fault(Place::line(line), Naming::NumberedFrom(1), || {
        FaultKind::FalseCount { stated, truth }
    });
}

/// Judges an answer that is a count.
pub fn judge_answer(report: &mut Report, puzzle: &Puzzle, options: &CheckOptions) -> Result<()> {
    let (summary, size) = (&report.summary, puzzle.size() as u128);
    let truth = true_count(puzzle, options.unique, options)?;
    let wanted = if options.unique {
        Counted::Distinct
    } else {
        Counted::Solutions
    };
    let last = |wanted: Counted| {
        summary
            .counts
            .iter()
            .rfind(|count| count.2 == wanted)
            .map(|&(line, count, _)| (line, count))
    };
    let named = last(wanted)
        .or(last(Counted::Solutions))
        .or(last(Counted::Distinct));
    // The size itself is often printed too.
    let mut others: Vec<_> = summary
        .counts
        .iter()
        .filter(|count| count.1 != size)
        .collect();
    others.dedup_by_key(|count| count.1);
    let only_size = summary
        .counts
        .iter()
        .rfind(|count| count.2 == Counted::Alone || size == truth);
    let (line, stated) = match (
        named.or(summary
            .denial
            .map(|line| (line, 0))
            .filter(|_| summary.boards == 0)),
        &others[..],
        only_size,
    ) {
        (Some(count), ..) => count,
        (None, &[&(line, count, _)], _) | (None, [], Some(&(line, count, _))) => (line, count),
        (None, [], None) if !report.is_right() => return Ok(()),
        (None, [], None) => {
            return Err(Error::unreadable(
                "there is no count here; print it as a whole number, such as 92",
            ));
        }
        (None, [.., first, second], _) => {
            let cause = format!(
                "the count could be {} (line {}) or {}; print it alone, or as 'Solutions: 92'",
                first.1, first.0, second.1
            );
            return Err(Error::in_line(second.0, cause));
        }
    };
    report.count = Some(stated);
    if stated != truth {
        add_false_count(report, line, stated, truth);
    }
    Ok(())
}

/// Names a count that is neither the boards shown nor the true count. `distinct` of those differ.
pub fn judge_beside_boards(
    report: &mut Report,
    distinct: usize,
    puzzle: &Puzzle,
    options: &CheckOptions,
) -> Result<()> {
    let summary = &report.summary;
    let shown = [summary.boards, distinct].map(|boards| boards as u128);
    let last = |wanted: Counted| {
        summary.counts.iter().rfind(|count| {
            count.2 == wanted && (count.1 != puzzle.size() as u128 || wanted != Counted::Alone)
        })
    };
    let is_said_alone = summary
        .counts
        .iter()
        .any(|count| count.2 == Counted::Alone && shown.contains(&count.1));
    let stated = last(Counted::Solutions)
        .or(last(Counted::Distinct))
        .or(last(Counted::Alone).filter(|_| !is_said_alone));
    let Some(&(line, stated, counted)) = stated.filter(|count| !shown.contains(&count.1)) else {
        return Ok(());
    };
    let is_quick =
        puzzle.is_empty_board() || work(puzzle, Kernel::Auto).is_ok_and(|work| work < MOST_WORK);
    let truth = |unique: bool| match true_count(puzzle, unique, options) {
        Err(Error::TooLarge { .. }) => Ok(None),
        truth => truth.map(Some),
    };
    let all = if is_quick { truth(false)? } else { None };
    let may_be_distinct =
        (counted == Counted::Distinct || options.unique) && puzzle.is_empty_board();
    match all {
        Some(all)
            if stated != all
                && !(may_be_distinct && truth(true)?.is_none_or(|distinct| distinct == stated)) =>
        {
            if options.strict {
                add_false_count(report, line, stated, all);
            } else {
                report.false_count = Some((line, stated));
            }
        }
        _ => report.other_count = Some((line, stated)),
    }
    Ok(())
}
