//! What is left of a line, and its shape: a character for each number, word and mark.
//!
//! ```text
//! solution 2: [▒▒▒▒▒▒▒, None] in 0.5 s      ^wn:[U,h]wfl$
//!
//! U  a part that was used       n  a number that could be a row or a column
//! h  a hole: None, -1           N  any other whole number, a date or a time of day
//! q  a queen                    f  a fraction
//! w  a word                     l  a letter, but x is itself, and a names a column
//! ,  a separator                :  a colon or an equals sign
//! ```

/// Fewer numbers or cells than this are in too many other lines.
pub const FEWEST: usize = 3;
pub const QUEENS: &str = "q♛♕👑👸";
/// What a program prints where it has no value, perhaps after a column's letter.
const HOLES: [&str; 6] = ["none", "null", "nil", "nan", "undefined", "n/a"];

/// A line, with all that the auditor is told of the problem and of how the text writes its boards.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub size: usize,
    /// The glyph of a queen, if the text has drawings.
    pub queen: Option<char>,
    pub has_boards: bool,
    pub has_lists: bool,
    pub packs_digits: bool,
    pub names_queens: bool,
    /// Whether the reader has taken it for a count, or for saying that there is no solution.
    pub has_claim: bool,
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// What follows the item that starts a text. A date, a time and a fraction are each one.
fn after_item(text: &str, first: char, is_apart: bool) -> &str {
    let goes_on = |rest: &str| rest.trim_start_matches(['.', ':']).starts_with(is_digit);
    // Chinese has no spaces to part a word from a value.
    let is_alike = |c: char| c.is_alphabetic() && (c >= '⺀') == (first >= '⺀');
    let rest = &text[first.len_utf8()..];
    match first {
        '0'..='9' => &rest[(0..).take_while(|&at| goes_on(&rest[at..])).count()..],
        '-' if is_apart => rest.trim_start_matches(is_digit),
        '_' if is_apart => rest.trim_start_matches(char::is_alphanumeric),
        _ if first.is_alphabetic() => rest.trim_start_matches(is_alike).trim_start_matches("/a"),
        _ => rest,
    }
}

pub fn shape(&Line { text, size, .. }: &Line<'_>) -> String {
    let (mut shape, mut rest) = (String::from("^"), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let before = text[..text.len() - rest.len()].chars().next_back();
        let is_apart = before.is_none_or(|c| " \t,;[({<=:/第".contains(c));
        let after = after_item(rest, first, is_apart);
        let item = &rest[..rest.len() - after.len()];
        let is_hole = |hole| item.strip_suffix(hole).is_some_and(|name| name.len() <= 2);
        let is_file = |file: char| ('a'..='z').take(size).any(|at| at == file);
        let is_file = item.trim_matches('q').parse().is_ok_and(is_file);
        shape += match (first, item.trim_end_matches(".0").parse::<usize>()) {
            ('\0', _) => "U",
            ('"' | '\'' | '<' | '>', _) => "",
            (_, Ok(number)) if number <= size && !item.starts_with("00") => "n",
            ('0'..='9', Err(_)) if item.contains('.') && item.parse::<f64>().is_ok() => "f",
            ('0'..='9', _) => "N",
            ('-' | '_', _) if item.ends_with(is_digit) => "h",
            ('?' | '_', _) if is_apart && !after.starts_with('_') && !shape.ends_with(']') => "h",
            _ if HOLES.into_iter().any(is_hole) => "h",
            _ if item.chars().all(|c| QUEENS.contains(c)) => "q",
            // `c1, c2, c3` are names.
            _ if is_file && after.starts_with(is_digit) && text.matches(item).nth(2).is_none() => {
                "a"
            }
            (',' | ';' | '|', _) => ",",
            _ if "=:".contains(first) || rest.starts_with("->") => ":",
            ('[' | '{', _) => "[",
            (']' | '}', _) => "]",
            _ if item.len() > first.len_utf8() => "w",
            ('(' | ')' | '.' | '-' | '/' | '_' | 'x', _) if !rest.starts_with(". ") => item,
            _ if first.is_alphabetic() => "l",
            _ => "*",
        };
        rest = after.trim_start();
    }
    shape + "$"
}

/// How many of a shape's characters are among some.
pub fn count(shape: &str, kinds: &str) -> usize {
    shape.matches(|c| kinds.contains(c)).count()
}

/// Whether a shape has one of some parts, which spaces keep apart.
pub fn has(shape: &str, parts: &str) -> bool {
    parts.split_whitespace().any(|part| shape.contains(part))
}
