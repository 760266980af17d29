//! The second opinion that Right needs. It sees every part of every line that the reader did not
//! use, and objects to whatever could be a board, a row, a queen or a count of this problem.
//!
//! It shares no code and no words with the reader, so that it does not share a blind spot.

/// Stands where the reader used a part of the line.
const USED: char = '\0';
/// What a program prints where it has no number.
const HOLES: [&str; 10] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "n/a",
    "undefined",
    "inf",
    "?",
    "_",
];
const TOTALS: [&str; 4] = ["solutions", "total", "count", "ways"];
const QUEENS: &str = "q♛♕👑👸";
/// A row of only one of these is no rule.
const EMPTIES: &str = ".0·□○⬜\u{fffd}";
/// Fewer numbers or cells than this are in too many other lines.
const FEWEST: usize = 3;

/// All that the auditor is told.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub size: usize,
    /// The queen and the empty squares, if the text has drawings.
    pub glyphs: Option<(char, &'a [char])>,
    /// Whether the text's boards may be strings of digits.
    pub packs_digits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item<'a> {
    Used,
    /// A number that could be a row or a column.
    Small(usize),
    /// Any other number.
    Figure,
    Hole,
    Word(&'a str),
    Mark(char),
}

use Item::*;

/// Why a line keeps the verdict from being Right, if it does.
pub fn objection(line: &str, problem: Problem<'_>) -> Option<&'static str> {
    let items = items(line, problem.size);
    if problem.size > 1
        && line.trim() == "..."
        && problem.glyphs.is_none_or(|_| problem.size > FEWEST)
    {
        Some("the boards are cut short with '...'; print all of them")
    } else if has_list(&items, problem.size)
        || has_stub(&items)
        || has_spare_cell(&items)
        || problem.packs_digits && has_digits(line, problem.size)
    {
        Some(
            "this could be a damaged board, or other figures; take it out, or print it as the boards are printed",
        )
    } else if has_row(line, problem) {
        Some(
            "this could be an ornament, or a row of a board; take it out, or draw every row in the same way",
        )
    } else if has_queen(&items, problem) {
        Some("this could be a queen that is on no board; take it out, or print it with its board")
    } else {
        has_count(&items).then_some(
            "this could be a count that cannot be made out; print it as a whole number, such as 92",
        )
    }
}

/// Whether an item is an unbound variable or a null as Prolog and Go print them, and how long it is.
fn long_hole(text: &str) -> Option<usize> {
    let name = |rest: &str| {
        rest.find(|c: char| !c.is_ascii_alphanumeric())
            .unwrap_or(rest.len())
    };
    match text.strip_prefix('_') {
        Some(rest) => {
            Some(1 + name(rest)).filter(|&len| text[..len].ends_with(|c: char| c.is_ascii_digit()))
        }
        None => text.starts_with("<nil>").then_some("<nil>".len()),
    }
}

fn items(line: &str, size: usize) -> Vec<Item<'_>> {
    let (mut items, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let before = line[..line.len() - rest.len()]
            .chars()
            .next_back()
            .unwrap_or(' ');
        if let Some(len) = long_hole(rest).filter(|_| !before.is_alphanumeric()) {
            items.push(Hole);
            rest = rest[len..].trim_start();
            continue;
        }
        let is_negative = first == '-'
            && " \t,;[(=:/".contains(before)
            && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        // A date, a time, a version and a fraction are each one figure.
        let in_number = |at: usize, c: char| {
            c.is_ascii_digit()
                || at > 0
                    && ".:".contains(c)
                    && rest[at + 1..]
                        .strip_prefix('.')
                        .unwrap_or(&rest[at + 1..])
                        .starts_with(|c: char| c.is_ascii_digit())
        };
        let len = match first {
            _ if rest.starts_with("n/a") => 3,
            _ if is_negative || first.is_ascii_digit() => rest
                .char_indices()
                .skip(1)
                .find(|&(at, c)| !in_number(at, c))
                .map_or(rest.len(), |end| end.0),
            _ if first.is_alphabetic() => rest
                .find(|c: char| !c.is_alphabetic())
                .unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let text = &rest[..len];
        items.push(match text.trim_end_matches(".0").parse() {
            _ if first == USED => Used,
            _ if is_negative
                || HOLES.contains(&text)
                    && (len > 1 || " ,[(".contains(before) && !rest[len..].starts_with('_')) =>
            {
                Hole
            }
            Ok(number) if number <= size => Small(number),
            _ if first.is_ascii_digit() => Figure,
            _ if first.is_alphabetic() => Word(text),
            _ => Mark(first),
        });
        rest = rest[len..].trim_start();
    }
    items
}

/// Numbers enough for a board with no word between them, or the same word between each two.
fn has_list(items: &[Item<'_>], size: usize) -> bool {
    let count = |items: &[Item<'_>], is_one: fn(&Item<'_>) -> bool| {
        items.iter().filter(|item| is_one(item)).count()
    };
    let has_words = items
        .iter()
        .any(|item| matches!(item, Word(word) if word.len() > FEWEST));
    let is_list = |stretch: &[Item<'_>]| {
        let (small, figures) = (
            count(stretch, |item| matches!(item, Small(_))),
            count(stretch, |item| *item == Figure),
        );
        let holes = count(stretch, |item| *item == Hole)
            * usize::from(small > 0 || stretch.contains(&Mark(',')));
        let numbers = stretch.iter().filter_map(|item| {
            if let Small(number) = item {
                Some(number)
            } else {
                None
            }
        });
        let are_names = count(stretch, |item| matches!(item, Word(_))) >= small
            && numbers.is_sorted_by(|a, b| a < b);
        let has_room = figures == 0
            || small + holes + figures == size && figures == 1
            || !has_words && 2 * figures < small;
        small + holes >= FEWEST.max(size / 2)
            && has_room
            && !are_names
            && (!has_words || small + holes + figures + 1 >= size)
    };
    let is_break = |item: &Item<'_>| {
        matches!(item, Used | Mark(':')) || matches!(item, Word(word) if word.len() > 1)
    };
    items.split(is_break).any(is_list)
        || size > FEWEST
            && count(items, |item| matches!(item, Small(_))) >= (size + 1).max(2 * FEWEST)
            && count(items, |item| *item == Figure) <= 1
}

/// A line that is only brackets around too little for a board, such as `[2]` or `[_, _]`.
fn has_stub(items: &[Item<'_>]) -> bool {
    let start = items
        .iter()
        .position(|item| matches!(item, Mark('[' | '(' | '{')))
        .unwrap_or(items.len());
    let is_offered = match items[..start] {
        [] | [Used | Mark(_), ..] => true,
        [Word(word), .., Mark(':' | '=')] => word.starts_with("sol") || word.len() < FEWEST,
        _ => false,
    };
    let is_inside = |item: &Item<'_>| matches!(item, Small(_) | Hole | Mark(',' | ';' | '|'));
    let is_stub = |(at, item): (usize, &Item<'_>)| {
        let len = items[at + 1..]
            .iter()
            .take_while(|item| is_inside(item))
            .count();
        // R numbers its lines in brackets.
        let is_index = items.get(at + len + 2) == Some(&Used);
        matches!(
            (item, items.get(at + 1 + len)),
            (Mark('['), Some(Mark(']')))
        ) && !is_index
            && (at == 0 || !matches!(items[at - 1], Word(_)))
            || len > 0
                && matches!(items[at..], [Mark('(' | '{'), .., Mark(')' | '}')])
                && at + len + 2 == items.len()
                && at == 0
    };
    let is_end = start == items.len()
        && !items.contains(&Used)
        && matches!(items, [.., Small(_) | Hole, Mark(']' | '}')]);
    is_end
        || matches!(
            items,
            [Small(_) | Hole, Mark(',')]
                | [Small(_) | Hole, Mark(','), .., Mark(',')]
                | [_, Mark(','), Small(_), Mark(',')]
        )
        || is_offered && items.iter().enumerate().any(is_stub)
}

/// A line that ends in about as many digits as a board has, whatever is among them.
fn has_digits(line: &str, size: usize) -> bool {
    let (label, last) = line
        .trim_end()
        .rsplit_once([' ', ':'])
        .unwrap_or(("", line));
    let is_time = last.contains('.') && (last.starts_with('0') || label.contains("time"));
    let digits = last
        .chars()
        .filter(|c| c.to_digit(10).is_some_and(|digit| digit as usize <= size));
    digits.count() + 1 >= size
        && !is_time
        && (last.contains(|c: char| !c.is_ascii_digit())
            || !label.contains(char::is_alphabetic)
            || label.contains("sol")
            || label.ends_with(['.', ')']))
}

/// A number or a hole that goes on from a board, with no bracket to part them.
fn has_spare_cell(items: &[Item<'_>]) -> bool {
    items.split(|item| *item == Used).skip(1).any(|after| {
        let mut after = after
            .iter()
            .skip_while(|item| matches!(item, Mark(',' | ';' | '|' | '"')));
        let (next, then) = (after.next(), after.next());
        matches!(next, Some(Small(_) | Hole | Word("x")))
            && !matches!(then, Some(Word(_) | Mark(':' | '.' | ')')))
    }) || items
        .windows(3)
        .any(|three| matches!(three, [Hole, Mark(','), Used]))
        || items
            .windows(2)
            .any(|two| matches!(two, [Hole, Used] | [Used, Hole]))
        || items.contains(&Used)
            && items
                .windows(2)
                .any(|two| matches!(two, [Mark(',' | '(' | '[') | Small(_), Hole]))
}

/// About as many cells as a row has, most of them alike.
fn has_row(line: &str, Problem { size, glyphs, .. }: Problem<'_>) -> bool {
    let is_word = |field: &&str| {
        field
            .chars()
            .filter(|&c| c.is_alphabetic() && !"qxo".contains(c))
            .count()
            > 1
    };
    let fields: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || "|│║,;\"'[]()\0".contains(c))
        .filter(|field| !field.is_empty())
        .collect();
    let has_words = fields.iter().any(is_word);
    let is_row = |stretch: &[&str]| {
        let cells: Vec<char> = stretch.iter().flat_map(|field| field.chars()).collect();
        let times = |cell: char| cells.iter().filter(|&&other| other == cell).count();
        let Some(usual) = cells
            .iter()
            .take(FEWEST)
            .copied()
            .max_by_key(|&cell| times(cell))
        else {
            return false;
        };
        let (others, has_queen) = (
            cells.len() - times(usual),
            cells.iter().any(|&cell| QUEENS.contains(cell)),
        );
        let is_empty =
            EMPTIES.contains(usual) || glyphs.is_some_and(|(_, empty)| empty.contains(&usual));
        // A number between ornaments is a heading.
        let is_heading = cells.iter().eq(cells.iter().rev())
            && cells.iter().any(char::is_ascii_digit)
            && !usual.is_ascii_digit();
        let is_drawn = stretch.len() == 1 || stretch.iter().all(|field| field.chars().count() == 1);
        match others {
            _ if cells.len() < FEWEST || is_heading => false,
            _ if has_queen => {
                2 * others <= cells.len() + 1
                    && !stretch.iter().any(|field| field.contains(['=', ':']))
            }
            0 => cells.len() == size && size > FEWEST && is_empty && !has_words,
            _ => {
                others <= 2
                    && 2 * others < cells.len()
                    && cells.len().abs_diff(size) <= usize::from(!has_words)
                    && is_drawn
                    && (!has_words || stretch.len() > 1)
                    && !(usual.is_ascii_digit()
                        && stretch.len() == 1
                        && cells.iter().any(|&cell| cell > '1' || cell == '.'))
                    && !cells.iter().any(|cell| {
                        ('─'..='╿').contains(cell) || "+=".contains(*cell) && usual == '-'
                    })
            }
        }
    };
    // Empty squares may be blank between walls, or words.
    let is_walled = line.matches(['|', '│', '║']).count() + 1 >= size
        && fields
            .iter()
            .any(|field| glyphs.is_some_and(|(queen, _)| field.chars().eq([queen])));
    // With no drawing to go by, any lone glyph between so many walls may be a queen.
    let is_unread_box = glyphs.is_none()
        && line.matches(['|', '│', '║']).count() > size
        && fields.iter().all(|field| field.chars().count() == 1)
        && fields
            .iter()
            .filter(|field| field.parse::<u8>().is_err())
            .count()
            == 1;
    let truths = fields
        .iter()
        .filter(|field| ["true", "false"].contains(field))
        .count();
    size > FEWEST && (is_walled || is_unread_box || truths + 1 >= size)
        || fields.split(is_word).any(is_row)
}

/// A queen's glyph on its own, or a square in a line that says little else.
fn has_queen(items: &[Item<'_>], Problem { size, glyphs, .. }: Problem<'_>) -> bool {
    let is_queen = |c: char| {
        QUEENS.contains(c) || glyphs.is_some_and(|(queen, _)| queen == c && items.contains(&Used))
    };
    let is_glyph = |at: usize| match items[at] {
        Word(word) => word.chars().all(is_queen),
        Mark(mark) => is_queen(mark) && !matches!(items.get(at + 1), Some(Small(_) | Figure)),
        _ => false,
    };
    let is_named = |at: usize| {
        matches!(
            items.get(at + 1),
            Some(Mark('=' | ':' | '(' | '[' | '_') | Small(_) | Figure)
        ) || at > 0 && items[at - 1] == Mark('"') && items.get(at + 2) == Some(&Mark(':'))
    };
    let words = || {
        items.iter().filter_map(|item| {
            if let Word(word) = item {
                Some(*word)
            } else {
                None
            }
        })
    };
    let is_wordy = words().any(|word| word.len() > 1 && !word.chars().all(is_queen));
    let numbers = items
        .iter()
        .filter(|item| matches!(item, Small(_) | Hole))
        .count();
    let names_square = words().any(|word| ["row", "col", "column"].contains(&word))
        || matches!(items.first(), Some(Word("queen" | "q" | "x")))
            && !words().any(|word| word == "queens")
        || !is_wordy
            && items
                .iter()
                .all(|item| !matches!(item, Mark('#' | '*' | '=' | '/' | '\\')))
            && !words().any(|word| word == "n");
    let is_algebraic = |pair: &[Item<'_>]| matches!(pair, [Word(file), Small(1..)] if matches!(*file.as_bytes(), [file @ b'a'..=b'z'] | [b'q', file @ b'a'..=b'z'] if usize::from(file - b'a') < size));
    let squares: Vec<_> = items.windows(2).filter(|pair| is_algebraic(pair)).collect();
    (!is_wordy || items.contains(&Used)) && (0..items.len()).any(|at| is_glyph(at) && !is_named(at))
        || size > 1
            && names_square
            && (2..=FEWEST).contains(&numbers)
            && !items.contains(&Figure)
            && !items.contains(&Used)
            && items.iter().any(|item| matches!(item, Small(_)))
        || size > 1
            && (words().count() == 1 && numbers == 1 && squares.len() == 1
                || squares.len() >= FEWEST && squares.iter().any(|pair| pair[0] != squares[0][0]))
}

/// A total whose value the reader did not take.
fn has_count(items: &[Item<'_>]) -> bool {
    let is_total = |item: &Item<'_>| matches!(item, Word(word) if TOTALS.contains(word));
    let is_value = |item: &Item<'_>| matches!(item, Small(_) | Figure | Hole);
    match items {
        [Word(word), .., Mark(':' | '='), Hole] if word.starts_with("sol") => true,
        [
            Word("total" | "number" | "solution" | "found"),
            ..,
            total,
            Mark(':' | '='),
            value,
        ] if items.len() <= 2 * FEWEST => is_total(total) && is_value(value),
        [total, Mark(':' | '='), value] | [value, total] => is_total(total) && is_value(value),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_objects_to_what_could_be_part_of_an_answer_and_to_nothing_else() {
        let objects = |line: &&str| {
            objection(
                line,
                Problem {
                    size: 4,
                    glyphs: None,
                    packs_digits: false,
                },
            )
            .is_some()
        };
        let answers = "also 1 2 4 3 here|[2]|[_,_,_,_]|(2, -1)|\0,n/a|\0 q|q . . . (line 1)|# ~ ~ ~|. . . .|row 2, column 3|b4|total: -1|{<nil>, \0}|((0 _g12) \0)|7 │ │ │x│ │";
        assert_eq!(answers.split('|').find(|line| !objects(line)), None);
        let frame = "solution 1 of 2:|q = [\0];|[1] \0|2024-03-11 10:01:10|--- 2 ---|----|4 2 0.001|*** n-queens ***|4x4 board|q = queen";
        assert_eq!(frame.split('|').find(objects), None);
    }
}
