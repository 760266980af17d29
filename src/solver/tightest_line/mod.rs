//! The vector solver for puzzles: backtracking that always fills the tightest row or column.
//!
//! ```text
//! tightness(line) = its open squares / (1 + the times that it was left with none)^⅛
//! ```
//!
//! A line with no square ends the branch, all lines with a single square are filled at once, and
//! whatever both squares of a line with two attack is closed. Among lines about as tight, the search
//! turns to where it has failed most. Rows and columns lie side by side:
//!
//! ```text
//!                  row 0   row 1  …  column 0  column 1  …
//! node             0110    1011      1101      0011           a bit for each open square
//! spared[square]   0010    1000      0110      1100           what a queen there leaves
//! ```
//!
//! Placing a queen is then one AND for every 32 lines. It leaves its own square open, so two
//! forced queens that attack each other show up as a line with none.

/// Calls a method that is generic over the vector instructions and the shape of a node. Each copy
/// is a function of its own, since all in one take minutes to compile.
macro_rules! in_shape {
    ($level:expr, $attacks:expr, $($call:tt)*) => {
        match ($attacks.node_len, $attacks.planes) {
            (2, 1) => on_vectors!($level, 2, 1, $($call)*),
            (4, 2) => on_vectors!($level, 4, 2, $($call)*),
            (4, 1) => on_vectors!($level, 4, 1, $($call)*),
            (8, 2) => on_vectors!($level, 8, 2, $($call)*),
            (16, 4) => on_vectors!($level, 16, 4, $($call)*),
            (6, 1) => on_vectors!($level, 6, 1, $($call)*),
            _ => on_vectors!($level, 16, 2, $($call)*),
        }
    };
}

