//! The pieces of one segment of text, by asking each notation in turn.

use super::numbers::Atom;
use super::unusual::{fen, literals, unclear};
use super::{cells, labels, numbers, pairs};
use crate::error::Result;
use crate::notation::drawing;
use crate::notation::read::ledger::{Span, span_of};
use crate::notation::read::piece::{Form, Kind, Label, Piece, Role, Row, Run, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{Sense, is, words};

/// A label is looked for in so many bytes beside a piece, which keeps a long line's time linear.
const LONGEST_LABEL: usize = 200;
const FEN_FIELDS: [&str; 2] = [" w - - 0 1", " b - - 0 1"];

/// The pieces of a text, whose spans count from its start.
pub fn lex(line: usize, text: &str) -> Result<Vec<Piece>> {
    let pieces = Vec::new();
    let mut lexer = Lexer { line, text, pieces };
    // Numbers alone need few tests.
    let is_plain = |byte: u8| byte.is_ascii_digit() || b" ,[]()".contains(&byte);
    let is_numeric = text.bytes().all(is_plain) && !text.contains(",,") && !text.contains("[ ]");
    // A huge board may have millions of such lines.
    let is_square =
        text.starts_with("row ") && text.contains(" col") && !text.contains(['[', '|', '.']);
    if is_numeric || is_square || !(drawing::is_border(text) || lexer.unusual() || lexer.rows()) {
        lexer.numbers(is_square)?;
    }
    Ok(lexer.pieces)
}

struct Lexer<'a> {
    line: usize,
    text: &'a str,
    pieces: Vec<Piece>,
}

impl Lexer<'_> {
    fn add(&mut self, span: Span, label: Label, kind: Kind) {
        self.pieces.push(Piece::new(self.line, span, label, kind));
    }

    /// Adds a piece with the words between it and the last one, and with `is_last` those after it.
    fn add_labelled(&mut self, span: Span, is_last: bool, lane: usize, kind: Kind) {
        let (text, last) = (self.text, self.pieces.last());
        let from = last.map_or(0, |last| last.site.span.end);
        let from = text.ceil_char_boundary(from.max(span.start.saturating_sub(LONGEST_LABEL)));
        let to = text.floor_char_boundary(span.end + LONGEST_LABEL * usize::from(is_last));
        let label = labels::label(&text[from.min(span.start)..span.start], &text[span.end..to]);
        let mut piece = Piece::new(self.line, span, label, kind);
        piece.site.lane = lane;
        self.pieces.push(piece);
    }

    /// Whether parts of a line, so many and each so long, are boards side by side.
    fn is_spread(&self, parts: usize, len: usize) -> bool {
        parts > 1
            && !self.text.contains(['[', '(', '"', '\'', ',', ';'])
            && (parts != len || self.text.trim().contains("  "))
    }

    /// Text that is cut short, FEN, or a SAT solver's model.
    fn unusual(&mut self) -> bool {
        let text = self.text;
        let model = || literals(text).map(Kind::Literals);
        if let Some(kind) = unclear(text).map(Kind::Unclear).or_else(model) {
            self.add(0..text.len(), Label::NONE, kind);
        } else if text.contains('/') {
            for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
                let (Some(position), mut span) = (fen(word), span_of(word, text)) else {
                    continue;
                };
                // The other fields of a position say nothing about queens.
                let follows = |fields: &&&str| text[span.end..].starts_with(**fields);
                span.end += FEN_FIELDS.iter().find(follows).map_or(0, |rest| rest.len());
                self.add_labelled(span, false, 0, position);
            }
        }
        !self.pieces.is_empty()
    }

    fn rows(&mut self) -> bool {
        let (text, (rows, are_apart)) = (self.text, cells::rows(self.text));
        let (count, width) = (rows.len(), rows.first().map_or(0, |row| row.1.cells.len()));
        // A title between ornaments is no row.
        let is_title = |(span, row): &(Span, Row)| {
            row.cells.iter().all(|&cell| cell == row.cells[0])
                && count <= 2
                && !text.contains('[')
                && words(&text[..span.start])
                    .chain(words(&text[span.end..]))
                    .any(|word| word.len() > 2)
        };
        if rows.iter().all(is_title) {
            return false;
        }
        let has_lanes = are_apart && !text.contains("[[") || self.is_spread(count, width);
        for (lane, (span, mut row)) in rows.into_iter().enumerate() {
            if count == 1 && text.len() <= cells::WIDEST_SPACED {
                row.text = text.into();
            }
            self.add_labelled(span, false, lane * usize::from(has_lanes), Kind::Row(row));
        }
        true
    }

    fn numbers(&mut self, is_square: bool) -> Result<()> {
        let (text, (runs, loose)) = (self.text, numbers::find(self.text)?);
        if runs.is_empty()
            || matches!(&runs[..], [(span, run)] if run.form == Form::Bare && numbers::is_grouped(&text[span.clone()]))
        {
            self.loose_numbers(&loose, is_square);
            return Ok(());
        }
        let count = runs.len();
        let has_lanes = self.is_spread(count, runs[0].1.numbers.len());
        for (index, (span, run)) in runs.into_iter().enumerate() {
            let strings = text[span.clone()].split(|c: char| !c.is_ascii_digit());
            let mut strings = strings.filter(|digits| !digits.is_empty()).peekable();
            let is_short = |digits: &str| digits.len() < SMALLEST_USUAL;
            if run.flaw.is_some() || count > 1 || strings.clone().any(is_short) {
                let lane = index * usize::from(has_lanes);
                self.add_labelled(span, index + 1 == count, lane, Kind::Run(run));
            } else {
                let len = strings.peek().map_or(0, |digits| digits.len());
                self.add_numbers(strings, self.is_spread(run.numbers.len(), len));
            }
        }
        Ok(())
    }

    fn add_numbers<'b>(&mut self, strings: impl Iterator<Item = &'b str>, has_lanes: bool) {
        for (lane, digits) in strings.enumerate() {
            let (span, lane) = (span_of(digits, self.text), lane * usize::from(has_lanes));
            self.add_labelled(span, false, lane, Kind::Number(digits.into()));
        }
    }

    /// A text with no run: queens one by one, single numbers, or only words.
    fn loose_numbers(&mut self, atoms: &[Atom], is_square: bool) {
        let text = self.text;
        if let Some((span, run)) = short_list(text, atoms) {
            return self.add_labelled(span, false, 0, Kind::Run(run));
        }
        let pairs = pairs::find(text, atoms, self.line);
        let queens = pairs.as_ref().map_or(0, |found| found.pairs.len());
        if !is_square && queens <= 1 {
            self.add_numbers(lone_numbers(text, atoms, queens == 1).into_iter(), true);
        }
        let is_queen = || is_square || is_item(text, atoms) || !labels::is_about_the_run(text);
        match pairs {
            _ if !self.pieces.is_empty() => {}
            Some(found) if queens > 1 || is_queen() => {
                self.add_labelled(found.pairs[0].span.clone(), false, 0, Kind::Pairs(found));
                // The word may stand among the numbers: `Queen 2 removed from (1, 2)`.
                if queens == 1 && !is_square && labels::announced(text) == Some(Role::Workings) {
                    self.pieces[0].site.label.role = Role::Workings;
                }
            }
            _ if words(text).any(|word| word.len() > 1 || !text.is_ascii()) => {
                self.add(0..0, labels::heading(text), Kind::Words)
            }
            _ => self.add(0..0, Label::NONE, Kind::Row(Row::new(vec![], None, text))),
        }
    }
}

