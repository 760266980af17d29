//! A unit's value straight from the definitions in `docs/counting.md`, for tests to hold the
//! kernels against. It shares nothing with them but the lists of sets that name the terms.

use std::collections::HashMap;

use crate::count::units::split::{Slice, Split, Unit};

/// The weighted sum of the terms in a slice of a unit. `open` is `None` for the empty board.
pub fn value(split: &Split, open: Option<&[u64]>, unit: Unit, slice: &Slice) -> u128 {
    let (size, layer) = (split.size(), &split.layers[unit.layer]);
    let (even_rows, odd_rows) = (
        layer.even_rows[unit.even_rows],
        layer.odd_rows[unit.odd_rows],
    );
    let everything = (1u64 << size) - 1;
    let rows = lines(even_rows, odd_rows);
    let mut sum = 0;
    for &even in &layer.classes[0][slice[0].clone()] {
        let odds = &layer.classes[1][slice[1].clone()];
        // With one odd class, a large board's search can keep to that class's columns.
        let [black_odds, white_odds] = match odds {
            [only] => [*only, !*only],
            _ => [!0, !0],
        };
        let black = placements(size, open, 0, rows, lines(even, black_odds));
        let white = placements(size, open, 1, everything ^ rows, lines(!even, white_odds));
        for &odd in odds {
            let columns = lines(even, odd);
            let count = |table: &HashMap<u64, u128>, key| table.get(&key).copied().unwrap_or(0);
            let weight = open.map_or_else(|| weight(size, [even_rows, odd_rows, even, odd]), |_| 1);
            sum += weight * count(&black, columns) * count(&white, everything ^ columns);
        }
    }
    sum
}

fn lines(even: u16, odd: u16) -> u64 {
    (0..16)
        .map(|i| u64::from(even >> i & 1 | (odd >> i & 1) << 1) << (2 * i))
        .sum()
}

/// For each set of columns, the ways to fill `rows` on squares of one colour.
fn placements(
    size: usize,
    open: Option<&[u64]>,
    colour: usize,
    rows: u64,
    columns: u64,
) -> HashMap<u64, u128> {
    fn place(
        rows: &[(usize, Vec<usize>)],
        queens: &mut Vec<(usize, usize)>,
        found: &mut HashMap<u64, u128>,
    ) {
        let Some(((row, columns), rest)) = rows.split_first() else {
            return *found
                .entry(queens.iter().map(|(_, column)| 1 << column).sum())
                .or_default() += 1;
        };
        for &column in columns {
            if queens
                .iter()
                .all(|&(r, c)| c != column && c.abs_diff(column) != r.abs_diff(*row))
            {
                queens.push((*row, column));
                place(rest, queens, found);
                queens.pop();
            }
        }
    }
    let usable = |row: usize| {
        let allowed = columns & open.map_or(!0, |open| open[row]);
        (0..size)
            .filter(|c| (row + c) % 2 == colour && allowed >> c & 1 == 1)
            .collect()
    };
    let mut rows: Vec<_> = (0..size)
        .filter(|row| rows >> row & 1 == 1)
        .map(|row| (row, usable(row)))
        .collect();
    rows.sort_by_key(|(row, _)| (2 * row + 1).abs_diff(size));
    let mut found = HashMap::new();
    place(&rows, &mut Vec::new(), &mut found);
    found
}

/// The weight of any term of the empty board, and 0 if it is not kept.
fn weight(size: usize, [even_rows, odd_rows, even_columns, odd_columns]: [u16; 4]) -> u128 {
    let width = size.div_ceil(2);
    let rev = |set: u16| -> u16 { (0..width).map(|i| (set >> i & 1) << (width - 1 - i)).sum() };
    if size == 0 {
        return 1;
    }
    if size % 2 == 1 {
        let pairs = [
            (even_rows, rev(even_rows)),
            (even_columns, rev(even_columns)),
            (even_columns, even_rows),
        ];
        return pairs
            .iter()
            .map(|(a, b)| u128::from(a <= b) + u128::from(a < b))
            .product();
    }
    let key = |set: u16| {
        let other = set ^ ((1u32 << width) - 1) as u16;
        match set.count_ones().cmp(&other.count_ones()) {
            std::cmp::Ordering::Greater => set,
            std::cmp::Ordering::Less => other,
            std::cmp::Ordering::Equal => set.min(other),
        }
    };
    let keys = [even_rows, rev(odd_rows), even_columns, rev(odd_columns)].map(key);
    if keys[0] != even_rows || keys.iter().any(|&key| key > even_rows) {
        return 0;
    }
    24 / keys.iter().filter(|&&key| key == even_rows).count() as u128
}
