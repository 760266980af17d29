//! Scan: cutting cleaned lines into segments, and those into pieces.
//!
//! A segment is a line, with two exceptions. A list that is wrapped inside its brackets is joined
//! up. And since one line may hold millions of boards, it is cut after each list in it.

mod cells;
pub mod labels;
mod lex;
pub mod numbers;
mod pairs;
mod unusual;

use std::collections::VecDeque;
use std::io::Read;
use std::mem::take;

use memchr::{memchr2_iter, memchr3, memrchr3};

use super::ledger::{Ledger, Span};
use super::piece::{Kind, Label, MOST_JOINED, Piece, Role, Row};
use super::vocabulary::has_digit;
use crate::error::{Error, Result};
use crate::notation::text::{CleanLines, LONGEST_LINE};
use crate::runtime::memory;

/// No program's output nests deeper.
const DEEPEST: usize = 32;
/// No JSON object for one queen is longer.
const LONGEST_SQUARE: usize = 64;
const AFTER_A_LIST: &[u8] = b"])}, ;.";

pub struct Scanner<'a> {
    lines: CleanLines<'a>,
    pub ledger: Ledger,
    /// Where the current line ends, and how many of its bytes are still to be read.
    end: usize,
    unread: usize,
    /// A list whose bracket is still open, and its line and its start.
    wrapped: String,
    wrapped_from: (usize, usize),
    pieces: Pieces,
    is_finished: bool,
}

#[derive(Default)]
struct Pieces {
    queue: VecDeque<Piece>,
    /// The lines of the square brackets that are open.
    open: Vec<usize>,
    /// What all the current line is, if it was typed or is a comment.
    role: Option<Role>,
    /// The words before a list of lists, which stand for each list in it.
    outer: Label,
}

impl<'a> Scanner<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            lines: CleanLines::new(input),
            ledger: Ledger::default(),
            end: 0,
            unread: 0,
            wrapped: String::new(),
            wrapped_from: (0, 0),
            pieces: Pieces::default(),
            is_finished: false,
        }
    }

    pub fn next_piece(&mut self) -> Result<Option<Piece>> {
        let may_grow =
            |queue: &VecDeque<Piece>| queue.len() == 1 && matches!(queue[0].kind, Kind::Pairs(_));
        while !self.is_finished && (self.pieces.queue.is_empty() || may_grow(&self.pieces.queue)) {
            self.read_segment()?;
        }
        Ok(self.pieces.queue.pop_front())
    }

    /// The last line so far, if the input ends within it.
    pub fn unended_line(&self) -> Option<usize> {
        self.lines.unended
    }

    fn read_segment(&mut self) -> Result<()> {
        if self.unread == 0 {
            let Some((line, text)) = self.lines.next_line()? else {
                return self.finish();
            };
            let start = self.ledger.add(text)?;
            self.end = start + text.len();
            if let (true, Some(kind)) = (self.wrapped.is_empty(), plain_line(text, start)?) {
                let piece = Piece::new(line, start..self.end, Label::NONE, kind);
                return self.pieces.push(piece);
            }
            self.pieces.role = labels::of_whole_line(text);
            self.unread = text.len();
        }
        let ((line, text), start) = (self.lines.current(), self.end - self.unread);
        let (rest, wrapped) = (&text[text.len() - self.unread..], &mut self.wrapped);
        let is_wrapped = !wrapped.is_empty() && goes_on(wrapped, rest);
        if !is_wrapped && !wrapped.is_empty() {
            self.pieces.add(self.wrapped_from, &take(wrapped), true)?;
        }
        let text = &rest[..segment_end(rest.as_bytes(), is_wrapped)];
        self.unread -= text.len();
        if !is_wrapped && !is_left_open(text) {
            return self.pieces.add((line, start), text, false);
        } else if !is_wrapped {
            self.wrapped_from = (line, start);
        } else if wrapped.len() + text.len() > LONGEST_LINE {
            let cause = format_args!("a list is limited to {} MiB", LONGEST_LINE >> 20);
            return Err(Error::in_line(line, cause));
        }
        if wrapped.capacity() - wrapped.len() <= text.len() {
            memory::ensure(text.len().max(wrapped.len()))?;
        }
        // The space stands for the line's end, so that spans hold.
        wrapped.extend([text, " "]);
        if is_wrapped && closer(text.as_bytes()).is_some() {
            self.pieces.add(self.wrapped_from, &take(wrapped), false)?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.is_finished = true;
        let (wrapped, start) = (&self.wrapped, &self.wrapped_from.0);
        if wrapped.len() > DEEPEST && wrapped.trim().bytes().all(|byte| byte == b'[') {
            return Err(too_deep(*start));
        }
        let is_list = wrapped.contains(|c: char| c.is_ascii_digit() || c == '[');
        let cause = "the text is cut short: a bracket here is never closed; give the whole output";
        match self.pieces.open.first().or(is_list.then_some(start)) {
            Some(&line) => self.pieces.push(mark(line, Kind::Unclear(cause))),
            None => Ok(()),
        }
    }
}

