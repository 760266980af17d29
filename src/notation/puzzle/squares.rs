//! One square, as `ROW:COLUMN` from 1 or in chess's algebraic notation.

use crate::Square;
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

/// Reads a square of a board of the given size. The error is the cause.
pub fn read(text: &str, size: usize) -> Result<Square, String> {
    let text = text.trim();
    let numbered = || {
        let (row, column) = text.split_once(':')?;
        Some([
            row.trim().parse::<usize>().ok()?,
            column.trim().parse().ok()?,
        ])
    };
    let [row, column] = match (numbered(), algebraic(text)) {
        (Some(numbers), _) => numbers,
        (_, Some(_)) if size > LARGEST_ALGEBRAIC => {
            return Err(format!(
                "algebraic squares stop at {LARGEST_ALGEBRAIC} columns; write ROW:COLUMN"
            ));
        }
        // Rank 1 is at the bottom.
        (_, Some((file, rank))) => [(size + 1).saturating_sub(rank), file + 1],
        _ => {
            return Err(format!(
                "{} is not a square; write ROW:COLUMN as in 2:4, or b4",
                excerpt(text)
            ));
        }
    };
    if (1..=size).contains(&row) && (1..=size).contains(&column) {
        return Ok(Square::new(row - 1, column - 1));
    }
    Err(format!(
        "square {text} is off the {size}×{size} board, whose rows and columns start at 1"
    ))
}
