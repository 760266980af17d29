//! Local search by [swaps](super::repair), in ever longer attempts.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::repair::Repair;
use super::turn::{Outcome, Stepwise, Work};
use crate::board::Puzzle;
use crate::error::Result;
use crate::runtime::control::Control;

/// For a puzzle whose fixed queens do not attack each other.
pub struct Swaps<'a> {
    repair: Repair<'a>,
    random: Xoshiro256PlusPlus,
    /// The trades that the next attempt may make, and that all the failed ones made.
    allowed: u64,
    pub trades: u64,
    is_paid_for: bool,
}

impl<'a> Swaps<'a> {
    pub fn new(puzzle: &'a Puzzle, seed: u64, control: &Control) -> Result<Self> {
        Ok(Self {
            repair: Repair::new(puzzle, control)?,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            // Most attempts that succeed do so long before this.
            allowed: 1000 * puzzle.rows_left() as u64 + 1,
            trades: 0,
            is_paid_for: false,
        })
    }

    /// Returns whether it succeeded. Each that fails gets a quarter more than the last.
    pub fn attempt(&mut self) -> Result<bool> {
        let is_solved = self.repair.attempt(&mut self.random, self.allowed)?;
        self.trades = self.trades.saturating_add(self.allowed);
        self.allowed = self.allowed.saturating_add(self.allowed / 4);
        Ok(is_solved)
    }

    /// The column of every row of the board, after an attempt that succeeded.
    pub fn into_columns(self) -> Vec<u32> {
        self.repair.into_columns()
    }
}

impl Stepwise<'_> for Swaps<'_> {
    /// An attempt cannot be broken off, so its work is saved up before it begins.
    fn step(&mut self, work: &mut Work) -> Result<Outcome> {
        const TRADE: Work = 60;
        if !std::mem::replace(&mut self.is_paid_for, true) {
            *work += TRADE * self.allowed;
            return Ok(Outcome::Unfinished);
        }
        self.is_paid_for = false;
        Ok(match self.attempt()? {
            true => Outcome::Found(self.repair.queens()),
            false => Outcome::Unfinished,
        })
    }
}
