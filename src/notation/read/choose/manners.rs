//! How a text announces its solutions. A board that is announced otherwise may be no answer, and no
//! word need be known to see that, so it holds in any language.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashSet};

use crate::notation::read::assemble::{Found, candidates};
use crate::notation::read::candidate::{Candidate, View};
use crate::notation::read::piece::Role;

/// A text announces its answers in fewer ways. Each costs a comparison for every board.
const MOST_MANNERS: usize = 32;
/// So many bad boards are seldom in order by chance.
const FEWEST_WANDERING: usize = 5;
/// A search meets at least so many other states for each solution.
const STATES_A_SOLUTION: usize = 8;

/// A board's view, the words beside it, and those above it.
type Manner = (View, u32, u32);

fn manner(board: &Candidate) -> Manner {
    (board.view, board.label.wording, board.heading)
}

#[derive(Clone, Debug, Default)]
pub struct Manners {
    /// Those of the solutions, or if there is none, of the well-formed boards.
    known: Vec<Manner>,
    has_solution: bool,
    /// How many well-formed boards are no solutions.
    pub misfits: usize,
    /// Whether all the candidates but one are solutions.
    has_one_flaw: bool,
    /// The first line of the solution, if there is only one, and the list does not go on after it.
    only_solution: Option<usize>,
    /// Whether words announce steps before the last solution. Over several, once is only a title.
    pub has_workings: bool,
    /// Whether anything but boards, captions and totals follows the first board.
    has_asides: bool,
    /// Whether most boards are no solutions, and come in no order.
    is_wandering: bool,
    /// Whether the bad boards are the states of a search beyond doubt: solutions are rare among
    /// those that wander, or they lead to the only one and are called by several names.
    pub is_search: bool,
}

impl Manners {
    pub fn of(found: &[Found], boards: &[&Candidate], captions: &HashSet<u32>) -> Self {
        let solutions = Vec::from_iter(boards.iter().copied().filter(|board| board.is_solution()));
        let (has_solution, mut known) = (!solutions.is_empty(), Vec::new());
        for board in if has_solution { &solutions } else { boards } {
            if known.len() < MOST_MANNERS && !known.contains(&manner(board)) {
                known.push(manner(board));
            }
        }
        let differs = |at: usize| {
            let (before, board) = (&solutions[..at], solutions[at]);
            let fellow = before.iter().find(|other| other.view == board.view);
            fellow.is_some_and(|fellow| fellow.queens() != board.queens())
        };
        let are_several = (0..solutions.len()).any(differs) || !has_solution && boards.len() > 2;
        let last = solutions.last().map_or(usize::MAX, |last| last.line);
        let goes_on = |board: &&Candidate| board.line > last && known.contains(&manner(board));
        let is_only = !are_several && !boards.iter().any(goes_on);
        let is_working = |found: &&Found| {
            let label = found.heading().or(found.candidate().map(|at| at.label));
            found.line() <= last && label.is_some_and(|label| label.role == Role::Workings)
        };
        let size = boards.first().map_or(0, |board| board.height());
        let is_aside = |found: &Found| match found {
            Found::Words(line, at) if *line < last => at.role != Role::Answer,
            Found::Words(_, at) => at.role != Role::Remark && !captions.contains(&at.wording),
            Found::Candidate(at) => at.height() == size && !at.is_well_formed(size),
            Found::Doubt(..) => false,
        };
        let later = found.iter().skip_while(|found| found.candidate().is_none());
        let misfits = boards.len() - solutions.len();
        let is_wandering =
            misfits >= FEWEST_WANDERING.max(solutions.len()) && !are_in_order(boards);
        let bad = boards
            .iter()
            .filter(|board| board.line < last && !board.is_solution());
        let names = || HashSet::<_>::from_iter(bad.map(|board| board.label.wording));
        Self {
            known,
            has_solution,
            misfits,
            is_wandering,
            is_search: is_wandering && misfits >= STATES_A_SOLUTION * solutions.len()
                || has_solution && is_only && names().len() > 2,
            has_one_flaw: candidates(found).count() == solutions.len() + 1,
            only_solution: solutions.first().filter(|_| is_only).map(|at| at.line),
            has_workings: found.iter().filter(is_working).count() > usize::from(are_several),
            has_asides: later.skip(1).any(is_aside),
        }
    }

    /// Whether the words of a well-formed board make it an answer, be it a solution or not.
    pub fn is_usual(&self, board: &Candidate) -> bool {
        matches!(board.label.role, Role::Plain | Role::Answer)
            && !(self.has_workings || self.is_wandering || self.leads_to_solution(board))
            && self.known.contains(&manner(board))
    }

    /// Whether a board is announced just as several solutions are.
    pub fn is_among_solutions(&self, board: &Candidate) -> bool {
        self.has_solution && self.only_solution.is_none() && self.known.contains(&manner(board))
    }

    /// Whether the text's only solution is still to come, as in a local search.
    pub fn leads_to_solution(&self, board: &Candidate) -> bool {
        self.only_solution.is_some_and(|line| board.line < line)
    }

    /// Whether a board that is no solution is shown otherwise than the solutions are, or amid signs
    /// of a search. One that `has_twin` in another view needs only their heading.
    pub fn sets_apart(&self, board: &Candidate, follows_answer: bool, has_twin: bool) -> bool {
        let own @ (view, wording, heading) = manner(board);
        let has_view = self.has_one_flaw || self.known.iter().any(|other| other.0 == view);
        let has_words = wording == 0 || self.known.iter().any(|other| other.1 == wording);
        let is_alike = self.known.contains(&own)
            || (has_twin || has_view && wording == 0 && follows_answer)
                && self.known.iter().any(|other| other.2 == heading);
        match (board.label.role, self.leads_to_solution(board)) {
            (Role::Answer, _) if !self.has_solution => false,
            _ if self.has_workings => true,
            (Role::Plain | Role::Unknown | Role::Method, _) if self.is_wandering => true,
            _ if !self.has_solution => false,
            (Role::Answer, true) => !is_alike,
            // Its heading may announce the board beside it.
            (Role::Answer, false) => !has_words && heading != 0 && !is_alike,
            (Role::Plain, true) => self.misfits > 1 || self.has_asides || !is_alike,
            (_, true) => true,
            // The first board may have lost its caption to a title or a prompt.
            (_, false) => !is_alike && (follows_answer || !has_view),
        }
    }
}

/// A search that lists all it finds goes in order: by rows or by columns, from either end, and up or
/// down. The states of a local search do not. Old queens that were left on show no order either way.
fn are_in_order(boards: &[&Candidate]) -> bool {
    let is_full = |board: &&&Candidate| {
        board.view == boards[0].view && board.queens().len() == board.height()
    };
    let turns: [fn([u32; 2]) -> [u32; 2]; 4] = [
        |[row, column]| [row, column],
        |[row, column]| [!row, column],
        |[row, column]| [column, row],
        |[row, column]| [!column, row],
    ];
    turns.into_iter().any(|turn| {
        let turned = |board: &&Candidate| BTreeSet::from_iter(board.queens().into_iter().map(turn));
        let keys = Vec::from_iter(boards.iter().filter(is_full).map(turned));
        let steps = |way| {
            keys.windows(2)
                .filter(|two| two[0].cmp(&two[1]) == way)
                .count()
        };
        // A second method, or a damaged board, may break the order now and then.
        let [up, down] = [Ordering::Less, Ordering::Greater].map(steps);
        FEWEST_WANDERING * up.min(down) <= up + down
    })
}
