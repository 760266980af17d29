//! Whether a candidate is offered as an answer. Wrong needs that, so a damaged board must be plainly
//! one. What is left unused goes to the auditor.

use super::damage::is_plainly_a_board;
use crate::notation::read::assemble::glyphs::MOST_ODD_CELLS;
use crate::notation::read::assemble::layout::Lines;
use crate::notation::read::candidate::{Body, Candidate, base_of};
use crate::notation::read::choose::Reading;
use crate::notation::read::choose::trace::Trace;
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{PairForm, Role, SMALLEST_USUAL};

#[derive(Debug, PartialEq)]
pub enum Weight {
    /// A board of this size, or what stands for one.
    Answer(usize),
    /// A board on the way to an answer, if one follows.
    Step,
    /// Labels of columns, or a part of a command.
    Frame,
    Unused,
    /// The two things that it could be, and the cure.
    Doubt(&'static str),
}

pub const NOT_OFFERED: &str =
    "this could be a wrong answer, or a board that is not offered as one; print only the answers";
const NUMBERED_OTHERWISE: &str = "this could be a wrong board, or a right one that is numbered unlike the others; number them all alike";
const HEADINGS: &str = "this could be a wrong board, or the headings of the columns; take headings out, or underline them";

/// What has gone before a candidate.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub given_size: Option<usize>,
    /// The size that the text last stated.
    pub said_size: Option<usize>,
    pub has_answer: bool,
    /// The line of a first list that counts up, if a rule sets it off from what follows.
    pub underlined: Option<usize>,
    /// The line of the last candidate, if it was no answer.
    pub scrap: Option<usize>,
    /// Its notation, if it was the first view of a step.
    pub step: Option<Notation>,
}

pub fn weigh(board: &Candidate, reading: &Reading, context: Context) -> Weight {
    let (size, habits) = (reading.layout.size, &reading.habits);
    // Numbers far too many or few for the given size, that solve no other, may be anything.
    let given = context.given_size.unwrap_or(size);
    let is_far = !habits.has_solution && given.abs_diff(size) > MOST_ODD_CELLS;
    // Nearly every board of a long input ends here.
    if habits.manners.is_usual(board)
        && habits.trace.is_none()
        && !matches!(board.view.0, Notation::Digits | Notation::Pairs)
        && board.is_well_formed(size)
        && context.has_answer
        && !is_far
        && !board.counts_up(size)
        && !board.is_blank()
    {
        return Weight::Answer(size);
    }
    let weight = as_frame(board, reading, context)
        .or_else(|| as_solution(board, reading, context))
        .or_else(|| as_step(board, reading, context));
    let is_apart =
        || (habits.manners).sets_apart(board, context.has_answer, habits.draws_each_list);
    match weight {
        Some(weight) => weight,
        None if is_far || !is_plainly_a_board(board, reading, context.given_size) => Weight::Unused,
        None if is_apart() => Weight::Doubt(NOT_OFFERED),
        None => Weight::Answer(size),
    }
}

/// What was typed, and the labels of columns.
fn as_frame(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, habits, label) = (reading.layout.size, &reading.habits, board.label);
    // A wrong board may only look typed.
    let is_example = || {
        !board.is_well_formed(size)
            || size < SMALLEST_USUAL
            || board.is_solution()
            || board.queens().is_sorted_by_key(|queen| queen[1])
    };
    let (is_fellow, is_drawn) = (habits.is_fellow(board), habits.has(Notation::Drawing));
    let is_beside_boards = !habits.offers(board)
        || !is_fellow && (is_drawn || label.wording == 0)
        || is_drawn && label.role != Role::Answer;
    let is_over_lists =
        !context.has_answer && habits.has_solution && habits.trace.is_none() && label.wording == 0;
    // They may label a drawing that could not be made out.
    let may_be_drawn = reading.layout.glyphs.are_used && label.wording == 0;
    match label.role {
        Role::Typed if is_example() => Some(Weight::Frame),
        _ if !board.counts_up(size) => None,
        // A count may run up a line at a time.
        _ if reading.layout.lines == Lines::Wrapped => Some(Weight::Unused),
        role if habits.views.is_empty() => {
            (role == Role::Plain && may_be_drawn).then_some(Weight::Doubt(HEADINGS))
        }
        _ if is_beside_boards => Some(Weight::Frame),
        _ if is_over_lists && context.underlined == Some(board.line) => Some(Weight::Frame),
        _ => (is_over_lists || may_be_drawn && habits.has_solution)
            .then_some(Weight::Doubt(HEADINGS)),
    }
}

