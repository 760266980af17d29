//! The independent checker. It shares no code with any search, so it cannot share a mistake.
//!
//! It takes time in proportion to N, and two bits of memory for each row.

use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::{Error, Result};

/// Fails at the first queen that is off the board, or attacked from an earlier row.
pub fn check(columns: &[u32]) -> Result<()> {
    let size = columns.len();
    let off_board = columns.iter().position(|&column| column as usize >= size);
    let on_board = &columns[..off_board.unwrap_or(size)];
    // One kind of line at a time, which on a huge board keeps its bits in the cache.
    let mut taken = vec![0; (2 * size).div_ceil(64)];
    let repeats = [
        first_repeat(on_board, &mut taken, |_, column| column),
        first_repeat(on_board, &mut taken, |row, column| row + column),
        first_repeat(on_board, &mut taken, |row, column| size + row - column),
    ];
    let square = |row: usize| Square::new(row, columns[row] as usize);
    match (repeats.into_iter().flatten().min(), off_board) {
        (Some(row), _) => Err(Error::Attack(attacker(columns, square(row)), square(row))),
        (None, Some(row)) => Err(Error::OffBoard {
            square: square(row),
            size,
        }),
        (None, None) => Ok(()),
    }
}

/// The first row whose queen is on the same line as an earlier one.
fn first_repeat(
    columns: &[u32],
    taken: &mut [u64],
    line: impl Fn(usize, usize) -> usize,
) -> Option<usize> {
    taken.fill(0);
    columns.iter().enumerate().position(|(row, &column)| {
        let line = line(row, column as usize);
        let (word, bit) = (&mut taken[line / 64], 1 << (line % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    })
}

/// Whether a board is a solution, has every fixed queen of a puzzle, and uses no blocked square.
pub fn solves(columns: &[u32], puzzle: &Puzzle) -> bool {
    let has_queen = |square: Square| columns[square.row] as usize == square.column;
    columns.len() == puzzle.size()
        && check(columns).is_ok()
        && puzzle.queens().all(has_queen)
        && !puzzle.blocked().any(has_queen)
}

fn attacker(columns: &[u32], victim: Square) -> Square {
    let mut earlier = (0..victim.row).map(|row| Square::new(row, columns[row] as usize));
    let attacks = |queen: &Square| {
        let across = queen.column.abs_diff(victim.column);
        across == 0 || across == victim.row - queen.row
    };
    earlier
        .find(attacks)
        .expect("a line is taken only by an earlier queen")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_attackers_along_each_kind_of_line() {
        let attack = |a: (usize, usize), b: (usize, usize)| {
            Err(Error::Attack(Square::new(a.0, a.1), Square::new(b.0, b.1)))
        };
        assert_eq!(check(&[1, 3, 1, 2]), attack((0, 1), (2, 1)));
        assert_eq!(check(&[3, 0, 2, 1]), attack((2, 2), (3, 1)));
        assert_eq!(check(&[0, 3, 1, 2]), attack((2, 1), (3, 2)));
        assert_eq!(check(&[1, 3, 0, 2]), Ok(()));
        assert_eq!(check(&[]), Ok(()));
    }

    #[test]
    fn a_puzzle_is_solved_only_with_its_queens_and_off_its_blocks() {
        let (mut fixed, mut blocked) = (Puzzle::new(4), Puzzle::new(4));
        fixed.place(Square::new(0, 1)).unwrap();
        blocked.block(Square::new(0, 1)).unwrap();
        assert!(solves(&[1, 3, 0, 2], &fixed) && !solves(&[2, 0, 3, 1], &fixed));
        assert!(!solves(&[1, 3, 0, 2], &blocked) && solves(&[2, 0, 3, 1], &blocked));
        assert!(!solves(&[1, 0, 2, 3], &fixed) && !solves(&[0], &blocked));
    }

    #[test]
    fn a_column_past_the_edge_is_off_the_board() {
        assert!(matches!(check(&[1, 3, 0, 4]), Err(Error::OffBoard { .. })));
        assert!(matches!(check(&[u32::MAX]), Err(Error::OffBoard { .. })));
    }
}
