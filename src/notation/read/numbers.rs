//! Finding the numbers in a text, and the runs among them.

use std::ops::Range;

use super::piece::{Form, HOLE, Run};
use crate::error::Result;
use crate::notation::text::excerpt;
use crate::runtime::memory;

/// Words for a number that was never filled in.
const HOLES: [&str; 7] = ["none", "null", "nil", "na", "nan", "inf", "undefined"];
/// Stands for a fraction, a range or a time of day, which is part of no board.
const FIGURE: u32 = HOLE - 1;
/// Stands for a number too large for any board.
pub const HUGE: u32 = HOLE - 2;
/// No line of boards side by side is longer, so a longer run is not searched for its wide gaps.
const LONGEST_SPLIT: usize = 1024;

/// A number or a hole, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Atom {
    pub value: u32,
    pub start: usize,
    pub end: usize,
}

fn is_spacing(c: char) -> bool {
    matches!(c, ' ' | '"' | '\'')
}

/// What stands between two atoms, apart from spaces and quotes.
pub fn gap(text: &str, left: Atom, right: Atom) -> &str {
    text[left.end..right.start].trim_matches(is_spacing)
}

/// The first atom from `from` on.
fn atom(text: &str, from: usize) -> Option<Atom> {
    let (bytes, mut start) = (text.as_bytes(), from);
    let span = |from: usize, is_part: fn(&u8) -> bool| {
        from + bytes[from..]
            .iter()
            .take_while(|byte| is_part(byte))
            .count()
    };
    loop {
        let (&byte, before) = (bytes.get(start)?, bytes[..start].last().unwrap_or(&b' '));
        if byte.is_ascii_digit() {
            return Some(number(text, start));
        }
        let end = match byte {
            b'-' if bytes.get(start + 1).is_some_and(u8::is_ascii_digit) => {
                span(start + 1, u8::is_ascii_digit)
            }
            b'a'..=b'z' | b'_' => span(start, |byte| byte.is_ascii_lowercase() || *byte == b'_'),
            _ => start + 1,
        };
        let hole = |end| {
            Some(Atom {
                value: HOLE,
                start,
                end,
            })
        };
        let (left, right) = (
            bytes[from..start].trim_ascii_end(),
            bytes[end..].trim_ascii_start(),
        );
        let is_apart = b" \t,;[({|".contains(before);
        let is_inside = left.last().map_or(from > 0, |byte| b",;[(".contains(byte))
            && right
                .first()
                .is_some_and(|byte| byte.is_ascii_digit() || b",;])".contains(byte))
            && bytes.get(end).is_some_and(|byte| !byte.is_ascii_digit());
        match byte {
            b'-' if end > start + 1
                && (is_apart || b"=/".contains(before) || !before.is_ascii()) =>
            {
                return hole(end);
            }
            b'-' => start += 1,
            b'_' if is_apart => {
                return hole(span(start, |byte| {
                    byte.is_ascii_alphanumeric() || *byte == b'_'
                }));
            }
            b'a'..=b'z' if is_apart && HOLES.contains(&&text[start..end]) => return hole(end),
            b'a'..=b'z' | b'?' | b'.' | ..b'\t' if end == start + 1 && is_apart && is_inside => {
                return hole(end);
            }
            // An empty cell, unless only a spreadsheet's spare ones follow.
            b',' | b';'
                if from > 0
                    && left.trim_ascii() == [byte]
                    && bytes[end..].iter().any(u8::is_ascii_digit) =>
            {
                return hole(start);
            }
            _ => start = end,
        }
    }
}

/// A whole number may be written `3.0` or `3.0e+00`.
fn number(text: &str, start: usize) -> Atom {
    let (bytes, mut end, mut value) = (text.as_bytes(), start, 0u64);
    while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
        (end, value) = (
            end + 1,
            (10 * value + u64::from(digit - b'0')).min(HUGE.into()),
        );
    }
    let mut value = value as u32;
    if let [
        b':',
        b'0'..=b'5',
        b'0'..=b'9',
        b':',
        b'0'..=b'5',
        b'0'..=b'9',
        ..,
    ] = bytes[end..]
    {
        (value, end) = (FIGURE, end + 6);
    }
    if let [b'.', b'.', b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] = bytes[end..] {
        let digits = |from: usize| {
            from + bytes[from..]
                .iter()
                .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.'))
                .count()
        };
        end = digits(end);
        if let [b'e', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
            end = digits(end + 2);
        }
        let whole = text[start..end]
            .parse()
            .ok()
            .filter(|&figure: &f64| f64::from(figure as u32) == figure);
        value = whole
            .filter(|_| value != FIGURE)
            .map_or(FIGURE, |figure| (figure as u32).min(HUGE));
    }
    Atom { value, start, end }
}

