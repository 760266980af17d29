//! One line of a drawn board: its cells, whatever glyphs, separators, boxes and labels it has.
//!
//! What a glyph means is left to the caller, since `x` is a blocked square in a puzzle, and may be
//! a queen or an empty square in a finished board.

/// A cell with nothing in it.
pub const BLANK: char = ' ';
/// Every glyph that can only be a queen is read as this one.
pub const QUEEN: char = 'q';

/// What a byte that is no UTF-8 becomes. In a drawing that is the `·` of an older Windows program.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

const QUEENS: &str = "q♛♕👑👸";
const EMPTIES: &str = "._-·•∙⋅□■◻◼▢▪▫░▒▓█⬜⬛☐○\u{fffd}";
/// Like `x`, `o`, 0 and 1, one writer uses these for queens and another for other squares.
const MARKS: &str = "#*@+×✗✘❌●";
const WALLS: [char; 4] = ['|', '│', '┃', '║'];

pub fn is_empty_glyph(cell: char) -> bool {
    cell == BLANK || EMPTIES.contains(cell)
}

pub fn is_queen(c: char) -> bool {
    c == QUEEN || !c.is_ascii() && QUEENS.contains(c)
}

pub fn is_glyph(c: char) -> bool {
    if c.is_ascii_alphanumeric() {
        return matches!(c, QUEEN | 'x' | 'o' | '0' | '1');
    }
    QUEENS.contains(c) || EMPTIES.contains(c) || MARKS.contains(c)
}

/// The glyph that one separated cell stands for.
pub fn cell(text: &str) -> Option<char> {
    let text = text.trim_matches([' ', '"', '\'']);
    let mut chars = text.chars();
    match (text, chars.next(), chars.next()) {
        ("", ..) => Some(BLANK),
        (":q" | "queen", ..) => Some(QUEEN),
        ("1." | "1.0" | "true", ..) => Some('1'),
        ("0." | "0.0" | "false", ..) => Some('0'),
        ("nil" | "none" | "null" | ":_", ..) => Some('.'),
        (_, Some(c), None) if QUEENS.contains(c) => Some(QUEEN),
        (_, Some(c), None) if is_glyph(c) => Some(c),
        _ => None,
    }
}

/// Whether a line is part of a box, and holds no cell.
pub fn is_border(line: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c) && !WALLS.contains(&c);
    let is_rule = |c: char| is_box(c) || "+-=:| ".contains(c) || WALLS.contains(&c);
    let has_rule = line.contains(is_box) || line.contains("==") || line.contains("+-");
    // A Markdown table has a line of dashes between walls.
    line.chars().all(is_rule) && (has_rule || (line.contains("--") && line.contains('|')))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub cells: Vec<char>,
    /// The number written before or after it.
    pub label: Option<usize>,
}

/// The cells of a line, if it is a row of a drawing.
pub fn row(line: &str) -> Option<Row> {
    let fields = fields(line);
    let plain = |fields: &[&str]| -> Option<Vec<char>> {
        match fields {
            [] => None,
            [packed] => cell(packed)
                .map(|cell| vec![cell])
                .or_else(|| packed_cells(packed)),
            _ => fields.iter().map(|field| cell(field)).collect(),
        }
    };
    let label = |field: &str| {
        field
            .trim()
            .trim_end_matches([':', ')'])
            .parse::<usize>()
            .ok()
    };
    // A number is a label unless the row is made of numbers, or that cannot be told.
    let labelled = |label: Option<usize>, rest: &[&str]| {
        let cells = plain(rest).filter(|cells| !cells.iter().any(char::is_ascii_digit))?;
        // A 1 among blank cells is a queen.
        let label = label.filter(|&label| label != 1 || blank_tail(&cells) < cells.len());
        Some(Row {
            cells,
            label: Some(label?),
        })
    };
    match fields[..] {
        [first, ref middle @ .., last] if label(first).is_some() && label(first) == label(last) => {
            labelled(label(first), middle)
        }
        [first, ref rest @ ..] if label(first).is_some() => labelled(label(first), rest),
        [ref rest @ .., last] => labelled(label(last), rest),
        [] => None,
    }
    .or_else(|| {
        Some(Row {
            cells: plain(&fields)?,
            label: None,
        })
    })
}

