//! The rows and columns that are left to fill, in the order in which boards are grown.

use std::iter;

/// The columns of a row are a 128-bit mask.
pub const MOST_ROWS_LEFT: usize = 128;
/// In place of a column, where a diagonal meets none that is left.
const NO_COLUMN: u8 = MOST_ROWS_LEFT as u8;

/// The mask of each column, and an empty one for [`NO_COLUMN`]. It is faster than a 128-bit shift.
static MASKS: [u128; 256] = {
    let (mut masks, mut column) = ([0; 256], 0);
    while column < MOST_ROWS_LEFT {
        masks[column] = 1 << column;
        column += 1;
    }
    masks
};

pub fn mask(column: u8) -> u128 {
    MASKS[usize::from(column)]
}

pub fn columns_of(mut open: u128) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let column = (open != 0).then(|| open.trailing_zeros() as u8)?;
        open &= open - 1;
        Some(column)
    })
}

/// Rows and columns are numbered by their place in `rows` and `columns`.
pub struct Field {
    /// The rows of the board, those with the fewest open squares first, and then from the middle.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// For each row, the columns that are open before any board is grown.
    pub open: Vec<u128>,
    /// By target row, row and column: where the square's two diagonals cross the target row.
    crossings: Vec<[u8; 2]>,
}

impl Field {
    /// There must be as many `rows` as `columns`, which must be in order.
    pub fn new(
        rows: &[usize],
        columns: Vec<usize>,
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let open_in = |row| {
            let squares = columns.iter().map(|&column| is_open(row, column));
            squares.rfold(0, |open, is_open| open << 1 | u128::from(is_open))
        };
        let twice_middle = rows.first().unwrap_or(&0) + rows.last().unwrap_or(&0);
        let mut rows: Vec<_> = rows.iter().map(|&row| (row, open_in(row))).collect();
        rows.sort_by_key(|&(row, open)| (open.count_ones(), twice_middle.abs_diff(2 * row)));
        let (rows, open): (Vec<_>, _) = rows.into_iter().unzip();

        let place = |column| {
            columns
                .binary_search(&column)
                .map_or(NO_COLUMN, |at| at as u8)
        };
        let mut crossings = Vec::with_capacity(rows.len().pow(3));
        for &target in &rows {
            for &row in &rows {
                crossings.extend(columns.iter().map(|column| {
                    [
                        (column + row).wrapping_sub(target),
                        (column + target).wrapping_sub(row),
                    ]
                    .map(place)
                }));
            }
        }
        Self {
            rows,
            columns,
            open,
            crossings,
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The columns in which the rising and the falling diagonal of a square cross row `target`.
    #[inline]
    pub fn crossings(&self, row: usize, column: u8, target: usize) -> [u8; 2] {
        self.crossings[(target * self.len() + row) * self.len() + usize::from(column)]
    }

    /// The columns of row `target` that a queen in another row attacks.
    #[inline]
    pub fn attacked(&self, row: usize, column: u8, target: usize) -> u128 {
        let [rising, falling] = self.crossings(row, column, target);
        mask(column) | mask(rising) | mask(falling)
    }
}
