//! The independent checker. It shares no code with any search, so it cannot share a mistake.
//!
//! It takes time in proportion to N, and two bits of memory for each row.

use super::puzzle::Puzzle;
use crate::base::square::Square;
use crate::error::{Error, Result};
use crate::runtime::control::Control;

/// Fails at the first queen that is off the board, or attacked from an earlier row.
pub fn check(columns: &[u32]) -> Result<()> {
    match is_small_solution(columns) {
        true => Ok(()),
        false => check_until(columns, || Ok(())),
    }
}

/// Whether each queen has its three lines to itself, on a board whose lines of each kind fit a word.
/// Such boards come by the million.
fn is_small_solution(columns: &[u32]) -> bool {
    let (size, mut taken) = (columns.len(), [0u64; 3]);
    if size > 32 || columns.iter().any(|&column| column as usize >= size) {
        return false;
    }
    for (row, &column) in (0..).zip(columns) {
        taken[0] |= 1 << column;
        taken[1] |= 1 << (row + column);
        taken[2] |= 1 << (31 + row - column);
    }
    taken.map(|lines| lines.count_ones() as usize) == [size; 3]
}

/// The same, and fails as soon as `go_on` does.
fn check_until(columns: &[u32], go_on: impl Fn() -> Result<()>) -> Result<()> {
    let size = columns.len();
    let off_board = first_row(columns, &go_on, |_, column| column >= size)?;
    let on_board = &columns[..off_board.unwrap_or(size)];
    // One kind of line at a time, which on a huge board keeps its bits in the cache.
    let mut taken = vec![0; (2 * size).div_ceil(64)];
    let repeats = [
        first_repeat(on_board, &mut taken, &go_on, |_, column| column)?,
        first_repeat(on_board, &mut taken, &go_on, |row, column| row + column)?,
        first_repeat(on_board, &mut taken, &go_on, |row, column| {
            size + row - column
        })?,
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
    go_on: impl Fn() -> Result<()>,
    line: impl Fn(usize, usize) -> usize,
) -> Result<Option<usize>> {
    taken.fill(0);
    first_row(columns, go_on, |row, column| {
        let line = line(row, column);
        let (word, bit) = (&mut taken[line / 64], 1 << (line % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    })
}

/// The first row whose queen is at fault.
fn first_row(
    columns: &[u32],
    go_on: impl Fn() -> Result<()>,
    mut is_at_fault: impl FnMut(usize, usize) -> bool,
) -> Result<Option<usize>> {
    /// So many rows take a millisecond, or some more if each misses the cache.
    const BETWEEN_CHECKS: usize = 1 << 18;
    for (first, rows) in (0..)
        .step_by(BETWEEN_CHECKS)
        .zip(columns.chunks(BETWEEN_CHECKS))
    {
        if first > 0 {
            go_on()?;
        }
        if let Some((row, _)) = (first..)
            .zip(rows)
            .find(|&(row, &column)| is_at_fault(row, column as usize))
        {
            return Ok(Some(row));
        }
    }
    Ok(None)
}

/// Whether a board is a solution, has every fixed queen of a puzzle, and uses no blocked square.
pub fn solves(columns: &[u32], puzzle: &Puzzle) -> bool {
    keeps_to(columns, puzzle) && check(columns).is_ok()
}

/// The same for a board that may be huge, unless the control stops it.
pub fn solves_until(columns: &[u32], puzzle: &Puzzle, control: &Control) -> Result<bool> {
    match check_until(columns, || control.check()) {
        Err(stopped @ (Error::Cancelled | Error::TimedOut)) => Err(stopped),
        verdict => Ok(verdict.is_ok() && keeps_to(columns, puzzle)),
    }
}

fn keeps_to(columns: &[u32], puzzle: &Puzzle) -> bool {
    let has_queen = |square: Square| columns[square.row] as usize == square.column;
    columns.len() == puzzle.size()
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
    fn the_short_way_agrees_with_the_long_one() {
        let agrees =
            |columns: &[u32]| is_small_solution(columns) == check_until(columns, || Ok(())).is_ok();
        for number in 0..6u32.pow(5) {
            let columns = [0, 1, 2, 3, 4].map(|row| number / 6u32.pow(row) % 6);
            assert!(agrees(&columns), "{columns:?}");
        }
        // Odd columns and then even ones solve a board of 30, and attack on one of 32.
        for size in [30, 31, 32] {
            let columns = Vec::from_iter((1..size).step_by(2).chain((0..size).step_by(2)));
            assert!(agrees(&columns), "{size}");
        }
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
