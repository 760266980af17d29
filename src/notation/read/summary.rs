//! How an input was read and what it states, so that no guess is silent.

use std::collections::BTreeSet;
use std::fmt;

use super::assemble::layout::Lines;
use super::board::{Bases, Queens, Written};
use super::choose::Reading;
use super::options::{Notation, ReadOptions};
use super::piece::MOST_DIGITS;
use super::weigh::counts::Counted;
use super::weigh::statements::Said;
use crate::base::words::counted;
use crate::error::{Error, Result};
use crate::notation::drawing::QUEEN;

/// So many ranges of lines are named, which is one line of a report.
const MOST_RANGES: usize = 12;
/// No answer states more, apart from a count that runs along with its boards.
const MOST_CLAIMS: usize = 10_000;
const TOO_MANY_DIGITS: &str =
    "digit strings stop at N = 9, as 1 and 0 could be 10; put spaces or commas between the numbers";
const NO_ANSWER: &str = "there is no board here, and no statement that there is none; print each board as a list such as [2,4,1,3], or as a grid";

#[derive(Clone, Debug)]
pub struct Claim {
    pub line: usize,
    pub said: Said,
    /// The size that its own line states, and that of the heading or the board above it.
    pub size: Option<usize>,
    pub size_here: Option<usize>,
    pub boards_before: usize,
    pub wording: u32,
    /// Whether its line has the word for solutions, and no word that could pick some of them.
    pub names_solutions: bool,
    pub is_plain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The size that was given, or that of most boards.
    pub size: Option<usize>,

    /// The sizes that boards have, and that words state.
    pub sizes: BTreeSet<usize>,
    pub said_sizes: BTreeSet<usize>,
    pub boards: usize,
    /// The boards that were only steps on the way.
    pub steps: usize,
    pub claims: Vec<Claim>,
    /// The first thing that could not be made out.
    pub doubt: Option<Error>,
    pub notations: Vec<Notation>,
    pub bases: Bases,
    /// The line of a board whose list and drawing differ, and whether only by a turn or a mirror.
    pub unlike_drawing: Option<(usize, bool)>,
    /// Whether the input has nothing but blank lines and prompts.
    pub is_blank: bool,
    is_numbered: bool,
    queen: char,
    passed_over: Vec<(usize, usize)>,
    /// The lines passed over after those.
    more: usize,
}

impl Summary {
    pub fn new(reading: &Reading, options: &ReadOptions) -> Self {
        let layout = &reading.layout;
        Self {
            size: options.size.or(reading.size),

            bases: reading.bases,
            is_blank: true,
            is_numbered: layout.lines == Lines::Numbered,
            queen: layout.matrix.map_or(layout.glyphs.queen, |_| '1'),
            ..Self::default()
        }
    }

    pub fn note_board(&mut self, board: &Written) {
        // A number just before a board may be its own.
        self.claims.pop_if(|claim| match claim.said {
            Said::Count(count, Counted::Answer | Counted::Unnamed) => {
                claim.boards_before == self.boards && count <= self.boards as u128 + 1
            }
            _ => false,
        });
        self.boards += 1;
        self.sizes.insert(board.size);
        if !self.notations.contains(&board.view.0) && !matches!(board.queens, Queens::Damaged(..)) {
            self.notations.push(board.view.0);
        }
    }

    /// A small number just before a step is the first queen of a trace.
    pub fn note_step(&mut self, size: usize) {
        let is_small = |said: &Said| matches!(*said, Said::Count(n, _) if n <= size as u128);
        (self.claims).pop_if(|claim| claim.wording == 0 && is_small(&claim.said));
        self.steps += 1;
    }

    pub fn note_size(&mut self, size: Option<usize>) {
        let has_room = self.said_sizes.len() < MOST_CLAIMS;
        self.said_sizes.extend(size.filter(|_| has_room));
    }

    pub fn note_claim(&mut self, claim: Claim) {
        // Of a count that runs along with the boards, or stays the same, only the last matters.
        self.claims.pop_if(|last| match (&last.said, &claim.said) {
            (Said::Count(old, _), Said::Count(new, _)) if new.wrapping_sub(*old) <= 1 => {
                (last.wording, last.size) == (claim.wording, claim.size)
                    && last.size_here.or(claim.size_here) == claim.size_here
                    && last.boards_before < claim.boards_before
            }
            _ => false,
        });
        let cause = "too many lines could be counts; print only the answer";
        match self.claims.len() {
            MOST_CLAIMS => self.note_doubt(Error::in_line(claim.line, cause)),
            _ => self.claims.push(claim),
        }
    }

