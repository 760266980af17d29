//! Whether a candidate is offered as an answer. Wrong needs that, so a damaged board must be plainly
//! one. What is left unused goes to the auditor.

use crate::notation::read::assemble::glyphs::MOST_ODD_CELLS;
use crate::notation::read::candidate::{Body, Candidate, is_solution};
use crate::notation::read::choose::Reading;
use crate::notation::read::choose::habits::Trace;
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Form, Grid, HOLE, HUGE, PairForm, Role, Run, SMALLEST_USUAL};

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
    pub is_first: bool,
    /// The line of a first list that counts up, if a rule sets it off from what follows.
    pub underlined: Option<usize>,
    /// The line and the notation of the last candidate if it was no answer, and whether it was the
    /// first view of a step.
    pub after_loose: Option<(usize, Notation, bool)>,
}

pub fn weigh(candidate: &Candidate, reading: &Reading, context: Context) -> Weight {
    let (size, habits, role) = (reading.layout.size, &reading.habits, candidate.label.role);
    let (height, is_well_formed) = (candidate.height(), candidate.is_well_formed(size));
    // Numbers far too many or few for the given size, that solve no other, may be anything.
    let is_far = !habits.has_solution
        && context
            .given_size
            .is_some_and(|given| given.abs_diff(size) > MOST_ODD_CELLS);
    // Nearly every board of a long input ends here.
    let is_usual = is_well_formed
        && !is_far
        && habits.views.contains(&candidate.view)
        && habits.trace.is_none()
        && !context.is_first;
    if is_usual
        && matches!(role, Role::Plain | Role::Answer)
        && !candidate.counts_up(size)
        && !matches!(candidate.notation(), Notation::Digits | Notation::Pairs)
    {
        return Weight::Answer(size);
    }
    let is_solution = candidate.is_solution();
    let is_offered = matches!(role, Role::Plain | Role::Answer)
        || role == Role::Unknown && habits.trusts(candidate);
    let (is_fellow, is_drawn) = (
        habits.views.contains(&candidate.view),
        habits.has(Notation::Drawing),
    );
    let is_in_trace = role != Role::Answer && height <= size && is_fellow;
    let is_partial = || {
        height < size
            || candidate
                .queens()
                .iter()
                .filter(|queen| queen[1] != HOLE)
                .count()
                < size
    };
    let (after_line, after_notation, after_step) =
        context
            .after_loose
            .unwrap_or((0, candidate.notation(), false));
    let is_view_of_step =
        after_step && habits.draws_each_list && after_notation != candidate.notation();
    let goes_on_from_scrap = after_line > 0 && after_line + 1 == candidate.line;
    match role {
        // What was typed is no answer, but a wrong board may only look typed.
        Role::Typed
            if is_solution
                || !is_well_formed
                || size < SMALLEST_USUAL
                || candidate.queens().is_sorted_by_key(|queen| queen[1]) =>
        {
            Weight::Frame
        }
        _ if height == 0 && size == 0 => {
            if context.given_size == Some(0) {
                Weight::Answer(0)
            } else {
                Weight::Unused
            }
        }
        _ if candidate.counts_up(size)
            && !habits.views.is_empty()
            && (!is_offered
                || !is_fellow && (is_drawn || candidate.label.wording == 0)
                || is_drawn && role != Role::Answer) =>
        {
            Weight::Frame
        }
        _ if candidate.counts_up(size)
            && context.is_first
            && habits.has_solution
            && habits.trace.is_none()
            && candidate.label.wording == 0 =>
        {
            if context.underlined == Some(candidate.line) {
                Weight::Frame
            } else {
                Weight::Doubt(HEADINGS)
            }
        }
        // They may label a drawing that could not be made out.
        Role::Plain
            if candidate.counts_up(size)
                && habits.views.is_empty()
                && reading.layout.glyphs.are_used =>
        {
            Weight::Doubt(HEADINGS)
        }
        _ if is_solution
            && size > 1
            && !is_numbered_alike(candidate, reading)
            && candidate.notation() == Notation::Pairs =>
        {
            Weight::Doubt(NUMBERED_OTHERWISE)
        }
        _ if is_solution && height == size && (size != 1 || is_one_queen(candidate)) => {
            Weight::Answer(size)
        }
        _ if is_of_another_size(candidate, is_solution, is_offered, reading, context) => {
            Weight::Answer(height)
        }
        // An array that is far too long, beside answers in another form, is the program's own.
        _ if role != Role::Answer
            && height > size + MOST_ODD_CELLS
            && height <= size + 1 + candidate.padding()
            && habits.has_solution
            && !is_fellow =>
        {
            Weight::Frame
        }
        Role::Workings => Weight::Step,
        Role::Plain | Role::Unknown if is_view_of_step => Weight::Step,
        _ if is_in_trace
            && habits
                .trace
                .is_some_and(|trace| trace == Trace::Moves || is_partial()) =>
        {
            Weight::Step
        }
        _ if !is_offered || role != Role::Answer && habits.trace.is_some() => {
            let is_board = is_well_formed
                && size >= SMALLEST_USUAL
                && candidate.notation() != Notation::Digits;
            if is_board {
                Weight::Doubt(NOT_OFFERED)
            } else {
                Weight::Unused
            }
        }
        Role::Plain | Role::Unknown
            if (habits.has_workings || goes_on_from_scrap)
                && habits.has_solution
                && is_partial() =>
        {
            Weight::Unused
        }
        // An empty board comes first. It is the start if only the others have a caption.
        Role::Plain
            if context.is_first
                && habits.has_solution
                && habits.has_one_misfit
                && is_well_formed
                && is_blank(candidate) =>
        {
            if habits.first_caption == 0 {
                Weight::Doubt(NOT_OFFERED)
            } else {
                Weight::Step
            }
        }
        _ if !is_far && is_plainly_a_board(candidate, reading, context.given_size) => {
            Weight::Answer(size)
        }
        _ => Weight::Unused,
    }
}

