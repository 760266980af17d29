//! How an input was read, in words, so that no guess is silent.

use std::fmt;
use std::ops::RangeInclusive;

use super::board::{Queens, Written};
use super::numbering::Bases;
use super::piece::{Counted, Kind, Label, Piece, Statement};
use super::weigh::Reading;
use super::{Notation, ReadOptions};
use crate::base::words::{counted, plural};
use crate::error::{Error, Result};
use crate::notation::drawing::QUEEN;

/// So many ranges of lines are named, which is one line of a report.
const MOST_RANGES: usize = 12;
/// So many stated counts are kept. A running count's last is the one that matters.
const MOST_COUNTS: usize = 128;

#[derive(Clone, Debug)]
pub struct Summary {
    pub size: Option<usize>,
    pub boards: usize,
    /// The line that says that there is no solution.
    pub denial: Option<usize>,
    /// The numbers that may be counts of solutions, each with its line.
    pub counts: Vec<(usize, u128, Counted)>,
    /// The first thing that could not be made out.
    pub doubt: Option<Error>,
    pub notations: Vec<Notation>,
    pub bases: Bases,
    pub by_column: bool,
    /// Whether a list stood beside a drawing of its turn or mirror image.
    pub has_turned_twins: bool,
    /// Whether the input has nothing but blank lines and prompts.
    pub is_blank: bool,
    /// Whether it has many lines of figures or glyphs, which may be boards in some unknown notation.
    pub is_busy: bool,
    is_numbered: bool,
    queen: char,
    /// The line of a number too long for a string of digits.
    long_digits: Option<usize>,
    passed_over: Vec<RangeInclusive<usize>>,
    /// The lines passed over after those.
    more: usize,
}

impl Summary {
    pub fn new(reading: &Reading, options: &ReadOptions, sample: &[Piece]) -> Self {
        let is_long =
            |piece: &&Piece| matches!(&piece.kind, Kind::Number(digits) if digits.len() > 9);
        let is_busy = |piece: &&Piece| match &piece.kind {
            Kind::Row(row) => row.cells.iter().any(|&cell| cell != row.cells[0]),
            Kind::Run(run) => run.numbers.len() > 3,
            Kind::Pairs(pairs) => pairs.pairs.len() > 3,
            _ => false,
        };
        Self {
            size: options.size.or(reading.size),
            boards: 0,
            denial: None,
            counts: Vec::new(),
            doubt: None,
            notations: Vec::new(),
            bases: reading.bases,
            by_column: options.by_column,
            has_turned_twins: false,
            is_blank: sample.iter().all(|piece| {
                matches!(
                    (&piece.kind, piece.label),
                    (Kind::Blank, _) | (Kind::Words, Label::Prompt)
                )
            }),
            is_busy: sample.iter().filter(is_busy).nth(1).is_some(),
            is_numbered: reading.layout.is_numbered,
            queen: if reading.layout.matrix.is_some() {
                '1'
            } else {
                reading.layout.glyphs.queen
            },
            long_digits: sample.iter().find(is_long).map(|piece| piece.line),
            passed_over: Vec::new(),
            more: 0,
        }
    }

    pub fn note_board(&mut self, board: &Written) {
        self.boards += 1;
        if board.notation == Notation::Digits {
            self.counts.retain(|count| count.0 != board.place.line);
        }
        if !self.notations.contains(&board.notation) && !matches!(board.queens, Queens::Damaged(_))
        {
            self.notations.push(board.notation);
        }
    }

    pub fn note_statement(&mut self, line: usize, statement: Statement) {
        let has_counted_some = self
            .counts
            .iter()
            .any(|&(_, count, counted)| count > 0 && counted == Counted::Solutions);
        if let Statement::Count(count, counted) = statement {
            self.counts
                .drain(..usize::from(self.counts.len() == MOST_COUNTS));
            self.counts.push((line, count, counted));
        }
        if matches!(
            statement,
            Statement::NoSolution
                | Statement::Count(0, Counted::Solutions | Counted::Distinct | Counted::Alone)
        ) && !has_counted_some
        {
            self.denial = self.denial.or(Some(line));
        }
    }

