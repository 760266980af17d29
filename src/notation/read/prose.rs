//! The words around boards: labels, prompts, counts, and statements that there is no solution.
//!
//! Boards are found without knowing any word. These only tell how far to trust what is found.

use super::piece::{Counted, Label, Statement};

/// How the word for a solution starts, and how its plural ends. Only ASCII has lost its capitals.
const SOLUTIONS: [(&str, &[&str]); 9] = [
    ("solu", &["s", "oni"]),
    ("lösung", &["en"]),
    ("loesung", &["en"]),
    ("oplossing", &["en"]),
    ("rozwiąza", &["ń", "nia"]),
    ("lösning", &["ar"]),
    ("решени", &["й", "я"]),
    ("Решени", &["й", "я"]),
    ("解", &[]),
];
const ANSWERS: &str = "board answer result queens placement arrangement configuration positions";
/// Languages print these around a list.
const WRAPPERS: &str = "queen some just array vector list arraybuffer tensor deque seq int";
const ASKING: &str = "enter input ingrese introduce introduzca digite entrez inserisci geben eingeben Введите введите";
const PROMPTS: &str = "please how n size";
const STARTS: &str = "initial initially inicial initiale start random empty before current trying partial step iteration attempt generation";
const TOTALS: &str = "total count anzahl gesamt insgesamt totale totaal всего Всего 共 number nombre of found in all is the";
const DISTINCT: &str = "unique distinct fundamental different uniques distintas eindeutige";
const ADJECTIVES: &str = "valid possible total feasible correct legal";
/// With one of these, a number counts something else.
const STATISTICS: &str = "time elapsed took runtime duration cpu wall memory nodes node steps calls backtracks iterations tried tested checked visited explored rejected partial per max maximum limit first last top showing failures branches conflicts seed version depth moves attempts threads zeit temps tiempo tempo index";
const UNITS: &str = "s ms ns us µs μs sec secs second seconds milliseconds millisecond microseconds nanoseconds min minutes kb mb gb bytes % x th";
const DENIALS: [&str; 21] = [
    "no sol",
    "no valid",
    "no answer",
    "no way",
    "no possible",
    "no more solu",
    "unsat",
    "infeasible",
    "unsolvable",
    "keine l",
    "pas de solu",
    "aucune solu",
    "sin solu",
    "sem solu",
    "nenhuma solu",
    "nessuna solu",
    "geen oplossing",
    "нет решени",
    "ешений нет",
    "无解",
    "brak rozwi",
];
/// An error message may have these too, so they need a subject, or to stand alone.
const VAGUE_DENIALS: [&str; 17] = [
    "not exist",
    "n't exist",
    "not possible",
    "impossible",
    "not found",
    "not find",
    "n't find",
    "not solv",
    "not be ",
    "n't be ",
    "not place",
    "cant ",
    "no hay",
    "no tiene",
    "no existe",
    "não ",
    "non esist",
];

