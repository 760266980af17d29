//! Choose: one reading for the whole text.
//!
//! Each layout that the first pieces suggest is tried on them. The one that finds the most queens on
//! well-formed boards wins. Whether those boards are solutions only breaks a tie, except that words
//! which are not known to announce a board must earn that by standing beside a solution.

pub mod habits;
mod layouts;
mod manners;
mod numbering;
pub mod trace;

use self::habits::Habits;
use super::assemble::layout::{Layout, Lines};
use super::assemble::{Found, assemble, candidates};
use super::board::Bases;
use super::candidate::{Body, Candidate};
use super::options::{Notation, ReadOptions};
use super::piece::{Form, Piece, Role, SMALLEST_USUAL, is_permutation};
use crate::error::Result;

/// So many digits alone may well be a count, as 40320 is.
const LONGEST_USUAL_COUNT: usize = 6;

/// One way to read a whole text.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub layout: Layout,
    /// `None` if nothing looks like a board of any size.
    pub size: Option<usize>,
    pub bases: Bases,
    pub habits: Habits,
}

/// What speaks for a layout, the weightiest first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It is not a tiny size against one that was given.
    is_credible: bool,
    has_boards_of_given_size: bool,
    has_boards_of_usual_size: bool,
    /// The numbers that it accounts for on boards that are plainly such.
    plain: usize,
    /// Of two readings of the same lines, that which makes solutions of them is meant.
    solutions: usize,
    /// The numbers on all boards.
    all: usize,
    is_given_size: bool,
    keeps_lines_apart: bool,
}

pub fn choose(sample: &[Piece], options: &ReadOptions) -> Result<Reading> {
    let attempts = layouts::suggested(sample, options).map(|layout| {
        let (found, Layout { size, lines, .. }) = (assemble(sample, &layout), &layout);
        let merit = merit(&found, &layout, options.size);
        log::debug!("reading as N = {size}, {lines:?} lines: {merit:?}");
        (merit, layout, found)
    });
    // Of equals, the first: the most suggested.
    let best = attempts.reduce(|best, next| if next.0 > best.0 { next } else { best });
    let Some((merit, layout, found)) = best else {
        log::debug!("nothing suggests a board");
        return Ok(Reading::default());
    };
    let Layout { size, lines, .. } = layout;
    let fellows = Vec::from_iter(boards(&found, &layout).filter(|board| !board.counts_up(size)));
    let habits = Habits::of(&found, &fellows, size);
    if !habits.has_solution && is_table_of_counts(&found) {
        log::debug!("the lists are a table of sizes and their figures");
        return Ok(Reading::default());
    }
    if size == 1 && options.size.is_none() && fellows.len() > SMALLEST_USUAL {
        log::debug!("so many boards of one square are the cells of larger ones");
        return Ok(Reading::default());
    }
    // Steps on the way may have any number in a row that is not yet filled.
    let shows_numbering = |candidate: &&Candidate| {
        let is_step = habits.has_solution
            && (habits.trace.is_some() || candidate.label.role == Role::Workings);
        let is_figure = candidate.is(Notation::Digits)
            && !(habits.has(Notation::Digits) && candidate.is_well_formed(size));
        let is_heading = candidate.counts_up(size) && !fellows.is_empty();
        habits.offers(candidate) && !is_step && !is_figure && !candidate.is_table() && !is_heading
            || candidate.is_solution()
    };
    let bases = numbering::choose(candidates(&found).filter(shows_numbering), size, options)?;
    let (queen, empty, trace) = (layout.glyphs.queen, &layout.glyphs.empty, habits.trace);
    log::debug!("N = {size} with {lines:?} lines has the most merit; {bases:?}");
    log::debug!("queen {queen:?}, empty {empty:?}, trace {trace:?}");
    let is_sized = |candidate: &Candidate| {
        candidate.height() >= size.max(2) - 1
            && size > 2
            && !candidate.is_table()
            && !candidate.is(Notation::Digits)
    };
    let has_size = merit.all > 0 || candidates(&found).any(is_sized);
    Ok(Reading {
        size: has_size.then_some(size),
        layout,
        bases,
        habits,
    })
}

