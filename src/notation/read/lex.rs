//! The pieces of one segment of text, by asking each notation in turn.

use super::numbers::Atom;
use super::piece::{Counted, Form, HOLE, Kind, Label, Row, Run, Statement};
use super::{cells, fen, numbers, pairs, prose};
use crate::error::{Error, Result};
use crate::notation::drawing;

/// Takes a piece's label, its lane and its kind.
pub type Emit<'a> = &'a mut dyn FnMut(Label, usize, Kind);

pub fn lex(line: usize, text: &str, emit: Emit<'_>) -> Result<()> {
    // Numbers alone need few tests.
    let is_numeric = text.bytes().fold(true, |all, byte| {
        all & matches!(byte, b'0'..=b'9' | b' ' | b',' | b'[' | b']' | b'(' | b')')
    });
    if text.starts_with("row ")
        && text.contains(" col")
        && !text.contains(['[', '|', '.'])
        && let numbers::Numbers { runs, loose } = numbers::find(text)?
        && runs.is_empty()
        && let Some((wording, kind)) = pairs::find(text, &loose)
    {
        // A huge board may have millions of these lines.
        emit(Label::Other(wording), 0, kind);
        return Ok(());
    }
    if text == "..." {
        emit(Label::None, 0, Kind::Says(Statement::AndSoOn));
    }
    if !is_numeric && let Some(kinds) = other_than_numbers(line, text) {
        kinds
            .into_iter()
            .for_each(|kind| emit(Label::None, 0, kind));
        return Ok(());
    }
    let is_spread = |parts: usize, len: usize| {
        parts > 1
            && !text.contains(['[', '(', '"', '\'', ',', ';'])
            && (parts != len || text.trim().contains("  "))
    };
    let (rows, are_apart) = if is_numeric && !text.contains(",,") && !text.contains("[ ]") {
        (Vec::new(), false)
    } else {
        cells::rows(text)
    };
    if let Some(first) = rows.first() {
        // A title between ornaments is a row of sorts, and may still say something.
        if text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.len() > 4)
        {
            say(text, emit);
        }
        let lanes = usize::from(
            are_apart && rows.len() > 1 && !text.contains("[[")
                || is_spread(rows.len(), first.cells.len()),
        );
        (0..)
            .zip(rows)
            .for_each(|(lane, row)| emit(Label::None, lane * lanes, Kind::Row(row)));
        return Ok(());
    }

    let numbers::Numbers { runs, loose } = numbers::find(text)?;
    let (count, mut from) = (runs.len(), 0);
    let is_grouped = matches!(&runs[..], [(span, _)] if text[span.clone()].split(',').skip(1).all(|group| group.len() == 3 && !group.contains(' ')) && text[span.clone()].find(',').is_some_and(|at| at <= 3));
    if count == 0 || is_grouped {
        return loose_numbers(text, &loose, emit);
    }
    for (index, (span, run)) in runs.into_iter().enumerate() {
        let label = if is_numeric {
            Label::None
        } else {
            prose::label(
                &text[from..span.start],
                if index + 1 == count {
                    &text[span.end..]
                } else {
                    ""
                },
            )
        };
        let mut digits = text[span.clone()]
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        from = span.end;
        if digits.clone().all(|digits| digits.len() >= 4) && run.flaw.is_none() {
            let lanes = usize::from(is_spread(
                run.numbers.len(),
                digits.clone().next().map_or(0, str::len),
            ));
            (0..)
                .zip(&mut digits)
                .for_each(|(lane, digits)| emit(label, lane * lanes, Kind::Number(digits.into())));
        } else {
            emit(
                label,
                index * usize::from(is_spread(count, run.numbers.len())),
                Kind::Run(run),
            );
        }
    }
    Ok(())
}

fn other_than_numbers(line: usize, text: &str) -> Option<Vec<Kind>> {
    let unclear = |cause: &str| Some(vec![Kind::Unclear(Error::in_line(line, cause))]);
    if drawing::is_border(text) {
        return Some(vec![Kind::Border]);
    }
    if text.contains("[i@") || text.contains("[ljava.") || text.contains("[c@") {
        return unclear(
            "this is the address of a Java array, and not its numbers; print it with Arrays.toString or Arrays.deepToString",
        );
    }
    if text.contains("...") {
        let words = || {
            text.split([' ', '\t', ',', ';', '[', ']', '(', ')'])
                .filter(|word| !word.is_empty())
        };
        let numbers = words().filter(|word| word.parse::<u32>().is_ok()).count();
        if text.contains("|...") && numbers > 1 {
            return unclear(
                "the list is cut short with '...'; in SWI-Prolog, press w at the answer or use print/1 to see all of it",
            );
        }
        let is_in_list = numbers >= 3 && words().count() <= 2 * numbers
            || text.trim_matches([' ', ',', ']']) == "..." && text != "...";
        if is_in_list && words().any(|word| word == "...") {
            return unclear("the list is cut short with '...'; print all of it");
        }
    }
    let positions: Vec<Kind> = text
        .contains('/')
        .then(|| fen::positions(text))
        .into_iter()
        .flatten()
        .map(Kind::Fen)
        .collect();
    Some(positions)
        .filter(|positions| !positions.is_empty())
        .or_else(|| Some(vec![Kind::Literals(literals(text)?)]))
}