/// The number that is all of a line, or the strings of digits that end it, as a time need not.
fn lone_numbers<'a>(text: &'a str, atoms: &[Atom], may_be_queen: bool) -> Vec<&'a str> {
    let strings = atoms.iter().map(|atom| &text[atom.start..atom.end]);
    let (Some(atom), Some(last)) = (atoms.last(), strings.clone().next_back()) else {
        return Vec::new();
    };
    let is_digits = |digits: &&str| {
        let fits = |c: u8| c.is_ascii_digit() && usize::from(c - b'0') <= digits.len() + 1;
        digits.len() + 1 >= SMALLEST_USUAL && digits.bytes().all(fits)
    };
    let (before, after) = (&text[..atom.start], &text[atom.end..]);
    let is_labelled = || !may_be_queen || labels::label(before, "").role != Role::Unknown;
    match words(text).any(|word| word.len() > 1) {
        _ if !after.chars().all(|c| " \t.,;\"'".contains(c)) => Vec::new(),
        _ if before.chars().all(|c| " \t\"'".contains(c)) => vec![last],
        false if last.len() >= SMALLEST_USUAL && !text.contains(['(', '=']) => {
            strings.filter(is_digits).collect()
        }
        true if words(before)
            .next_back()
            .is_some_and(|word| is(word, &[Sense::Statistic])) =>
        {
            Vec::new()
        }
        true if is_digits(&last) && is_labelled() => vec![last],
        _ => Vec::new(),
    }
}

/// Whether the last two numbers have brackets of their own, as the first of several queens in a
/// line has, which shares its segment with their label.
fn is_item(text: &str, atoms: &[Atom]) -> bool {
    matches!(*atoms, [.., first, last] if pairs::is_bracketed(text, first, last)
        && !(text[..first.start].ends_with('(') && numbers::gap(text, first, last) == "-"))
}

/// `[1]` or `[]`, with no more than a label before it.
fn short_list(text: &str, atoms: &[Atom]) -> Option<(Span, Run)> {
    let start = text.rfind(['[', '(', '{'])?;
    let (inside, after) = text[start + 1..].split_once([']', ')', '}'])?;
    let inside = inside.trim_matches([' ', ',', '.', '|']);
    let number = atoms.last().filter(|at| text[at.start..at.end] == *inside);
    let before = text[..start].trim_end_matches(['[', '(', ' ']);
    let is_wrapper = |word| number.is_some() && is(word, &[Sense::Wrapper]);
    let is_wrapped = || words(before).next_back().is_some_and(is_wrapper);
    let is_list = (number.is_some() || inside.is_empty())
        && !after.contains(|c: char| c.is_alphanumeric() || c == '=')
        && (!before.ends_with(char::is_alphabetic) || is_wrapped());
    let numbers = Vec::from_iter(number.map(|atom| atom.value));
    let span = start..text.len() - after.len();
    is_list.then(|| (span, Run::new(numbers, Form::Bracketed)))
}
