//! How a text goes about its boards, as far as its first pieces show. A board that is announced
//! otherwise than the solutions are may be no answer, and no word need be known to see that.

use std::collections::HashSet;

use super::course::Course;
use crate::notation::read::candidate::{Candidate, Found, View, candidates};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Label, Role, SMALLEST_USUAL, tally};

/// A text announces its answers in fewer ways. Each costs a comparison for every board.
const MOST_MANNERS: usize = 32;
/// Where more candidates than this are damaged for each whole one, damage is no accident.
const MOST_DAMAGED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// How the well-formed boards are written.
    pub views: HashSet<View>,
    pub has_solution: bool,
    /// How many well-formed boards are no solutions, and how many candidates are not well-formed.
    pub misfits: usize,
    damaged: usize,
    pub are_most_damaged: bool,
    /// The view, the words beside and those above the solutions, or if there is none, the boards.
    manners: Vec<(View, u32, u32)>,
    /// The last line of the solution, if there is only one, and the list does not go on after it.
    only_solution: Option<usize>,
    /// Whether only one board comes before that, and no words but captions and totals after either.
    pub is_bare_pair: bool,
    pub course: Course,
    /// The headings that recur with the boards.
    pub captions: HashSet<u32>,
    /// The words that have more lines than the solutions have queens, and so tell of the search.
    chatter: HashSet<u32>,
    /// Whether no solution is smaller than one before it.
    pub do_sizes_rise: bool,
    /// Whether lists and drawings take turns.
    pub draws_each_list: bool,
    /// Whether a rule or a gap parts the first candidate from the others.
    pub is_first_set_off: bool,
}

impl Habits {
    /// `boards` are the well-formed ones among what was found.
    pub fn of(found: &[Found], boards: &[&Candidate], size: usize) -> Self {
        let all = Vec::from_iter(candidates(found));
        let solved = all.iter().copied().filter(|board| board.is_solution());
        let solutions = Vec::from_iter(boards.iter().copied().filter(|at| at.is_solution()));
        let is_drawn = |board: &Candidate| board.is(Notation::Drawing);
        let are_twins = |two: &[&Candidate]| matches!(two, [a, b] if is_drawn(a) != is_drawn(b));
        // Queens that come and go may fill a board by chance.
        let is_scrap = |at: &&Candidate| at.pairs().len() > 1 && !at.is_well_formed(size);
        let damaged = all.len() - boards.len();
        let mut habits = Self {
            views: boards.iter().map(|board| board.view).collect(),
            has_solution: !solutions.is_empty(),
            misfits: boards.len() - solutions.len(),
            damaged,
            are_most_damaged: damaged > MOST_DAMAGED * boards.len(),
            do_sizes_rise: solved.map(Candidate::height).is_sorted(),
            draws_each_list: boards.chunks(2).all(are_twins) && !all.iter().any(is_scrap),
            is_first_set_off: matches!(all[..], [a, b, c, ..] if 2 * b.line > a.line + c.line),
            ..Self::default()
        };
        for board in (boards.iter()).filter(|at| solutions.is_empty() || at.is_solution()) {
            if habits.manners.len() < MOST_MANNERS && !habits.is_alike(board) {
                let wording = board.label.wording;
                habits.manners.push((board.view, wording, board.heading));
            }
        }
        habits.note_words(found, boards.len(), solutions.len() * size);
        habits.note_course(found, boards, &solutions);
        habits
    }

    fn note_words(&mut self, found: &[Found], boards: usize, queens: usize) {
        let times = tally(found.iter().map(|found| found.label().wording));
        for found in found.iter().filter(|found| found.label().wording != 0) {
            let Label { role, wording } = found.label();
            let (times, is_answer) = (times[&wording], role == Role::Answer);
            // A board may be shown in two views under one caption.
            let is_regular = role != Role::Workings && 2 * times * self.views.len() > boards;
            if matches!(found, Found::Words(..)) && times > 1 && (is_answer || is_regular) {
                self.captions.insert(wording);
            }
            let is_usual = is_answer || self.manners.iter().any(|manner| manner.1 == wording);
            if self.has_solution && times > queens + 1 && !is_usual {
                self.chatter.insert(wording);
            }
        }
    }

    fn note_course(&mut self, found: &[Found], boards: &[&Candidate], solutions: &[&Candidate]) {
        let Some(first) = boards.first() else { return };
        let size = first.height();
        let last = solutions.last().map_or(usize::MAX, |last| last.line);
        let views = HashSet::<_>::from_iter(solutions.iter().map(|at| at.view)).len();
        let shown = || HashSet::<_>::from_iter(solutions.iter().map(|at| (at.view, at.queens())));
        let are_several = solutions.len() > views && shown().len() > views
            || !self.has_solution && boards.len() > 2;
        let goes_on = boards.iter().any(|at| at.line > last && self.is_alike(at));
        self.only_solution = (self.has_solution && !are_several && !goes_on).then_some(last);

        let is_aside = |found: &Found| match *found {
            Found::Words(line, at) if line > last => matches!(at.role, Role::Score | Role::Answer),
            Found::Words(line, label) => line > first.line && label.role != Role::Answer,
            _ => false,
        };
        self.is_bare_pair = boards.len() <= 1 + views && !found.iter().any(is_aside);

        let is_board = |at: &Found| matches!(at, Found::Candidate(at) if at.is_well_formed(size));
        let has_score = |gap: &&[Found]| gap.iter().any(|at| at.label().role == Role::Score);
        let is_scored = found.split(is_board).filter(has_score).count() > 1;
        let is_working = |at: &&Found| at.label().role == Role::Workings && at.line() <= last;
        // Over several solutions, one such word is only a title.
        let has_workings = found.iter().filter(is_working).count() > usize::from(are_several);
        let fellow = candidates(found).find(|board| self.is_fellow(board));
        let view = fellow.unwrap_or(first).view;
        let is_state = |at: &&Candidate| at.view == view && at.may_be_state(size);
        let states = Vec::from_iter(candidates(found).filter(is_state));
        if size >= SMALLEST_USUAL && (states.len() > 1 || is_scored) {
            self.course = Course::of(&states, size, is_scored);
        }
        if size >= SMALLEST_USUAL && has_workings && self.course == Course::Listing {
            self.course = Course::Unclear;
        }
    }

    pub fn has(&self, notation: Notation) -> bool {
        self.views.iter().any(|view| view.0 == notation)
    }

    /// Whether some well-formed board is written as this is.
    pub fn is_fellow(&self, board: &Candidate) -> bool {
        self.views.contains(&board.view)
    }

    pub fn is_workings(&self, label: Label) -> bool {
        label.role == Role::Workings || self.chatter.contains(&label.wording)
    }

    /// Whether a board is announced as the solutions are. Damage may change the view of one.
    pub fn is_alike(&self, board: &Candidate) -> bool {
        let is_the_flaw = || self.misfits + self.damaged == 1 && !board.is_solution();
        self.manners.iter().any(|&(view, wording, heading)| {
            let is_twin = self.draws_each_list && view.0 != board.view.0;
            let is_same = wording == board.label.wording && (view == board.view || is_the_flaw());
            heading == board.heading && (is_twin || is_same)
        })
    }

    /// Whether a board is announced just as several solutions are.
    pub fn is_among_solutions(&self, board: &Candidate) -> bool {
        self.has_solution && self.only_solution.is_none() && self.is_alike(board)
    }

    /// Whether the text's only solution is still to come, as in a local search.
    pub fn leads_to_solution(&self, board: &Candidate) -> bool {
        self.only_solution.is_some_and(|line| board.line < line)
    }
}
