//! Even classes that one root serves.
//!
//! A cell depends only on the differences between its columns. So on the empty board it stays the
//! same when they all slide by two, or are reflected. If one colour's even columns in two classes
//! are such *twins*, both are filled from one root, in a frame that is a little wider than the board:
//!
//! ```text
//! the frame's odd columns      . . . . . . .
//! the root                      Q Q   Q
//! a class                      [ Q Q   Q   ]        its window: the odd columns that it has
//! its mirror image           [   Q Q   Q ]          read from right to left
//! ```
//!
//! The windows overlap in all but a column or two, and so do their lists.

use super::ladder::Ladder;
use crate::count::units::lattice::{Colour, EVEN, LineSet, MAX_WIDTH, ODD, line_count};
use crate::count::units::split::Split;

/// Each further column makes the last two queens dearer for all the twins.
const MOST_WIDENING: usize = 2;

/// Where one class's odd columns lie in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    first: usize,
    is_reflected: bool,
}

/// One colour's root for some even classes.
#[derive(Clone, Debug, Default)]
pub struct Twins {
    /// Positions in the layer, each with a window.
    pub classes: Vec<usize>,
    pub windows: Vec<Window>,
    /// The columns of the root, in the frame.
    pub root: LineSet,
}

impl Twins {
    /// For the first of some even classes, and as many of the next as can share its root.
    pub fn of(split: &Split, layer: usize, colour: Colour, classes: &[usize]) -> Self {
        let sets = &split.layers[layer].classes[EVEN];
        let columns = |class: usize| split.columns(colour, EVEN, sets[class]);
        let (root, width) = (columns(classes[0]), line_count(split.size(), ODD));
        let widest = MAX_WIDTH.min(width + MOST_WIDENING) as i32;
        // Windows start at columns that are counted from the first one's.
        let (mut starts, mut lowest, mut highest) = (vec![(0, false)], 0, 0);
        for &class in &classes[1..] {
            let Some((start, is_reflected)) = window_of(columns(class), root, width) else {
                break;
            };
            let (low, high) = (start.min(lowest), start.max(highest));
            if high - low + width as i32 > widest || -low > root.leading_zeros() as i32 {
                break;
            }
            (lowest, highest) = (low, high);
            starts.push((start, is_reflected));
        }
        let window = |&(start, is_reflected): &(i32, bool)| Window {
            first: (start - lowest) as usize,
            is_reflected,
        };
        Self {
            classes: classes[..starts.len()].to_vec(),
            windows: starts.iter().map(window).collect(),
            root: root << -lowest,
        }
    }
}

/// If `twin` can be laid on `root`: where its `width` odd columns then start, and whether it is reflected.
fn window_of(twin: LineSet, root: LineSet, width: usize) -> Option<(i32, bool)> {
    let last = twin.checked_ilog2()? as i32;
    let shape = |set: LineSet| set >> set.trailing_zeros();
    let [twin_first, root_first] = [twin, root].map(|set| set.trailing_zeros() as i32);
    let slid = (shape(twin) == shape(root)).then_some((root_first - twin_first, false));
    // Even column i goes to root_first + last − i, and odd column i to one less.
    let reflected = (shape(twin.reverse_bits()) == shape(root))
        .then_some((root_first + last - width as i32, true));
    slid.into_iter()
        .chain(reflected)
        .min_by_key(|&(start, _)| start.abs())
}

/// The sets of the frame's odd columns that some windows want, and the ladder up to them.
#[derive(Default)]
pub struct Top {
    pub ladder: Ladder,
    /// For each window, the place of each of its odd classes on the top rung.
    pub places: Vec<Vec<u16>>,
}

impl Top {
    /// `sets` are one colour's odd columns in each wanted class, out of `width`.
    pub fn new(windows: &[Window], sets: &[LineSet], width: usize) -> Self {
        let framed = |window: &Window| -> Vec<LineSet> {
            let turned = |set: LineSet| match window.is_reflected {
                true => set
                    .reverse_bits()
                    .unbounded_shr(LineSet::BITS - width as u32),
                false => set,
            };
            sets.iter()
                .map(|&set| turned(set) << window.first)
                .collect()
        };
        let mut places: Vec<Vec<u16>> = windows.iter().map(framed).collect();
        let mut top = places.concat();
        top.sort_unstable();
        top.dedup();
        for set in places.iter_mut().flatten() {
            *set = top.partition_point(|other| other < set) as u16;
        }
        Self {
            ladder: Ladder::to(top),
            places,
        }
    }

    /// Those that any of its sets has.
    pub fn columns(&self) -> LineSet {
        let singles = self.ladder.rungs.get(1).map_or(&[][..], |rung| &rung.sets);
        singles.iter().sum()
    }

    pub fn len(&self) -> usize {
        self.ladder.rungs.last().map_or(0, |top| top.sets.len())
    }
}
