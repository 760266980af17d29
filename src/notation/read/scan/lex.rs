//! The pieces of one segment of text, by asking each notation in turn.

use super::numbers::Atom;
use super::unusual::{fen, literals, unclear};
use super::{cells, labels, numbers, pairs};
use crate::error::Result;
use crate::notation::drawing::{self, QUEEN};
use crate::notation::read::ledger::{Span, span_of};
use crate::notation::read::piece::*;
use crate::notation::read::vocabulary::{Sense, is, words};

/// A label is looked for in so many bytes beside a piece, which keeps a long line's time linear.
const LONGEST_LABEL: usize = 200;
/// Only a line as short as a screen is kept for its spacing.
const WIDEST_SPACED: usize = 512;

/// The one piece of a line that needs no thought, as nearly all lines of a long input do.
pub fn plain_line(text: &str, start: usize) -> Result<Option<Kind>> {
    let row = || Some(with_text(cells::plain_row(text)?, text, start));
    Ok(numbers::plain_list(text)?.map(Kind::Run).or_else(row))
}

fn with_text(row: Row, line: &str, start: usize) -> Kind {
    let text = if line.len() > WIDEST_SPACED { "" } else { line }.into();
    Kind::Row(Row { text, start, ..row })
}

/// The pieces of a text, whose spans count from its start.
pub fn lex(line: usize, text: &str) -> Result<Vec<Piece>> {
    let pieces = Vec::new();
    let mut lexer = Lexer { line, text, pieces };
    let is_plain = |byte: u8| byte.is_ascii_digit() || b" ,[]()".contains(&byte);
    // A huge board may have millions of such lines, which need few tests.
    let is_numeric = text.bytes().all(is_plain) && !text.contains(",,") && !text.contains("[ ]")
        || text.starts_with("row ") && text.contains(" col");
    if is_numeric || !(drawing::is_border(text) || lexer.unusual() || lexer.rows()) {
        lexer.numbers()?;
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
    fn add_labelled(&mut self, span: Span, is_last: bool, kind: Kind) {
        let (text, last) = (self.text, self.pieces.last());
        let from = last.map_or(0, |last| last.site.span.end);
        let from = text.ceil_char_boundary(from.max(span.start.saturating_sub(LONGEST_LABEL)));
        let to = text.floor_char_boundary(span.end + LONGEST_LABEL * usize::from(is_last));
        let label = labels::label(&text[from.min(span.start)..span.start], &text[span.end..to]);
        self.add(span, label, kind);
    }

    /// Text that is cut short, FEN, or a SAT solver's model.
    fn unusual(&mut self) -> bool {
        let text = self.text;
        let model = || literals(text).map(Kind::Literals);
        if let Some(kind) = unclear(text).map(Kind::Unclear).or_else(model) {
            self.add(0..text.len(), Label::default(), kind);
        } else if text.contains('/') {
            let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
            for (span, position) in words.filter_map(|word| fen(word, text)) {
                self.add_labelled(span, false, position);
            }
        }
        !self.pieces.is_empty()
    }

    fn rows(&mut self) -> bool {
        let (text, rows) = (self.text, cells::rows(self.text).unwrap_or_default());
        // A title between ornaments is no row, nor is the `11x11` in it.
        let is_title = |(span, row): &(Span, Row)| {
            let mut beside = words(&text[..span.start]).chain(words(&text[span.end..]));
            let is_size = matches!(row.cells[..], ['1', '1', _, '1', '1']);
            let is_ornament = is_uniform(&row.cells) && row.cells != [QUEEN];
            (is_ornament || is_size) && beside.any(|word| word.len() > 2)
        };
        if rows.len() <= 2 && rows.iter().all(is_title) {
            return false;
        }
        let line = if rows.len() == 1 { text } else { "" };
        for (span, row) in rows {
            self.add_labelled(span, false, with_text(row, line, 0));
        }
        true
    }

    fn numbers(&mut self) -> Result<()> {
        let (text, (runs, loose)) = (self.text, numbers::find(self.text)?);
        let count = runs.len();
        for (index, (span, run)) in runs.into_iter().enumerate() {
            let strings = text[span.clone()].split(|c: char| !c.is_ascii_digit());
            let strings = strings.filter(|digits| !digits.is_empty());
            // Each long number may be a board of digits, or a row of a matrix.
            match run.flaw.is_none() && strings.clone().all(|at| at.len() >= SMALLEST_USUAL) {
                true => strings.for_each(|digits| self.add_number(digits)),
                false => self.add_labelled(span, index + 1 == count, Kind::Run(run)),
            }
        }
        if count == 0 {
            self.loose_numbers(&loose);
        }
        Ok(())
    }

    fn add_number(&mut self, digits: &str) {
        let span = span_of(digits, self.text);
        self.add_labelled(span, false, Kind::Number(digits.into()));
    }

    /// A text with no run: queens one by one, single numbers, or only words.
    fn loose_numbers(&mut self, atoms: &[Atom]) {
        let (text, numbers) = (self.text, lone_numbers(self.text, atoms));
        let is_long = numbers.iter().any(|at| at.len() >= SMALLEST_USUAL) && !text.contains('=');
        let is_packed = is_long && labels::label(text, "").role != Role::Unknown;
        let is_queen = || pairs::is_item(text, atoms) || !labels::is_about_the_run(text);
        let are_queens = |found: &Pairs| found.pairs.len() > 1 || !is_packed && is_queen();
        if let Some((span, run)) = short_list(text, atoms) {
            self.add_labelled(span, false, Kind::Run(run));
        } else if let Some(found) = pairs::find(text, atoms).filter(are_queens) {
            self.add_labelled(found.pairs[0].span.clone(), false, Kind::Pairs(found));
        } else if !numbers.is_empty() {
            numbers.iter().for_each(|digits| self.add_number(digits));
        } else if words(text).any(|word| word.len() > 1) {
            self.add(0..0, labels::heading(text), Kind::Words);
        } else {
            self.add(0..0, Label::default(), with_text(Row::default(), text, 0));
        }
    }
}

/// The number that is all of a line, or the strings of digits that end it.
fn lone_numbers<'a>(text: &'a str, atoms: &[Atom]) -> Vec<&'a str> {
    let bare = text.trim_matches([' ', '\t', '.', ',', ';', '"', '\'']);
    let strings = Vec::from_iter(atoms.iter().map(|atom| &text[atom.start..atom.end]));
    let is_other = |digits: &&str| {
        let fits = |c: u8| c.is_ascii_digit() && usize::from(c - b'0') <= digits.len() + 1;
        let is_variable = text[..span_of(digits, text).start].ends_with("_g");
        *digits != bare
            && (digits.len() + 1 < SMALLEST_USUAL || is_variable || !digits.bytes().all(fits))
    };
    let ends_line = atoms.last().map(|last| last.end) == Some(span_of(bare, text).end);
    let is_figure = is(
        words(text).next_back().unwrap_or(""),
        &[Sense::Statistic, Sense::Effort],
    );
    let last = strings
        .rsplit(is_other)
        .next()
        .filter(|_| ends_line && !is_figure);
    last.unwrap_or_default().to_vec()
}

/// `[1]` or `[]`, with no more than a label before it.
fn short_list(text: &str, atoms: &[Atom]) -> Option<(Span, Run)> {
    let start = text.rfind(['[', '(', '{'])?;
    let (inside, after) = text[start + 1..].split_once([']', ')', '}'])?;
    let inside = inside.trim_matches([' ', ',', '.', '|']);
    let number = atoms.last().filter(|at| text[at.start..at.end] == *inside);
    let is_list = (number.is_some() || inside.is_empty())
        && !after.contains(|c: char| c.is_alphanumeric() || c == '=');
    let numbers = Vec::from_iter(number.map(|atom| atom.value));
    let span = start..text.len() - after.len();
    is_list.then(|| (span, Run::new(numbers, Form::Bracketed)))
}
