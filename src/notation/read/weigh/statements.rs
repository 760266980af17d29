//! What a line says in words: the size of the board, a count, or that there is no solution.

use crate::notation::read::ledger::{STRUCK, Span};
use crate::notation::read::vocabulary::Sense::{self, *};
use crate::notation::read::vocabulary::{
    DENIALS, Senses, VAGUE_DENIALS, has_phrase, is, is_letter, words,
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

/// How plainly a number is a count of solutions, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    /// `Total solutions: 92`
    Solutions,
    /// `12 distinct solutions`
    Distinct,
    /// `Answer: 92`, or a number that has a line to itself.
    Answer,
    /// It is given as a value, and is no time or statistic.
    Unnamed,
    /// `N = 92`, which is a count only if nothing else is.
    Size,
}

#[derive(Debug, Default, PartialEq)]
pub struct Statements {
    pub size: Option<usize>,
    pub said: Vec<(Span, Said)>,
}

pub fn read(line: &str) -> Statements {
    let (spans, mut found) = (tokens(line), Statements::default());
    let tokens: Vec<&str> = spans.iter().map(|span| &line[span.clone()]).collect();
    let numbers: Vec<u128> = tokens.iter().filter_map(|token| whole(token)).collect();
    let is_bare = tokens.iter().all(|token| {
        token.starts_with(|c: char| c.is_ascii_digit())
            || ".,;:|│=->\"'[]".contains(token)
            || is(token, &[Statistic]) && token.len() < 3
    });
    if is_bare
        && !line.trim_start().starts_with('-')
        && tokens
            .iter()
            .find(|token| !"|│\"'[".contains(**token))
            .is_some_and(|first| whole(first).is_some())
    {
        match numbers[..] {
            [count]
                if (count > 1 || !line.contains('['))
                    && line.contains('[') == line.contains(']')
                    && tokens
                        .iter()
                        .all(|token| whole(token).is_some() || ".;\"'[]".contains(token)) =>
            {
                found
                    .said
                    .push((0..line.len(), Said::Count(count, Counted::Answer)))
            }
            [size, _, ..] if !line.contains('[') => {
                found = Statements {
                    size: size.try_into().ok(),
                    said: vec![(0..line.len(), Said::Figures(numbers[1..].to_vec()))],
                }
            }
            _ => {}
        }
        return found;
    }
    let mut clause = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_before_word = tokens
            .get(at + 1)
            .is_some_and(|next| next.starts_with(is_letter));
        if [",", ";", "|", "?"].contains(token)
            || [":", ">", "(", "."].contains(token)
                && is_before_word
                && !is_size_next(&tokens[at + 1..])
        {
            clause = at + 1;
        }
        let Some(number) = whole(token).filter(|_| !line[..spans[at].start].ends_with(" -")) else {
            continue;
        };
        let (before, after) = (&tokens[clause.min(at)..at], &tokens[at + 1..]);
        let counted = counted(before, after, number, found.size.is_some());
        if counted == Some(Counted::Size) {
            found.size = found.size.or(number.try_into().ok());
        } else if counted.is_some() && !matches!(after.first(), Some(&("/" | "of" | "out"))) {
            clause = at
                + 1
                + after
                    .iter()
                    .take_while(|word| is(word, &[Solutions, Distinct, Filler]))
                    .count();
        }
        let is_value =
            counted != Some(Counted::Size) || after.iter().all(|token| ".;".contains(token));
        found.said.extend(
            counted
                .filter(|_| is_value)
                .map(|counted| (spans[at].clone(), Said::Count(number, counted))),
        );
    }
    found
        .said
        .extend(denial(line).filter(|_| !line.contains(STRUCK)));
    found
}

fn is_size_next(tokens: &[&str]) -> bool {
    matches!(tokens, [word, "=", ..] if is(word, &[Size]))
}

fn whole(token: &str) -> Option<u128> {
    let digits = token
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| token.strip_suffix(".0").unwrap_or(token))?;
    digits.replace(',', "").parse().ok()
}

