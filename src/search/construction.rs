use crate::board::MAX_SIZE;
use crate::error::{Result, within};

/// The columns, from 0, of one solution that needs no search and no memory. `None` for the sizes
/// 2 and 3, which have no solution.
///
/// Numbered from 1, the queens take the even columns and then the odd ones: two staircases of
/// knight's moves. When N mod 6 is 2 or 3 those would meet on a diagonal, so a few queens move.
///
/// ```
/// let columns: Vec<u32> = queens::search::construct(6)?.unwrap().collect();
/// assert_eq!(columns, [1, 3, 5, 0, 2, 4]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If `size` is above 10^9.
pub fn construct(size: usize) -> Result<Option<impl ExactSizeIterator<Item = u32> + Clone>> {
    within("solve", MAX_SIZE, "rows", size)?;
    let size = size as u32;
    let columns = (0..size).map(move |row| column_from_one(size, row) - 1);
    Ok((size != 2 && size != 3).then_some(columns))
}

fn column_from_one(size: u32, row: u32) -> u32 {
    let (evens, odds) = (size / 2, size.div_ceil(2));
    match (size % 6, row.checked_sub(evens)) {
        // 4, 6, …, 2, then 5, 7, …, 1, 3
        (3, None) => 2 * ((row + 1) % evens) + 2,
        (3, Some(step)) => 2 * ((step + 2) % odds) + 1,
        // 2, 4, …, then 3, 1, 7, 9, …, 5
        (2, Some(0)) => 3,
        (2, Some(1)) => 1,
        (2, Some(step)) if step == odds - 1 => 5,
        (2, Some(step)) => 2 * step + 3,
        // 2, 4, …, then 1, 3, …
        (_, None) => 2 * row + 2,
        (_, Some(step)) => 2 * step + 1,
    }
}