/// Cuts a line at its walls, or else at its commas, semicolons or tabs, or else at its spaces.
pub fn fields(line: &str) -> Vec<&str> {
    if line.contains(WALLS) {
        let mut fields: Vec<&str> = line.trim().split(WALLS).collect();
        if fields.last().is_some_and(|outside| outside.is_empty()) {
            fields.pop();
        }
        if fields.first().is_some_and(|outside| outside.is_empty()) {
            fields.remove(0);
        }
        // Walls may only frame a row, or part it from its label.
        if fields.len() <= 3 && fields.iter().any(|field| field.trim().contains(' ')) {
            return fields.into_iter().flat_map(str::split_whitespace).collect();
        }
        return fields;
    }
    let trimmed = line.trim();
    if let Some(cells) = trimmed
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        if cells.contains(']') {
            return cells
                .split(']')
                .map(|cell| cell.trim_start().trim_start_matches('['))
                .collect();
        }
        return fields(cells);
    }
    // Tabs part the cells of a spreadsheet, which may be blank. Beside glyphs for the empty squares
    // they are only spacing.
    let is_spreadsheet =
        line.contains('\t') && !trimmed.contains(|c| EMPTIES.contains(c) || "0 ".contains(c));
    match [',', ';']
        .into_iter()
        .find(|&separator| line.contains(separator))
    {
        // Where empty squares have a glyph, blank cells at the ends are a spreadsheet's spare columns.
        Some(separator) if trimmed.contains(|c| EMPTIES.contains(c) || c == '0') => trimmed
            .trim_matches([separator, ' '])
            .split(separator)
            .collect(),
        Some(separator) => trimmed.split(separator).collect(),
        None if is_spreadsheet => line.split('\t').collect(),
        None => line.split_whitespace().collect(),
    }
}

/// The cells of a row that has nothing between them.
fn packed_cells(text: &str) -> Option<Vec<char>> {
    let text = text.trim().trim_matches(['"', '\'']);
    text.chars()
        .map(|c| cell(c.encode_utf8(&mut [0; 4])))
        .collect()
}

/// How many cells at the end of a row are blank.
pub fn blank_tail(cells: &[char]) -> usize {
    cells
        .iter()
        .rev()
        .take_while(|&&cell| cell == BLANK)
        .count()
}

/// Whether numbers count up from 0 or 1, as the headings over a drawing do.
pub fn are_headings(numbers: &[u32]) -> bool {
    numbers.len() > 2
        && numbers[0] <= 1
        && numbers
            .iter()
            .zip(numbers[0]..)
            .all(|(&number, next)| number == next)
}

/// Whether a line that is no row has so many glyphs that it must be a damaged one.
pub fn resembles_row(line: &str) -> bool {
    let is_cell = |c: &char| !c.is_whitespace() && !WALLS.contains(c) && !",;\"'[]".contains(*c);
    let cells = line.chars().filter(is_cell);
    let glyphs = cells
        .clone()
        .filter(|&c| is_glyph(c) && !c.is_ascii_digit())
        .count();
    let has_word = line
        .split(|c: char| !c.is_alphabetic() || is_glyph(c))
        .any(|word| word.len() > 2);
    glyphs >= 3 && 3 * glyphs >= 2 * cells.count() && !has_word
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(line: &str) -> Option<String> {
        row(line).map(|row| row.cells.into_iter().collect())
    }

    #[test]
    fn every_way_to_write_a_row_gives_its_cells() {
        for line in [
            ".q..",
            " . q . .",
            "| . q . . |",
            "4 . q . .",
            "1 | . q . . | 1",
            ". ♛ . . 3",
            ".\tq\t.\t.\t",
            "['.', 'q', '.', '.']",
            "0: .q..",
            "\".q..\"",
        ] {
            assert_eq!(cells(line).as_deref(), Some(".q.."), "{line}");
        }
        for line in [
            ",q,,",
            ";\"q\";;",
            "\tq\t\t",
            "|   | q |   |   |",
            "2 │ │♕│ │ │",
            "[ ][q][ ][ ]",
        ] {
            assert_eq!(cells(line).as_deref(), Some(" q  "), "{line}");
        }
        assert_eq!(cells("0 q 0 0").as_deref(), Some("0q00"));
    }

    #[test]
    fn titles_are_neither_rows_nor_damaged_rows() {
        for line in [
            "# eight queens",
            "a b c d",
            "--- solution 1 ---",
            "n = 8",
            "2024-01-01",
        ] {
            assert!(row(line).is_none() && !resembles_row(line), "{line}");
        }
        assert!(row(". . ? q").is_none() && resembles_row(". . ? q"));
    }
}
