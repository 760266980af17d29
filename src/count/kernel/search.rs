//! The batched search: a unit's value by backtracking on vectors of states.
//!
//! ```text
//! value = Σ over the placements of one colour of  table[Ce][Co]
//! table[Ce][Co] = weight · the placements of the other colour
//! ```
//!
//! Each even class Ce is a root, with the other even columns taken from the start, so no branch
//! begins that the symmetries would drop for its Ce. The rows that use even columns come first.
//! After them the word of columns is cleared, and collects Co.
//!
//! ```text
//! word 0    | table row: 16 bits | columns taken: 16 bits |
//! word 1    | rising diagonals                            |
//! word 2    | falling diagonals                           |
//! word 3    |                    | free squares           |
//! ```

use fearless_simd::{Level, dispatch, prelude::*};

use crate::count::units::lattice::{COLOURS, Colour, EVEN, LatticeRow, LineSet, ODD};
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};
use crate::runtime::simd::frontier::{Frontier, State, VectorTree};

/// The words of a state, as drawn above.
const WORDS: usize = 4;
/// The table holds a few even classes at a time, so that it stays in the L2 cache: this is 512 KiB.
/// It also keeps the number of a row within the 16 bits that word 0 has for it.
const TABLE_CELLS: usize = 1 << 16;
const COLUMN_BITS: u32 = LineSet::MAX as u32;

/// The kernel, with the buffers that it keeps between units.
pub struct SearchKernel {
    level: Level,
    pulse: Pulse,
    frontier: Frontier<WORDS>,
    /// A cell grows by one for each leaf, so no run that ends can overflow it.
    table: Vec<u64>,
    /// For every set of odd columns, its cell in a row of the table.
    cells: Vec<u16>,
}

impl SearchKernel {
    pub fn new(level: Level, control: &Control) -> Self {
        Self {
            level,
            pulse: Pulse::new(control),
            frontier: Frontier::default(),
            table: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// The memory that the table now takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.table[..]) + size_of_val(&self.cells[..])
    }

    /// How many even classes are searched together when there are so many odd ones.
    pub fn classes_at_once(odd_classes: usize) -> usize {
        (TABLE_CELLS / (odd_classes + 1)).max(1)
    }

    /// The weighted sum of some of a unit's terms.
    pub fn value(&mut self, split: &Split, unit: Unit, slice: &Slice) -> Result<u128> {
        let mut trees = COLOURS.map(|colour| ColourTree::new(split, unit, colour));
        // The crowded colour dies early, and a class that it cannot fill needs no second search.
        trees.sort_by_key(|tree| std::cmp::Reverse(tree.steps.len()));
        let [first, second] = trees;

        let classes = &split.layers[unit.layer].classes;
        // Leaves outside the slice fall into one last cell of each row, which weighs nothing.
        let spare = slice[ODD].len();
        let stride = spare + 1;
        self.cells.clear();
        self.cells.resize(1 << first.odd_width, spare as u16);
        for (cell, class) in slice[ODD].clone().enumerate() {
            self.cells[usize::from(classes[ODD][class])] = cell as u16;
        }
        let cell = |tree: &ColourTree, leaf: u32| {
            let black = leaf as LineSet ^ tree.complements[ODD];
            (leaf >> LineSet::BITS) as usize * stride + usize::from(self.cells[usize::from(black)])
        };

        let mut value = 0;
        let at_once = Self::classes_at_once(spare);
        for start in slice[EVEN].clone().step_by(at_once) {
            let evens = &classes[EVEN][start..slice[EVEN].end.min(start + at_once)];
            let table = &mut self.table;
            table.clear();
            table.resize(evens.len() * stride, 0);
            let roots = evens
                .iter()
                .enumerate()
                .map(|(row, &class)| first.root(row, class));
            dispatch!(self.level, simd => {
                self.frontier.search(simd, &first, roots, &mut self.pulse, |leaves| {
                    leaves.iter().for_each(|&leaf| table[cell(&first, leaf)] += 1);
                })
            })?;

            let mut roots = Vec::new();
            for (row, cells) in table.chunks_exact_mut(stride).enumerate() {
                cells[spare] = 0;
                if weigh(split, unit, start + row, slice, &mut cells[..spare]) {
                    roots.push(second.root(row, evens[row]));
                }
            }
            dispatch!(self.level, simd => {
                self.frontier.search(simd, &second, roots.into_iter(), &mut self.pulse, |leaves| {
                    let found = leaves.iter().map(|&leaf| table[cell(&second, leaf)]);
                    value += found.map(u128::from).sum::<u128>();
                })
            })?;
        }
        Ok(value)
    }
}

/// Multiplies one even class's row of the table by its weights. Returns whether any of it is not 0.
fn weigh(split: &Split, unit: Unit, even_class: usize, slice: &Slice, cells: &mut [u64]) -> bool {
    if cells.iter().all(|&cell| cell == 0) {
        return false;
    }
    let (before, ties) = cells.split_at_mut(split.before_ties(unit, &slice[ODD]));
    for (cells, weight) in [before, ties]
        .into_iter()
        .zip(split.weights(unit, even_class))
    {
        cells.iter_mut().for_each(|cell| *cell *= weight);
    }
    true
}

/// The rows of one colour of a unit, in the order in which they are searched.
struct ColourTree {
    steps: Vec<RowStep>,
    complements: [LineSet; 2],
    /// How many of the steps use even columns.
    even_rows: usize,
    odd_width: usize,
}

/// What placing a queen in one row needs to know.
#[derive(Clone, Copy)]
struct RowStep {
    row: LatticeRow,
    next: LatticeRow,
    /// The bits of word 0 that outlive this row.
    kept: u32,
}

impl ColourTree {
    fn new(split: &Split, unit: Unit, colour: Colour) -> Self {
        let [even, odd] = [EVEN, ODD].map(|parity| split.lattice(unit, colour, parity));
        let rows = [even.rows_from_centre(), odd.rows_from_centre()].concat();
        let step = |(depth, &row): (usize, &LatticeRow)| RowStep {
            row,
            next: rows.get(depth + 1).copied().unwrap_or(row),
            kept: if depth + 1 == even.rows.len() {
                !COLUMN_BITS
            } else {
                !0
            },
        };
        Self {
            steps: rows.iter().enumerate().map(step).collect(),
            complements: [even.complement, odd.complement],
            even_rows: even.rows.len(),
            odd_width: odd.width,
        }
    }

    fn root(&self, table_row: usize, even_class: LineSet) -> State<u32, WORDS> {
        let taken = match self.even_rows {
            0 => 0,
            _ => !(even_class ^ self.complements[EVEN]),
        };
        let free = self.steps.first().map_or(0, |step| step.row.open & !taken);
        let word = (table_row as u32) << LineSet::BITS | u32::from(taken);
        [word, 0, 0, u32::from(free)]
    }
}

impl VectorTree<WORDS> for ColourTree {
    type RowData = RowStep;

    fn rows(&self) -> &[RowStep] {
        &self.steps
    }

    #[inline(always)]
    fn child<S: Simd>(
        RowStep { row, next, kept }: RowStep,
        [columns, rising, falling, _]: State<S::u32s, WORDS>,
        square: S::u32s,
    ) -> State<S::u32s, WORDS> {
        let columns = (columns | square) & kept;
        let rising = rising | square << row.rising;
        let falling = falling | square << row.falling;
        let taken = columns | rising >> next.rising | falling >> next.falling;
        [columns, rising, falling, !taken & u32::from(next.open)]
    }
}
