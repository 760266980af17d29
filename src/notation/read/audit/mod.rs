//! The second opinion that Right needs. It sees every part of every line that the reader did not
//! use, and objects to whatever could be a board, a row, a queen or a count of this problem.
//!
//! It shares no code and no words with the reader, so that it does not share a blind spot.

mod items;

use self::items::Item::{self, *};
use self::items::{is_digit, items};

const TOTALS: [&str; 4] = ["solutions", "total", "count", "ways"];
const QUEENS: &str = "q♛♕👑👸";
/// A row of only one of these is no rule.
const EMPTIES: &str = ".0·□○⬜\u{fffd}";
/// Beside one of these, a fraction is a time.
const TIMES: [&str; 6] = ["time", "s", "ms", "sec", "seconds", "cpu"];
/// What a program prints for a value that it never set, perhaps after a column's letter.
const UNSET: [&str; 5] = ["none", "null", "nil", "nan", "undefined"];
/// Stems of the word for a solution, and words for no and not. English is left to the reader.
const SOLUTIONS: &str =
    "solu lös løs oploss rozwi řešen rješen ešen ешен озв megold çözüm ratkais nghiệm λύσ 解 해";
const NEGATIONS: &str =
    "nie brak não nao non pas aucune ninguna nenhuma nessuna kein keine nicht geen niet ingen inga
    inte ikke ei nu nema není nincs yok tidak không δεν не нет немає Не Нет 没 沒 不 无 無 な 없";
/// Fewer numbers or cells than this are in too many other lines.
const FEWEST: usize = 3;

/// All that the auditor is told.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub size: usize,
    /// The queen and the empty squares, if the text has drawings.
    pub glyphs: Option<(char, &'a [char])>,
    /// Whether it has lists.
    pub has_lists: bool,
    /// Whether the text's boards may be strings of digits.
    pub packs_digits: bool,
    /// Whether they may be written a queen at a time.
    pub names_queens: bool,
    /// Whether the reader has taken this line to say that there is no solution.
    pub is_denied: bool,
}

const CUT: &str = "the boards are cut short with '...'; print all of them";
const BOARD: &str = "this could be a damaged board, or other figures; take it out, or print it as the boards are printed";
const ROW: &str = "this could be an ornament, or a row of a board; take it out, or draw every row in the same way";
const QUEEN: &str =
    "this could be a queen that is on no board; take it out, or print it with its board";
const COUNT: &str =
    "this could be a count that cannot be made out; print it as a whole number, such as 92";
const DENIAL: &str =
    "this could say that there is no solution; take it out, or print 'No solution'";

/// Why a line keeps the verdict from being Right, if it does.
pub fn objection(line: &str, problem: Problem<'_>) -> Option<&'static str> {
    let (size, items) = (problem.size, &items(line, problem.size));
    match line.trim() {
        "..." if size > 1 && (size > FEWEST || problem.glyphs.is_none()) => Some(CUT),
        _ if has_list(items, size) || has_stub(items) || has_spare_cell(items) => Some(BOARD),
        _ if is_cut_off(line) || items.contains(&Fraction) && has_board(items, size) => Some(BOARD),
        _ if problem.has_lists && has_part_of_list(items) => Some(BOARD),
        _ if problem.packs_digits && has_digits(line, size) => Some(BOARD),
        _ if has_row(line, problem) => Some(ROW),
        _ if has_queen(items, problem) => Some(QUEEN),
        _ if problem.names_queens && has_spoiled_queen(line, size) => Some(QUEEN),
        _ if has_count(items) => Some(COUNT),
        _ => (!problem.is_denied && has_denial(items)).then_some(DENIAL),
    }
}

/// Why no count may be taken from a line, if it could all be a board.
pub fn objection_to_counts(line: &str, size: usize) -> Option<&'static str> {
    let last = line.split_whitespace().next_back()?;
    let is_column = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= size);
    let is_packed = size > FEWEST && last.len() == size && last.chars().all(is_column);
    let is_spoiled = last.starts_with(is_column)
        && last.contains(['<', '?', '_'])
        && last.matches(is_column).count() + 1 >= size;
    (is_packed && line.contains(':') || is_spoiled || has_board(&items(line, size), size))
        .then_some(BOARD)
}