/// The atom after `last`, if it goes on with a run whose gaps are `joint`.
#[inline]
fn next_in_run(text: &str, last: Atom, joint: &str) -> Option<Atom> {
    // Nearly every number of a long input follows the same bytes as the one before.
    let start = last.end + joint.len();
    let is_usual = text.as_bytes()[last.end..].starts_with(joint.as_bytes())
        && text.as_bytes().get(start).is_some_and(u8::is_ascii_digit);
    let next = if is_usual {
        number(text, start)
    } else {
        atom(text, last.end)?
    };
    (next.value != FIGURE && (is_usual || gap(text, last, next) == joint.trim_matches(is_spacing)))
        .then_some(next)
}

/// A line that is nothing but one list, as nearly all lines of a long input are. It is what
/// [`find`] would give, but several times as fast.
pub fn plain_list(line: &str) -> Result<Option<Run>> {
    let (mut rest, form) = match line.as_bytes() {
        [b'[', inside @ .., b']'] => (inside, Form::Bracketed(b'[')),
        bare => (bare, Form::Bare),
    };
    let first_len = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mark, is_spaced) = match rest[first_len..] {
        [b',', b' ', ..] => (b',', true),
        [mark @ (b',' | b' '), ..] if first_len > 0 => (mark, false),
        _ => return Ok(None),
    };
    let (mut numbers, mut shortest) = (Vec::new(), usize::MAX);
    memory::reserve(
        &mut numbers,
        1 + rest.iter().filter(|&&byte| byte == mark).count(),
    )?;
    loop {
        let (mut number, mut len) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(len).filter(|_| len < 9) {
            (number, len) = (10 * number + u32::from(digit - b'0'), len + 1);
        }
        numbers.push(number);
        shortest = shortest.min(len);
        rest = match (&rest[len..], is_spaced) {
            ([], _) => break,
            ([next, b' ', after @ ..], true) | ([next, after @ ..], false) if *next == mark => {
                after
            }
            _ => return Ok(None),
        };
    }
    // Only long numbers may be groups of thousands, or boards of digits.
    let is_list = numbers.len() > 3
        && (1..3).contains(&shortest)
        && (form != Form::Bare || mark == b' ' || numbers[1] < 100);
    Ok(is_list.then(|| Run {
        numbers: numbers.into(),
        form,
        flaw: None,
    }))
}

/// The runs of three or more numbers with where they stand, and the numbers in none.
#[derive(Default)]
pub struct Numbers {
    pub runs: Vec<(Range<usize>, Run)>,
    pub loose: Vec<Atom>,
}

pub fn find(text: &str) -> Result<Numbers> {
    let (mut found, mut from) = (Numbers::default(), 0);
    while let Some(first) = atom(text, from) {
        from = first.end.max(from + 1).min(text.len());
        if let Some(end) = take_run(text, first, &mut found)? {
            from = end;
        } else if first.value <= HUGE || text[first.start..].starts_with('-') {
            memory::reserve(&mut found.loose, 1)?;
            found.loose.push(first);
        }
    }
    Ok(found)
}

