//! What a line says in words: the size of the board, a count, or that there is no solution.

use super::counts::{Counted, counted, whole};
use crate::notation::read::ledger::{STRUCK, Span};
use crate::notation::read::scan::numbers::end_of;
use crate::notation::read::vocabulary::Sense::*;
use crate::notation::read::vocabulary::{
    DENIALS, ENDINGS, Senses, TIMES, VAGUE_DENIALS, has_digit, has_phrase, is, is_letter, words,
};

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

#[derive(Debug, Default, PartialEq)]
pub struct Statements {
    pub size: Option<usize>,
    pub said: Vec<(Span, Said)>,
}

pub fn read(line: &str) -> Statements {
    let (spans, mut found) = (tokens(line), Statements::default());
    let tokens: Vec<&str> = spans.iter().map(|span| &line[span.clone()]).collect();
    if let Some(figures) = figures(line, &tokens) {
        return figures;
    }
    let mut clause = 0;
    for (at, token) in tokens.iter().enumerate() {
        let after = &tokens[at + 1..];
        let opens_words = matches!(after, [next, ..] if next.starts_with(is_letter))
            && !matches!(after, [word, "=", ..] if is(word, &[Size]));
        if ",;|?".contains(token) || ":>(.".contains(token) && opens_words {
            clause = at + 1;
        }
        let Some(number) = whole(token).filter(|_| !line[..spans[at].start].ends_with(" -")) else {
            continue;
        };
        let before = &tokens[clause.min(at)..at];
        let Some(counted) = counted(before, after, number, found.size.is_some()) else {
            continue;
        };
        if counted == Counted::Size {
            found.size = found.size.or(number.try_into().ok());
        } else if !matches!(after, ["/" | "of" | "out", ..]) {
            let is_its_noun = |word: &&&str| is(word, &[Solutions, Distinct, Filler]);
            clause = at + 1 + after.iter().take_while(is_its_noun).count();
        }
        let is_a_side = before.last().is_some_and(|last| TIMES.contains(last));
        if counted != Counted::Size || !is_a_side && after.iter().all(|at| ".;".contains(at)) {
            let count = Said::Count(number, counted);
            found.said.push((spans[at].clone(), count));
        }
    }
    let denial = denial(line).filter(|_| !line.contains(STRUCK));
    found.said.extend(denial);
    found
}

/// What a line of numbers and no words says: a count, or a size and its figures.
fn figures(line: &str, tokens: &[&str]) -> Option<Statements> {
    let is_bare = |token: &&str| {
        has_digit(token)
            || ".,;:|│=->\"'[]".contains(token)
            || is(token, &[Statistic]) && token.len() < 3
    };
    let first = tokens.iter().find(|token| !"|│\"'[".contains(**token))?;
    whole(first).filter(|_| tokens.iter().all(is_bare))?;
    let numbers: Vec<u128> = tokens.iter().filter_map(|token| whole(token)).collect();
    let is_plain = |token: &&str| whole(token).is_some() || ".;\"'[]".contains(token);
    let is_alone = tokens.iter().all(is_plain) && line.contains('[') == line.contains(']');
    let (size, said) = match (&numbers[..], line.contains('[')) {
        (&[count], false) | (&[count @ (2..)], true) if is_alone => {
            (None, Said::Count(count, Counted::Answer))
        }
        (&[size, _, ..], false) if !line.contains(']') => {
            (size.try_into().ok(), Said::Figures(numbers[1..].to_vec()))
        }
        _ => return Some(Statements::default()),
    };
    let said = vec![(0..line.len(), said)];
    Some(Statements { size, said })
}

