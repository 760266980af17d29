//! Cutting a line into the cells of rows. Any glyph will do: the whole text decides what each means.

use crate::notation::drawing::{self, BLANK, QUEEN};
use crate::notation::read::ledger::{Span, span_of};
use crate::notation::read::piece::{Row, SMALLEST_USUAL, tally};
use crate::notation::read::vocabulary::{Sense, has_digit, is, words};

/// A row has at most a label at each end. A line with more numbers or letters is something else.
const MOST_LABELS: usize = 2;
/// A cell is no wider than `_Q_`.
const WIDEST_CELL: usize = 3;
/// A queen, light and dark squares, and a frame. Words and figures have more kinds of character.
const MOST_GLYPHS: usize = 4;
/// What `None`, `nil` and `null` become, so that they are empty squares only where all are so.
const NOTHING: char = '∅';

fn row(cells: Vec<char>, number: Option<u32>, separator: Option<char>) -> Row {
    let mut row = Row::default();
    (row.cells, row.number, row.separator) = (cells, number, separator);
    row
}

/// A line that is nothing but queens and dots with a space between each two. It is what [`rows`]
/// would give, but many times as fast.
pub fn plain_row(line: &str) -> Option<Row> {
    let (mut chars, mut cells) = (line.trim_ascii().chars(), Vec::new());
    loop {
        cells.push(match chars.next()? {
            'q' | '♛' | '♕' => QUEEN,
            cell @ ('.' | '·' | '-' | '_') => cell,
            _ => return None,
        });
        match chars.next() {
            Some(' ') => {}
            None if cells.len() >= SMALLEST_USUAL => return Some(row(cells, None, Some(' '))),
            _ => return None,
        }
    }
}

/// The rows in a line, with where they stand: one whose cells are apart, or some that are packed.
pub fn rows(line: &str) -> Option<Vec<(Span, Row)>> {
    let is_label = |label: &str| words(label).any(|word| word.len() > 1) && !label.contains('[');
    let text = match line.rsplit_once([':', '>']) {
        Some((label, rest)) if is_label(label) || line.starts_with('>') => rest,
        _ => line,
    };
    let fields = fields(text);
    let is_clojure = fields.iter().any(|field| [":q", "\"00\""].contains(field));
    let cells = Vec::from_iter(fields.iter().map(|field| cell(field, is_clojure)));
    let first = cells.iter().position(Option::is_some).unwrap_or(0);
    let cells: Vec<char> = cells[first..].iter().map_while(|&cell| cell).collect();
    let label = |at: usize| Some(fields.get(at)?.trim_matches([' ', ':', ')', '.']));

    // A row's own number is a part of it.
    let placed = |from: usize, to: usize, cells| {
        let [before, after] = [from.wrapping_sub(1), to + 1].map(|at| label(at)?.parse().ok());
        let start = span_of(fields[from - usize::from(before.is_some())], line).start;
        let end = span_of(fields[to + usize::from(after.is_some())], line).end;
        let number = before.or(after).or(is_clojure.then_some(0));
        let after_first = &line[span_of(fields[from], line).end..];
        let separator = after_first.chars().next().filter(|_| from < to);
        let row = row(cells, number, separator);
        (start..end, row)
    };
    let packed = (0..fields.len()).filter_map(|at| Some(placed(at, at, packed(fields[at])?)));
    let packed = Vec::from_iter(packed);
    if packed.iter().any(|(_, row)| row.cells.len() > cells.len()) {
        return Some(packed);
    }
    let last = (first + cells.len()).checked_sub(1)?;
    let beside = fields[..first].iter().chain(&fields[last + 1..]);
    let is_clear = match cells.len() {
        SMALLEST_USUAL.. => beside.filter(|field| has_digit(field)).count() <= MOST_LABELS,
        len => len == fields.len() && (text == line || cells == [QUEEN]),
    };
    (is_clear && is_drawn(&cells, fields[first])).then(|| vec![placed(first, last, cells)])
}

