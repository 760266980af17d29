//! Judging solutions that are printed each as a list and then as its drawing.

use std::collections::BTreeSet;

use super::super::results::Finding;
use super::judged::{Judged, Question, right, unsure, wrong};
use super::text::{could_hold_drawing, has_denial, numbers};
use super::values;
use crate::base::words::counted;
use crate::board::symmetry::transposed;
use crate::error::{Doubt, Result};
use crate::grade::quoting::last_lines;
use crate::grade::stubs::has_no_solution;
use crate::notation::{ReadOptions, read_boards};

/// Longer than the drawing of any size that is marked.
const LINES_SHOWN: usize = 36;

/// A list, and the lines from it to the next.
struct Shown {
    list: Vec<u64>,
    below: String,
}

/// The numbers of a text that has nothing else but commas and spaces.
fn bare_numbers(text: &str) -> Option<Vec<u64>> {
    let items = text.split([',', ' ', '\t']).filter(|item| !item.is_empty());
    items.map(|item| item.parse().ok()).collect()
}

fn list_in(line: &str, size: usize, needs_brackets: bool) -> Option<Vec<u64>> {
    // A row of a matrix is no list, and nor are a drawing's column labels.
    let is_row = |list: &[u64]| size > 1 && list.iter().all(|&cell| cell <= 1) && list.contains(&0);
    let are_labels = |list: &[u64]| {
        !needs_brackets
            && list
                .windows(2)
                .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    };
    let pieces: Vec<&str> = match needs_brackets {
        true => line
            .split('[')
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(']')?.0))
            .collect(),
        false => line.rsplit([':', '=']).take(1).collect(),
    };
    let mut lists = pieces.into_iter().filter_map(bare_numbers);
    lists.find(|list| {
        list.len() == size
            && !is_row(list)
            && !are_labels(list)
            && (needs_brackets || list.iter().filter(|&&cell| cell == 0).count() < 2)
    })
}

fn shown_in(text: &str, size: usize, needs_brackets: bool) -> Vec<Shown> {
    let mut shown: Vec<Shown> = Vec::new();
    for line in text.lines() {
        match (list_in(line, size, needs_brackets), shown.last_mut()) {
            (Some(list), _) => shown.push(Shown {
                list,
                below: String::new(),
            }),
            (None, Some(last)) => last.below.extend([line, "\n"]),
            (None, None) => {}
        }
    }
    shown
}

pub fn judge(text: &str, has_failed: bool, question: Question) -> Result<Judged> {
    let Question { part, size, .. } = question;
    let quoting = |finding: Finding| Ok(finding.showing(last_lines(text.as_bytes())).into());
    let mut shown = shown_in(text, size, true);
    if shown.is_empty() {
        shown = shown_in(text, size, false);
    }
    if text.trim().is_empty() {
        return Ok(wrong("it printed nothing").into());
    }
    if shown.is_empty() {
        let has_columns =
            (1..size as u128).all(|column| numbers(text).any(|number| number == column));
        return match has_no_solution(size) {
            true if has_denial(text) => Ok(right().into()),
            true if has_failed => quoting(wrong(
                "it fails, and does not say that there is no solution",
            )),
            true => quoting(unsure("it does not seem to say that there is no solution")),
            false if has_columns => quoting(unsure("no list such as [2,4,1,3] can be made out")),
            false => quoting(wrong("it prints no solution as a list")),
        };
    }
    // A list that has no drawing under it is a trace, or the same list once more.
    let is_drawn = |one: &Shown| {
        let rows = one
            .below
            .lines()
            .filter(|line| !line.trim().is_empty() && !is_heading(line));
        rows.count() >= size || could_hold_drawing(&one.below, size)
    };
    let drawn: Vec<&Shown> = shown.iter().filter(|one| is_drawn(one)).collect();
    let mut doubt = None;
    for one in if drawn.is_empty() {
        shown.iter().rev().take(1).collect()
    } else {
        drawn.clone()
    } {
        let judged = values::judge(&[one.list.clone().into()], question)?;
        if !judged.finding.outcome.earns() {
            return Ok(judged);
        }
    }
    for one in &drawn {
        let finding = compare(one, size);
        match finding {
            Some(finding) if !finding.outcome.earns() => return Ok(finding.into()),
            finding => doubt = doubt.or(finding),
        }
    }
    if drawn.len() < part.times {
        let found = counted(drawn.len() as u128, "list");
        let detail = format!(
            "it prints {found} with a drawing after it, and not {}",
            part.times
        );
        // The drawings may stand before their lists, or the lists all together.
        let is_rearranged = shown.len() >= part.times && drawings_in(text, size) >= part.times;
        return quoting(if is_rearranged {
            unsure(detail)
        } else {
            wrong(detail)
        });
    }
    Ok(doubt.unwrap_or_else(right).into())
}

/// At most how many there are.
fn drawings_in(text: &str, size: usize) -> usize {
    let lines: Vec<&str> = text.lines().collect();
    let (mut count, mut start) = (0, 0);
    while start < lines.len() {
        let end = lines.len().min(start + 2 * size - 1);
        let is_drawing = could_hold_drawing(&lines[start..end].join("\n"), size);
        count += usize::from(is_drawing);
        start += if is_drawing { end - start } else { 1 };
    }
    count
}

/// Nothing if the drawing shows the list, which is a solution.
fn compare(shown: &Shown, size: usize) -> Option<Finding> {
    let base = u64::from(!shown.list.contains(&0));
    let columns: Vec<u32> = shown
        .list
        .iter()
        .map(|column| (column - base) as u32)
        .collect();
    let list = format!("{:?}", shown.list);
    let finding = match drawing_in(&shown.below, size) {
        Some(Drawing::Board(drawn)) if drawn == columns => return None,
        Some(Drawing::Board(drawn)) if drawn == transposed(&columns) => wrong(format!(
            "the drawing of {list} has its rows and columns swapped"
        )),
        Some(Drawing::Board(drawn)) if drawn.iter().rev().eq(&columns) => {
            unsure(format!("the drawing of {list} is upside down"))
        }
        Some(_) => wrong(format!("the drawing does not show {list}")),
        None => unsure(format!("the drawing of {list} cannot be made out")),
    };
    let lines = shown
        .below
        .lines()
        .skip_while(|line| line.trim().is_empty());
    let lines = lines
        .take_while(|line| !line.trim().is_empty())
        .take(LINES_SHOWN);
    Some(finding.showing(lines.map(|line| format!("  {line}"))))
}

enum Drawing {
    Board(Vec<u32>),
    /// Some row has no queen, or several.
    Uneven,
}

/// Whether a line has a word in it. The cells of a row, even run together, have few different letters.
fn is_heading(line: &str) -> bool {
    const MOST_GLYPHS: usize = 3;
    let is_word = |word: &str| word.chars().collect::<BTreeSet<_>>().len() > MOST_GLYPHS;
    line.split(|c: char| !c.is_alphabetic()).any(is_word) && !line.to_lowercase().starts_with("row")
}

/// The first drawing in these lines.
fn drawing_in(text: &str, size: usize) -> Option<Drawing> {
    let lines = text
        .lines()
        .skip_while(|line| is_heading(line) || line.trim().is_empty());
    let drawing: String = lines
        .take_while(|line| !is_heading(line))
        .flat_map(|line| [line, "\n"])
        .collect();
    match read_boards(drawing.as_bytes(), &ReadOptions::default().size(size)) {
        Ok(boards) => boards.into_iter().next().map(Drawing::Board),
        Err(error) => (error.doubt() == Some(Doubt::UnevenRows)).then_some(Drawing::Uneven),
    }
}
