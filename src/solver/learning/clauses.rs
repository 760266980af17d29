//! The clauses that have been learnt. Each says that one of its facts at least is true.
//!
//! A clause is looked at only when one of its first two facts, which it *watches*, becomes false.

use std::ops::Range;

use super::trail::DeadEnd;
use super::trail::{Fact, Reason, Trail};
use crate::solver::turn::Work;

/// How many clauses are kept before the worse half goes.
const MOST_AT_FIRST: usize = 2000;
const MORE_EACH_TIME: usize = 300;
/// The facts of all the clauses stay under about this many.
const MOST_FACTS: usize = 1 << 22;

#[derive(Clone)]
struct Clause {
    facts: Range<usize>,
    /// How many guesses it drew on. The fewer, the more useful it tends to be.
    levels: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its facts. While that is true, the clause need not be fetched.
    other: Fact,
}

#[derive(Clone)]
pub struct Clauses {
    clauses: Vec<Clause>,
    facts: Vec<Fact>,
    /// For each fact, its place in `watches`. Most are never watched, and share the empty place 0.
    places: Vec<u32>,
    watches: Vec<Vec<Watch>>,
    most: usize,
}

impl Clauses {
    pub fn new(squares: usize) -> Self {
        Self {
            clauses: Vec::new(),
            facts: Vec::new(),
            places: vec![0; 2 * squares],
            watches: vec![Vec::new()],
            most: MOST_AT_FIRST,
        }
    }

    pub fn facts(&self, clause: u32) -> &[Fact] {
        &self.facts[self.clauses[clause as usize].facts.clone()]
    }

    /// Returns the reason that the clause is for its first fact.
    pub fn add(&mut self, facts: &[Fact], levels: u32) -> Reason {
        let &[first, second, ..] = facts else {
            return Reason::Given;
        };
        let (clause, start) = (self.clauses.len() as u32, self.facts.len());
        self.facts.extend(facts);
        self.clauses.push(Clause {
            facts: start..self.facts.len(),
            levels,
        });
        self.watch(
            first,
            Watch {
                clause,
                other: second,
            },
        );
        self.watch(
            second,
            Watch {
                clause,
                other: first,
            },
        );
        Reason::Clause(clause)
    }

    fn watch(&mut self, fact: Fact, watch: Watch) {
        let place = &mut self.places[fact.index()];
        if *place == 0 {
            *place = self.watches.len() as u32;
            self.watches.push(Vec::new());
        }
        self.watches[*place as usize].push(watch);
    }

    /// Draws what follows from the clauses now that `fact` is true.
    #[inline]
    pub fn propagate(
        &mut self,
        fact: Fact,
        trail: &mut Trail,
        work: &mut Work,
    ) -> Result<(), DeadEnd> {
        let place = self.places[(!fact).index()] as usize;
        if self.watches[place].is_empty() {
            return Ok(());
        }
        let (mut watches, mut end) = (std::mem::take(&mut self.watches[place]), Ok(()));
        *work += 5 * watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.other) || end.is_err() {
                return true;
            }
            let facts = &mut self.facts[self.clauses[watch.clause as usize].facts.clone()];
            *work += 30 + facts.len() as u64 / 2;
            if facts[0] == !fact {
                facts.swap(0, 1);
            }
            watch.other = facts[0];
            if trail.holds(facts[0]) {
                return true;
            }
            let Some(next) = facts[2..].iter().position(|&fact| !trail.holds(!fact)) else {
                end = trail.infer(facts[0], Reason::Clause(watch.clause));
                return true;
            };
            facts.swap(1, next + 2);
            let watched = facts[1];
            self.watch(watched, *watch);
            false
        });
        self.watches[place] = watches;
        end
    }

    /// Drops the worse half. Nothing may be guessed, and all consequences must have been drawn.
    pub fn forget_if_many(&mut self, trail: &Trail, work: &mut Work) {
        if self.clauses.len() < self.most && self.facts.len() < MOST_FACTS {
            return;
        }
        self.most += MORE_EACH_TIME;
        *work += 5 * self.facts.len() as u64;
        let (mut clauses, facts) = (
            std::mem::take(&mut self.clauses),
            std::mem::take(&mut self.facts),
        );
        self.watches.iter_mut().for_each(Vec::clear);
        // Among equals the later come first.
        clauses.sort_by_key(|clause| (clause.levels, usize::MAX - clause.facts.start));
        clauses.truncate(clauses.len() / 2);
        for clause in clauses {
            let facts = &facts[clause.facts];
            if !facts.iter().any(|&fact| trail.holds(fact)) {
                let undecided: Vec<Fact> = facts
                    .iter()
                    .copied()
                    .filter(|&fact| !trail.holds(!fact))
                    .collect();
                self.add(&undecided, clause.levels);
            }
        }
    }
}
