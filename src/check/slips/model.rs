//! A student's backtracker, with a switch for each slip. With none set it is the textbook's.

use super::bug::LikelyBug;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::error::Result;
use crate::search::watcher::{Step, Watcher};

/// A row's squares, and each set of diagonals, fit one word.
pub const LARGEST: usize = 32;

/// Which of the earlier queens the safety test finds along one line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scan {
    #[default]
    All,
    None,
    NotRowAbove,
    NotFirstRow,
    OnlyRowAbove,
    /// Not one in the column at which the scan ends.
    NotSide,
    NotFirstRowOrSide,
}

impl Scan {
    /// Those of the `queens` of an earlier `row` that it finds, from `gap` rows below.
    fn finds(self, queens: u64, row: usize, gap: usize, side: u64) -> u64 {
        match self {
            Self::None => 0,
            Self::NotRowAbove if gap == 1 => 0,
            Self::OnlyRowAbove if gap > 1 => 0,
            Self::NotFirstRow | Self::NotFirstRowOrSide if row == 0 => 0,
            Self::NotSide | Self::NotFirstRowOrSide => queens & !side,
            _ => queens,
        }
    }
}

/// What it does with a board that it takes for a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Printing {
    #[default]
    Each,
    First,
    /// It keeps the board itself, so what is printed is whatever that holds in the end.
    Uncopied,
    InEveryOrder,
    WithMirror,
    /// The same, and it tries only the left half of the first row, with the middle.
    HalfWithMirror,
    Reversed,
    Transposed,
    /// The row that it never reached shows the 0 that it started with.
    WithLastRowAtZero,
}

