//! Units that one thread computes together, and how far it has come with each.
//!
//! A job is whole at every moment: it can be stopped, stored, and finished by another process.

use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::lattice::{EVEN, ODD};
use crate::count::units::piece::piece;
use crate::count::units::ring::ring_order;
use crate::count::units::split::{Slice, Split, Unit};

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    /// Never `Auto`.
    pub kernel: Kernel,
    /// Whether the join or the sieve has had to hand a slice to the search.
    pub is_mixed: bool,
    pub slicing: Slicing,
    /// Units of one layer, which end in this order. Those with the same odd rows are together,
    /// unless the sieve has put them in its own order.
    pub sums: Vec<Sum>,
    /// The share of the whole run that one term is.
    pub term_share: f64,
}

/// A unit's weighted terms in the first so many slices. With all of them, it is the unit's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub unit: Unit,
    pub slices: usize,
    pub value: u128,
}

/// The first so many even and odd classes, each list cut into so many pieces. Journals store
/// this, so the order and the edges of the slices are part of their format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slicing {
    pub classes: [usize; 2],
    pub pieces: [usize; 2],
    /// Whether each slice is one even class with all the odd ones, in [`ring_order`].
    pub is_in_rings: bool,
}

/// The slices of a [`Slicing`] in one layer.
pub struct Slices {
    slicing: Slicing,
    /// Empty unless they are in rings.
    ring_order: Vec<usize>,
}

impl Slicing {
    /// The fewest slices that hold all of `classes`, with sides no longer than these.
    pub fn new(classes: [usize; 2], sides: [usize; 2]) -> Self {
        let pieces = [EVEN, ODD].map(|parity| classes[parity].div_ceil(sides[parity]));
        Self {
            classes,
            pieces,
            is_in_rings: false,
        }
    }

    pub fn in_rings(classes: [usize; 2]) -> Self {
        Self {
            classes,
            pieces: [classes[EVEN], 1],
            is_in_rings: true,
        }
    }

    pub fn count(self) -> usize {
        self.pieces[EVEN] * self.pieces[ODD]
    }

    pub fn slices(self, split: &Split, layer: usize) -> Slices {
        Slices {
            slicing: self,
            ring_order: match self.is_in_rings {
                true => ring_order(split, layer, self.classes[EVEN]),
                false => Vec::new(),
            },
        }
    }
}

impl Slices {
    pub fn get(&self, number: usize) -> Slice {
        let Slicing {
            classes, pieces, ..
        } = self.slicing;
        let place = self.ring_order.get(number).map_or(number, |&class| class);
        let indices = [place / pieces[ODD], place % pieces[ODD]];
        [EVEN, ODD].map(|p| piece(classes[p], pieces[p], indices[p]))
    }

    /// The even classes of one slice and of those after it, if they are in rings.
    pub fn ring_from(&self, number: usize) -> &[usize] {
        self.ring_order.get(number..).unwrap_or_default()
    }
}

impl Sum {
    pub fn empty(unit: Unit) -> Self {
        Self {
            unit,
            slices: 0,
            value: 0,
        }
    }

    pub fn add_slice(&mut self, value: u128) {
        self.slices += 1;
        self.value += value;
    }
}

impl Job {
    /// `None` if it has no unit.
    pub fn block(&self) -> Option<Block> {
        Block::around(self.sums.iter().map(|sum| sum.unit))
    }

    /// The units that have their values, and the others.
    pub fn finished_and_open(&self) -> (&[Sum], &[Sum]) {
        let is_finished = |sum: &&Sum| sum.slices == self.slicing.count();
        self.sums
            .split_at(self.sums.iter().take_while(is_finished).count())
    }

    /// About what share of the whole run is left to do in it.
    pub fn share_left(&self, split: &Split) -> f64 {
        let terms_left = |sum: &Sum| {
            let [even, odd] = split.terms(sum.unit);
            let left = 1.0 - sum.slices as f64 / self.slicing.count() as f64;
            left * (even.len() * odd.len()) as f64
        };
        self.term_share * self.sums.iter().map(terms_left).sum::<f64>()
    }
}