/// Whether cells are glyphs, and not a list of numbers or a formula.
fn is_drawn(cells: &[char], first_field: &str) -> bool {
    let count = |is_one: fn(char) -> bool| cells.iter().filter(|&&cell| is_one(cell)).count();
    let glyphs = count(|cell| !cell.is_ascii_digit() && cell != NOTHING);
    let digits = ('0'..='9').filter(|digit| cells.contains(digit)).count();
    (glyphs > 0 || first_field.contains("true") || first_field.contains("false"))
        && count(|cell| matches!(cell, '2'..='9')) <= MOST_LABELS.min(glyphs)
        && digits <= 2 + usize::from(cells.len() > SMALLEST_USUAL)
        && (!cells.contains(&'=') || cells.len() >= SMALLEST_USUAL && digits == 0)
}

/// The fields of a line, or of its innermost brackets. Each cell may have brackets of its own.
fn fields(text: &str) -> Vec<&str> {
    let rests = text.split(['[', '(', '{']).skip(1);
    let groups = Vec::from_iter(rests.filter_map(|at| Some(at.split_once([']', ')', '}'])?.0)));
    let is_cell = |group: &&str| group.trim().chars().count() < WIDEST_CELL;
    let mut fields = match groups[..] {
        [_, _, ..] if groups.iter().all(is_cell) => groups,
        [inside] | [_, inside] if inside.len() > 2 => drawing::fields(inside),
        _ => drawing::fields(text.trim_matches(['[', ']', '(', ')'])),
    };
    // Only spaces may part a row from its number, and one drawing from the next.
    if let Some((number, cell)) = fields.first().and_then(|at| at.trim().split_once(' '))
        && has_digit(number)
    {
        fields.splice(..1, [number, cell]);
    }
    let width = fields.get(1).map_or(0, |field| field.len());
    fields.retain(|field| field.len() <= width.max(WIDEST_CELL) || !field.trim().is_empty());
    fields
}

/// The glyph of one cell. Clojure's programs label each empty one with its row and column.
fn cell(field: &str, is_clojure: bool) -> Option<char> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let len = field.chars().take(WIDEST_CELL + 1).count();
    // A queen may have a number or some padding, and any mark may be doubled.
    let is_foreign = |c: char| ".=".contains(c) || c.is_alphabetic() && c != QUEEN;
    let is_wide = |first: &char| !first.is_alphanumeric() && field.chars().all(|c| c == *first);
    match drawing::cell(field) {
        _ if is_clojure && field.parse::<u32>().is_ok() => Some('.'),
        _ if is(field, &[Sense::Hole]) => Some(NOTHING),
        Some(known) => Some(known),
        _ if field.trim_start_matches(':') == "empty" => Some('.'),
        _ if field == "[]" => Some(BLANK),
        _ if len > WIDEST_CELL || is(field, &[Sense::Solution]) => None,
        _ if field.contains(drawing::is_queen) => (!field.contains(is_foreign)).then_some(QUEEN),
        _ => field.chars().next().filter(|at| len == 1 || is_wide(at)),
    }
}

/// The cells of a row that has nothing between them.
fn packed(field: &str) -> Option<Vec<char>> {
    let field = field.trim_matches([' ', '"', '\'', ',']);
    let glyph = |c: char| if drawing::is_queen(c) { QUEEN } else { c };
    let glyphs = tally(field.chars().map(glyph));
    let is_letter = |c: &&char| c.is_alphabetic() && !drawing::is_glyph(**c);
    let digits = glyphs.keys().filter(|c| c.is_ascii_digit()).count();
    let len: usize = glyphs.values().sum();
    // A letter or a digit may be the queen or the empty square.
    let is_drawn = match (glyphs.keys().filter(is_letter).count(), digits) {
        _ if field.contains(|c| " =/\\,()<>{}23456789".contains(c)) => false,
        (0, 0) => len > 1 && glyphs.len() <= MOST_GLYPHS,
        _ if len < SMALLEST_USUAL || glyphs.len() > 2 || field.contains(':') => false,
        // `1-11` is a pair.
        (0, 1) if field.matches('-').count() == 1 => false,
        (0, 1) => glyphs.len() == 2 && field.parse::<f64>().is_err(),
        (letters, digits) => digits == 0 && (letters == 1 || glyphs.values().any(|&n| n == 1)),
    };
    is_drawn.then(|| field.chars().map(glyph).collect())
}
