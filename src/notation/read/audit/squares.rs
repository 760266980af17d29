//! What could be a row of a drawing, or one queen.

use super::line::{FEWEST, Line, QUEENS, count, has, is_digit};

/// A row of only one of these is no rule.
const EMPTIES: &str = ".0o·□○⬜\u{fffd}";
/// The usual glyph is among so many at the start, which keeps the time linear.
const SAMPLED: usize = 12;
/// Shapes of what is no column, after a row.
const NO_COLUMNS: &str = "h x$ x, x. x) x] xl$ llfl$ f$ f,$ f.$ f) f]";

/// About as many cells as a row has, or fewer with a queen, and most of them alike.
pub fn has_row(line: &Line<'_>) -> bool {
    let (text, size) = (line.text, line.size);
    let is_letter = |c: char| c.is_alphabetic() && !"qxo".contains(c) && Some(c) != line.queen;
    // The `N:` that ends a prompt is no cell.
    let is_word = |field: &&str| field.matches(is_letter).count() > 1 || *field == "n:";
    let fields = text.split(|c: char| c.is_whitespace() || "|│║,;\"'[]()>\0".contains(c));
    let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()));
    let has_words = fields.iter().any(is_word);
    let queen = line.queen.filter(|_| !has_words);
    let is_queen = |c: char| QUEENS.contains(c) || Some(c) == queen;
    let is_row = |stretch: &[&str]| {
        let cells = stretch.concat();
        let times = |cell: &char| cells.matches(*cell).count();
        let usual = cells.chars().take(SAMPLED).max_by_key(times).unwrap_or(' ');
        let len = cells.chars().count();
        let (others, digits) = (len - times(&usual), cells.matches(is_digit).count());
        let queens = cells.matches(is_queen).count();
        let is_mirrored = cells.chars().eq(cells.chars().rev());
        let is_heading = is_mirrored && (1..len).contains(&digits) && queens < 2;
        // Several rows in one line have two glyphs, whatever the size. So has a border.
        let is_border = is_mirrored && !cells.starts_with(usual);
        let rare = cells.chars().find(|&cell| cell != usual);
        let has_two_glyphs = rare.is_some_and(|rare| times(&rare) == others);
        let is_sparse = others > 1 && 3 * others <= len + 1 && len > 2 * FEWEST;
        let are_rows = has_two_glyphs && is_sparse && !is_border;
        let is_empty = (EMPTIES.contains(usual) || others > 2 && !line.has_boards) && !has_words;
        let is_legend = len <= size && cells.contains(['=', ':']);
        let is_figure = has_words || cells.parse::<f64>().is_ok() && count(&cells, "01") < len;
        match (others, stretch.len()) {
            _ if len < FEWEST || others + 1 == len || is_heading || is_legend => false,
            _ if are_rows && (digits == 0 || stretch.len() > 1) => true,
            (0, _) if !QUEENS.contains(usual) => len == size && is_empty,
            _ if digits >= queens && count(&cells, "q") + digits == len && queens > 1 => false,
            _ if queens > 0 && usual != '1' => 2 * others <= len + 1 || queen.is_some(),
            _ if len > size && 4 * others < len && is_empty && !is_figure => true,
            (1 | 2, parts) if parts == len || parts == 1 && !is_figure => {
                2 * others < len && len.abs_diff(size) <= !has_words as usize
            }
            _ => false,
        }
    };
    // Empty squares may be blank between walls, or words.
    let glyphs = text.matches(|c: char| !" |│║023456789".contains(c)).count();
    let is_bare = !line.has_boards && !text.contains(char::is_alphanumeric) && !has(text, "---");
    let is_walled = count(text, "|│║") + 1 >= size && (is_bare || matches!(glyphs, 1 | 2));
    let truths = text.matches("true").chain(text.matches("false"));
    size > FEWEST && (is_walled || truths.count() + 1 >= size) || fields.split(is_word).any(is_row)
}

/// A queen's glyph on its own, or a square in a line that says little else.
pub fn has_queen(line: &Line<'_>, shape: &str) -> bool {
    let is_name = |rest: &str| rest.starts_with([':', '(', '[', '_', 'n', 'N']);
    let stands_out = !has(shape, "w") || line.size == 1 || has(shape, "Uq qU U,q q,U ");
    let has_glyph = stands_out && !shape.split('q').skip(1).all(is_name);
    let names_square = has(line.text, "row col") || line.text.starts_with("queen ");
    let is_bare = !has(shape, "w * / l x") && !has(line.text, ": =") || has(shape, "^x ^q");
    let has_two = (2..=FEWEST).contains(&count(shape, "nh")) && !has(shape, "N f U");
    let squares = count(shape, "a") + usize::from(line.names_queens);
    let has_square = has_two && (names_square || is_bare) || shape == "^an$" || squares >= FEWEST;
    has_glyph || line.names_queens && is_spoiled(line.text, shape) || line.size > 1 && has_square
}

/// Among queens that are named one by one, one may have lost its column, or two share a line.
fn is_spoiled(text: &str, shape: &str) -> bool {
    let marks = shape.replace('N', "n").replace([':', '-', '/'], ",");
    let after_row = shape.split_once(['n', 'N']).map_or("", |parts| parts.1);
    has(after_row, NO_COLUMNS) && !has(after_row, "w:f")
        || has(&marks, "n,* n,, n,) n,] n,x n,f n,_ qn,$") && !has(&marks, ",,n wn,")
        || has(&marks, "^wn,w$ ^wn,w*$") && has(text, "col")
        || count(shape, "n") > FEWEST && !has(shape, "N f")
}
