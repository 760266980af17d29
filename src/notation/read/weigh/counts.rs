//! What a number in a sentence counts.

use crate::notation::read::vocabulary::{Sense::*, *};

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

pub fn whole(token: &str) -> Option<u128> {
    let digits = Some(token).filter(|_| token.starts_with(|c: char| c.is_ascii_digit()))?;
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    digits.replace(',', "").parse().ok()
}

/// Whether a number is the size of the board, by the tokens of its clause before it, and those after.
/// Once a line has given that, a number that it only asks for is something else.
pub fn is_size(before: &[&str], after: &[&str], number: u128, has_size: bool) -> bool {
    let senses = Senses::of(before.iter().copied());
    let last_word = before.iter().rfind(|token| token.starts_with(is_letter));
    let is_asked_for = senses.any(&[Asking]) || is(last_word.unwrap_or(&""), &[Size, Queens]);
    let is_side = |by: &&str, other: &&str| TIMES.contains(by) && whole(other) == Some(number);
    match (before, after) {
        (_, [times, other, ..]) | ([.., other, times], _) if is_side(times, other) => true,
        ([.., "q" | "queens" | "solve", "("], [")", ..]) => true,
        ([.., "for"], [] | [":" | "." | ",", ..]) => true,
        (_, [word, ..] | ["-", word, ..]) if is(word, &[Queens]) => !is_ordinal(before),
        (_, [word, "(", ..]) if is(word, &[Solution]) => false,
        _ if has_size || after.iter().take(2).any(|word| is(word, &[Solutions])) => false,
        ([.., word, "="] | [.., word], _) if is(word, &[Size]) => true,
        _ => is_given(before) && is_asked_for && !senses.any(&[Solution, Solutions, Statistic]),
    }
}

fn is_given(before: &[&str]) -> bool {
    matches!(before, [.., ":" | "=" | ">" | "is" | "are"])
}

fn is_ordinal(before: &[&str]) -> bool {
    let last = *before.last().unwrap_or(&"");
    is(last, &[Solution, Board, Answer]) && last != "found" || last.ends_with(['#', '第'])
}

/// What any other number counts.
pub fn counted(before: &[&str], after: &[&str], number: u128, has_size: bool) -> Option<Counted> {
    let (before, after) = match (before, after) {
        ([own @ .., "[" | "(" | "\""], ["]" | ")" | "\"", rest @ ..]) if is_given(own) => {
            (own, rest)
        }
        // In `8/10 solutions` both numbers count.
        (_, ["/" | "of", _, rest @ ..] | ["out", "of", _, rest @ ..]) => (before, rest),
        _ => (before, after),
    };
    let is_long = |word: &str| word.len() > 4 || word == "of";
    let is_adjective = |word: &&&str| is_long(word) && is(word, &[Distinct, Total, Method, Filler]);
    let (adjectives, rest) = after.split_at(after.iter().take_while(is_adjective).count());
    let [last, next, noun, beyond] =
        [before.last(), after.first(), rest.first(), rest.get(1)].map(|at| *at.unwrap_or(&""));
    let senses = Senses::of(before.iter().copied());
    let is_distinct = Senses::of(before.iter().chain(adjectives).copied()).any(&[Distinct]);
    let named = [Counted::Solutions, Counted::Distinct][usize::from(is_distinct)];
    let names_solutions = senses.any(&[Solution, Solutions]);
    let words = before.iter().filter(|at| at.len() > 1 && !has_digit(at));
    let has_only = |senses| words.clone().all(|word| is(word, senses));
    // In `Level 3 solutions: 5` the noun goes with the next number.
    let is_taken = matches!(rest, [_, ":" | "=", next] if whole(next).is_some());
    let is_part =
        senses.any(&[Part]) && !["/", "of"].contains(&last) || is(beyond, &[Statistic, Part]);
    let is_other = senses.any(&[Statistic, Score])
        || senses.any(&[Workings, Part]) && !senses.any(&[Method])
        || is(noun, &[Statistic, Score]) && ![":", "="].contains(&beyond)
        || [":", "/", "+", "-"].contains(&next) && !names_solutions;
    let is_value =
        next != ":" && (is_given(before) || is(last, &[Solutions, Total]) || last == "found");
    let is_number_of = (before.windows(2)).any(|two| is(two[0], &[Filler]) && two[1] == "of");
    let is_total = senses.any(&[Total]) && (names_solutions || has_only(&[Total, Filler]));
    let has_noun = |senses| is(noun, senses) && !is_taken && !is_ordinal(before);
    let is_singular = has_noun(&[Solution]) && (number <= 1 || beyond == "(" || is(last, &[Total]));
    Some(match before {
        _ if has_noun(&[Solutions]) || is_singular => (!is_part).then_some(named)?,
        _ if is_other => return None,
        // `Total: 113 placements` may count something else.
        _ if has_noun(&[Boards]) && !names_solutions && last != "of" => Counted::Answer,
        _ if is_value && (senses.any(&[Solutions]) || is_total || is_distinct) => named,
        _ if is_value && names_solutions && is_number_of => named,
        _ if is_value && senses.any(&[Answer, Boards, Solution, Method]) => Counted::Answer,
        _ if is_value && has_size && has_only(&[Size, Queens, Filler]) => Counted::Answer,
        // The 4 of `Solution 1 of 4`.
        [.., word, _, "of" | "/"] if is(word, &[Solution]) => Counted::Answer,
        _ => (is_given(before) && !next.starts_with(is_letter)).then_some(Counted::Unnamed)?,
    })
}
