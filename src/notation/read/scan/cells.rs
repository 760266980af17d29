//! Cutting a line into the cells of rows. Any glyph will do: the whole text decides what each means.

use std::collections::BTreeSet;
use std::iter::once;

use crate::notation::drawing::{self, BLANK, QUEEN};
use crate::notation::read::ledger::{Span, span_of};
use crate::notation::read::piece::{Row, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{Sense, has_digit, is};

/// So many words may stand on either side of a row, as a label or a prompt.
const MOST_BESIDE: usize = 8;
/// A row has at most a label at each end. A line with more numbers or letters is something else.
const MOST_LABELS: usize = 2;
/// Only a line as short as a screen is kept for its spacing, or searched for several boards.
pub const WIDEST_SPACED: usize = 512;
/// A cell is no wider than `_Q_`.
const WIDEST_CELL: usize = 3;
/// A queen, light and dark squares, and a frame. Words and figures have more kinds of character.
const MOST_GLYPHS: usize = 4;
/// What `None`, `nil` and `null` become, so that they are empty squares only where all are so.
const NOTHING: char = '∅';

pub type Rows = Vec<(Span, Row)>;

fn within(part: &str, text: &str, mut rows: Rows) -> Rows {
    let start = span_of(part, text).start;
    for (span, _) in &mut rows {
        *span = span.start + start..span.end + start;
    }
    rows
}

/// A line that is nothing but queens and dots with a space between each two, as nearly all lines
/// of a long drawing are. It is what [`rows`] would give, but many times as fast.
pub fn plain_row(line: &str) -> Option<Vec<char>> {
    let (mut chars, mut cells) = (line.trim_ascii().chars(), Vec::new());
    loop {
        let cell = match chars.next()? {
            'q' | '♛' | '♕' => QUEEN,
            cell @ ('.' | '·' | '-' | '_') => cell,
            _ => return None,
        };
        if cells.is_empty() {
            cells.reserve(WIDEST_SPACED.min(line.len() / 2 + 1));
        }
        cells.push(cell);
        match chars.next() {
            Some(' ') => {}
            next => return (next.is_none() && cells.len() >= SMALLEST_USUAL).then_some(cells),
        }
    }
}

/// The rows in a text, and whether spacing alone shows that they stand side by side.
pub fn rows(text: &str) -> (Rows, bool) {
    if let Some(rows) = side_by_side(text) {
        return (rows, !text.contains([',', '"', '\'']));
    }
    let after_label = || {
        let (label, rest) = text.rsplit_once([':', '=', '>', '?'])?;
        let is_label =
            label.contains(|c: char| c.is_alphanumeric() && c != QUEEN) && !label.contains('[');
        let is_row =
            |(_, row): &(Span, Row)| row.cells.len() >= SMALLEST_USUAL || row.cells == [QUEEN];
        let rows = cut(rest).filter(|rows| is_label && rows.iter().all(is_row))?;
        Some(within(rest, text, rows))
    };
    (cut(text).or_else(after_label).unwrap_or_default(), false)
}

/// Rows with more space between them than within.
fn side_by_side(text: &str) -> Option<Rows> {
    let inner =
        Some(text.trim()).filter(|inner| inner.len() <= WIDEST_SPACED && inner.contains("  "))?;
    let gaps = inner.split(|c| c != ' ').filter(|gap| gap.len() > 1);
    let widths: BTreeSet<usize> = gaps.clone().map(str::len).collect();
    widths.into_iter().find_map(|width| {
        let (Span { mut start, end }, mut rows) = (span_of(inner, text), Rows::new());
        let gaps = gaps.clone().filter(|gap| gap.len() == width);
        for gap in gaps.map(|gap| span_of(gap, text)).chain(once(end..end)) {
            let part = &text[std::mem::replace(&mut start, gap.end)..gap.start];
            let row = cut(part).filter(|rows| rows.len() == 1)?;
            rows.extend(within(part, text, row));
        }
        let width = rows[0].1.cells.len().max(SMALLEST_USUAL);
        let are_alike = rows.iter().all(|(_, row)| row.cells.len() == width);
        are_alike.then_some(rows)
    })
}

fn number_in(field: &&str) -> Option<usize> {
    field.trim_matches([' ', ':', ')', '.']).parse().ok()
}

fn has_numbers(fields: &[&str]) -> bool {
    fields.iter().filter(|field| has_digit(field)).count() > MOST_LABELS
}

/// Where some fields stand, with the number or the letter that labels them.
fn labelled(text: &str, fields: &[&str], from: usize, to: usize) -> Span {
    let is_label = |field: &&str| {
        number_in(field).is_some() || matches!(field.trim().as_bytes(), [b'a'..=b'p'])
    };
    let from = from - usize::from(fields[..from].last().is_some_and(is_label));
    let to = to + usize::from(fields.get(to + 1).is_some_and(is_label));
    span_of(fields[from], text).start..span_of(fields[to], text).end
}

fn cut(text: &str) -> Option<Rows> {
    if text.contains("||") {
        return cut(&text.replace("||", "| "));
    }
    let is_keyword = |(at, _)| !text[..at].ends_with(char::is_alphanumeric);
    let is_labelled = text.match_indices(":q").any(is_keyword) || text.contains("\"00\" ");
    let fields = fields(text);
    let cells = Vec::from_iter(fields.iter().map(|field| cell(field, is_labelled)));
    let first = cells.iter().position(Option::is_some).unwrap_or(0);
    let cells: Vec<char> = cells[first..].iter().map_while(|&cell| cell).collect();
    let packed = |at: usize| Some((at, packed(fields[at], fields.len() == 1)?));
    let packed: Vec<(usize, Vec<char>)> = (0..fields.len()).filter_map(packed).collect();
    if packed.iter().all(|(_, row)| row.len() <= cells.len()) {
        let row = separated(text, &fields, first, cells, is_labelled)?;
        let span = labelled(text, &fields, first, first + row.cells.len() - 1);
        return Some(vec![(span, row)]);
    }
    let is_odd = packed.len() <= 2
        && (packed[0].1.len() != packed[packed.len() - 1].1.len() || has_numbers(&fields));
    let number = fields.iter().find_map(number_in);
    let row = |(at, cells)| (labelled(text, &fields, at, at), Row::new(cells, number, ""));
    let is_clear = !is_odd && fields.len() <= packed.len() + MOST_BESIDE;
    is_clear.then(|| packed.into_iter().map(row).collect())
}

/// The row whose cells are the fields from `first` on, unless they are words or numbers.
fn separated(
    text: &str,
    fields: &[&str],
    first: usize,
    mut cells: Vec<char>,
    is_labelled: bool,
) -> Option<Row> {
    let len = cells.len();
    let own = &fields[first..][..len];
    let beside = [&fields[..first], &fields[first + len..]].concat();
    // A lone digit among blank squares is a queen with a name.
    if len >= SMALLEST_USUAL
        && cells.iter().filter(|&&cell| cell == BLANK).count() == len - 1
        && let Some(digit) = cells.iter_mut().find(|cell| cell.is_ascii_digit())
    {
        *digit = QUEEN;
    }
    let count = |is_one: fn(char) -> bool| cells.iter().filter(|&&cell| is_one(cell)).count();
    let glyphs = count(|cell| !cell.is_ascii_digit() && cell != NOTHING);
    let large_digits = count(|cell| matches!(cell, '2'..='9'));
    let digits = ('0'..='9').filter(|digit| cells.contains(digit)).count();
    let is_drawn = (glyphs > 0 || text.contains("true") || text.contains("false"))
        && large_digits <= MOST_LABELS.min(glyphs)
        && digits <= 2 + usize::from(len > SMALLEST_USUAL && large_digits < MOST_LABELS)
        && (!cells.contains(&'=') || len >= SMALLEST_USUAL && digits == 0);
    // `Q1 Q2 Q3` heads a table.
    let is_name = |field: &&str| matches!(field.trim().as_bytes(), [_, .., b'0'..=b'9']);
    let is_heading = len > 1 && !is_labelled && own.iter().all(is_name);
    let strange = count(|cell| cell.is_alphanumeric() && !"qxo0".contains(cell) || cell == '=');
    let is_clear = beside.is_empty()
        || len >= SMALLEST_USUAL
            && strange <= MOST_LABELS
            && beside.len() <= 2 * MOST_BESIDE
            && !has_numbers(&beside);
    let own_number = own
        .first()
        .filter(|_| len > glyphs && len <= glyphs + MOST_LABELS);
    let number = beside.iter().chain(own_number).find_map(number_in);
    let row = Row::new(cells, number.or(is_labelled.then_some(0)), "");
    (len > 0 && is_drawn && is_clear && !is_heading).then_some(row)
}

/// The fields of a line, or of its innermost brackets. Each cell may have brackets of its own.
fn fields(text: &str) -> Vec<&str> {
    let groups = text.split(['[', '(', '{']).skip(1);
    let groups = groups.filter_map(|rest| Some(rest.split_once([']', ')', '}'])?.0));
    let groups: Vec<&str> = groups.collect();
    let is_cell = |group: &&str| group.trim().chars().count() < WIDEST_CELL;
    let mut fields = match groups[..] {
        [_, _, ..] if groups.iter().all(is_cell) => groups,
        [inside] | [_, inside]
            if inside.len() > 2 || text.trim_matches(['[', ']', ' ', ',']) == inside =>
        {
            drawing::fields(inside)
        }
        _ => drawing::fields(text.trim_matches(['[', ']', '(', ')'])),
    };
    // Only spaces may part a row from its number.
    if let Some((number, cell)) = fields
        .first()
        .and_then(|first| first.trim().split_once(' '))
        && number_in(&number).is_some()
    {
        fields.splice(..1, [number, cell]);
    }
    fields
}

fn glyph(c: char) -> char {
    if drawing::is_queen(c) { QUEEN } else { c }
}

/// The glyph of one cell. Clojure's programs label each empty one with its row and column.
fn cell(field: &str, is_labelled: bool) -> Option<char> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let len = field.chars().take(WIDEST_CELL + 1).count();
    let bare = field.trim_matches(|c: char| !c.is_alphanumeric() && glyph(c) != QUEEN);
    let is_name = |name: &str| {
        name.chars()
            .all(|c| c.is_ascii_digit() || glyph(c) == QUEEN)
    };
    let known = drawing::cell(field);
    match field {
        _ if is_labelled && len > 1 && field.bytes().all(|byte| byte.is_ascii_digit()) => Some('.'),
        _ if len > 1 && is(field, &[Sense::Hole]) => Some(NOTHING),
        _ if known.is_some() => known,
        _ if !field.is_ascii() && is(field, &[Sense::Solution]) => None,
        "empty" | ":empty" => Some('.'),
        ":queen" => Some(QUEEN),
        "[]" | "()" | "<>" => Some(BLANK),
        _ if len > WIDEST_CELL => None,
        _ if !field.contains(['.', '='])
            && bare.starts_with(drawing::is_queen)
            && is_name(bare) =>
        {
            Some(QUEEN)
        }
        _ => field.chars().next().filter(|&first| {
            field.chars().all(|c| c == first)
                && (len == 1 || !first.is_alphanumeric() || "x0".contains(first))
        }),
    }
}

