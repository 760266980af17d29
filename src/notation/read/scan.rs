//! Cutting cleaned lines into segments, and those into pieces.
//!
//! A segment is a line, with two exceptions. A list that is wrapped inside its brackets is joined
//! up. And since one line may hold millions of boards, it is cut after each list in it.

use std::collections::VecDeque;

use memchr::{memchr3, memrchr3};

use super::lex::lex;
use super::piece::{Counted, Form, Kind, Label, Piece, Statement};
use super::{numbers, prose};
use crate::error::{Error, Result};
use crate::notation::text::{CleanLines, LONGEST_LINE};
use crate::runtime::memory;

/// No program's output nests deeper.
const DEEPEST: usize = 32;
/// So many pairs on lines of their own go into one piece, which saves memory on a huge board.
const MOST_STACKED: usize = 1 << 16;
/// An answer that is only a count has few other numbers. Past so many, they are not passed on.
const MOST_GUESSES: usize = 64;

pub struct Scanner<'a> {
    lines: CleanLines<'a>,
    /// How many bytes at the end of the current line are still to be read.
    unread: usize,
    /// A list whose bracket is still open, and its line.
    wrapped: (usize, String),
    pieces: Pieces,
    is_finished: bool,
}

#[derive(Default)]
struct Pieces {
    queue: VecDeque<Piece>,
    /// The lines of the square brackets that are open.
    open: Vec<usize>,
    /// What all the current line is, if it was typed or is a comment.
    label: Option<Label>,
    guesses: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(lines: CleanLines<'a>) -> Self {
        Self {
            lines,
            unread: 0,
            wrapped: (0, String::new()),
            pieces: Pieces::default(),
            is_finished: false,
        }
    }

    pub fn next_piece(&mut self) -> Result<Option<Piece>> {
        while !self.is_finished && self.pieces.is_growing() {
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
            let Some((number, line)) = self.lines.next_line()? else {
                self.finish();
                return Ok(());
            };
            if self.wrapped.1.is_empty()
                && let Some(run) = numbers::plain_list(line)?
            {
                self.pieces.push(number, Label::None, 0, Kind::Run(run));
                return Ok(());
            }
            let is_comment = line
                .strip_prefix("c ")
                .is_some_and(|rest| !rest.starts_with(['=', ':']))
                || line == "c";
            self.pieces.label = prose::is_typed(line)
                .then_some(Label::Typed)
                .or(is_comment.then_some(Label::Comment));
            self.unread = line.len();
        }
        let (number, line) = self.lines.current();
        let rest = &line[line.len() - self.unread..];
        let (start, wrapped) = &mut self.wrapped;
        let is_wrapped = !wrapped.is_empty() && goes_on(wrapped, rest);
        if !is_wrapped && !wrapped.is_empty() {
            self.pieces.add(*start, &std::mem::take(wrapped), true)?;
        }
        let text = &rest[..segment_end(rest.as_bytes(), is_wrapped)];
        self.unread -= text.len();
        if !is_wrapped && !is_left_open(text) {
            return self.pieces.add(number, text, false);
        }
        if wrapped.len() + text.len() > LONGEST_LINE {
            return Err(Error::in_line(
                number,
                format_args!("a list is limited to {} MiB", LONGEST_LINE >> 20),
            ));
        }
        memory::ensure(
            text.len()
                .max(if wrapped.capacity() - wrapped.len() > text.len() {
                    0
                } else {
                    wrapped.len()
                }),
        )?;
        *start = if is_wrapped { *start } else { number };
        wrapped.extend([text, " "]);
        if is_wrapped && closer(text.as_bytes()).is_some() {
            self.pieces.add(*start, &std::mem::take(wrapped), false)?;
        }
        Ok(())
    }

    fn finish(&mut self) {
        self.is_finished = true;
        let (start, wrapped) = &self.wrapped;
        if wrapped.len() > DEEPEST && wrapped.trim().bytes().all(|byte| byte == b'[') {
            return self
                .pieces
                .push(*start, Label::None, 0, Kind::Unclear(too_deep(*start)));
        }
        let is_list = wrapped.contains(|c: char| c.is_ascii_digit() || c == '[');
        if let Some(&line) = self.pieces.open.first().or(is_list.then_some(start)) {
            let cause =
                "the text is cut short: a bracket here is never closed; give the whole output";
            self.pieces.push(
                line,
                Label::None,
                0,
                Kind::Unclear(Error::in_line(line, cause)),
            );
        }
    }
}

/// Whether a piece only repeats what the pairs of its line have.
fn is_aside(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Says(_))
        || matches!(&piece.kind, Kind::Number(digits) if digits.len() < 3 && piece.label != Label::None)
}

impl Pieces {
    /// Whether there is no piece yet, or more pairs may be joined to the first.
    fn is_growing(&self) -> bool {
        let is_pairs = |first: &Piece| {
            matches!(first.kind, Kind::Pairs(_)) && self.queue.len() < 2 * MOST_GUESSES
        };
        self.queue
            .front()
            .is_none_or(|first| is_pairs(first) && self.queue.iter().skip(1).all(is_aside))
    }