/// The same for the same words.
pub fn hash(words: &str) -> u32 {
    crc32fast::hash(words.as_bytes())
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

fn asks(word: &str) -> bool {
    is_in(ASKING, word) || word.contains("输入")
}

fn is_solution(word: &str) -> bool {
    SOLUTIONS.iter().any(|(start, _)| word.starts_with(start))
}

fn is_solutions(word: &str) -> bool {
    let is_plural = |(start, ends): &(&str, &[&str])| {
        word.starts_with(start) && ends.iter().any(|end| word.ends_with(end))
    };
    word == "ways" || SOLUTIONS.iter().any(is_plural)
}

/// What the words before and after a piece make of it.
pub fn label(before: &str, after: &str) -> Label {
    let Some(nearest) = words(before)
        .next_back()
        .or_else(|| words(after).find(|word| word.len() > 1))
    else {
        return Label::None;
    };
    let has = |list: &str| words(before).any(|word| is_in(list, word));
    let is_prompt = before
        .trim_end_matches([' ', '[', '('])
        .strip_suffix(['>', '?', '$'])
        .is_some_and(|rest| !rest.ends_with(['-', '=']));
    if has(STARTS) && (has("initial partial") || !words(before).any(is_solution)) {
        Label::Start
    } else if is_solution(nearest)
        || is_in(ANSWERS, nearest) && !before.trim().is_empty() && !words(before).any(asks)
    {
        Label::Solution
    } else if is_prompt || words(before).any(asks) || is_in(PROMPTS, nearest) {
        Label::Prompt
    } else {
        Label::Other(hash(nearest))
    }
}

/// Whether the number between these texts is a time or a statistic.
pub fn is_figure(before: &str, after: &str) -> bool {
    let [before, after] = [
        before.rsplit(char::is_numeric).next(),
        after.split(|c: char| c != ' ' && !c.is_alphabetic()).next(),
    ]
    .map(|text| words(text.unwrap_or("")));
    before
        .rev()
        .take(1)
        .chain(after.take(1))
        .any(|word| is_in(STATISTICS, word) || is_in(UNITS, word))
}

/// Whether a line is a command at a prompt, such as `?- safe([1,2,3,4]).`, and not what came of one.
pub fn is_typed(line: &str) -> bool {
    let Some((first, rest)) = line.trim_start().split_once(' ') else {
        return false;
    };
    let is_prompt = ["$", ">>>", "?-", "in", "ps"].contains(&first)
        && (first != "in" || rest.starts_with('['))
        || first.ends_with('>') && !first.contains(['-', '=', '<']);
    let command = line
        .split_once("?-")
        .map(|(_, query)| query)
        .or(is_prompt.then(|| rest.split_once("]:").map_or(rest, |(_, rest)| rest)));
    command.map(str::trim_start).is_some_and(|command| {
        let before_data = command
            .split(|c: char| c.is_ascii_digit() || c == '[')
            .next()
            .unwrap_or("");
        let is_output = command.contains(':')
            || command.contains(" = [")
            || words(command).any(is_solution)
                && !before_data.contains('(')
                && !command.starts_with('.');
        command.starts_with(|c: char| c.is_alphabetic() || c == '.')
            && words(before_data).any(|word| word.len() > 2 && !is_in(WRAPPERS, word))
            && !is_output
    })
}

fn denies(text: &str) -> bool {
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let has_subject = words(text)
        .any(|word| is_solution(word) || is_in("queens place placed puzzle solved", word));
    let alone = text
        .rsplit([':', '='])
        .next()
        .unwrap_or(text)
        .trim_matches([' ', '.', '!']);
    let mut after_no = words(text).skip_while(|&word| word != "no").skip(1).take(3);
    has(&DENIALS)
        || after_no.any(|word| is_in("possible exists exist", word)) && !has(&["error", "file"])
        || has(&VAGUE_DENIALS)
            && (has_subject || words(text).count() <= 2)
            && !has(&["error", "file"])
        || is_in("false no none nil null nothing fail failure -1", alone)
            && (has_subject || words(text).count() <= 1)
            && text.matches('=').count() <= 2
}

/// What a text with no list in it says about the solutions.
pub fn statements(text: &str) -> Vec<Statement> {
    let mut said = Vec::from_iter(denies(text).then_some(Statement::NoSolution));
    let text = text.replace("(s)", "s").replace("(en)", "en");
    let tokens = tokens(&text);
    let (mut clause, mut depth) = (0, 0);
    for (at, &token) in tokens.iter().enumerate() {
        depth += i32::from(token == "(") - i32::from(token == ")");
        let has =
            |is_one: fn(&str) -> bool| tokens[clause.min(at)..at].iter().any(|word| is_one(word));
        let ends_prompt = [":", ">"].contains(&token)
            && (has(asks)
                || tokens.get(at + 1) == Some(&"total") && !has(|word| is_in(STATISTICS, word)));
        if ends_prompt || [",", ";", "|", "?"].contains(&token) {
            clause = at + 1;
        }
        let Ok(count) = token
            .trim_end_matches(".0")
            .replace(',', "")
            .parse::<u128>()
        else {
            continue;
        };
        let (before, after) = (&tokens[clause..at], &tokens[at + 1..]);
        if matches!(before, ["-"] | [.., ":" | "=", "-"])
            && text.contains(&format!("-{token}"))
            && !text.contains(":-")
        {
            continue;
        }
        let is_size = matches!(
            before,
            [.., "n" | "size" | "for" | "x" | "×" | "#" | "("] | [.., "n" | "size", "=" | ":"]
        ) && depth + i32::from(before.last() != Some(&"(")) > 0
            && !(before.last() == Some(&"(")
                && after.iter().take(2).any(|word| is_solutions(word)))
            || matches!(
                after,
                ["x" | "×" | "*" | "queens" | "by", ..] | ["-", "queens" | "queen", ..]
            );
        let counted = counted(before, after, count, is_size)
            .filter(|&counted| counted < Counted::Perhaps || depth <= 0);
        said.extend(counted.map(|counted| Statement::Count(count, counted)));
        if !is_size {
            clause = at
                + 1
                + usize::from(
                    after.first().is_some_and(|word| is_solutions(word))
                        && counted == Some(Counted::Solutions),
                );
        }
    }
    said
}

/// What a number counts, by the words of its clause before it, and those after it.
fn counted(before: &[&str], after: &[&str], count: u128, is_size: bool) -> Option<Counted> {
    let named = || {
        before
            .iter()
            .copied()
            .filter(|word| word.starts_with(char::is_alphabetic))
    };
    let adjectives = after
        .iter()
        .take_while(|word| is_in(DISTINCT, word) || is_in(ADJECTIVES, word))
        .count();
    let noun = after.get(adjectives).copied().unwrap_or("");
    let is_statistic = |word: &str| is_in(STATISTICS, word);
    if named().any(is_statistic)
        || is_in(UNITS, noun)
        || is_statistic(noun)
        || after
            .iter()
            .take(3)
            .any(|word| *word == "per" || *word == "/")
    {
        return None;
    }
    // In `Level 3 solutions: 5` the noun goes with the next number.
    let is_taken = matches!(after.get(adjectives + 1..), Some([":" | "=", next, ..]) if next.starts_with(|c: char| c.is_ascii_digit()));
    let is_before_noun = (is_solutions(noun) || count == 0 && is_solution(noun))
        && !is_taken
        && !before.last().is_some_and(|word| is_solution(word));
    let is_total = named().any(|word| is_in("total count anzahl gesamt totale totaal", word));
    let has_noun = named().any(is_solutions)
        || is_total && (named().any(is_solution) || named().all(|word| is_in(TOTALS, word)));
    let is_after_noun = has_noun
        && before.last().is_some_and(|word| {
            is_in(": = > is are found total count", word) || is_solutions(word)
        })
        && (after.first() != Some(&":"));
    Some(if is_size || !(is_before_noun || is_after_noun) {
        Counted::Perhaps
    } else if named()
        .chain(after[..adjectives].iter().copied())
        .any(|word| is_in(DISTINCT, word))
    {
        Counted::Distinct
    } else {
        Counted::Solutions
    })
}

/// Words, numbers with their groups, fractions and exponents, and single marks. A sentence has few.
fn tokens(mut text: &str) -> Vec<&str> {
    const MOST_TOKENS: usize = 64;
    let next = || {
        text = text.trim_start();
        let first = text.chars().next()?;
        let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
        let mut end = match first {
            '0'..='9' => digits(0),
            _ if first.is_alphabetic() => text
                .find(|c: char| !c.is_alphabetic())
                .unwrap_or(text.len()),
            _ => first.len_utf8(),
        };
        while first.is_ascii_digit()
            && matches!(
                (
                    text.as_bytes().get(end),
                    text.get(end + 1..).map(|_| digits(end + 1))
                ),
                (Some(b','), Some(3)) | (Some(b'.'), Some(1..))
            )
        {
            end += 1 + digits(end + 1);
        }
        // An exponent is no number of its own, as the 1 of 9.2e1 would otherwise be.
        if first.is_ascii_digit()
            && let Some(rest) = text[end..].strip_prefix(['e', 'E'])
        {
            let start = end + 1 + usize::from(rest.starts_with(['+', '-']));
            if digits(start) > 0 {
                end = start + digits(start);
            }
        }
        let token;
        (token, text) = text.split_at(end);
        Some(token)
    };
    std::iter::from_fn(next).take(MOST_TOKENS).collect()
}
