//! The solver for puzzles of any width: backtracking that learns a clause from each dead end.
//!
//! It is a SAT solver's method (conflict-driven clause learning) with the rules of the board built
//! in. A queen empties the squares of her four lines, and the last square of a row or a column
//! gets a queen, so only what is learnt is kept as clauses. The next queen goes to the row or column
//! with the fewest open squares for its part in recent dead ends.
//!
//! No SAT crate stands in for it: batsat and splr settled about half of the benchmark's families.

mod analysis;
mod clauses;
mod trail;

use self::analysis::Analysis;
use self::clauses::Clauses;
use self::trail::DeadEnd;
use self::trail::{Fact, Reason, Trail};
use super::turn::{Outcome, Stepwise, Work};
use crate::board::vacancies::Vacancies;
use crate::error::Result;
use crate::runtime::control::Pulse;

/// The search starts again after so many dead ends, times the next term of [`luby`].
const RESTART_UNIT: u64 = 200;

#[derive(Clone)]
pub struct Learner<'a> {
    open: &'a Vacancies,
    pulse: Pulse,
    trail: Trail<'a>,
    /// How many facts of the trail have had their consequences drawn.
    followed: usize,
    clauses: Clauses,
    analysis: Analysis,
    /// The square that each row and column last had its queen on.
    last_queens: Vec<u32>,
    dead_ends: u64,
    restarts: u64,
    next_restart: u64,
}

impl<'a> Learner<'a> {
    /// Every row and column must have an open square.
    pub fn new(open: &'a Vacancies, pulse: Pulse) -> Self {
        Self {
            open,
            pulse,
            trail: Trail::new(open),
            followed: 0,
            clauses: Clauses::new(open.lines_of.len()),
            analysis: Analysis::new(open),
            last_queens: open.lines_to_fill().map(|line| open.on(line)[0]).collect(),
            dead_ends: 0,
            restarts: 0,
            next_restart: 0,
        }
    }

    /// Draws every consequence of the facts on the trail.
    fn propagate(&mut self, work: &mut Work) -> std::result::Result<(), DeadEnd> {
        let (open, trail) = (self.open, &mut self.trail);
        while let Some(&fact) = trail.facts.get(self.followed) {
            self.followed += 1;
            let (square, lines) = (fact.square(), open.lines_through(fact.square()));
            *work += 20;
            if fact.is_queen() {
                lines[..2]
                    .iter()
                    .for_each(|&line| self.last_queens[line] = square);
                for line in lines {
                    *work += 3 * open.on(line).len() as u64;
                    for &other in open.on(line).iter().filter(|&&other| other != square) {
                        trail.infer(Fact::empty(other), Reason::Attacked(square))?;
                    }
                }
            } else {
                for &line in &lines[..2] {
                    match trail.open_squares(line) {
                        0 => return Err((Reason::LastOf(line as u32), Fact::queen(square))),
                        1 => trail.infer(
                            Fact::queen(trail.last_square(line)),
                            Reason::LastOf(line as u32),
                        )?,
                        _ => {}
                    }
                }
            }
            self.clauses.propagate(fact, trail, work)?;
        }
        Ok(())
    }

    fn go_back(&mut self, level: u32) {
        self.trail.undo_above(level);
        self.followed = self.followed.min(self.trail.facts.len());
    }

    /// The square for the next queen, unless the board is full. Before any dead end it is the first
    /// of its line, which completes many a regular pattern.
    fn choose(&self, work: &mut Work) -> Option<u32> {
        let (mut best, mut highest) = (None, 0.0);
        for line in self.open.lines_to_fill() {
            let squares = self.trail.open_squares(line) as f32;
            let urgency = self.analysis.urgency(line) / (squares * squares * squares * squares);
            if urgency > highest && !self.trail.holds(Fact::queen(self.last_queens[line])) {
                (best, highest) = (Some(line), urgency);
            }
        }
        *work += 4 * self.open.size() as u64;
        let squares = self.open.on(best?).iter().copied();
        let open = squares.filter(|&square| !self.trail.holds(Fact::empty(square)));
        open.min_by(|&a, &b| {
            self.analysis
                .activity(b)
                .total_cmp(&self.analysis.activity(a))
        })
    }
}

/// The nth term, from 1, of Luby's sequence 1 1 2 1 1 2 4 1 1 2 …
fn luby(n: u64) -> u64 {
    match (n + 1).is_power_of_two() {
        true => n.div_ceil(2),
        false => luby(n + 1 - (1 << n.ilog2())),
    }
}

impl<'a> Stepwise<'a> for Learner<'a> {
    /// Places one queen, or learns from one dead end.
    fn step(&mut self, work: &mut Work) -> Result<Outcome> {
        self.pulse.beat()?;
        if let Err(dead_end) = self.propagate(work) {
            if self.trail.level() == 0 {
                return Ok(Outcome::Exhausted);
            }
            self.dead_ends += 1;
            let lesson = self
                .analysis
                .learn(dead_end, &self.trail, &self.clauses, work);
            self.go_back(lesson.level);
            let reason = self.clauses.add(&lesson.facts, lesson.levels);
            self.trail.push(lesson.facts[0], reason);
        } else if self.dead_ends >= self.next_restart {
            self.restarts += 1;
            self.next_restart = self.dead_ends + RESTART_UNIT * luby(self.restarts);
            self.go_back(0);
            self.clauses.forget_if_many(&self.trail, work);
        } else if let Some(square) = self.choose(work) {
            self.trail.guess(Fact::queen(square));
        } else {
            let queens = &self.last_queens[..self.open.size()];
            return Ok(Outcome::Found(
                queens
                    .iter()
                    .map(|&queen| self.open.square(queen))
                    .collect(),
            ));
        }
        Ok(Outcome::Unfinished)
    }

    /// One half takes its first guess for granted, and the other the opposite.
    fn divide(&mut self) -> Option<Box<dyn Stepwise<'a> + 'a>> {
        let guess = self.trail.first_guess()?;
        self.go_back(0);
        let mut other = self.clone();
        self.trail.push(guess, Reason::Given);
        other.trail.push(!guess, Reason::Given);
        Some(Box::new(other))
    }
}
