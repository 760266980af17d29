//! The excluded diagonals of CSPLib's problem 079, in the numbering of its generator and of its model.
//!
//! ```text
//! diags = [[k,1]]     row + column = k, both from 0       sumdiags = [k]     row + column = k
//! diags = [[k,0]]     row − column = k − (n − 1)          diffdiags = [k]    column − row = k
//! ```

use super::values::Values;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::error::{Doubt, Error, Result, within};
use crate::runtime::memory;

/// Excluded diagonals are stored square by square.
const MOST_EXCLUDED: usize = 4_000_000;

/// A diagonal of the board, numbered as in `diags`.
struct Diagonal {
    line: usize,
    k: usize,
    is_sum: bool,
}

pub fn no_diagonals() -> Error {
    Error::unreadable("this file has no excluded diagonals to choose from")
        .doubting(Doubt::NoDiagonals)
}

/// Blocks the file's diagonals, or the first `wanted` of its `diags`.
pub fn exclude(puzzle: &mut Puzzle, values: &Values<'_>, wanted: Option<usize>) -> Result<()> {
    let size = puzzle.size();
    let mut diagonals = from_pairs(size, values, wanted)?;
    for (name, least) in [("sumdiags", 0), ("diffdiags", 1 - size as i64)] {
        let (most, is_sum) = (least + 2 * size as i64 - 2, name == "sumdiags");
        for &(line, value) in values.plain_lists.get(name).into_iter().flatten() {
            if !(least..=most).contains(&value) {
                let cause = format_args!(
                    "{value} is not a diagonal of the {size}×{size} board; '{name}' runs from {least} to {most}"
                );
                return Err(Error::in_line(line, cause));
            }
            let k = if is_sum { value } else { most - value } as usize;
            memory::reserve(&mut diagonals, 1)?;
            diagonals.push(Diagonal { line, k, is_sum });
        }
    }
    let most_squares = size.saturating_mul(diagonals.len());
    within(
        "excluding diagonals",
        MOST_EXCLUDED,
        "for n times their number",
        most_squares,
    )
    .map_err(Error::unreadable)?;
    let rows = |k: usize| k.saturating_sub(size - 1)..size.min(k + 1);
    let squares: usize = diagonals
        .iter()
        .map(|diagonal| rows(diagonal.k).len())
        .sum();
    memory::ensure(Puzzle::BYTES_A_SQUARE * squares)?;
    for Diagonal { line, k, is_sum } in diagonals {
        for row in rows(k) {
            let column = if is_sum {
                k - row
            } else {
                size - 1 - (k - row)
            };
            puzzle
                .block(Square::new(row, column))
                .map_err(|error| Error::in_line(line, error))?;
        }
    }
    Ok(())
}

fn from_pairs(size: usize, values: &Values<'_>, wanted: Option<usize>) -> Result<Vec<Diagonal>> {
    let all = match (values.lists.get("diags"), wanted) {
        (_, Some(_)) if !values.plain_lists.is_empty() => {
            return Err(Error::unreadable(
                "'sumdiags' and 'diffdiags' have no common order, so there are no first ones to choose",
            ));
        }
        (Some(all), _) => all,
        (None, Some(_)) => return Err(no_diagonals()),
        (None, None) => return Ok(Vec::new()),
    };
    let (wanted, found) = (wanted.unwrap_or(all.len()), all.len());
    let Some(pairs) = all.get(..wanted) else {
        let cause = format_args!("{wanted} diagonals are to apply, but the file has {found}");
        return Err(Error::unreadable(cause).doubting(Doubt::TooFewDiagonals { wanted, found }));
    };
    let mut diagonals = Vec::new();
    memory::reserve(&mut diagonals, wanted)?;
    for &(line, [k, kind]) in pairs {
        if kind > 1 || k >= (2 * size).saturating_sub(1) {
            let cause = format_args!("[{k},{kind}] is not a diagonal of the {size}×{size} board");
            return Err(Error::in_line(line, cause));
        }
        diagonals.push(Diagonal {
            line,
            k,
            is_sum: kind == 1,
        });
    }
    Ok(diagonals)
}
