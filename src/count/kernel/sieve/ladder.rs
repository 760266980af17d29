//! The sets of columns that the sieve passes through on its way to some classes.
//!
//! ```text
//! rung 3    {0,1,2}   {0,1,3}           the classes that are wanted
//! rung 2    {0,1} {0,2} {1,2} {0,3} {1,3}
//! rung 1    {0} {1} {2} {3}             each set is reached from those with one column less
//! rung 0    {}
//! ```
//!
//! Only subsets of wanted classes are on it, so no list is made for terms that symmetry drops.

use crate::base::bits::bits;
use crate::count::units::lattice::{LineSet, MAX_WIDTH};

/// A set's place on its rung, and a column that is added to that set.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub place: u16,
    pub column: u8,
}

#[derive(Default)]
pub struct Rung {
    pub sets: Vec<LineSet>,
    /// For each set in turn, as many steps as it has columns: from the rung below up to it.
    pub from_below: Vec<Step>,
}

#[derive(Default)]
pub struct Ladder {
    pub rungs: Vec<Rung>,
    /// For each set on the third rung from the top.
    outside: Vec<Outside>,
    /// The steps up to the classes again, each as its place and the rank of its column among those
    /// outside the set in that place.
    pub ranked: Vec<[u16; 2]>,
}

/// The columns that some class has, but one set has not.
#[derive(Clone, Copy)]
pub struct Outside {
    pub set: LineSet,
    /// In rising order.
    pub columns: [u16; MAX_WIDTH],
    /// Where each leads on the next rung: past its end, if no class needs that set.
    pub places: [u16; MAX_WIDTH],
}

impl Outside {
    #[inline]
    pub fn len(&self) -> usize {
        self.set.count_ones() as usize
    }
}

impl Ladder {
    /// The classes are of one size, and there is at least one. They keep their order.
    pub fn to(classes: Vec<LineSet>) -> Self {
        let height = classes[0].count_ones() as usize;
        let highest = classes.iter().max().map_or(0, |&set| usize::from(set));
        let (mut rungs, mut sets, mut places) = (Vec::new(), classes, vec![0; highest + 1]);
        let less_one = |&set: &LineSet| bits(set).map(move |column| (set ^ 1 << column, column));
        for _ in 0..=height {
            let mut is_below = vec![false; highest + 1];
            for (below, _) in sets.iter().flat_map(less_one) {
                is_below[usize::from(below)] = true;
            }
            // In order of mask, a set's neighbours come from lists that are still in the cache.
            let below: Vec<LineSet> = (0..=highest as LineSet)
                .filter(|&set| is_below[usize::from(set)])
                .collect();
            for (place, &set) in (0..).zip(&below) {
                places[usize::from(set)] = place;
            }
            let step = |(below, column): (LineSet, usize)| Step {
                place: places[usize::from(below)],
                column: column as u8,
            };
            let from_below = sets.iter().flat_map(less_one).map(step).collect();
            rungs.insert(0, Rung { sets, from_below });
            sets = below;
        }
        let [.., third, second, top] = &rungs[..] else {
            return Self {
                rungs,
                ..Self::default()
            };
        };
        let used = top.sets.iter().fold(0, |used, set| used | set);
        let outside_of = |&set: &LineSet| {
            let nowhere = second.sets.len() as u16;
            let mut outside = Outside {
                set: used ^ set,
                columns: [u16::MAX; _],
                places: [nowhere; _],
            };
            for (rank, column) in bits(used ^ set).enumerate() {
                let above = set | 1 << column;
                let place = places.get(usize::from(above));
                let place = place.filter(|&&place| second.sets[usize::from(place)] == above);
                (outside.columns[rank], outside.places[rank]) =
                    (column as u16, *place.unwrap_or(&nowhere));
            }
            outside
        };
        let rank = |&Step { place, column }: &Step| {
            let before = (used ^ second.sets[usize::from(place)]) & ((1 << column) - 1);
            [place, before.count_ones() as u16]
        };
        Self {
            outside: third.sets.iter().map(outside_of).collect(),
            ranked: top.from_below.iter().map(rank).collect(),
            rungs,
        }
    }

    /// How many columns a class has.
    pub fn height(&self) -> usize {
        self.rungs.len() - 1
    }

    /// For a set on the third rung from the top.
    #[inline]
    pub fn outside(&self, place: usize) -> &Outside {
        &self.outside[place]
    }
}
