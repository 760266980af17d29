//! The pieces of one segment of text, by asking each notation in turn.

use super::numbers::Atom;
use super::unusual::{fen, literals, unclear};
use super::{cells, labels, numbers, pairs};
use crate::error::Result;
use crate::notation::drawing;
use crate::notation::read::ledger::Span;
use crate::notation::read::piece::{Form, Kind, Label, Piece, Role, Row, Run, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{Sense, is, words};

/// A label is looked for in so many bytes beside a piece, which keeps a long line's time linear.
const LONGEST_LABEL: usize = 200;

/// The pieces of a text, whose spans count from its start.
pub fn lex(line: usize, text: &str) -> Result<Vec<Piece>> {
    let mut lexer = Lexer {
        line,
        text,
        pieces: Vec::new(),
    };
    // Numbers alone need few tests.
    let is_numeric = text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b" ,[]()".contains(&byte))
        && !text.contains(",,")
        && !text.contains("[ ]");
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
    fn add(&mut self, span: Span, label: Label, lane: usize, kind: Kind) {
        self.pieces.push(Piece {
            line: self.line,
            span,
            label,
            lane,
            kind,
        });
    }

    /// Adds a piece with the words between it and the last one, and with `is_last` those after it.
    fn add_labelled(&mut self, span: Span, is_last: bool, lane: usize, kind: Kind) {
        let from = self
            .pieces
            .last()
            .map_or(0, |last| last.span.end)
            .max(span.start.saturating_sub(LONGEST_LABEL));
        let before = &self.text[self.text.ceil_char_boundary(from).min(span.start)..span.start];
        let after = &self.text[span.end
            ..self
                .text
                .floor_char_boundary(span.end + LONGEST_LABEL * usize::from(is_last))];
        self.add(span, labels::label(before, after), lane, kind);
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
        if let Some(kind) = unclear(text)
            .map(Kind::Unclear)
            .or_else(|| literals(text).map(Kind::Literals))
        {
            self.add(0..text.len(), Label::default(), 0, kind);
            return true;
        }
        if !text.contains('/') {
            return false;
        }
        let mut start = 0;
        for part in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
            let word = part.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '/');
            if let Some(position) = fen(word) {
                // The other fields of a position say nothing about queens.
                let fields = [" w - - 0 1", " b - - 0 1"]
                    .into_iter()
                    .find(|fields| text[start + word.len()..].starts_with(fields));
                self.add_labelled(
                    start..start + word.len() + fields.map_or(0, str::len),
                    false,
                    0,
                    position,
                );
            }
            start += part.len();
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
            let mut strings = text[span.clone()]
                .split(|c: char| !c.is_ascii_digit())
                .filter(|digits| !digits.is_empty());
            if run.flaw.is_some()
                || count > 1
                || strings.clone().any(|digits| digits.len() < SMALLEST_USUAL)
            {
                self.add_labelled(
                    span,
                    index + 1 == count,
                    index * usize::from(has_lanes),
                    Kind::Run(run),
                );
                continue;
            }
            let has_lanes = self.is_spread(
                run.numbers.len(),
                strings.clone().next().map_or(0, str::len),
            );
            for (lane, digits) in (&mut strings).enumerate() {
                let start = digits.as_ptr().addr() - text.as_ptr().addr();
                self.add_labelled(
                    start..start + digits.len(),
                    false,
                    lane * usize::from(has_lanes),
                    Kind::Number(digits.into()),
                );
            }
        }
        Ok(())
    }

    /// A text with no run: queens one by one, single numbers, or only words.
    fn loose_numbers(&mut self, atoms: &[Atom], is_square: bool) {
        let text = self.text;
        if let Some((span, run)) = short_list(text, atoms) {
            return self.add_labelled(span, false, 0, Kind::Run(run));
        }
        let written = |atom: &Atom| &text[atom.start..atom.end];
        let is_digits = |atom: &&Atom| {
            let digits = written(atom);
            let fits =
                |digit: u8| digit.is_ascii_digit() && usize::from(digit - b'0') <= digits.len() + 1;
            digits.len() + 1 >= SMALLEST_USUAL && digits.bytes().all(fits)
        };
        let (pairs, has_words) = (
            pairs::find(text, atoms, self.line),
            words(text).any(|word| word.len() > 1),
        );
        // A string of digits ends its line, as a time or a count need not.
        let is_end = |last: &&Atom| {
            text[last.end..]
                .trim_matches([' ', '\t', '.', ',', ';', '"', '\''])
                .is_empty()
        };
        let last = atoms
            .last()
            .filter(is_end)
            .filter(|_| !is_square && pairs.as_ref().is_none_or(|found| found.pairs.len() == 1));
        let strings: Vec<&Atom> = match last {
            Some(last)
                if atoms.len() == 1
                    && text[..last.start]
                        .trim_matches([' ', '\t', '"', '\''])
                        .is_empty() =>
            {
                vec![last]
            }
            Some(last)
                if !has_words
                    && written(last).len() >= SMALLEST_USUAL
                    && !text.contains(['(', '=']) =>
            {
                atoms.iter().filter(is_digits).collect()
            }
            Some(last) if has_words && is_digits(&last) => {
                let role = labels::label(&text[..last.start], "").role;
                Vec::from_iter((pairs.is_none() || role != Role::Unknown).then_some(last))
            }
            _ => Vec::new(),
        };
        for (lane, atom) in strings.iter().enumerate() {
            self.add_labelled(
                atom.start..atom.end,
                false,
                lane,
                Kind::Number(written(atom).into()),
            );
        }
        // The first of several queens in a line shares its segment with their label.
        let is_item = || {
            let [.., first, last] = atoms else {
                return false;
            };
            let (opener, closer) = (
                text[..first.start].trim_end(),
                text[last.end..].trim_start(),
            );
            let is_range = opener.ends_with('(') && numbers::gap(text, *first, *last) == "-";
            opener.ends_with(['(', '[', '{']) && closer.starts_with([')', ']', '}']) && !is_range
        };
        match pairs {
            _ if !strings.is_empty() => {}
            Some(found)
                if is_square
                    || found.pairs.len() > 1
                    || is_item()
                    || !labels::is_about_the_run(text) =>
            {
                self.add_labelled(found.pairs[0].span.clone(), false, 0, Kind::Pairs(found));
            }
            _ if has_words || !text.is_ascii() && words(text).next().is_some() => {
                self.add(0..0, labels::heading(text), 0, Kind::Words)
            }
            _ => self.add(
                0..0,
                Label::default(),
                0,
                Kind::Row(Row {
                    text: text.into(),
                    ..Row::default()
                }),
            ),
        }
    }
}

/// `[1]` or `[]`, with no more than a label before it.
fn short_list(text: &str, atoms: &[Atom]) -> Option<(Span, Run)> {
    let start = text.rfind(['[', '(', '{'])?;
    let (inside, after) = text[start + 1..].split_once([']', ')', '}'])?;
    let (span, inside) = (
        start..text.len() - after.len(),
        inside.trim_matches([' ', ',', '.', '|']),
    );
    let number = atoms
        .last()
        .filter(|atom| text[atom.start..atom.end] == *inside);
    let before = text[..start].trim_end_matches(['[', '(', ' ']);
    let is_wrapped = || {
        number.is_some()
            && words(before)
                .next_back()
                .is_some_and(|word| is(word, &[Sense::Wrapper]))
    };
    let is_list = (number.is_some() || inside.is_empty())
        && !after.contains(|c: char| c.is_alphanumeric() || c == '=')
        && (!before.ends_with(char::is_alphabetic) || is_wrapped());
    is_list.then(|| {
        (
            span,
            Run::new(
                Vec::from_iter(number.map(|atom| atom.value)),
                Form::Bracketed,
            ),
        )
    })
}