/// Adds the run that starts at `first`, if one does, and returns its end.
fn take_run(text: &str, first: Atom, found: &mut Numbers) -> Result<Option<usize>> {
    let before = &text[..first.start];
    let is_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '#' || c == '_')
        && !before.ends_with("__");
    let Some(second) = atom(text, first.end)
        .filter(|second| !is_name && first.value != FIGURE && second.value != FIGURE)
    else {
        return Ok(None);
    };
    let (joint, mark) = (&text[first.end..second.start], gap(text, first, second));
    let is_plain = matches!(
        mark.trim_matches('\t'),
        "" | "," | ";" | "|" | "│" | "." | ".,"
    ) && joint != ".";
    if joint.is_empty()
        || !is_plain && mark.contains(|c: char| c.is_alphanumeric() || ".:=".contains(c))
    {
        return Ok(None);
    }
    let (mut numbers, mut atoms, mut last) = (vec![first.value, second.value], Vec::new(), second);
    let mut hole = [first, second].into_iter().find(|atom| atom.value == HOLE);
    numbers.reserve(text.len().min(60) / 2);
    let is_spaced = mark.is_empty() && text.contains("  ");
    while let Some(next) = next_in_run(text, last, joint) {
        memory::reserve(&mut numbers, 1)?;
        numbers.push(next.value);
        hole = hole.or((next.value == HOLE).then_some(next));
        if is_spaced && atoms.len() < LONGEST_SPLIT {
            atoms.push(next);
        }
        last = next;
    }
    // `8 x 8` is a size.
    if numbers.len() < 3 || matches!(numbers[..], [a, HOLE, b] if a == b && a != HOLE) {
        return Ok(None);
    }
    let form = match before
        .trim_end_matches([' ', '\t', '"', '\'', '|', ','])
        .as_bytes()
        .last()
    {
        _ if !is_plain => Form::Unusual,
        Some(&bracket @ (b'[' | b'(' | b'{')) => Form::Bracketed(bracket),
        _ if found.loose.is_empty() => Form::Bare,
        _ => Form::Numbered,
    };
    if !matches!(form, Form::Bracketed(_))
        && numbers.iter().all(|&number| number == HOLE)
        && text[first.start..].starts_with(['_', '.'])
    {
        return Ok(None);
    }
    let flaw = hole.map(|hole| match &text[hole.start..hole.end] {
        "" => "a number is missing between two commas".into(),
        word => format!("{} is not a square of the board", excerpt(word)).into(),
    });
    if is_spaced && flaw.is_none() && atoms.len() + 2 == numbers.len() {
        atoms.splice(..0, [first, second]);
        if let Some(parts) = parts(&atoms, is_permutation(&numbers)) {
            let form = if parts[0][0].start > first.start {
                Form::Numbered
            } else {
                form
            };
            found.runs.extend(parts.into_iter().map(|part| {
                let numbers = part
                    .iter()
                    .map(|atom| atom.value)
                    .collect::<Vec<_>>()
                    .into();
                (
                    part[0].start..part[part.len() - 1].end,
                    Run {
                        numbers,
                        form,
                        flaw: None,
                    },
                )
            }));
            return Ok(Some(last.end));
        }
    }
    found.runs.push((
        first.start..last.end,
        Run {
            numbers: numbers.into(),
            form,
            flaw,
        },
    ));
    Ok(Some(last.end))
}

/// The equal parts that wide gaps cut a run into, without any lone number that they set apart.
/// A run that is a board as it stands needs wider gaps.
fn parts(atoms: &[Atom], is_board: bool) -> Option<Vec<&[Atom]>> {
    // Columns may be padded on either side, so a wide gap is wider by all three measures.
    let measures = |a: &Atom, b: &Atom| [b.start - a.end, b.start - a.start, b.end - a.end];
    let least = |i: usize| {
        atoms
            .windows(2)
            .map(|pair| measures(&pair[0], &pair[1])[i])
            .min()
            .unwrap_or(0)
    };
    let least = [0, 1, 2].map(least);
    let cut = |extra: usize| {
        let parts = atoms.chunk_by(|a, b| (0..3).any(|i| measures(a, b)[i] < least[i] + extra));
        let parts: Vec<_> = parts.filter(|part| extra == 1 || part.len() > 1).collect();
        let len = parts.first()?.len();
        let is_cut = (4..atoms.len()).contains(&len) && atoms.len() <= parts.len() * (len + 1) + 1;
        (is_cut && parts.iter().all(|part| part.len() == len)).then_some(parts)
    };
    if is_board {
        cut(3).filter(|parts| parts.len() == 1)
    } else {
        cut(2).or_else(|| cut(1))
    }
}

/// Whether the numbers are those from 0 or from 1, each once.
pub fn is_permutation(numbers: &[u32]) -> bool {
    let (least, mut seen) = (
        numbers.iter().min().map_or(0, |&least| least.min(1)),
        vec![false; numbers.len()],
    );
    let is_new = |number: &u32| {
        seen.get_mut((number - least) as usize)
            .is_some_and(|seen| !std::mem::replace(seen, true))
    };
    numbers.iter().all(is_new)
}

/// The longest stretch of numbers with only marks between them, which might hold a board. A
/// fraction among them is a hole.
pub fn jumble(text: &str, loose: &[Atom]) -> Option<(Range<usize>, Run)> {
    let stretches =
        loose.chunk_by(|&a, &b| !gap(text, a, b).contains(|c: char| c.is_alphabetic() || c == ':'));
    let longest = stretches.max_by_key(|stretch| stretch.len())?;
    let fractions = longest
        .windows(2)
        .filter(|pair| gap(text, pair[0], pair[1]).contains(|c: char| c.is_ascii_digit()))
        .map(|_| HOLE);
    let numbers: Vec<u32> = longest
        .iter()
        .map(|atom| atom.value)
        .chain(fractions.take(1))
        .collect();
    let span = longest[0].start..longest[longest.len() - 1].end;
    (numbers.len() >= 4).then(|| {
        (
            span,
            Run {
                numbers: numbers.into(),
                form: Form::Jumbled,
                flaw: None,
            },
        )
    })
}
