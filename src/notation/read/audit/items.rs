//! Cutting what is left of a line into numbers, words and marks.

/// Fewer numbers or cells than this are in too many other lines.
pub const FEWEST: usize = 3;
/// Stands where the reader used a part of the line.
const USED: char = '\0';
/// What a program prints where it has no number.
const HOLES: &str = "none null nil nan na n/a undefined inf ? _";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<'a> {
    Used,
    /// A number that could be a row or a column.
    Small(usize),
    /// Any other whole number, a date or a time of day.
    Figure,
    Fraction,
    Hole,
    Word(&'a str),
    Mark(char),
}

use Item::*;

impl<'a> Item<'a> {
    pub fn small(&self) -> Option<usize> {
        if let Small(n) = *self { Some(n) } else { None }
    }

    pub fn is_figure(&self) -> bool {
        matches!(self, Figure | Fraction)
    }

    pub fn is_value(&self) -> bool {
        matches!(self, Small(_) | Figure | Fraction | Hole)
    }

    pub fn word(&self) -> Option<&'a str> {
        if let Word(w) = *self { Some(w) } else { None }
    }
}

/// Whether an item is an unbound variable or a null as Prolog and Go print them, and how long it is.
fn long_hole(text: &str) -> Option<usize> {
    let Some(rest) = text.strip_prefix('_') else {
        return text.starts_with("<nil>").then_some("<nil>".len());
    };
    let name = rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    name.ends_with(is_digit).then_some(1 + name.len())
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// How long the number is that starts a text. A date, a time and a fraction are each one figure.
fn number_len(text: &str) -> usize {
    let goes_on = |rest: &str| {
        let after = rest.strip_prefix("..").or(rest.strip_prefix(['.', ':']));
        after.unwrap_or(rest).starts_with(is_digit)
    };
    (1..).find(|&at| !goes_on(&text[at..])).unwrap_or(1)
}

pub fn items(line: &str, size: usize) -> Vec<Item<'_>> {
    let (mut items, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let read = &line[..line.len() - rest.len()];
        let before = read.chars().next_back().unwrap_or(' ');
        let hole = long_hole(rest).filter(|_| !before.is_ascii_alphanumeric());
        let is_negative =
            first == '-' && " \t,;[(=:/".contains(before) && rest[1..].starts_with(is_digit);
        let len = hole.unwrap_or_else(|| match first {
            _ if rest.starts_with("n/a") => 3,
            _ if is_negative || is_digit(first) => number_len(rest),
            _ if !first.is_alphabetic() => first.len_utf8(),
            _ => rest.len() - rest.trim_start_matches(char::is_alphabetic).len(),
        });
        let (text, after) = rest.split_at(len);
        let is_apart = len > 1 || " ,[(".contains(before) && !after.starts_with('_');
        items.push(match text.trim_end_matches(".0").parse() {
            _ if first == USED => Used,
            _ if hole.is_some() || is_negative => Hole,
            _ if is_apart && HOLES.split(' ').any(|hole| hole == text) => Hole,
            Ok(number) if number <= size => Small(number),
            Err(_) if is_digit(first) && text.parse::<f64>().is_ok() && text.contains('.') => {
                Fraction
            }
            _ if is_digit(first) => Figure,
            _ if first.is_alphabetic() => Word(text),
            _ => Mark(first),
        });
        rest = after.trim_start();
    }
    items
}

pub fn count<T>(items: &[T], is_one: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| is_one(item)).count()
}

pub fn smalls(items: &[Item<'_>]) -> usize {
    count(items, |item| item.small().is_some())
}
