//! Several searches take turns at one puzzle, on any number of threads, until one settles it.
//!
//! ```text
//!             vector solver     learner   beliefs   swaps   prices
//! round 1     ▪                 ▪         ▪         ▪       ▪
//! round 2     ▪ ▪               ▪         ▪         ▪       ▪         a team grows by dividing
//! round 3     ▪ ▪ ▪ ▪           ▪ ▪       ▪ ▪       ▪       ▪
//! ```
//!
//! The turns of a round are independent, and their lengths are counted. The first board in the
//! order of the turns is the answer, so it is the same on any number of threads. A team that has
//! no member left has proved that there is none.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use log::debug;

use super::turn::{Outcome, Stepwise, Work};
use crate::base::square::Square;
use crate::error::Result;
use crate::runtime::control::Control;
use crate::runtime::parallel::for_each;

struct Member<'a> {
    search: Box<dyn Stepwise<'a> + 'a>,
    credit: i64,
    outcome: Outcome,
}

/// Searches of one kind, which cover the whole puzzle between them.
pub struct Team<'a> {
    name: &'static str,
    members: Vec<Member<'a>>,
}

impl<'a> Team<'a> {
    pub fn new(name: &'static str, search: impl Stepwise<'a> + 'a) -> Self {
        let mut team = Self {
            name,
            members: Vec::new(),
        };
        team.add(Box::new(search));
        team
    }

    fn add(&mut self, search: Box<dyn Stepwise<'a> + 'a>) {
        self.members.push(Member {
            search,
            credit: 0,
            outcome: Outcome::Unfinished,
        });
    }

    pub fn share_left(&self) -> f64 {
        self.members
            .iter()
            .map(|member| member.search.share_left())
            .sum()
    }

    /// Divides members, those with most left first, until it has `size`. They then share `work`.
    pub fn prepare(&mut self, size: usize, work: Work) {
        let mut has_grown = true;
        while has_grown && self.members.len() < size {
            let mut order: Vec<_> = self
                .members
                .iter()
                .map(|member| member.search.share_left())
                .zip(0..)
                .collect();
            order.sort_by(|a, b| b.0.total_cmp(&a.0));
            has_grown = false;
            for (_, index) in order {
                if self.members.len() < size
                    && let Some(half) = self.members[index].search.divide()
                {
                    self.add(half);
                    has_grown = true;
                }
            }
        }
        let each = (work / self.members.len() as u64) as i64;
        self.members
            .iter_mut()
            .for_each(|member| member.credit += each);
    }
}

/// Gives every member its turn. `Some` is the answer: the queens that were found, or none.
pub fn round(
    teams: &mut [&mut Team],
    threads: usize,
    control: &Control,
) -> Result<Option<Option<Vec<Square>>>> {
    let mut turns = Vec::new();
    for team in teams.iter_mut() {
        let is_alone = team.members.len() == 1;
        turns.extend(
            team.members
                .iter_mut()
                .map(|member| (Mutex::new(member), is_alone)),
        );
    }
    // No turn after the first that settles the puzzle is needed.
    let settled_at = AtomicUsize::new(usize::MAX);
    for_each(
        threads,
        turns.len(),
        || (),
        |(), index| {
            let (member, is_alone) = &turns[index];
            let Member {
                search,
                credit,
                outcome,
            } = &mut **member.lock().expect("it has one turn");
            control.check()?;
            if index < settled_at.load(Relaxed) {
                *outcome = search.take_turn(credit)?;
            }
            if matches!(outcome, Outcome::Found(_)) || (*is_alone && *outcome == Outcome::Exhausted)
            {
                settled_at.fetch_min(index, Relaxed);
            }
            Ok(())
        },
    )?;

    for team in teams {
        for member in &mut team.members {
            if let Outcome::Found(queens) = &mut member.outcome {
                debug!("{} found a solution first", team.name);
                return Ok(Some(Some(std::mem::take(queens))));
            }
        }
        team.members
            .retain(|member| member.outcome != Outcome::Exhausted);
        if team.members.is_empty() {
            debug!("{} proved that there is no solution", team.name);
            return Ok(Some(None));
        }
    }
    Ok(None)
}
