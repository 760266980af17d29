//! Weigh: what each candidate is offered as, and what the rest of the text states. What that leaves
//! goes to the auditor.

mod answers;
pub mod counts;
mod damage;
mod offers;
pub mod statements;

use self::answers::Answers;
use self::counts::Counted;
use self::offers::{Context, NOT_OFFERED, Weight};
use self::statements::Said;
use super::audit::{self, Auditor};
use super::board::Written;
use super::candidate::{Candidate, Found};
use super::choose::Reading;
use super::choose::course::Course;
use super::ledger::{Ledger, STRUCK};
use super::options::{Notation, ReadOptions};
use super::piece::{Label, Role, SMALLEST_USUAL};
use super::scan::labels;
use super::summary::{Claim, Summary};
use super::vocabulary::{CRASHES, Sense, has, has_digit, has_phrase, is_plain_total, words};
use crate::board::Puzzle;
use crate::error::Error;

/// A longer line states nothing, and could only add to a doubt.
const LONGEST_SENTENCE: usize = 4096;

const CRASH: &str = "this is no board, but the report of an error or a crash; mend the program";

#[derive(Default)]
pub struct Weigher {
    reading: Reading,
    pub options: ReadOptions,
    /// The puzzle whose formula a SAT solver was given, if that is not the empty board.
    pub puzzle: Option<Puzzle>,
    pub summary: Summary,
    pub answers: Answers,
    pub context: Context,
    auditor: Auditor,
    /// The line of a step that no answer has followed yet.
    last_step: Option<usize>,
    /// The size that the last heading stated, or the last board had.
    size_here: Option<usize>,
    is_column_first: bool,
    has_crashed: bool,
}

impl Weigher {
    pub fn new(reading: Reading, options: &ReadOptions) -> Self {
        let mut weigher = Self::default();
        (weigher.summary, weigher.options) = (Summary::new(&reading, options), options.clone());
        weigher.context.given_size = options.size;
        weigher.answers.draws_each_list = reading.habits.draws_each_list;
        Self { reading, ..weigher }
    }

    pub fn take(&mut self, found: Found, ledger: &mut Ledger) {
        let line = found.line();
        self.settle_before(line, ledger);
        match found {
            // What follows a crash is its report.
            Found::Candidate(_) if self.has_crashed => {}
            Found::Candidate(candidate) => self.candidate(candidate, ledger),
            Found::Doubt(_, cause) => self.doubt(line, cause),
            Found::Words(_, label) if self.reading.habits.captions.contains(&label.wording) => {
                self.answers.caption = label.wording;
            }
            Found::Words(_, label) => match label.role {
                Role::ColumnFirst => self.is_column_first = true,
                Role::Plain | Role::Score => {}
                _ => self.answers.section += usize::from(label.wording != 0),
            },
        }
    }

    pub fn finish(&mut self, ledger: &mut Ledger) {
        self.settle_before(usize::MAX, ledger);
        self.answers.ready.extend(self.answers.held.take());
        let name = self.auditor.name.map(|line| (line, audit::NO_VALUE));
        if let Some((line, cause)) = name.or(self.last_step.map(|line| (line, NOT_OFFERED))) {
            self.doubt(line, cause);
        }
    }

    fn doubt(&mut self, line: usize, cause: &str) {
        self.summary.note_doubt(Error::in_line(line, cause));
    }

    fn candidate(&mut self, board: Candidate, ledger: &mut Ledger) {
        self.context.is_after_total = self.summary.ends_in_its_total();
        let weight = offers::weigh(&board, &self.reading, self.context);
        if weight != Weight::Frame {
            let is_first_view = self.context.step.is_none_or(|last| board.is(last));
            self.context.step = (weight == Weight::Step && is_first_view).then_some(board.view.0);
        }
        if weight != Weight::Unused {
            board.spans.iter().for_each(|span| ledger.strike(span));
            self.auditor.name = None;
        }
        let (Reading { layout, habits, .. }, line) = (&self.reading, board.line);
        match weight {
            Weight::Answer(size) => self.answer(board, size),
            Weight::Step => {
                // A backtracker goes on after its last solution.
                let is_spent = self.context.has_answer && habits.course == Course::Placements;
                let is_board = 2 * board.height() > layout.size && !is_spent;
                self.last_step = self.last_step.or(is_board.then_some(line));
                self.summary.note_step(layout.size);
            }
            Weight::Doubt(cause) => self.doubt(line, cause),
            Weight::Frame => self.summary.pass_over(line),
            Weight::Unused => {}
        }
    }

