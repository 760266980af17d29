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

/// Each number below 100 and a comma, with the length of that in the last byte.
static SMALL_NUMBERS: [[u8; 4]; 100] = {
    let mut table = [[0; 4]; 100];
    let mut number = 0;
    while number < 100 {
        let (tens, units) = (b'0' + number / 10, b'0' + number % 10);
        table[number as usize] = if number < 10 {
            [units, b',', 0, 2]
        } else {
            [tens, units, b',', 3]
        };
        number += 1;
    }
    table
};

fn write_list(out: &mut impl Write, columns: impl Iterator<Item = u32>) -> io::Result<()> {
    let mut text = [b'['; 256];
    let mut len = 1;
    let mut digits = itoa::Buffer::new();
    for column in columns {
        if len > text.len() - 16 {
            out.write_all(&text[..len])?;
            len = 0;
        }
        len += match column + 1 {
            // Long lists are made of small numbers, and this has no branch on their length.
            small @ ..100 => {
                let entry = SMALL_NUMBERS[small as usize];
                text[len..len + 4].copy_from_slice(&entry);
                usize::from(entry[3])
            }
            large => {
                let digits = digits.format(large).as_bytes();
                text[len..len + digits.len()].copy_from_slice(digits);
                text[len + digits.len()] = b',';
                digits.len() + 1
            }
        };
    }
    // The bracket takes the place of the last comma, if there is one.
    len -= usize::from(text[len - 1] == b',');
    text[len..len + 2].copy_from_slice(b"]\n");
    out.write_all(&text[..len + 2])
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
