//! The notations that have a cell for every square.

use std::io::{self, Write};

use super::columns::Columns;

/// A line for each row, with spaces between its cells.
pub fn write_rows(
    out: &mut impl Write,
    margin: &str,
    [queen, empty]: [&str; 2],
    columns: impl Columns,
) -> io::Result<()> {
    let size = columns.len() as u32;
    for at in columns {
        for column in 0..size {
            out.write_all(if column == 0 { margin } else { " " }.as_bytes())?;
            out.write_all(if column == at { queen } else { empty }.as_bytes())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn write_leetcode(out: &mut impl Write, columns: impl Columns) -> io::Result<()> {
    let dots = ".".repeat(columns.len());
    write!(out, "[")?;
    for (row, column) in columns.enumerate() {
        let (before, after) = dots.split_at(column as usize);
        write!(
            out,
            "{}\"{before}Q{}\"",
            if row == 0 { "" } else { "," },
            &after[1..]
        )?;
    }
    write!(out, "]")
}

pub fn write_edn(out: &mut impl Write, columns: impl Columns) -> io::Result<()> {
    let size = columns.len() as u32;
    write!(out, "[")?;
    for (row, at) in columns.enumerate() {
        write!(out, "{}", if row == 0 { "[" } else { " [" })?;
        for column in 0..size {
            let space = if column == 0 { "" } else { " " };
            if column == at {
                write!(out, "{space}:q")?;
            } else {
                write!(out, "{space}\"{row}{column}\"")?;
            }
        }
        write!(out, "]")?;
    }
    writeln!(out, "]")
}
