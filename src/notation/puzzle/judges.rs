//! Puzzles as online judges give them: bare numbers first, and often zeros to end the input.
//!
//! ```text
//! N, a drawn grid, and 0                  the grid
//! N M, M pairs, and 0 0                   blocked squares, from 0
//! any other count with so many pairs      refused, with the squares: it does not say what they are
//! ```

use super::grid;
use crate::base::square::Square;
use crate::board::{MAX_SIZE, Puzzle};
use crate::error::{Error, Result, within};
use crate::notation::drawing;
use crate::notation::text::NumberedLine;
use crate::runtime::memory;

/// `None` if the lines are not in a judge's form.
pub fn read(lines: &[NumberedLine]) -> Result<Option<Puzzle>> {
    let is_content = |(_, line): &NumberedLine| !is_title(line);
    let Some(start) = lines.iter().position(is_content) else {
        return Ok(None);
    };
    let end = lines.iter().rposition(is_content).unwrap_or(start);
    let lines = &lines[start..=end];
    match numbers(&lines[0].1).as_deref() {
        Some(&[size]) if is_drawing(&lines[1..]) => sized_grid(size, lines),
        Some(&[count]) => match lines.get(1).and_then(|(_, line)| numbers(line)).as_deref() {
            Some(&[second]) if second > 0 => listed(Some(count), second, &lines[1..], false),
            _ => listed(None, count, lines, false),
        },
        Some(&[size, count]) if size > 1 => listed(Some(size), count, lines, true),
        _ => Ok(None),
    }
}

fn is_title(line: &str) -> bool {
    let is_blank_cells = line.chars().all(|c| ",; \t\"".contains(c));
    let is_prose = line.contains(char::is_alphabetic) && !line.contains(['[', '(']);
    (is_prose && drawing::row(line).is_none() && !drawing::resembles_row(line)) || is_blank_cells
}

/// The numbers of a line that has one or two of them, and nothing else.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', '"']);
    let words = words.filter(|word| !word.is_empty()).take(3);
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}

fn is_drawing(lines: &[NumberedLine]) -> bool {
    let is_row = |line: &str| numbers(line).is_none() && drawing::row(line).is_some();
    lines.iter().any(|(_, line)| is_row(line))
}

fn is_end_mark((_, line): &NumberedLine) -> bool {
    numbers(line).is_some_and(|numbers| numbers.iter().all(|&number| number == 0))
}

fn second_puzzle(line: usize) -> Error {
    Error::in_line(line, "this starts a second puzzle, and a file holds one")
}

/// Without the closing 0, a number above a grid may be any title, and is left to the grid's reader.
fn sized_grid(size: usize, lines: &[NumberedLine]) -> Result<Option<Puzzle>> {
    let [(first, _), rows @ .., last] = lines else {
        return Ok(None);
    };
    if !is_end_mark(last) {
        return Ok(None);
    }
    let is_size = |line: &str| numbers(line).is_some_and(|numbers| numbers.len() == 1);
    if let Some((line, _)) = rows.iter().find(|(_, line)| is_size(line)) {
        return Err(second_puzzle(*line));
    }
    match grid::read(rows)? {
        Some(puzzle) if puzzle.size() != size => {
            let rows = puzzle.size();
            let cause = format_args!("the size is {size}, but the grid has {rows} rows");
            Err(Error::in_line(*first, cause))
        }
        puzzle => Ok(puzzle),
    }
}

/// Reads the pairs under the first line, which gives their count, and the size too if `has_both`.
fn listed(
    size: Option<usize>,
    count: usize,
    lines: &[NumberedLine],
    has_both: bool,
) -> Result<Option<Puzzle>> {
    let (first, rest) = (lines[0].0, &lines[1..]);
    let mut pairs = Vec::new();
    for numbered in rest {
        memory::reserve(&mut pairs, 1)?;
        match numbers(&numbered.1).as_deref() {
            Some(&[row, column]) => pairs.push([row, column]),
            Some(_) if is_end_mark(numbered) && pairs.len() >= count => pairs.push([0, 0]),
            _ => return Ok(None),
        }
    }
    if pairs.is_empty() {
        return Ok(None);
    }
    let is_closed = pairs.last() == Some(&[0, 0]) && pairs.len() > count;
    let found = pairs.len() - usize::from(is_closed);
    if found > count && is_closed && has_both && pairs[count][1] < found - count {
        return Err(second_puzzle(rest[count].0));
    }
    if found != count {
        let cause = format_args!("the count of squares is {count}, but the list has {found}");
        return Err(Error::in_line(first, cause));
    }
    pairs.truncate(count);

    let has = |number: usize| pairs.iter().flatten().any(|&other| other == number);
    let base = usize::from(size.is_some_and(has) && !has(0));
    let side = size.unwrap_or(MAX_SIZE);
    within("a puzzle", MAX_SIZE, "rows", side)?;
    memory::ensure(Puzzle::BYTES_A_SQUARE * count)?;
    let mut squares = Vec::with_capacity(count);
    for (&[row, column], (line, _)) in pairs.iter().zip(rest) {
        if row.max(column) - base >= side {
            let cause = format_args!("{row} {column} is off the board, if numbered from {base}");
            return Err(Error::in_line(*line, cause));
        }
        squares.push(Square::new(row - base, column - base));
    }
    if !(has_both && is_closed && base == 0) {
        if squares.is_empty() {
            return Ok(None);
        }
        return Err(Error::BareSquares {
            size,
            base: base as u32,
            squares: squares.into(),
        });
    }
    let mut puzzle = Puzzle::new(side);
    for square in squares {
        puzzle.block(square)?;
    }
    Ok(Some(puzzle))
}