fn denial(line: &str) -> Option<(Span, Said)> {
    // An aside may say how hard it tried.
    let text = match line.split_once(" (") {
        Some((text, aside)) if words(text).count() > 1 && aside.contains(')') => text,
        _ => line,
    };
    let (senses, is_short) = (Senses::of(words(text)), words(text).count() <= 2);
    let has_subject = senses.any(&[Solution, Solutions, Queens, Task]);
    let is_about_a_step = senses.any(&[Workings, Part])
        || senses.any(&[Position]) && has_digit(text)
        || has_phrase(text, "error|file");
    // That no queens attack is praise, unless it is what could not be done.
    let is_praise = (senses.any(&[Score]) || has_phrase(text, "attack|threat"))
        && !senses.any(&[Task])
        && !has_phrase(text, "no sol|no way");
    let mut after_no = words(text).skip_while(|&word| word != "no").skip(1).take(3);
    let is_denial = has_phrase(text, DENIALS)
        || after_no.any(|word| ["possible", "exists", "exist"].contains(&word))
        || has_phrase(text, VAGUE_DENIALS) && (has_subject || is_short);
    let mut parts = text.trim_matches([' ', '=']).split([':', '=', '>', '?']);
    let value = parts.next_back()?.trim_matches([' ', '.', '!']);
    let is_nothing = (is(value, &[Nothing]) || ["[]", "()", "[ ]"].contains(&value))
        && (has_subject || senses.any(&[Size, Answer]) || is_short && !senses.any(&[Statistic]));
    match is_denial && !is_about_a_step && !is_praise {
        true => Some((0..0, Said::NoSolution)),
        false => {
            (is_nothing || has_phrase(text, ENDINGS)).then_some((0..line.len(), Said::Nothing))
        }
    }
}

/// Words, numbers with their groups, fractions and exponents, and single marks.
fn tokens(line: &str) -> Vec<Span> {
    let (bytes, mut end) = (line.as_bytes(), 0);
    let digits = |from: usize| end_of(bytes, from, u8::is_ascii_digit) - from;
    let next = || {
        let rest = line[end..].trim_start();
        let (start, first) = (line.len() - rest.len(), rest.chars().next()?);
        end = match first {
            '0'..='9' => start + digits(start),
            _ if first.is_alphabetic() => line.len() - rest.trim_start_matches(is_letter).len(),
            _ => start + first.len_utf8(),
        };
        while first.is_ascii_digit() && end < bytes.len() {
            let sign = usize::from(matches!(bytes[end..], [b'e', b'+' | b'-', ..]));
            match (bytes.get(end), digits(end + 1 + sign)) {
                // A time of day is one token.
                (Some(b':'), more @ 2) if bytes.get(end + 3) == Some(&b':') => {
                    end += 2 + more + digits(end + 4)
                }
                (Some(b','), more @ 3) | (Some(b'.' | b'e'), more @ 1..) => end += 1 + sign + more,
                _ => break,
            }
        }
        Some(start..end)
    };
    std::iter::from_fn(next).take(MOST_TOKENS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_size_and_what_it_counts() {
        let (count, named) = (Said::Count, Counted::Solutions);
        for (line, size, said) in [
            (
                "8/10 solutions found",
                None,
                vec![count(8, named), count(10, named)],
            ),
            ("showing 3 of 92 solutions", None, vec![count(92, named)]),
            (
                "number of solutions for n=9: 92",
                Some(9),
                vec![count(92, named)],
            ),
            (
                "8\u{fffd}8: 92 l\u{fffd}sungen in 3 ms",
                Some(8),
                vec![count(92, named)],
            ),
            ("error on line 92", None, vec![]),
            ("no queens attack", None, vec![]),
            ("| 8 | 92 | 0.01 |", Some(8), vec![Said::Figures(vec![92])]),
            ("no solution for 3 queens", Some(3), vec![Said::NoSolution]),
            ("no solution in row 3, backtrack", None, vec![]),
        ] {
            let found = read(line);
            let read = Vec::from_iter(found.said.into_iter().map(|said| said.1));
            assert_eq!((found.size, read), (size, said), "{line}");
        }
    }
}
