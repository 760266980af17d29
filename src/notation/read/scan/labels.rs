//! What the words beside a piece, or on a line of their own, make of a board.

use crate::notation::read::piece::{Label, Role};
use crate::notation::read::vocabulary::Sense::*;
use crate::notation::read::vocabulary::{STEPS, Senses, has, has_digit, has_phrase, is, words};

/// A heading of more words is a title or a sentence, unless it ends in a colon or has a number.
const MOST_WORDS_OF_A_STEP: usize = 3;

/// The same for the same words, and never 0.
pub fn hash<'a>(words: impl IntoIterator<Item = &'a str>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    words
        .into_iter()
        .for_each(|word| hasher.update(word.as_bytes()));
    hasher.finalize().max(1)
}

/// What follows the last prompt of a text. A program that reads from a pipe goes on in that line.
fn after_prompt(text: &str) -> &str {
    let (mut start, mut from) = (0, 0);
    for (at, mark) in text.match_indices([':', '?', '>', '$']) {
        let clause = &text[from..at];
        let asks = || {
            let (senses, last) = (Senses::of(words(clause)), words(clause).next_back());
            let names_size = last.is_some_and(|word| is(word, &[Size, Queens]));
            senses.any(&[Asking])
                || names_size && !senses.any(&[Solution, Solutions, Workings, Method])
        };
        from = at + 1;
        if mark != ":" && !clause.ends_with(['-', '=']) || mark == ":" && asks() {
            start = from;
        }
    }
    &text[start..]
}

/// The role that some words have wherever they stand. The first that has one decides.
pub fn announced(text: &str) -> Option<Role> {
    let role = |word| match Senses::of([word]) {
        senses if senses.any(&[Workings]) => Some(Role::Workings),
        senses if senses.any(&[Solution, Solutions, Answer]) => Some(Role::Answer),
        _ => None,
    };
    let random = || has(text, &[Random]).then_some(Role::Workings);
    let step = has_phrase(text, STEPS).then_some(Role::Workings);
    step.or_else(|| words(text).find_map(role)).or_else(random)
}

fn wording(text: &str) -> u32 {
    let clause = text.rsplit(':').find(|part| words(part).next().is_some());
    clause.map_or(0, |clause| {
        hash(words(clause).filter(|word| !is(word, &[Ordinal])))
    })
}

/// The label of a piece between two texts.
pub fn label(before: &str, after: &str) -> Label {
    let before = after_prompt(before);
    let nearest = words(before).next_back();
    let next = words(after).find(|word| word.len() > 1);
    let role = match (announced(before), nearest) {
        (Some(role), _) => role,
        _ if has(before, &[Score]) || has(after, &[Score, Refusal]) => Role::Workings,
        (_, Some(word)) if is(word, &[Board, Queens, Size]) => Role::Plain,
        (_, Some(word)) if is(word, &[Trial]) => Role::Method,
        (_, None) if next.is_none() => Role::Plain,
        _ => Role::Unknown,
    };
    let wording = match (nearest, next) {
        (None, Some(next)) => hash([next]),
        _ => wording(before),
    };
    Label { role, wording }
}

/// The label of a line that has no board.
pub fn heading(line: &str) -> Label {
    let text = after_prompt(line).trim();
    let (senses, has_number) = (Senses::of(words(text)), has_digit(text));
    let is_known = |word| {
        is(word, &[Solutions, Solution, Total, Distinct])
            || is(word, &[Filler, Statistic, Closing, Size])
    };
    let is_figure =
        senses.any(&[Solutions, Total, Statistic, Closing]) && words(text).all(is_known);
    let is_step = text.ends_with(':')
        || has_phrase(text, STEPS)
        || !senses.any(&[Method])
            && !text.contains("queens")
            && (has_number || words(text).count() <= MOST_WORDS_OF_A_STEP && !text.contains('='));
    let first_words: Vec<&str> = words(text).take(3).collect();
    let role = match (announced(text), &first_words[..]) {
        (_, []) => Role::Remark,
        // Some languages print a variable's name in a line above its value.
        (_, [_]) if text.ends_with(" =") => Role::Plain,
        // The headings of a table leave its boards what they were announced as.
        (_, ["row", second]) if second.starts_with("col") && !has_number => Role::Plain,
        (_, [first, "row"]) if first.starts_with("col") && !has_number => Role::ColumnFirst,
        (Some(Role::Workings), _) if is_step => Role::Workings,
        _ if is_figure && senses.any(&[Effort]) && !senses.any(&[Solutions]) => Role::Effort,
        _ if is_figure && !text.ends_with(':') && announced(text) != Some(Role::Answer) => {
            Role::Remark
        }
        _ if is_figure && has_number && senses.any(&[Solutions, Total]) => Role::Remark,
        (Some(Role::Answer), _) if !senses.any(&[Solutions]) => Role::Answer,
        _ if senses.any(&[Score]) && has_number => Role::Score,
        _ if senses.any(&[Method]) => Role::Method,
        // A time, in any language.
        _ if text
            .split('.')
            .skip(1)
            .any(|after| after.starts_with(|c: char| c.is_ascii_digit())) =>
        {
            Role::Remark
        }
        _ if text.ends_with(['.', '!']) && !text.ends_with("..") => Role::Remark,
        _ => Role::Unknown,
    };
    Label::new(role, wording(text))
}

/// Whether the numbers of a line are about the search or the problem, and so no queen's square.
pub fn is_about_the_run(line: &str) -> bool {
    let senses = Senses::of(words(line));
    let is_square = line.contains("row") && line.contains("col");
    senses.any(&[Workings, Score])
        || !is_square
            && (senses.any(&[Solution, Solutions, Answer, Total, Board])
                || senses.any(&[Size, Statistic, Method, Asking])
                || line.contains("queens") && !line.contains("queens["))
}

/// What all of a line is, if it was typed or could be a SAT solver's comment.
pub fn of_whole_line(line: &str) -> Option<Role> {
    let is_comment = line == "c" || line.starts_with("c ") && !line[2..].starts_with(['=', ':']);
    let comment = is_comment.then_some(Role::Comment);
    is_typed(line).then_some(Role::Typed).or(comment)
}

/// Whether a line is a command at a prompt, such as `?- safe([1,2,3,4]).`, and not what came of one.
fn is_typed(line: &str) -> bool {
    let (first, rest) = line.trim_start().split_once(' ').unwrap_or_default();
    let is_prompt = ["$", ">>>", "?-", "ps"].contains(&first)
        || first == "in" && rest.starts_with('[')
        || first.ends_with('>') && !first.contains(['-', '=', '<']);
    let command = match line.split_once("?-") {
        Some((_, query)) => query.trim_start(),
        None if is_prompt => rest.split_once("]:").unwrap_or(("", rest)).1.trim_start(),
        None => return false,
    };
    let end = command.find(|c: char| c.is_ascii_digit() || c == '[');
    let name = &command[..end.unwrap_or(command.len())];
    let names_solutions = has(command, &[Solution, Solutions, Total]);
    let is_output = command.contains(':')
        || command.contains(" = [")
        || names_solutions && !name.contains('(') && !command.starts_with('.');
    command.starts_with(|c: char| c.is_alphabetic() || c == '.')
        && words(name).any(|word| word.len() > 2 && !is(word, &[Wrapper, Hole]))
        && !is_output
}
