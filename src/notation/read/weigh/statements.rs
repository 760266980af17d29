//! What a line says in words: the size of the board, a count, or that there is no solution.

use super::counts::{Counted, counted, is_size, whole};
use crate::notation::read::ledger::STRUCK;
use crate::notation::read::scan::numbers::{end_of, end_of_number};
use crate::notation::read::vocabulary::{Sense::*, *};

/// A sentence has fewer words and marks.
const MOST_TOKENS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Said {
    NoSolution,
    /// `false.`, `None` or `[]`, which may also end a list of answers.
    Nothing,
    Count(u128, Counted),
    /// A line of a table: the figures after its size.
    Figures(Vec<u128>),
}

/// The size that a line states, and what else.
pub fn read(line: &str) -> (Option<usize>, Vec<Said>) {
    let (tokens, mut size, mut said) = (tokens(line), None, Vec::new());
    let is_unit = |token: &str| token.len() < 3 && is(token, &[Statistic]);
    let is_bare = |at: &&str| has_digit(at) || ".,;:|│=->\"'[]".contains(at) || is_unit(at);
    let first = tokens.iter().find(|token| !"|│\"'[".contains(**token));
    if first.is_some_and(|first| whole(first).is_some()) && tokens.iter().all(is_bare) {
        return figures(line, &tokens);
    }
    let mut clause = 0;
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[clause.min(at)..at], &tokens[at + 1..]);
        let opens_words =
            matches!(after, [next, ..] | ["[", next, ..] if next.starts_with(is_letter));
        if ",;|?".contains(token) || ":>(.".contains(token) && opens_words {
            clause = at + 1;
        }
        let Some(number) = whole(token) else { continue };
        if is_size(before, after, number, size.is_some()) {
            size = size.or(number.try_into().ok());
            // One that ends its line may be a count after a prompt.
            let is_side = before.iter().any(|token| TIMES.contains(token));
            let is_last = matches!(after, [] | ["." | ";"]) && !is_side;
            said.extend(is_last.then_some(Said::Count(number, Counted::Size)));
        } else if let Some(counted) = counted(before, after, number, size.is_some()) {
            said.push(Said::Count(number, counted));
            let is_its_noun = |word: &&&str| is(word, &[Solutions, Distinct, Filler]);
            if !matches!(after, ["/" | "of" | "out", ..]) {
                clause = at + 1 + after.iter().take_while(is_its_noun).count();
            }
        }
    }
    said.extend(denial(line).filter(|_| !line.contains(STRUCK)));
    (size, said)
}

/// What a line of numbers and no words says: a count, or a size and its figures.
fn figures(line: &str, tokens: &[&str]) -> (Option<usize>, Vec<Said>) {
    let numbers = Vec::from_iter(tokens.iter().filter_map(|token| whole(token)));
    let is_plain = |token: &&str| whole(token).is_some() || ".;\"'[]".contains(token);
    let is_alone = tokens.iter().all(is_plain);
    match (&numbers[..], line.matches(['[', ']']).count()) {
        (&[n], 0) | (&[n @ (2..)], 2) if is_alone => (None, vec![Said::Count(n, Counted::Answer)]),
        (&[n, _, ..], 0) => (n.try_into().ok(), vec![Said::Figures(numbers[1..].into())]),
        _ => (None, Vec::new()),
    }
}

fn denial(line: &str) -> Option<Said> {
    // An aside may say how hard it tried.
    let aside = line.find(" (").filter(|&at| line[..at].contains(' '));
    let text = &line[..aside.unwrap_or(line.len())];
    let (senses, is_short) = (Senses::of(words(text)), words(text).count() <= 2);
    let has_subject = senses.any(&[Solution, Solutions, Queens, Task, Asking]);
    let is_about_a_step = senses.any(&[Workings, Part])
        || senses.any(&[Position]) && has_digit(text)
        || has_phrase(text, "error|file");
    // That no queens attack is praise, unless it is what could not be done.
    let is_praise = (senses.any(&[Score]) || has_phrase(text, "attack|threat"))
        && !senses.any(&[Task])
        && !has_phrase(text, "no sol|no way");
    let has_no = words(text).any(|word| word == "no") && !has_phrase(text, "no.|no of");
    let is_denial = has_phrase(text, DENIALS)
        || has_phrase(text, VAGUE_DENIALS) && (has_subject || is_short)
        || has_no && has_phrase(text, " possible| exist");
    let mut parts = text.trim_matches([' ', '=']).rsplit([':', '=', '>', '?']);
    let value = parts.next()?.trim_matches([' ', '.', '!']);
    let is_nothing = (is(value, &[Nothing]) || ["[]", "()", "[ ]"].contains(&value))
        && (has_subject || senses.any(&[Size, Answer]) || is_short && !senses.any(&[Statistic]));
    match is_denial && !is_about_a_step && !is_praise {
        true => Some(Said::NoSolution),
        false => (is_nothing || has_phrase(text, ENDINGS)).then_some(Said::Nothing),
    }
}

/// Words, single marks, and numbers with their signs, groups, fractions and exponents.
fn tokens(line: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let (Some(first), ..MOST_TOKENS) = (rest.chars().next(), tokens.len()) {
        let bytes = rest.as_bytes();
        let is_signed = first == '-' && line[..line.len() - rest.len()].ends_with(' ');
        let mut end = match first {
            _ if first.is_ascii_digit() || is_signed => end_of_number(bytes, 1),
            _ if first.is_alphabetic() => rest.len() - rest.trim_start_matches(is_letter).len(),
            _ => first.len_utf8(),
        };
        let is_group = |at: usize| end_of(bytes, at + 1, u8::is_ascii_digit) == at + 4;
        while whole(&rest[..end]).is_some() && rest[end..].starts_with(',') && is_group(end) {
            end = end_of_number(bytes, end + 1);
        }
        tokens.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_size_and_what_it_counts() {
        let count = |count| Said::Count(count, Counted::Solutions);
        for (line, size, said) in [
            ("8/10 solutions found", None, vec![count(8), count(10)]),
            ("showing 3 of 92 solutions", None, vec![count(92)]),
            ("number of solutions for n=9: 92", Some(9), vec![count(92)]),
            ("| 8 | 92 | 0.01 |", Some(8), vec![Said::Figures(vec![92])]),
            ("no solution for 3 queens", Some(3), vec![Said::NoSolution]),
            ("no solution in row 3, backtrack", None, vec![]),
        ] {
            assert_eq!(read(line), (size, said), "{line}");
        }
    }
}
