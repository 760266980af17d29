//! How a text goes about its boards, as far as its first pieces show.

use std::collections::{HashMap, HashSet};

use super::trace::Trace;
use crate::notation::read::assemble::{Found, candidates};
use crate::notation::read::candidate::{Candidate, View};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Label, Role};

/// A text announces its answers in fewer ways. Each costs a comparison for every board.
const MOST_MANNERS: usize = 32;

/// How a board is announced: its view, the words beside it, and those above it.
type Manner = (View, u32, u32);

fn manner(board: &Candidate) -> Manner {
    (board.view, board.label.wording, board.heading)
}

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// How the well-formed boards are written.
    pub views: HashSet<View>,
    pub has_solution: bool,
    /// How many well-formed boards are no solutions.
    pub misfits: usize,
    /// The unknown words that announce boards here.
    trusted: HashSet<(View, u32)>,
    /// How the solutions are announced, or if there is none, the well-formed boards.
    manners: Vec<Manner>,
    /// The first line of the solution, if there is only one.
    only_solution: Option<usize>,
    /// Whether words announce steps before the last solution. Over several, once is only a title.
    pub has_workings: bool,
    /// Whether anything but captions and totals is said after the first board.
    has_asides: bool,
    pub trace: Option<Trace>,
    /// The headings that recur with the boards, and the first of them.
    pub captions: HashSet<u32>,
    pub first_caption: u32,
    /// The sizes of the solutions, if each has a part of the text to itself.
    pub sizes: Vec<usize>,
    /// Whether lists and drawings take turns.
    pub draws_each_list: bool,
}

impl Habits {
    /// `boards` are the well-formed ones among what was found.
    pub fn of(found: &[Found], boards: &[&Candidate], size: usize) -> Self {
        let headings = found.iter().filter_map(Found::heading);
        let solutions = Vec::from_iter(boards.iter().copied().filter(|board| board.is_solution()));
        let has_solution = !solutions.is_empty();
        let models = if has_solution { &solutions } else { boards };
        let mut manners = Vec::from_iter(models.iter().map(|board| manner(board)));
        manners.dedup();
        manners.truncate(MOST_MANNERS);
        let different = HashSet::<_>::from_iter(solutions.iter().map(|at| (at.view, at.queens())));
        let views = HashSet::<_>::from_iter(solutions.iter().map(|board| board.view));
        let only_solution = solutions.first().filter(|_| different.len() == views.len());
        let captions = captions(headings.clone(), boards);
        let last = solutions.last().map_or(usize::MAX, |last| last.line);
        let is_working = |found: &Found| {
            let label = found.heading().or(found.candidate().map(|at| at.label));
            found.line() <= last && label.is_some_and(|label| label.role == Role::Workings)
        };
        let later = found.iter().skip_while(|found| found.candidate().is_none());
        let is_aside = |found: &Found| match found {
            Found::Words(_, at) => at.role != Role::Remark && !captions.contains(&at.wording),
            Found::Candidate(at) => at.height() == size && !at.is_well_formed(size),
            Found::Doubt(..) => false,
        };
        let mut wordings = headings.map(|label| label.wording);
        let is_scrap = |at: &&Candidate| at.pairs().len() > 1 && !at.is_well_formed(size);
        let scraps = candidates(found).filter(is_scrap).count();
        let has_one_drawing = |two: &[&Candidate]| matches!(two, [a, b] if a.is(Notation::Drawing) != b.is(Notation::Drawing));
        Self {
            views: boards.iter().map(|board| board.view).collect(),
            has_solution,
            misfits: boards.len() - solutions.len(),
            manners,
            only_solution: only_solution.map(|board| board.line),
            trusted: trusted(found, size, has_solution),
            has_workings: found.iter().filter(|at| is_working(at)).count()
                > usize::from(only_solution.is_none()),
            has_asides: later.skip(1).any(is_aside),
            trace: Trace::of(found, size),
            first_caption: wordings.find(|words| captions.contains(words)).unwrap_or(0),
            captions,
            sizes: sizes(found),
            draws_each_list: boards.chunks(2).all(has_one_drawing) && scraps < boards.len(),
        }
    }

    pub fn has(&self, notation: Notation) -> bool {
        self.views.iter().any(|view| view.0 == notation)
    }

