//! What the words beside a piece, or on a line of their own, make of a board.

use crate::notation::read::ledger::span_of;
use crate::notation::read::piece::{Label, Role, hash};
use crate::notation::read::vocabulary::{Sense::*, *};

/// A heading of more words is a title or a sentence, unless it ends in a colon or has a number.
const MOST_WORDS_OF_A_STEP: usize = 3;

/// What follows the last prompt of a text. A program that reads from a pipe goes on in that line.
fn after_prompt(text: &str) -> &str {
    let is_prompt = |clause: &&str| match clause.strip_suffix(':') {
        Some(clause) => {
            let last = words(clause).next_back();
            has(clause, &[Asking])
                || last.is_some_and(|word| is(word, &[Size, Queens]))
                    && !has(clause, &[Solution, Solutions, Workings, Method])
        }
        None => clause.ends_with(['?', '>', '$']) && !has_phrase(clause, "->|=>"),
    };
    let prompt = text.split_inclusive([':', '?', '>', '$']).rfind(is_prompt);
    &text[prompt.map_or(0, |prompt| span_of(prompt, text).end)..]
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
    let words = |clause| words(clause).filter(|word| !is(word, &[Ordinal]));
    clause.map_or(0, |clause| hash(Vec::from_iter(words(clause))))
}

/// The label of a piece between two texts.
pub fn label(before: &str, after: &str) -> Label {
    let before = after_prompt(before);
    let next = words(after).find(|word| word.len() > 1);
    let role = match (announced(before), words(before).next_back()) {
        (Some(role), _) => role,
        _ if has(before, &[Score]) || has(after, &[Score, Refusal]) => Role::Workings,
        (_, Some(word)) if is(word, &[Board, Queens, Size]) => Role::Plain,
        (_, Some(word)) if is(word, &[Trial]) => Role::Trial,
        (_, None) if next.is_none() => Role::Plain,
        _ => Role::Unknown,
    };
    let wording = match (wording(before), next) {
        (0, Some(next)) => hash([next]),
        (wording, _) => wording,
    };
    Label { role, wording }
}

/// The label of a line that has no board.
pub fn heading(line: &str) -> Label {
    let text = after_prompt(line).trim();
    let (senses, has_number) = (Senses::of(words(text)), has_digit(text));
    let is_short = words(text).count() <= MOST_WORDS_OF_A_STEP && !text.contains('=');
    let is_step = text.ends_with(':')
        || (has_number || is_short) && !senses.any(&[Method]) && !text.contains("queens");
    let is_figure = senses.any(&[Solutions, Total, Statistic]) || text.contains('.');
    let is_total = senses.any(&[Solutions]) && (has_number || !senses.any(&[Answer]));
    let role = match (announced(text), &Vec::from_iter(words(text).take(3))[..]) {
        (_, []) => Role::Remark,
        // Some languages print a variable's name in a line above its value.
        (_, [_]) if text.ends_with(" =") => Role::Plain,
        // The headings of a table leave its boards what they were announced as.
        (_, ["row", "col" | "column"]) if !has_number => Role::Plain,
        (_, ["col" | "column", "row"]) if !has_number => Role::ColumnFirst,
        (Some(Role::Workings), _) if is_step => Role::Workings,
        (Some(Role::Answer), _) if !is_total => Role::Answer,
        _ if has_number && senses.any(&[Score, Effort]) => Role::Score,
        _ if has_number && is_figure => Role::Remark,
        _ => Role::Unknown,
    };
    let wording = wording(text);
    Label { role, wording }
}

/// Whether the numbers of a line are about the search or the problem, and so no queen's square.
pub fn is_about_the_run(line: &str) -> bool {
    let senses = Senses::of(words(line));
    let is_other = senses.any(&[Solution, Solutions, Answer, Total, Board])
        || senses.any(&[Size, Statistic, Method, Asking])
        || line.contains("queens") && !line.contains("queens[");
    senses.any(&[Workings, Score]) || is_other && !(line.contains("row") && line.contains("col"))
}

/// Whether a line is a command at a prompt, such as `?- safe([1,2,3,4]).`, and not what came of one.
pub fn is_typed(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '|']);
    let (prompt, command) = line.split_once(' ').unwrap_or_default();
    let name = command.split(['(', '[']).next().unwrap_or_default();
    let is_call = command[name.len()..].starts_with('(') && !name.contains(' ');
    let is_command = match prompt {
        "$" | "ps" | "?-" => !has(command, &[Total]) || is_call,
        "ghci>" | "*main>" | "prelude>" => !has(name, &[Answer, Solution, Solutions]),
        _ => is_call && [">", ">>>"].contains(&prompt),
    };
    let is_function = |word: &str| word.len() > 2 && !is(word, &[Wrapper, Hole]);
    is_command && !name.contains([':', '=']) && words(name).any(is_function)
}
