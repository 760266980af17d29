//! Choose: one reading for the whole text.
//!
//! Each layout that the first pieces suggest is tried on them. The one that finds the most queens on
//! well-formed boards wins. Whether those boards are solutions only breaks a tie, except that words
//! which are not known to announce a board must earn that by standing beside a solution.

pub mod course;
pub mod habits;
mod layouts;
mod numbering;

use self::course::Course;
use self::habits::Habits;
use super::assemble::assemble;
use super::assemble::layout::{Layout, Lines};
use super::board::Bases;
use super::candidate::{Body, Candidate, Found, candidates};
use super::options::{Notation, ReadOptions};
use super::piece::{Piece, Role, SMALLEST_USUAL, is_permutation};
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
#[derive(Debug, Default, PartialEq, PartialOrd)]
struct Merit {
    has_boards_of_given_size: bool,
    /// The size, if it is that of a trace which fills a board. Its steps may solve smaller boards.
    traced: Option<usize>,
    /// The queens that it finds on boards that are plainly such.
    queens: usize,
    /// Of two readings of the same lines, that which makes solutions of them is meant.
    solutions: usize,
    has_boards: bool,
}

pub fn choose(sample: &[Piece], options: &ReadOptions) -> Result<Reading> {
    let mut best: Option<(Merit, Layout, Vec<Found>)> = None;
    for layout in layouts::suggested(sample, options) {
        let (found, Layout { size, lines, .. }) = (assemble(sample, &layout), &layout);
        let merit = merit(&found, &layout, options.size);
        log::debug!("reading as N = {size}, {lines:?} lines: {merit:?}");
        // Many boards of one square are the cells of larger ones.
        let is_credible = *size > 1 || merit.solutions <= 2 || options.size.is_some();
        if is_credible && best.as_ref().is_none_or(|best| merit > best.0) {
            best = Some((merit, layout, found));
        }
    }
    best.take_if(|(merit, _, found)| merit.solutions == 0 && is_table(found));
    let (merit, layout, found) = best.unwrap_or_default();
    let Layout { size, lines, .. } = layout;
    let fellows = Vec::from_iter(boards(&found, &layout).filter(|board| !board.counts_up(size)));
    let mut habits = Habits::of(&found, &fellows, size);
    if lines == Lines::Traced {
        habits.course = Course::Placements;
    }
    // Steps on the way may have any number in a row that is not yet filled.
    let is_search = matches!(habits.course, Course::Placements | Course::Moves);
    let shows_numbering = |board: &&Candidate| match board.label.role {
        _ if board.is_solution() => true,
        _ if habits.has_solution && (is_search || habits.is_workings(board.label)) => false,
        _ if board.is_table() || board.counts_up(size) && !fellows.is_empty() => false,
        _ if board.is(Notation::Digits) => habits.is_fellow(board),
        role => role == Role::Answer || habits.is_alike(board) || fellows.is_empty(),
    };
    let telling = Vec::from_iter(candidates(&found).filter(shows_numbering));
    let bases = numbering::choose(&telling, size, options)?;
    log::debug!("N = {size} with {lines:?} lines has the most merit; {bases:?}");
    log::debug!("{:?}; its bad boards: {:?}", layout.glyphs, habits.course);
    let is_sized = |at: &Candidate| at.height() + 1 >= size && !at.is_table();
    let others = candidates(&found).filter(|board| !board.is(Notation::Digits));
    let size = (merit.has_boards || size > 2 && others.clone().any(is_sized)).then_some(size);
    Ok(Reading {
        layout,
        size,
        bases,
        habits,
    })
}

/// Whether all the lists are short and start with sizes in turn, as in a table of counts and times.
fn is_table(found: &[Found]) -> bool {
    let runs = candidates(found).filter_map(Candidate::run);
    let lines = Vec::from_iter(runs.filter(|run| run.is_bare()).map(|run| &run.numbers[..]));
    let is_short = |line: &&[u32]| (3..=SMALLEST_USUAL + 1).contains(&line.len());
    let is_large = |&figure: &u32| figure as usize > 2 * SMALLEST_USUAL;
    lines.len() > 2
        && lines.iter().all(is_short)
        && lines.is_sorted_by(|a, b| b[0].checked_sub(1) == Some(a[0]))
        && lines.iter().any(|line| line[1..].iter().any(is_large))
}

/// The candidates that have the shape of a board, and are not too easily something else.
fn boards<'a>(found: &'a [Found], layout: &Layout) -> impl Iterator<Item = &'a Candidate> + Clone {
    let (size, is_wrapped) = (layout.size, layout.lines == Lines::Wrapped);
    let is_no_count = size > LONGEST_USUAL_COUNT;
    candidates(found).filter(move |board| match (&board.body, board.label.role) {
        _ if !board.is_well_formed(size) => false,
        (Body::List(at), _) if is_wrapped => is_permutation(&at.numbers) && !board.counts_up(size),
        (Body::List(_), _) if !board.is(Notation::Digits) => true,
        (Body::List(at), Role::Plain | Role::Answer) => is_no_count || is_permutation(&at.numbers),
        (Body::List(_), _) => board.is_solution(),
        (Body::Drawn(grid), _) => size >= SMALLEST_USUAL || !grid.queens.is_empty(),
        _ => !board.is_table(),
    })
}

fn merit(found: &[Found], layout: &Layout, given: Option<usize>) -> Merit {
    let (size, boards) = (layout.size, boards(found, layout));
    // A line's own number is accounted for too.
    let numbers = size.max(1) + usize::from(layout.lines == Lines::Numbered);
    let is_list = |board: &Candidate| board.is(Notation::List) && !board.counts_up(size);
    let queens = |board: &Candidate| match (&board.body, board.label.role) {
        (Body::Drawn(grid), _) => grid.queens.len() * numbers / size.max(1),
        // A work array may be far longer than the board.
        (Body::List(_), _) if 2 * board.padding() > size + 1 && !board.is_blank() => 0,
        (_, Role::Plain | Role::Answer) if is_list(board) => numbers - board.padding().max(1) + 1,
        _ => numbers * usize::from(board.is_solution()),
    };
    let queens: usize = boards.clone().map(queens).sum();
    let solutions = boards.clone().filter(|board| board.is_solution()).count();
    Merit {
        has_boards_of_given_size: given == Some(size) && queens > 0,
        traced: (layout.lines == Lines::Traced && queens > 0).then_some(size),
        queens,
        solutions,
        has_boards: given.is_none_or(|given| given == size || queens > 0) && boards.count() > 0,
    }
}

#[cfg(test)]
mod tests {
    use super::{Course::*, Lines::*, *};
    use crate::notation::read::scan::scanned;

    #[test]
    fn the_reading_that_accounts_for_most_wins_and_knows_a_trace() {
        for (text, expected) in [
            ("1 2 4 1 3\n2 3 1 4 2", (4, Numbered, 1, Listing)),
            ("1 3 5 2 4\n2 4 1 3 5", (5, Whole, 1, Listing)),
            ("1\n3\n0\n2", (4, Wrapped, 0, Listing)),
            ("[1,1,1,3]\n[1,4,1,3]\n[2,4,1,3]", (4, Whole, 1, Moves)),
            ("1\n1 3\n1 3 0\n1 3 0 2", (4, Traced, 0, Placements)),
        ] {
            let reading = choose(&scanned(text), &ReadOptions::default()).unwrap();
            let Layout { size, lines, .. } = reading.layout;
            let chosen = (size, lines, reading.bases.lists, reading.habits.course);
            assert_eq!(chosen, expected, "{text}");
        }
    }
}
