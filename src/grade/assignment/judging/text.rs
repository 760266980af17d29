//! Plain facts about what a student printed.

use std::collections::{BTreeMap, BTreeSet};

const DENIALS: [&str; 9] = [
    "no",
    "none",
    "not",
    "cannot",
    "false",
    "impossible",
    "unsolvable",
    "fails",
    "failed",
];

pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

pub fn numbers(text: &str) -> impl Iterator<Item = u128> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
}

pub fn has_denial(text: &str) -> bool {
    words(text)
        .iter()
        .any(|word| DENIALS.contains(&word.as_str()) || word.ends_with("n't"))
}

/// Whether a board of this size could be in it, in a notation that nobody has thought of. Text in
/// which none can be, such as "TODO", is wrong for certain.
pub fn could_hold_board(text: &str, size: usize) -> bool {
    let stated: BTreeSet<u128> = numbers(text).collect();
    let has_columns = (1..size as u128).all(|column| {
        stated.contains(&column) || column < 10 && text.contains(&column.to_string())
    });
    has_columns || could_hold_drawing(text, size)
}

/// The rows of a solution are as many different lines of one length, or have as many queens.
pub fn could_hold_drawing(text: &str, size: usize) -> bool {
    let mut by_length: BTreeMap<usize, BTreeSet<&str>> = BTreeMap::new();
    for line in text.lines() {
        by_length
            .entry(line.chars().count())
            .or_default()
            .insert(line);
    }
    let queens = text.matches(['Q', 'q', '♛', '♕']);
    let in_words = text.to_lowercase().matches("queen").count();
    by_length.values().any(|lines| lines.len() >= size)
        || queens.count().saturating_sub(in_words) >= size
}
