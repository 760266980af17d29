//! A list with holes, `[2,_,_,3]`: the column of each row's fixed queen, from 1.

use std::io::{self, Write};

use crate::base::square::Square;
use crate::board::Puzzle;
use crate::error::{Error, Result};
use crate::notation::drawing;
use crate::notation::text::NumberedLine;
use crate::notation::text::excerpt;

const HOLES: [&str; 7] = ["_", "?", ".", "-", "null", "none", "nil"];

/// `None` if the lines are a drawing, or have no list.
pub fn read(lines: &[NumberedLine]) -> Result<Option<Puzzle>> {
    let Some(start) = lines.iter().position(|(_, line)| starts_list(line)) else {
        return Ok(None);
    };
    let (items, end) = items(lines, start)?;
    let mut others = lines[..start]
        .iter()
        .chain(&lines[end + 1..])
        .filter(|(_, line)| !is_dashes(line));
    if others.clone().any(|(_, line)| drawing::row(line).is_some()) {
        return Ok(None);
    }
    if let Some((number, _)) =
        others.find(|(_, line)| resembles_list(line) || drawing::resembles_row(line))
    {
        return Err(Error::in_line(
            *number,
            "this is a second list, and a file holds one puzzle",
        ));
    }

    let mut puzzle = Puzzle::new(items.len());
    for (row, (number, item)) in items.into_iter().enumerate() {
        let cause = match item.parse::<usize>() {
            Ok(0) => {
                "there is no column 0: number the columns from 1, and write _ for an empty row"
                    .to_owned()
            }
            Ok(column) => match puzzle.place(Square::new(row, column - 1)) {
                Ok(_) => continue,
                Err(error) => error.to_string(),
            },
            Err(_) if HOLES.contains(&item) => continue,
            Err(_) => format!(
                "{} is not a column; write a number from 1, or _ for an empty row",
                excerpt(item)
            ),
        };
        return Err(Error::in_line(number, cause));
    }
    Ok(Some(puzzle))
}

fn words(text: &str) -> Vec<&str> {
    let text = text.trim();
    let words: Vec<&str> = match text.contains([',', ';']) {
        true => text
            .strip_suffix([',', ';'])
            .unwrap_or(text)
            .split([',', ';'])
            .collect(),
        false => text.split_whitespace().collect(),
    };
    words
        .into_iter()
        .map(|word| word.trim().trim_matches(['"', '\'']))
        .collect()
}

fn is_item(word: &str) -> bool {
    HOLES.contains(&word) || word.parse::<usize>().is_ok()
}

fn is_dashes(line: &str) -> bool {
    line.trim().bytes().all(|byte| byte == b'-')
}

/// Whether a line is mostly numbers and holes, other than the headings of a drawing's columns.
pub fn resembles_list(line: &str) -> bool {
    let words = line
        .split([' ', '\t', ',', ';', '|', '[', ']', '(', ')'])
        .filter(|word| !word.is_empty());
    let (all, items) = (
        words.clone().count(),
        words.clone().filter(|word| is_item(word)).count(),
    );
    let numbers: Option<Vec<u32>> = words.map(|word| word.parse().ok()).collect();
    items >= 3
        && 3 * items >= 2 * all
        && !numbers.is_some_and(|numbers| drawing::are_headings(&numbers))
}

fn starts_list(line: &str) -> bool {
    match line.split_once(['[', '(']) {
        Some((before, list)) => {
            let (inside, after) = list.split_once([']', ')']).unwrap_or((list, ""));
            let words = words(inside);
            // One number in brackets among other words is part of a title.
            match words.len() {
                0 | 1 => {
                    words.iter().all(|word| is_item(word))
                        && before.trim().is_empty()
                        && after.trim().is_empty()
                        || line.trim_end().ends_with('[')
                }
                _ => {
                    (before.trim().is_empty() || before.trim().ends_with(['=', ':']))
                        && words.into_iter().any(is_item)
                }
            }
        }
        // Without brackets, it takes a hole to tell a list from a row of column headings.
        None => {
            let words = words(line);
            words.len() > 1
                && words.iter().all(|word| is_item(word))
                && words.iter().any(|word| HOLES.contains(word))
        }
    }
}

/// The items of the list that starts in line `start`, each with its line's number; and the index of
/// the line in which it ends.
fn items(lines: &[NumberedLine], start: usize) -> Result<(Vec<(usize, &str)>, usize)> {
    let (first_number, first) = &lines[start];
    let Some((_, first)) = first.split_once(['[', '(']) else {
        return Ok((
            words(first)
                .into_iter()
                .map(|word| (*first_number, word))
                .collect(),
            start,
        ));
    };
    let mut items = Vec::new();
    for (index, (number, line)) in lines.iter().enumerate().skip(start) {
        let line = if index == start { first } else { line };
        let (inside, after) = line.split_once([']', ')']).unzip();
        items.extend(
            words(inside.unwrap_or(line))
                .into_iter()
                .map(|word| (*number, word)),
        );
        match after {
            Some(after) if after.contains(['[', '(']) => {
                return Err(Error::in_line(
                    *number,
                    "this is a second list, and a file holds one puzzle",
                ));
            }
            Some(_) => return Ok((items, index)),
            None => {}
        }
    }
    Err(Error::in_line(
        *first_number,
        "the list that starts here is never closed",
    ))
}

pub fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let mut queens = puzzle.queens().peekable();
    write!(out, "[")?;
    for row in 0..puzzle.size() {
        let separator = if row == 0 { "" } else { "," };
        match queens.next_if(|queen| queen.row == row) {
            Some(queen) => write!(out, "{separator}{}", queen.column + 1)?,
            None => write!(out, "{separator}_")?,
        }
    }
    writeln!(out, "]")
}