/// A solution is an answer whatever announces it. Boards of several sizes are judged where each is
/// said, or where right ones show rising sizes.
fn as_solution(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, habits, height) = (reading.layout.size, &reading.habits, board.height());
    let is_solution = board.is_solution();
    let is_odd = is_solution && !is_numbered_alike(board, reading);
    let is_said = context.said_size == Some(height)
        && (is_solution || habits.offers(board) && height > 1 && board.is_well_formed(height));
    let may_be_one = habits.sizes.len() > 2 && !context.has_answer;
    let is_shown = is_solution
        && context.given_size.is_none()
        && habits.sizes.is_sorted()
        && (height >= SMALLEST_USUAL || height == 1 && may_be_one);
    let is_of_another_size = height != size
        && (is_said || is_shown && habits.has_solution)
        && !(habits.sizes.is_empty() && habits.has_solution)
        && context.given_size.is_none_or(|given| given == size)
        && habits.has(board.view.0)
        && (height == 1 || !is_odd);
    let is_off_board = size == 1 && matches!(board.pairs(), [[row, column]] if row != column);
    match (height, size) {
        (0, 0) if context.given_size != Some(0) => Some(Weight::Unused),
        (0, 0) => Some(Weight::Answer(0)),
        (_, 2..) if is_odd && board.is(Notation::Pairs) => Some(Weight::Doubt(NUMBERED_OTHERWISE)),
        _ if is_off_board && board.is(Notation::Pairs) => None,
        _ => {
            (is_solution && height == size || is_of_another_size).then_some(Weight::Answer(height))
        }
    }
}

/// Whether a solution starts its numbers where the text does.
fn is_numbered_alike(solution: &Candidate, Reading { bases, .. }: &Reading) -> bool {
    match &solution.body {
        Body::List(run) => base_of(&run.numbers) == bases.lists,
        Body::Pairs(_, PairForm::Algebraic) => true,
        Body::Pairs(..) => solution.sides().map(|side| base_of(&side)) == bases.pairs,
        _ => true,
    }
}

/// What is no solution, and is not offered as an answer either.
fn as_step(board: &Candidate, reading: &Reading, context: Context) -> Option<Weight> {
    let (size, habits, role) = (reading.layout.size, &reading.habits, board.label.role);
    let (height, queens, manners) = (board.height(), board.queens().len(), &habits.manners);
    let (is_well_formed, is_fellow) = (board.is_well_formed(size), habits.is_fellow(board));
    let is_partial = height < size || queens < size;
    let is_full = is_well_formed
        && !is_partial
        && board.padding() <= usize::from(habits.trace != Some(Trace::Placements));
    let is_state = height <= size && is_fellow;
    let is_second_view =
        habits.draws_each_list && context.step.is_some_and(|first| !board.is(first));
    // An array that is far too long, beside answers in another form, is the program's own.
    let is_work_array = (size + MOST_ODD_CELLS + 1..=size + 1 + board.padding()).contains(&height)
        && habits.has_solution
        && !is_fellow;
    // Beside solutions, it is the program's own board, before the search or after it.
    let is_blank = is_well_formed && board.is_blank() && habits.has_solution;
    let follows_scrap = context.scrap.is_some_and(|line| line + 1 == board.line);
    Some(match (role, habits.trace) {
        (_, Some(Trace::Scored)) if is_state && manners.leads_to_solution(board) => Weight::Step,
        (Role::Answer, _) => return None,
        _ if is_work_array => Weight::Frame,
        _ if manners.is_search && is_well_formed => Weight::Step,
        (Role::Workings, _) | (_, Some(_)) if is_full && manners.is_among_solutions(board) => {
            Weight::Doubt(NOT_OFFERED)
        }
        (Role::Workings, _) => Weight::Step,
        (Role::Plain | Role::Unknown, _) if is_second_view => Weight::Step,
        (_, Some(Trace::Moves | Trace::Scored)) if is_state => Weight::Step,
        (_, Some(_)) if is_state && (is_partial || board.padding() > 0) => Weight::Step,
        (_, trace) if trace.is_some() || !habits.offers(board) => {
            match is_well_formed && size >= SMALLEST_USUAL && !board.is(Notation::Digits) {
                true => Weight::Doubt(NOT_OFFERED),
                false => Weight::Unused,
            }
        }
        (Role::Plain, _) if is_blank && !context.has_answer && manners.misfits == 1 => Weight::Step,
        _ if is_blank => Weight::Doubt(NOT_OFFERED),
        _ if (manners.has_workings || follows_scrap) && habits.has_solution && is_partial => {
            Weight::Unused
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Weight::{Answer, Doubt, Frame, Step, Unused};
    use super::*;
    use crate::notation::read::assemble::{assemble, candidates};
    use crate::notation::read::choose::choose;
    use crate::notation::read::scan::scanned;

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
            let weights = candidates(&found).map(|at| weigh(at, &reading, Context::default()));
            assert_eq!(weights.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
