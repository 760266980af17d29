//! The colour split: what the work units are, and what each is worth.
//!
//! ```text
//! Q(n) = Σ  weight · Black(Re, Ro, Ce, Co) · White(not Re, not Ro, not Ce, not Co)  /  divisor
//! ```
//!
//! Black queens use the even rows Re, the odd rows Ro, the even columns Ce and the odd columns Co,
//! and white queens use the rest. A *term* is one choice of the four sets, a *unit* is all the
//! terms with one (Re, Ro), and a *layer* is all the units with one size of Re. Of the terms that
//! the board's symmetries turn into each other only some are kept, and their weights stand in for
//! the rest. This file is mathematics alone: a unit's value is the same under every kernel.
//!
//! Journals store units by their places in these lists, so which layers and sets there are, their
//! order and their weights must never change.

use std::ops::Range;

use super::lattice::{Colour, EVEN, Lattice, LatticeRow, LineSet, ODD, all_lines, line_count};
use crate::base::bits::{bits, low_bits};
use crate::error::{Error, Result};

/// Which terms are kept. `docs/counting.md` derives the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symmetry {
    /// All of them.
    None,
    /// Those with Re ≤ rev Re, Ce ≤ rev Ce and Ce ≤ Re.
    OddBoard,
    /// Those in which Re is its own key, and no key of rev Ro, Ce or rev Co is larger.
    EvenBoard,
}

/// The sum for one board.
#[derive(Debug)]
pub struct Split {
    size: usize,
    symmetry: Symmetry,
    /// Every row of the board, in its even and in its odd columns.
    rows: Vec<[LatticeRow; 2]>,
    pub layers: Vec<Layer>,
}

/// The sets that black may use when it has one number of queens. They are ordered so that the
/// terms kept with any Re take a prefix of each of the other lists.
#[derive(Debug)]
pub struct Layer {
    pub even_rows: Vec<LineSet>,
    pub odd_rows: Vec<LineSet>,
    /// The even and the odd columns. A set in these lists is called a *class*.
    pub classes: [Vec<LineSet>; 2],
}

/// How long the prefixes are that go with one Re.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub odd_rows: usize,
    pub classes: [usize; 2],
    /// On an even board, the position of the first set whose key equals Re.
    first_tie: usize,
}

/// A unit, as positions in [`Split::layers`] and in that layer's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub layer: usize,
    pub even_rows: usize,
    pub odd_rows: usize,
}

/// Some of a unit's terms: a range of its even classes, and one of its odd classes.
pub type Slice = [Range<usize>; 2];

impl Split {
    /// The sum for the empty board, which uses all eight symmetries.
    pub fn of_empty_board(size: usize) -> Self {
        let symmetry = match size {
            0 => Symmetry::None,
            _ if size % 2 == 1 => Symmetry::OddBoard,
            _ => Symmetry::EvenBoard,
        };
        Self::new(&vec![low_bits(size); size], symmetry)
    }

    /// The sum for a board on which row `r` may use only the columns in `open[r]`.
    pub fn of_open_squares(open: &[u64]) -> Self {
        Self::new(open, Symmetry::None)
    }

    fn new(open: &[u64], symmetry: Symmetry) -> Self {
        let size = open.len();
        let row = |r: usize| [EVEN, ODD].map(|parity| LatticeRow::new(size, r, parity, open[r]));
        let mut split = Self {
            size,
            symmetry,
            rows: (0..size).map(row).collect(),
            layers: Vec::new(),
        };
        split.layers = (size % 2..=line_count(size, EVEN))
            .filter_map(|queens| split.layer(queens))
            .collect();
        split
    }

