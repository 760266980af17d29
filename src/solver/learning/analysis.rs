//! From a dead end to a clause that rules it out.
//!
//! The facts that led to it are replaced by their reasons, latest first, until only one is left
//! from the last guess's level. They cannot all be true again.

use super::clauses::Clauses;
use super::trail::DeadEnd;
use super::trail::{Fact, Reason, Trail};
use crate::board::vacancies::Vacancies;
use crate::solver::turn::Work;

/// Each dead end counts for so much more than the one before.
const GROWTH: f32 = 1.03;
/// What a line gains for a square in a dead end, against 1 for having run out of squares.
const FOR_A_SQUARE: f32 = 0.2;

/// A clause whose first fact follows once the search is back at `level`.
pub struct Lesson {
    pub facts: Vec<Fact>,
    pub level: u32,
    /// How many levels its facts are from.
    pub levels: u32,
}

#[derive(Clone)]
pub struct Analysis {
    /// The squares that this analysis has come to.
    is_seen: Vec<bool>,
    seen: Vec<u32>,
    /// How much part each row and column has had in dead ends. Later ones count for more.
    urgencies: Vec<f32>,
    /// The same for each square.
    activity: Vec<f32>,
    increment: f32,
}

/// Whether `holds` is true of all the facts from which a reason gave a fact. A guess has none.
#[inline]
fn all_causes(
    (reason, fact): DeadEnd,
    trail: &Trail,
    clauses: &Clauses,
    mut holds: impl FnMut(Fact) -> bool,
) -> bool {
    match reason {
        Reason::Given => false,
        Reason::Attacked(queen) => holds(Fact::queen(queen)),
        Reason::LastOf(line) => {
            let others = trail
                .open
                .on(line as usize)
                .iter()
                .filter(|&&square| square != fact.square());
            others.map(|&square| Fact::empty(square)).all(holds)
        }
        Reason::Clause(clause) => clauses
            .facts(clause)
            .iter()
            .filter(|&&other| other != fact)
            .all(|&other| holds(!other)),
    }
}

impl Analysis {
    pub fn new(open: &Vacancies) -> Self {
        Self {
            is_seen: vec![false; open.lines_of.len()],
            seen: Vec::new(),
            urgencies: vec![0.0; open.lines_to_fill().len()],
            activity: vec![0.0; open.lines_of.len()],
            increment: 1.0,
        }
    }

    pub fn urgency(&self, line: usize) -> f32 {
        self.urgencies[line] + self.increment
    }

    pub fn activity(&self, square: u32) -> f32 {
        self.activity[square as usize]
    }

    /// Marks a fact's square. Returns `false` if it was marked, or holds whatever is guessed.
    fn see(&mut self, fact: Fact, trail: &Trail) -> bool {
        let is_new = !self.is_seen[fact.square() as usize] && trail.level_of(fact) > 0;
        if is_new {
            self.is_seen[fact.square() as usize] = true;
            self.seen.push(fact.square());
        }
        is_new
    }

    pub fn learn(
        &mut self,
        dead_end: DeadEnd,
        trail: &Trail,
        clauses: &Clauses,
        work: &mut Work,
    ) -> Lesson {
        // The causes from earlier levels, and how many from the last are still to be replaced.
        let (mut earlier, mut waiting) = (Vec::new(), 0);
        let mut latest_first = trail.facts.iter().rev();
        let (mut step, mut opposite) = (dead_end, Some(!dead_end.1));
        let pivot = loop {
            if let Reason::LastOf(line) = step.0 {
                self.urgencies[line as usize] += self.increment;
            }
            let mut add = |cause: Fact| {
                *work += 10;
                if self.see(cause, trail) {
                    match trail.level_of(cause) == trail.level() {
                        true => waiting += 1,
                        false => earlier.push(cause),
                    }
                }
                true
            };
            opposite.take().map(&mut add);
            all_causes(step, trail, clauses, add);
            let &next = latest_first
                .find(|fact| self.is_seen[fact.square() as usize])
                .expect("a dead end has a cause on the last level");
            waiting -= 1;
            if waiting == 0 {
                break next;
            }
            step = (trail.reason_for(next), next);
        };
        for &square in &self.seen {
            self.activity[square as usize] += self.increment;
            for &line in &trail.open.lines_through(square)[..2] {
                self.urgencies[line] += FOR_A_SQUARE * self.increment;
            }
        }

        // A few queens stand for the many squares that they attack.
        for cause in std::mem::take(&mut earlier) {
            match trail.reason_for(cause) {
                Reason::Attacked(queen) if self.see(Fact::queen(queen), trail) => {
                    earlier.push(Fact::queen(queen))
                }
                Reason::Attacked(_) => {}
                _ => earlier.push(cause),
            }
        }
        *work += 40 * earlier.len() as u64;
        // A cause that follows from the others adds nothing.
        let is_known =
            |fact: Fact| self.is_seen[fact.square() as usize] || trail.level_of(fact) == 0;
        earlier.retain(|&cause| {
            !all_causes((trail.reason_for(cause), cause), trail, clauses, is_known)
        });
        earlier.sort_by_key(|&cause| u32::MAX - trail.level_of(cause));

        self.seen
            .drain(..)
            .for_each(|square| self.is_seen[square as usize] = false);
        self.age();
        Lesson {
            level: earlier.first().map_or(0, |&cause| trail.level_of(cause)),
            levels: earlier
                .chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b))
                .count() as u32,
            facts: [pivot]
                .into_iter()
                .chain(earlier)
                .map(|cause| !cause)
                .collect(),
        }
    }

    fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > 1e20 {
            for urgency in self.urgencies.iter_mut().chain(&mut self.activity) {
                *urgency /= self.increment;
            }
            self.increment = 1.0;
        }
    }
}
