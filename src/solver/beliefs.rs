//! Placing queens by their chances, which belief propagation works out.
//!
//! Each line tells each of its squares how much the other squares leave it:
//!
//! ```text
//! claim(square, line) = Π of what its other three lines tell it
//! told(line, square)  = 1 / (Σ of the other squares' claims, plus 1 for a diagonal, which may stay empty)
//! ```
//!
//! A square's odds of a queen are the product of all four. A *dive* draws queens by those odds,
//! and works them out again as it goes. Where it gets stuck, it takes its last queens back and gives
//! their rows to the vector solver. It finds solutions and proves nothing.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::tightest_line::attacks::AttackTable;
use super::tightest_line::{End, Solver};
use super::turn::{Outcome, Stepwise, Work};
use crate::board::vacancies::Vacancies;
use crate::error::Result;
use crate::runtime::control::Control;

/// What a line tells stays within this factor of 1.
const WIDEST: f64 = 1e60;
/// The sweeps before a dive's first queens, and between the later ones. Later dives take more.
const FIRST_SWEEPS: u64 = 20;
const SWEEPS: u64 = 3;
/// One row in so many is filled between sweeps, and in later dives fewer.
const ROWS_A_QUEEN: usize = 16;
/// What the vector solver may spend on the end of a dive.
const NODES: u64 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Each square is drawn with its chance, so that all solutions are about as likely.
    EvenChances,
    /// The likeliest squares are favoured, which gets stuck far less often.
    AnyBoard,
}

pub struct Beliefs<'a> {
    open: &'a Vacancies,
    control: &'a Control,
    aim: Aim,
    random: Xoshiro256PlusPlus,
    solver: Solver,
    /// The squares of each line that were open at the last sweep.
    lines: Vec<Vec<u32>>,
    /// What each square's lines tell it, in their order. It is 0 once the square is attacked.
    told: Vec<[f64; 4]>,
    /// What they tell before the first queen, as far as it has been worked out.
    told_at_first: Vec<[f64; 4]>,
    queens: Vec<u32>,
    is_filled: Vec<bool>,
    /// The sweeps until the next queens are placed.
    sweeps: u64,
    dives: u64,
}

impl<'a> Beliefs<'a> {
    pub fn new(
        open: &'a Vacancies,
        aim: Aim,
        solver: Solver,
        random: Xoshiro256PlusPlus,
        control: &'a Control,
    ) -> Self {
        Self {
            open,
            control,
            aim,
            random,
            solver,
            lines: Vec::new(),
            told: Vec::new(),
            told_at_first: vec![[1.0; 4]; open.lines_of.len()],
            queens: Vec::new(),
            is_filled: Vec::new(),
            sweeps: 0,
            dives: 0,
        }
    }

    fn start_dive(&mut self) {
        self.lines = self
            .open
            .lines()
            .map(|line| self.open.on(line).to_vec())
            .collect();
        self.told.clone_from(&self.told_at_first);
        self.queens.clear();
        self.is_filled = vec![false; self.open.lines_to_fill().len()];
        self.dives += 1;
        self.sweeps = FIRST_SWEEPS * self.dives.isqrt();
    }

    /// Returns `false` if a row or a column has no square left.
    fn sweep(&mut self, work: &mut Work) -> bool {
        let (open, told) = (self.open, &mut self.told);
        let mut claims = Vec::new();
        for (line, squares) in self.lines.iter_mut().enumerate() {
            squares.retain(|&square| told[square as usize][0] > 0.0);
            *work += 4 + 7 * squares.len() as u64;
            let Some(&first) = squares.first() else {
                if self.is_filled.get(line) == Some(&false) {
                    return false;
                }
                continue;
            };
            let kind = open
                .lines_through(first)
                .iter()
                .position(|&other| other == line)
                .expect("it is on the line");
            claims.clear();
            claims.extend(squares.iter().map(|&square| {
                let told = &told[square as usize];
                told[(kind + 1) % 4] * told[(kind + 2) % 4] * told[(kind + 3) % 4]
            }));
            let total = claims.iter().sum::<f64>() + if kind < 2 { 0.0 } else { 1.0 };
            for (&square, claim) in squares.iter().zip(&claims) {
                let told = &mut told[square as usize][kind];
                // What rounding leaves of the others' claims is never taken for nothing.
                let new = 1.0 / (total - claim).max(total * 1e-12);
                *told = new.clamp(1.0 / WIDEST, WIDEST);
            }
        }
        true
    }

