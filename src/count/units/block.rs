//! A rectangle of units: some sets of even rows of one layer, each with some sets of odd rows.

use super::split::{Split, Unit};

/// Both lists are positions in the layer's, in rising order. A pair whose odd rows are beyond the
/// reach of its even rows is no unit, and does not belong to the block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub layer: usize,
    pub even_rows: Vec<usize>,
    pub odd_rows: Vec<usize>,
}

impl Block {
    /// One for each layer, which together hold every unit.
    pub fn all(split: &Split) -> Vec<Self> {
        let layers = split.layers.iter().enumerate();
        let blocks = layers.map(|(layer, sets)| Self {
            layer,
            even_rows: (0..sets.even_rows.len()).collect(),
            odd_rows: (0..sets.odd_rows.len()).collect(),
        });
        blocks.collect()
    }

    /// The smallest block that holds some units of one layer, if there are any.
    pub fn around(units: impl Iterator<Item = Unit> + Clone) -> Option<Self> {
        let distinct = |side: fn(Unit) -> usize| {
            let mut positions: Vec<usize> = units.clone().map(side).collect();
            positions.sort_unstable();
            positions.dedup();
            positions
        };
        Some(Self {
            layer: units.clone().next()?.layer,
            even_rows: distinct(|unit| unit.even_rows),
            odd_rows: distinct(|unit| unit.odd_rows),
        })
    }

    pub fn holds(&self, unit: Unit) -> bool {
        let has = |sets: &[usize], set: usize| sets.binary_search(&set).is_ok();
        self.layer == unit.layer
            && has(&self.even_rows, unit.even_rows)
            && has(&self.odd_rows, unit.odd_rows)
    }

    /// Those of its odd rows that make a unit with the given even rows.
    pub fn odd_rows_with(&self, split: &Split, even_rows: usize) -> &[usize] {
        let reach = split.reach(self.layer, even_rows).odd_rows;
        &self.odd_rows[..self.odd_rows.partition_point(|&odd_rows| odd_rows < reach)]
    }

    /// Its units, those with the same odd rows together.
    pub fn units(&self, split: &Split) -> impl Iterator<Item = Unit> {
        (self.odd_rows.iter()).flat_map(|&odd_rows| self.units_with(split, odd_rows))
    }

    /// Its units with the given odd rows.
    pub fn units_with(&self, split: &Split, odd_rows: usize) -> impl Iterator<Item = Unit> {
        let column = self.column(odd_rows);
        column.filter(|unit| unit.odd_rows < split.reach(unit.layer, unit.even_rows).odd_rows)
    }

    /// Its even rows, each with the given odd rows.
    pub fn column(&self, odd_rows: usize) -> impl Iterator<Item = Unit> {
        self.even_rows.iter().map(move |&even_rows| Unit {
            layer: self.layer,
            even_rows,
            odd_rows,
        })
    }

    /// Pairs at even distances along its diagonal.
    pub fn spread(&self, count: usize) -> impl ExactSizeIterator<Item = Unit> {
        (0..count).map(move |i| {
            let pick = |list: &[usize]| list[(2 * i + 1) * list.len() / (2 * count)];
            Unit {
                layer: self.layer,
                even_rows: pick(&self.even_rows),
                odd_rows: pick(&self.odd_rows),
            }
        })
    }
}