    /// The layer in which black has `queens` queens in the even rows, if it has any term.
    fn layer(&self, queens: usize) -> Option<Layer> {
        let sizes = [queens, queens - self.size % 2];
        let black = sizes[EVEN] + sizes[ODD];
        if !self.colour_can_hold(black) || !self.colour_can_hold(self.size - black) {
            return None;
        }
        let sets = |parity: usize, usable: [LineSet; 2]| -> Vec<LineSet> {
            let all = all_lines(self.size, parity);
            (0..=all)
                .filter(|set| set.count_ones() as usize == sizes[parity])
                .filter(|set| set & !usable[0] == 0 && (all ^ set) & !usable[1] == 0)
                .collect()
        };
        let mut even_rows = sets(EVEN, self.usable_rows(EVEN));
        let mut odd_rows = sets(ODD, self.usable_rows(ODD));
        let mut classes = [EVEN, ODD].map(|parity| sets(parity, self.usable_columns(parity)));
        match self.symmetry {
            Symmetry::None => {}
            Symmetry::OddBoard => {
                even_rows.retain(|&set| set <= self.reversed(set));
                classes[EVEN].clone_from(&even_rows);
            }
            Symmetry::EvenBoard => {
                even_rows.retain(|&set| self.key(set) == set);
                classes[EVEN].sort_by_key(|&set| self.key(set));
                odd_rows = classes[EVEN]
                    .iter()
                    .map(|&set| self.reversed(set))
                    .collect();
                classes[ODD].clone_from(&odd_rows);
            }
        }
        let lists = [&even_rows, &odd_rows, &classes[EVEN], &classes[ODD]];
        let has_terms = lists.iter().all(|list| !list.is_empty());
        has_terms.then_some(Layer {
            even_rows,
            odd_rows,
            classes,
        })
    }

    /// False only where no colour can hold so many queens.
    ///
    /// With x and y a queen's distances from the middle in half squares, Σ(x+y)² + Σ(x−y)² equals
    /// 2Σx² + 2Σy². Diagonals of one colour are 4 apart in x ± y, so m different ones have squares
    /// that add up to 4m(m²−1)/3 or more; and the right side is largest on the outermost lines.
    fn colour_can_hold(&self, queens: usize) -> bool {
        let outermost: usize = (0..queens)
            .map(|i| (self.size - 1 - i / 2 * 2).pow(2))
            .sum();
        4 * (queens.pow(3) - queens) <= 3 * 2 * outermost
    }

    /// For each colour, the rows of one parity that have an open square of that colour.
    fn usable_rows(&self, parity: usize) -> [LineSet; 2] {
        [0, 1].map(|colour| {
            bits(all_lines(self.size, parity))
                .filter(|i| self.rows[2 * i + parity][parity ^ colour].open != 0)
                .fold(0, |usable, i| usable | 1 << i)
        })
    }

    /// For each colour, the columns of one parity that have an open square of that colour.
    fn usable_columns(&self, parity: usize) -> [LineSet; 2] {
        [0, 1].map(|colour| {
            let rows = self.rows.iter().skip(parity ^ colour).step_by(2);
            rows.fold(0, |usable, row| usable | row[parity].open)
        })
    }

    /// The mirror image of a set of even lines; on an even board, of odd lines too.
    pub fn reversed(&self, set: LineSet) -> LineSet {
        set.reverse_bits() >> (LineSet::BITS as usize - line_count(self.size, EVEN))
    }

