//! A drawn puzzle: `Q` is a queen, `.` an open square, and `X`, `#` or `*` a blocked one.

use std::io::{self, Write};

use super::holes;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::error::{Error, Result};
use crate::notation::drawing;
use crate::notation::drawing::{BLANK, QUEEN, UNDECODED, is_empty_glyph};
use crate::notation::text::NumberedLine;
use crate::notation::text::excerpt;
use crate::runtime::memory;

const KEY: &str = "use Q for a queen, . for an open square, and X, # or * for a blocked one";

/// `None` if no line is a row of a drawing.
pub fn read(lines: &[NumberedLine]) -> Result<Option<Puzzle>> {
    let mut rows = Vec::new();
    for (number, line) in lines.iter().filter(|(_, line)| !drawing::is_border(line)) {
        match drawing::row(line) {
            Some(row) => rows.push((*number, row.cells)),
            None if drawing::resembles_row(line) || holes::resembles_list(line) => {
                return Err(Error::in_line(
                    *number,
                    format_args!("{} is not a row of a puzzle; {KEY}", excerpt(line)),
                ));
            }
            None => {}
        }
    }
    drop_rules(&mut rows, '-');
    drop_rules(&mut rows, BLANK);
    let Some((_, first)) = rows.first() else {
        return Ok(None);
    };
    let size = first.len();
    if let Some((number, cells)) = rows.iter().find(|(_, cells)| cells.len() != size) {
        let cause = format_args!(
            "this row has {} squares, but the first has {size}",
            cells.len()
        );
        return Err(Error::in_line(*number, cause));
    }
    if rows.len() != size {
        let cause = format_args!(
            "the grid has {} rows of {size} squares, and must be square",
            rows.len()
        );
        return Err(Error::in_line(rows[size.min(rows.len() - 1)].0, cause));
    }

    accept_undecoded(&rows)?;

    let marked = rows
        .iter()
        .flat_map(|(_, cells)| cells)
        .filter(|&&cell| !is_empty_glyph(cell));
    memory::ensure(Puzzle::BYTES_A_SQUARE * marked.count())?;
    let mut puzzle = Puzzle::new(size);
    for (row, (number, cells)) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let square = Square::new(row, column);
            let marked = match cell {
                QUEEN => puzzle.place(square),
                'x' | '#' | '*' | '×' => puzzle.block(square),
                // A filled square could be a dark one or a blocked one.
                _ if is_empty_glyph(cell) && !"■◼▪▒▓█⬛".contains(cell) => continue,
                _ => {
                    return Err(Error::in_line(
                        *number,
                        format_args!("'{cell}' means nothing in a puzzle; {KEY}"),
                    ));
                }
            };
            marked.map_err(|error| Error::in_line(*number, error))?;
        }
    }
    Ok(Some(puzzle))
}

/// An undecoded cell was `·` or `×`. It is taken for an open square only where nothing else is one,
/// and something else is a queen or a block.
fn accept_undecoded(rows: &[(usize, Vec<char>)]) -> Result<()> {
    let Some((line, _)) = rows.iter().find(|(_, cells)| cells.contains(&UNDECODED)) else {
        return Ok(());
    };
    let mut others = rows
        .iter()
        .flat_map(|(_, cells)| cells)
        .filter(|&&cell| cell != UNDECODED)
        .peekable();
    if others.peek().is_none() || others.any(|&cell| is_empty_glyph(cell)) {
        return Err(Error::in_line(
            *line,
            "this row has a character that is not UTF-8, and could be an open square or a blocked one; save the file as UTF-8",
        ));
    }
    Ok(())
}

/// A line of nothing but `glyph` is either a rule or an open row. Where the other rows make a square
/// without such lines, they are rules.
fn drop_rules(rows: &mut Vec<(usize, Vec<char>)>, glyph: char) {
    let is_rule = |cells: &[char]| cells.iter().all(|&cell| cell == glyph);
    let others: Vec<usize> = rows
        .iter()
        .filter(|(_, cells)| !is_rule(cells))
        .map(|(_, cells)| cells.len())
        .collect();
    if let Some(&size) = others.first() {
        rows.retain(|(_, cells)| !is_rule(cells) || (others.len() < size && cells.len() == size));
    }
}

pub fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let (mut queens, mut blocked) = (puzzle.queens().peekable(), puzzle.blocked().peekable());
    for row in 0..puzzle.size() {
        for column in 0..puzzle.size() {
            let square = Square::new(row, column);
            out.write_all(
                match (queens.next_if_eq(&square), blocked.next_if_eq(&square)) {
                    (Some(_), _) => b" Q",
                    (_, Some(_)) => b" X",
                    _ => b" .",
                },
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}
