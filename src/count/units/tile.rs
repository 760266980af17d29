//! The units of one family of Re and one of Ro, and the order in which shards in blocks take them.
//!
//! ```text
//!              the long side →
//!     stripe   1 1 1 1 1 1 2 2 2 2     the costlier colour shares its work along a stripe,
//!              1 1 1 1 1 1 2 2 2 2     and the other across it
//!              -------------------
//!     stripe   2 2 3 3 3 3 3 3 4 4     each column of a stripe is a slat, and is never cut
//!              2 2 3 3 3 3 3 3 4 4
//! ```
//!
//! A piece of n units in a stripe of width h does the costlier colour's shared work C for h sets,
//! and the other's L for n/h. That is least when h = √(nL/C).

use std::slice;

use super::lattice::{EVEN, ODD};
use super::weights::{Weight, Weights};
use crate::count::units::piece::piece;

/// Pieces are cut between slats, so stripes are narrow enough for a piece to have so many.
const FEWEST_SLATS: u64 = 12;

/// Positions of even and of odd rows. As in a block, not every pair need be a unit.
pub type Sides<'a> = [&'a [usize]; 2];

pub struct Tile<'a> {
    weights: &'a Weights,
    /// Only the sets that are in some unit.
    sides: [Vec<usize>; 2],
    weight: Weight,
}

impl<'a> Tile<'a> {
    /// `None` if the families make no unit. The even one is in rising order, and so is its reach.
    pub fn new(weights: &'a Weights, [even, odd]: Sides<'_>) -> Option<Self> {
        let is_unit = |even: usize, odd: usize| weights.of(even, odd).units > 0;
        let (&last, &first) = (even.last()?, odd.iter().min()?);
        let sides = [
            Vec::from_iter(even.iter().copied().filter(|&set| is_unit(set, first))),
            Vec::from_iter(odd.iter().copied().filter(|&set| is_unit(last, set))),
        ];
        let weight = weight_of(weights, [&sides[EVEN], &sides[ODD]]);
        (weight.units > 0).then_some(Self {
            weights,
            sides,
            weight,
        })
    }

    /// What it weighs if it is not cut.
    pub fn whole_weight(&self) -> u64 {
        let [even, odd] = self.sides.each_ref().map(|side| side.len() as u64);
        self.weight.own + self.weight.shared[0] / odd + self.weight.shared[1] / even
    }

    /// Shows its slats in order with their weights, when a piece takes about `piece_weight` of
    /// the whole weights.
    pub fn slats(&self, piece_weight: u128, mut visit: impl FnMut(u64, Sides<'_>)) {
        let shared = self.weight.shared;
        let costly = usize::from(shared[1] > shared[0]);
        let cheap = 1 - costly;
        // Black, which is colour 0, shares its work among units with one set of side 0.
        let (across, along) = (&self.sides[costly], &self.sides[cheap]);

        let share_of = |part: u64, whole: u64, of: u128| {
            let share = of * u128::from(part) / u128::from(whole.max(1));
            share.min(u32::MAX.into()) as u64
        };
        let piece_units = share_of(self.weight.units, self.whole_weight(), piece_weight).max(1);
        let best_width = share_of(shared[cheap], shared[costly], piece_units.into()).isqrt();
        // A piece is this wide anyway, even if that takes several stripes.
        let piece_width = (piece_units / along.len() as u64).min(across.len() as u64);
        let width = (best_width.max(piece_width) + 1).min(piece_units / FEWEST_SLATS);
        let stripes = across.len().div_ceil(width.max(1) as usize);

        for stripe in 0..stripes {
            let mut slat = [&across[piece(across.len(), stripes, stripe)]; 2];
            for (place, set) in along.iter().enumerate() {
                slat[cheap] = slice::from_ref(set);
                let Weight { units, own, shared } = weight_of(self.weights, slat);
                if units == 0 {
                    continue;
                }
                // The costly shared work is done once in each piece, and once more in each stripe,
                // whose two ends bear that.
                let of_piece = shared[costly] * units / piece_units;
                let ends = u64::from(place == 0) + u64::from(place + 1 == along.len());
                let of_stripe = ends * (shared[costly] - of_piece) / 2;
                let of_cheap = shared[cheap] / units.max(piece_width);
                visit(own + of_piece + of_stripe + of_cheap, slat);
            }
        }
    }
}

#[inline]
fn weight_of(weights: &Weights, [even, odd]: Sides<'_>) -> Weight {
    let row = |&even: &usize| odd.iter().map(|&odd| weights.of(even, odd)).sum();
    even.iter().map(row).sum()
}
