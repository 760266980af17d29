//! What is known of each square, in the order that it became known, and why.

use std::ops::Not;

use crate::board::vacancies::Vacancies;

/// That a square has a queen, or that it is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u32);

impl Fact {
    pub fn queen(square: u32) -> Self {
        Self(2 * square)
    }

    pub fn empty(square: u32) -> Self {
        Self(2 * square + 1)
    }

    pub fn square(self) -> u32 {
        self.0 / 2
    }

    pub fn is_queen(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// Its place in a table with two entries for each square.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A guess, or something that holds whatever is guessed.
    Given,
    /// By the queen on this square.
    Attacked(u32),
    /// Every other square of this row or column is empty.
    LastOf(u32),
    /// Every other fact of this clause is false.
    Clause(u32),
}

#[derive(Clone)]
pub struct Trail<'a> {
    pub open: &'a Vacancies,
    pub facts: Vec<Fact>,
    /// Where each guess is in `facts`. The *level* of a fact is the number of guesses up to it.
    guesses: Vec<usize>,
    holds: Vec<bool>,
    /// For each square of which something is known, its level and its reason.
    origins: Vec<(u32, Reason)>,
    /// For each row and column, how many squares are not empty, and the XOR of their numbers.
    lines: Vec<(u32, u32)>,
}

impl<'a> Trail<'a> {
    pub fn new(open: &'a Vacancies) -> Self {
        let squares = open.lines_of.len();
        let summed = |line: usize| {
            let squares = open.on(line);
            (
                squares.len() as u32,
                squares.iter().fold(0, |sum, square| sum ^ square),
            )
        };
        Self {
            open,
            facts: Vec::new(),
            guesses: Vec::new(),
            holds: vec![false; 2 * squares],
            origins: vec![(0, Reason::Given); squares],
            lines: open.lines_to_fill().map(summed).collect(),
        }
    }

    #[inline]
    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub fn level_of(&self, fact: Fact) -> u32 {
        self.origins[fact.square() as usize].0
    }

    #[inline]
    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.origins[fact.square() as usize].1
    }

    pub fn first_guess(&self) -> Option<Fact> {
        self.guesses.first().map(|&at| self.facts[at])
    }

    #[inline]
    pub fn open_squares(&self, line: usize) -> u32 {
        self.lines[line].0
    }

    /// The square of a line that has only one.
    pub fn last_square(&self, line: usize) -> u32 {
        self.lines[line].1
    }

    pub fn guess(&mut self, fact: Fact) {
        self.guesses.push(self.facts.len());
        self.push(fact, Reason::Given);
    }

    /// Adds a fact unless it is known. If its opposite is, that is a dead end.
    #[inline]
    pub fn infer(&mut self, fact: Fact, reason: Reason) -> Result<(), DeadEnd> {
        if !self.holds(fact) {
            if self.holds(!fact) {
                return Err((reason, fact));
            }
            self.push(fact, reason);
        }
        Ok(())
    }

    /// Adds a fact about a square of which nothing is known.
    #[inline]
    pub fn push(&mut self, fact: Fact, reason: Reason) {
        self.origins[fact.square() as usize] = (self.level(), reason);
        self.facts.push(fact);
        self.set(fact, true);
    }

    pub fn undo_above(&mut self, level: u32) {
        if let Some(&kept) = self.guesses.get(level as usize) {
            for at in kept..self.facts.len() {
                self.set(self.facts[at], false);
            }
            self.facts.truncate(kept);
            self.guesses.truncate(level as usize);
        }
    }

    #[inline]
    fn set(&mut self, fact: Fact, holds: bool) {
        self.holds[fact.index()] = holds;
        if !fact.is_queen() {
            for &line in &self.open.lines_through(fact.square())[..2] {
                let (count, sum) = &mut self.lines[line];
                *count = if holds { *count - 1 } else { *count + 1 };
                *sum ^= fact.square();
            }
        }
    }
}

/// A reason whose fact is false.
pub type DeadEnd = (Reason, Fact);
