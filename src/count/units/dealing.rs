//! The shards of format 1, whose sets of rows are dealt out like cards.
//!
//! The shards are put in groups. The sets of even rows are dealt to the groups, and each group
//! deals the sets of odd rows to its shards:
//!
//! ```text
//!                  odd rows →
//!     even rows    1 3 2 2 1 3 3 1        two groups, with the shards 1 2 3 and 4 5 6
//!         ↓        5 4 6 4 6 5 5 4 6
//!                  5 4 6 4 6 5 5 4 6 4
//!                  1 3 2 2 1 3 3 1 2 1 2
//! ```
//!
//! So each shard has a fair sample of every layer, and they cost about the same under any kernel.
//! And its units still form a rectangle, in which the join can share its lists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::block::Block;
use super::split::Split;
use crate::base::bits::{bits, low_bits};
use crate::count::units::piece::piece;

/// The blocks of one of so many shards, which is numbered from 0.
pub fn blocks(split: &Split, shard: usize, shards: usize) -> Vec<Block> {
    let mut groups = groups(split, shards).into_iter();
    let group = groups.find(|group| group.shards.contains(&shard));
    let group = group.expect("every shard is in a group");
    group.blocks(split).swap_remove(shard - group.shards.start)
}

/// The blocks of each shard in turn.
pub fn all_blocks(split: &Split, shards: usize) -> impl Iterator<Item = Vec<Block>> {
    let groups = groups(split, shards).into_iter();
    groups.flat_map(|group| group.blocks(split))
}

struct ShardGroup {
    /// From 0.
    shards: Range<usize>,
    /// Its sets in each layer.
    even_rows: Vec<Vec<usize>>,
}

/// A set of even rows weighs as much as it has terms.
fn groups(split: &Split, shards: usize) -> Vec<ShardGroup> {
    // More groups would each have too few of the heaviest sets for their costs to even out.
    let count = (shards / 4).isqrt().max(1);
    let group = |index| ShardGroup {
        shards: piece(shards, count, index),
        even_rows: Vec::new(),
    };
    let mut groups: Vec<ShardGroup> = (0..count).map(group).collect();
    let mut balancer = Balancer::new(groups.iter().map(|group| group.shards.len()));
    for (layer, sets) in split.layers.iter().enumerate() {
        let weights = (0..sets.even_rows.len()).map(|even_rows| {
            split.reach(layer, even_rows).odd_rows as u128 * terms_a_unit(split, layer, even_rows)
        });
        for (group, hand) in groups.iter_mut().zip(balancer.deal(weights.collect())) {
            group.even_rows.push(hand);
        }
    }
    groups
}

impl ShardGroup {
    /// The blocks of each of its shards. A set of odd rows weighs its terms in this group, times
    /// its spread.
    fn blocks(&self, split: &Split) -> Vec<Vec<Block>> {
        let mut shards = vec![Vec::new(); self.shards.len()];
        let mut balancer = Balancer::new(self.shards.clone().map(|_| 1));
        for (layer, even_rows) in self.even_rows.iter().enumerate() {
            let mut weights = vec![0; split.layers[layer].odd_rows.len()];
            for &set in even_rows {
                weights[split.reach(layer, set).odd_rows - 1] += terms_a_unit(split, layer, set);
            }
            let mut terms = 0;
            for (odd_rows, weight) in weights.iter_mut().enumerate().rev() {
                terms += *weight;
                *weight = terms * spread(split, layer, odd_rows);
            }
            for (blocks, odd_rows) in shards.iter_mut().zip(balancer.deal(weights)) {
                blocks.push(Block {
                    layer,
                    even_rows: even_rows.clone(),
                    odd_rows,
                });
            }
        }
        shards
    }
}

fn terms_a_unit(split: &Split, layer: usize, even_rows: usize) -> u128 {
    let [even, odd] = split.reach(layer, even_rows).classes;
    even as u128 * odd as u128
}

/// How far from the middle the odd rows of the colour with more queens are. Outer rows have shorter
/// diagonals and so more placements, and this foretells most of the difference in cost.
fn spread(split: &Split, layer: usize, odd_rows: usize) -> u128 {
    let (size, sets) = (split.size(), &split.layers[layer]);
    let black = u64::from(sets.odd_rows[odd_rows]);
    let black_queens = (sets.even_rows[0].count_ones() + black.count_ones()) as usize;
    let rows = if 2 * black_queens < size {
        black ^ low_bits(size / 2)
    } else {
        black
    };
    1 + bits(rows)
        .map(|i| (4 * i + 3).abs_diff(size).pow(2) as u128)
        .sum::<u128>()
}

/// Deals things, the heaviest first, each to the hand that so far holds least for its size. Among
/// equals the earlier thing and the earlier hand come first.
struct Balancer {
    sizes: Vec<u128>,
    loads: BinaryHeap<Reverse<(u128, usize)>>,
}

impl Balancer {
    fn new(sizes: impl Iterator<Item = usize>) -> Self {
        let sizes: Vec<u128> = sizes.map(|size| size as u128).collect();
        let loads = (0..sizes.len()).map(|hand| Reverse((0, hand))).collect();
        Self { sizes, loads }
    }

    /// The positions of the things that each hand gets, in order.
    fn deal(&mut self, weights: Vec<u128>) -> Vec<Vec<usize>> {
        let mut things: Vec<usize> = (0..weights.len()).collect();
        things.sort_by_key(|&thing| Reverse(weights[thing]));
        let mut hands = vec![Vec::new(); self.sizes.len()];
        for thing in things {
            let Reverse((load, hand)) = &mut *self.loads.peek_mut().expect("there is a hand");
            *load += weights[thing].div_ceil(self.sizes[*hand]);
            hands[*hand].push(thing);
        }
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        hands
    }
}
