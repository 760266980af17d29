//! Cutting a line into the cells of rows. Any glyph will do: the whole text decides what each means.

use super::piece::Row;
use crate::notation::drawing;
use crate::notation::drawing::{BLANK, QUEEN};

/// So many words may stand on either side of a row, as a label or a prompt.
const MOST_BESIDE: usize = 8;
/// Only a line as short as a screen is kept for its spacing, or searched for several boards.
const WIDEST_SPACED: usize = 512;

/// The rows in a text, and whether spacing alone shows that they stand side by side.
pub fn rows(text: &str) -> (Vec<Row>, bool) {
    if let Some(rows) = side_by_side(text) {
        return (rows, !text.contains([',', '"', '\'']));
    }
    let after_label = || {
        let (label, rest) = text.rsplit_once([':', '=', '>', '?'])?;
        let rows = cut(rest).filter(|_| {
            label.contains(|c: char| c.is_alphanumeric() && c != 'q')
                && label.bytes().filter(u8::is_ascii_digit).count() <= MOST_BESIDE
                && !label.contains('[')
        })?;
        let is_row = |row: &Row| row.cells.len() >= 4 || row.cells == [QUEEN];
        rows.iter().all(is_row).then_some(rows)
    };
    let mut rows = cut(text).or_else(after_label).unwrap_or_default();
    if let [row] = &mut rows[..]
        && text.len() <= WIDEST_SPACED
    {
        row.text = text.into();
    }
    (rows, false)
}

/// Rows with more space between them than within.
fn side_by_side(text: &str) -> Option<Vec<Row>> {
    let text = Some(text.trim()).filter(|text| {
        text.len() <= WIDEST_SPACED && (text.contains("  ") || text.contains('\t'))
    })?;
    let spaced = text.replace('\t', "        ");
    let mut widths: Vec<usize> = spaced
        .split(|c| c != ' ')
        .map(str::len)
        .filter(|&width| width > 1)
        .collect();
    widths.sort_unstable();
    widths.dedup();
    widths.into_iter().find_map(|width| {
        let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
        for run in spaced
            .as_bytes()
            .chunk_by(|a, b| (*a == b' ') == (*b == b' '))
        {
            if run[0] == b' ' && run.len() == width {
                parts.push(&spaced[start..at]);
                start = at + width;
            }
            at += run.len();
        }
        let one_row = |part: &&str| cut(part).filter(|rows| rows.len() == 1)?.pop();
        let rows: Vec<Row> = parts
            .iter()
            .chain([&&spaced[start..]])
            .map(one_row)
            .collect::<Option<_>>()?;
        rows.iter()
            .all(|row| row.cells.len() == rows[0].cells.len().max(4))
            .then_some(rows)
    })
}

fn cut(text: &str) -> Option<Vec<Row>> {
    let single_walls = text.contains("||").then(|| text.replace("||", "|"));
    let fields = fields(single_walls.as_deref().unwrap_or(text));
    let is_labelled = text.contains(":q") || text.contains("\"00\" ");
    let number = |beside: &[&str]| {
        beside
            .iter()
            .find_map(|field| field.trim_matches([' ', ':', ')', '.']).parse().ok())
    };
    let row = |cells, number| Row {
        cells,
        number,
        text: Box::default(),
    };

    let packed: Vec<Vec<char>> = fields
        .iter()
        .filter_map(|field| packed(field, fields.len() == 1))
        .collect();
    let cells: Vec<Option<char>> = fields
        .iter()
        .map(|field| cell(field, is_labelled))
        .collect();
    let first = cells.iter().position(Option::is_some).unwrap_or(0);
    let len = cells[first..]
        .iter()
        .take_while(|cell| cell.is_some())
        .count();
    let beside = [&fields[..first], &fields[first + len..]].concat();
    let has_numbers = |fields: &[&str]| {
        fields
            .iter()
            .filter(|field| field.contains(|c: char| c.is_ascii_digit()))
            .count()
            > 2
    };
    if packed.iter().any(|cells| cells.len() > len || len == 0) {
        let is_even = packed.len() > 2 || packed.iter().all(|cells| cells.len() == packed[0].len());
        let is_rows = is_even
            && fields.len() <= packed.len() + MOST_BESIDE
            && (packed.len() > 2 || !has_numbers(&fields));
        return is_rows.then(|| {
            packed
                .into_iter()
                .map(|cells| row(cells, number(&fields)))
                .collect()
        });
    }
    let mut cells: Vec<char> = cells
        .into_iter()
        .skip(first)
        .map_while(|cell| cell)
        .collect();
    // A lone digit among blank squares is a queen with a name.
    if len >= 4 && cells.iter().filter(|&&cell| cell == BLANK).count() == len - 1 {
        cells
            .iter_mut()
            .filter(|cell| cell.is_ascii_digit())
            .for_each(|cell| *cell = QUEEN);
    }

    let is_glyph = |field: &&str| {
        cell(field, is_labelled)
            .is_some_and(|cell| !cell.is_ascii_digit() && (cell != '.' || !field.contains('n')))
    };
    let glyphs = fields[first..][..len]
        .iter()
        .filter(|field| is_glyph(field))
        .count();
    let large_digits = cells
        .iter()
        .filter(|cell| matches!(cell, '2'..='9'))
        .count();
    let digits = ('0'..='9').filter(|digit| cells.contains(digit)).count();
    let has_glyphs = glyphs > 0 || text.contains("true") || text.contains("false");
    let is_drawn = has_glyphs
        && large_digits <= 2.min(glyphs)
        && digits <= 2 + usize::from(len > 4 && large_digits < 2)
        && (!cells.contains(&'=') || len > 3 && digits == 0);
    // `Q1 Q2 Q3` heads a table.
    let is_heading = len > 1
        && fields[first..][..len].iter().all(|field| {
            field.trim().len() > 1 && field.trim().ends_with(|c: char| c.is_ascii_digit())
        });
    let strange = cells
        .iter()
        .filter(|cell| cell.is_alphanumeric() && !"qxo0".contains(**cell) || **cell == '=')
        .count();
    let is_clear = beside.is_empty()
        || (len >= 4 && strange <= 2 && beside.len() <= 2 * MOST_BESIDE && !has_numbers(&beside));
    let number = number(&beside)
        .or(number(&fields[..1.min(len)]).filter(|_| len > glyphs && len <= glyphs + 2))
        .or(is_labelled.then_some(0));
    (is_drawn && is_clear && (is_labelled || !is_heading)).then(|| vec![row(cells, number)])
}

