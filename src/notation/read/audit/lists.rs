//! What could be a list of numbers, or a part of one.

use super::items::Item::{self, *};
use super::items::{FEWEST, count, is_digit, smalls};

/// What a program prints for a value that it never set, perhaps after a column's letter.
const UNSET: [&str; 5] = ["none", "null", "nil", "nan", "undefined"];

/// A whole board's numbers in a row, all but one of them on it.
pub fn has_board(items: &[Item<'_>], size: usize) -> bool {
    let is_break = |item: &Item<'_>| !item.is_value() && !matches!(item, Mark(',' | ';' | '|'));
    let is_board = |stretch: &[Item<'_>]| {
        count(stretch, Item::is_value) >= size && smalls(stretch) + 1 >= size
    };
    size > FEWEST && items.split(is_break).any(is_board)
}

/// Numbers enough for a board with no word between them, or the same word between each two.
pub fn has_list(items: &[Item<'_>], size: usize) -> bool {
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
    let small = smalls(items);
    let is_long =
        small > size && small >= 2 * FEWEST && FEWEST * count(items, Item::is_figure) < small
            || items.first() == Some(&Mark('['))
                && !items.contains(&Used)
                && count(items, |item| *item == Mark(',')) > size
            || !has_words && count(items, Item::is_value) >= size.saturating_mul(size);
    items.split(is_break).any(is_list) || size > FEWEST && is_long
}

/// Two numbers with only a separator between them, and a third or the end of a list.
pub fn has_part_of_list(items: &[Item<'_>]) -> bool {
    let is_pair = |at: usize| match &items[at..] {
        [Small(_), Mark(',' | ';'), Small(_), rest @ ..] | [Small(_), Small(_), rest @ ..] => {
            matches!(rest, [] | [Mark(',' | ';')])
                || matches!(rest, [Mark(')' | ']' | '}'), ..])
                    && !matches!(items[..at], [.., Mark('(' | '[' | '{')])
                || smalls(items) >= FEWEST
        }
        _ => false,
    };
    !items.contains(&Fraction) && (0..items.len()).any(is_pair)
}

/// A line that is only brackets around too little for a board, such as `[2]` or `[_, _]`.
pub fn has_stub(items: &[Item<'_>]) -> bool {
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
                | [Mark(','), Small(_), ..]
        )
        || is_offered && (start..items.len()).any(|at| is_opener(&items[at]) && is_stub(at))
}

/// A line that ends in about as many digits as a board has, whatever is among them.
pub fn has_digits(line: &str, size: usize) -> bool {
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
pub fn has_spare_cell(items: &[Item<'_>]) -> bool {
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
        [Used, Mark(','), Word(word)] | [Used, Word(word)] => {
            UNSET.iter().any(|unset| word.ends_with(unset))
        }
        rest => matches!(rest, [Mark(',' | '(' | '[') | Small(_), Hole, ..]),
    };
    items.split(|item| *item == Used).skip(1).any(goes_on)
        || items.contains(&Used) && (0..items.len()).any(is_spare)
}

/// Whether what was used is only a part of a number: `-1Q2/…`, `2.1Q2/…` or `…/2Q1.5`.
pub fn is_cut_off(line: &str) -> bool {
    let mut afters = line.split("\0.").skip(1);
    let mut befores = line.match_indices(".\0").map(|(at, _)| &line[..at]);
    befores.any(|before| before.ends_with(is_digit))
        || line.starts_with("-\0")
        || line.contains(" -\0")
        || afters.any(|at| at.starts_with(is_digit))
}
