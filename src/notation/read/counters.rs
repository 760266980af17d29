//! A first column that only numbers the lines, as in a data frame or a numbered table.

use std::collections::BTreeSet;

use super::item::{Item, Located};
use crate::notation::drawing::are_headings;

/// The length of the lines whose first number is such a counter.
#[derive(Clone, Copy)]
pub struct Counters(usize);

impl Counters {
    /// There are counters if the first numbers count up, and the rest of each line makes better
    /// sense without them: it has the stated size, or only the rest is free of repeats.
    pub fn find(sample: &[Located], size: Option<usize>) -> Option<Self> {
        let lists = sample.iter().filter_map(|(_, item)| match item {
            Item::Numbers(numbers) if !are_headings(numbers) => Some(numbers.as_slice()),
            _ => None,
        });
        let lists: Vec<&[u32]> = lists.collect();
        let (&[start @ 0..=1, ref rest @ ..], true) = (*lists.first()?, lists.len() > 1) else {
            return None;
        };
        let len = rest.len() + 1;
        if len < 5 || lists.iter().any(|list| list.len() != len) {
            return None;
        }
        let is_matrix = lists
            .iter()
            .all(|list| list[1..].iter().all(|&cell| cell <= 1));
        // The rows of each matrix are numbered afresh.
        let period = if is_matrix { rest.len() } else { lists.len() };
        let counts_up = lists
            .iter()
            .enumerate()
            .all(|(index, list)| list[0] as usize == start as usize + index % period);
        let is_distinct =
            |numbers: &[u32]| numbers.iter().collect::<BTreeSet<_>>().len() == numbers.len();
        let is_better = match size {
            Some(size) => size == rest.len(),
            None if is_matrix => lists.len() > 2,
            None => {
                lists.iter().all(|list| is_distinct(&list[1..]))
                    && lists
                        .iter()
                        .take(3)
                        .filter(|list| !is_distinct(list))
                        .count()
                        > 1
            }
        };
        (counts_up && is_better).then_some(Self(len))
    }

    pub fn strip(self, item: &mut Item) {
        match item {
            Item::Numbers(numbers) if numbers.len() == self.0 => _ = numbers.remove(0),
            Item::Numbers(numbers) if numbers.len() == self.0 - 1 && are_headings(numbers) => {
                *item = Item::Prose
            }
            _ => {}
        }
    }
}