impl Printing {
    /// The mirror image, the reverse or the transpose that it prints, row by row.
    pub fn turned(self, queens: &[Square], size: usize) -> Vec<Square> {
        let turn = |&Square { row, column }: &Square| match self {
            Self::WithMirror | Self::HalfWithMirror => Square::new(row, size - 1 - column),
            Self::Reversed => Square::new(size - 1 - row, column),
            Self::Transposed => Square::new(column, row),
            _ => Square::new(row, column),
        };
        let mut turned: Vec<Square> = queens.iter().map(turn).collect();
        turned.sort_unstable();
        turned
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backtracker {
    /// Along the column, the falling diagonal and the rising one.
    pub scans: [Scan; 3],
    /// What is added to the distance between two rows.
    pub gap_error: isize,
    /// How many columns are never tried, on the left and on the right.
    pub untried: [usize; 2],
    pub stops_a_row_early: bool,
    pub keeps_queens: bool,
    /// In the order of `scans`.
    pub keeps_marks: [bool; 3],
    pub printing: Printing,
}

/// Takes the queens of a board, row by row, and how often it is printed. Returns whether to go on.
pub type Print<'a> = &'a mut dyn FnMut(&[Square], u128) -> bool;

impl Backtracker {
    /// The ways in which programs make a slip. One that stands for two others has none.
    pub fn with(bug: LikelyBug) -> Vec<Self> {
        use LikelyBug::*;
        let right = Self::default();
        let scanning = |scans: [Scan; 3]| Self { scans, ..right };
        let printing = |printing| Self { printing, ..right };
        let diagonals = |falling, rising| scanning([Scan::All, falling, rising]);
        // One loop may hold all three tests, or the column may have a loop or a set of its own.
        let in_any_loop = |scan| {
            let column = scanning([scan, Scan::All, Scan::All]);
            vec![scanning([scan; 3]), diagonals(scan, scan), column]
        };
        match bug {
            OnlyOneDiagonal | GapOffByOne => Vec::new(),
            NoDiagonalTest => vec![diagonals(Scan::None, Scan::None)],
            OnlyFallingDiagonal => vec![diagonals(Scan::All, Scan::None)],
            OnlyRisingDiagonal => vec![diagonals(Scan::None, Scan::All)],
            OnlyNeighbouringRows => vec![diagonals(Scan::OnlyRowAbove, Scan::OnlyRowAbove)],
            NoColumnTest => vec![scanning([Scan::None, Scan::All, Scan::All])],
            GapTooLarge | GapTooSmall => {
                let gap_error = if bug == GapTooLarge { 1 } else { -1 };
                vec![Self { gap_error, ..right }]
            }
            SkipsRowAbove => in_any_loop(Scan::NotRowAbove),
            SkipsFirstRow => in_any_loop(Scan::NotFirstRow),
            OnlyRowAbove => vec![scanning([Scan::OnlyRowAbove; 3])],
            DiagonalStopsShort => {
                let scans = [
                    Scan::All,
                    Scan::NotSide,
                    Scan::NotFirstRow,
                    Scan::NotFirstRowOrSide,
                ];
                let pairs = scans.map(|falling| scans.map(|rising| diagonals(falling, rising)));
                pairs.as_flattened()[1..].to_vec()
            }
            EdgeColumnNeverTried => [[1, 0], [0, 1]]
                .map(|untried| Self { untried, ..right })
                .into(),
            StopsARowEarly => [Printing::Each, Printing::WithLastRowAtZero]
                .map(|printing| Self {
                    stops_a_row_early: true,
                    printing,
                    ..right
                })
                .into(),
            StopsAfterFirst => vec![printing(Printing::First)],
            QueenNotCleared => vec![Self {
                keeps_queens: true,
                ..right
            }],
            MarkNotCleared => [0b111, 0b001, 0b010, 0b100, 0b110]
                .map(|kept| [1, 2, 4].map(|mark| kept & mark != 0))
                .map(|keeps_marks| Self {
                    keeps_marks,
                    ..right
                })
                .into(),
            BoardNotCopied => vec![printing(Printing::Uncopied)],
            EveryOrder => vec![printing(Printing::InEveryOrder)],
            MirroredTwice => [Printing::WithMirror, Printing::HalfWithMirror]
                .map(printing)
                .into(),
            Reversed => vec![printing(Printing::Reversed)],
            Transposed => vec![printing(Printing::Transposed)],
        }
    }

    /// How often it prints each solution, if it prints them all alike and nothing else.
    pub fn copies_of_each(&self, size: usize) -> Option<u128> {
        let printing = self.printing;
        match printing {
            _ if *self
                != (Self {
                    printing,
                    ..Self::default()
                }) =>
            {
                None
            }
            Printing::First | Printing::HalfWithMirror => None,
            Printing::InEveryOrder => Some((1..=size as u128).product()),
            Printing::WithMirror => Some(2),
            _ => Some(1),
        }
    }

    /// A quick test that is false only if it never prints these queens.
    pub fn may_print(&self, queens: &[Square], size: usize) -> bool {
        let mut rows = vec![0u64; size];
        queens
            .iter()
            .for_each(|queen| rows[queen.row] |= 1 << queen.column);
        let searched = &rows[..size - usize::from(self.stops_a_row_early)];
        let is_placed = |(row, &queens): (usize, &u64)| {
            let column = queens.trailing_zeros() as usize;
            queens.is_power_of_two()
                && self.columns(row, size).contains(&column)
                && self.attacked(&rows[..row], size) & queens == 0
        };
        match self.printing {
            Printing::Uncopied | Printing::HalfWithMirror => true,
            _ if self.keeps_queens => !rows.contains(&0),
            _ => searched.iter().enumerate().all(is_placed),
        }
    }

    /// Searches a puzzle of 1 to [`LARGEST`] rows, and tells each step as the teaching searches do.
    pub fn run(&self, puzzle: &Puzzle, watcher: &mut impl Watcher, print: Print<'_>) -> Result<()> {
        let size = puzzle.size();
        let mut open = vec![u64::MAX; size];
        puzzle
            .queens()
            .for_each(|queen| open[queen.row] &= 1 << queen.column);
        puzzle
            .blocked()
            .for_each(|square| open[square.row] &= !(1 << square.column));
        let mut search = Search {
            model: self,
            open,
            rows: vec![0; size],
            stale_marks: [0; 3],
            watcher,
            print,
        };
        search.fill(0).map(drop)
    }

    fn columns(&self, row: usize, size: usize) -> std::ops::Range<usize> {
        match self.printing {
            Printing::HalfWithMirror if row == 0 => 0..size.div_ceil(2),
            _ => self.untried[0]..size - self.untried[1],
        }
    }

    /// The squares that the safety test refuses along each line, `gap` rows below a row's queens.
    #[inline]
    pub fn refused(&self, queens: u64, row: usize, gap: usize, size: usize) -> [u64; 3] {
        let [column, falling, rising] = self.scans;
        let shift = gap.saturating_add_signed(self.gap_error);
        [
            column.finds(queens, row, gap, 0),
            falling.finds(queens, row, gap, 1) << shift,
            rising.finds(queens, row, gap, 1 << (size - 1)) >> shift,
        ]
    }

    /// The squares that it refuses in the row below some others.
    fn attacked(&self, above: &[u64], size: usize) -> u64 {
        let from_row = |(row, &queens): (usize, &u64)| {
            let [column, falling, rising] = self.refused(queens, row, above.len() - row, size);
            column | falling | rising
        };
        above
            .iter()
            .enumerate()
            .map(from_row)
            .fold(0, |all, some| all | some)
    }
}

struct Search<'a, 'p, W> {
    model: &'a Backtracker,
    /// The squares of each row that the puzzle leaves, and those that have a queen.
    open: Vec<u64>,
    rows: Vec<u64>,
    /// The lines that are still marked for queens that were lifted.
    stale_marks: [u64; 3],
    watcher: &'a mut W,
    print: Print<'p>,
}

impl<W: Watcher> Search<'_, '_, W> {
    /// Returns whether to go on.
    fn fill(&mut self, row: usize) -> Result<bool> {
        let (model, size) = (self.model, self.rows.len());
        if row + usize::from(model.stops_a_row_early) == size {
            self.watcher.see(Step::Solution)?;
            return Ok(self.print());
        }
        let free = self.open[row] & !model.attacked(&self.rows[..row], size);
        for column in model.columns(row, size) {
            let square = Square::new(row, column);
            let lines = [column, size - 1 + row - column, row + column];
            let is_stale = |line: usize| self.stale_marks[line] >> lines[line] & 1 == 1;
            if free >> column & 1 == 0 || is_stale(0) || is_stale(1) || is_stale(2) {
                self.watcher.see(Step::Reject(square))?;
                continue;
            }
            self.watcher.see(Step::Place(square))?;
            self.rows[row] |= 1 << column;
            if !self.fill(row + 1)? {
                return Ok(false);
            }
            self.watcher.see(Step::Lift { row })?;
            if !model.keeps_queens {
                self.rows[row] = 0;
            }
            for (line, on) in lines.into_iter().enumerate() {
                self.stale_marks[line] |= u64::from(model.keeps_marks[line]) << on;
            }
        }
        Ok(true)
    }

    fn print(&mut self) -> bool {
        let (size, printing) = (self.rows.len(), self.model.printing);
        let mut queens = Vec::with_capacity(size);
        for (row, mut left) in self.rows.iter().copied().enumerate() {
            while left != 0 {
                queens.push(Square::new(row, left.trailing_zeros() as usize));
                left &= left - 1;
            }
        }
        match printing {
            Printing::Each | Printing::Uncopied => (self.print)(&queens, 1),
            Printing::First => {
                (self.print)(&queens, 1);
                false
            }
            Printing::InEveryOrder => (self.print)(&queens, (1..=size as u128).product()),
            Printing::WithMirror | Printing::HalfWithMirror => {
                (self.print)(&queens, 1) && (self.print)(&printing.turned(&queens, size), 1)
            }
            Printing::Reversed | Printing::Transposed => {
                (self.print)(&printing.turned(&queens, size), 1)
            }
            Printing::WithLastRowAtZero => {
                queens.push(Square::new(size - 1, 0));
                (self.print)(&queens, 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Incremental;
    use crate::search::watcher::Search as _;

    impl Watcher for Vec<String> {
        fn see(&mut self, step: Step<'_>) -> Result<()> {
            self.push(format!("{step:?}"));
            Ok(())
        }
    }

    fn count(model: Backtracker, size: usize) -> u128 {
        let mut count = 0;
        let print = &mut |_: &[Square], times| {
            count += times;
            true
        };
        model.run(&Puzzle::new(size), &mut (), print).unwrap();
        count
    }

    #[test]
    fn with_no_slip_it_takes_the_steps_of_the_textbook_search() {
        let (mut own, mut textbook) = (Vec::new(), Vec::new());
        Backtracker::default()
            .run(&Puzzle::new(6), &mut own, &mut |_, _| true)
            .unwrap();
        let mut search = Incremental::new(6).unwrap();
        while search.advance(&mut textbook).unwrap().is_some() {}
        assert_eq!(own, textbook);
    }

    #[test]
    fn the_slips_give_their_known_counts() {
        for (bug, boards) in [
            (LikelyBug::NoDiagonalTest, 40_320),
            (LikelyBug::OnlyRisingDiagonal, 2_113),
            (LikelyBug::OnlyNeighbouringRows, 5_242),
            (LikelyBug::NoColumnTest, 48_042),
            (LikelyBug::GapTooSmall, 1_686),
            (LikelyBug::StopsARowEarly, 312),
            (LikelyBug::EdgeColumnNeverTried, 0),
            (LikelyBug::EveryOrder, 92 * 40_320),
        ] {
            assert_eq!(count(Backtracker::with(bug)[0], 8), boards, "{bug}");
        }
    }

    #[test]
    fn the_shortcuts_agree_with_the_search() {
        for model in LikelyBug::ALL
            .iter()
            .flat_map(|&bug| Backtracker::with(bug))
        {
            let print = &mut |queens: &[Square], _| {
                assert!(model.may_print(queens, 5), "{model:?}");
                true
            };
            model.run(&Puzzle::new(5), &mut (), print).unwrap();
            if let Some(copies) = model.copies_of_each(5) {
                assert_eq!(count(model, 5), 10 * copies);
            }
        }
    }
}
