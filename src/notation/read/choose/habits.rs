//! How a text goes about its boards, as far as its first pieces show.

use std::collections::{HashMap, HashSet};

use crate::notation::read::assemble::{Found, candidates};
use crate::notation::read::candidate::{Body, Candidate, View};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{HOLE, Label, PairForm, Role, SMALLEST_USUAL};

/// One step between two boards may be chance. So many are a search.
const FEWEST_STEPS: usize = 2;
/// So many boards in order are a list of all that pass some test, and not a search.
const FEWEST_IN_ORDER: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// How the well-formed boards are written.
    pub views: HashSet<View>,
    pub has_solution: bool,
    /// Whether all the well-formed boards but one are solutions.
    pub has_one_misfit: bool,
    /// The unknown words that announce boards here.
    trusted: HashSet<(View, u32)>,
    /// Whether any words announce a step on the way.
    pub has_workings: bool,
    pub trace: Option<Trace>,
    /// The headings that recur with the boards, and the first of them.
    pub captions: HashSet<u32>,
    pub first_caption: u32,
    /// The sizes of the solutions, if each has a part of the text to itself.
    pub sizes: Vec<usize>,
    /// Whether lists and drawings take turns.
    pub draws_each_list: bool,
}

/// Boards that no words mark as steps, and that each lead to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trace {
    /// Queens come and go, as in backtracking.
    Placements,
    /// Queens move, as in a local search.
    Moves,
}

impl Habits {
    /// `boards` are the well-formed ones among what was found.
    pub fn of(found: &[Found], boards: &[&Candidate], size: usize) -> Self {
        let headings = found.iter().filter_map(|found| match found {
            Found::Words(_, label) => Some(*label),
            _ => None,
        });
        let has_solution = boards.iter().any(|board| board.is_solution());
        let mut labels = headings
            .clone()
            .chain(candidates(found).map(|candidate| candidate.label));
        let captions = captions(headings.clone(), boards.len());
        let is_drawn = |board: &Candidate| board.notation() == Notation::Drawing;
        Self {
            views: boards.iter().map(|board| board.view).collect(),
            has_solution,
            has_one_misfit: boards.iter().filter(|board| !board.is_solution()).count() == 1,
            trusted: trusted(found, size, has_solution),
            has_workings: labels.any(|label| label.role == Role::Workings),
            trace: trace(found, size),
            first_caption: headings
                .map(|label| label.wording)
                .find(|wording| captions.contains(wording))
                .unwrap_or(0),
            captions,
            sizes: sizes(found),
            draws_each_list: boards.len().is_multiple_of(2)
                && boards
                    .chunks(2)
                    .all(|pair| is_drawn(pair[0]) != is_drawn(pair[1])),
        }
    }

    pub fn has(&self, notation: Notation) -> bool {
        self.views.iter().any(|view| view.0 == notation)
    }

    pub fn trusts(&self, candidate: &Candidate) -> bool {
        self.trusted
            .contains(&(candidate.view, candidate.label.wording))
    }
}

/// Words announce boards if most of what they announce is well-formed, and that has a solution,
/// or the text has none. Where nothing is well-formed, one damaged board will do.
fn trusted(found: &[Found], size: usize, has_solution: bool) -> HashSet<(View, u32)> {
    let mut groups = HashMap::<_, Vec<&Candidate>>::new();
    for candidate in candidates(found).filter(|candidate| candidate.height() > 1 || size == 1) {
        groups
            .entry((candidate.view, candidate.label.wording))
            .or_default()
            .push(candidate);
    }
    let has_board = candidates(found).any(|candidate| candidate.is_well_formed(size));
    groups.retain(|_, group| {
        let mut boards = group.iter().filter(|board| board.is_well_formed(size));
        let are_most = 2 * boards.clone().count() >= group.len();
        are_most && (!has_solution || boards.any(|board| board.is_solution()))
            || !has_board && group.len() <= 2
    });
    groups.into_keys().collect()
}

