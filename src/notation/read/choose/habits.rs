//! How a text goes about its boards, as far as its first pieces show.

use std::collections::{HashMap, HashSet};

use super::manners::Manners;
use super::trace::Trace;
use crate::notation::read::assemble::{Found, candidates};
use crate::notation::read::candidate::{Candidate, View};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Label, Role};

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// How the well-formed boards are written.
    pub views: HashSet<View>,
    pub has_solution: bool,
    /// The unknown words that announce boards here.
    trusted: HashSet<(View, u32)>,
    pub manners: Manners,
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
        let has_solution = boards.iter().any(|board| board.is_solution());
        let captions = captions(headings.clone(), boards);
        let mut wordings = headings.map(|label| label.wording);
        // Queens that come and go may fill a board by chance.
        let has_scraps =
            candidates(found).any(|at| at.pairs().len() > 1 && !at.is_well_formed(size));
        let has_one_drawing = |two: &[&Candidate]| matches!(two, [a, b] if a.is(Notation::Drawing) != b.is(Notation::Drawing));
        Self {
            views: boards.iter().map(|board| board.view).collect(),
            has_solution,
            trusted: trusted(found, size, has_solution),
            manners: Manners::of(found, boards, &captions),
            trace: Trace::of(found, size),
            first_caption: wordings.find(|words| captions.contains(words)).unwrap_or(0),
            captions,
            sizes: sizes(found),
            draws_each_list: boards.chunks(2).all(has_one_drawing) && !has_scraps,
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
    // The last has the role, since the first may share its line with a prompt.
    for Label { role, wording } in headings {
        let count = counts.get(&wording).map_or(0, |seen| seen.0);
        counts.insert(wording, (count + 1, role));
    }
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
