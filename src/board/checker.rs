//! The independent checker. It shares no code with any search, so it cannot share a mistake.
//!
//! It takes time in proportion to N, and five bits of memory for each row.

use super::Square;
use crate::{Error, Result};

/// Fails at the first queen that is off the board, or attacked from an earlier row.
pub fn check(columns: &[u32]) -> Result<()> {
    let size = columns.len();
    // One bit for every column, then for every rising diagonal, then for every falling one.
    let mut taken = vec![0u64; (5 * size).div_ceil(64)];
    for (row, &column) in columns.iter().enumerate() {
        let column = column as usize;
        let square = Square::new(row, column);
        if column >= size {
            return Err(Error::OffBoard { square, size });
        }
        let mut attacked = false;
        for line in [column, size + row + column, 4 * size + row - column] {
            attacked |= taken[line / 64] >> (line % 64) & 1 == 1;
            taken[line / 64] |= 1 << (line % 64);
        }
        if attacked {
            return Err(Error::Attack(attacker(columns, square), square));
        }
    }
    Ok(())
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
    fn a_column_past_the_edge_is_off_the_board() {
        assert!(matches!(check(&[1, 3, 0, 4]), Err(Error::OffBoard { .. })));
        assert!(matches!(check(&[u32::MAX]), Err(Error::OffBoard { .. })));
    }
}
