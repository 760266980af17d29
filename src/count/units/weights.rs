//! What a unit weighs when shards are cut in blocks: roughly the sieve's nanoseconds for it.
//!
//! ```text
//! roots   = a · ease(root rows) · Σ ease(Ce)                      placements to list
//! states  = b · ease(Re) · ease(Ro) · Σ ease(Ce) · Σ ease(list)   states in the last lists
//! pairs   = 5 · (number of Ce) · Σ open columns(list)             work that even a short list takes
//! ```
//!
//! That is for each colour, with a *list* for each set that is two columns short of a kept Co. Lines
//! far apart share few diagonals, so a set's *ease* grows with its spread. The constants were fitted
//! to timings at N = 26 to 30. They are part of format 2, and stay when the kernel changes.

use std::iter::Sum;

use super::family::Side;
use super::lattice::{COLOURS, Colour, EVEN, LineSet, ODD, all_lines, line_count};
use super::split::Split;
use crate::base::bits::bits;

/// A unit that is alone does about so many times its usual work besides.
const ALONE: u64 = 4;
const OPEN_COLUMN: u64 = 5;
/// What scales the products of eases to nanoseconds.
const ROOTS_SHIFT: u32 = 19;
const STATES_SHIFT: u32 = 40;

/// The weight of some units.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub units: u64,
    /// What each unit takes in any company.
    pub own: u64,
    /// For each colour, what each would take besides if it were alone. Black does that work once
    /// for all units with one Re and a family of Ro, and white the other way round.
    pub shared: [u64; 2],
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), |sum, next| Self {
            units: sum.units + next.units,
            own: sum.own + next.own,
            shared: [0, 1].map(|colour| sum.shared[colour] + next.shared[colour]),
        })
    }
}

/// The weights of one layer's units.
pub struct Weights {
    even_rows: Vec<EvenRows>,
    odd_rows: Vec<OddRows>,
}

struct EvenRows {
    /// How many Ro make a unit with it.
    reach: usize,
    factors: [Factors; 2],
    white_unshared: u64,
}

struct OddRows {
    eases: [u64; 2],
    black_unshared: u64,
}

/// The three terms of the formula, but for the ease of Ro.
struct Factors {
    roots: u64,
    states: u64,
    pairs: u64,
}

impl Weights {
    pub fn new(split: &Split, layer: usize) -> Self {
        let sets = &split.layers[layer];
        let shares = COLOURS.map(|colour| Share::new(split, layer, colour));
        // In 64ths of the usual. The more free rows a colour has, the sooner a family's lists part.
        let unshared = |parity: usize, position: usize, colour: Colour| {
            let free_rows = Side::new(split, layer, parity).free_rows(position)[colour as usize];
            power(8 * (free_rows + colour as usize) as i64)
        };
        let even_rows = |(position, &set)| {
            let reach = split.reach(layer, position);
            EvenRows {
                reach: reach.odd_rows,
                factors: shares
                    .each_ref()
                    .map(|share| share.factors(set, reach.classes)),
                white_unshared: unshared(EVEN, position, Colour::White),
            }
        };
        let odd_rows = |(position, &set)| OddRows {
            eases: shares.each_ref().map(|share| share.ease(ODD, set)),
            black_unshared: unshared(ODD, position, Colour::Black),
        };
        Self {
            even_rows: sets.even_rows.iter().enumerate().map(even_rows).collect(),
            odd_rows: sets.odd_rows.iter().enumerate().map(odd_rows).collect(),
        }
    }

    /// Nothing, if the two positions make no unit.
    #[inline]
    pub fn of(&self, even_rows: usize, odd_rows: usize) -> Weight {
        let (even, odd) = (&self.even_rows[even_rows], &self.odd_rows[odd_rows]);
        if odd_rows >= even.reach {
            return Weight::default();
        }
        let [black, white] = &even.factors;
        let roots = [black.roots, white.roots * odd.eases[1]];
        let states = [black.states * odd.eases[0], white.states * odd.eases[1]];
        let pairs = [black.pairs, white.pairs];
        let unshared = states[0] * odd.black_unshared + states[1] * even.white_unshared;
        Weight {
            units: 1,
            own: 1 + unshared / 64 + pairs[0] + pairs[1],
            shared: [0, 1].map(|colour| roots[colour] + ALONE * (states[colour] + pairs[colour])),
        }
    }
}