/// A SAT solver's `v 1 -2 3 …`: every variable in turn, true or false, and at the end a 0.
fn literals(text: &str) -> Option<Vec<i64>> {
    let marked = text.strip_prefix("v ");
    let words = marked
        .or(text.contains('-').then_some(text))?
        .split([' ', ',', '[', ']']);
    let literals: Vec<i64> = words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<i32>().ok().map(i64::from))
        .collect::<Option<_>>()?;
    let variables = literals.strip_suffix(&[0]).unwrap_or(&literals);
    let are_in_turn = variables
        .windows(2)
        .all(|pair| pair[0].abs() + 1 == pair[1].abs());
    (are_in_turn && (marked.is_some() || variables.len() >= 4)).then_some(literals)
}

fn say(text: &str, emit: Emit<'_>) {
    prose::statements(text)
        .into_iter()
        .for_each(|statement| emit(Label::None, 0, Kind::Says(statement)));
}

/// A text with no run: queens one by one, single numbers, or only words.
fn loose_numbers(text: &str, atoms: &[Atom], emit: Emit<'_>) -> Result<()> {
    let has_words = text
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 1);
    let written = |atom: &Atom| &text[atom.start..atom.end];
    let label_of = |atom: &Atom| match prose::label(&text[..atom.start], &text[atom.end..]) {
        // It follows the line's own number, or a prompt.
        Label::None if text[..atom.start].contains(':') || text[..atom.start].contains('#') => {
            Label::Solution
        }
        Label::None if text[..atom.start].contains(['>', '=', '?', '$']) => Label::Prompt,
        label => label,
    };
    let bare = text.trim_matches([' ', '\t', ',', ';', '"', '\'', '.']);
    if let Ok(count) = bare.replace(',', "").parse()
        && bare.split(',').skip(1).all(|group| group.len() == 3)
        && !bare.starts_with('+')
    {
        emit(
            Label::None,
            0,
            if bare.contains(',') {
                Kind::Says(Statement::Count(count, Counted::Alone))
            } else {
                Kind::Number(bare.into())
            },
        );
        return Ok(());
    }
    if let Some((label, run)) = short_list(text, atoms) {
        emit(label, 0, Kind::Run(run));
        return Ok(());
    }

    let is_square = text.contains("row") && text.contains("col");
    let pairs = pairs::find(text, atoms);
    let is_board = matches!(&pairs, Some((_, Kind::Pairs(found))) if found.pairs.len() > 3);
    let statements = if is_square || is_board {
        Vec::new()
    } else {
        prose::statements(text)
    };
    let is_statement = statements
        .iter()
        .any(|said| !matches!(said, Statement::Count(_, Counted::Perhaps)));
    statements
        .into_iter()
        .for_each(|said| emit(Label::None, 0, Kind::Says(said)));
    // A string of digits, or with only 0 and 1 a packed row. A single digit can be a 1×1 board.
    let is_digits = |atom: &&Atom| {
        let (digits, is_last) = (
            written(atom),
            text[atom.end..].trim_matches([' ', '.', ';']).is_empty(),
        );
        let has_few = digits.len() >= 3
            && digits.bytes().all(|digit| {
                digit.is_ascii_digit() && usize::from(digit - b'0') <= digits.len() + 1
            });
        !is_square
            && (has_few && !prose::is_figure(&text[..atom.start], &text[atom.end..])
                || is_last
                    && !is_statement
                    && text[..atom.start].trim_end().ends_with([':', '='])
                    && label_of(atom) == Label::Solution)
    };
    let digits: Vec<&Atom> = atoms.iter().filter(is_digits).collect();
    let is_packed = !has_words
        && digits.iter().any(|atom| written(atom).len() >= 4)
        && !text.contains(['(', '=']);
    for (lane, atom) in digits.iter().enumerate() {
        emit(label_of(atom), lane, Kind::Number(written(atom).into()));
    }
    let has_fraction =
        || numbers::jumble(text, atoms).is_some_and(|(_, run)| run.numbers.contains(&HOLE));
    match pairs.filter(|_| !is_statement && !is_packed && (has_words || !has_fraction())) {
        Some((wording, kind)) => emit(Label::Other(wording), 0, kind),
        None if is_packed => {}
        None => match numbers::jumble(text, atoms) {
            Some((span, run)) => emit(prose::label(&text[..span.start], ""), 0, Kind::Run(run)),
            None if has_words => emit(prose::label(text, ""), 0, Kind::Words),
            None => emit(
                Label::None,
                0,
                Kind::Row(Row {
                    cells: Vec::new(),
                    number: None,
                    text: text.into(),
                }),
            ),
        },
    }
    Ok(())
}

/// `[1]` or `[]`, with no more than a label before it.
fn short_list(text: &str, atoms: &[Atom]) -> Option<(Label, Run)> {
    let start = text.rfind(['[', '(', '{'])?;
    let (inside, after) = text[start + 1..].split_once([']', ')', '}'])?;
    let inside = inside.trim_matches([' ', ',', '.', '|']);
    let numbers = atoms
        .last()
        .filter(|atom| text[atom.start..atom.end] == *inside)
        .map(|atom| atom.value);
    let (before, form) = (
        text[..start].trim_end_matches(['[', '(', ' ']),
        Form::Bracketed(text.as_bytes()[start]),
    );
    let is_list = (numbers.is_some() || inside.is_empty())
        && !after.contains(char::is_alphanumeric)
        && !after.contains('=')
        && (!before.ends_with(char::is_alphabetic)
            || numbers.is_some()
                && matches!(prose::label(before, ""), Label::Other(_))
                && atoms.len() == 1);
    is_list.then(|| {
        (
            prose::label(before, ""),
            Run {
                numbers: Vec::from_iter(numbers).into(),
                form,
                flaw: None,
            },
        )
    })
}
