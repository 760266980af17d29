//! Counting the completions of a partial board exactly, if that takes little work.
//!
//! Nearly all boards die in their last rows. Sampling those rows would bring most of the error, and
//! searching them brings none.

use super::field::{Field, columns_of, mask};

/// A row without a queen, and its open columns.
type OpenRow = (usize, u128);

pub struct Endgame<'a> {
    field: &'a Field,
    /// The rows of each node on the way down, one node after another.
    stack: Vec<OpenRow>,
    /// How many more rows may be looked at.
    budget: usize,
}

impl<'a> Endgame<'a> {
    pub fn new(field: &'a Field) -> Self {
        Self {
            field,
            stack: Vec::new(),
            budget: 0,
        }
    }

    /// The completions of the queens in the first rows, or `None` if that would take more than
    /// `budget` looks at a row.
    pub fn completions(&mut self, queens: &[u8], budget: usize) -> Option<u64> {
        self.stack.clear();
        self.budget = budget;
        for target in queens.len()..self.field.len() {
            let attacks = queens.iter().enumerate();
            let open = attacks.fold(self.field.open[target], |open, (row, &column)| {
                open & !self.field.attacked(row, column, target)
            });
            if open == 0 {
                return Some(0);
            }
            self.stack.push((target, open));
        }
        self.search(0)
    }

    /// Counts the ways to fill the rows from `start` to the top of the stack.
    fn search(&mut self, start: usize) -> Option<u64> {
        let end = self.stack.len();
        if end == start {
            return Some(1);
        }
        let Some((index, choices)) = tightest(&self.stack[start..]) else {
            return Some(0);
        };
        self.stack.swap(start, start + index);
        let (row, mut count) = (self.stack[start].0, 0);
        for column in columns_of(choices) {
            self.budget = self.budget.checked_sub(end - start)?;
            let is_alive = (start + 1..end).all(|other| {
                let (target, open) = self.stack[other];
                let open = open & !self.field.attacked(row, column, target);
                self.stack.push((target, open));
                open != 0
            });
            if is_alive {
                count += self.search(end)?;
            }
            self.stack.truncate(end);
        }
        Some(count)
    }
}

/// The row to fill next and the columns to try there, or `None` if some column has no square left.
fn tightest(rows: &[OpenRow]) -> Option<(usize, u128)> {
    let (once, twice) = rows.iter().fold((0, 0), |(once, twice), &(_, open)| {
        (once | open, twice | once & open)
    });
    if (once.count_ones() as usize) < rows.len() {
        return None;
    }
    let indexed = rows.iter().map(|&(_, open)| open).enumerate();
    if let Some(forced) = columns_of(once & !twice).next().map(mask) {
        return Some((
            indexed.clone().position(|(_, open)| open & forced != 0)?,
            forced,
        ));
    }
    let single = indexed.clone().find(|&(_, open)| open & (open - 1) == 0);
    single.or_else(|| indexed.min_by_key(|(_, open)| open.count_ones()))
}