/// Whether all the lists start with sizes in turn, and some figure is too large for a board.
fn is_table_of_counts(found: &[Found]) -> bool {
    let runs = candidates(found).filter_map(Candidate::run);
    let bare = runs.filter(|run| run.form != Form::Bracketed);
    let lines = Vec::from_iter(bare.filter_map(|run| run.numbers.split_first()));
    let is_large = |row: &[u32]| row.iter().any(|&at| at as usize > 2 * row.len() + 2);
    lines.len() > 2
        && lines.is_sorted_by(|a, b| b.0.checked_sub(1) == Some(*a.0))
        && lines.iter().any(|line| is_large(line.1))
        && lines.iter().all(|line| line.1.len() <= SMALLEST_USUAL)
}

/// The candidates that have the shape of a board, and are not too easily something else.
fn boards<'a>(found: &'a [Found], layout: &Layout) -> impl Iterator<Item = &'a Candidate> + Clone {
    let Layout { size, lines, .. } = *layout;
    candidates(found).filter(move |candidate| {
        candidate.is_well_formed(size)
            && match (&candidate.body, candidate.label.role) {
                (_, Role::Typed) => false,
                (Body::List(run), _) if lines == Lines::Wrapped => {
                    is_permutation(&run.numbers) && !candidate.counts_up(size)
                }
                (Body::List(run), role) if candidate.is(Notation::Digits) => match role {
                    Role::Answer => true,
                    Role::Plain => {
                        is_permutation(&run.numbers)
                            || size > LONGEST_USUAL_COUNT
                            || size >= SMALLEST_USUAL && candidates(found).nth(2).is_some()
                    }
                    _ => candidate.is_solution(),
                },
                (Body::Pairs(..), _) => !candidate.is_table(),
                (Body::Drawn(grid), _) => size >= SMALLEST_USUAL || !grid.queens.is_empty(),
                _ => true,
            }
    })
}

fn merit(found: &[Found], layout: &Layout, given: Option<usize>) -> Merit {
    let size = layout.size;
    let is_plain = |board: &&Candidate| match (&board.body, board.label.role) {
        (Body::List(run), _) if board.is(Notation::Digits) && !is_permutation(&run.numbers) => {
            false
        }
        (Body::Drawn(grid), _) => 2 * grid.queens.len() >= size,
        (Body::List(_), Role::Plain | Role::Answer) => {
            !board.counts_up(size) && 3 * board.padding() <= size.max(SMALLEST_USUAL + 2)
        }
        _ => board.is_solution(),
    };
    // A line's own number is accounted for too.
    let numbers = size.max(1) + usize::from(layout.lines == Lines::Numbered);
    let plain = boards(found, layout).filter(is_plain).count();
    let is_given_size = given == Some(size);
    let all = match is_given_size || given.is_none() {
        true => boards(found, layout).count(),
        false => plain,
    };
    let solutions = boards(found, layout).filter(|board| plain > 0 && board.is_solution());
    Merit {
        is_credible: is_given_size || size >= SMALLEST_USUAL || given.is_none(),
        has_boards_of_given_size: is_given_size && plain > 0,
        has_boards_of_usual_size: size >= SMALLEST_USUAL && plain > 0,
        plain: plain * numbers,
        solutions: solutions.count(),
        all: all * numbers,
        is_given_size,
        keeps_lines_apart: layout.lines != Lines::Wrapped,
    }
}

#[cfg(test)]
mod tests {
    use super::trace::Trace;
    use super::*;
    use crate::notation::read::scan::scanned;

    #[test]
    fn the_reading_that_accounts_for_most_wins_and_knows_a_trace() {
        for (text, expected) in [
            ("1 2 4 1 3\n2 3 1 4 2", (4, Lines::Numbered, 1, None)),
            ("1 3 5 2 4\n2 4 1 3 5", (5, Lines::Whole, 1, None)),
            ("1\n3\n0\n2", (4, Lines::Wrapped, 0, None)),
            (
                "[1,1,1,3]\n[1,4,1,3]\n[2,4,1,3]",
                (4, Lines::Whole, 1, Some(Trace::Moves)),
            ),
            (
                "[1]\n[1,3,-1,-1]\n[1,3,0,-1]\n[1,3,0,2]",
                (4, Lines::Whole, 0, Some(Trace::Placements)),
            ),
        ] {
            let reading = choose(&scanned(text), &ReadOptions::default()).unwrap();
            let Layout { size, lines, .. } = reading.layout;
            let chosen = (size, lines, reading.bases.lists, reading.habits.trace);
            assert_eq!(chosen, expected, "{text}");
        }
    }
}
