//! A proof by prices, for puzzles in which not even fractions of queens would fit.
//!
//! Give each column and diagonal a price, none below 0 for a diagonal. A queen pays for her column
//! and her two diagonals. No line is paid for twice and every column is paid for, so
//!
//! ```text
//! Σ over the rows of the cheapest square  ≤  what a solution pays  ≤  Σ of all the prices
//! ```
//!
//! Prices that break this rule out every solution. They are found by spreading the queens over the
//! squares and scaling each line in turn to hold one (Sinkhorn's method): where that cannot settle,
//! the logarithms of the scales drift towards such prices. The proof is checked in whole numbers.

use super::turn::{Outcome, Stepwise, Work};
use crate::board::vacancies::Vacancies;
use crate::error::Result;
use crate::runtime::control::Control;

/// The scales stay within this factor of 1, so that the product of three is a number.
const WIDEST: f64 = 1e100;
const FIRST_CHECK: u64 = 8;

pub struct Prices<'a> {
    open: &'a Vacancies,
    control: &'a Control,
    /// The share of a queen on a square is the product of the scales of its lines.
    scales: Vec<f64>,
    /// As they were at the last check.
    earlier: Vec<f64>,
    sweeps: u64,
    next_check: u64,
}

impl<'a> Prices<'a> {
    pub fn new(open: &'a Vacancies, control: &'a Control) -> Self {
        let scales = vec![1.0; open.lines().len()];
        Self {
            open,
            control,
            earlier: scales.clone(),
            scales,
            sweeps: 0,
            next_check: FIRST_CHECK,
        }
    }

    /// Lines of one kind share no square, so they are scaled together.
    fn sweep(&mut self) {
        let mut loads = vec![0.0; self.scales.len()];
        for kind in 0..4 {
            for lines in &self.open.lines_of {
                let scale = |turn: usize| self.scales[lines[(kind + turn) % 4] as usize];
                loads[lines[kind] as usize] += scale(1) * scale(2) * scale(3);
            }
            let most = if kind < 2 { WIDEST } else { 1.0 };
            for (scale, load) in self
                .scales
                .iter_mut()
                .zip(&mut loads)
                .filter(|(_, load)| **load > 0.0)
            {
                *scale = (1.0 / std::mem::take(load)).clamp(1.0 / WIDEST, most);
            }
        }
    }

    /// Whether the logarithms of these numbers, one for each line, are prices that prove it.
    fn is_proof(&self, dearness: impl Iterator<Item = f64>) -> bool {
        let (open, size) = (self.open, self.open.size());
        let mut prices: Vec<i64> = dearness
            .map(|dearness| (dearness.ln() * 1e8) as i64)
            .collect();
        prices[2 * size..]
            .iter_mut()
            .for_each(|price| *price = (*price).max(0));
        let cost = |&square: &u32| {
            open.lines_through(square)[1..]
                .iter()
                .map(|&line| prices[line])
                .sum::<i64>()
        };
        let cheapest = (0..size).map(|row| open.on(row).iter().map(cost).min().unwrap_or(0));
        cheapest.sum::<i64>() > prices[size..].iter().sum()
    }
}

impl Stepwise<'_> for Prices<'_> {
    fn step(&mut self, work: &mut Work) -> Result<Outcome> {
        self.control.check()?;
        *work += 12 * self.open.lines_of.len() as u64 + 8 * self.scales.len() as u64 + 100;
        self.sweep();
        self.sweeps += 1;
        if self.sweeps < self.next_check {
            return Ok(Outcome::Unfinished);
        }
        self.next_check += self.next_check / 2;
        let drift = self
            .earlier
            .iter()
            .zip(&self.scales)
            .map(|(then, now)| then / now);
        if self.is_proof(drift) || self.is_proof(self.scales.iter().map(|scale| 1.0 / scale)) {
            return Ok(Outcome::Exhausted);
        }
        self.earlier.clone_from(&self.scales);
        Ok(Outcome::Unfinished)
    }
}