/// The cells of a row that has nothing between them.
fn packed(field: &str, is_alone: bool) -> Option<Vec<char>> {
    let cells = field.trim_matches([' ', '"', '\'', ',']).chars().map(glyph);
    let mut glyphs: Vec<(char, usize)> = Vec::new();
    for cell in cells.clone() {
        match glyphs.iter().position(|glyph| glyph.0 == cell) {
            Some(at) => glyphs[at].1 += 1,
            None if glyphs.len() == MOST_GLYPHS || " =/\\,()<>{}23456789".contains(cell) => {
                return None;
            }
            None => glyphs.push((cell, 1)),
        }
    }
    let has = |wanted: char| glyphs.iter().any(|glyph| glyph.0 == wanted);
    let len: usize = glyphs.iter().map(|glyph| glyph.1).sum();
    let is_letter = |c: char| c.is_alphabetic() && !drawing::is_glyph(c);
    let letters = glyphs.iter().filter(|glyph| is_letter(glyph.0)).count();
    let digits = cells.clone().filter(char::is_ascii_digit).count();
    let has_one = len >= SMALLEST_USUAL && matches!(glyphs[..], [(_, 1), _] | [_, (_, 1)]);
    let is_drawn = (!has(':') || letters + digits == 0)
        && (digits == 0
            || glyphs.len() == 2
                && (has(QUEEN) || has('*') || digits == 1 || letters + usize::from(has('x')) == 1))
        && (letters == 0 || has_one || letters == 1 && !has('o'));
    let may_be_tiny = letters + digits == 0 && (is_alone || has(QUEEN) && has('.'));
    (is_drawn && len >= if may_be_tiny { 2 } else { SMALLEST_USUAL }).then(|| cells.collect())
}
