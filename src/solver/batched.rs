//! The bitboard search on vectors and threads, with its solutions still in lexicographic order.
//!
//! ```text
//! top rows      one search hands out their placements, in order, as tasks
//! 3 rows        a thread extends its task's placements into roots
//! last 9 rows   the vector search, which finds leaves in no particular order
//! ```
//!
//! A state's first word is its path: the root's number, then for each row which of its free
//! squares the queen took. Sorting the paths restores the order, and replaying one gives its board.
//!
//! ```text
//! rows left    | root |  9 |  8 |  7 |  6 |  5 |  4 |  3 |  2 |      r rows left have
//! bits         |  11  |  4 |  3 |  3 |  3 |  3 |  2 |  2 |  1 |      at most r free squares
//! ```

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::base::bits::bits;
use crate::board::Solution;
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};
use crate::runtime::parallel::InOrder;
use crate::runtime::simd::frontier::{Frontier, State, VectorTree};
use crate::search::exact::bitboard::{Attacks, Bitboard};
use crate::search::watcher::Search;

/// A row must fit a 32-bit lane.
pub const MAX_SIZE: usize = 32;

/// A state is its path, its columns, both kinds of diagonal, and its free squares.
const WORDS: usize = 5;
/// The choices in these rows take 21 bits of a path. One row more would take another 4, and leave
/// too few roots to fill the stacks.
const VECTOR_ROWS: usize = 9;
/// Rows that each thread fills for itself, so that the one search of the top rows keeps up.
const THREAD_ROWS: usize = 3;
/// Where the choice in a row stands in a path, by the number of rows left; the root is last.
const SHIFTS: [u32; VECTOR_ROWS + 2] = [0, 0, 0, 1, 3, 5, 8, 11, 14, 17, 21];
const ROOT_SHIFT: u32 = SHIFTS[VECTOR_ROWS + 1];
const MOST_ROOTS: usize = 1 << (u32::BITS - ROOT_SHIFT);

/// The columns of some consecutive solutions, end to end.
pub type Batch = Vec<u32>;

/// Says which solutions to keep.
pub type Filter = fn(&[u32]) -> bool;

/// The solutions that use only the `open` columns of each row. There must be at least one row.
pub fn batches(
    open: Vec<u64>,
    keep: Filter,
    threads: usize,
    level: Level,
    control: &Control,
) -> Result<Box<dyn Iterator<Item = Result<Batch>> + Send>> {
    let top_rows = open.len().saturating_sub(VECTOR_ROWS + THREAD_ROWS);
    let (mut tops, mut pulse) = (
        Bitboard::over(open[..top_rows].to_vec()),
        Pulse::new(control),
    );
    // On a larger board fewer branches last, so a task of the same length takes more of them:
    // from 8, doubling twice in every three rows, up to 2,048 to bound the memory of a task.
    let task_len = 8 << (top_rows.saturating_sub(4) * 2 / 3).min(8);
    let tasks = std::iter::from_fn(move || {
        let tops = std::iter::from_fn(|| tops.advance(&mut pulse).transpose());
        let task: Result<Vec<Solution>> = tops.take(task_len).collect();
        (task != Ok(Vec::new())).then_some(task)
    });
    let (open, control): (Arc<[u64]>, _) = (open.into(), control.clone());
    let new_worker = move || {
        let mut lister = Lister::new(Arc::clone(&open), keep, level, &control);
        move |task: Result<Vec<Solution>>| lister.complete(&task?)
    };
    Ok(match threads {
        _ if threads == 1 || top_rows == 0 => Box::new(tasks.map(new_worker())),
        _ => Box::new(InOrder::start(threads, tasks, new_worker)?),
    })
}

/// The rows above the last nine, filled.
#[derive(Clone, Copy, Default)]
struct Root {
    attacks: Attacks,
    columns: [u8; MAX_SIZE],
}

impl Root {
    fn with(mut self, row: usize, column: usize) -> Self {
        self.columns[row] = column as u8;
        self.attacks = self.attacks.below(1 << column);
        self
    }

    fn state(&self, path: u32, open: u64) -> State<u32, WORDS> {
        let Attacks {
            columns,
            rising,
            falling,
        } = self.attacks;
        let free = open & !self.attacks.all();
        [
            path,
            columns as u32,
            rising as u32,
            falling as u32,
            free as u32,
        ]
    }
}

struct Lister {
    open: Arc<[u64]>,
    keep: Filter,
    level: Level,
    pulse: Pulse,
    last_rows: LastRows,
    frontier: Frontier<WORDS>,
    roots: Vec<Root>,
    paths: Vec<u32>,
}