fn is_one_queen(candidate: &Candidate) -> bool {
    !matches!(&candidate.body, Body::Pairs(pairs, form) if pairs[0][0] != pairs[0][1] && *form != PairForm::Algebraic)
}

/// Whether it is a board as a program has it before any queen is placed.
fn is_blank(candidate: &Candidate) -> bool {
    candidate.queens().len() == candidate.padding()
}

/// Boards of several sizes are judged where each is said, or where right ones show rising sizes.
fn is_of_another_size(
    candidate: &Candidate,
    is_solution: bool,
    is_offered: bool,
    reading: &Reading,
    context: Context,
) -> bool {
    let (Reading { layout, habits, .. }, height) = (reading, candidate.height());
    let is_said = context.said_size == Some(height)
        && (is_solution || is_offered && height > 1 && candidate.is_well_formed(height));
    let is_shown = is_solution
        && context.given_size.is_none()
        && habits.sizes.is_sorted()
        && (height >= SMALLEST_USUAL || height == 1 && habits.sizes.len() > 2 && context.is_first);
    height != layout.size
        && (habits.has_solution || is_said)
        && !habits.sizes.is_empty()
        && context.given_size.is_none_or(|given| given == layout.size)
        && habits
            .views
            .iter()
            .any(|view| view.0 == candidate.notation())
        && (is_said || is_shown)
        && (height == 1 || !is_solution || is_numbered_alike(candidate, reading))
}

/// Whether a solution starts its numbers where the text does.
fn is_numbered_alike(solution: &Candidate, Reading { bases, .. }: &Reading) -> bool {
    let base = |numbers: &[u32]| u32::from(!numbers.contains(&0));
    match &solution.body {
        Body::List(run) => base(&run.numbers) == bases.lists,
        Body::Pairs(_, form) => {
            *form == PairForm::Algebraic || solution.sides().map(|side| base(&side)) == bases.pairs
        }
        _ => true,
    }
}

