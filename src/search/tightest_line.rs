//! The exact solver for puzzles: backtracking that always fills the tightest row or column.
//!
//! ```text
//! tightness(line) = its open squares / √(1 + the times that it was left with none)
//! ```
//!
//! A line with no square ends the branch, and all lines with a single square are filled at once.
//! Otherwise the search turns to where it has failed most. Rows and columns lie side by side:
//!
//! ```text
//!                  row 0   row 1  …  column 0  column 1  …
//! node             0110    1011      1101      0011           a bit for each open square
//! spared[square]   0010    1000      0110      1100           what a queen there leaves
//! ```
//!
//! Placing a queen is then one AND for every 16 lines. It leaves its own square open, so two
//! forced queens that attack each other show up as a line with none.

use std::collections::HashMap;

use fearless_simd::{Level, dispatch, f32x16, prelude::*, u32x16};

use super::matching;
use crate::Result;
use crate::bits::bits;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::control::Pulse;

const LANES: usize = 16;
const MAX_LINES: usize = 2 * MAX_ROWS_LEFT;
/// The search for one solution starts again after each of these many nodes. It keeps what it has
/// learnt, which gets it out of a bad first choice. Later restarts would only waste a proof.
const RESTARTS: [u64; 4] = [200, 600, 1800, 5400];
/// The sizes of node that the search is compiled for: groups of 16 lines, and words for a line.
const SHAPES: [(usize, usize); 5] = [(3, 1), (4, 1), (7, 1), (8, 1), (8, 2)];
/// Up to this many words in a node, it pays to look at the lines with two squares.
const LONGEST_PAIRED: usize = 4;

/// 32 squares each of 16 lines. Longer lines take two of these in a row.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Words([u32; LANES]);

/// An open square: its row's line, its column's line, and its bit in each.
#[derive(Clone, Copy, Default)]
struct Spot {
    lines: [u8; 2],
    bits: [u8; 2],
    /// Its place among all the open squares.
    number: u32,
}

/// What a queen on each open square leaves of every line. Several solvers can share it.
pub struct Attacks {
    /// The rows left, which is also the number of the first column's line.
    size: usize,
    /// How many `Words` a line takes, and a node.
    planes: usize,
    node_len: usize,
    spots: Vec<Spot>,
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

    fn node(&self, masks: [u64; MAX_LINES]) -> impl Iterator<Item = Words> + use<> {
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
    fn spot(&self, line: usize, squares: u64) -> Spot {
        self.by_line[line][squares.trailing_zeros() as usize % 64]
    }

    #[inline(always)]
    fn spared<const LEN: usize>(&self, spot: Spot) -> &[Words; LEN] {
        &self.spared.as_chunks().0[spot.number as usize]
    }
}

/// For each line, the bits of those of `spots` that are on it.
fn masks<'a>(spots: impl Iterator<Item = &'a Spot>) -> [u64; MAX_LINES] {
    let mut masks = [0; MAX_LINES];
    for Spot { lines, bits, .. } in spots {
        masks[usize::from(lines[0])] |= 1 << bits[0];
        masks[usize::from(lines[1])] |= 1 << bits[1];
    }
    masks
}

/// A line being filled, and the state around it.
#[derive(Clone, Copy, Default)]
struct Frame {
    line: usize,
    untried: u64,
    /// The lines that have a queen, and those past the end.
    filled: u128,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Every solution was visited.
    Exhausted,
    /// The visitor wanted no more.
    Stopped,
    OutOfNodes,
}

pub struct Solver {
    level: Level,
    pulse: Pulse,
    failures: [u32; MAX_LINES],
    weights: [f32; MAX_LINES],
    nodes: Vec<Words>,
}

impl Solver {
    pub fn new(level: Level, pulse: Pulse) -> Self {
        Self {
            level,
            pulse,
            failures: [0; MAX_LINES],
            weights: [1.0; MAX_LINES],
            nodes: Vec::new(),
        }
    }

    /// One solution within `open`, as the column of each row, or `None` if there is none.
    pub fn first(&mut self, attacks: &Attacks, open: &[u64]) -> Result<Option<Vec<u8>>> {
        let mut found = None;
        for budget in RESTARTS.into_iter().chain([u64::MAX]) {
            let end = self.search(attacks, open, budget, &mut |queens| {
                found = Some(queens.to_vec());
                false
            })?;
            if end != End::OutOfNodes {
                break;
            }
        }
        Ok(found)
    }

