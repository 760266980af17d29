//! What the units of a count are, and their numbers.

use super::lattice::MAX_SIZE;
use super::prefixes::Prefixes;
use super::split::{Split, Unit};
use crate::board::Puzzle;
use crate::board::remainder::Remainder;
use crate::error::{Result, within};

pub enum Units {
    Split(Numbering),
    /// For a puzzle that is too tight or too large for the colour split.
    Prefixes(Prefixes),
}

impl Units {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        if puzzle.is_empty_board() {
            within("count", MAX_SIZE, "rows", puzzle.size())?;
            return Ok(Self::Split(Numbering::new(Split::of_empty_board(
                puzzle.size(),
            ))));
        }
        let left = Remainder::new(puzzle, "count")?;
        if let Some(left) = left.as_ref().filter(|_| puzzle.size() <= MAX_SIZE) {
            let split = Split::of_open_squares(&left.whole_rows());
            if is_loose(left, &split) {
                return Ok(Self::Split(Numbering::new(split)));
            }
        }
        Ok(Self::Prefixes(Prefixes::new(left)))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Split(numbering) => numbering.len,
            Self::Prefixes(prefixes) => prefixes.len(),
        }
    }

    /// The number of solutions, from the sum of all units.
    pub fn count_from(&self, sum: u128) -> Result<u128> {
        match self {
            Self::Split(numbering) => numbering.split.count_from(sum),
            Self::Prefixes(_) => Ok(sum),
        }
    }
}

/// Whether the puzzle solver would be slower than the colour split. About one open square in seven
/// survives in each row, which gives the solutions; and the split must at least visit its terms.
/// The cost model would choose better, but it may change and this may not.
fn is_loose(left: &Remainder, split: &Split) -> bool {
    let terms = split.layers.iter().map(|layer| {
        let lists = [
            &layer.even_rows,
            &layer.odd_rows,
            &layer.classes[0],
            &layer.classes[1],
        ];
        lists
            .iter()
            .map(|list| list.len() as u128)
            .product::<u128>()
    });
    let rows = left.open.iter().map(|open| u128::from(open.count_ones()));
    rows.fold(1 << 48, |work, open| work * open / 7) >> 32 > terms.sum()
}

/// The units of a split are numbered from 0: by layer, then by even rows, then by odd rows.
pub struct Numbering {
    pub split: Split,
    /// For each layer and each of its sets of even rows, the number of the first unit.
    firsts: Vec<Vec<usize>>,
    len: usize,
}

impl Numbering {
    fn new(split: Split) -> Self {
        let (mut firsts, mut len) = (Vec::new(), 0);
        for (layer, sets) in split.layers.iter().enumerate() {
            let first = |even_rows: usize| {
                let first = len;
                len += split.reach(layer, even_rows).odd_rows;
                first
            };
            firsts.push((0..sets.even_rows.len()).map(first).collect());
        }
        Self { split, firsts, len }
    }

    pub fn number(&self, unit: Unit) -> usize {
        self.firsts[unit.layer][unit.even_rows] + unit.odd_rows
    }

    /// `None` for a number past the last.
    pub fn unit(&self, number: usize) -> Option<Unit> {
        let layer = self.firsts.iter().rposition(|firsts| firsts[0] <= number)?;
        let even_rows = self.firsts[layer].partition_point(|&first| first <= number) - 1;
        let odd_rows = number - self.firsts[layer][even_rows];
        (number < self.len).then_some(Unit {
            layer,
            even_rows,
            odd_rows,
        })
    }
}
