//! The eight symmetries of a board: four turns, each with or without a mirror.

/// Whether a solution is the lexicographically least of its images.
pub fn is_least(columns: &[u32]) -> bool {
    let rows = transposed(columns);
    (1..8).all(|symmetry| columns.iter().copied().le(image(columns, &rows, symmetry)))
}

/// The lexicographically least of a solution's images.
pub fn least_image(columns: &[u32]) -> Vec<u32> {
    let rows = transposed(columns);
    let images = (0..8).map(|symmetry| image(columns, &rows, symmetry).collect());
    images.min().unwrap_or_default()
}

/// The row of the queen in each column.
pub fn transposed(columns: &[u32]) -> Vec<u32> {
    let mut rows = vec![0; columns.len()];
    for (row, &column) in (0..).zip(columns) {
        rows[column as usize] = row;
    }
    rows
}

/// The three bits of `symmetry` say whether to transpose, to flip top to bottom, and to mirror.
fn image<'a>(columns: &'a [u32], rows: &'a [u32], symmetry: u8) -> impl Iterator<Item = u32> {
    let source = if symmetry & 4 == 0 { columns } else { rows };
    let last = source.len().saturating_sub(1);
    (0..source.len()).map(move |row| {
        let column = source[if symmetry & 2 == 0 { row } else { last - row }];
        if symmetry & 1 == 0 {
            column
        } else {
            last as u32 - column
        }
    })
}