/// Whether what is offered, and is no solution, is a wrong or a damaged board beyond doubt.
fn is_plainly_a_board(candidate: &Candidate, reading: &Reading, given_size: Option<usize>) -> bool {
    let (size, habits, height) = (reading.layout.size, &reading.habits, candidate.height());
    let (is_fellow, is_alone) = (
        habits.views.contains(&candidate.view),
        habits.views.is_empty(),
    );
    let (is_answer, is_near) = (
        candidate.label.role == Role::Answer,
        height.abs_diff(size) <= 1,
    );
    let off_board = |numbers: &[u32]| {
        numbers
            .iter()
            .filter(|&&number| number as usize > size && number != HOLE)
            .count()
    };
    match &candidate.body {
        // Times and counts are strings of digits too, so these need more.
        Body::List(run) if candidate.notation() == Notation::Digits => {
            let is_count = height < size && candidate.label.wording == 0 && size <= SMALLEST_USUAL;
            is_near
                && off_board(&run.numbers) <= usize::from(is_fellow)
                && (is_fellow && !is_count || is_answer && !is_alone)
        }
        Body::List(run)
            if !habits.has_solution && has_spare_numbers(run, candidate.padding(), given_size) =>
        {
            false
        }
        // A right board of another size may be meant as one.
        Body::List(_)
            if height >= SMALLEST_USUAL
                && !habits.sizes.is_empty()
                && habits.has_solution
                && candidate.is_solution() =>
        {
            false
        }
        Body::List(Run {
            numbers,
            form,
            flaw,
        }) => {
            let (off_board, is_bracketed) = (off_board(numbers), *form == Form::Bracketed);
            let is_like = is_fellow
                || is_answer
                || is_alone && (is_bracketed || is_near && size >= SMALLEST_USUAL);
            let has_length = height.abs_diff(size) <= MOST_ODD_CELLS && height > 2
                || 2 * height > size && height <= size;
            match off_board {
                0 if height == size => size > 0 && (size > 2 || is_bracketed || is_fellow),
                0 if flaw.is_some() && (is_near || height == 0) => true,
                _ if is_bracketed && is_like => {
                    has_length && (2 * off_board <= height || height == size)
                }
                _ if height == size => {
                    off_board == 1 && (is_like || is_bracketed || numbers.contains(&HUGE))
                }
                _ => is_like && has_length && height > 2 && off_board <= usize::from(height > size),
            }
        }
        Body::Pairs(pairs, _) => {
            let off_board = pairs.iter().filter(|pair| off_board(&pair[..]) > 0).count();
            let is_table = is_alone && (candidate.is_table() || off_board > 1);
            height > 1
                && 2 * off_board < height
                && !is_table
                && (is_fellow && 2 * height >= size || is_near && height > 2)
        }
        Body::Drawn(Grid { widths, queens, .. }) => {
            let whole_rows = widths.iter().filter(|&&width| width == size).count();
            let is_nearly_whole =
                is_near && whole_rows + 1 >= height && queens.len() + 1 >= height && height > 1;
            candidate.notation() == Notation::Fen
                || whole_rows == size
                    && height == size
                    && (size >= SMALLEST_USUAL || !queens.is_empty())
                || is_fellow && whole_rows > 0 && !queens.is_empty()
                || is_nearly_whole && size > 2
        }
        Body::Spoiled(_) => is_fellow && is_near || candidate.notation() == Notation::Fen,
        Body::Model(_) => true,
    }
}

/// Whether a list is a solution but for padding, the line's own number, or a figure after it.
fn has_spare_numbers(
    Run { numbers, form, .. }: &Run,
    padding: usize,
    given_size: Option<usize>,
) -> bool {
    let is_one = |part: &[u32]| {
        part.len() >= SMALLEST_USUAL
            && part.len() < numbers.len()
            && is_solution(part)
            && given_size.is_none_or(|size| size == part.len())
    };
    let len = numbers.len();
    // The last queen may stand in column 0.
    let ends = [len - padding, len - padding.saturating_sub(1)];
    let starts = 0..=usize::from(
        numbers
            .first()
            .is_some_and(|first| matches!(*first, 0 | HOLE) || *first == 1 && *form == Form::Bare),
    );
    let has_figure = *form == Form::Bare
        && numbers
            .split_last()
            .is_some_and(|(&last, rest)| last as usize >= len && is_one(rest));
    has_figure
        || starts
            .flat_map(|start| ends.map(|end| start.min(end)..end))
            .any(|part| is_one(&numbers[part]))
}
