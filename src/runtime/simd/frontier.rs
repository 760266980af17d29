//! Backtracking on a vector of states at a time.
//!
//! Each depth has a stack of states, stored word by word. A step takes states off the top of one
//! stack and gives each its lowest free square. Children that have a free square are packed onto
//! the next stack, and parents that have another are packed back. Nothing branches on one state.
//!
//! ```text
//! depth d     word 0   … a b c d          … a c        b and d had one square left
//!             free     … 5 2 6 1    →     … 4 4
//! depth d+1   word 0   …                  … a' b' d'   c' has no free square
//! ```
//!
//! A state has at most one child in a step, and a step takes no more states than the next stack
//! has room for. So no stack can overflow.

use fearless_simd::prelude::*;

use crate::error::Result;
use crate::runtime::control::Pulse;

/// States on one stack: enough to hide a step's fixed cost, few enough to stay in the L1 cache.
const CAPACITY: usize = 512;
/// A whole vector is stored even when only its first lanes are wanted, and the widest has 16.
const PADDED: usize = CAPACITY + 16;
/// The search goes down to a stack with this many states. Until then, the step above has room for
/// at least as many again.
const ENTER_FROM: usize = CAPACITY / 2;
/// It goes back up from a stack with fewer than this, as a short step wastes its fixed cost.
const LEAVE_BELOW: usize = CAPACITY / 4;

/// A state, or a vector of them: `WORDS` words, of which the last is the free squares of its row.
pub type State<T, const WORDS: usize> = [T; WORDS];

/// The search that a [`Frontier`] runs.
pub trait VectorTree<const WORDS: usize> {
    /// What the steps at one depth need to know.
    type RowData: Copy;

    fn rows(&self) -> &[Self::RowData];

    /// The states below `parent` when its queens stand on `square`.
    fn child<S: Simd>(
        row: Self::RowData,
        parent: State<S::u32s, WORDS>,
        square: S::u32s,
    ) -> State<S::u32s, WORDS>;

    /// Word 0 of states that move on to their next square.
    #[inline(always)]
    fn move_on<S: Simd>(_row: Self::RowData, first_word: S::u32s) -> S::u32s {
        first_word
    }
}

struct Stack<const WORDS: usize> {
    words: [[u32; PADDED]; WORDS],
    len: usize,
}

/// The stacks of a search, kept from one search to the next.
#[derive(Default)]
pub struct Frontier<const WORDS: usize> {
    stacks: Vec<Stack<WORDS>>,
}

impl<const WORDS: usize> Frontier<WORDS> {
    /// Searches below every root, and hands `leaves` word 0 of every state that fills the last row.
    /// They come in no particular order.
    #[inline(always)]
    pub fn search<S: Simd, T: VectorTree<WORDS>>(
        &mut self,
        simd: S,
        tree: &T,
        mut roots: impl Iterator<Item = State<u32, WORDS>>,
        pulse: &mut Pulse,
        mut leaves: impl FnMut(&[u32]),
    ) -> Result<()> {
        let rows = tree.rows();
        if rows.is_empty() {
            roots.for_each(|root| leaves(&root[..1]));
            return Ok(());
        }
        self.stacks.resize_with(rows.len() + 1, || Stack {
            words: [[0; PADDED]; WORDS],
            len: 0,
        });
        self.stacks.iter_mut().for_each(|stack| stack.len = 0);

        // The stacks above `top` are empty for good. Below it, only well-filled ones are stepped.
        let (mut top, mut depth) = (0, 0);
        while top < rows.len() {
            pulse.beat()?;
            let [stack, below, ..] = &mut self.stacks[depth..] else {
                unreachable!("there is a stack below the last row's");
            };
            if depth == 0 {
                stack.fill(&mut roots);
            }
            if depth > top && stack.len < LEAVE_BELOW {
                depth -= 1;
            } else if stack.len == 0 {
                (top, depth) = (top + 1, depth + 1);
            } else if depth + 1 == rows.len() {
                let found = last_step::<S, T, WORDS>(simd, rows[depth], stack, &mut below.words[0]);
                leaves(&below.words[0][..found]);
            } else {
                step::<S, T, WORDS>(simd, rows[depth], stack, below);
                depth += usize::from(below.len >= ENTER_FROM);
            }
        }
        Ok(())
    }
}

