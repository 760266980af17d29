//! Cutting a line into the cells of rows. Any glyph will do: the whole text decides what each means.

use crate::notation::drawing;
use crate::notation::drawing::{BLANK, QUEEN};
use crate::notation::read::ledger::Span;
use crate::notation::read::piece::{Row, SMALLEST_USUAL};
use crate::notation::read::vocabulary::{Sense, is};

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

fn row(span: Span, cells: Vec<char>, number: Option<usize>) -> (Span, Row) {
    (
        span,
        Row {
            cells,
            number,
            ..Row::default()
        },
    )
}

/// Where a part of a text stands in it.
fn span_of(part: &str, text: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn within(part: &str, text: &str, mut rows: Rows) -> Rows {
    let start = span_of(part, text).start;
    rows.iter_mut()
        .for_each(|(span, _)| *span = span.start + start..span.end + start);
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
        cells.reserve(if cells.is_empty() {
            WIDEST_SPACED.min(line.len() / 2 + 1)
        } else {
            1
        });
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
        cut(rest)
            .filter(|rows| is_label && rows.iter().all(is_row))
            .map(|rows| within(rest, text, rows))
    };
    (cut(text).or_else(after_label).unwrap_or_default(), false)
}

/// Rows with more space between them than within.
fn side_by_side(text: &str) -> Option<Rows> {
    let inner =
        Some(text.trim()).filter(|inner| inner.len() <= WIDEST_SPACED && inner.contains("  "))?;
    let gaps = inner
        .split(|c| c != ' ')
        .filter(|gap| gap.len() > 1)
        .map(|gap| span_of(gap, text));
    let widths: std::collections::BTreeSet<usize> = gaps.clone().map(|gap| gap.len()).collect();
    widths.into_iter().find_map(|width| {
        let (Span { mut start, end }, mut rows) = (span_of(inner, text), Rows::new());
        for gap in gaps
            .clone()
            .filter(|gap| gap.len() == width)
            .chain(std::iter::once(end..end))
        {
            let part = &text[std::mem::replace(&mut start, gap.end)..gap.start];
            rows.extend(within(
                part,
                text,
                cut(part).filter(|rows| rows.len() == 1)?,
            ));
        }
        let width = rows[0].1.cells.len().max(SMALLEST_USUAL);
        rows.iter()
            .all(|(_, row)| row.cells.len() == width)
            .then_some(rows)
    })
}

fn cut(text: &str) -> Option<Rows> {
    if text.contains("||") {
        return cut(&text.replace("||", "| "));
    }
    let (fields, is_labelled) = (
        fields(text),
        text.contains(":q") || text.contains("\"00\" "),
    );
    let number_in = |field: &&str| {
        field
            .trim_matches([' ', ':', ')', '.'])
            .parse::<usize>()
            .ok()
    };
    let has_numbers = |fields: &[&str]| {
        fields
            .iter()
            .filter(|field| field.contains(|c: char| c.is_ascii_digit()))
            .count()
            > MOST_LABELS
    };
    let cells: Vec<Option<char>> = fields
        .iter()
        .map(|field| cell(field, is_labelled))
        .collect();
    let first = cells.iter().position(Option::is_some).unwrap_or(0);
    let mut cells: Vec<char> = cells[first..].iter().map_while(|&cell| cell).collect();
    let len = cells.len();
    // A row takes in the number or the letter that labels it.
    let labelled = |from: usize, to: usize| {
        let is_label = |at: usize| {
            let is_letter = |field: &&str| matches!(field.trim().as_bytes(), [b'a'..=b'p']);
            fields
                .get(at)
                .is_some_and(|field| number_in(field).is_some() || is_letter(field))
        };
        let from = from - usize::from(from > 0 && is_label(from - 1));
        span_of(fields[from], text).start
            ..span_of(fields[to + usize::from(is_label(to + 1))], text).end
    };

    let packed = fields
        .iter()
        .enumerate()
        .filter_map(|(at, field)| Some((at, packed(field, fields.len() == 1)?)));
    let packed: Vec<(usize, Vec<char>)> = packed.collect();
    if packed.iter().any(|(_, cells)| cells.len() > len) {
        let is_pair = packed.len() <= 2;
        let is_odd = is_pair
            && (packed[0].1.len() != packed[packed.len() - 1].1.len() || has_numbers(&fields));
        let number = fields.iter().find_map(number_in);
        let rows = (!is_odd && fields.len() <= packed.len() + MOST_BESIDE).then_some(packed)?;
        return Some(
            rows.into_iter()
                .map(|(at, cells)| row(labelled(at, at), cells, number))
                .collect(),
        );
    }

    let (own, beside) = (
        &fields[first..][..len],
        [&fields[..first], &fields[first + len..]].concat(),
    );
    let count = |cells: &[char], is_one: &dyn Fn(char) -> bool| {
        cells.iter().filter(|&&cell| is_one(cell)).count()
    };
    // A lone digit among blank squares is a queen with a name.
    if len >= SMALLEST_USUAL && count(&cells, &|cell| cell == BLANK) == len - 1 {
        cells
            .iter_mut()
            .filter(|cell| cell.is_ascii_digit())
            .for_each(|cell| *cell = QUEEN);
    }
    let glyphs = count(&cells, &|cell| !cell.is_ascii_digit() && cell != NOTHING);
    let large_digits = count(&cells, &|cell| matches!(cell, '2'..='9'));
    let digits = ('0'..='9').filter(|digit| cells.contains(digit)).count();
    let is_drawn = (glyphs > 0 || text.contains("true") || text.contains("false"))
        && large_digits <= MOST_LABELS.min(glyphs)
        && digits <= 2 + usize::from(len > SMALLEST_USUAL && large_digits < MOST_LABELS)
        && (!cells.contains(&'=') || len >= SMALLEST_USUAL && digits == 0);
    // `Q1 Q2 Q3` heads a table.
    let is_name = |field: &&str| {
        field.trim().len() > 1 && field.trim().ends_with(|c: char| c.is_ascii_digit())
    };
    let is_heading = len > 1 && !is_labelled && own.iter().all(is_name);
    let strange = count(&cells, &|cell| {
        cell.is_alphanumeric() && !"qxo0".contains(cell) || cell == '='
    });
    let is_clear = beside.is_empty()
        || len >= SMALLEST_USUAL
            && strange <= MOST_LABELS
            && beside.len() <= 2 * MOST_BESIDE
            && !has_numbers(&beside);
    let own_number = own
        .first()
        .and_then(number_in)
        .filter(|_| len > glyphs && len <= glyphs + MOST_LABELS);
    let number = beside
        .iter()
        .find_map(number_in)
        .or(own_number)
        .or(is_labelled.then_some(0));
    (len > 0 && is_drawn && is_clear && !is_heading)
        .then(|| vec![row(labelled(first, first + len - 1), cells, number)])
}

