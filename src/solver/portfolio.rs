//! Which searches take turns at a puzzle, and how much each of them gets.
//!
//! | Search | Good at |
//! |---|---|
//! | [`Lookahead`], the vector solver | Tight puzzles, with up to 128 rows left. It is by far the fastest at a long proof |
//! | [`Learner`] | A small cause in a large puzzle, and boards that follow a pattern |
//! | [`Beliefs`] | Finding one of few solutions, on any board |
//! | [`Swaps`] | Finding one of many |
//! | [`Prices`] | Puzzles that crowd the queens into too few diagonals |

use fearless_simd::Level;
use log::debug;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::beliefs::{Aim, Beliefs};
use super::learning::Learner;
use super::prices::Prices;
use super::rounds::{Team, round};
use super::swaps::Swaps;
use super::tightest_line::Solver;
use super::tightest_line::attacks::AttackTable;
use super::tightest_line::lookahead::Lookahead;
use super::turn::Work;
use crate::base::square::Square;
use crate::board::vacancies::Vacancies;
use crate::error::Result;
use crate::runtime::control::{Control, Pulse};

/// The rounds double from the first to the longest.
const FIRST_ROUND: Work = 2_000_000;
const LONGEST_ROUND: Work = 256 * VECTOR_TURN;
const VECTOR_TURN: Work = 1_000_000;
/// One search in its own order comes upon a board soonest, so it is divided only after so much.
const WORK_ALONE: Work = 200_000_000;
/// The others get little while the vector solver is on course to finish within a few seconds, or
/// within a hundred times the work so far.
const SOON: Work = 5_000_000_000;
/// Dividing a learner can double its work, so the team grows only with the root of the work done.
const WORK_BEFORE_DIVIDING: Work = 500_000_000;
/// The most learners, and the most open squares that they may have between them.
const MOST_LEARNERS: usize = 64;
const MOST_SQUARES: usize = 1 << 21;

/// The queens that complete a puzzle, or `None` if there are none. Every row and column must have
/// an open square.
pub fn settle(
    open: &Vacancies,
    swaps: Swaps,
    seed: u64,
    level: Level,
    threads: usize,
    control: &Control,
) -> Result<Option<Vec<Square>>> {
    let solver = Solver::new(level, Pulse::new(control));
    let attacks = AttackTable::new(open);
    match attacks {
        Some(_) => debug!("five searches take turns, since the puzzle has no simple obstacle"),
        None => {
            debug!("four searches take turns, since the puzzle is too wide for the vector solver")
        }
    }
    let mut vector = attacks.as_ref().map(|attacks| {
        Team::new(
            "the vector solver",
            Lookahead::new(open, attacks, solver.clone()),
        )
    });
    let random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut learners = Team::new("clause learning", Learner::new(open, Pulse::new(control)));
    let mut beliefs = Team::new(
        "belief propagation",
        Beliefs::new(open, Aim::AnyBoard, solver, random, control),
    );
    let (mut swaps, mut prices) = (
        Team::new("local search", swaps),
        Team::new("the proof by prices", Prices::new(open, control)),
    );
    let most_learners = (MOST_SQUARES / open.lines_of.len().max(1)).clamp(1, MOST_LEARNERS);

    let (mut length, mut spent, mut learnt, mut searched) = (FIRST_ROUND, 0, 0, 0.0);
    loop {
        let size = ((learnt / WORK_BEFORE_DIVIDING).isqrt() as usize + 1).min(most_learners);
        let share = match &mut vector {
            Some(vector) => {
                let size = if spent < WORK_ALONE {
                    1
                } else {
                    length / VECTOR_TURN
                };
                vector.prepare(size as usize, length);
                let is_on_course =
                    spent <= FIRST_ROUND || spent as f64 <= searched * SOON.max(100 * spent) as f64;
                length / if is_on_course { 200 } else { 2 }
            }
            None => length,
        };
        learners.prepare(size, share);
        beliefs.prepare(size, share);
        swaps.prepare(1, share / 16);
        prices.prepare(1, share / 16);
        // The long turns go before the many short ones, which then even out the threads. But most
        // puzzles that the vector solver takes need only its first turn.
        let mut teams = vec![&mut learners, &mut beliefs, &mut swaps, &mut prices];
        let is_first = length == FIRST_ROUND;
        if let Some(vector) = &mut vector {
            teams.insert(if is_first { 0 } else { teams.len() }, vector);
        }
        if let Some(answer) = round(&mut teams, if is_first { 1 } else { threads }, control)? {
            return Ok(answer);
        }

        let now_searched = vector
            .as_ref()
            .map_or(0.0, |vector| 1.0 - vector.share_left());
        control.advance((now_searched - searched).max(0.0));
        (spent, learnt, searched) = (spent + length, learnt + share, now_searched);
        length = LONGEST_ROUND.min(2 * length);
    }
}
