//! The open squares of a puzzle as bits of its lines, and what a queen on each leaves of the rest.

use std::collections::HashMap;

use crate::bits::bits;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};

pub const LANES: usize = 16;
pub const MAX_LINES: usize = 2 * MAX_ROWS_LEFT;
/// The sizes of node that the search is compiled for: groups of 16 lines, and words for a line.
const SHAPES: [(usize, usize); 5] = [(3, 1), (4, 1), (7, 1), (8, 1), (8, 2)];

/// 32 squares each of 16 lines. Longer lines take two of these in a row.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Words(pub [u32; LANES]);

/// An open square: its row's line, its column's line, and its bit in each.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub lines: [u8; 2],
    bits: [u8; 2],
    /// Its place among all the open squares.
    number: u32,
}

/// What a queen on each open square leaves of every line. Several solvers can share it.
pub struct Attacks {
    /// The rows left, which is also the number of the first column's line.
    pub size: usize,
    /// How many `Words` a line takes, and a node.
    planes: usize,
    pub node_len: usize,
    pub spots: Vec<Spot>,
    /// The square that each bit of each line stands for. Closed squares have no bit.
    by_line: Vec<[Spot; 64]>,
    /// A node for each square.
    spared: Vec<Words>,
}

impl Attacks {
    pub fn new(left: &Remainder) -> Self {
        let size = left.rows.len();
        let (mut spots, mut squares) = (Vec::new(), Vec::new());
        let (mut by_line, mut lens) = (vec![[Spot::default(); 64]; MAX_LINES], [0; MAX_LINES]);
        for (row, &open) in left.open.iter().enumerate() {
            for column in bits(open) {
                let lines = [row, size + column];
                let spot = Spot {
                    lines: lines.map(|line| line as u8),
                    bits: lines.map(|line| lens[line] as u8),
                    number: spots.len() as u32,
                };
                for line in lines {
                    by_line[line][lens[line]] = spot;
                    lens[line] += 1;
                }
                spots.push(spot);
                squares.push(left.square(row, column).lines(left.board.len()));
            }
        }
        let fits = |&(groups, planes): &(usize, usize)| {
            2 * size <= groups * LANES && lens.iter().all(|&len| len <= 32 * planes)
        };
        let (groups, planes) = SHAPES
            .into_iter()
            .find(fits)
            .expect("a remainder has at most 64 rows");
        let mut attacks = Self {
            size,
            planes,
            node_len: groups * planes,
            spots,
            by_line,
            spared: Vec::new(),
        };

        let mut on_line: HashMap<(usize, usize), Vec<Spot>> = HashMap::new();
        for (&spot, lines) in attacks.spots.iter().zip(&squares) {
            lines
                .iter()
                .enumerate()
                .for_each(|(kind, &line)| on_line.entry((kind, line)).or_default().push(spot));
        }
        for (number, lines) in (0..).zip(&squares) {
            let sharing = lines
                .iter()
                .enumerate()
                .flat_map(|(kind, &line)| &on_line[&(kind, line)]);
            let attacked = masks(sharing.filter(|spot| spot.number != number));
            attacks
                .spared
                .extend(attacks.node(attacked.map(|mask| !mask)));
        }
        attacks
    }

    pub fn node(&self, masks: [u64; MAX_LINES]) -> impl Iterator<Item = Words> + use<> {
        let planes = self.planes;
        (0..self.node_len).map(move |index| {
            let (first, plane) = (index / planes * LANES, index % planes);
            Words(std::array::from_fn(|lane| {
                (masks[first + lane] >> (32 * plane)) as u32
            }))
        })
    }

    /// The first of some squares of a line.
    #[inline(always)]
    pub fn spot(&self, line: usize, squares: u64) -> Spot {
        self.by_line[line][squares.trailing_zeros() as usize % 64]
    }

    #[inline(always)]
    pub fn spared<const LEN: usize>(&self, spot: Spot) -> &[Words; LEN] {
        &self.spared.as_chunks().0[spot.number as usize]
    }
}

/// For each line, the bits of those of `spots` that are on it.
pub fn masks<'a>(spots: impl Iterator<Item = &'a Spot>) -> [u64; MAX_LINES] {
    let mut masks = [0; MAX_LINES];
    for Spot { lines, bits, .. } in spots {
        masks[usize::from(lines[0])] |= 1 << bits[0];
        masks[usize::from(lines[1])] |= 1 << bits[1];
    }
    masks
}
