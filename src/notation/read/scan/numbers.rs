//! Finding the numbers in a text, and the runs among them.

use crate::error::Result;
use crate::notation::read::ledger::Span;
use crate::notation::read::piece::{Form, HOLE, HUGE, Run, SMALLEST_USUAL, is_permutation};
use crate::notation::read::vocabulary::{Sense, is};
use crate::notation::text::excerpt;
use crate::runtime::memory;

/// Stands for a fraction, a range or a time of day, which is part of no board.
const FIGURE: u32 = HOLE - 1;
/// Two numbers are a pair.
const SHORTEST_RUN: usize = 3;
/// No line of boards side by side is longer, so a longer run is not searched for its wide gaps.
const LONGEST_SPLIT: usize = 1024;
/// A number of more digits may overflow.
const MOST_PLAIN_DIGITS: usize = 9;
/// What usually parts the numbers of a list. NumPy ends each in a point.
const SEPARATORS: [&str; 7] = ["", ",", ";", "|", "│", ".", ".,"];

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
        let is_inside = || {
            let next = bytes[end..].trim_ascii_start().first();
            left().last().map_or(from > 0, |c| b",;[(".contains(c))
                && next.is_some_and(|byte| byte.is_ascii_digit() || b",;])".contains(byte))
                && !bytes[end].is_ascii_digit()
        };
        let is_hole = match byte {
            b'-' => end > start + 1 && (is_apart || b"=/:".contains(before) || !before.is_ascii()),
            b'_' => is_apart,
            b'a'..=b'z' if end > start + 1 => is_apart && is(&text[start..end], &[Sense::Hole]),
            b'a'..=b'z' | b'?' | b'.' | ..b'\t' => is_apart && is_inside(),
            // An empty cell, unless only a spreadsheet's spare ones follow.
            b',' | b';' => {
                from > 0 && left() == [byte] && bytes[end..].iter().any(u8::is_ascii_digit)
            }
            _ => false,
        };
        if is_hole {
            let end = if b",;".contains(&byte) { start } else { end };
            let value = HOLE;
            return Some(Atom { value, start, end });
        }
        start = match byte {
            b'-' | b'_' => start + 1,
            _ => end,
        };
    }
}

/// A whole number may be written `3.0`, `3.0e+00` or `3e+00`.
fn number(text: &str, start: usize) -> Atom {
    let bytes = text.as_bytes();
    let mut end = end_of(bytes, start, u8::is_ascii_digit);
    let mut value = text[start..end].parse().unwrap_or(HUGE).min(HUGE);
    let is_sixtieth = |part: &[u8]| matches!(part, [b':', b'0'..=b'5', b'0'..=b'9', ..]);
    if is_sixtieth(&bytes[end..]) && is_sixtieth(&bytes[end + ":00".len()..]) {
        (value, end) = (FIGURE, end + ":00:00".len());
    }
    let whole = end;
    if let [b'.', b'.', b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] = bytes[end..] {
        end = end_of(bytes, end, |byte| matches!(byte, b'0'..=b'9' | b'.'));
    }
    if let [b'e', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
        end = end_of(bytes, end + 2, u8::is_ascii_digit);
    }
    if end > whole {
        value = match text[start..end].parse::<f64>() {
            Ok(figure) if f64::from(figure as u32) == figure => (figure as u32).min(HUGE),
            _ => FIGURE,
        };
    }
    Atom { value, start, end }
}

/// A line that is nothing but one list, as nearly all lines of a long input are. It is what
/// [`find`] would give, but several times as fast.
pub fn plain_list(line: &str) -> Result<Option<Run>> {
    let (mut rest, form) = match line.trim_ascii().as_bytes() {
        [b'[', inside @ .., b']'] => (inside, Form::Bracketed),
        bare => (bare, Form::Bare),
    };
    let first_len = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mark, is_spaced) = match rest[first_len..] {
        [b',', b' ', ..] => (b',', true),
        [mark @ (b',' | b' '), ..] if first_len > 0 => (mark, false),
        _ => return Ok(None),
    };
    let (mut numbers, mut shortest) = (Vec::new(), usize::MAX);
    let marks = rest.iter().filter(|&&byte| byte == mark).count();
    memory::reserve(&mut numbers, marks + 1)?;
    loop {
        let (mut number, mut len) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(len).filter(|_| len < MOST_PLAIN_DIGITS) {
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
    // Only long numbers may be boards of digits.
    let is_list =
        numbers.len() >= SMALLEST_USUAL && (1..=2).contains(&shortest) && !is_grouped(line);
    Ok(is_list.then(|| Run::new(numbers, form)))
}

/// Whether a text is one number with its thousands set apart.
pub fn is_grouped(text: &str) -> bool {
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|c| c.is_ascii_digit());
    matches!(text.split_once(','), Some((first, rest))
        if first.len() <= 3 && !first.starts_with('[') && rest.split(',').all(is_group))
}

/// Runs, with where they stand.
type Runs = Vec<(Span, Run)>;

