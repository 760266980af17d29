//! Whether a text's boards are the states of a search, though no words say so.

use std::collections::HashSet;

use crate::notation::read::assemble::{Found, candidates};
use crate::notation::read::candidate::{Body, Candidate};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{PairForm, Role, SMALLEST_USUAL};

/// One step between two boards may be chance. So many are a search.
const FEWEST_STEPS: usize = 2;
/// So many boards in order are a list of all that pass some test, and not a search.
const FEWEST_IN_ORDER: usize = 4;

/// Boards that each lead to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trace {
    /// Queens come and go, as in backtracking.
    Placements,
    /// Queens move, as in a local search.
    Moves,
    /// A local search that gives the score of each board.
    Scored,
}

type State = Vec<[u32; 2]>;

impl Trace {
    pub fn of(found: &[Found], size: usize) -> Option<Self> {
        let is_state = |board: &&Candidate| {
            let least = match board.view.0 {
                Notation::List => 0,
                Notation::Drawing => size,
                _ => 2,
            };
            size >= SMALLEST_USUAL
                && (least..=size).contains(&board.height())
                && !board.counts_up(size)
        };
        let boards = candidates(found).filter(is_state);
        let view = boards.clone().find(|board| board.height() == size)?.view;
        let boards = boards.filter(|board| board.view == view);
        boards.clone().nth(1)?;
        let gaps = found.split(|at| at.candidate().is_some_and(|at| at.is_well_formed(size)));
        if gaps.filter(|gap| gap.iter().any(is_score)).count() >= FEWEST_STEPS {
            return Some(Self::Scored);
        }
        let states: Vec<State> = boards.clone().map(Candidate::queens).collect();
        let padded = boards.clone().filter(|board| board.padding() > 0).count();
        let solved = boards.filter(|board| board.height() == size && board.is_solution());
        let solutions: HashSet<State> = solved.map(Candidate::queens).collect();
        let is_change = |two: &&[State]| two[0] != two[1] && !solutions.contains(&two[0]);
        let moves = Vec::from_iter(states.windows(2).filter(is_change).map(moved));
        let steps = |most: usize| moves.iter().filter(|&&moved| moved <= most).count();
        let are_most_steps = |most| steps(most) >= FEWEST_STEPS && 2 * steps(most) > moves.len();
        // A row that is not yet filled may also hold a 0.
        let is_filling = states.iter().any(|state| state.len() + 1 < size)
            || 2 * padded > states.len() && !solutions.is_empty();
        if is_filling && are_most_steps(1) {
            return Some(Self::Placements);
        }
        let is_in_order = states.len() >= FEWEST_IN_ORDER
            && (states.is_sorted()
                || states.is_sorted_by(|a, b| a.iter().rev().le(b.iter().rev())));
        // Two queens may swap their columns, but so do those of a list of permutations.
        let is_walk = solutions.len() <= 1 && !is_in_order && are_most_steps(1 + solutions.len());
        // In a list of boards, several rows change now and then.
        let are_all_steps = !solutions.is_empty() && steps(1) == moves.len().max(FEWEST_STEPS);
        (is_walk || are_all_steps).then_some(Self::Moves)
    }
}

/// How many queens of the second state are not in the first.
fn moved(two: &[State]) -> usize {
    let is_new = |queen: &&[u32; 2]| two[0].binary_search(queen).is_err();
    two[1].iter().filter(is_new).count()
}

fn is_score(found: &Found) -> bool {
    match found.candidate().map(|candidate| &candidate.body) {
        // `h = 3` is also a queen of the eighth letter.
        Some(Body::Pairs(pairs, PairForm::Named)) => matches!(pairs[..], [[7, _]]),
        _ => matches!(found, Found::Words(_, label) if label.role == Role::Score),
    }
}