/// A whole board's numbers in a row, all but one of them on it.
fn has_board(items: &[Item<'_>], size: usize) -> bool {
    let is_break = |item: &Item<'_>| !item.is_value() && !matches!(item, Mark(',' | ';' | '|'));
    let is_board = |stretch: &[Item<'_>]| {
        count(stretch, Item::is_value) >= size
            && count(stretch, |at| at.small().is_some()) + 1 >= size
    };
    size > FEWEST && items.split(is_break).any(is_board)
}

/// What the auditor remembers from one line to the next.
#[derive(Default)]
pub struct Pending {
    is_in_list: bool,
    /// The line of a name and an equals sign, whose value is still to come.
    pub name: Option<usize>,
}

pub const NO_VALUE: &str =
    "no value follows this name, so a board may be missing; give the whole output";

impl Pending {
    /// Objects to a number that is left inside a list of several lines, and to a name with no value.
    pub fn objection(&mut self, line: usize, text: &str) -> Option<(usize, &'static str)> {
        let has_words = text.contains(char::is_alphabetic);
        let is_loose = self.is_in_list && !has_words && text.contains(is_digit);
        let bracket = text.matches(['[', ']']).next_back();
        self.is_in_list = bracket.map_or(self.is_in_list && !has_words, |last| last == "[");
        self.name.take_if(|_| text.trim().parse::<f64>().is_ok());
        let name = text.trim().strip_suffix(" =");
        match name.is_some_and(|name| name.chars().all(char::is_alphabetic)) {
            true => Some((self.name.replace(line)?, NO_VALUE)),
            false => is_loose.then_some((line, BOARD)),
        }
    }
}

fn count<T>(items: &[T], is_one: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| is_one(item)).count()
}

/// Whether what was used is only a part of a number: `-1Q2/…` or `…/2Q1.5`.
fn is_cut_off(line: &str) -> bool {
    let mut afters = line.split("\0.").skip(1);
    line.starts_with("-\0") || line.contains(" -\0") || afters.any(|at| at.starts_with(is_digit))
}

/// A row, and then something that is no column. The row may be one that the board has lost.
fn has_spoiled_queen(line: &str, size: usize) -> bool {
    let items = items(line, size + 1);
    let is_timed = TIMES.iter().any(|time| items.contains(&Word(time)));
    let is_spoiled = |at: usize| match items[at..] {
        [Word("x"), Small(_) | Figure | Mark('[' | '_' | '='), ..] => false,
        [Fraction, ..] => !is_timed,
        [first, ..] => matches!(first, Hole | Word("x")),
        [] => false,
    };
    let row = items.iter().position(|item| item.small().is_some());
    row.is_some_and(|row| (row..items.len()).any(is_spoiled))
}

