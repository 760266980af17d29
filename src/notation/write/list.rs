//! Numbers with commas between them, fast enough for millions of boards or of rows.

use std::io::{self, Write};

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

#[inline]
pub fn write_list(
    out: &mut impl Write,
    [open, close]: [&str; 2],
    base: u32,
    columns: impl Iterator<Item = u32>,
) -> io::Result<()> {
    out.write_all(open.as_bytes())?;
    let (mut text, mut len) = ([0; 256], 0);
    let mut digits = itoa::Buffer::new();
    for column in columns {
        if len > text.len() - 16 {
            out.write_all(&text[..len])?;
            len = 0;
        }
        len += match column + base {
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
    // All but the last comma.
    out.write_all(&text[..len.saturating_sub(1)])?;
    out.write_all(close.as_bytes())
}
