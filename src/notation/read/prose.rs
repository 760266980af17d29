//! The words around boards: labels, prompts, counts, and statements that there is no solution.

use super::item::Item;
use super::lists::words;
use crate::notation::drawing::are_headings;

/// Words that may stand before a board without a colon.
const NAMES: [&str; 7] = [
    "solution",
    "board",
    "answer",
    "queens",
    "result",
    "positions",
    "columns",
];

/// Whether a line is what somebody typed at a prompt.
pub fn is_prompt(line: &str) -> bool {
    let (first, rest) = line.trim_start().split_once(' ').unwrap_or((line, ""));
    // A lone > may also quote a board.
    let calls = rest.starts_with(char::is_alphabetic)
        && rest
            .split(' ')
            .next()
            .is_some_and(|word| word.contains('('));
    line.contains("?-")
        || ["$", ">>>", "ps"].contains(&first)
        || (first == "in" && rest.starts_with('['))
        || (first == ">" && calls)
        || (first.ends_with('>') && first.starts_with(char::is_alphabetic))
}

pub fn denies_solutions(line: &str) -> bool {
    const PHRASES: [&str; 6] = [
        "no solution",
        "no valid",
        "no answer",
        "unsat",
        "infeasible",
        "unsolvable",
    ];
    // An error message may have these too, so they need a subject, or to stand alone.
    const VAGUE: [&str; 4] = ["not exist", "n't exist", "not possible", "impossible"];
    const SUBJECTS: [&str; 4] = ["solution", "queens ", "place", "puzzle"];
    const WORDS: [&str; 9] = [
        "false", "no", "none", "nil", "null", "nothing", "fail", "failure", "-1",
    ];
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    has(&PHRASES)
        || (has(&VAGUE) && (has(&SUBJECTS) || words(line).count() <= 2) && !has(&["error", "file"]))
        || WORDS.contains(&line.trim().trim_end_matches(['.', '!']))
}

/// A queen in words, as in `Row 1: column 2` or `"row": 1, "col": 2`.
pub fn named_square(text: &str) -> Option<[u32; 2]> {
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(40)
        .collect();
    let after = |names: &[&str]| {
        let mut named = words.windows(2).filter(|pair| names.contains(&pair[0]));
        named.next().filter(|_| named.next().is_none())?[1]
            .parse()
            .ok()
    };
    Some([after(&["row"])?, after(&["col", "column"])?])
}

/// A line without the label before its board, as in `Solution 3:`, `S =`, `3)` or `- `; and that label.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let before_brackets = line.split(['[', '{']).next().unwrap_or(line);
    let named = || {
        let end = before_brackets.rfind([':', '='])?;
        Some((&line[..end], line[end + 1..].trim_start_matches('>')))
    };
    let first_word = || {
        let (first, rest) = line.split_once([' ', '\t'])?;
        let number = first
            .strip_suffix(['.', ')'])
            .or_else(|| first.strip_prefix('#'));
        // `0. 1. 0.` is a row of decimals.
        let is_numbered =
            number.is_some_and(|number| number.parse::<u64>().is_ok()) && !rest.contains(". ");
        (is_numbered || NAMES.contains(&first) || ["-", "*", ">", "=>"].contains(&first))
            .then_some((first, rest))
    };
    named().or_else(first_word)
}

/// The number in a line such as `92 solutions` or `Total: 14,200`.
pub fn count(line: &str) -> Option<Item> {
    let words: Vec<&str> = line
        .split([' ', '\t', ':', '=', ';'])
        .filter(|word| !word.is_empty())
        .take(40)
        .collect();
    let number = |word: &str| {
        word.trim_matches([',', '.', '(', ')'])
            .replace(',', "")
            .parse()
            .ok()
    };
    let is_noun = |word: &str| word.starts_with("solution") || word.starts_with("board");
    let is_total = ["solutions", "total", "count"]
        .iter()
        .any(|word| line.contains(word));
    let before_noun = words
        .windows(2)
        .find_map(|pair| number(pair[0]).filter(|_| is_noun(pair[1]) && !pair[0].ends_with(',')));
    let after_sign = || {
        number(line.rsplit_once([':', '='])?.1.trim()).filter(|_| is_total && !line.contains("n ="))
    };
    let alone = || {
        let mut groups = line.trim().split(',');
        let is_grouped =
            groups.next()?.len() <= 3 && line.contains(',') && groups.all(|group| group.len() == 3);
        number(line.trim()).filter(|_| is_grouped)
    };
    before_noun
        .or_else(after_sign)
        .or_else(alone)
        .map(Item::Count)
}

/// Whether a line is the heading of a table: `id,r1,r2,…`, pandas's `,0,1,2,…`, R's `[,1] [,2] …`, or
/// a statement of its shape.
pub fn is_heading(line: &str) -> bool {
    const COUNTERS: [&str; 9] = [
        "", "#", "id", "no", "no.", "index", "number", "solution", "board",
    ];
    let mut fields = line
        .split([',', ';', '\t'])
        .map(|field| field.trim().trim_matches('"'));
    let is_numbered = fields.next().is_some_and(|first| COUNTERS.contains(&first));
    let fields: Vec<&str> = fields.take(8).collect();
    let number = |field: &&str| {
        field
            .trim_start_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '_')
            .parse()
            .ok()
    };
    let is_named = fields
        .iter()
        .all(|field| field.starts_with(char::is_alphabetic))
        || line.starts_with([',', ';']);
    let numbers: Option<Vec<u32>> = fields.iter().map(number).collect();
    (is_numbered && is_named && numbers.is_some_and(|numbers| are_headings(&numbers)))
        || ["[,1]", "shape:", "shape ="]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
}
