//! Evening out the chances of a random solution.
//!
//! Take some random queens off, find every way to put them back, and choose one of those at random.
//! A step from one solution to another is then as likely as the step back, so many steps lead
//! towards even chances. As many queens come off as the solver can handle in a moment.

use rand::Rng;
use rand::seq::SliceRandom;

use super::tightest_line::attacks::AttackTable;
use super::tightest_line::{End, Solver};
use crate::base::square::Square;
use crate::board::vacancies::Vacancies;
use crate::error::Result;

const STEPS: usize = 24;
const NODES_A_STEP: u64 = 4000;
/// So many queens have few ways back on any board.
const FIRST_LIFTED: usize = 8;

/// Another solution, given the queens of one.
pub fn reshuffled(
    open: &Vacancies,
    mut queens: Vec<Square>,
    solver: &mut Solver,
    random: &mut impl Rng,
) -> Result<Vec<Square>> {
    let mut lifted = FIRST_LIFTED;
    for _ in 0..STEPS {
        lifted = lifted.min(queens.len());
        queens.shuffle(random);
        let kept = queens[lifted..].iter().map(|&queen| open.number(queen));
        let left = open.after(&Vec::from_iter(kept));
        let (before, mut ways, mut chosen) = (solver.visited, 0u32, Vec::new());
        let end = match AttackTable::new(&left) {
            Some(attacks) => solver.search_all(&attacks, NODES_A_STEP, &mut |columns| {
                ways += 1;
                if random.random_ratio(1, ways) {
                    chosen = left.queens(columns);
                }
                true
            })?,
            None => End::OutOfNodes,
        };
        if end == End::OutOfNodes {
            lifted -= lifted.div_ceil(12);
            continue;
        }
        queens[..lifted].copy_from_slice(&chosen);
        if lifted == queens.len() {
            break;
        }
        lifted += match NODES_A_STEP / (solver.visited - before) {
            ..4 => 0,
            4..100 => lifted.div_ceil(12),
            _ => lifted.div_ceil(4),
        };
    }
    Ok(queens)
}
