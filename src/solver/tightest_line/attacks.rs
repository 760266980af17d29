//! The open squares of a puzzle as bits of its lines, and what a queen on each leaves of the rest.

use super::lines::Lines;
use crate::base::bits::bits;
use crate::board::remainder::Remainder;
use crate::board::vacancies::Vacancies;

/// The 16-bit lanes of the widest vector, each of which holds one line.
pub const LANES: usize = 32;
/// The most rows to fill, if no line has over 32 open squares, and otherwise half as many.
pub const MAX_ROWS: usize = 128;
/// As many columns as rows are left to fill.
pub const MAX_LINES: usize = 2 * MAX_ROWS;
/// The sizes of node that the search is compiled for: groups of 32 lines, and words for a line.
/// Each is another copy of the search, so there are few.
const SHAPES: [(usize, usize); 7] = [(2, 1), (2, 2), (4, 1), (4, 2), (4, 4), (6, 1), (8, 2)];

/// 16 squares each of 32 lines. Longer lines take several of these in a row.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct LineGroup(pub [u16; LANES]);

/// An open square, by its place among them all.
#[derive(Clone, Copy, Default)]
pub struct OpenSquare(u16);

/// The most bits that the lines of a node have.
const MAX_BITS: usize = MAX_LINES * 32;

/// What a queen on each open square leaves of every line. Several solvers can share it.
pub struct AttackTable {
    /// The rows left, which is also the number of the first column's line.
    pub size: usize,
    /// How many `LineGroup`s a line takes, and a node.
    pub planes: usize,
    pub node_len: usize,
    /// Each open square's row and column, and its bit in each.
    places: Vec<[[u8; 2]; 2]>,
    /// The same two lines, as a set.
    lines: Vec<Lines>,
    /// The square that each bit of each line stands for. Closed squares have no bit.
    by_line: Box<[OpenSquare; MAX_BITS]>,
    /// A node for each square.
    spared: Vec<LineGroup>,
}

impl AttackTable {
    pub fn of(left: &Remainder) -> Self {
        let squares = (0..)
            .zip(&left.open)
            .flat_map(|(row, &open)| bits(open).map(move |column| [row, column as u32]));
        let open = Vacancies::new(
            left.rows.clone(),
            left.columns.clone(),
            &Vec::from_iter(squares),
        );
        Self::new(&open).expect("any 64 rows fit")
    }

    /// `None` if the puzzle fits no shape.
    pub fn new(open: &Vacancies) -> Option<Self> {
        let size = open.size();
        let longest = open.lines_to_fill().map(|line| open.on(line).len()).max();
        let fits = |&(groups, planes): &(usize, usize)| {
            2 * size <= groups * LANES && longest <= Some(16 * planes)
        };
        let (groups, planes) = SHAPES.into_iter().find(fits)?;
        let mut attacks = Self {
            size,
            planes,
            node_len: groups * planes,
            places: Vec::new(),
            lines: Vec::new(),
            by_line: Box::new([OpenSquare::default(); MAX_BITS]),
            spared: Vec::new(),
        };

        let mut lens = [0u8; MAX_LINES];
        let squares = open
            .lines_of
            .iter()
            .map(|&[row, column, ..]| [row as u8, column as u8]);
        // Each line past the end has a square of its own, which attacks nothing.
        let padding = (2 * size..groups * LANES).map(|line| [line as u8; 2]);
        for (number, lines) in (0..).zip(squares.chain(padding)) {
            let bits = lines.map(|line| lens[usize::from(line)]);
            for (line, bit) in lines.map(usize::from).into_iter().zip(bits) {
                attacks.by_line[line * 16 * planes + usize::from(bit)] = OpenSquare(number);
                lens[line] = bit + 1;
            }
            attacks.places.push([lines, bits]);
            attacks.lines.push(Lines::of(lines));
        }
        let mut spared =
            vec![LineGroup([u16::MAX; LANES]); attacks.places.len() * attacks.node_len];
        attacks.places.truncate(open.lines_of.len());
        for (queen, node) in
            (0..open.lines_of.len() as u32).zip(spared.chunks_exact_mut(attacks.node_len))
        {
            // Two squares share one line at most, so each is met once.
            for line in open.lines_through(queen) {
                for &square in open.on(line).iter().filter(|&&square| square != queen) {
                    attacks.flip(node, square as usize);
                }
            }
        }
        Some(Self { spared, ..attacks })
    }

    /// Opens a closed square of a node, or closes an open one.
    fn flip(&self, node: &mut [LineGroup], square: usize) {
        let [lines, bits] = self.places[square];
        for (line, bit) in lines.map(usize::from).into_iter().zip(bits) {
            let plane = usize::from(bit / 16);
            node[line / LANES * self.planes + plane].0[line % LANES] ^= 1 << (bit % 16);
        }
    }

    /// The node of the squares that are kept, each asked for by its row and column among those left.
    pub fn node(&self, is_kept: impl Fn(usize, usize) -> bool) -> Vec<LineGroup> {
        let mut node = vec![LineGroup::default(); self.node_len];
        for (number, [lines, _]) in self.places.iter().enumerate() {
            let [row, column] = lines.map(usize::from);
            if is_kept(row, column - self.size) {
                self.flip(&mut node, number);
            }
        }
        for line in 2 * self.size..self.node_len / self.planes * LANES {
            node[line / LANES * self.planes].0[line % LANES] = 1;
        }
        node
    }

    /// The first of some squares of a line.
    #[inline(always)]
    pub fn square<const PLANES: usize>(&self, line: usize, squares: u64) -> OpenSquare {
        self.by_line[(line * 16 * PLANES + squares.trailing_zeros() as usize) % MAX_BITS]
    }

    /// A square's position among the columns left.
    pub fn column(&self, square: OpenSquare) -> u8 {
        self.places[usize::from(square.0)][0][1] - self.size as u8
    }

    #[inline(always)]
    pub fn lines(&self, square: OpenSquare) -> &Lines {
        &self.lines[usize::from(square.0)]
    }

    #[inline(always)]
    pub fn spared<const LEN: usize>(&self, square: OpenSquare) -> &[LineGroup; LEN] {
        &self.spared.as_chunks().0[usize::from(square.0)]
    }
}
