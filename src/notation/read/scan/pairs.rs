//! Queens that are written one by one.
//!
//! No wording is built in. Queens show as a pattern in what stands between the numbers:
//!
//! ```text
//! R_0=2, R_1=4, R_2=1        "="  ", r_"  "="  ", r_"  "="        period 2
//! ```

use super::labels::hash;
use super::numbers::{Atom, gap};
use crate::notation::read::piece::{Pair, PairForm, Pairs};
use crate::notation::read::vocabulary::TIMES;

/// So many numbers of a label may stand before the pattern, as in `Solution 1 of 92 (8x8):`.
const MOST_BEFORE: usize = 4;

/// The queens among some loose numbers.
pub fn find(text: &str, atoms: &[Atom], line: usize) -> Option<Pairs> {
    if let Some(squares) = lettered(text, atoms, line) {
        return Some(squares);
    }
    let (atoms, period) = pattern(text, atoms)?;
    // Of three numbers the first names the queen, except in `x[1][2] = 1`.
    let is_set = period == 3
        && atoms[2].value == 1
        && gap(text, atoms[1], atoms[2]).ends_with('=')
        && !gap(text, atoms[0], atoms[1]).contains(char::is_alphabetic);
    let at = if is_set { 0 } else { period - 2 };
    let before = text[..atoms[at].start].trim_end_matches(|c: char| !c.is_alphanumeric());
    let before = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    let between = gap(text, atoms[at], atoms[at + 1]);
    if TIMES.contains(&between) && atoms.len() == period {
        return None;
    }
    let is_swapped = before.contains("col") && between.contains("row");
    let (pattern, form) = if is_swapped || before.contains("row") && between.contains("col") {
        (hash(["row", "column"]), PairForm::Named)
    } else if between.contains(|c: char| c.is_alphabetic() || ":=>".contains(c)) {
        let name = if atoms.len() > period { "" } else { before };
        (hash([between, name]), PairForm::Named)
    } else if matches!(between.trim(), "" | ",")
        && period == 2
        && !text.contains(char::is_alphabetic)
    {
        (hash([between]), PairForm::Listed)
    } else {
        (hash([between]), PairForm::Plain)
    };
    let pair = |group: &[Atom]| Pair {
        numbers: [is_swapped, !is_swapped]
            .map(|is_second| group[at + usize::from(is_second)].value),
        line,
        span: with_name(text, group[0].start)..group[period - 1].end,
    };
    Some(Pairs {
        pairs: atoms.chunks(period).map(pair).collect(),
        form,
        pattern,
    })
}

/// The numbers that repeat a pattern, or are one queen's, and how many each queen has.
fn pattern<'a>(text: &str, atoms: &'a [Atom]) -> Option<(&'a [Atom], usize)> {
    let gap = |at: usize| gap(text, atoms[at], atoms[at + 1]);
    let repeating = |start: usize, period: usize| {
        let later = start + period..atoms.len().checked_sub(1)?;
        let groups =
            (later.take_while(|&at| gap(at) == gap(at - period)).count() + period + 1) / period;
        // Out of step by one number, a pattern is as long. A comma is more often between queens.
        (groups >= 2 && (1..period).any(|at| gap(start + at) != gap(start)))
            .then(|| (groups * period, !gap(start).contains(','), start, period))
    };
    let patterns =
        (0..=MOST_BEFORE).flat_map(|start| [2, 3].map(|period| repeating(start, period)));
    match (patterns.flatten().max(), atoms) {
        (Some((len, _, start, period)), _) => Some((&atoms[start..][..len], period)),
        (None, [.., first, last]) if is_bracketed(text, *first, *last) && atoms.len() > 3 => {
            Some((&atoms[atoms.len() - 2..], 2))
        }
        (None, [_, _] | [_, _, _]) => Some((atoms, atoms.len())),
        _ => None,
    }
}

pub fn is_bracketed(text: &str, first: Atom, last: Atom) -> bool {
    text[..first.start].trim_end().ends_with(['[', '(', '{'])
        && text[last.end..].trim_start().starts_with([']', ')', '}'])
}

/// Where the name starts that a number ends, as in `q_1` or `q(1`.
fn with_name(text: &str, number: usize) -> usize {
    let before = &text[..number];
    let name = before.strip_suffix(['(', '[']).unwrap_or(before);
    let rest = name.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    if rest == name { number } else { rest.len() }
}

/// Squares that have a letter for one of their numbers: `b4`, `Qb4`, or `B = 4`.
fn lettered(text: &str, atoms: &[Atom], line: usize) -> Option<Pairs> {
    let square = |atom: &Atom| {
        let before = &text[..atom.start];
        let named = before.trim_end().strip_suffix(['=', ':']);
        let name = named.map_or(before, |name| name.trim_end_matches([' ', '"', '\'']));
        let rest = name.strip_suffix(|c: char| c.is_ascii_lowercase())?;
        let letter = name.as_bytes()[rest.len()];
        let rest = rest.strip_suffix('q').unwrap_or(rest);
        let pair = Pair {
            numbers: [(letter - b'a').into(), atom.value],
            line,
            span: rest.len()..atom.end,
        };
        (!rest.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '/'))
            .then_some((pair, named.is_some()))
    };
    let (_, is_named) = square(atoms.last()?)?;
    let squares = atoms.iter().rev().map_while(square);
    let alike = squares.take_while(|square| square.1 == is_named);
    let mut pairs: Vec<Pair> = alike.map(|square| square.0).collect();
    pairs.reverse();
    let mut letters = pairs.iter().map(|pair| b'a' + pair.numbers[0] as u8);
    let (first, are_several) = (letters.next()?, pairs.len() > 1);
    // `Q1 Q2 Q3` is one name, and `x=1 y=2` or `r1 c2` is one queen.
    let is_one_name = b"cnqrvx".contains(&first)
        && letters.clone().all(|letter| letter == first)
        && (are_several || first != b'c');
    let is_one_queen = are_several
        && first > b'c'
        && b"ijnrxy".contains(&first)
        && letters.all(|letter| b"cijnrxy".contains(&letter));
    let is_other = atoms.len() > 1 && (is_one_name || is_one_queen || is_named && pairs.len() < 3);
    let (form, pattern) = match is_named {
        true => (PairForm::Named, hash(["a="])),
        false => (PairForm::Algebraic, hash(["a"])),
    };
    (!is_other && atoms.len() <= pairs.len() + MOST_BEFORE).then_some(Pairs {
        pairs,
        form,
        pattern,
    })
}