    fn answer(&mut self, found: Candidate, size: usize) {
        let (label, reading) = (found.label, &self.reading);
        let is_called = label.role == Role::Answer;
        let is_search = self.summary.steps > 0 || reading.habits.course == Course::Moves;
        let is_step = matches!(label.role, Role::Workings | Role::Trial) || is_search && !is_called;
        // Boards of another size than the given one are wrong.
        let size = (self.options.size.filter(|_| size == reading.layout.size)).unwrap_or(size);
        // Damage may be the same misreading as a doubt, unless lists beside it are read well.
        let is_read_well = found.is_well_formed(size) && !found.counts_up(size)
            || reading.habits.has_solution && !found.is(Notation::Drawing);
        let is_plain = is_read_well && (is_called || reading.habits.is_among_solutions(&found));
        let mut bases = reading.bases;
        bases.by_column |= self.is_column_first && found.is(Notation::Pairs);
        self.summary.bases.by_column |= bases.by_column;
        (self.context.has_answer, self.last_step, self.size_here) = (true, None, Some(size));
        match Written::of(found, size, bases, self.puzzle.as_ref()) {
            Ok(mut board) => {
                board.is_plainly_offered = is_plain;
                self.answers.add(board, label, is_step, &mut self.summary);
            }
            Err(doubt) => self.summary.note_doubt(doubt),
        }
    }

    /// Accounts for what is left of the lines before one.
    fn settle_before(&mut self, end: usize, ledger: &mut Ledger) {
        while let Some((line, text)) = ledger.next_before(end) {
            if self.summary.doubt.is_some() && text.len() > LONGEST_SENTENCE {
                continue;
            } else if has_phrase(&text, CRASHES) || has(&text, &[Sense::Crash]) {
                self.has_crashed = true;
                self.doubt(line, CRASH);
            } else if labels::is_typed(&text) {
                self.summary.pass_over(line);
            } else {
                self.settle(line, &text);
            }
        }
    }

    fn settle(&mut self, line: usize, text: &str) {
        let (heading, habits) = (labels::heading(text), &self.reading.habits);
        let is_step = habits.is_workings(heading) && !habits.views.is_empty();
        let is_chatter = is_step && heading.role != Role::Workings;
        let size = self.summary.size.or(self.size_here);
        let is_used = !is_chatter && self.take_statements(line, text, heading);
        let Reading { layout, habits, .. } = &self.reading;
        let has_claim = self.summary.claims.last().is_some_and(|at| at.line == line);
        // The size may come later, and a small one may be the first cell after a prompt.
        let here = self.size_here.filter(|&size| size >= SMALLEST_USUAL);
        let is_table = has_claim && layout.size < SMALLEST_USUAL && words(text).next().is_none();
        let usual = (!is_table).then_some(layout.size.max(SMALLEST_USUAL));
        let left = audit::Line {
            text,
            size: size.filter(|&n| n > 0).or(here).or(usual).unwrap_or(0),
            queen: habits.has(Notation::Drawing).then_some(layout.glyphs.queen),
            has_boards: !habits.views.is_empty(),
            has_lists: habits.has(Notation::List),
            packs_digits: habits.has(Notation::Digits),
            names_queens: habits.has(Notation::Pairs) || habits.has(Notation::Algebraic),
            has_claim,
        };
        match self.auditor.objection(line, &left).filter(|_| !is_step) {
            Some((line, cause)) => self.doubt(line, cause),
            None if is_used || !text.contains(char::is_alphanumeric) => {}
            None => self.summary.pass_over(line),
        }
    }

    /// Notes what a line states. Returns whether any of the line is used.
    fn take_statements(&mut self, line: usize, text: &str, heading: Label) -> bool {
        let ((size, statements), has_board) = (statements::read(text), text.contains(STRUCK));
        let last_size = self.answers.held.as_ref().map(|held| held.size);
        self.summary.is_blank &= heading.wording == 0 && text.trim_end().ends_with([':', '?', '>']);
        let said_size = size.filter(|_| words(text).next().is_some());
        self.context.said_size = said_size.or(self.context.said_size);
        self.summary.note_size(said_size);
        self.size_here = (last_size.filter(|_| has_board).or(said_size)).or(self.size_here);
        let is_of_other_size = self.size_here.is_some() && self.size_here != last_size;
        let (boards, mut is_used) = (self.summary.boards, has_board || said_size.is_some());
        let is_listed = text.starts_with('[');
        let is_near = |count: u128| boards > 1 && count.abs_diff(boards as u128) == 1;
        for said in statements {
            // Beside boards, only what is plainly about them counts, or is nearly their number.
            let is_about_them = match said {
                Said::Count(_, Counted::Answer) => self.last_step.is_none() && !is_listed,
                Said::Count(n, Counted::Unnamed) => is_near(n) && !has_board,
                Said::Figures(_) | Said::Count(_, Counted::Size) => false,
                Said::Nothing if heading.role == Role::Answer => is_of_other_size,
                Said::Nothing => is_of_other_size || !text.contains(['[', '(']) && !has_digit(text),
                _ => true,
            };
            if is_about_them || self.reading.habits.views.is_empty() {
                self.summary.note_claim(Claim {
                    line,
                    said,
                    size,
                    size_here: self.size_here,
                    boards_before: boards,
                    wording: heading.wording,
                    names_solutions: has(text, &[Sense::Solution, Sense::Solutions]),
                    is_plain: is_plain_total(text),
                });
                is_used = true;
            }
        }
        is_used
    }
}