/// The one piece of a line that needs no thought.
fn plain_line(text: &str, start: usize) -> Result<Option<Kind>> {
    let row = |cells| {
        let is_short = text.len() <= cells::WIDEST_SPACED;
        let row = Row::new(cells, None, if is_short { text } else { "" });
        Kind::Row(Row { start, ..row })
    };
    let list = numbers::plain_list(text)?.map(Kind::Run);
    Ok(list.or_else(|| cells::plain_row(text).map(row)))
}

fn mark(line: usize, kind: Kind) -> Piece {
    Piece::new(line, 0..0, Label::NONE, kind)
}

impl Pieces {
    fn add(&mut self, (line, start): (usize, usize), text: &str, is_unclosed: bool) -> Result<()> {
        let content = text.trim_matches([' ', '\t', ',', ';', '"', '[', ']', '(', ')', '{', '}']);
        let was_open = !self.open.is_empty();
        let is_inside = was_open || text.contains("[[");
        self.outer = if was_open { self.outer } else { Label::NONE };
        let has_stray = self.follow_brackets(line, text.as_bytes())?;
        let is_empty_list = text.contains("[]")
            || text.contains("[ ]") && !text.contains("][")
            || text.trim() == "()";
        let mut pieces = match content.is_empty() && !is_empty_list {
            true if closer(text.as_bytes()).is_none() => vec![mark(line, Kind::Blank)],
            true => Vec::new(),
            false => lex::lex(line, text)?,
        };
        if let Some(Kind::Run(run)) = pieces.last_mut().map(|last| &mut last.kind) {
            if is_unclosed {
                run.flaw = Some("its bracket is never closed".into());
                self.open.pop();
            } else if run.numbers.is_empty() && is_inside {
                run.flaw = Some("it is empty".into());
            } else if has_stray {
                run.flaw = Some("its bracket is never opened".into());
            }
        }
        let place = |span: &mut Span| *span = start + span.start..start + span.end;
        for Piece { mut site, mut kind } in pieces {
            place(&mut site.span);
            match &mut kind {
                Kind::Pairs(found) => found.pairs.iter_mut().for_each(|at| place(&mut at.span)),
                Kind::Row(row) => row.start = start,
                Kind::Run(_) if was_open && site.label == Label::NONE => site.label = self.outer,
                // The brackets alone set its lists apart from one that has none.
                Kind::Run(_) if is_inside && !was_open => {
                    site.label.wording = site.label.wording.max(1);
                    self.outer = site.label;
                }
                _ => {}
            }
            site.label.role = self.role.unwrap_or(site.label.role);
            self.push(Piece { site, kind })?;
        }
        let end = text.bytes().rev().take_while(|c| AFTER_A_LIST.contains(c));
        if end.filter(|byte| b"])}".contains(byte)).count() > usize::from(!content.is_empty()) {
            self.push(mark(line, Kind::Closed))?;
        }
        Ok(())
    }

    /// Notes the square brackets that may hold boards. Returns whether one closes that never opened.
    fn follow_brackets(&mut self, line: usize, text: &[u8]) -> Result<bool> {
        let mut in_words = 0;
        for at in memchr2_iter(b'[', b']', text) {
            let next = text[at + 1..].trim_ascii_start().first();
            let is_list = next.is_none_or(|c| c.is_ascii_digit() || b"[({\"'".contains(c));
            match text[at] {
                b'[' if self.open.len() == DEEPEST => return Err(too_deep(line)),
                b'[' if is_list => self.open.push(line),
                b'[' => in_words += 1,
                _ if in_words > 0 => in_words -= 1,
                _ if self.open.pop().is_none() => {
                    return Ok(text[..at].last().is_some_and(u8::is_ascii_digit));
                }
                _ => {}
            }
        }
        Ok(false)
    }

