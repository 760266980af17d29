//! Writing boards, a row at a time, so that a board of any size takes no memory.

use std::io::{self, Write};

/// A board with more rows than this is not drawn under its list.
const LARGEST_DRAWN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `[2,4,1,3]`
    List,
    /// The list, then the drawing.
    Board,
    Json,
}

/// Writes one board, given by the column of the queen in each row, from 0.
pub fn write_board(
    out: &mut impl Write,
    format: Format,
    columns: impl ExactSizeIterator<Item = u32> + Clone,
) -> io::Result<()> {
    match format {
        Format::List | Format::Json => write_list(out, columns),
        Format::Board => {
            out.write_all(b"  ")?;
            write_list(out, columns.clone())?;
            if columns.len() <= LARGEST_DRAWN {
                write_drawing(out, columns)?;
            }
            Ok(())
        }
    }
}

fn write_list(out: &mut impl Write, columns: impl Iterator<Item = u32>) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(b"[")?;
    for (row, column) in columns.enumerate() {
        if row > 0 {
            out.write_all(b",")?;
        }
        match column + 1 {
            // Fixed lengths, for the small numbers that long lists are made of.
            small @ ..10 => out.write_all(&[b'0' + small as u8])?,
            small @ ..100 => out.write_all(&[b'0' + small as u8 / 10, b'0' + small as u8 % 10])?,
            large => out.write_all(digits.format(large).as_bytes())?,
        }
    }
    out.write_all(b"]\n")
}

fn write_drawing(
    out: &mut impl Write,
    columns: impl ExactSizeIterator<Item = u32>,
) -> io::Result<()> {
    let size = columns.len() as u32;
    for queen in columns {
        for column in 0..size {
            out.write_all(if column == queen { b" Q" } else { b" ." })?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
