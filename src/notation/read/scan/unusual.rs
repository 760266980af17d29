//! Text that is cut short, a SAT solver's model, and FEN.

use crate::base::square::Square;
use crate::notation::read::piece::{Grid, Kind, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{JAVA_ADDRESSES, has_phrase};
use crate::notation::text::excerpt;

/// Ten times as many as are ever written. Each rank takes more memory than its two bytes.
const MOST_RANKS: usize = 100_000;

pub fn unclear(text: &str) -> Option<&'static str> {
    if text.contains('@') && has_phrase(text, JAVA_ADDRESSES) {
        return Some(
            "this is the address of a Java array, and not its numbers; print it with Arrays.toString or Arrays.deepToString",
        );
    }
    if !text.contains("...") {
        return None;
    }
    let items = text.split([' ', '\t', ',', ';', '[', ']', '(', ')']);
    let mut items = items.filter(|item| !item.is_empty());
    let numbers = items.clone().flat_map(str::parse::<u32>).count();
    if text.contains("|...") && numbers > 1 {
        return Some(
            "the list is cut short with '...'; in SWI-Prolog, press w at the answer or use print/1 to see all of it",
        );
    }
    let is_in_list = numbers > 2 && items.clone().count() <= 2 * numbers
        || text.trim_matches([' ', ',', ']']) == "..." && text != "...";
    (is_in_list && items.any(|item| item == "..."))
        .then_some("the list is cut short with '...'; print all of it")
}

/// A SAT solver's `v 1 -2 3 …`: every variable in turn, true or false, and at the end a 0.
pub fn literals(text: &str) -> Option<Vec<i64>> {
    let marked = text.strip_prefix("v ");
    let items = marked.or(text.contains('-').then_some(text))?;
    let items = items
        .split([' ', ',', '[', ']'])
        .filter(|at| !at.is_empty());
    let literal = |item: &str| item.parse::<i32>().ok().map(i64::from);
    let literals: Vec<i64> = items.map(literal).collect::<Option<_>>()?;
    let variables = literals.strip_suffix(&[0]).unwrap_or(&literals);
    let are_in_turn = variables.is_sorted_by(|a, b| a.abs() + 1 == b.abs());
    (are_in_turn && (marked.is_some() || variables.len() >= SMALLEST_USUAL)).then_some(literals)
}

/// The position that a word is in chess's Forsyth–Edwards notation, if most of it is one.
pub fn fen(word: &str) -> Option<Kind> {
    let ranks = word.split('/');
    let is_known = |rank: &&str| rank.bytes().all(|c| c == b'q' || c.is_ascii_digit());
    let count = ranks.clone().count();
    if count < 3 || 2 * ranks.clone().filter(is_known).count() <= count || !word.contains('q') {
        return None;
    } else if count > MOST_RANKS || word.matches('q').count() > MOST_RANKS {
        return Some(Kind::Unclear("FEN is limited to 100,000 ranks and queens"));
    }
    let mut grid = Grid::default();
    for (row, rank) in ranks.enumerate() {
        let mut width = 0;
        for (index, empty) in rank.split('q').enumerate() {
            grid.queens
                .extend((index > 0).then(|| Square::new(row, width)));
            let Some(empty) = empty.parse().ok().or(empty.is_empty().then_some(0u16)) else {
                let cause = "has more than queens and empty squares";
                let cause = format!("the rank {} {cause}", excerpt(rank));
                return Some(Kind::Fen(Err(cause)));
            };
            width = width.saturating_add(usize::from(index > 0) + usize::from(empty));
        }
        grid.widths.push(width);
    }
    Some(Kind::Fen(Ok(grid)))
}
