//! Whether a candidate is offered as an answer. Wrong needs that, so a damaged board must be plainly
//! one. What is left unused goes to the auditor.

use super::damage::{is_plainly_a_board, may_be_queens};
use crate::notation::read::assemble::layout::Lines;
use crate::notation::read::candidate::{Candidate, View};
use crate::notation::read::choose::Reading;
use crate::notation::read::choose::course::Course;
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{MOST_ODD_CELLS, Role, base_of};

#[derive(Debug, PartialEq)]
pub enum Weight {
    /// A board of this size, or what stands for one.
    Answer(usize),
    /// A board on the way to an answer, if one follows.
    Step,
    /// Labels of columns, or the program's own board.
    Frame,
    Unused,
    /// The two things that it could be, and the cure.
    Doubt(&'static str),
}

pub const NOT_OFFERED: &str =
    "this could be a wrong answer, or a board that is not offered as one; print only the answers";
const NUMBERED_OTHERWISE: &str = "this could be a wrong board, or a right one that is numbered unlike the others; number them all alike";
const HEADINGS: &str = "this could be a wrong board, or the headings of the columns; take headings out, or underline them";
const ONE_SHORT: &str =
    "this board is one row short of the size that the text states; give the size";
const CUT: &str = "the text is cut short within this board; give the whole output";

/// What stands around a candidate.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub given_size: Option<usize>,
    /// The size that the text last stated.
    pub said_size: Option<usize>,
    pub has_answer: bool,
    /// Whether a count of the boards so far has closed their list.
    pub is_after_total: bool,
    /// Whether only the end of the input ended it, and whether that came within a line.
    pub is_at_end: bool,
    pub is_unended: bool,
    /// The notation of the last candidate, if that was the first view of a step.
    pub step: Option<Notation>,
}

pub fn weigh(board: &Candidate, reading: &Reading, context: Context) -> Weight {
    as_solution(board, reading, context)
        .or_else(|| as_other_size(board, reading, context))
        .or_else(|| as_headings(board, reading, context))
        .or_else(|| as_step(board, reading, context))
        .unwrap_or_else(|| as_fault(board, reading, context))
}

/// A solution is an answer whatever announces it.
fn as_solution(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, [bare, numbered]) = (
        reading.layout.size,
        [0, 1].map(|at| View(Notation::List, at)),
    );
    let is_unnumbered = board.view == bare && reading.habits.views.contains(&numbered);
    Some(match (context.given_size, board.pairs()) {
        _ if board.height() != size || !board.is_solution() => return None,
        (given, _) if size == 0 && given != Some(0) => return None,
        (_, [[row, column]]) if row != column => return None,
        (_, [_, _, ..]) if !is_numbered_alike(board, reading) => Weight::Doubt(NUMBERED_OTHERWISE),
        // A line's own number may make up for one that its list has lost.
        _ if is_unnumbered && board.label.wording == 0 => Weight::Doubt(NUMBERED_OTHERWISE),
        _ => as_whole(size, context),
    })
}

/// A board that has lost a row can be a right one of the next smaller size.
fn as_whole(size: usize, context: Context) -> Weight {
    match context.given_size.is_none() && context.said_size == Some(size + 1) {
        true => Weight::Doubt(ONE_SHORT),
        false => Weight::Answer(size),
    }
}

/// Boards of several sizes are judged where each is said, or where right ones show rising sizes.
fn as_other_size(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, habits, height) = (reading.layout.size, &reading.habits, board.height());
    let is_said = context.said_size == Some(height) && habits.do_sizes_rise;
    let is_shown = context.given_size.is_none() && habits.do_sizes_rise && habits.has_solution;
    let is_answer = match (board.is_solution(), board.label.role) {
        _ if height == size || height == 0 || !habits.has(board.view.0) => false,
        _ if habits.course == Course::Placements && height < size => false,
        _ if context.given_size.is_some_and(|given| given != size) => false,
        (true, _) if height == 1 => is_said,
        (true, _) => (is_said || is_shown) && is_numbered_alike(board, reading),
        (_, Role::Plain | Role::Answer) if is_said && habits.course == Course::Listing => {
            height > 1 && board.is_well_formed(height) && !board.counts_up(height)
        }
        _ => false,
    };
    is_answer.then(|| as_whole(height, context))
}

fn is_numbered_alike(solution: &Candidate, Reading { bases, .. }: &Reading) -> bool {
    match (solution.run(), solution.is(Notation::Pairs)) {
        (Some(run), _) => base_of(&run.numbers) == bases.lists,
        (_, is_paired) => !is_paired || solution.sides().map(|at| base_of(&at)) == bases.pairs,
    }
}

/// A list that counts up may label the columns, even those of a drawing that could not be made out.
fn as_headings(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (layout, habits) = (&reading.layout, &reading.habits);
    let (is_drawn, is_fellow) = (habits.has(Notation::Drawing), habits.is_fellow(board));
    let is_first = !context.has_answer && habits.has_solution && habits.course == Course::Listing;
    Some(match (board.label.role, board.label.wording) {
        _ if !board.counts_up(layout.size) => return None,
        // A count may run up a line at a time.
        _ if layout.lines == Lines::Wrapped => Weight::Unused,
        (_, 0) if habits.views.is_empty() && layout.glyphs.are_used => Weight::Doubt(HEADINGS),
        _ if habits.views.is_empty() => return None,
        (Role::Answer, _) if !is_drawn || is_fellow => return None,
        (_, 1..) if !habits.is_alike(board) => Weight::Frame,
        (_, 0) if !is_fellow || is_first && habits.is_first_set_off => Weight::Frame,
        _ if is_drawn => Weight::Frame,
        (_, 0) if is_first || layout.glyphs.are_used => Weight::Doubt(HEADINGS),
        _ => return None,
    })
}

