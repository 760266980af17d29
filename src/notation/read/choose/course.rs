//! Whether a text's bad boards are its answers or the states of a search, whatever its language.

use std::collections::{BTreeSet, HashSet};

use crate::notation::read::candidate::Candidate;
use crate::notation::read::piece::{HOLE, Kind, MOST_JOINED, Piece, Role, commonest};

/// One step between two boards may be chance. So many are a search.
const FEWEST_STEPS: usize = 2;
/// So many boards are seldom in order by chance.
const FEWEST_IN_ORDER: usize = 5;
/// A search meets at least so many other states for each solution.
const STATES_A_SOLUTION: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Course {
    /// Answers, right or wrong.
    #[default]
    Listing,
    /// Either that or a search.
    Unclear,
    /// Queens come and go, as in backtracking.
    Placements,
    /// Whole boards lead to solutions, as in a local search.
    Moves,
}

type State = Vec<[u32; 2]>;

impl Course {
    /// The boards are all written alike. `is_scored` if a score follows several of them.
    pub fn of(boards: &[&Candidate], size: usize, is_scored: bool) -> Self {
        let states = Vec::from_iter(boards.iter().map(|board| board.queens()));
        let is_solved = |board: &&&Candidate| board.height() == size && board.is_solution();
        let solved = boards.iter().filter(is_solved);
        let solutions: HashSet<State> = solved.clone().map(|board| board.queens()).collect();
        let misfits = boards.len() - solved.count();
        let is_change = |two: &&[State]| two[0] != two[1] && !solutions.contains(&two[0]);
        let moves = Vec::from_iter(states.windows(2).filter(is_change).map(moved));
        let steps = moves.iter().filter(|&&moved| moved <= 1).count();
        // A row that is not yet filled may also hold a 0.
        let padded = boards.iter().filter(|board| board.padding() > 0).count();
        let is_filling = states.iter().any(|state| state.len() + 1 < size)
            || 2 * padded > states.len() && !solutions.is_empty();
        let is_end = solutions.len() == 1 && boards.last().filter(is_solved).is_some();
        let is_climb = is_end && states.iter().all(|state| state.len() >= size);
        let is_announced = is_climb && boards[boards.len() - 1].label.role == Role::Answer;
        // Two queens may swap their columns.
        let is_walk = is_climb && moves.iter().max().is_some_and(|&most| most <= 2);
        let is_in_order = states.len() + 1 >= FEWEST_IN_ORDER && are_in_order(&states);
        let are_solutions_rare = misfits >= STATES_A_SOLUTION * solutions.len().max(1);
        match is_in_order {
            _ if (is_announced || is_walk) && misfits >= FEWEST_STEPS => Self::Moves,
            _ if is_filling && steps >= FEWEST_STEPS && 2 * steps > moves.len() => Self::Placements,
            _ if is_scored || is_end && are_solutions_rare => Self::Moves,
            _ if is_walk && !is_announced => Self::Unclear,
            // In a list of boards, several rows change now and then.
            _ if !solutions.is_empty() && steps == moves.len().max(FEWEST_STEPS) => Self::Moves,
            false if are_solutions_rare => Self::Moves,
            false if misfits >= FEWEST_IN_ORDER.max(solutions.len()) => Self::Unclear,
            _ => Self::Listing,
        }
    }
}

/// Whether some pieces are a backtracker's walk through its tree: lists that grow by a queen at a
/// time, or single queens whose rows go up by one and fall back before the board is full.
pub fn is_traced(sample: &[Piece]) -> bool {
    let (mut lists, mut rows) = (Vec::<&[u32]>::new(), Vec::new());
    for piece in sample {
        match &piece.kind {
            Kind::Run(run) => lists.extend(run.numbers.split(|&at| at == HOLE).next()),
            // So many are a huge board, and are not copied.
            Kind::Pairs(found) if found.pairs.len() == MOST_JOINED => {}
            Kind::Pairs(found) if found.are_stacked || found.pairs.len() == 1 => {
                lists.extend(found.pairs.iter().map(|at| &at.numbers[..]));
                rows.extend(found.pairs.iter().map(|at| (found.pattern, at.numbers[0])));
            }
            _ => {}
        }
    }
    let grows = |two: &&[&[u32]]| two[1].split_last().is_some_and(|last| last.1 == two[0]);
    let has_grown = lists.windows(2).filter(grows).count() >= FEWEST_STEPS;
    let usual = commonest(rows.iter().map(|row| row.0));
    rows.retain(|row| Some(row.0) == usual);
    let (first, last) = (rows.iter().min(), rows.iter().max());
    let turns_back = !rows.is_sorted_by(|a, b| a <= b || Some(a) == last);
    let tries_again = !rows.is_sorted_by(|a, b| a < b || Some(b) == first);
    let goes_down = rows.first() == first && rows.is_sorted_by(|a, b| b.1.saturating_sub(a.1) <= 1);
    has_grown || goes_down && turns_back && tries_again && rows.last() != first
}

/// How many queens of the second state are not in the first.
fn moved(two: &[State]) -> usize {
    let is_new = |queen: &&[u32; 2]| two[0].binary_search(queen).is_err();
    two[1].iter().filter(is_new).count()
}

/// A search that lists all it finds goes in order: by rows or by columns, from either end, and up or
/// down. The states of a local search do not. Old queens that were left on show no order either way.
fn are_in_order(states: &[State]) -> bool {
    let alike = states.iter().filter(|state| state.len() == states[0].len());
    let ways = [(0, 1), (0, -1), (1, 1), (1, -1)];
    ways.into_iter().any(|(side, sign)| {
        let turn = |queen: &[u32; 2]| (sign * i64::from(queen[side]), queen[1 - side]);
        let turned = |state: &State| BTreeSet::from_iter(state.iter().map(turn));
        let keys = Vec::from_iter(alike.clone().map(turned));
        let up = keys.windows(2).filter(|two| two[0] < two[1]).count();
        let down = keys.windows(2).filter(|two| two[0] > two[1]).count();
        // A second method, or a damaged board, may break the order now and then.
        FEWEST_IN_ORDER * up.min(down) <= up + down
    })
}
