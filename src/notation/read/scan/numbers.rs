//! Finding the numbers in a text, and the runs among them.

use crate::error::Result;
use crate::notation::read::ledger::Span;
use crate::notation::read::piece::{Form, HOLE, HUGE, Run, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{Sense, has_digit, is};
use crate::notation::text::excerpt;
use crate::runtime::memory;

/// Stands for a fraction, a range or a time of day, which is part of no board.
const FIGURE: u32 = HOLE - 1;
/// Two numbers are a pair.
const SHORTEST_RUN: usize = 3;
/// A number of more digits may overflow.
const MOST_PLAIN_DIGITS: usize = 9;

/// A number or a hole, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Atom {
    pub value: u32,
    pub start: usize,
    pub end: usize,
}

/// What stands between two atoms, apart from spaces and quotes.
pub fn gap(text: &str, left: Atom, right: Atom) -> &str {
    text[left.end..right.start].trim_matches([' ', '"', '\''])
}

/// Where the bytes of one kind end that start at `from`.
pub fn end_of(bytes: &[u8], from: usize, is_part: fn(&u8) -> bool) -> usize {
    from + bytes[from..].iter().take_while(|&c| is_part(c)).count()
}

/// The first atom from `from` on.
fn atom(text: &str, from: usize) -> Option<Atom> {
    let (bytes, mut start) = (text.as_bytes(), from);
    loop {
        let (&byte, before) = (bytes.get(start)?, bytes[..start].last().unwrap_or(&b' '));
        let end = match byte {
            b'0'..=b'9' => return Some(number(text, start)),
            b'-' => end_of(bytes, start + 1, u8::is_ascii_digit),
            b'n' if bytes[start..].starts_with(b"n/a") => start + 3,
            b'a'..=b'z' => end_of(bytes, start, |c| matches!(c, b'a'..=b'z' | b'_')),
            b'_' => end_of(bytes, start, |c| c.is_ascii_alphanumeric() || *c == b'_'),
            _ => start + 1,
        };
        let is_apart = b" \t,;[({|".contains(before);
        let left = || bytes[from..start].trim_ascii();
        let is_among_numbers = || {
            let next = bytes[end..].trim_ascii_start().first();
            left().last().map_or(from > 0, |c| b",;[(".contains(c))
                && next.is_some_and(|byte| byte.is_ascii_digit() || b",;])".contains(byte))
                && !bytes[end].is_ascii_digit()
        };
        let is_hole = match byte {
            b'-' => end > start + 1 && !before.is_ascii_alphanumeric(),
            b'_' => is_apart,
            b'a'..=b'z' if end > start + 1 => is_apart && is(&text[start..end], &[Sense::Hole]),
            b'a'..=b'z' | b'?' | ..b'\t' => is_apart && is_among_numbers(),
            // An empty cell, unless only a spreadsheet's spare ones follow.
            b',' | b';' => from > 0 && left() == [byte] && has_digit(&text[end..]),
            _ => false,
        };
        if is_hole {
            let (value, end) = (HOLE, if b",;".contains(&byte) { start } else { end });
            return Some(Atom { value, start, end });
        }
        // A number after a dash or a name is one of its own.
        start = if byte < b'a' { start + 1 } else { end };
    }
}