/// As `fearless_simd::dispatch`, but with no copy for SSE4.2, and no scalar one where every
/// processor has vectors. Those are the largest, and would hardly ever run.
macro_rules! on_vectors {
    ($level:expr, $len:literal, $planes:literal, $this:ident.$method:ident($($argument:expr),*)) => {{
        macro_rules! with {
            ($simd:expr) => {{
                let simd = $simd;
                simd.vectorize(#[inline(always)] || $this.$method::<_, $len, $planes>(simd, $($argument),*))
            }};
        }
        match $level {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512(simd) => with!(simd),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2(simd) => with!(simd),
            _ => with!(crate::runtime::simd::baseline()),
        }
    }};
}

pub(crate) mod attacks;
mod lines;
pub(crate) mod lookahead;
mod matching;
mod node;

use fearless_simd::{Level, Simd};

pub use self::attacks::AttackTable;
use self::attacks::{LineGroup, MAX_LINES, MAX_ROWS};
use self::node::{Known, SearchNode, open_squares};
use crate::error::Result;
use crate::runtime::control::Pulse;

/// The failures are turned into weights once in so many nodes.
const NODES_A_WEIGHING: u64 = 512;
/// Past so many, the failures are halved, and the recent ones count for more.
const FAILURES_KEPT: u32 = 1 << 16;
/// The weight of a line that has never failed. Times 64 open squares it fits 16 bits.
const HEAVIEST: f32 = 1000.0;

/// A line being filled, and the state around it.
#[derive(Clone, Copy, Default)]
struct BranchPoint {
    line: usize,
    squares: u32,
    untried: u64,
    known: Known,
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

/// Is shown each solution, as the column of each row, for as long as it returns `true`.
type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

#[derive(Clone)]
pub struct Solver {
    level: Level,
    pulse: Pulse,
    /// The nodes of all its searches so far.
    pub visited: u64,
    failures: [u32; MAX_LINES],
    weights: [u16; MAX_LINES],
    /// Whether a [`Lookahead`] has set the weights, which then no longer follow the failures.
    is_guided: bool,
    nodes: Vec<LineGroup>,
    branches: Vec<BranchPoint>,
    /// Where the last search that ran out of nodes was.
    depth: usize,
}

impl Solver {
    pub fn new(level: Level, pulse: Pulse) -> Self {
        Self {
            level,
            pulse,
            visited: 0,
            failures: [0; MAX_LINES],
            weights: [HEAVIEST as u16; MAX_LINES],
            is_guided: false,
            nodes: Vec::new(),
            branches: Vec::new(),
            depth: 0,
        }
    }

    /// Visits the solutions within `open`, in no useful order. `open` has the columns that each of
    /// up to 64 rows may use, among those that `attacks` was made for.
    pub fn search(
        &mut self,
        attacks: &AttackTable,
        open: &[u64],
        budget: u64,
        visit: Visit,
    ) -> Result<End> {
        // Branching would take for ever to see that twenty rows do not fit nineteen columns.
        if !matching::is_possible(open) {
            return Ok(End::Exhausted);
        }
        let root = attacks.node(|row, column| open[row] >> column & 1 == 1);
        self.search_from(attacks, &root, budget, visit)
    }

    /// Visits the solutions among all the squares that `attacks` was made for.
    pub fn search_all(&mut self, attacks: &AttackTable, budget: u64, visit: Visit) -> Result<End> {
        self.search_from(attacks, &attacks.node(|_, _| true), budget, visit)
    }

    fn search_from(
        &mut self,
        attacks: &AttackTable,
        root: &[LineGroup],
        budget: u64,
        visit: Visit,
    ) -> Result<End> {
        let depths = attacks.size + 2;
        self.branches.resize(depths, BranchPoint::default());
        self.nodes.resize(depths * root.len(), LineGroup::default());
        self.nodes[..root.len()].copy_from_slice(root);
        in_shape!(self.level, attacks, self.run(attacks, budget, visit))
    }

    /// After a search that ran out of nodes, about what share of its tree it went through.
    pub fn share_searched(&self) -> f64 {
        let (mut searched, mut share) = (0.0, 1.0);
        for branch in &self.branches[..self.depth] {
            share /= f64::from(branch.squares);
            searched += share * f64::from(branch.squares - branch.untried.count_ones() - 1);
        }
        searched
    }

    #[inline(never)]
    fn weigh(&mut self, lines: usize) {
        let failures = &mut self.failures[..lines];
        let total: u32 = failures.iter().sum();
        for (weight, &failures) in self.weights.iter_mut().zip(&*failures) {
            *weight = (HEAVIEST / (1.0 + failures as f32).sqrt().sqrt().sqrt()) as u16;
        }
        if total > FAILURES_KEPT {
            failures.iter_mut().for_each(|failures| *failures /= 2);
        }
    }

    #[inline(always)]
    fn run<S: Simd, const LEN: usize, const PLANES: usize>(
        &mut self,
        simd: S,
        attacks: &AttackTable,
        budget: u64,
        visit: Visit,
    ) -> Result<End> {
        let mut node = SearchNode::<S, LEN, PLANES>::load(
            simd,
            &self.nodes.as_chunks().0[0],
            Known::default(),
        );
        let mut depth = 0;
        for _ in 0..budget {
            self.pulse.beat()?;
            self.visited += 1;
            if self.visited.is_multiple_of(NODES_A_WEIGHING) && !self.is_guided {
                self.weigh(2 * attacks.size);
            }
            let (stored, branches) = (self.nodes.as_chunks_mut::<LEN>().0, &mut self.branches);
            branches[depth].untried = 0;
            if let Some(line) = node.fill_forced_lines(simd, attacks, &mut stored[depth]) {
                self.failures[line] = self.failures[line].saturating_add(1);
            } else if let Some(line) = node.tightest(simd, &self.weights) {
                let untried = open_squares::<PLANES>(&stored[depth], line);
                branches[depth] = BranchPoint {
                    line,
                    squares: untried.count_ones(),
                    untried,
                    known: node.known,
                };
            } else if !visit(&columns::<PLANES>(attacks, &stored[depth])[..attacks.size]) {
                return Ok(End::Stopped);
            }

            while branches[depth].untried == 0 {
                if depth == 0 {
                    return Ok(End::Exhausted);
                }
                depth -= 1;
            }
            let branch = &mut branches[depth];
            node = SearchNode::load(simd, &stored[depth], branch.known);
            node.place(simd, attacks, branch.line, branch.untried);
            branch.untried &= branch.untried - 1;
            depth += 1;
        }
        self.depth = depth;
        Ok(End::OutOfNodes)
    }
}

/// The column of each row of a solved node.
fn columns<const PLANES: usize>(attacks: &AttackTable, node: &[LineGroup]) -> [u8; MAX_ROWS] {
    let mut columns = [0; MAX_ROWS];
    for (row, column) in columns[..attacks.size].iter_mut().enumerate() {
        let square = attacks.square::<PLANES>(row, open_squares::<PLANES>(node, row));
        *column = attacks.column(square);
    }
    columns
}