    fn add(&mut self, line: usize, text: &str, is_unclosed: bool) -> Result<()> {
        let content = text.trim_matches([' ', '\t', ',', ';', '"', '[', ']', '(', ')', '{', '}']);
        let (first, was_inside) = (
            self.queue.len(),
            !self.open.is_empty() || text.contains("[["),
        );
        let has_stray = self.follow_brackets(line, text.as_bytes())?;
        let is_empty_list = text.contains("[]")
            || text.contains("[ ]") && !text.contains("][")
            || text.trim() == "()";
        if !content.is_empty() || is_empty_list {
            let whole_line = self.label;
            lex(line, text, &mut |label, lane, kind| {
                self.push(line, whole_line.unwrap_or(label), lane, kind)
            })?;
        } else if closer(text.as_bytes()).is_none() {
            self.push(line, Label::None, 0, Kind::Blank);
        }
        let last = self.queue.range_mut(first..).next_back();
        if let Some(Piece { kind, .. }) = last
            && let Kind::Run(run) = kind
        {
            if run.numbers.is_empty() && !was_inside {
                // An empty list of boards, unless the size is 0.
                run.form = Form::Bare;
                self.push(line, Label::None, 0, Kind::Says(Statement::NoSolution));
            } else if is_unclosed {
                run.flaw = Some("its bracket is never closed".into());
                self.open.pop();
            } else if has_stray {
                run.flaw = Some("its bracket is never opened".into());
            }
        }
        let closers = text
            .bytes()
            .rev()
            .take_while(|byte| b"])}, ;.".contains(byte))
            .filter(|byte| b"])}".contains(byte));
        if closers.count() > usize::from(!content.is_empty()) {
            self.push(line, Label::None, 0, Kind::Closed);
        }
        Ok(())
    }

    /// Notes the square brackets that may hold boards. Returns whether one closes that never opened.
    fn follow_brackets(&mut self, line: usize, text: &[u8]) -> Result<bool> {
        let mut in_words = 0;
        for at in memchr::memchr2_iter(b'[', b']', text) {
            let holds_data = || {
                text[at + 1..]
                    .trim_ascii_start()
                    .first()
                    .is_none_or(|next| next.is_ascii_digit() || b"[({\"'".contains(next))
            };
            match text[at] {
                b'[' if self.open.len() == DEEPEST => return Err(too_deep(line)),
                b'[' if holds_data() => self.open.push(line),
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

    fn push(&mut self, line: usize, label: Label, lane: usize, kind: Kind) {
        if let Kind::Says(Statement::Count(_, Counted::Perhaps)) = kind {
            self.guesses += 1;
            if self.guesses > MOST_GUESSES {
                return;
            }
        }
        let last = self.queue.iter_mut().rev().find(|piece| !is_aside(piece));
        if let (
            Some(Piece {
                line: first,
                label: wording,
                kind: Kind::Pairs(old),
                ..
            }),
            Kind::Pairs(new),
        ) = (last, &kind)
            && *wording == label
        {
            let is_stacked = !old.is_inline
                && !new.is_inline
                && *first + old.pairs.len() == line
                && old.pairs.len() < MOST_STACKED;
            if *first == line && (old.is_inline || !new.is_inline) || is_stacked {
                old.is_inline = !is_stacked;
                return old.pairs.extend(&new.pairs);
            }
        }
        self.queue.push_back(Piece {
            line,
            label,
            lane,
            kind,
        });
    }
}

fn too_deep(line: usize) -> Error {
    Error::in_line(
        line,
        format_args!("brackets are limited to {DEEPEST} levels"),
    )
}

fn opener(text: &[u8]) -> Option<usize> {
    memchr3(b'[', b'(', b'{', text)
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
        from = end
            + 1
            + text[end + 1..]
                .iter()
                .take_while(|byte| b"])}, ;.".contains(byte))
                .count();
        // One cell or one index may have brackets of its own: `[Q][ ]`, `x[12]`.
        let is_list = |inside: &[u8]| {
            inside.iter().filter(|byte| **byte < 128).count() >= 3
                && !inside.iter().all(u8::is_ascii_digit)
        };
        if is_wrapped
            || inside.is_some_and(|inside| {
                is_list(inside) || inside.is_empty() && text[end + 1..].starts_with(b",")
            })
        {
            let ends = is_wrapped || opener(&text[from..]).is_some();
            return if ends && from < text.len() {
                from
            } else {
                text.len()
            };
        }
    }
    text.len()
}

fn is_list_text(text: &[u8]) -> bool {
    text.iter()
        .all(|byte| byte.is_ascii_digit() || b" \t,.-\"'".contains(byte))
}

/// Whether a text ends within brackets that so far hold only numbers.
fn is_left_open(text: &str) -> bool {
    // An SMT solver gives a variable's value in the next line.
    if text.ends_with("() int") {
        return true;
    }
    let text = text.as_bytes();
    memrchr3(b'[', b'(', b'{', text)
        .is_some_and(|start| closer(&text[start..]).is_none() && is_list_text(&text[start + 1..]))
}

/// Whether a line goes on with the list that is open, or with a JSON object for one queen.
fn goes_on(wrapped: &str, line: &str) -> bool {
    let inside = &line[..closer(line.as_bytes()).unwrap_or(line.len())];
    let is_square = wrapped.len() < 64
        && wrapped.contains('{')
        && (inside.contains("\"row") || inside.contains("\"col"));
    let has_numbers = inside.len() < line.len() || inside.contains(|c: char| c.is_ascii_digit());
    is_square || has_numbers && is_list_text(inside.as_bytes())
}
