//! Whether every row can have a column of its own, diagonals aside.

/// `open` has the columns that each row may use.
pub fn is_possible(open: &[u64]) -> bool {
    let mut row_of_column = [None; 64];
    (0..open.len()).all(|row| assign(row, open, &mut row_of_column, &mut 0))
}

/// Gives a row a column, moving other rows along if it must: Kuhn's augmenting path.
fn assign(
    row: usize,
    open: &[u64],
    row_of_column: &mut [Option<usize>; 64],
    visited: &mut u64,
) -> bool {
    while open[row] & !*visited != 0 {
        let column = (open[row] & !*visited).trailing_zeros() as usize;
        *visited |= 1 << column;
        if row_of_column[column].is_none_or(|other| assign(other, open, row_of_column, visited)) {
            row_of_column[column] = Some(row);
            return true;
        }
    }
    false
}
