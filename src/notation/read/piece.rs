//! What a line is cut into. A piece says what stands there, and not yet what that means.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use super::ledger::Span;
use crate::base::square::Square;

/// So many pairs go into one piece, which saves memory on a huge board.
pub const MOST_JOINED: usize = 1 << 16;
/// Stands in a run for a number that was never filled in, such as `None` or `-1`.
pub const HOLE: u32 = u32::MAX;
/// Stands for a number too large for any board.
pub const HUGE: u32 = HOLE - 2;
/// Below this size there is no solution but the single queen, and too much looks like a board.
pub const SMALLEST_USUAL: usize = 4;
/// In a longer string of digits, 1 and 0 could be 10.
pub const MOST_DIGITS: usize = 9;
/// What has lost or gained more cells than this is no longer a row or a list of the same board.
pub const MOST_ODD_CELLS: usize = 2;

#[derive(Clone, Debug)]
pub struct Piece {
    pub site: Site,
    pub kind: Kind,
}

/// Where a piece stands, and beside which words.
#[derive(Clone, Debug)]
pub struct Site {
    pub line: usize,
    pub span: Span,
    pub label: Label,
}

impl Piece {
    pub fn new(line: usize, span: Span, label: Label, kind: Kind) -> Self {
        let site = Site { line, span, label };
        Self { site, kind }
    }

    pub fn row(&self) -> Option<&Row> {
        match &self.kind {
            Kind::Row(row) => Some(row),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Kind {
    Run(Run),
    /// One number: a string of digits, a packed row of a matrix, a part of a list, or a count.
    Number(Box<str>),
    Pairs(Pairs),
    Row(Row),
    Fen(Result<Grid, String>),
    /// A part of a SAT solver's model.
    Literals(Vec<i64>),
    Words,
    Blank,
    /// The end of the brackets around several pieces.
    Closed,
    /// What no reading can judge, such as a list that is cut short.
    Unclear(&'static str),
}

/// The words beside a piece, or above it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Label {
    pub role: Role,
    /// A hash that is the same wherever the words recur, and 0 for none or a prompt.
    pub wording: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// No words, a prompt, or `Board:`.
    #[default]
    Plain,
    /// `Solution 3:`, in any language.
    Answer,
    /// `Initial board:`, or `Step 3`.
    Workings,
    /// `Run 2:`, which may find the same solution again.
    Trial,
    /// `Conflicts: 2` or `Steps: 12`, as a local search reports.
    Score,
    /// A total or a time, which heads nothing.
    Remark,
    /// `column,row` over a table.
    ColumnFirst,
    Unknown,
}

/// Numbers with the same thing between each two.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Shared, since every reading that is tried looks at them.
    pub numbers: Rc<Vec<u32>>,
    pub form: Form,
    /// Why it cannot be a board of any size.
    pub flaw: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Bare,
    Bracketed,
    /// Each number has brackets of its own.
    Boxed,
}

impl Run {
    pub fn new(numbers: Vec<u32>, form: Form) -> Self {
        let mut run = Self::default();
        (run.numbers, run.form) = (numbers.into(), form);
        run
    }

    pub fn is_bare(&self) -> bool {
        self.form != Form::Bracketed
    }
}

/// Queens that are written one by one.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    pub pairs: Vec<Pair>,
    pub form: PairForm,
    /// A hash of what stands between the two numbers.
    pub pattern: u32,
    /// Whether each has a line to itself.
    pub are_stacked: bool,
}

#[derive(Clone, Debug)]
pub struct Pair {
    pub numbers: [u32; 2],
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PairForm {
    /// `q(1,2)`, `1/2` or `1 2`.
    #[default]
    Plain,
    /// `Q_1 = 2` or `row 1, column 2`.
    Named,
    /// A file from 0, and a rank.
    Algebraic,
}

/// A line that may be a row of a drawing, or the rows of several that stand side by side.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<char>,
    /// The number beside it.
    pub number: Option<u32>,
    /// What parts its cells, if anything does.
    pub separator: Option<char>,
    /// The whole line and where it starts, for a drawing in which only the spacing shows the squares.
    pub text: Box<str>,
    pub start: usize,
}

/// A board that has a cell for every square.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub widths: Vec<usize>,
    /// Row by row.
    pub queens: Vec<Square>,
    /// The numbers beside its first and last rows.
    pub numbers: [Option<u32>; 2],
}

/// The number of the first row and column, if all of them occur.
pub fn base_of(numbers: &[u32]) -> u32 {
    u32::from(!numbers.contains(&0))
}

/// Whether the numbers are those from 0 or from 1, each once.
pub fn is_permutation(numbers: &[u32]) -> bool {
    let (base, mut seen) = (base_of(numbers), vec![false; numbers.len()]);
    numbers.iter().all(|number| {
        let seen = seen.get_mut((number - base) as usize);
        seen.is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

pub fn digits(text: &str) -> Vec<u32> {
    text.chars().map_while(|digit| digit.to_digit(10)).collect()
}

pub fn is_uniform<T: PartialEq>(cells: &[T]) -> bool {
    cells.iter().all(|cell| *cell == cells[0])
}

/// The same for the same value, and never 0.
pub fn hash(value: impl Hash) -> u32 {
    (BuildHasherDefault::<DefaultHasher>::new().hash_one(value) as u32).max(1)
}

/// How often each value occurs.
pub fn tally<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The most frequent value, and of those the largest.
pub fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    Some(tally(values).into_iter().max_by_key(|&(_, count)| count)?.0)
}
