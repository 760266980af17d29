//! The notations of chess, in which file a is on the left and rank 1 at the bottom.

use std::io::{self, Write};

use super::columns::Columns;

pub fn write_algebraic(out: &mut impl Write, columns: impl Columns) -> io::Result<()> {
    let ranks = (1..=columns.len()).rev();
    let mut squares: Vec<(u32, usize)> = columns.zip(ranks).collect();
    squares.sort_unstable();
    let name = |&(file, rank): &(u32, usize)| format!("{}{rank}", char::from(b'a' + file as u8));
    writeln!(
        out,
        "{}",
        squares.iter().map(name).collect::<Vec<_>>().join(" ")
    )
}

pub fn write_fen(out: &mut impl Write, columns: impl Columns) -> io::Result<()> {
    let size = columns.len() as u32;
    let run = |empty: u32| {
        if empty == 0 {
            String::new()
        } else {
            empty.to_string()
        }
    };
    for (row, column) in columns.enumerate() {
        write!(
            out,
            "{}{}Q{}",
            if row == 0 { "" } else { "/" },
            run(column),
            run(size - 1 - column)
        )?;
    }
    // A chess program wants the rest of a position too.
    writeln!(out, "{}", if size == 8 { " w - - 0 1" } else { "" })
}