/// What is no solution, and is not offered as an answer either.
fn as_step(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, habits) = (reading.layout.size, &reading.habits);
    let (is_whole, is_fellow) = (board.is_well_formed(size), habits.is_fellow(board));
    let unfilled = board.padding() + usize::from(habits.course == Course::Placements);
    let is_full = is_whole && board.queens().len() >= size && unfilled <= 1;
    let is_alike = is_full && habits.is_among_solutions(board);
    let is_state = (is_fellow || reading.layout.lines == Lines::Traced) && board.may_be_state(size);
    let is_workings = habits.is_workings(board.label);
    let is_second_view = habits.draws_each_list && context.step.is_some_and(|at| !board.is(at));
    // Beside solutions, an array that is far too long is the program's own, as is an empty board.
    let padded = size + MOST_ODD_CELLS + 1..=size + 1 + board.padding();
    let is_work_array = habits.has_solution && padded.contains(&board.height()) && !is_fellow;
    let is_start = !context.has_answer && board.height() >= size;
    let is_blank = habits.has_solution && (is_whole || is_start) && board.is_blank();
    Some(match habits.course {
        _ if board.label.role == Role::Answer => return None,
        _ if is_work_array || is_blank && context.is_after_total => Weight::Frame,
        Course::Moves if is_state => Weight::Step,
        _ if is_workings && is_alike => Weight::Doubt(NOT_OFFERED),
        _ if is_workings || is_second_view && board.may_be_state(size) => Weight::Step,
        Course::Placements if is_state && !is_full => Weight::Step,
        _ if is_blank && is_start && context.step.is_none() && habits.misfits <= 1 => Weight::Step,
        _ => is_blank.then_some(Weight::Doubt(NOT_OFFERED))?,
    })
}

/// A bad board is a fault if it is called an answer or shown as the solutions are, and nothing
/// suggests a search.
fn as_fault(board: &Candidate, reading: &Reading, context: Context) -> Weight {
    let (size, habits, role) = (reading.layout.size, &reading.habits, board.label.role);
    let is_alike = habits.is_alike(board);
    // The first board may have lost its caption to a prompt.
    let is_first = !context.has_answer && habits.is_fellow(board) && habits.misfits <= 1;
    let is_offered = match (role, habits.leads_to_solution(board)) {
        (Role::Answer, false) => true,
        _ if habits.course != Course::Listing => false,
        (Role::Answer, true) => is_alike,
        (role, true) => is_alike && role == Role::Plain && habits.is_bare_pair,
        (Role::Plain, _) if !habits.has_solution || is_first => true,
        _ => is_alike || habits.views.is_empty(),
    };
    let (is_whole, height) = (board.is_well_formed(size), board.height());
    let is_closed = height > size || board.run().is_some_and(|run| !run.is_bare());
    // One that lacks a single row is damaged.
    let may_be_cut = context.is_unended || context.is_at_end && (3..size).contains(&(height + 1));
    let is_cut = may_be_cut && context.has_answer && !is_whole && !is_closed;
    let is_board = is_plainly_a_board(board, reading, context.given_size);
    match (is_board, is_offered) {
        (true, true) if is_cut => Weight::Doubt(CUT),
        (true, true) => Weight::Answer(size),
        (true, false) if is_whole || role != Role::Unknown => Weight::Doubt(NOT_OFFERED),
        // Where its line went to the board beside it, the auditor would see nothing.
        _ if board.spans.iter().any(|span| span.is_empty()) => Weight::Doubt(NOT_OFFERED),
        _ if may_be_queens(board, reading) => Weight::Doubt(NOT_OFFERED),
        _ => Weight::Unused,
    }
}

#[cfg(test)]
mod tests {
    use super::Weight::{Answer, Doubt, Frame, Step, Unused};
    use super::*;
    use crate::notation::read::{assemble::assemble, candidate, choose::choose, scan::scanned};

    #[test]
    fn only_what_is_offered_as_an_answer_is_one() {
        for (text, expected) in [
            ("Start: [1,1,1,1]\nEnd: [2,4,1,3]", [Step, Answer(4)]),
            ("Sol: [1,1,1,1]\nSol: [2,4,1,3]", [Answer(4), Answer(4)]),
            ("1 1 1 3\nThen\n2 4 1 3", [Doubt(NOT_OFFERED), Answer(4)]),
            ("0 1 2 3\n.Q..\n...Q\nQ...\n..Q.", [Frame, Answer(4)]),
            ("[2,4,1,3]\n[0,2,4,0,0,0,0,9]", [Answer(4), Unused]),
            ("[2,4,1,3]\n[1,3,5,2,4]", [Answer(4), Answer(5)]),
        ] {
            let pieces = scanned(text);
            let reading = choose(&pieces, &Default::default()).unwrap();
            let found = assemble(&pieces, &reading.layout);
            let boards = candidate::candidates(&found);
            let weights = boards.map(|at| weigh(at, &reading, Context::default()));
            assert_eq!(weights.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