    /// Shows `visit` each solution within `open`, in no useful order, while it returns `true`.
    /// `open` has the columns that each row may use, among those that `attacks` was made for.
    pub fn search(
        &mut self,
        attacks: &Attacks,
        open: &[u64],
        budget: u64,
        visit: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<End> {
        // Branching would take for ever to see that twenty rows do not fit nineteen columns.
        if !matching::is_possible(open) {
            return Ok(End::Exhausted);
        }
        let size = attacks.size;
        let is_open = |spot: &&Spot| {
            open[usize::from(spot.lines[0])] >> (usize::from(spot.lines[1]) - size) & 1 == 1
        };
        let mut lines = masks(attacks.spots.iter().filter(is_open));
        // Lines past the end look filled: they have one square, which no queen attacks.
        lines[2 * size..].fill(1);
        self.nodes.clear();
        self.nodes.extend(attacks.node(lines));
        self.nodes
            .resize((size + 2) * attacks.node_len, Words::default());
        dispatch!(self.level, simd => match attacks.node_len {
            3 => self.run::<_, 3, 1>(simd, attacks, budget, visit),
            4 => self.run::<_, 4, 1>(simd, attacks, budget, visit),
            7 => self.run::<_, 7, 1>(simd, attacks, budget, visit),
            8 => self.run::<_, 8, 1>(simd, attacks, budget, visit),
            _ => self.run::<_, 16, 2>(simd, attacks, budget, visit),
        })
    }

    #[inline(always)]
    fn run<S: Simd, const LEN: usize, const PLANES: usize>(
        &mut self,
        simd: S,
        attacks: &Attacks,
        budget: u64,
        visit: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<End> {
        let size = attacks.size;
        let stored = self.nodes.as_chunks_mut::<LEN>().0;
        let mut node = Node::<S, LEN, PLANES>::load(
            simd,
            &stored[0],
            u128::MAX.checked_shl(2 * size as u32).unwrap_or(0),
        );
        let mut frames = [Frame::default(); MAX_ROWS_LEFT + 1];
        let mut depth = 0;
        for _ in 0..budget {
            self.pulse.beat()?;
            frames[depth].untried = 0;
            if let Some(line) = node.fill_forced_lines(simd, attacks, &mut stored[depth]) {
                self.failures[line] = self.failures[line].saturating_add(1);
                self.weights[line] = 1.0 / (1.0 + self.failures[line] as f32).sqrt();
            } else if node.filled == u128::MAX {
                let column = |row: usize| {
                    attacks
                        .spot(row, open_squares::<PLANES>(&stored[depth], row))
                        .lines[1]
                        - size as u8
                };
                let queens: [u8; MAX_ROWS_LEFT] =
                    std::array::from_fn(|row| if row < size { column(row) } else { 0 });
                if !visit(&queens[..size]) {
                    return Ok(End::Stopped);
                }
            } else {
                let line = node.tightest(simd, &self.weights);
                let untried = open_squares::<PLANES>(&stored[depth], line);
                frames[depth] = Frame {
                    line,
                    untried,
                    filled: node.filled,
                };
            }

            while frames[depth].untried == 0 {
                if depth == 0 {
                    return Ok(End::Exhausted);
                }
                depth -= 1;
            }
            let frame = &mut frames[depth];
            node = Node::load(simd, &stored[depth], frame.filled);
            node.place(simd, attacks, frame.line, frame.untried);
            frame.untried &= frame.untried - 1;
            depth += 1;
        }
        Ok(End::OutOfNodes)
    }
}

#[inline(always)]
fn open_squares<const PLANES: usize>(node: &[Words], line: usize) -> u64 {
    let mut open = 0;
    for plane in 0..PLANES {
        open |= u64::from(node[line / LANES * PLANES + plane].0[line % LANES]) << (32 * plane);
    }
    open
}

/// A node in vector registers.
struct Node<S: Simd, const LEN: usize, const PLANES: usize> {
    words: [u32x16<S>; LEN],
    filled: u128,
}

impl<S: Simd, const LEN: usize, const PLANES: usize> Node<S, LEN, PLANES> {
    #[inline(always)]
    fn load(simd: S, stored: &[Words; LEN], filled: u128) -> Self {
        let mut words = [u32x16::splat(simd, 0); LEN];
        for (vector, stored) in words.iter_mut().zip(stored) {
            *vector = u32x16::load_array_ref(simd, &stored.0);
        }
        Self { words, filled }
    }

    /// Puts a queen on the first of some squares of a line.
    #[inline(always)]
    fn place(&mut self, simd: S, attacks: &Attacks, line: usize, squares: u64) {
        let spot = attacks.spot(line, squares);
        let [row, column] = spot.lines;
        // In a short node all lines have their bits in the low word, where shifting is quicker.
        self.filled |= match LEN {
            ..=4 => u128::from(1u64 << row | 1 << column),
            _ => 1 << row | 1 << column,
        };
        let spared = attacks.spared::<LEN>(spot);
        for (vector, spared) in self.words.iter_mut().zip(spared) {
            *vector &= u32x16::load_array_ref(simd, &spared.0);
        }
    }

    /// How many open squares each of a group of 16 lines has.
    #[inline(always)]
    fn choices(&self, group: usize) -> u32x16<S> {
        let low = self.words[group * PLANES].count_ones();
        if PLANES == 1 {
            low
        } else {
            low + self.words[group * PLANES + 1].count_ones()
        }
    }

    /// The lines that have exactly so many open squares.
    #[inline(always)]
    fn lines_with(&self, squares: u32) -> u128 {
        let mut lines = 0;
        for group in 0..LEN / PLANES {
            lines |=
                u128::from(self.choices(group).simd_eq(squares).to_bitmask()) << (group * LANES);
        }
        lines
    }

    /// Where a line has two squares left, closes whatever both of them attack.
    #[inline(always)]
    fn close_what_pairs_attack(&mut self, simd: S, attacks: &Attacks, stored: &[Words; LEN]) {
        for line in bits(self.lines_with(2) as u64) {
            let pair = open_squares::<PLANES>(stored, line);
            let first = attacks.spared::<LEN>(attacks.spot(line, pair));
            let second = attacks.spared::<LEN>(attacks.spot(line, pair & (pair - 1)));
            for (vector, (first, second)) in self.words.iter_mut().zip(first.iter().zip(second)) {
                *vector &= u32x16::load_array_ref(simd, &first.0)
                    | u32x16::load_array_ref(simd, &second.0);
            }
        }
    }

    /// Fills lines with one square until there are none, and stores the node. Returns a line that
    /// has no square, if it comes to one.
    #[inline(always)]
    fn fill_forced_lines(
        &mut self,
        simd: S,
        attacks: &Attacks,
        stored: &mut [Words; LEN],
    ) -> Option<usize> {
        let mut may_pair = LEN <= LONGEST_PAIRED;
        loop {
            let (closed, forced) = (self.lines_with(0), self.lines_with(1));
            if closed != 0 {
                // A line that lost its queen to a clash says less than one that never had one.
                let unfilled = closed & !self.filled;
                return Some(
                    if unfilled == 0 { closed } else { unfilled }.trailing_zeros() as usize,
                );
            }
            for (vector, stored) in self.words.iter().zip(stored.iter_mut()) {
                vector.store_array(&mut stored.0);
            }
            if forced & !self.filled == 0 {
                if !std::mem::take(&mut may_pair) {
                    return None;
                }
                self.close_what_pairs_attack(simd, attacks, stored);
            }
            while forced & !self.filled != 0 {
                let line = (forced & !self.filled).trailing_zeros() as usize;
                self.place(simd, attacks, line, open_squares::<PLANES>(stored, line));
            }
        }
    }

    #[inline(always)]
    fn tightest(&self, simd: S, weights: &[f32; MAX_LINES]) -> usize {
        let none = u32x16::splat(simd, u32::MAX);
        let (mut best, mut numbers) = (none, u32x16::from_fn(simd, |lane| lane as u32));
        for (group, weights) in weights.as_chunks().0[..LEN / PLANES].iter().enumerate() {
            let choices = self.choices(group).cast_signed();
            // The bits of a positive float are in its order. The lowest give way to the line's number.
            let tightness = choices.to_float::<f32x16<S>>() * f32x16::load_array_ref(simd, weights);
            let key = (tightness.to_bits() & !(MAX_LINES as u32 - 1)) | numbers;
            best = best.min(choices.simd_eq(1).select(none, key));
            numbers += LANES as u32;
        }
        best.reduce_min() as usize % MAX_LINES
    }
}
