//! One list of a join, sorted into buckets and cut into tiles.

use super::placements::{Placement, PlacementLister};
use super::plan::Plan;
use super::tile::{ABSENT, Lane, TILE_LANES, Tile};
use crate::count::units::lattice::{Lattice, LineSet};

/// The tiles of each bucket.
pub struct Lanes {
    pub buckets: Vec<Vec<Tile>>,
}

impl Lanes {
    pub fn new(lattice: &Lattice, classes: &[LineSet], plan: &Plan) -> Self {
        let grain = plan.tally.lane_grain();
        let mut lister = PlacementLister::new(lattice);
        let mut buckets: Vec<Vec<Lane>> = vec![Vec::new(); plan.buckets.len()];
        for (position, &class) in classes.iter().enumerate() {
            for &Placement { diagonals, .. } in lister.placements(class) {
                let bucket = plan
                    .buckets
                    .iter()
                    .position(|bucket| bucket & !diagonals == 0);
                let bucket = bucket.expect("the last bucket takes any lane");
                buckets[bucket].push((diagonals, position as u16));
            }
            for lanes in &mut buckets {
                lanes.resize(lanes.len().next_multiple_of(grain), (ABSENT, 0));
            }
        }
        let tiles = |lanes: Vec<Lane>| {
            let tiles = lanes.chunks(TILE_LANES);
            tiles.map(|lanes| Tile::new(lanes, grain)).collect()
        };
        Self {
            buckets: buckets.into_iter().map(tiles).collect(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.buckets
            .iter()
            .map(|tiles| size_of_val(&tiles[..]))
            .sum()
    }
}
