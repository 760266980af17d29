//! Text that is cut short, a SAT solver's model, and FEN.

use crate::base::square::Square;
use crate::notation::read::ledger::{Span, span_of};
use crate::notation::read::piece::{Grid, Kind, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{JAVA_ADDRESSES, has_phrase};
use crate::notation::text::excerpt;

/// Ten times as many as are ever written. Each rank takes more memory than its two bytes.
const MOST_RANKS: usize = 100_000;
const TOO_MANY_RANKS: &str = "FEN is limited to 100,000 ranks and queens";
/// The other fields of a position, which say nothing about queens.
const FEN_FIELDS: [&str; 2] = [" w - - 0 1", " b - - 0 1"];

const ADDRESS: &str = "this is the address of a Java array, and not its numbers; print it with Arrays.toString or Arrays.deepToString";
const CUT_BY_PROLOG: &str = "the list is cut short with '...'; in SWI-Prolog, press w at the answer or use print/1 to see all of it";
const CUT: &str = "the list is cut short with '...'; print all of it";

pub fn unclear(text: &str) -> Option<&'static str> {
    let mut items = text.split([' ', '\t', ',', ';', '[', ']', '(', ')']);
    match text.contains("...") {
        _ if text.contains('@') && has_phrase(text, JAVA_ADDRESSES) => Some(ADDRESS),
        true if text.contains("|...]") => Some(CUT_BY_PROLOG),
        true if items.clone().flat_map(str::parse::<u32>).count() < 3 => None,
        true => items.any(|item| item == "...").then_some(CUT),
        _ => None,
    }
}

/// Whether a line could be a SAT solver's comment, its verdict or its values.
pub fn is_solvers(line: &str) -> bool {
    let is_marked = matches!(line.as_bytes(), [b'c' | b's' | b'v', b' ', ..]);
    is_marked && !line.starts_with("c =") || ["", "c"].contains(&line)
}

/// A SAT solver's `v 1 -2 3 …`: every variable in turn, true or false, and at the end a 0.
pub fn literals(text: &str) -> Option<Vec<i64>> {
    let marked = text.strip_prefix("v ");
    let items = marked.or(text.contains('-').then_some(text))?;
    let items = items.split([' ', ',', '[', ']']);
    let literals = items.filter(|at| !at.is_empty()).map(str::parse::<i32>);
    let literals = Option::<Vec<i64>>::from_iter(literals.map(|at| Some(at.ok()?.into())))?;
    let variables = literals.strip_suffix(&[0]).unwrap_or(&literals);
    let are_in_turn = variables.is_sorted_by(|a, b| a.abs() + 1 == b.abs());
    (are_in_turn && (marked.is_some() || variables.len() >= SMALLEST_USUAL)).then_some(literals)
}

/// The position that a word of a text is in chess's Forsyth–Edwards notation, if most of it is one.
pub fn fen(word: &str, text: &str) -> Option<(Span, Kind)> {
    let (ranks, mut span) = (word.split('/'), span_of(word, text));
    let has_fields = |fields: &&&str| text[span.end..].starts_with(**fields);
    span.end += FEN_FIELDS.iter().find(has_fields).map_or(0, |at| at.len());
    let is_known = |rank: &&str| rank.bytes().all(|c| c == b'q' || c.is_ascii_digit());
    let count = ranks.clone().count();
    if count < 3 || 2 * ranks.clone().filter(is_known).count() <= count || !word.contains('q') {
        return None;
    } else if count > MOST_RANKS || word.matches('q').count() > MOST_RANKS {
        return Some((span, Kind::Unclear(TOO_MANY_RANKS)));
    }
    let mut grid = Grid::default();
    for (row, rank) in ranks.enumerate() {
        let mut width = 0;
        for (index, empty) in rank.split('q').enumerate() {
            let queen = (index > 0).then(|| Square::new(row, width));
            grid.queens.extend(queen);
            let Some(empty) = empty.parse().ok().or(empty.is_empty().then_some(0u16)) else {
                let cause = "has more than queens and empty squares";
                let cause = format!("the rank {} {cause}", excerpt(rank));
                return Some((span, Kind::Fen(Err(cause))));
            };
            width = width.saturating_add(usize::from(index > 0) + usize::from(empty));
        }
        grid.widths.push(width);
    }
    Some((span, Kind::Fen(Ok(grid))))
}