/// Numbers enough for a board with no word between them, or the same word between each two.
fn has_list(items: &[Item<'_>], size: usize) -> bool {
    let mut words = items.iter().filter_map(Item::word);
    let has_words = words.any(|word| word.len() > FEWEST);
    let is_list = |stretch: &[Item<'_>]| {
        let numbers = Vec::from_iter(stretch.iter().filter_map(Item::small));
        let (small, figures) = (numbers.len(), count(stretch, Item::is_figure));
        let holes = count(stretch, |item| *item == Hole)
            * usize::from(small > 0 || stretch.contains(&Mark(',')));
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
    // A number or an item for every row and more, or for every square as in a SAT solver's model.
    let small = count(items, |item| matches!(item, Small(_)));
    let is_long =
        small > size && small >= 2 * FEWEST && FEWEST * count(items, Item::is_figure) < small
            || items.first() == Some(&Mark('['))
                && !items.contains(&Used)
                && count(items, |item| *item == Mark(',')) > size
            || !has_words && count(items, Item::is_value) >= size.saturating_mul(size);
    items.split(is_break).any(is_list) || size > FEWEST && is_long
}

/// Two numbers with only a separator between them, and a third or the end of the line.
fn has_part_of_list(items: &[Item<'_>]) -> bool {
    let is_pair = |at: usize| match items[at..] {
        [Small(_), Mark(',' | ';'), Small(_), ref rest @ ..]
        | [Small(_), Small(_), ref rest @ ..] => {
            rest.is_empty() || count(items, |item| item.small().is_some()) >= FEWEST
        }
        _ => false,
    };
    !items.contains(&Fraction) && !items.contains(&Used) && (0..items.len()).any(is_pair)
}

/// A negation beside a word for solutions, in a language whose denials the reader may not know.
fn has_denial(items: &[Item<'_>]) -> bool {
    let words = || items.iter().filter_map(Item::word);
    let is_negation = |word: &str| {
        let is_part = |part: &str| !part.is_ascii() && part.len() == 3 && word.contains(part);
        NEGATIONS
            .split_whitespace()
            .any(|not| word == not || is_part(not))
    };
    let is_solution = |word: &str| SOLUTIONS.split_whitespace().any(|stem| word.contains(stem));
    words().any(is_negation) && words().any(is_solution)
}

/// A line that is only brackets around too little for a board, such as `[2]` or `[_, _]`.
fn has_stub(items: &[Item<'_>]) -> bool {
    let is_opener = |item: &Item<'_>| matches!(item, Mark('[' | '(' | '{'));
    let start = items.iter().position(is_opener).unwrap_or(items.len());
    let is_offered = match items[..start] {
        [] | [Used | Mark(_), ..] => true,
        [Word(word), .., Mark(':' | '=')] => word.starts_with("sol") || word.len() < FEWEST,
        _ => false,
    };
    let is_inside = |item: &&Item<'_>| matches!(item, Small(_) | Hole | Mark(',' | ';' | '|'));
    let is_stub = |at: usize| {
        let end = at + 1 + items[at + 1..].iter().take_while(is_inside).count();
        match (&items[..at], items[at], &items[end..]) {
            // An index follows a name, and R numbers its lines and its items in brackets.
            ([.., Word(_)], ..) | (.., [_, Used, ..]) => false,
            ([Mark('[')], _, [Mark(']'), Mark(']')]) if end == FEWEST => false,
            (_, Mark('['), [Mark(']'), ..]) => true,
            ([], Mark('(' | '{'), [Mark(')' | '}')]) => end > 1,
            _ => false,
        }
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
        || is_offered && (start..items.len()).any(|at| is_opener(&items[at]) && is_stub(at))
}

/// A line that ends in about as many digits as a board has, whatever is among them.
fn has_digits(line: &str, size: usize) -> bool {
    let line = line.trim_end();
    let (label, last) = line.rsplit_once([' ', ':']).unwrap_or(("", line));
    let is_time = last.contains('.') && (last.starts_with("0.") || label.contains("time"));
    let digits = last.chars().filter_map(|c| c.to_digit(10));
    let digits = digits.filter(|&digit| digit as usize <= size);
    digits.count() + 1 >= size
        && !is_time
        && (last.contains(|c: char| !c.is_ascii_digit())
            || !label.contains(char::is_alphabetic)
            || label.contains("sol")
            || label
                .trim_end_matches(':')
                .ends_with(|c| is_digit(c) || ".)".contains(c)))
}

/// A number or a hole that goes on from a board, with no bracket to part them.
fn has_spare_cell(items: &[Item<'_>]) -> bool {
    let is_separator = |item: &&Item<'_>| matches!(item, Mark(',' | ';' | '|' | '"'));
    let goes_on = |after: &[Item<'_>]| {
        let mut after = after.iter().skip_while(is_separator);
        matches!(after.next(), Some(Small(_) | Hole | Word("x")))
            && !matches!(after.next(), Some(Word(_) | Mark(':' | '.' | ')')))
    };
    let is_spare = |at: usize| match &items[at..] {
        [Hole | Fraction | Word("x"), Mark(',' | ';'), Used, ..] => true,
        [Hole | Fraction | Word("x"), Used, ..] => true,
        [Mark('['), Word(_), Small(_) | Figure, Mark(','), Used, ..] => true,
        [Used, Hole, ..]
        | [Used, Mark(',' | ';'), Fraction, ..]
        | [Used, Fraction, Mark(_), ..] => true,
        [Used, Fraction] | [Used, Mark(','), Word(_), Mark(']' | ')' | '}'), ..] => true,
        [Used, Mark(','), Word(word)] => UNSET.iter().any(|unset| word.ends_with(unset)),
        rest => matches!(rest, [Mark(',' | '(' | '[') | Small(_), Hole, ..]),
    };
    items.split(|item| *item == Used).skip(1).any(goes_on)
        || items.contains(&Used) && (0..items.len()).any(is_spare)
}

/// About as many cells as a row has, most of them alike.
fn has_row(line: &str, Problem { size, glyphs, .. }: Problem<'_>) -> bool {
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
    // Nothing but the drawings' own glyphs, however many.
    let is_drawn = glyphs.is_some_and(|(queen, empty)| {
        let cells = || fields.iter().flat_map(|field| field.chars());
        cells().any(|cell| cell == queen)
            && cells().any(|cell| cell != queen)
            && cells().all(|cell| cell == queen || empty.contains(&cell))
    });
    let truths = count(&fields, |field| ["true", "false"].contains(field));
    size > FEWEST && (is_walled || is_drawn || truths + 1 >= size)
        || fields.split(is_word).any(is_row)
}

/// A queen's glyph on its own, or a square in a line that says little else.
fn has_queen(items: &[Item<'_>], Problem { size, glyphs, .. }: Problem<'_>) -> bool {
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
    // On the smallest board, one glyph amid words is a whole answer.
    (!is_wordy || has_used || size == 1) && (0..items.len()).any(|at| is_glyph(at) && !is_named(at))
        || size > 1
            && names_square
            && (2..=FEWEST).contains(&numbers)
            && !items.iter().any(Item::is_figure)
            && !has_used
            && items.iter().any(|item| matches!(item, Small(_)))
        || size > 1
            && (words().count() == 1 && numbers == 1 && squares.len() == 1
                || squares.len() >= FEWEST && squares.iter().any(|pair| pair[0] != squares[0][0]))
}

/// A total whose value the reader did not take.
fn has_count(items: &[Item<'_>]) -> bool {
    let is_total = |item: &Item<'_>| matches!(item, Word(word) if TOTALS.contains(word));
    match items {
        [Word(word), .., Mark(':' | '='), Hole] if word.starts_with("sol") => true,
        [Word(first), .., total, Mark(':' | '='), value] if items.len() <= 2 * FEWEST => {
            ["total", "number", "solution", "found"].contains(first)
                && is_total(total)
                && value.is_value()
        }
        [total, Mark(':' | '='), value] | [value, total] => is_total(total) && value.is_value(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_objects_to_what_could_be_part_of_an_answer_and_to_nothing_else() {
        let problem = Problem {
            size: 4,
            glyphs: None,
            has_lists: true,
            packs_digits: false,
            names_queens: false,
            is_denied: false,
        };
        let objects = |line: &&str| objection(line, problem).is_some();
        let answers = "also 1 2 4 3 here|[2]|[_,_,_,_]|(2, -1)|\0,n/a|\0 q|q . . . (line 1)|# ~ ~ ~|. . . .|row 2, column 3|b4|total: -1|{<nil>, \0}|((0 _g12) \0)|[2.5 \0|\0.5|-\0|solution 2 -> {2, 0, 2.5, 1}";
        assert_eq!(answers.split('|').find(|line| !objects(line)), None);
        assert!(objects(&"7 │ │ │x│ │"));
        let frame = "solution 1 of 2:|q = [\0];|[1] \0|2024-03-11 10:01:10|--- 2 ---|----|4 2 0.001|*** n-queens ***|4x4 board|q = queen|[[2]]";
        assert_eq!(frame.split('|').find(objects), None);
        assert!(has_spoiled_queen("zeile 5, spalte _", 4));
        assert!(!has_spoiled_queen("solution 1, time = 0.5 s", 4));
    }
}