    /// Of a set and its complement, the one with more members; on a tie, the smaller mask.
    fn key(&self, set: LineSet) -> LineSet {
        let complement = set ^ all_lines(self.size, EVEN);
        let rank = |set: LineSet| (set.count_zeros(), set);
        std::cmp::min_by_key(set, complement, |&set| rank(set))
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether every square is open, so that queens may slide and be reflected.
    pub fn is_of_empty_board(&self) -> bool {
        self.symmetry != Symmetry::None
    }

    /// The number of solutions, from the sum of all units.
    pub fn count_from(&self, sum: u128) -> Result<u128> {
        let divisor = if self.symmetry == Symmetry::EvenBoard {
            3
        } else {
            1
        };
        if !sum.is_multiple_of(divisor) {
            return Err(Error::FailedCheck(
                "the weighted sum of the work units is not a whole count",
            ));
        }
        Ok(sum / divisor)
    }

    /// The colour that has more queens in a layer, on a tie black, and then the other.
    pub fn crowded_first(&self, layer: usize) -> [Colour; 2] {
        let sets = &self.layers[layer];
        let black = sets.even_rows[0].count_ones() + sets.odd_rows[0].count_ones();
        match 2 * black as usize >= self.size {
            true => [Colour::Black, Colour::White],
            false => [Colour::White, Colour::Black],
        }
    }

    pub fn reach(&self, layer: usize, even_rows: usize) -> Reach {
        let layer = &self.layers[layer];
        let mut reach = Reach {
            odd_rows: layer.odd_rows.len(),
            classes: [EVEN, ODD].map(|parity| layer.classes[parity].len()),
            first_tie: usize::MAX,
        };
        match self.symmetry {
            Symmetry::None => {}
            Symmetry::OddBoard => reach.classes[EVEN] = even_rows + 1,
            Symmetry::EvenBoard => {
                // Two sets share each key in the layer that holds its own complements.
                let ties = if layer.odd_rows.len() > layer.even_rows.len() {
                    2
                } else {
                    1
                };
                reach.first_tie = even_rows * ties;
                reach.odd_rows = reach.first_tie + ties;
                reach.classes = [reach.odd_rows; 2];
            }
        }
        reach
    }

    /// All the terms of a unit.
    pub fn terms(&self, unit: Unit) -> Slice {
        let reach = self.reach(unit.layer, unit.even_rows);
        reach.classes.map(|end| 0..end)
    }

    /// The terms of a unit that lie in `slice`.
    pub fn kept(&self, unit: Unit, slice: &Slice) -> Slice {
        let terms = self.terms(unit);
        [EVEN, ODD].map(|parity| {
            let Range { start, end } = slice[parity];
            start..terms[parity].end.clamp(start, end)
        })
    }

    /// The weights of one even class's terms: with the odd classes before `first_tie`,
    /// and with those from there on.
    pub fn weights(&self, unit: Unit, even_class: usize) -> [u64; 2] {
        let layer = &self.layers[unit.layer];
        let rows = layer.even_rows[unit.even_rows];
        match self.symmetry {
            Symmetry::None => [1; 2],
            Symmetry::OddBoard => {
                let columns = layer.classes[EVEN][even_class];
                let strict = u32::from(rows < self.reversed(rows))
                    + u32::from(columns < self.reversed(columns))
                    + u32::from(columns < rows);
                [1 << strict; 2]
            }
            Symmetry::EvenBoard => {
                // 24/m, where m of the four keys equal Re. All three lists are in order of key.
                let first_tie = self.reach(unit.layer, unit.even_rows).first_tie;
                let tied = |position: usize| usize::from(position >= first_tie);
                [[24, 12], [12, 8], [8, 6]][tied(unit.odd_rows) + tied(even_class)]
            }
        }
    }

    /// How many of the given odd classes come before a unit's `first_tie`.
    pub fn before_ties(&self, unit: Unit, odd_classes: &Range<usize>) -> usize {
        let first_tie = self.reach(unit.layer, unit.even_rows).first_tie;
        first_tie.clamp(odd_classes.start, odd_classes.end) - odd_classes.start
    }

    /// The columns of one parity that a colour fills when black fills `class`.
    pub fn columns(&self, colour: Colour, parity: usize, class: LineSet) -> LineSet {
        class ^ (all_lines(self.size, parity) * colour as LineSet)
    }

    /// The lattice of one colour whose columns have the given parity, with the unit's rows.
    pub fn lattice(&self, unit: Unit, colour: Colour, parity: usize) -> Lattice {
        let layer = &self.layers[unit.layer];
        let row_parity = parity ^ colour as usize;
        let black_rows = match row_parity {
            EVEN => layer.even_rows[unit.even_rows],
            _ => layer.odd_rows[unit.odd_rows],
        };
        let complement = |parity| all_lines(self.size, parity) * colour as LineSet;
        Lattice {
            rows: bits(black_rows ^ complement(row_parity))
                .map(|i| self.rows[2 * i + row_parity][parity])
                .collect(),
            width: line_count(self.size, parity),
            complement: complement(parity),
        }
    }
}