    /// Whether some well-formed board is written as this is.
    pub fn is_fellow(&self, board: &Candidate) -> bool {
        self.views.contains(&board.view)
    }

    /// Whether no words stand beside a candidate, or such as announce an answer here.
    pub fn offers(&self, Candidate { view, label, .. }: &Candidate) -> bool {
        match label.role {
            Role::Unknown | Role::Method => self.trusted.contains(&(*view, label.wording)),
            role => matches!(role, Role::Plain | Role::Answer),
        }
    }

    /// Whether a well-formed board is an answer, be it a solution or not.
    pub fn is_usual(&self, board: &Candidate) -> bool {
        matches!(board.label.role, Role::Plain | Role::Answer)
            && !matches!(board.view.0, Notation::Digits | Notation::Pairs)
            && !(self.trace.is_some() || self.has_workings || self.leads_to_solution(board))
            && self.manners.contains(&manner(board))
    }

    /// Whether a board is announced just as several solutions are.
    pub fn is_among_solutions(&self, board: &Candidate) -> bool {
        self.has_solution && self.only_solution.is_none() && self.manners.contains(&manner(board))
    }

    /// Whether the text's only solution is still to come, as in a local search.
    pub fn leads_to_solution(&self, board: &Candidate) -> bool {
        self.only_solution.is_some_and(|line| board.line < line)
    }

    /// Whether a board that is no solution is shown otherwise than the solutions are, or amid signs
    /// of a search. No word need be known for that, so it holds in any language.
    pub fn sets_apart(&self, board: &Candidate, follows_answer: bool) -> bool {
        let own = manner(board);
        let has_view = self.manners.iter().any(|other| other.0 == own.0);
        let has_words = self.manners.iter().any(|other| other.1 == own.1);
        let is_alike = self.manners.contains(&own)
            || (self.draws_each_list || has_view && own.1 == 0 && follows_answer)
                && self.manners.iter().any(|other| other.2 == own.2);
        match (board.label.role, self.leads_to_solution(board)) {
            _ if !self.has_solution => false,
            (Role::Answer, true) => self.has_workings || !is_alike,
            (Role::Answer, false) => !has_words && own.1 != 0 && own.2 != 0 && !is_alike,
            (Role::Plain, true) if self.misfits <= 1 => {
                self.has_workings || self.has_asides || !is_alike
            }
            (_, true) => true,
            // The first board may have lost its caption to a title or a prompt.
            _ => self.has_workings || !is_alike && (follows_answer || !has_view),
        }
    }
}

/// Words announce boards if most of what they announce is well-formed, and that has a solution,
/// or the text has none. Where nothing is well-formed, one damaged board will do.
fn trusted(found: &[Found], size: usize, has_solution: bool) -> HashSet<(View, u32)> {
    let mut groups = HashMap::<_, Vec<&Candidate>>::new();
    for candidate in candidates(found).filter(|candidate| candidate.height() > 1 || size == 1) {
        let key = (candidate.view, candidate.label.wording);
        groups.entry(key).or_default().push(candidate);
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

fn captions(headings: impl Iterator<Item = Label>, boards: &[&Candidate]) -> HashSet<u32> {
    let mut counts = HashMap::<u32, (usize, Role)>::new();
    headings.for_each(|label| counts.entry(label.wording).or_insert((0, label.role)).0 += 1);
    // A board may be shown in two views under one caption.
    let views = HashSet::<_>::from_iter(boards.iter().map(|board| board.view)).len();
    counts.retain(|&wording, &mut (count, role)| match role {
        _ if count < 2 || wording == 0 => false,
        Role::Unknown | Role::Remark | Role::Effort => 2 * count * views > boards.len(),
        _ => role == Role::Answer,
    });
    counts.into_keys().collect()
}

fn sizes(found: &[Found]) -> Vec<usize> {
    let size = |found: &Found| {
        let solution = found.candidate().filter(|board| board.is_solution());
        solution.map_or(0, Candidate::height)
    };
    let mut sizes: Vec<usize> = found.iter().map(size).collect();
    let is_intruder = |three: &[usize]| !three.contains(&0) && three[0] == three[2];
    sizes.dedup();
    let has_intruder = sizes.windows(3).any(is_intruder);
    sizes.retain(|&size| size > 0 && !has_intruder);
    sizes.dedup();
    sizes
}