/// The runs of a text, and the numbers in none.
pub fn find(text: &str) -> Result<(Runs, Vec<Atom>)> {
    let (mut runs, mut loose, mut from) = (Vec::new(), Vec::new(), 0);
    while let Some(first) = atom(text, from) {
        from = first.end.max(from + 1).min(text.len());
        if let Some(end) = take_run(text, first, &mut runs)? {
            from = end;
        } else if first.value <= HUGE || text[first.start..].starts_with('-') {
            memory::reserve(&mut loose, 1)?;
            loose.push(first);
        }
    }
    Ok((runs, loose))
}

/// Adds the run that starts at `first`, if one does, and returns its end.
fn take_run(text: &str, first: Atom, runs: &mut Runs) -> Result<Option<usize>> {
    let before = &text[..first.start];
    let is_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '#' || c == '_');
    let Some(second) = atom(text, first.end).filter(|_| !is_name && first.value != FIGURE) else {
        return Ok(None);
    };
    let (joint, mark) = (&text[first.end..second.start], gap(text, first, second));
    let is_plain = SEPARATORS.contains(&mark.trim_matches('\t')) && joint != ".";
    if joint.is_empty()
        || !is_plain && mark.contains(|c: char| c.is_alphanumeric() || ".:=".contains(c))
    {
        return Ok(None);
    }
    let (mut numbers, mut atoms, mut last) = (vec![first.value], vec![first], first);
    let mut hole = Some(first).filter(|first| first.value == HOLE);
    while let Some(next) =
        atom(text, last.end).filter(|&next| next.value != FIGURE && gap(text, last, next) == mark)
    {
        memory::reserve(&mut numbers, 1)?;
        numbers.push(next.value);
        atoms.extend((mark.is_empty() && atoms.len() < LONGEST_SPLIT).then_some(next));
        (hole, last) = (hole.or((next.value == HOLE).then_some(next)), next);
    }
    let opening = before.trim_end_matches([' ', '\t', '"', '\'', '|', ',']);
    let form = match opening.ends_with(['[', '(', '{']) {
        _ if !is_plain => Form::Unusual,
        true => Form::Bracketed,
        false => Form::Bare,
    };
    // Neither `8 x 8` nor Lisp's `(1 . 2)` has a hole.
    let is_dotted =
        || form == Form::Bracketed && joint == " " && text[second.start..].starts_with(". ");
    let is_pair = matches!(numbers[..], [a, HOLE, b] if a != HOLE && (a == b || is_dotted()));
    let is_rule = form != Form::Bracketed
        && text[first.start..].starts_with(['_', '.'])
        && numbers.iter().all(|&number| number == HOLE);
    if is_rule {
        return Ok(Some(last.end));
    } else if numbers.len() < SHORTEST_RUN || is_pair {
        return Ok(None);
    }
    let is_whole = hole.is_none() && atoms.len() == numbers.len();
    if is_whole && let Some(parts) = side_by_side(&atoms, is_permutation(&numbers)) {
        let is_numbered = parts[0][0].start > first.start;
        for part in parts {
            let numbers = part.iter().map(|atom| atom.value).collect();
            let run = Run::new(numbers, if is_numbered { Form::Numbered } else { form });
            runs.push((part[0].start..part[part.len() - 1].end, run));
        }
        return Ok(Some(last.end));
    }
    let mut run = Run::new(numbers, form);
    run.flaw = hole.map(|hole| match &text[hole.start..hole.end] {
        "" => "a number is missing between two commas".into(),
        word => format!("{} is not a square of the board", excerpt(word)).into(),
    });
    memory::reserve(runs, 1)?;
    runs.push((first.start..last.end, run));
    Ok(Some(last.end))
}

/// The equal parts that wide gaps cut a run into, without any lone number that they set apart.
/// A run that is a board as it stands needs wider gaps.
fn side_by_side(atoms: &[Atom], is_board: bool) -> Option<Vec<&[Atom]>> {
    // Columns may be padded on either side, so a wide gap is wider by all three measures.
    let measures = |a: &Atom, b: &Atom| [b.start - a.end, b.start - a.start, b.end - a.end];
    let gaps = atoms.windows(2).map(|two| measures(&two[0], &two[1]));
    let least = [0, 1, 2].map(|i| gaps.clone().map(|gap| gap[i]).min());
    let cut = |extra: usize| {
        let parts = atoms
            .chunk_by(|a, b| (0..3).any(|i| measures(a, b)[i] < least[i].unwrap_or(0) + extra));
        let parts: Vec<_> = parts.filter(|part| extra == 1 || part.len() > 1).collect();
        let len = parts.first()?.len();
        let is_cut = (SMALLEST_USUAL..atoms.len()).contains(&len)
            && atoms.len() <= parts.len() * (len + 1) + 1;
        (is_cut && parts.iter().all(|part| part.len() == len)).then_some(parts)
    };
    match is_board {
        true => cut(3).filter(|parts| parts.len() == 1),
        false => cut(2).or_else(|| cut(1)),
    }
}