    /// The chance of a queen on each square of a line, but for a common factor.
    fn weights(&self, line: usize) -> impl Iterator<Item = (u32, f64)> + Clone {
        let kind = usize::from(line >= self.open.size());
        self.lines[line].iter().map(move |&square| {
            let told = &self.told[square as usize];
            (square, told[1 - kind] * told[2] * told[3])
        })
    }

    /// Places a queen in each of the few lines that are surest of theirs.
    fn place_some(&mut self, work: &mut Work) {
        let mut lines = Vec::new();
        for line in self
            .open
            .lines_to_fill()
            .filter(|&line| !self.is_filled[line])
        {
            let (total, most) = self
                .weights(line)
                .fold((0.0, 0.0), |(total, most), (_, weight)| {
                    (total + weight, weight.max(most))
                });
            lines.push((total / most, line));
            *work += 30 + 3 * self.lines[line].len() as u64;
        }
        lines.sort_by(|a, b| a.0.total_cmp(&b.0));
        let rows_left = self.open.size() - self.queens.len();
        let count = rows_left.div_ceil(ROWS_A_QUEEN * self.dives.isqrt() as usize);
        for &(_, line) in &lines[..count] {
            if let Some(queen) = self.draw(line) {
                self.place(queen);
            }
        }
    }

    /// A random square of a line, unless the queens just placed have taken them all.
    fn draw(&mut self, line: usize) -> Option<u32> {
        let share: f64 = self.random.random();
        let most = self
            .weights(line)
            .map(|(_, weight)| weight)
            .fold(0.0, f64::max);
        let mut weights = self.weights(line).map(|(square, weight)| {
            let weight = weight / most;
            match self.aim {
                Aim::EvenChances => (square, weight),
                Aim::AnyBoard => (square, weight * weight * weight * weight),
            }
        });
        let mut left = share * weights.clone().map(|(_, weight)| weight).sum::<f64>();
        let drawn = weights.find(|&(_, weight)| {
            left -= weight;
            left < 0.0
        });
        drawn.map(|(square, _)| square)
    }

    fn place(&mut self, queen: u32) {
        let lines = self.open.lines_through(queen);
        for line in lines {
            for square in self.lines[line].drain(..) {
                self.told[square as usize] = [0.0; 4];
            }
        }
        lines[..2]
            .iter()
            .for_each(|&line| self.is_filled[line] = true);
        self.queens.push(queen);
    }

    /// Gives the vector solver ever more of the last rows, while it can rule them out quickly.
    fn finish(&mut self, work: &mut Work) -> Result<Outcome> {
        let size = self.open.size();
        let mut kept = self.queens.len();
        loop {
            let left = self.open.after(&self.queens[..kept]);
            let Some(attacks) = AttackTable::new(&left) else {
                return Ok(Outcome::Unfinished);
            };
            let (before, mut found) = (self.solver.visited, None);
            let end = self.solver.search_all(&attacks, NODES, &mut |columns| {
                found = Some(left.queens(columns));
                false
            })?;
            *work += 100 * (self.solver.visited - before)
                + 300 * left.lines_of.len() as u64
                + 20 * size as u64;
            if let Some(mut queens) = found {
                queens.extend(
                    self.queens[..kept]
                        .iter()
                        .map(|&queen| self.open.square(queen)),
                );
                return Ok(Outcome::Found(queens));
            }
            if end != End::Exhausted || kept == 0 {
                return Ok(Outcome::Unfinished);
            }
            kept = kept.saturating_sub(4 + (size - kept) / 8);
        }
    }
}

impl<'a> Stepwise<'a> for Beliefs<'a> {
    fn step(&mut self, work: &mut Work) -> Result<Outcome> {
        self.control.check()?;
        if self.sweeps == 0 {
            self.start_dive();
        }
        if self.queens.len() == self.open.size() || !self.sweep(work) {
            self.sweeps = 0;
            return self.finish(work);
        }
        self.sweeps -= 1;
        if self.sweeps == 0 {
            if self.queens.is_empty() {
                self.told_at_first.clone_from(&self.told);
            }
            self.place_some(work);
            self.sweeps = SWEEPS;
        }
        Ok(Outcome::Unfinished)
    }

    fn divide(&mut self) -> Option<Box<dyn Stepwise<'a> + 'a>> {
        let random = Xoshiro256PlusPlus::from_rng(&mut self.random);
        Some(Box::new(Self::new(
            self.open,
            self.aim,
            self.solver.clone(),
            random,
            self.control,
        )))
    }
}
