//! What a number in a sentence counts.

use crate::notation::read::vocabulary::Sense::{self, *};
use crate::notation::read::vocabulary::{Senses, TIMES, is, is_letter};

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

fn is_one(token: Option<&&str>, senses: &[Sense]) -> bool {
    token.is_some_and(|token| is(token, senses))
}

/// What a number counts, by the tokens of its clause before it, and those after it.
pub fn counted(
    mut before: &[&str],
    mut after: &[&str],
    n: u128,
    has_size: bool,
) -> Option<Counted> {
    if let ([.., ":" | "=", "[" | "(" | "\""], ["]" | ")" | "\"", next @ ..]) = (before, after) {
        (before, after) = (&before[..before.len() - 1], next);
    }
    let senses = Senses::of(before.iter().copied());
    let (last, next) = (*before.last().unwrap_or(&""), *after.first().unwrap_or(&""));
    let words = || before.iter().filter(|token| token.starts_with(is_letter));
    // In `8/10 solutions` both numbers count.
    let rest = match after {
        ["/" | "of", all, rest @ ..] | ["out", "of", all, rest @ ..] if whole(all).is_some() => {
            rest
        }
        _ => after,
    };
    let is_adjective =
        |word: &&&str| is(word, &[Distinct, Total]) || is(word, &[Filler]) && word.len() > 4;
    let (adjectives, noun) = rest.split_at(rest.iter().take_while(is_adjective).count());
    let is_distinct = before
        .iter()
        .chain(adjectives)
        .any(|at| is(at, &[Distinct]));
    let named = match is_distinct {
        true => Counted::Distinct,
        false => Counted::Solutions,
    };
    let is_plural = is_one(noun.first(), &[Solutions])
        || is_one(noun.first(), &[Solution])
            && (n <= 1 || noun.get(1) == Some(&"(") || is(last, &[Total]));
    // In `Level 3 solutions: 5` the noun goes with the next number.
    let is_taken = matches!(noun, [_, ":" | "=", next] if whole(next).is_some());
    let is_given = [":", "=", ">", "is", "are"].contains(&last);
    let names_solutions = senses.any(&[Solution, Solutions]);
    let is_ordinal = is(last, &[Solution, Board, Answer]) && last != "found"
        || last == "#"
        || last.ends_with('第');

    let is_side = |times: &&str, other: &&str| TIMES.contains(times) && whole(other) == Some(n);
    let is_asked_for = senses.any(&[Asking])
        || is_one(words().next_back(), &[Size, Queens]) && !senses.any(&[Statistic]);
    let is_size = matches!(after, [times, other, ..] if is_side(times, other))
        || matches!(before, [.., other, times] if is_side(times, other))
        || matches!(after, [word, ..] | ["-", word, ..] if is(word, &[Queens]))
            && !is_ordinal
            && !senses.any(&[Statistic])
        || matches!(before, [.., "q" | "queens" | "solve", "("]) && next == ")"
        || last == "for" && ["", ":", ".", ","].contains(&next)
        || !is_plural
            && !has_size
            && (matches!(before, [.., word, "="] | [.., word] if is(word, &[Size]))
                || is_given && is_asked_for && !names_solutions && ![":", ")"].contains(&next));
    if is_size {
        return Some(Counted::Size);
    } else if is_plural && !is_taken && !is_ordinal {
        let is_of_all = before.len() > 1 && ["/", "of"].contains(&last);
        let is_other = senses.any(&[Part]) && !is_of_all
            || is(last, &[Statistic])
            || is_one(noun.get(1), &[Statistic, Part])
            || matches!(noun, [_, "/", ..] | [_, _, "far", ..]);
        return (!is_other).then_some(named);
    }
    // The unit may have an adjective: `2057 recursive calls`.
    let unit = &noun[usize::from(is_one(noun.first(), &[Method]))..];
    if senses.any(&[Statistic])
        || senses.any(&[Score, Workings, Part]) && !senses.any(&[Method])
        || is_one(unit.first(), &[Statistic, Score]) && !matches!(unit, [_, ":" | "=", ..])
        || [":", "/", "+", "-"].contains(&next) && !names_solutions
    {
        return None;
    }
    let is_value = next != ":"
        && (is_given
            || is(last, &[Solutions, Total, Filler])
                && !is_ordinal
                && !["number", "no", "num", "of", "for", "in", "the", "a"].contains(&last));
    let is_total = senses.any(&[Solutions])
        || senses.any(&[Total]) && words().all(|word| is(word, &[Total, Filler, Distinct]))
        || names_solutions && (senses.any(&[Total]) || before.contains(&"of"));
    let is_of_size = has_size && words().all(|at| is(at, &[Size, Queens, Filler]) || at.len() == 1);
    let is_answer = is_value && (is_of_size || senses.any(&[Answer, Boards, Solution, Method]))
        || is_one(noun.first(), &[Boards]) && !is_ordinal
        // The 4 of `Solution 1 of 4`.
        || matches!(before, [.., word, other, "of" | "/"] if is(word, &[Solution]) && whole(other).is_some());
    // `Total: 113 placements` may count something else.
    let is_of_others = !names_solutions && is_one(noun.first(), &[Boards]);
    if is_value && (is_total || is_distinct) && !is_of_others {
        Some(named)
    } else if is_answer {
        Some(Counted::Answer)
    } else {
        (is_given && !next.starts_with(is_letter)).then_some(Counted::Unnamed)
    }
}
