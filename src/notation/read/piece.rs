//! What a line is cut into. A piece says what stands there, and not yet what that means.

use std::rc::Rc;

use crate::error::Error;

/// Stands in a run for a number that was never filled in, such as `None` or `-1`.
pub const HOLE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Piece {
    pub line: usize,
    pub label: Label,
    /// Which of the boards that stand side by side it belongs to.
    pub lane: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Run(Run),
    /// One number: a count, a string of digits, a packed row of a matrix, or the end of a list.
    Number(Box<str>),
    Pairs(Pairs),
    Row(Row),
    Fen(Result<Vec<Rank>, String>),
    /// A part of a SAT solver's model.
    Literals(Vec<i64>),
    Says(Statement),
    Words,
    /// A line of a box.
    Border,
    Blank,
    /// The end of the brackets around several pieces.
    Closed,
    /// What no reading can judge, such as a list that is cut short.
    Unclear(Error),
}

/// What the words beside a piece make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    None,
    /// `Solution 3:`, in any language.
    Solution,
    /// `Enter N:`, or `Demo>`.
    Prompt,
    /// `Initial board:`, which need not be offered as an answer.
    Start,
    /// Any other words, by a hash that is the same wherever they recur.
    Other(u32),
    /// A command that somebody typed.
    Typed,
    /// A line that would be a comment in a SAT solver's output.
    Comment,
}

/// Numbers with the same thing between each two.
#[derive(Clone, Debug)]
pub struct Run {
    /// Shared, since every reading that is tried looks at them.
    pub numbers: Rc<Vec<u32>>,
    pub form: Form,
    /// Why it cannot be a board of any size.
    pub flaw: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// After this bracket.
    Bracketed(u8),
    Bare,
    /// Bare, after the line's own number.
    Numbered,
    /// Joined by dashes or words.
    Unusual,
    /// Joined by different things, so that it may be no list at all.
    Jumbled,
}

/// Queens, two numbers each.
#[derive(Clone, Debug)]
pub struct Pairs {
    pub pairs: Vec<[u32; 2]>,
    pub form: PairForm,
    /// Whether they share one line. Otherwise each has the next.
    pub is_inline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairForm {
    /// `q(1,2)` or `1/2`.
    Plain,
    /// `1 2` or `[1,2]` with no word near, which could also be a list.
    Listed,
    /// `Q_1 = 2` or `row 1, column 2`, whose two numbers need not start alike.
    Named,
    /// A file from 0, and a rank.
    Algebraic,
}

/// A line that may be a row of a drawing.
#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<char>,
    /// The number beside it.
    pub number: Option<usize>,
    /// The line, for a drawing in which only the spacing shows the squares.
    pub text: Box<str>,
}

/// A row of a board: how many squares it has, and the columns of its queens.
pub type Rank = (usize, Vec<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    NoSolution,
    /// `...`, which after a board stands for others.
    AndSoOn,
    Count(u128, Counted),
}

/// How plainly a number is a count of solutions, from the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    /// `Total solutions: 92`
    Solutions,
    /// `12 distinct solutions`
    Distinct,
    /// It has a line to itself.
    Alone,
    /// It is no time and no statistic, and that is all.
    Perhaps,
}
