//! The shards of format 2, which keep together the families that the sieve shares its work among.
//!
//! The [tiles](super::tile) are laid in a line, and that is cut into pieces of equal
//! [weight](super::weights). The pieces go to the shards in turn, so a large shard has some from
//! all along the line.

use super::block::Block;
use super::family::Side;
use super::lattice::{EVEN, ODD};
use super::split::{Split, Unit};
use super::tile::{Sides, Tile};
use super::weights::Weights;

/// From this size the sieve is the fastest kernel.
const LARGE_BOARD: usize = 26;
/// Below it, shards of so many units do better with format 1's rectangles, which suit the join.
const LARGE_SHARD: usize = 1000;
/// More pieces even out the errors of the weights, but smaller ones share less. So a shard has one
/// piece for so many units, two for four times as many, and so on.
const UNITS_FOR_ONE_PIECE: usize = 64;
const MOST_PIECES: usize = 24;

/// Whether so many shards in blocks are cut from the line, and not dealt as in format 1.
pub fn suits(split: &Split, shards: usize) -> bool {
    split.size() >= LARGE_BOARD || unit_count(split) < LARGE_SHARD * shards
}

/// The blocks of one of so many shards, which is numbered from 0.
pub fn blocks(split: &Split, shard: usize, shards: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    let is_wanted = |owner| owner == shard;
    Line::new(split, shards).walk(is_wanted, |_, layer, [even_rows, odd_rows]| {
        let block = Block {
            layer,
            even_rows: even_rows.to_vec(),
            odd_rows: odd_rows.to_vec(),
        };
        add(&mut blocks, block);
    });
    let trimmed = blocks.into_iter().filter_map(|block| trimmed(split, block));
    trimmed.collect()
}

/// For each of so many shards, whether it has a unit of which `holds` is true.
pub fn have(split: &Split, shards: usize, holds: impl Fn(Unit) -> bool) -> Vec<bool> {
    let mut have = vec![false; shards];
    Line::new(split, shards).walk(
        |_| true,
        |shard, layer, [even_rows, odd_rows]| {
            let has = |&even_rows: &usize| {
                let reach = split.reach(layer, even_rows).odd_rows;
                let mut kept = odd_rows.iter().filter(|&&odd_rows| odd_rows < reach);
                kept.any(|&odd_rows| {
                    holds(Unit {
                        layer,
                        even_rows,
                        odd_rows,
                    })
                })
            };
            have[shard] = have[shard] || even_rows.iter().any(has);
        },
    );
    have
}

fn unit_count(split: &Split) -> usize {
    let layers = split.layers.iter().enumerate();
    let of_sets = layers.flat_map(|(layer, sets)| {
        (0..sets.even_rows.len()).map(move |even_rows| split.reach(layer, even_rows).odd_rows)
    });
    of_sets.sum()
}

/// Adds a block, joined to those before it for as long as they form a rectangle.
fn add(blocks: &mut Vec<Block>, mut block: Block) {
    while let Some(mut last) = blocks.pop_if(|last| {
        last.layer == block.layer
            && (last.even_rows == block.even_rows || last.odd_rows == block.odd_rows)
    }) {
        if last.even_rows == block.even_rows {
            last.odd_rows.extend(block.odd_rows);
        } else {
            last.even_rows.extend(block.even_rows);
        }
        block = last;
    }
    blocks.push(block);
}

/// The block in rising order, and without the sets that are in none of its units.
fn trimmed(split: &Split, mut block: Block) -> Option<Block> {
    block.even_rows.sort_unstable();
    block.odd_rows.sort_unstable();
    let kept = block.odd_rows_with(split, *block.even_rows.last()?).len();
    block.odd_rows.truncate(kept);
    let (layer, first) = (block.layer, *block.odd_rows.first()?);
    block
        .even_rows
        .retain(|&set| first < split.reach(layer, set).odd_rows);
    Some(block)
}

struct Line {
    layers: Vec<Tiles>,
    /// Of all the tiles, for each piece, if none were cut.
    piece_weight: u128,
    /// For each layer and each of its even families, the weight of all the slats.
    weights: Vec<Vec<u128>>,
    weight: u128,
    shards: usize,
    pieces: usize,
}

/// One layer's part of the line.
struct Tiles {
    weights: Weights,
    families: [Vec<Vec<usize>>; 2],
}

impl Tiles {
    fn new(split: &Split, layer: usize) -> Self {
        let sets = &split.layers[layer];
        Self {
            weights: Weights::new(split, layer),
            families: [(EVEN, &sets.even_rows), (ODD, &sets.odd_rows)]
                .map(|(parity, sets)| Side::new(split, layer, parity).families(0..sets.len())),
        }
    }

    /// Those of one even family.
    fn with(&self, even: &[usize]) -> impl Iterator<Item = Tile<'_>> {
        let tile = move |odd: &Vec<usize>| Tile::new(&self.weights, [even, odd]);
        self.families[ODD].iter().filter_map(tile)
    }
}

impl Line {
    fn new(split: &Split, shards: usize) -> Self {
        let layers = (0..split.layers.len()).map(|layer| Tiles::new(split, layer));
        let layers: Vec<Tiles> = layers.collect();
        let by_family = |weigh: &dyn Fn(Tile<'_>) -> u128| -> Vec<Vec<u128>> {
            let of_layer = |tiles: &Tiles| {
                let of_family = |even: &Vec<usize>| tiles.with(even).map(weigh).sum();
                tiles.families[EVEN].iter().map(of_family).collect()
            };
            layers.iter().map(of_layer).collect()
        };
        let rounds = (unit_count(split) / (UNITS_FOR_ONE_PIECE * shards)).isqrt();
        let pieces = shards * rounds.clamp(1, MOST_PIECES);
        let whole = by_family(&|tile| tile.whole_weight().into());
        let piece_weight = whole.iter().flatten().sum::<u128>() / pieces as u128;
        let weights = by_family(&|tile| {
            let mut sum = 0;
            tile.slats(piece_weight, |weight, _| sum += u128::from(weight));
            sum
        });
        Self {
            layers,
            piece_weight,
            weight: weights.iter().flatten().sum(),
            weights,
            shards,
            pieces,
        }
    }

    /// The piece that holds the middle of a stretch of the line.
    fn piece(&self, start: u128, weight: u128) -> usize {
        ((2 * start + weight) * self.pieces as u128 / (2 * self.weight)) as usize
    }

    /// Shows the wanted shards' parts of the line in order, each with its shard and its layer.
    fn walk(&self, is_wanted: impl Fn(usize) -> bool, mut visit: impl FnMut(usize, usize, Sides)) {
        let mut start = 0;
        for (layer, tiles) in self.layers.iter().enumerate() {
            let all_odd = tiles.families[ODD].concat();
            let mut visit = |piece: usize, sides: Sides| {
                if is_wanted(piece % self.shards) {
                    visit(piece % self.shards, layer, sides);
                }
            };
            for (even, weight) in tiles.families[EVEN].iter().zip(&self.weights[layer]) {
                let [first, last] = [start, start + weight].map(|at| self.piece(at, 0));
                if first == last {
                    visit(first, [even, &all_odd]);
                } else if (first..=last).any(|piece| is_wanted(piece % self.shards)) {
                    let mut at = start;
                    for tile in tiles.with(even) {
                        tile.slats(self.piece_weight, |weight, slat| {
                            visit(self.piece(at, weight.into()), slat);
                            at += u128::from(weight);
                        });
                    }
                }
                start += weight;
            }
        }
    }
}