fn captions(headings: impl Iterator<Item = Label>, boards: usize) -> HashSet<u32> {
    let mut counts = HashMap::<u32, (usize, Role)>::new();
    headings.for_each(|label| counts.entry(label.wording).or_insert((0, label.role)).0 += 1);
    // A board may be shown in two views under one caption.
    counts.retain(|_, &mut (count, role)| {
        count > 1 && (role == Role::Answer || role == Role::Unknown && 4 * count >= boards)
    });
    counts.into_keys().collect()
}

fn sizes(found: &[Found]) -> Vec<usize> {
    let size = |found: &Found| match found {
        Found::Candidate(board) if board.is_solution() => {
            Some(board.height()).filter(|&size| size > 0)
        }
        _ => None,
    };
    let is_intruder = |three: &[Found]| matches!([0, 1, 2].map(|at| size(&three[at])), [Some(a), Some(b), Some(c)] if a == c && a != b);
    let mut sizes: Vec<usize> = found.iter().filter_map(size).collect();
    sizes.dedup();
    if sizes.len() > 1 && found.windows(3).any(is_intruder) {
        Vec::new()
    } else {
        sizes
    }
}

fn trace(found: &[Found], size: usize) -> Option<Trace> {
    let is_state = |board: &&Candidate| {
        board.height() <= size
            && !board.counts_up(size)
            && (board.height() > 1 || board.notation() == Notation::List)
    };
    let view = candidates(found)
        .find(|board| is_state(board) && board.height() == size)?
        .view;
    let states: Vec<&Candidate> = candidates(found)
        .filter(is_state)
        .filter(|board| board.view == view)
        .collect();
    let placed = |board: &&Candidate| {
        Vec::from_iter(board.queens().into_iter().filter(|queen| queen[1] != HOLE))
    };
    let queens: Vec<Vec<[u32; 2]>> = states.iter().map(placed).collect();
    let solutions: HashSet<_> = states
        .iter()
        .zip(&queens)
        .filter(|(board, _)| board.height() == size && board.is_solution())
        .map(|state| state.1)
        .collect();
    let are_most_steps = |most_moved: usize| {
        let changes = queens
            .windows(2)
            .filter(|pair| pair[0] != pair[1] && !solutions.contains(&pair[0]));
        let moved = |pair: &&[Vec<[u32; 2]>]| {
            pair[1]
                .iter()
                .filter(|queen| pair[0].binary_search(queen).is_err())
                .count()
        };
        let steps = changes
            .clone()
            .filter(|pair| moved(pair) <= most_moved)
            .count();
        steps >= FEWEST_STEPS && 2 * steps > changes.count()
    };
    let is_in_order = queens.len() >= FEWEST_IN_ORDER
        && (queens.is_sorted()
            || queens.is_sorted_by_key(|board| Vec::from_iter(board.iter().rev())));
    let is_score = |found: &Found| match found {
        Found::Words(_, label) => label.role == Role::Score,
        // `h = 3` is also a queen of the eighth letter.
        Found::Candidate(Candidate {
            body: Body::Pairs(pairs, PairForm::Named),
            ..
        }) => matches!(pairs[..], [[7, _]]),
        _ => false,
    };
    let gaps =
        found.split(|found| matches!(found, Found::Candidate(board) if board.is_well_formed(size)));
    let is_scored =
        gaps.filter(|gap| gap.iter().any(is_score)).count() >= FEWEST_STEPS && states.len() > 1;
    // Two queens may swap their columns, but so do those of a list of permutations.
    let most_moved = 1 + usize::from(!solutions.is_empty());
    if size < SMALLEST_USUAL {
        None
    } else if queens.iter().any(|board| board.len() + 1 < size) && are_most_steps(1) {
        Some(Trace::Placements)
    } else {
        (is_scored || solutions.len() <= 1 && !is_in_order && are_most_steps(most_moved))
            .then_some(Trace::Moves)
    }
}