/// The fields of a line, or of its innermost brackets. Each cell may have brackets of its own.
fn fields(text: &str) -> Vec<&str> {
    let groups: Vec<&str> = text
        .split(['[', '(', '{'])
        .skip(1)
        .filter_map(|rest| Some(rest.split_once([']', ')', '}'])?.0))
        .collect();
    match groups[..] {
        [_, _, ..] if groups.iter().all(|group| group.trim().chars().count() <= 2) => groups,
        [inside] | [_, inside]
            if inside.len() > 2 || text.trim_matches(['[', ']', ' ', ',']) == inside =>
        {
            drawing::fields(inside)
        }
        _ => drawing::fields(text.trim_matches(['[', ']', '(', ')'])),
    }
}

/// The glyph of one cell. Clojure's programs label each empty one with its row and column.
fn cell(field: &str, is_labelled: bool) -> Option<char> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let (mut chars, len) = (field.chars(), field.chars().take(5).count());
    if is_labelled && len > 1 && field.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some('.');
    }
    drawing::cell(field).or_else(|| {
        let is_queen = |c: char| drawing::cell(c.encode_utf8(&mut [0; 4])) == Some(QUEEN);
        let bare = field.trim_matches(|c: char| !c.is_alphanumeric() && !is_queen(c));
        let first = chars.next()?;
        match field {
            _ if len <= 3
                && !field.contains(['.', '='])
                && bare.starts_with(is_queen)
                && bare
                    .chars()
                    .skip(1)
                    .all(|c| c.is_ascii_digit() || is_queen(c)) =>
            {
                Some(QUEEN)
            }
            "empty" | ":empty" => Some('.'),
            ":queen" => Some(QUEEN),
            "[]" | "()" | "<>" => Some(BLANK),
            _ => (len <= 3
                && chars.all(|c| c == first)
                && (len == 1 || !first.is_alphanumeric() || "x0".contains(first)))
            .then_some(first),
        }
    })
}

/// The cells of a row that has nothing between them.
fn packed(field: &str, is_alone: bool) -> Option<Vec<char>> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let cells: Vec<char> = field
        .chars()
        .map(|c| drawing::cell(c.encode_utf8(&mut [0; 4])).unwrap_or(c))
        .collect();
    let mut glyphs = cells.clone();
    glyphs.sort_unstable();
    glyphs.dedup();
    let letters = glyphs
        .iter()
        .filter(|&&glyph| glyph.is_alphabetic() && !drawing::is_glyph(glyph))
        .count();
    let digits = cells.iter().filter(|cell| cell.is_ascii_digit()).count();
    let has_one = cells.len() > 3
        && glyphs.len() == 2
        && glyphs
            .iter()
            .any(|glyph| cells.iter().filter(|&cell| cell == glyph).count() == 1);
    // Words and figures have more kinds of character than a row has of squares.
    let is_drawn = glyphs.len() <= 4
        && !glyphs
            .iter()
            .any(|glyph| " =/\\,()<>{}23456789".contains(*glyph))
        && (!glyphs.contains(&':') || letters + digits == 0)
        && (digits == 0
            || glyphs.len() == 2
                && (cells.contains(&QUEEN)
                    || digits == 1
                    || letters + cells.contains(&'x') as usize == 1))
        && (letters == 0 || has_one || letters == 1 && !cells.contains(&'o'));
    let shortest = match (is_alone, letters + digits) {
        (true, 0) => 2,
        (_, 0) if cells.contains(&QUEEN) && cells.contains(&'.') => 2,
        _ => 4,
    };
    (is_drawn && cells.len() >= shortest).then_some(cells)
}
