//! Scan: cutting cleaned lines into segments, and those into pieces.
//!
//! A segment is a line, with two exceptions. A list that is wrapped inside its brackets is joined
//! up. And since one line may hold millions of boards, it is cut after each list in it.

mod brackets;
mod cells;
pub mod labels;
mod lex;
pub mod numbers;
mod pairs;
mod unusual;

use std::collections::VecDeque;
use std::io::Read;
use std::mem::take;

use self::brackets::{closer, follow, goes_on, is_left_open, segment_end};
use super::ledger::{Ledger, Span};
use super::piece::{Kind, Label, MOST_JOINED, Piece, Role};
use super::vocabulary::has_digit;
use crate::error::{Error, Result};
use crate::notation::text::{CleanLines, LONGEST_LINE};
use crate::runtime::memory;

pub struct Scanner<'a> {
    pub lines: CleanLines<'a>,
    pub ledger: Ledger,
    /// Where the current line ends, and how many of its bytes are still to be read.
    end: usize,
    unread: usize,
    /// A list whose bracket is still open, and its line and its start.
    wrapped: String,
    wrapped_from: (usize, usize),
    pieces: Pieces,
    /// Whether every line so far could be a SAT solver's, whose comments are full of figures.
    is_solver: bool,
    is_finished: bool,
}

#[derive(Default)]
struct Pieces {
    queue: VecDeque<Piece>,
    /// The lines of the square brackets that are open.
    open: Vec<usize>,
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
            is_solver: true,
            is_finished: false,
        }
    }

    pub fn next_piece(&mut self) -> Result<Option<Piece>> {
        let may_grow = |at: &VecDeque<Piece>| at.len() == 1 && matches!(at[0].kind, Kind::Pairs(_));
        while !self.is_finished && (self.pieces.queue.is_empty() || may_grow(&self.pieces.queue)) {
            self.read_segment()?;
        }
        Ok(self.pieces.queue.pop_front())
    }

    fn read_segment(&mut self) -> Result<()> {
        if self.unread == 0 {
            let Some((line, text)) = self.lines.next_line()? else {
                return self.finish();
            };
            self.is_solver = self.is_solver && unusual::is_solvers(text);
            let is_comment = self.is_solver && text.starts_with('c');
            let start = self.ledger.add(if is_comment { "" } else { text })?;
            self.end = start + text.len();
            if let (true, Some(kind)) = (self.wrapped.is_empty(), lex::plain_line(text, start)?) {
                let piece = Piece::new(line, start..self.end, Label::default(), kind);
                return self.pieces.push(piece);
            } else if is_comment || labels::is_typed(text) {
                return self.pieces.push(mark(line, Kind::Closed));
            }
            self.unread = text.len();
        }
        let ((line, text), start) = (self.lines.current(), self.end - self.unread);
        let (rest, wrapped) = (&text[text.len() - self.unread..], &mut self.wrapped);
        let is_wrapped = !wrapped.is_empty() && goes_on(rest);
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
        let (open, line) = (&mut self.pieces.open, self.wrapped_from.0);
        follow(open, line, self.wrapped.as_bytes())?;
        open.extend(has_digit(&self.wrapped).then_some(line));
        let cause = "the text is cut short: a bracket here is never closed; give the whole output";
        let cut = open.first().map(|&line| mark(line, Kind::Unclear(cause)));
        self.pieces.queue.extend(cut);
        Ok(())
    }
}

fn mark(line: usize, kind: Kind) -> Piece {
    Piece::new(line, 0..0, Label::default(), kind)
}

impl Pieces {
    fn add(&mut self, (line, start): (usize, usize), text: &str, is_unclosed: bool) -> Result<()> {
        let content = text.trim_matches([' ', '\t', ',', ';', '"', '[', ']', '(', ')', '{', '}']);
        let was_open = !self.open.is_empty();
        let is_inside = was_open || text.contains("[[");
        self.outer.wording *= u32::from(was_open);
        let has_stray = follow(&mut self.open, line, text.as_bytes())?;
        let mut pieces = match content.is_empty() && !text.contains("[]") && text != "()" {
            true if closer(text.as_bytes()).is_none() => vec![mark(line, Kind::Blank)],
            true => Vec::new(),
            false => lex::lex(line, text)?,
        };
        if let Some(Kind::Run(run)) = pieces.last_mut().map(|last| &mut last.kind) {
            let flaw = match (is_unclosed, has_stray) {
                (true, _) => Some("its bracket is never closed"),
                (_, true) => Some("its bracket is never opened"),
                _ => (run.numbers.is_empty() && is_inside).then_some("it is empty"),
            };
            run.flaw = flaw.map(Into::into).or(run.flaw.take());
            self.open.pop_if(|_| is_unclosed);
        }
        let place = |span: &mut Span| *span = start + span.start..start + span.end;
        for Piece { mut site, mut kind } in pieces {
            place(&mut site.span);
            match &mut kind {
                Kind::Pairs(found) => found.pairs.iter_mut().for_each(|at| place(&mut at.span)),
                Kind::Row(row) => row.start = start,
                _ => {}
            }
            if self.outer.wording != 0 {
                site.label = self.outer;
            } else if is_inside && !was_open {
                // The brackets alone set its lists apart from one that has none.
                site.label.wording = site.label.wording.max(matches!(kind, Kind::Run(_)).into());
                self.outer = site.label;
            }
            self.push(Piece { site, kind })?;
        }
        if brackets::closed_at_end(text) > usize::from(!content.is_empty()) {
            self.push(mark(line, Kind::Closed))?;
        }
        Ok(())
    }

    /// Pairs are joined to their like in the same line, or if each has a line, in the one before.
    fn push(&mut self, mut piece: Piece) -> Result<()> {
        let line = piece.site.line;
        if let Some(Piece { site, kind }) = self.queue.back_mut()
            && let (Kind::Pairs(old), Kind::Pairs(new)) = (kind, &mut piece.kind)
            && old.pattern == new.pattern
            && (piece.site.label.role != Role::Workings || site.label.role == Role::Workings)
            && old.pairs.len() < MOST_JOINED
            && (site.line == line && old.pairs.len().min(new.pairs.len()) == 1
                || site.line + old.pairs.len() == line && new.pairs.len() == 1)
            && (site.line == line || old.are_stacked || old.pairs.len() == 1)
        {
            memory::reserve(&mut old.pairs, 1)?;
            old.pairs.append(&mut new.pairs);
            old.are_stacked = site.line < line;
        } else {
            self.queue.push_back(piece);
        }
        Ok(())
    }
}

#[cfg(test)]
pub fn scanned(text: &str) -> Vec<Piece> {
    let mut scanner = Scanner::new(text.as_bytes());
    std::iter::from_fn(|| scanner.next_piece().unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_spans_what_it_was_made_of_and_has_the_role_of_its_words() {
        for (text, spanned, role) in [
            ("Solution 3: [2, 4,\n 1, 3] ;", "2, 4,\n 1, 3", Role::Answer),
            ("Enter N: 2 4 1 3", "2 4 1 3", Role::Plain),
            ("Step 2: 1Q2/3Q/Q3/2Q1", "1Q2/3Q/Q3/2Q1", Role::Workings),
            ("1 1 2 3 (2 conflicts)", "1 1 2 3", Role::Workings),
            ("..Q. Q", "..Q.", Role::Plain),
            ("?- safe([1,2,3,4]).", "", Role::Plain),
        ] {
            let site = scanned(text).remove(0).site;
            assert_eq!((&text[site.span], site.label.role), (spanned, role));
        }
    }
}
