//! What could be a row of a drawing, or one queen.

use super::items::Item::{self, *};
use super::items::{FEWEST, count, is_digit, items, smalls};
use super::problem::Problem;

const QUEENS: &str = "q♛♕👑👸";
/// A row of only one of these is no rule.
const EMPTIES: &str = ".0·□○⬜\u{fffd}";
/// Beside one of these, a fraction is a time.
const TIMES: [&str; 6] = ["time", "s", "ms", "sec", "seconds", "cpu"];

/// The numbers of two queens, or a row and then something that is no column. The row may be one that
/// the board has lost.
pub fn has_spoiled_queen(line: &str, size: usize) -> bool {
    let items = items(line, size + 1);
    let is_timed = TIMES.iter().any(|time| items.contains(&Word(time)));
    let is_spoiled = |at: usize| match items[at..] {
        [Word("x"), Small(_) | Figure | Mark('[' | '_' | '='), ..] => false,
        [Fraction, ..] => !is_timed,
        [first, ..] => matches!(first, Hole | Word("x")),
        [] => false,
    };
    let row = items.iter().position(|item| item.small().is_some());
    smalls(&items) > FEWEST && !items.iter().any(Item::is_figure)
        || row.is_some_and(|row| (row..items.len()).any(is_spoiled))
}

/// About as many cells as a row has, most of them alike.
pub fn has_row(line: &str, Problem { size, glyphs, .. }: Problem<'_>) -> bool {
    let is_letter = |c: &char| c.is_alphabetic() && !"qxo".contains(*c);
    let is_word = |field: &&str| field.chars().filter(is_letter).count() > 1;
    let fields = line.split(|c: char| c.is_whitespace() || "|│║,;\"'[]()\0".contains(c));
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    let has_words = fields.iter().any(is_word);
    let is_row = |stretch: &[&str]| {
        let cells: Vec<char> = stretch.iter().flat_map(|field| field.chars()).collect();
        let times = |cell: &&char| count(&cells, |other| other == *cell);
        let usual = *cells.iter().take(FEWEST).max_by_key(times).unwrap_or(&' ');
        let others = cells.len() - times(&&usual);
        let queens = count(&cells, |&cell| QUEENS.contains(cell));
        let is_legend = queens < FEWEST && (cells.contains(&'=') || cells.contains(&':'));
        let is_empty =
            EMPTIES.contains(usual) || glyphs.is_some_and(|(_, empty)| empty.contains(&usual));
        // A number between ornaments is a heading.
        let is_heading = cells.iter().eq(cells.iter().rev())
            && cells.iter().any(char::is_ascii_digit)
            && !usual.is_ascii_digit();
        let is_drawn = stretch.len() == 1 || stretch.iter().all(|field| field.chars().count() == 1);
        let is_figure = is_digit(usual)
            && stretch.len() == 1
            && cells.iter().any(|&cell| cell > '1' || cell == '.');
        let is_box = |c: &char| ('─'..='╿').contains(c) || "+=".contains(*c) && usual == '-';
        match others {
            _ if cells.len() < FEWEST || is_heading => false,
            _ if queens > 0 => 2 * others <= cells.len() + 1 && !is_legend,
            0 => cells.len() == size && size > FEWEST && is_empty && !has_words,
            _ if !is_drawn || is_figure || cells.iter().any(is_box) => false,
            _ => {
                others <= 2
                    && 2 * others < cells.len()
                    && cells.len().abs_diff(size) <= usize::from(!has_words)
                    && (!has_words || stretch.len() > 1)
            }
        }
    };
    // Empty squares may be blank between walls, or words.
    let walls = line.matches(['|', '│', '║']).count();
    let is_walled = match glyphs {
        Some((queen, _)) => walls + 1 >= size && fields.iter().any(|at| at.chars().eq([queen])),
        // With no drawing to go by, any lone glyph between so many walls may be a queen.
        None => {
            walls > size
                && fields.iter().all(|field| field.chars().count() == 1)
                && count(&fields, |field| !field.starts_with(is_digit)) == 1
        }
    };
    // The drawings' own glyphs, however many: nothing else, or a row's worth of them.
    let has_own_glyphs = glyphs.is_some_and(|(queen, empty)| {
        let cells = Vec::from_iter(
            fields
                .iter()
                .filter(|at| !is_word(at))
                .flat_map(|at| at.chars()),
        );
        let queens = count(&cells, |&cell| cell == queen);
        let empties = count(&cells, |cell| empty.contains(cell));
        queens.min(empties) > 0
            && match has_words {
                true => queen == 'q' && empties >= size,
                false => queens + empties >= cells.len().min(size),
            }
    });
    let truths = count(&fields, |field| ["true", "false"].contains(field));
    size > FEWEST && (is_walled || has_own_glyphs || truths + 1 >= size)
        || fields.split(is_word).any(is_row)
}

/// A queen's glyph on its own, or a square in a line that says little else.
pub fn has_queen(
    items: &[Item<'_>],
    Problem {
        size,
        glyphs,
        names_queens,
        ..
    }: Problem<'_>,
) -> bool {
    let has_used = items.contains(&Used);
    let is_queen = |c: char| QUEENS.contains(c) || has_used && glyphs.is_some_and(|own| own.0 == c);
    let is_glyph = |at: usize| match items[at] {
        Word(word) => word.chars().all(is_queen),
        Mark(mark) => {
            is_queen(mark) && !matches!(items.get(at + 1), Some(Small(_) | Figure | Fraction))
        }
        _ => false,
    };
    let is_named = |at: usize| match items[at + 1..] {
        [Mark('=' | ':' | '(' | '[' | '_') | Small(_) | Figure, ..] => true,
        [_, Mark(':'), ..] => items[..at].ends_with(&[Mark('"')]),
        _ => false,
    };
    let words = || items.iter().filter_map(Item::word);
    let is_wordy = words().any(|word| word.len() > 1 && !word.chars().all(is_queen));
    let numbers = count(items, |item| matches!(item, Small(_) | Hole));
    let is_formula =
        |item: &Item<'_>| matches!(item, Mark('#' | '*' | '=' | '/' | '\\') | Word("n"));
    let names_square = words().any(|word| ["row", "col", "column"].contains(&word))
        || matches!(items.first(), Some(Word("queen" | "q" | "x")))
            && !words().any(|word| word == "queens")
        || !is_wordy && !items.iter().any(is_formula);
    let is_algebraic = |pair: &[Item<'_>]| matches!(pair, [Word(file), Small(1..)] if matches!(*file.as_bytes(), [file @ b'a'..=b'z'] | [b'q', file @ b'a'..=b'z'] if usize::from(file - b'a') < size));
    let squares: Vec<_> = items.windows(2).filter(|pair| is_algebraic(pair)).collect();
    let has_ranks = count(items, |item| *item == Mark('/')) > 1 && (0..items.len()).any(is_glyph);
    // On the smallest board, one glyph amid words is a whole answer.
    has_ranks
        || (!is_wordy || has_used || size == 1)
            && (0..items.len()).any(|at| is_glyph(at) && !is_named(at))
        || size > 1
            && names_square
            && (2..=FEWEST).contains(&numbers)
            && !items.iter().any(Item::is_figure)
            && !has_used
            && items.iter().any(|item| matches!(item, Small(_)))
        || size > 1
            && (words().count() == 1 && numbers == 1 && squares.len() == 1
                || squares.len() + usize::from(names_queens) >= FEWEST
                    && squares.iter().any(|pair| pair[0] != squares[0][0]))
}