/// What a number counts, by the tokens of its clause before it, and those after it.
fn counted(
    mut before: &[&str],
    mut after: &[&str],
    number: u128,
    has_size: bool,
) -> Option<Counted> {
    if let ([rest @ .., ":" | "=", "[" | "(" | "\""], [_, next @ ..]) = (before, after)
        && ["]", ")", "\""].contains(&after[0])
    {
        (before, after) = (&before[..=rest.len()], next);
    }
    let (senses, last) = (
        Senses::of(before.iter().copied()),
        before.last().copied().unwrap_or(""),
    );
    let is_one =
        |token: Option<&&str>, senses: &[Sense]| token.is_some_and(|token| is(token, senses));
    // In `8/10 solutions` both numbers count.
    let noun = match after {
        ["/" | "of", other, rest @ ..] | ["out", "of", other, rest @ ..]
            if whole(other).is_some() =>
        {
            rest
        }
        _ => after,
    };
    let adjectives = noun
        .iter()
        .take_while(|word| is(word, &[Distinct, Total]) || is(word, &[Filler]) && word.len() > 4)
        .count();
    let is_distinct =
        senses.any(&[Distinct]) || Senses::of(noun[..adjectives].iter().copied()).any(&[Distinct]);
    let (named, noun) = (
        if is_distinct {
            Counted::Distinct
        } else {
            Counted::Solutions
        },
        &noun[adjectives..],
    );
    let is_plural = is_one(noun.first(), &[Solutions])
        || is_one(noun.first(), &[Solution])
            && (number <= 1 || noun.get(1) == Some(&"(") || is(last, &[Total]));
    // In `Level 3 solutions: 5` the noun goes with the next number.
    let is_taken =
        matches!(noun, [_, ":" | "=", next, ..] if whole(next).is_some()) && noun.len() == 3;
    let is_given = [":", "=", ">", "is", "are"].contains(&last);
    let (subject, names_solutions) = (
        before.iter().rfind(|token| token.starts_with(is_letter)),
        senses.any(&[Solution, Solutions]),
    );
    let is_ordinal = is(last, &[Solution, Board, Answer]) && last != "found"
        || last == "#"
        || last.ends_with('第');

    if matches!(after, ["x" | "×" | "\u{fffd}" | "*" | "by", other, ..] if whole(other) == Some(number))
        || matches!(before, [.., other, "x" | "×" | "\u{fffd}" | "*" | "by"] if whole(other) == Some(number))
        || matches!(after, [word, ..] | ["-", word, ..] if is(word, &[Queens]))
            && !is_ordinal
            && !senses.any(&[Statistic])
        || matches!(before, [.., word, "="] | [.., word] if is(word, &[Size]) && !is_plural)
            && !has_size
        || matches!(
            (before, after),
            ([.., "q" | "queens" | "solve", "("], [")", ..])
                | ([.., "for"], [] | [":" | "." | ",", ..])
        )
        || is_given
            && !is_plural
            && !names_solutions
            && !has_size
            && !matches!(after, [":" | ")", ..])
            && (is_one(subject, &[Size, Queens]) && !senses.any(&[Statistic])
                || senses.any(&[Asking]))
    {
        return Some(Counted::Size);
    } else if is_plural && !is_taken && !is_ordinal {
        let is_of_all = before.len() > 1 && ["/", "of"].contains(&last);
        let is_other = senses.any(&[Part]) && !is_of_all
            || is_one(before.last(), &[Statistic])
            || is_one(noun.get(1), &[Statistic, Part])
            || noun.get(1) == Some(&"/")
            || noun.get(2) == Some(&"far");
        return (!is_other).then_some(named);
    } else if senses.any(&[Statistic])
        || senses.any(&[Score, Workings, Part]) && !senses.any(&[Method])
        || is_one(noun.first(), &[Statistic, Score]) && !matches!(noun.get(1), Some(&(":" | "=")))
        || matches!(after.first(), Some(&(":" | "/" | "+" | "-"))) && !names_solutions
    {
        return None;
    }
    let is_total = senses.any(&[Total])
        && before
            .iter()
            .all(|token| !token.starts_with(is_letter) || is(token, &[Total, Filler, Distinct]));
    let is_value = (is_given
        || is(last, &[Solutions, Total, Filler])
            && !is_ordinal
            && !["number", "no", "num", "of", "for", "in", "the", "a"].contains(&last))
        && after.first() != Some(&":");
    match () {
        () if is_value
            && (senses.any(&[Solutions])
                || is_total
                || names_solutions && (senses.any(&[Total]) || before.contains(&"of"))) =>
        {
            Some(named)
        }
        () if is_value
            && has_size
            && before.iter().all(|token| {
                !token.starts_with(is_letter)
                    || is(token, &[Size, Queens, Filler])
                    || token.len() == 1
            }) =>
        {
            Some(Counted::Answer)
        }
        () if is_value && is_distinct => Some(Counted::Distinct),
        () if is_value && senses.any(&[Answer, Boards, Solution, Method])
            || is_one(noun.first(), &[Boards]) && !is_ordinal =>
        {
            Some(Counted::Answer)
        }
        // The 4 of `Solution 1 of 4`.
        () if matches!(before, [.., word, other, "of" | "/"] if is(word, &[Solution]) && whole(other).is_some()) => {
            Some(Counted::Answer)
        }
        () => (is_given
            && !after
                .first()
                .is_some_and(|next| next.starts_with(is_letter)))
        .then_some(Counted::Unnamed),
    }
}

