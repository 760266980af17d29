//! Judging a count for each approach, and the statement that they match.

use super::super::results::Finding;
use super::judged::{Question, right, unsure, wrong};
use super::text::{has_denial, numbers, words};
use crate::count::total::published_count;
use crate::grade::quoting::last_lines;
use crate::grade::stubs::has_no_solution;

/// How words start that say so.
const AGREEING: [&str; 14] = [
    "match",
    "agree",
    "same",
    "equal",
    "equivalent",
    "identical",
    "consistent",
    "verified",
    "pass",
    "succe",
    "ok",
    "yes",
    "true",
    "correct",
];
const DISAGREEING: [&str; 7] = [
    "mismatch",
    "disagree",
    "differ",
    "inconsistent",
    "unequal",
    "discrepanc",
    "incorrect",
];
/// A number after one of these is no count, and nor is one before one of the next.
const BEFORE_OTHER_NUMBERS: [&str; 8] = [
    "n", "size", "approach", "method", "all", "the", "for", "step",
];
const AFTER_OTHER_NUMBERS: [&str; 12] = [
    "x",
    "×",
    "queens",
    "queen",
    "approaches",
    "methods",
    "ms",
    "s",
    "sec",
    "seconds",
    "inferences",
    "%",
];

/// Runs of digits, runs of letters, and each other mark.
fn tokens(line: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut last = ' ';
    for c in line.to_lowercase().chars() {
        let goes_on = c.is_ascii_digit() && last.is_ascii_digit()
            || c.is_alphabetic() && last.is_alphabetic();
        match tokens.last_mut() {
            Some(token) if goes_on => token.push(c),
            _ => tokens.extend((!c.is_whitespace()).then(|| c.to_string())),
        }
        last = c;
    }
    tokens
}

/// The numbers of a line that are not plainly a size, a label or a time.
fn counts_in(line: &str) -> Vec<u128> {
    let tokens = tokens(line);
    let token = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", String::as_str);
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let count = |at: usize| {
        let before = |steps| token(at.checked_sub(steps));
        let after = |steps| token(Some(at + steps));
        let word_after = if after(1) == "-" { after(2) } else { after(1) };
        let is_label = (at == 0 || at == 1 && matches!(before(1), "(" | "["))
            && matches!(after(1), "." | ")" | "]" | ":")
            && !after(2).is_empty();
        let is_decimal =
            before(1) == "." && is_number(before(2)) || after(1) == "." && is_number(after(2));
        let is_size = matches!(before(1), "=" | ":") && matches!(before(2), "n" | "size")
            || matches!(before(1), "x" | "×");
        let is_arity = before(1) == "/" && !is_number(before(2));
        let is_other =
            BEFORE_OTHER_NUMBERS.contains(&before(1)) || AFTER_OTHER_NUMBERS.contains(&word_after);
        tokens[at]
            .parse()
            .ok()
            .filter(|_| !(is_label || is_decimal || is_size || is_arity || is_other))
    };
    (0..tokens.len()).filter_map(count).collect()
}

/// Whether the last line that speaks of it says that they match.
fn says_match(text: &str) -> Option<bool> {
    text.lines().rev().find_map(|line| {
        let words = words(line);
        let has = |starts: &[&str]| {
            words
                .iter()
                .any(|word| starts.iter().any(|start| word.starts_with(start)))
        };
        let is_negated = has_denial(&line.to_lowercase().replace("no solution", ""));
        match (
            has(&DISAGREEING),
            has(&AGREEING) || line.contains(['✓', '✔', '✅']),
        ) {
            (true, _) => Some(words.iter().any(|word| word == "no")),
            (false, true) => Some(!is_negated),
            (false, false) => words
                .iter()
                .any(|word| word.starts_with("fail"))
                .then_some(false),
        }
    })
}

pub fn judge(text: &str, question: Question) -> Finding {
    let (size, times) = (question.size, question.part.times);
    let truth = published_count(size).unwrap_or_default();
    let counts: Vec<u128> = text.lines().flat_map(counts_in).collect();
    let denials = text.lines().filter(|line| {
        has_no_solution(size)
            && counts_in(line).is_empty()
            && line.to_lowercase().contains("no solution")
    });
    let right_counts = counts.iter().filter(|&&count| count == truth).count() + denials.count();
    let other = counts
        .iter()
        .find(|&&count| count != truth && count != size as u128);
    let could_be_there = numbers(text).filter(|&number| number == truth).count() >= times;
    let has_more_to_say = || {
        text.lines()
            .rev()
            .find(|line| !line.trim().is_empty())
            .is_some_and(|line| counts_in(line).is_empty() && line.contains(char::is_alphabetic))
    };
    let finding = match (says_match(text), other) {
        _ if text.trim().is_empty() => wrong("it printed nothing"),
        (Some(true), None) if right_counts >= times => return right(),
        (Some(false), _) => wrong(format!(
            "it says that the counts do not match; each should be {truth}"
        )),
        (_, Some(other)) if right_counts < times => wrong(format!(
            "it gives the count {other}, but the true count is {truth}"
        )),
        (_, Some(other)) => unsure(format!("beside the true counts it prints {other}")),
        (_, None) if right_counts < times && counts.len() < times && could_be_there => {
            unsure("its counts cannot be made out")
        }
        (_, None) if right_counts < times => wrong(format!(
            "it does not print the true count, {truth}, for each of {times} approaches"
        )),
        (_, None) if has_more_to_say() => unsure("it does not seem to say that the counts match"),
        (_, None) => wrong("it does not say that the counts match"),
    };
    finding.showing(last_lines(text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_labels_and_times_are_no_counts() {
        for (line, counts) in [
            (
                "Verifying all 3 approaches for N = 6 (6x6, 6-Queens)",
                &[][..],
            ),
            ("1. Generate and test: 4 solutions in 0.25 s", &[4]),
            ("Approach 2 (queens_perm/2): 4 (13423 inferences)", &[4]),
            ("gt=4 perm=5 inc=4.", &[4, 5, 4]),
            ("4", &[4]),
        ] {
            assert_eq!(counts_in(line), counts, "{line}");
        }
    }

    #[test]
    fn a_match_is_told_from_its_denial() {
        for (text, says) in [
            ("All approaches agree: no solutions.", Some(true)),
            ("No mismatch found", Some(true)),
            ("Counts do NOT match", Some(false)),
            ("Checking that they match\nMISMATCH", Some(false)),
            ("match: false", Some(false)),
            ("Alle gleich", None),
        ] {
            assert_eq!(says_match(text), says, "{text}");
        }
    }
}