    pub fn note_doubt(&mut self, doubt: Error) {
        self.doubt.get_or_insert(doubt);
    }

    /// Fails unless there was a board, or a statement that there is none.
    pub fn expect_an_answer(&self) -> Result<()> {
        match self.long_digits {
            _ if self.boards > 0 || self.denial.is_some() => Ok(()),
            Some(line) => Err(Error::in_line(
                line,
                "digit strings stop at N = 9, as 1 and 0 could be 10; put spaces or commas between the numbers",
            )),
            None => Err(Error::unreadable(
                "there is no board here, and no statement that there is none; print each board as a list such as [2,4,1,3], or as a grid",
            )),
        }
    }

    pub fn pass_over(&mut self, line: usize) {
        let is_full = self.passed_over.len() == MOST_RANGES;
        match self.passed_over.last_mut() {
            Some(last) if line <= last.end() + 1 => *last = *last.start()..=line.max(*last.end()),
            _ if is_full => self.more += 1,
            _ => self.passed_over.push(line..=line),
        }
    }

    /// A sentence about the lines that held no board, if there were any.
    pub fn passed_over(&self) -> Option<String> {
        let range = |range: &RangeInclusive<usize>| match range.start() == range.end() {
            true => range.start().to_string(),
            false => format!("{}-{}", range.start(), range.end()),
        };
        let is_statement = |range: &&RangeInclusive<usize>| {
            self.boards == 0 && self.denial.is_some_and(|line| **range == (line..=line))
        };
        let ranges: Vec<String> = self
            .passed_over
            .iter()
            .filter(|range| !is_statement(range))
            .map(range)
            .collect();
        let lines = plural(
            if ranges.first()?.contains('-') {
                2
            } else {
                ranges.len() as u128
            },
            "line",
        );
        let more = if self.more > 0 {
            format!(" and {} more", self.more)
        } else {
            String::new()
        };
        Some(format!("passed over {lines} {}{more}", ranges.join(", ")))
    }
}

/// For example "8×8, 92 boards, lists numbered from 0".
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(size) = self.size {
            write!(f, "{size}×{size}, ")?;
        }
        match (self.boards, self.denial) {
            (0, Some(line)) => write!(f, "a statement in line {line} that there is no solution")?,
            (boards, _) => f.write_str(&counted(boards as u128, "board"))?,
        }
        let assumed = if self.bases.is_assumed {
            " (assumed, as nothing shows it)"
        } else {
            ""
        };
        let numbered = format!("numbered from {}{assumed}", self.bases.lists);
        let (listed, first) = if self.by_column {
            (" by column", "column")
        } else {
            ("", "row")
        };
        for notation in &self.notations {
            match notation {
                Notation::List => write!(f, ", lists{listed} {numbered}")?,
                Notation::Digits => write!(f, ", digit strings{listed} {numbered}")?,
                Notation::Pairs => match self.bases.pairs {
                    [base, other] if base == other => {
                        write!(f, ", pairs with the {first} first, numbered from {base}")?
                    }
                    [base, other] => write!(
                        f,
                        ", pairs with the {first} first, numbered from {base} and from {other}"
                    )?,
                },
                Notation::Model => write!(f, ", a SAT solver's model")?,
                Notation::Algebraic => write!(f, ", algebraic squares")?,
                Notation::Fen => write!(f, ", FEN")?,
                Notation::Drawing if self.queen == QUEEN => write!(f, ", drawings")?,
                Notation::Drawing => write!(
                    f,
                    ", drawings with '{}' for a queen",
                    self.queen.to_ascii_uppercase()
                )?,
            }
        }
        if self.has_turned_twins {
            write!(
                f,
                ", each beside its own drawing turned or mirrored, which was taken"
            )?;
        }
        if self.is_numbered {
            write!(f, ", after a first column that numbers the lines")?;
        }
        Ok(())
    }
}
