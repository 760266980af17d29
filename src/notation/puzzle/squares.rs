//! One square, as `ROW:COLUMN` from 1 or in chess's algebraic notation.

use crate::base::square::Square;
use crate::error::{Error, Result};
use crate::notation::text::excerpt;

/// Files are single letters.
pub const LARGEST_ALGEBRAIC: usize = 26;

/// The file and the rank of a square such as `b4`: the file from 0, and the rank as it is written.
pub fn algebraic(text: &str) -> Option<(usize, usize)> {
    let (file, rank) = (
        text.bytes().next().filter(u8::is_ascii_alphabetic)?,
        &text[1..],
    );
    let rank = rank.parse().ok().filter(|_| !rank.starts_with('+'))?;
    Some((usize::from(file.to_ascii_lowercase() - b'a'), rank))
}

/// The two numbers of `ROW:COLUMN`, as they are written.
pub fn numbered(text: &str) -> Option<[usize; 2]> {
    let (row, column) = text.split_once(':')?;
    Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
}

pub fn not_a_square(text: &str) -> Error {
    let text = excerpt(text);
    Error::unreadable(format_args!(
        "{text} is not a square; write ROW:COLUMN as in 2:4, or b4"
    ))
}

/// A square of a board of the given size: `ROW:COLUMN` from 1, or as in chess with `a1` at the
/// bottom left.
///
/// ```
/// assert_eq!(queens::notation::read_square("b4", 8)?, "5:2".parse()?);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If it is neither, or is off the board.
pub fn read(text: &str, size: usize) -> Result<Square> {
    let text = text.trim();
    let [row, column] = match (numbered(text), algebraic(text)) {
        (Some(numbers), _) => numbers,
        (_, Some(_)) if size > LARGEST_ALGEBRAIC => {
            return Err(Error::unreadable(format_args!(
                "algebraic squares stop at {LARGEST_ALGEBRAIC} columns; write ROW:COLUMN"
            )));
        }
        // Rank 1 is at the bottom.
        (_, Some((file, rank))) => [(size + 1).saturating_sub(rank), file + 1],
        _ => return Err(not_a_square(text)),
    };
    if (1..=size).contains(&row) && (1..=size).contains(&column) {
        return Ok(Square::new(row - 1, column - 1));
    }
    Err(Error::unreadable(format_args!(
        "square {text} is off the {size}×{size} board, whose rows and columns start at 1"
    )))
}