    /// Whether the last thing so far is a count of the boards, which closes their list.
    pub fn ends_in_its_total(&self) -> bool {
        self.claims.last().is_some_and(|claim| {
            claim.boards_before == self.boards
                && matches!(claim.said, Said::Count(count, _) if count == self.boards as u128)
        })
    }

    pub fn note_doubt(&mut self, doubt: Error) {
        self.doubt.get_or_insert(doubt);
    }

    /// The line that says that there is no solution, if no other counts some.
    pub fn denial(&self) -> Option<usize> {
        let counts = |claim: &Claim| match claim.said {
            Said::Count(count, counted) if counted <= Counted::Answer => Some(count),
            Said::NoSolution | Said::Nothing => Some(0),
            _ => None,
        };
        let first = self.claims.iter().find(|claim| counts(claim) == Some(0))?;
        (self.claims.iter().filter_map(counts).max() == Some(0)).then_some(first.line)
    }

    /// Fails unless there was a board, or a statement that there is none.
    pub fn expect_an_answer(&self) -> Result<()> {
        let is_long = |claim: &&Claim| matches!(claim.said, Said::Count(count, Counted::Answer) if count.checked_ilog10() >= Some(MOST_DIGITS as u32));
        match self.claims.iter().find(is_long) {
            _ if self.boards > 0 || self.denial().is_some() => Ok(()),
            Some(claim) => Err(Error::in_line(claim.line, TOO_MANY_DIGITS)),
            None => Err(Error::unreadable(NO_ANSWER)),
        }
    }

    pub fn pass_over(&mut self, line: usize) {
        let is_full = self.passed_over.len() == MOST_RANGES;
        match self.passed_over.last_mut() {
            Some((_, last)) if line <= *last + 1 => *last = line.max(*last),
            _ if is_full => self.more += 1,
            _ => self.passed_over.push((line, line)),
        }
    }

    /// A sentence about the lines of which nothing was used, if there were any.
    pub fn passed_over(&self) -> Option<String> {
        let range = |&(first, last): &(usize, usize)| match first == last {
            true => first.to_string(),
            false => format!("{first}-{last}"),
        };
        let ranges = Vec::from_iter(self.passed_over.iter().map(range)).join(", ");
        let s = if ranges.contains(['-', ',']) { "s" } else { "" };
        match self.more {
            0 => (!ranges.is_empty()).then(|| format!("passed over line{s} {ranges}")),
            more => Some(format!("passed over lines {ranges} and {more} more")),
        }
    }

    fn in_words(&self, notation: Notation) -> String {
        let (base, [rows, columns]) = (self.bases.lists, self.bases.pairs);
        let assumed = " (assumed, as nothing shows it)".repeat(self.bases.is_assumed.into());
        let (listed, pairs) = match self.bases.by_column {
            true => (" by column", "pairs with the column first"),
            false => ("", "pairs with the row first"),
        };
        let queen = self.queen.to_ascii_uppercase();
        match notation {
            Notation::List => format!("lists{listed} numbered from {base}{assumed}"),
            Notation::Digits => format!("digit strings{listed} numbered from {base}{assumed}"),
            Notation::Pairs if rows == columns => format!("{pairs}, numbered from {rows}"),
            Notation::Pairs => format!("{pairs}, numbered from {rows} and from {columns}"),
            Notation::Model => "a SAT solver's model".into(),
            Notation::Algebraic => "algebraic squares".into(),
            Notation::Fen => "FEN".into(),
            Notation::Drawing if self.queen == QUEEN => "drawings".into(),
            Notation::Drawing => format!("drawings with '{queen}' for a queen"),
        }
    }
}

/// For example "8×8, 92 boards, lists numbered from 0".
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one = self.size.iter().filter(|_| self.sizes.len() < 2);
        for size in one.chain(self.sizes.iter().filter(|_| self.sizes.len() > 1)) {
            write!(f, "{size}×{size}, ")?;
        }
        match (self.boards, self.denial()) {
            (0, Some(line)) => write!(f, "a statement in line {line} that there is no solution")?,
            (0, None) if !self.claims.is_empty() => f.write_str("no board but a count")?,
            (boards, _) => f.write_str(&counted(boards as u128, "board"))?,
        }
        if self.steps > 0 {
            let steps = counted(self.steps as u128, "step");
            write!(f, " after {steps} on the way")?;
        }
        for &notation in &self.notations {
            write!(f, ", {}", self.in_words(notation))?;
        }
        if let Some((_, true)) = self.unlike_drawing {
            f.write_str(", each beside its own drawing turned or mirrored, which was taken")?;
        }
        if self.is_numbered {
            f.write_str(", after a first column that numbers the lines")?;
        }
        Ok(())
    }
}