impl Lister {
    fn new(open: Arc<[u64]>, keep: Filter, level: Level, control: &Control) -> Self {
        let step = |row: usize| VectorRow {
            stride: 1 << SHIFTS[open.len() - row],
            next_open: open.get(row + 1).map_or(0, |&open| open as u32),
        };
        Self {
            last_rows: LastRows(
                (open.len().saturating_sub(VECTOR_ROWS)..open.len())
                    .map(step)
                    .collect(),
            ),
            open,
            keep,
            level,
            pulse: Pulse::new(control),
            frontier: Frontier::default(),
            roots: Vec::new(),
            paths: Vec::new(),
        }
    }

    fn first_vector_row(&self) -> usize {
        self.open.len() - self.last_rows.0.len()
    }

    /// Every solution that begins with one of `tops`.
    fn complete(&mut self, tops: &[Solution]) -> Result<Batch> {
        let mut batch = Vec::new();
        for top in tops {
            let root = top
                .squares()
                .fold(Root::default(), |root, q| root.with(q.row, q.column));
            self.extend(root, top.columns().len(), &mut batch)?;
        }
        self.search_roots(&mut batch)?;
        Ok(batch)
    }

    fn extend(&mut self, root: Root, row: usize, batch: &mut Batch) -> Result<()> {
        if row < self.first_vector_row() {
            let mut free = bits(self.open[row] & !root.attacks.all());
            return free.try_for_each(|column| self.extend(root.with(row, column), row + 1, batch));
        }
        self.roots.push(root);
        if self.roots.len() == MOST_ROOTS {
            self.search_roots(batch)?;
        }
        Ok(())
    }

    fn search_roots(&mut self, batch: &mut Batch) -> Result<()> {
        let first_open = self.open[self.first_vector_row()];
        let states = self.roots.iter().enumerate();
        let states =
            states.map(|(number, root)| root.state((number as u32) << ROOT_SHIFT, first_open));
        self.paths.clear();
        dispatch!(self.level, simd => {
            self.frontier.search(simd, &self.last_rows, states, &mut self.pulse, |leaves| {
                self.paths.extend_from_slice(leaves);
            })
        })?;
        self.paths.sort_unstable();
        dispatch!(self.level, simd => self.replay(simd, batch));
        self.roots.clear();
        Ok(())
    }

    /// Turns the paths into boards, a vector of them at a time.
    #[inline(always)]
    fn replay<S: Simd>(&self, simd: S, batch: &mut Batch) {
        let (size, first_row) = (self.open.len(), self.first_vector_row());
        let root_of = |path: u32| &self.roots[(path >> ROOT_SHIFT) as usize];
        let zero = S::u32s::splat(simd, 0);
        for paths in self.paths.chunks(S::u32s::LEN) {
            let mut state = [zero; WORDS];
            for (lane, &path) in paths.iter().enumerate() {
                let words = root_of(path).state(path, self.open[first_row]);
                state
                    .iter_mut()
                    .zip(words)
                    .for_each(|(vector, word)| vector[lane] = word);
            }
            let mut columns = [zero; VECTOR_ROWS];
            for (depth, &step) in self.last_rows.0.iter().enumerate() {
                let left = size - first_row - depth;
                let choice = (state[0] & ((1 << SHIFTS[left + 1]) - 1)) >> SHIFTS[left];
                let mut free = state[WORDS - 1];
                for passed in 1..left as u32 {
                    free = choice.simd_ge(passed).select(free & (free - 1), free);
                }
                let square = free & !(free - 1);
                columns[depth] = (square - 1).count_ones();
                state = LastRows::child::<S>(step, state, square);
            }
            for (lane, &path) in paths.iter().enumerate() {
                let mut board = root_of(path).columns.map(u32::from);
                let last_rows = board[first_row..size].iter_mut().zip(&columns);
                last_rows.for_each(|(column, vector)| *column = vector[lane]);
                if (self.keep)(&board[..size]) {
                    batch.extend_from_slice(&board[..size]);
                }
            }
        }
    }
}

struct LastRows(Vec<VectorRow>);

#[derive(Clone, Copy)]
struct VectorRow {
    /// What moving on to the row's next free square adds to a path.
    stride: u32,
    next_open: u32,
}

impl VectorTree<WORDS> for LastRows {
    type RowData = VectorRow;

    fn rows(&self) -> &[VectorRow] {
        &self.0
    }

    #[inline(always)]
    fn child<S: Simd>(
        step: VectorRow,
        [path, columns, rising, falling, _]: State<S::u32s, WORDS>,
        square: S::u32s,
    ) -> State<S::u32s, WORDS> {
        let columns = columns | square;
        let rising = (rising | square) >> 1;
        let falling = (falling | square) << 1;
        [
            path,
            columns,
            rising,
            falling,
            !(columns | rising | falling) & step.next_open,
        ]
    }

    #[inline(always)]
    fn move_on<S: Simd>(step: VectorRow, path: S::u32s) -> S::u32s {
        path + step.stride
    }
}
