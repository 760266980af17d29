//! Whether what is no solution is a wrong or a damaged board beyond doubt, and no misreading.

use crate::notation::drawing::BLANK;
use crate::notation::read::candidate::{Body, Candidate, is_solution};
use crate::notation::read::choose::Reading;
use crate::notation::read::options::Notation;
use crate::notation::read::piece::*;

pub fn is_plainly_a_board(board: &Candidate, reading: &Reading, given: Option<usize>) -> bool {
    let (size, habits, height) = (reading.layout.size, &reading.habits, board.height());
    let (is_fellow, is_alone) = (habits.is_fellow(board), habits.views.is_empty());
    let (is_answer, is_near) = (board.label.role == Role::Answer, height.abs_diff(size) <= 1);
    let is_off = |number: &&u32| **number as usize > size && **number != HOLE;
    let off_board = |numbers: &[u32]| numbers.iter().filter(is_off).count();
    // A few bare numbers may be anything, as may far too many for the given size.
    let is_loose = board.label.role == Role::Unknown || board.run().is_some_and(Run::is_bare);
    let is_tiny = size < SMALLEST_USUAL && given.is_none();
    let is_far = given.is_some_and(|given| given.abs_diff(size) > MOST_ODD_CELLS);
    let has_sizes = habits.has_solution && habits.do_sizes_rise;
    match &board.body {
        _ if is_tiny && is_loose || is_far && !habits.has_solution => false,
        // Times and counts are strings of digits too, so these need company.
        Body::List(run) if board.is(Notation::Digits) => match is_fellow {
            true => is_near && height >= size.min(SMALLEST_USUAL) && off_board(&run.numbers) <= 1,
            false => is_near && is_answer && !is_alone && off_board(&run.numbers) == 0,
        },
        Body::List(at) if !habits.has_solution && is_padded(at, board.padding(), given) => false,
        // A right board of another size may be meant as one.
        Body::List(_) if has_sizes && board.is_solution() => false,
        Body::List(run) => {
            let is_plain = !run.is_bare() || is_near && size >= SMALLEST_USUAL;
            let has_company = is_fellow || is_answer || is_alone && is_plain;
            let has_length = height > 2 && height <= size + MOST_ODD_CELLS && 2 * height > size;
            match off_board(&run.numbers) {
                0 if height == size => size > 2 || size > 0 && (!run.is_bare() || is_fellow),
                0 if run.flaw.is_some() && (is_near || height == 0) => true,
                1 if height == size => has_company || habits.has(Notation::List),
                off if !run.is_bare() => has_company && has_length && 2 * off <= height,
                off => has_company && has_length && off <= usize::from(height > size),
            }
        }
        Body::Pairs(pairs, _) => {
            let off = pairs.iter().filter(|&pair| off_board(pair) > 0).count();
            // Beside boards in another view, too few may be what a backtracker had to place anew.
            let is_rest = height < size && habits.views.len() > 1;
            let has_length = !is_rest && (is_fellow && 2 * height >= size || is_near && height > 2);
            let is_table = is_alone && (board.is_table() || off > 1);
            height > 1 && has_length && 2 * off < height && !is_table
        }
        Body::Drawn(_) if board.is_well_formed(size) => size >= SMALLEST_USUAL || !board.is_blank(),
        Body::Model(_) => true,
        _ if board.is(Notation::Fen) => true,
        // If few drawings come out whole, it is their reading that is damaged.
        _ if habits.are_most_damaged && !is_alone => false,
        Body::Drawn(Grid { widths, queens, .. }) => {
            let whole_rows = widths.iter().filter(|&&width| width == size).count();
            let is_nearly_whole = is_near && whole_rows.min(queens.len()) + 1 >= height && size > 2;
            // A blank square at the end of a row cannot be seen.
            let is_unseen = is_alone && reading.layout.glyphs.empty.contains(&BLANK);
            is_fellow && whole_rows > 0 && !queens.is_empty() || is_nearly_whole && !is_unseen
        }
        Body::Spoiled(_) => is_fellow && is_near,
    }
}

/// Whether some pairs are written as the boards' queens are, or in a text with none, by name.
pub fn may_be_queens(board: &Candidate, Reading { layout, habits, .. }: &Reading) -> bool {
    let fits = |number: &u32| *number as usize <= layout.size;
    let is_named = matches!(board.body, Body::Pairs(_, PairForm::Named));
    match (board.pairs(), habits.is_fellow(board)) {
        ([[row, _], rest @ ..], true) => fits(row) && (is_named || !rest.is_empty()),
        (all @ [_, _, ..], _) if habits.views.is_empty() => {
            is_named && all.iter().flatten().all(fits)
        }
        _ => false,
    }
}

/// Whether a list is a solution but for padding, a spare first place or a figure after it.
fn is_padded(run: &Run, padding: usize, given: Option<usize>) -> bool {
    let (numbers, len, is_bare) = (&run.numbers[..], run.numbers.len(), run.is_bare());
    let has_spare = matches!((numbers, is_bare), ([0 | HOLE, ..], _) | ([1, ..], true));
    let has_figure = is_bare && numbers.last().is_some_and(|&last| last as usize >= len);
    let sizes = given.map_or(SMALLEST_USUAL..len, |size| size..len.min(size + 1));
    let is_one = |part: &[u32]| sizes.contains(&part.len()) && is_solution(part);
    let is_one_in = |part: &[u32]| is_one(part) || has_spare && part.get(1..).is_some_and(is_one);
    // The last queen may stand in column 0.
    let spares = [padding, padding.saturating_sub(1), has_figure.into()];
    spares.iter().any(|at| is_one_in(&numbers[..len - at]))
}