impl<const WORDS: usize> Stack<WORDS> {
    fn fill(&mut self, roots: &mut impl Iterator<Item = State<u32, WORDS>>) {
        let live = roots.filter(|root| root[WORDS - 1] != 0);
        for root in live.take(CAPACITY - self.len) {
            for (words, word) in self.words.iter_mut().zip(root) {
                words[self.len] = word;
            }
            self.len += 1;
        }
    }

    /// Makes the lanes past the top states that have no square, so that they come to nothing.
    #[inline(always)]
    fn seal(&mut self) {
        self.words[WORDS - 1][self.len..][..PADDED - CAPACITY].fill(0);
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> State<S::u32s, WORDS> {
        assert!(at <= CAPACITY);
        let mut states = [S::u32s::splat(simd, 0); WORDS];
        for (state, words) in states.iter_mut().zip(&self.words) {
            *state = S::u32s::from_slice(simd, &words[at..][..S::u32s::LEN]);
        }
        states
    }

    /// Packs the `wanted` lanes of `states` together at `at`, and returns where they end.
    #[inline(always)]
    fn pack<S: Simd>(
        &mut self,
        at: usize,
        states: State<S::u32s, WORDS>,
        wanted: S::mask32s,
    ) -> usize {
        assert!(at <= CAPACITY);
        for (state, words) in states.iter().zip(&mut self.words) {
            let packed = state.compress(wanted);
            packed.store_slice(&mut words[at..][..S::u32s::LEN]);
        }
        at + wanted.to_bitmask().count_ones() as usize
    }
}

/// Gives each state its lowest free square. Returns the children, and what is left of the parents.
#[inline(always)]
fn branch<S: Simd, T: VectorTree<WORDS>, const WORDS: usize>(
    row: T::RowData,
    mut parent: State<S::u32s, WORDS>,
) -> [State<S::u32s, WORDS>; 2] {
    let free = parent[WORDS - 1];
    let rest = free & (free - 1);
    let child = T::child::<S>(row, parent, free ^ rest);
    parent[0] = T::move_on::<S>(row, parent[0]);
    parent[WORDS - 1] = rest;
    [child, parent]
}

#[inline(always)]
fn step<S: Simd, T: VectorTree<WORDS>, const WORDS: usize>(
    simd: S,
    row: T::RowData,
    stack: &mut Stack<WORDS>,
    below: &mut Stack<WORDS>,
) {
    stack.seal();
    let start = stack.len - stack.len.min(CAPACITY - below.len);
    let (mut parents_end, mut children_end) = (start, below.len);
    for at in (start..stack.len).step_by(S::u32s::LEN) {
        let states = stack.load(simd, at);
        let [child, parent] = branch::<S, T, WORDS>(row, states);
        let alive = states[WORDS - 1].simd_ne(0) & child[WORDS - 1].simd_ne(0);
        children_end = below.pack::<S>(children_end, child, alive);
        parents_end = stack.pack::<S>(parents_end, parent, parent[WORDS - 1].simd_ne(0));
    }
    (stack.len, below.len) = (parents_end, children_end);
}

/// A step in the last row, where every state has a leaf. Returns how many it wrote to `leaves`.
#[inline(always)]
fn last_step<S: Simd, T: VectorTree<WORDS>, const WORDS: usize>(
    simd: S,
    row: T::RowData,
    stack: &mut Stack<WORDS>,
    leaves: &mut [u32; PADDED],
) -> usize {
    stack.seal();
    let mut parents_end = 0;
    for at in (0..stack.len).step_by(S::u32s::LEN) {
        let [child, parent] = branch::<S, T, WORDS>(row, stack.load(simd, at));
        child[0].store_slice(&mut leaves[at..][..S::u32s::LEN]);
        parents_end = stack.pack::<S>(parents_end, parent, parent[WORDS - 1].simd_ne(0));
    }
    std::mem::replace(&mut stack.len, parents_end)
}
