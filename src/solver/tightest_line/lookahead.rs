//! The top of the vector solver's tree, where it pays to try lines out before choosing one.
//!
//! A *part* is a node still to be searched. One with much [room](SearchNode::room) is cut up: each
//! of its tightest lines is tried, a square at a time, and the line is taken that leaves the least
//!
//! ```text
//! Σ 2^(room of the branch / DOUBLING)       about the nodes below it
//! ```
//!
//! The roomiest branch is searched first, as the likeliest to hold a solution. A part with little
//! room goes to the plain solver, and how long that takes sets what counts as little.

use fearless_simd::Simd;

use super::attacks::{AttackTable, LineGroup, MAX_LINES};
use super::node::{Known, SearchNode, open_squares};
use super::{End, HEAVIEST, Solver};
use crate::base::bits::bits;
use crate::board::vacancies::Vacancies;
use crate::error::Result;
use crate::solver::turn::{Outcome, Stepwise, Work};

/// So much more room makes a part about twice as large.
const DOUBLING: f64 = 70.0;
const LINES_TRIED: usize = 8;
/// The plain solver's parts should have about so many nodes. One that has `TOO_MANY` is cut up.
const NODES_A_PART: u64 = 800;
const TOO_MANY: u64 = 3200;
/// How the room that counts as little falls after a part above each of those, and rises after a cut.
const FALL: u32 = 32;
const STEEP_FALL: u32 = 128;
const RISE: u32 = 4;

#[derive(Clone)]
struct Part {
    node: Vec<LineGroup>,
    room: u32,
    /// Its share of the whole search.
    share: f64,
}

pub struct Lookahead<'a> {
    open: &'a Vacancies,
    attacks: &'a AttackTable,
    solver: Solver,
    /// The last is searched next.
    parts: Vec<Part>,
    /// Parts with up to so much room go to the plain solver.
    little_room: u32,
}

impl<'a> Lookahead<'a> {
    pub fn new(open: &'a Vacancies, attacks: &'a AttackTable, solver: Solver) -> Self {
        let whole = Part {
            node: attacks.node(|_, _| true),
            room: u32::MAX,
            share: 1.0,
        };
        Self {
            open,
            attacks,
            solver,
            parts: vec![whole],
            little_room: u32::MAX,
        }
    }

    /// The branches of the best line that do not fail at once.
    #[inline(always)]
    fn cut<S: Simd, const LEN: usize, const PLANES: usize>(
        &mut self,
        simd: S,
        part: &Part,
    ) -> Vec<Part> {
        let (attacks, solver) = (self.attacks, &mut self.solver);
        let mut stored: [LineGroup; LEN] = part.node.as_chunks().0[0];
        let mut node = SearchNode::<S, LEN, PLANES>::load(simd, &stored, Known::default());
        if node.fill_forced_lines(simd, attacks, &mut stored).is_some() {
            return Vec::new();
        }
        let room = node.room(simd);
        if room == 0 {
            return vec![Part {
                room: 0,
                ..part.clone()
            }];
        }
        let size = |branch_room: u32| 1.0 / power_of_two(f64::from(room - branch_room) / DOUBLING);
        let choices = |line: usize| open_squares::<PLANES>(&stored, line);
        solver.guide(simd, attacks, &node, &stored);
        let mut lines: Vec<(u32, usize)> = (0..2 * attacks.size)
            .filter(|&line| choices(line).count_ones() > 1)
            .map(|line| {
                (
                    choices(line).count_ones() * u32::from(solver.weights[line]),
                    line,
                )
            })
            .collect();
        lines.sort_unstable();

        let (mut least, mut best, mut branches) = (f64::INFINITY, Vec::new(), Vec::new());
        for &(_, line) in lines.iter().take(LINES_TRIED) {
            let mut total = 0.0;
            branches.clear();
            for bit in bits(choices(line)) {
                let (mut branch, mut stored) = (node, stored);
                branch.place(simd, attacks, line, 1 << bit);
                solver.visited += 1;
                if branch
                    .fill_forced_lines(simd, attacks, &mut stored)
                    .is_none()
                {
                    let room = branch.room(simd);
                    total += size(room);
                    if total >= least {
                        break;
                    }
                    branches.push((room, stored));
                }
            }
            if total < least {
                least = total;
                std::mem::swap(&mut best, &mut branches);
            }
        }
        best.sort_by_key(|&(room, _)| room);
        let as_part = |&(room, node): &(u32, [LineGroup; LEN])| Part {
            node: node.to_vec(),
            room,
            share: part.share * size(room) / least,
        };
        best.iter().map(as_part).collect()
    }
}

impl Solver {
    /// Weighs each line by how much its queens leave open, to the eighth power. Among lines with as
    /// many squares, that foretells the size of the search better than their failures do.
    #[inline(always)]
    fn guide<S: Simd, const LEN: usize, const PLANES: usize>(
        &mut self,
        simd: S,
        attacks: &AttackTable,
        node: &SearchNode<S, LEN, PLANES>,
        stored: &[LineGroup; LEN],
    ) {
        let mut left = [0.0; MAX_LINES];
        for (line, left) in left[..2 * attacks.size].iter_mut().enumerate() {
            let squares = open_squares::<PLANES>(stored, line);
            if squares.count_ones() > 1 {
                *left = node.squares_left_by_each(simd, attacks, line, squares) as f32
                    / squares.count_ones() as f32;
            }
        }
        let most = left.into_iter().fold(1.0, f32::max);
        for (weight, left) in self.weights.iter_mut().zip(left) {
            let fourth = (left / most) * (left / most) * (left / most) * (left / most);
            *weight = (HEAVIEST * (fourth * fourth).max(0.1)) as u16;
        }
        self.is_guided = true;
    }
}

/// Straight between whole powers, and so the same on every platform.
fn power_of_two(exponent: f64) -> f64 {
    let exponent = exponent.min(1000.0);
    f64::from_bits((1023 + exponent as u64) << 52) * (1.0 + exponent.fract())
}

impl<'a> Stepwise<'a> for Lookahead<'a> {
    fn step(&mut self, work: &mut Work) -> Result<Outcome> {
        let Some(part) = self.parts.pop() else {
            return Ok(Outcome::Exhausted);
        };
        let (before, mut end, mut found) = (self.solver.visited, End::OutOfNodes, None);
        if part.room <= self.little_room {
            end = self
                .solver
                .search_from(self.attacks, &part.node, TOO_MANY, &mut |columns| {
                    found = Some(self.open.queens(columns));
                    false
                })?;
            if self.solver.visited - before > NODES_A_PART {
                let fall = if end == End::OutOfNodes {
                    STEEP_FALL
                } else {
                    FALL
                };
                self.little_room = part.room.saturating_sub(fall);
            }
        }
        if end == End::OutOfNodes {
            let branches = in_shape!(self.solver.level, self.attacks, self.cut(&part));
            self.parts.extend(branches);
            self.little_room = self.little_room.saturating_add(RISE);
        }
        *work += (self.solver.visited - before) * (40 + 25 * self.attacks.node_len as u64);
        Ok(found.map_or(Outcome::Unfinished, Outcome::Found))
    }

    /// Gives away its oldest part, which is the nearest to the root.
    fn divide(&mut self) -> Option<Box<dyn Stepwise<'a> + 'a>> {
        if self.parts.len() < 2 {
            return None;
        }
        let (solver, parts) = (self.solver.clone(), vec![self.parts.remove(0)]);
        Some(Box::new(Self {
            solver,
            parts,
            ..*self
        }))
    }

    fn share_left(&self) -> f64 {
        self.parts.iter().map(|part| part.share).sum()
    }
}