fn denial(line: &str) -> Option<(Span, Said)> {
    // An aside may say how hard it tried.
    let text = line.split_once(" (").map_or(line, |(text, aside)| {
        if words(text).count() > 1 && aside.contains(')') {
            text
        } else {
            line
        }
    });
    let senses = Senses::of(words(text));
    let has_subject = senses.any(&[Solution, Solutions, Queens])
        || words(text).any(|word| ["place", "placed", "puzzle", "solved"].contains(&word));
    let is_about_a_step = senses.any(&[Workings, Part])
        || words(text).any(|word| {
            [
                "row",
                "column",
                "col",
                "error",
                "file",
                "yet",
                "backtracking",
            ]
            .contains(&word)
        }) && text.contains(|c: char| c.is_ascii_digit())
        || text.contains("error")
        || text.contains("file");
    let mut after_no = words(text).skip_while(|&word| word != "no").skip(1).take(3);
    let is_denial = has_phrase(text, DENIALS)
        || after_no.any(|word| ["possible", "exists", "exist"].contains(&word))
        || has_phrase(text, VAGUE_DENIALS) && (has_subject || words(text).count() <= 2);
    let value = text
        .trim_matches([' ', '='])
        .rsplit([':', '=', '>', '?'])
        .next()
        .unwrap_or(text)
        .trim_matches([' ', '.', '!']);
    let is_nothing = (is(value, &[Nothing]) || ["[]", "()", "[ ]"].contains(&value))
        && (has_subject
            || senses.any(&[Size, Answer])
            || words(text).count() <= 2 && !senses.any(&[Statistic]))
        || text.contains("unsatisfiable")
        || text.contains("infeasible")
        || text.contains("no more sol");
    match (is_denial && !is_about_a_step, is_nothing) {
        (true, _) => Some((0..0, Said::NoSolution)),
        (_, true) => Some((0..line.len(), Said::Nothing)),
        _ => None,
    }
}

/// Words, numbers with their groups, fractions and exponents, and single marks.
fn tokens(line: &str) -> Vec<Span> {
    let (bytes, mut end) = (line.as_bytes(), 0);
    let digits = |from: usize| {
        bytes
            .iter()
            .skip(from)
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    };
    let next = || {
        let start = line.len() - line[end..].trim_start().len();
        let first = line[start..].chars().next()?;
        end = start
            + match first {
                '0'..='9' => digits(start),
                _ if first.is_alphabetic() => line[start..]
                    .find(|c| !is_letter(c))
                    .unwrap_or(line.len() - start),
                _ => first.len_utf8(),
            };
        while first.is_ascii_digit() {
            let sign = usize::from(matches!(bytes[end..], [b'e', b'+' | b'-', ..]));
            match (bytes.get(end), digits(end + 1 + sign)) {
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
            ("| 8 | 92 | 0.01 |", Some(8), vec![Said::Figures(vec![92])]),
            ("no solution for 3 queens", Some(3), vec![Said::NoSolution]),
            ("no solution in row 3, backtrack", None, vec![]),
        ] {
            let found = read(line);
            assert_eq!(
                (
                    found.size,
                    Vec::from_iter(found.said.into_iter().map(|said| said.1))
                ),
                (size, said),
                "{line}"
            );
        }
    }
}