/// One colour's share in a layer.
struct Share {
    size: usize,
    colour: Colour,
    /// Its queens less the other colour's.
    lead: i64,
    /// Running sums: of the eases of the first so many Ce, and of the eases and the open columns
    /// of the lists for the first so many Co.
    even_classes: Vec<u64>,
    lists: Vec<[u64; 2]>,
}

impl Share {
    fn new(split: &Split, layer: usize, colour: Colour) -> Self {
        let (size, [even, odd]) = (split.size(), &split.layers[layer].classes);
        let black_lead = 2 * i64::from(even[0].count_ones() + odd[0].count_ones()) - size as i64;
        let mut share = Self {
            size,
            colour,
            lead: [black_lead, -black_lead][colour as usize],
            even_classes: vec![0],
            lists: vec![[0; 2]],
        };
        let mut eases = 0;
        for &class in even {
            eases += share.ease(EVEN, class);
            share.even_classes.push(eases);
        }
        let (mut eases, mut open) = (0, 0);
        let mut is_listed = vec![false; 1 << line_count(size, ODD)];
        for &class in odd {
            for list in less_one(share.lines(ODD, class)).flat_map(less_one) {
                if !std::mem::replace(&mut is_listed[usize::from(list)], true) {
                    eases += ease(size, ODD, list);
                    open += u64::from((all_lines(size, ODD) ^ list).count_ones());
                }
            }
            share.lists.push([eases, open]);
        }
        share
    }

    /// Its lines, when black has these.
    fn lines(&self, parity: usize, black: LineSet) -> LineSet {
        black ^ (all_lines(self.size, parity) * self.colour as LineSet)
    }

    fn ease(&self, parity: usize, black: LineSet) -> u64 {
        ease(self.size, parity, self.lines(parity, black))
    }

    /// For one Re, which keeps so many Ce and Co.
    fn factors(&self, even_rows: LineSet, classes: [usize; 2]) -> Factors {
        let (size, lead) = (self.size as i64, self.lead);
        let (rows, columns) = (self.ease(EVEN, even_rows), self.even_classes[classes[EVEN]]);
        let [lists, open] = self.lists[classes[ODD]];
        let scaled = |factors: &[u64], shift: u32| {
            let product: u128 = factors.iter().map(|&factor| u128::from(factor)).product();
            (product >> shift) as u64
        };
        let roots = scaled(&[power(11 * size + 3 * lead), columns], ROOTS_SHIFT);
        let crowding = power((27 * size - 7 * lead - lead * lead) / 3);
        Factors {
            roots: [roots * rows, roots][self.colour as usize],
            states: scaled(&[crowding, rows, columns, lists], STATES_SHIFT),
            pairs: OPEN_COLUMN * classes[EVEN] as u64 * open,
        }
    }
}

/// The sets with one member less. The empty set stays as it is.
fn less_one(set: LineSet) -> impl Iterator<Item = LineSet> {
    let smaller = bits(set).map(move |member| set ^ 1 << member);
    smaller.chain((set == 0).then_some(0))
}

fn ease(size: usize, parity: usize, lines: LineSet) -> u64 {
    let size = size as i64;
    let from_middle = || bits(lines).map(|i| (4 * i + 2 * parity + 1) as i64 - size);
    let (sum, squares): (i64, i64) = (from_middle().sum(), from_middle().map(|d| d * d).sum());
    power(9 * (16 * squares - sum * sum) / (8 * size * size).max(1))
}

/// About 16 · 2^(steps / 16), in whole numbers so that it is the same on every machine.
fn power(steps: i64) -> u64 {
    let steps = steps.max(0) as u64;
    (16 + steps % 16) << (steps / 16)
}