    /// Pairs are joined to their like in the same line, or if each has a line, in the one before.
    fn push(&mut self, mut piece: Piece) -> Result<()> {
        let line = piece.site.line;
        if let Some(Piece { site, kind }) = self.queue.back_mut()
            && let (Kind::Pairs(old), Kind::Pairs(new)) = (kind, &mut piece.kind)
            && old.pattern == new.pattern
            && (piece.site.label.role != Role::Workings || site.label.role == Role::Workings)
            && old.pairs.len() < MOST_JOINED
            && (site.line == line && (old.pairs.len() == 1 || new.pairs.len() == 1)
                || site.line + old.pairs.len() == line
                    && old.pairs[old.pairs.len() - 1].line + 1 == line
                    && new.pairs.len() == 1)
        {
            memory::reserve(&mut old.pairs, 1)?;
            old.pairs.append(&mut new.pairs);
        } else {
            self.queue.push_back(piece);
        }
        Ok(())
    }
}

fn too_deep(line: usize) -> Error {
    let cause = format_args!("brackets are limited to {DEEPEST} levels");
    Error::in_line(line, cause)
}

fn closer(text: &[u8]) -> Option<usize> {
    memchr3(b']', b')', b'}', text)
}

/// The end of the first list that another follows, or else of the text.
fn segment_end(text: &[u8], is_wrapped: bool) -> usize {
    let mut from = 0;
    while let Some(end) = closer(&text[from..]).map(|at| from + at) {
        let inside = memrchr3(b'[', b'(', b'{', &text[from..end])
            .map(|start| text[from + start + 1..end].trim_ascii());
        from = numbers::end_of(text, end + 1, |byte| AFTER_A_LIST.contains(byte));
        // One cell or one index may have brackets of its own: `[Q][ ]`, `x[12]`.
        let is_list = |inside: &[u8]| match inside {
            [] => text[end + 1..].starts_with(b","),
            _ => {
                inside.iter().filter(|byte| byte.is_ascii()).count() > 2
                    && !inside.iter().all(u8::is_ascii_digit)
            }
        };
        if is_wrapped || inside.is_some_and(is_list) {
            let is_followed = is_wrapped || memchr3(b'[', b'(', b'{', &text[from..]).is_some();
            return if is_followed { from } else { text.len() };
        }
    }
    text.len()
}

/// Whether it has only numbers, or cells in quotes as Node prints them.
fn is_list_text(text: &[u8]) -> bool {
    let is_quoted = |at: usize| at > 0 && matches!(text[at - 1..], [b'\'', _, b'\'', ..]);
    (0..text.len())
        .all(|at| text[at].is_ascii_digit() || b" \t,.-\"'".contains(&text[at]) || is_quoted(at))
}

/// Whether a text ends within brackets that so far hold only numbers, or as an SMT solver's does
/// before a variable's value.
fn is_left_open(text: &str) -> bool {
    let opener = memrchr3(b'[', b'(', b'{', text.as_bytes());
    text.ends_with("() int")
        || opener.is_some_and(|start| is_list_text(&text.as_bytes()[start + 1..]))
}

/// Whether a line goes on with the list that is open, or with a JSON object for one queen.
fn goes_on(wrapped: &str, line: &str) -> bool {
    let inside = &line[..closer(line.as_bytes()).unwrap_or(line.len())];
    let is_square = wrapped.len() < LONGEST_SQUARE
        && wrapped.contains('{')
        && (inside.contains("\"row") || inside.contains("\"col"));
    let has_items = inside.len() < line.len() || has_digit(inside) || inside.contains("', '");
    is_square || has_items && is_list_text(inside.as_bytes())
}

#[cfg(test)]
pub fn scanned(text: &str) -> Vec<Piece> {
    let mut scanner = Scanner::new(text.as_bytes());
    std::iter::from_fn(|| scanner.next_piece().unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read::piece::Site;

    #[test]
    fn a_piece_spans_what_it_was_made_of_and_has_the_role_of_its_words() {
        for (text, spanned, role) in [
            ("Solution 3: [2, 4,\n 1, 3] ;", "2, 4,\n 1, 3", Role::Answer),
            ("Enter N: 2 4 1 3", "2 4 1 3", Role::Plain),
            ("Step 2: 1Q2/3Q/Q3/2Q1", "1Q2/3Q/Q3/2Q1", Role::Workings),
            ("1 1 2 3 (2 conflicts)", "1 1 2 3", Role::Workings),
            ("..Q. Q", "..Q.", Role::Plain),
            ("?- safe([1,2,3,4]).", "1,2,3,4", Role::Typed),
        ] {
            let Site { span, label, .. } = scanned(text).remove(0).site;
            assert_eq!((&text[span], label.role), (spanned, role));
        }
    }
}
