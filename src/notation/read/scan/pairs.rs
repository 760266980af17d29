//! Queens that are written one by one.
//!
//! No wording is built in. Queens show as a pattern in what stands between the numbers:
//!
//! ```text
//! R_0=2, R_1=4, R_2=1        "="  ", r_"  "="  ", r_"  "="        period 2
//! ```

use super::numbers::{Atom, gap};
use crate::notation::read::piece::{Pair, PairForm, Pairs, hash};

/// So many numbers of a label may stand before the pattern, as in `Solution 1 of 92 (8x8):`.
const MOST_BEFORE: usize = 4;

/// The queens among some loose numbers.
pub fn find(text: &str, atoms: &[Atom]) -> Option<Pairs> {
    lettered(text, atoms).or_else(|| numbered(text, atoms))
}

fn numbered(text: &str, atoms: &[Atom]) -> Option<Pairs> {
    let (atoms, period) = pattern(text, atoms)?;
    // Of three numbers the first names the queen, except in `x[1][2] = 1`.
    let is_set = period == 3 && atoms[2].value == 1 && gap(text, atoms[1], atoms[2]) == "] =";
    let at = if is_set { 0 } else { period - 2 };
    let between = gap(text, atoms[at], atoms[at + 1]);
    let is_swapped = between.contains("row") && text[..atoms[at].start].contains("col");
    let sides = if is_swapped { [1, 0] } else { [0, 1] };
    let pair = |group: &[Atom]| Pair {
        numbers: sides.map(|side| group[at + side].value),
        span: with_name(text, group[0].start)..group[period - 1].end,
    };
    let (form, mark) = match between.contains(|c: char| c.is_alphabetic() || ":=>".contains(c)) {
        true if between.contains("col") => (PairForm::Named, "col"),
        true => (PairForm::Named, between),
        false => (PairForm::Plain, between),
    };
    Some(queens(atoms.chunks(period).map(pair).collect(), form, mark))
}

fn queens(pairs: Vec<Pair>, form: PairForm, mark: &str) -> Pairs {
    let mut queens = Pairs::default();
    (queens.pairs, queens.form, queens.pattern) = (pairs, form, hash(mark));
    queens
}

/// The numbers that repeat a pattern, or are one queen's, and how many each queen has.
fn pattern<'a>(text: &str, atoms: &'a [Atom]) -> Option<(&'a [Atom], usize)> {
    let gap = |at: usize| gap(text, atoms[at], atoms[at + 1]);
    let repeating = |start: usize, period: usize| {
        let later = start + period..atoms.len().checked_sub(1)?;
        let groups =
            (later.take_while(|&at| gap(at) == gap(at - period)).count() + period + 1) / period;
        // Out of step by one number, a pattern is as long. A comma is more often between queens.
        (groups >= 2).then(|| (groups * period, !gap(start).contains(','), start, period))
    };
    let patterns =
        (0..=MOST_BEFORE).flat_map(|start| [2, 3].map(|period| repeating(start, period)));
    match (patterns.flatten().max(), atoms.len()) {
        (Some((len, _, start, period)), _) => Some((&atoms[start..][..len], period)),
        (None, len @ (2 | 3)) if !gap(0).replace(' ', "").starts_with(",)") => Some((atoms, len)),
        (None, len) => is_item(text, atoms).then(|| (&atoms[len - 2..], 2)),
    }
}

/// Whether the last two numbers have brackets of their own, as the first of several queens in a
/// line has, which shares its segment with their label.
pub fn is_item(text: &str, atoms: &[Atom]) -> bool {
    matches!(*atoms, [.., first, last] if (gap(text, first, last) != "-" || text.contains('['))
        && text[..first.start].trim_end().ends_with(['[', '(', '{'])
        && text[last.end..].trim_start().starts_with([']', ')', '}']))
}

/// Where the name starts that a number ends, as in `q_1` or `q(1`.
fn with_name(text: &str, number: usize) -> usize {
    let name = text[..number].trim_end_matches(['(', '[']);
    let rest = name.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    if rest == name { number } else { rest.len() }
}

/// Squares that have a letter for one of their numbers: `b4`, `Qb4`, or `B = 4`.
fn lettered(text: &str, atoms: &[Atom]) -> Option<Pairs> {
    let name = |atom: &Atom| text[..atom.start].trim_end().strip_suffix(['=', ':']);
    let is_named = name(atoms.last()?).is_some();
    let square = |atom: &Atom| {
        let name = match is_named {
            true => name(atom)?.trim_end_matches([' ', '"', '\'']),
            false => &text[..atom.start],
        };
        let rest = name.strip_suffix(|c: char| c.is_ascii_lowercase())?;
        let numbers = [(name.as_bytes()[rest.len()] - b'a').into(), atom.value];
        let rest = rest.strip_suffix('q').unwrap_or(rest);
        let span = rest.len()..atom.end;
        let is_word = rest.ends_with(|c: char| c.is_alphanumeric() || "_/".contains(c));
        (!is_word).then_some(Pair { numbers, span })
    };
    let mut pairs = Vec::from_iter(atoms.iter().rev().map_while(square));
    pairs.reverse();
    // `Q1 Q2 Q3` is one name, and `x=1 y=2` or `r1 c2` is one queen.
    let is_variable = |pair: &Pair| b"cijnqrvxy".contains(&(b'a' + pair.numbers[0] as u8));
    match (pairs.first()?, is_named) {
        _ if atoms.len() > 1 && pairs.iter().all(is_variable) => None,
        (_, true) => Some(queens(pairs, PairForm::Named, "a=")),
        (_, false) => Some(queens(pairs, PairForm::Algebraic, "a")),
    }
}