/// The fields of a line, or of its innermost brackets. Each cell may have brackets of its own.
fn fields(text: &str) -> Vec<&str> {
    let groups = text.split(['[', '(', '{']).skip(1);
    let groups: Vec<&str> = groups
        .filter_map(|rest| Some(rest.split_once([']', ')', '}'])?.0))
        .collect();
    match groups[..] {
        [_, _, ..]
            if groups
                .iter()
                .all(|group| group.trim().chars().count() < WIDEST_CELL) =>
        {
            groups
        }
        [inside] | [_, inside]
            if inside.len() > 2 || text.trim_matches(['[', ']', ' ', ',']) == inside =>
        {
            drawing::fields(inside)
        }
        _ => drawing::fields(text.trim_matches(['[', ']', '(', ')'])),
    }
}

fn glyph(c: char) -> char {
    if drawing::is_queen(c) { QUEEN } else { c }
}

/// The glyph of one cell. Clojure's programs label each empty one with its row and column.
fn cell(field: &str, is_labelled: bool) -> Option<char> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let (first, len) = (
        field.chars().next(),
        field.chars().take(WIDEST_CELL + 1).count(),
    );
    let bare = field.trim_matches(|c: char| !c.is_alphanumeric() && glyph(c) != QUEEN);
    let is_named_queen = || {
        let number = bare.strip_prefix(drawing::is_queen);
        number.is_some_and(|number| {
            number
                .chars()
                .all(|c| c.is_ascii_digit() || drawing::is_queen(c))
        })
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
        _ if !field.contains(['.', '=']) && is_named_queen() => Some(QUEEN),
        _ => first.filter(|&first| {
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
    let letters = glyphs
        .iter()
        .filter(|glyph| glyph.0.is_alphabetic() && !drawing::is_glyph(glyph.0))
        .count();
    let digits: usize = glyphs
        .iter()
        .filter(|glyph| glyph.0.is_ascii_digit())
        .map(|glyph| glyph.1)
        .sum();
    let has_one = len >= SMALLEST_USUAL && matches!(glyphs[..], [(_, 1), _] | [_, (_, 1)]);
    let is_drawn = (!has(':') || letters + digits == 0)
        && (digits == 0
            || glyphs.len() == 2
                && (has(QUEEN) || digits == 1 || letters + usize::from(has('x')) == 1))
        && (letters == 0 || has_one || letters == 1 && !has('o'));
    let may_be_tiny = letters + digits == 0 && (is_alone || has(QUEEN) && has('.'));
    (is_drawn && len >= if may_be_tiny { 2 } else { SMALLEST_USUAL }).then(|| cells.collect())
}