/// Where a number ends, with its fraction or exponent. A time of day is one, as is a range.
pub fn end_of_number(bytes: &[u8], mut end: usize) -> usize {
    loop {
        end = end_of(bytes, end, u8::is_ascii_digit);
        end += match bytes[end..] {
            [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', ..] => 4,
            [b'.', b'.', b'0'..=b'9', ..] | [b'e', b'+' | b'-', b'0'..=b'9', ..] => 2,
            [b'.' | b'e', b'0'..=b'9', ..] => 1,
            _ => return end,
        };
    }
}

/// A whole number may be written `3.0` or `3e+00`.
fn number(text: &str, start: usize) -> Atom {
    let end = end_of_number(text.as_bytes(), start);
    let value = match text[start..end].parse::<f64>() {
        Ok(figure) if figure.fract() == 0.0 => (figure as u32).min(HUGE),
        _ => FIGURE,
    };
    Atom { value, start, end }
}

/// A line that is nothing but one list. It is what [`find`] would give, but several times as fast.
pub fn plain_list(line: &str) -> Result<Option<Run>> {
    let (inside, form) = match line.trim_ascii().as_bytes() {
        [b'[', inside @ .., b']'] => (inside, Form::Bracketed),
        bare => (bare, Form::Bare),
    };
    let Some(&mark @ (b',' | b' ')) = inside.iter().find(|byte| !byte.is_ascii_digit()) else {
        return Ok(None);
    };
    let (mut numbers, mut shortest) = (Vec::new(), usize::MAX);
    memory::reserve(&mut numbers, memchr::memchr_iter(mark, inside).count() + 1)?;
    let append = |number: u32, &digit: &u8| Some(10 * number + char::from(digit).to_digit(10)?);
    for digits in inside.split(|&byte| byte == mark) {
        let digits = digits.trim_ascii_start();
        let fits = (1..=MOST_PLAIN_DIGITS).contains(&digits.len());
        match fits.then(|| digits.iter().try_fold(0, append)) {
            Some(Some(number)) => numbers.push(number),
            _ => return Ok(None),
        }
        shortest = shortest.min(digits.len());
    }
    // Long numbers alone may be boards of digits.
    let is_list = numbers.len() >= SMALLEST_USUAL && shortest < SMALLEST_USUAL && !is_grouped(line);
    Ok(is_list.then(|| Run::new(numbers, form)))
}

/// Whether a text is one number with its thousands set apart.
fn is_grouped(text: &str) -> bool {
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|c| c.is_ascii_digit());
    matches!(text.split_once(','), Some((at, rest)) if at.len() <= 3 && rest.split(',').all(is_group))
}

/// Runs, with where they stand.
type Runs = Vec<(Span, Run)>;

/// The runs of a text, and the numbers in none.
pub fn find(text: &str) -> Result<(Runs, Vec<Atom>)> {
    let (mut runs, mut loose, mut from) = (Vec::new(), Vec::new(), 0);
    while let Some(first) = atom(text, from) {
        from = first.end.max(from + 1).min(text.len());
        if let Some((span, run)) = run_from(text, first)? {
            from = span.end;
            memory::reserve(&mut runs, 1)?;
            runs.extend((!is_grouped(&text[span.clone()])).then_some((span, run)));
        } else if first.value <= HUGE || text[first.start..].starts_with('-') {
            memory::reserve(&mut loose, 1)?;
            loose.push(first);
        }
    }
    Ok((runs, loose))
}

/// The run that starts at `first`, if one does.
fn run_from(text: &str, first: Atom) -> Result<Option<(Span, Run)>> {
    let before = &text[..first.start];
    let is_name = before.ends_with(['#', '_', 'q']);
    let Some(second) = atom(text, first.end).filter(|_| !is_name && first.value != FIGURE) else {
        return Ok(None);
    };
    let mark = gap(text, first, second);
    let is_worded = mark.contains(|c: char| c.is_alphanumeric() || ":=".contains(c));
    if first.end == second.start || is_worded {
        return Ok(None);
    }
    let (mut numbers, mut last) = (vec![first.value], first);
    let mut hole = Some(first).filter(|first| first.value == HOLE);
    let follows = |last, next: Atom| next.value != FIGURE && gap(text, last, next) == mark;
    while let Some(next) = atom(text, last.end).filter(|&next| follows(last, next)) {
        memory::reserve(&mut numbers, 1)?;
        numbers.push(next.value);
        (hole, last) = (hole.or((next.value == HOLE).then_some(next)), next);
    }
    // The x of `8 x 8` is no hole.
    let is_pair = matches!(numbers[..], [a, HOLE, b] if a != HOLE && a == b);
    let opening = before.trim_end_matches([' ', '\t', '"', '\'', '|', ',']);
    let form = match opening.ends_with(['[', '(', '{']) {
        _ if mark.contains(']') => Form::Boxed,
        true => Form::Bracketed,
        false => Form::Bare,
    };
    let mut run = Run::new(numbers, form);
    run.flaw = hole.map(|hole| match &text[hole.start..hole.end] {
        "" => "a number is missing between two commas".into(),
        word => format!("{} is not a square of the board", excerpt(word)).into(),
    });
    Ok((run.numbers.len() >= SHORTEST_RUN && !is_pair).then_some((first.start..last.end, run)))
}
