//! Whether what is offered, and is no solution, is a wrong or a damaged board beyond doubt.

use crate::notation::drawing::BLANK;
use crate::notation::read::assemble::glyphs::MOST_ODD_CELLS;
use crate::notation::read::candidate::{Body, Candidate, is_solution};
use crate::notation::read::choose::Reading;
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Form, Grid, HOLE, HUGE, Role, Run, SMALLEST_USUAL};

pub fn is_plainly_a_board(board: &Candidate, reading: &Reading, given_size: Option<usize>) -> bool {
    let (size, habits, height) = (reading.layout.size, &reading.habits, board.height());
    let (is_fellow, is_alone) = (habits.is_fellow(board), habits.views.is_empty());
    let (is_answer, is_near) = (board.label.role == Role::Answer, height.abs_diff(size) <= 1);
    let is_off = |number: &&u32| **number as usize > size && **number != HOLE;
    let off_board = |numbers: &[u32]| numbers.iter().filter(is_off).count();
    let has_sizes = habits.has_solution && !habits.sizes.is_empty();
    match &board.body {
        // A few numbers beside some words may be anything.
        _ if size < SMALLEST_USUAL && given_size.is_none() && board.label.role == Role::Unknown => {
            false
        }
        // Times and counts are strings of digits too, so these need more.
        Body::List(run) if board.is(Notation::Digits) => {
            let is_count = height < size && board.label.wording == 0 && size <= SMALLEST_USUAL;
            is_near
                && off_board(&run.numbers) <= usize::from(is_fellow)
                && (is_fellow && !is_count || is_answer && !is_alone)
        }
        Body::List(run) if !habits.has_solution && is_padded(run, board, given_size) => false,
        // A right board of another size may be meant as one.
        Body::List(_) if has_sizes && height >= SMALLEST_USUAL && board.is_solution() => false,
        Body::List(run) => {
            let (off_board, is_bracketed) = (off_board(&run.numbers), run.form == Form::Bracketed);
            let is_like = is_fellow
                || is_answer
                || is_alone && (is_bracketed || is_near && size >= SMALLEST_USUAL);
            let has_length = height.abs_diff(size) <= MOST_ODD_CELLS && height > 2
                || 2 * height > size && height <= size;
            match off_board {
                0 if height == size => size > 0 && (size > 2 || is_bracketed || is_fellow),
                0 if run.flaw.is_some() && (is_near || height == 0) => true,
                _ if is_bracketed && is_like => {
                    has_length && (2 * off_board <= height || height == size)
                }
                1 if height == size => is_like || is_bracketed || run.numbers.contains(&HUGE),
                _ => is_like && has_length && height > 2 && off_board <= usize::from(height > size),
            }
        }
        Body::Pairs(pairs, _) => {
            let off_board = pairs.iter().filter(|pair| off_board(&pair[..]) > 0).count();
            let is_table = is_alone && (board.is_table() || off_board > 1);
            height > 1
                && 2 * off_board < height
                && !is_table
                && (is_fellow && 2 * height >= size || is_near && height > 2)
        }
        _ if board.is(Notation::Fen) => true,
        Body::Drawn(Grid { widths, queens, .. }) => {
            let whole_rows = widths.iter().filter(|&&width| width == size).count();
            // A blank square at the end of a row cannot be seen.
            let has_blanks = reading.layout.glyphs.empty.contains(&BLANK);
            let is_nearly_whole =
                is_near && whole_rows + 1 >= height && queens.len() + 1 >= height && height > 1;
            board.is_well_formed(size) && (size >= SMALLEST_USUAL || !queens.is_empty())
                || is_fellow && whole_rows > 0 && !queens.is_empty()
                || is_nearly_whole && size > 2 && !(is_alone && has_blanks)
        }
        Body::Spoiled(_) => is_fellow && is_near,
        Body::Model(_) => true,
    }
}

/// Whether a list is a solution but for padding, the line's own number, or a figure after it.
fn is_padded(run: &Run, board: &Candidate, given_size: Option<usize>) -> bool {
    let (numbers, len, is_bare) = (&run.numbers[..], board.height(), run.form == Form::Bare);
    let is_one = |part: &[u32]| {
        (SMALLEST_USUAL..len).contains(&part.len())
            && is_solution(part)
            && given_size.is_none_or(|size| size == part.len())
    };
    // The last queen may stand in column 0.
    let ends = [0, 1].map(|kept| len - board.padding().saturating_sub(kept));
    let has_spare_first = matches!(numbers, [0 | HOLE, ..]) || is_bare && numbers.starts_with(&[1]);
    let is_one_from = |start: usize| {
        ends.iter()
            .any(|&end| is_one(&numbers[start.min(end)..end]))
    };
    is_one_from(0)
        || has_spare_first && is_one_from(1)
        || is_bare && matches!(numbers, [rest @ .., last] if *last as usize >= len && is_one(rest))
}
