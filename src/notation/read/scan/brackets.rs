//! Where the lists of a text open and close.

use memchr::{memchr2_iter, memchr3, memrchr3};

use super::numbers::end_of;
use crate::error::{Error, Result};
use crate::notation::read::vocabulary::has_digit;

/// No program's output nests deeper.
const DEEPEST: usize = 32;
const AFTER_A_LIST: &[u8] = b"])}, ;.";

/// Notes in `open` the lines of the square brackets that may hold boards. Returns whether one closes
/// that never opened.
pub fn follow(open: &mut Vec<usize>, line: usize, text: &[u8]) -> Result<bool> {
    let mut in_words = 0;
    for at in memchr2_iter(b'[', b']', text) {
        let next = text[at + 1..].trim_ascii_start().first();
        let is_list = next.is_none_or(|c| c.is_ascii_digit() || b"[({\"'".contains(c));
        match text[at] {
            b'[' if open.len() == DEEPEST => {
                let cause = format_args!("brackets are limited to {DEEPEST} levels");
                return Err(Error::in_line(line, cause));
            }
            b'[' if is_list => open.push(line),
            b'[' => in_words += 1,
            _ if in_words > 0 => in_words -= 1,
            _ if open.pop().is_none() => {
                return Ok(text[..at].last().is_some_and(u8::is_ascii_digit));
            }
            _ => {}
        }
    }
    Ok(false)
}

pub fn closer(text: &[u8]) -> Option<usize> {
    memchr3(b']', b')', b'}', text)
}

pub fn closed_at_end(text: &str) -> usize {
    let end = text.bytes().rev().take_while(|c| AFTER_A_LIST.contains(c));
    end.filter(|byte| b"])}".contains(byte)).count()
}

/// The end of the first list that another follows, or else of the text.
pub fn segment_end(text: &[u8], is_wrapped: bool) -> usize {
    let mut from = 0;
    while let Some(end) = closer(&text[from..]).map(|at| from + at) {
        let inside = memrchr3(b'[', b'(', b'{', &text[from..end])
            .map(|start| text[from + start + 1..end].trim_ascii());
        from = end_of(text, end + 1, |byte| AFTER_A_LIST.contains(byte));
        // One cell or one index may have brackets of its own: `[Q][ ]`, `x[12]`.
        let is_list = |inside: &[u8]| match inside {
            [] => text[end + 1..].starts_with(b","),
            _ => inside.iter().filter(|byte| byte.is_ascii()).count() > 2,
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
pub fn is_left_open(text: &str) -> bool {
    let opener = memrchr3(b'[', b'(', b'{', text.as_bytes());
    text.ends_with("() int")
        || opener.is_some_and(|start| is_list_text(&text.as_bytes()[start + 1..]))
}

/// Whether a line goes on with the list that is open.
pub fn goes_on(line: &str) -> bool {
    let inside = &line[..closer(line.as_bytes()).unwrap_or(line.len())];
    let has_items = inside.len() < line.len() || has_digit(inside) || inside.contains("', '");
    has_items && is_list_text(inside.as_bytes())
}
