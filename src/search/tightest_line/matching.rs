//! Whether every row can have a column of its own, diagonals aside.

/// `open` has the columns that each row may use.
pub fn is_possible(open: &[u64]) -> bool {
    let mut owners = [None; 64];
    (0..open.len()).all(|row| seat(row, open, &mut owners, &mut 0))
}

/// Gives a row a column, moving other rows along if it must: Kuhn's augmenting path.
fn seat(row: usize, open: &[u64], owners: &mut [Option<usize>; 64], asked: &mut u64) -> bool {
    while open[row] & !*asked != 0 {
        let column = (open[row] & !*asked).trailing_zeros() as usize;
        *asked |= 1 << column;
        if owners[column].is_none_or(|owner| seat(owner, open, owners, asked)) {
            owners[column] = Some(row);
            return true;
        }
    }
    false
}
