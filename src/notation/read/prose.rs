//! The words around boards: labels, prompts, counts, and statements that there is no solution.

use super::item::Item;
use super::lists::words;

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
    let line = line.trim_start();
    line.contains("?-")
        || ["$ ", ">>>", "ps ", "in ["]
            .iter()
            .any(|prompt| line.starts_with(prompt))
        || line.starts_with("user=>")
}

pub fn denies_solutions(line: &str) -> bool {
    const PHRASES: [&str; 10] = [
        "no solution",
        "no valid",
        "no answer",
        "not exist",
        "n't exist",
        "not possible",
        "impossible",
        "unsat",
        "infeasible",
        "unsolvable",
    ];
    const WORDS: [&str; 9] = [
        "false", "no", "none", "nil", "null", "nothing", "fail", "failure", "-1",
    ];
    PHRASES.iter().any(|phrase| line.contains(phrase))
        || WORDS.contains(&line.trim().trim_end_matches(['.', '!']))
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
        .find_map(|pair| number(pair[0]).filter(|_| is_noun(pair[1])));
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

/// Whether a line heads a table whose first column only numbers the boards.
pub fn heads_numbered_table(line: &str) -> bool {
    const COUNTERS: [&str; 9] = [
        "", "#", "id", "no", "no.", "index", "number", "solution", "board",
    ];
    let fields: Vec<&str> = line
        .split([',', ';', '\t'])
        .map(|field| field.trim().trim_matches('"'))
        .take(8)
        .collect();
    let is_heading = |field: &&str| {
        words(field).count() <= 2
            && field.ends_with(|c: char| c.is_ascii_digit())
            && field.starts_with(char::is_alphabetic)
    };
    fields.len() > 3 && COUNTERS.contains(&fields[0]) && fields[1..].iter().all(is_heading)
}
