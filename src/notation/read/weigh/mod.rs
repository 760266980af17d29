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
use super::assemble::Found;
use super::audit;
use super::board::Written;
use super::candidate::{Body, Candidate};
use super::choose::Reading;
use super::ledger::{Ledger, STRUCK};
use super::options::{Notation, ReadOptions};
use super::piece::{Label, PairForm, Role, SMALLEST_USUAL};
use super::scan::labels;
use super::summary::{Claim, Summary};
use super::vocabulary::{CRASHES, Sense, has, has_digit, has_phrase, is_plain_total, words};
use crate::board::Puzzle;
use crate::error::Error;
use crate::notation::drawing::UNDECODED;

/// A longer line states nothing, and could only add to a doubt.
const LONGEST_SENTENCE: usize = 4096;

const ONE_SHORT: &str =
    "this board is one row short of the size that the text states; give the size";
const CUT: &str = "the text is cut short within this board; give the whole output";
const CRASH: &str = "this is no board, but the report of an error or a crash; mend the program";
const UNDECODABLE: &str = "the squares here cannot be told apart, as the text is not UTF-8 but perhaps Windows-1252; save it as UTF-8";

#[derive(Default)]
pub struct Weigher {
    reading: Reading,
    pub options: ReadOptions,
    /// The puzzle whose formula a SAT solver was given, if that is not the empty board.
    pub puzzle: Option<Puzzle>,
    pub summary: Summary,
    pub answers: Answers,
    context: Context,
    pending: audit::Pending,
    /// The line of a step that no answer has followed yet.
    last_step: Option<usize>,
    /// The size that the last heading stated, or the last board had.
    size_here: Option<usize>,
    is_column_first: bool,
    has_crashed: bool,
}

impl Weigher {
    pub fn new(reading: Reading, options: &ReadOptions, underlined: Option<usize>) -> Self {
        let mut weigher = Self {
            summary: Summary::new(&reading, options),
            options: options.clone(),
            ..Self::default()
        };
        (weigher.context.given_size, weigher.context.underlined) = (options.size, underlined);
        weigher.answers.caption = reading.habits.first_caption;
        weigher.answers.draws_each_list = reading.habits.draws_each_list;
        Self { reading, ..weigher }
    }

    /// `may_be_cut` is whether the input ends within it.
    pub fn take(&mut self, found: Found, may_be_cut: bool, ledger: &mut Ledger) {
        self.settle_before(found.line(), ledger);
        match found {
            Found::Candidate(candidate) => self.candidate(candidate, may_be_cut, ledger),
            Found::Doubt(line, cause) => self.doubt(line, cause),
            Found::Words(_, Label { role, wording }) => match role {
                _ if self.reading.habits.captions.contains(&wording) => {
                    self.answers.caption = wording
                }
                Role::ColumnFirst => self.is_column_first = true,
                Role::Plain | Role::Score => {}
                _ => self.answers.section += usize::from(wording != 0),
            },
        }
    }

    pub fn finish(&mut self, ledger: &mut Ledger) {
        self.settle_before(usize::MAX, ledger);
        self.answers.ready.extend(self.answers.held.take());
        if let Some(line) = self.pending.name {
            self.doubt(line, audit::NO_VALUE);
        }
        if let Some(line) = self.last_step {
            self.doubt(line, NOT_OFFERED);
        }
    }

    fn doubt(&mut self, line: usize, cause: &str) {
        self.summary.note_doubt(Error::in_line(line, cause));
    }

    /// The weight of a candidate, unless the text around it casts doubt on that.
    fn weight(&self, board: &Candidate, may_be_cut: bool, ledger: &Ledger) -> Weight {
        let size = self.reading.layout.size;
        let is_undecoded = || board.spans.iter().any(|span| ledger.has(span, UNDECODED));
        let (is_given, said_size) = (self.options.size.is_some(), self.context.said_size);
        let weight = offers::weigh(board, &self.reading, self.context);
        match (weight, &board.body) {
            (Weight::Answer(_), _) if self.has_crashed => Weight::Unused,
            (Weight::Doubt(_), _) if board.is_blank() && self.summary.ends_in_its_total() => {
                Weight::Frame
            }
            // A board that has lost a row can be a right one of the next smaller size.
            (Weight::Answer(at), _)
                if said_size == Some(at + 1) && !is_given && board.is_solution() =>
            {
                Weight::Doubt(ONE_SHORT)
            }
            (Weight::Answer(at), _)
                if may_be_cut && self.context.has_answer && !board.is_well_formed(at) =>
            {
                Weight::Doubt(CUT)
            }
            (Weight::Answer(at), Body::Drawn(grid))
                if (grid.queens.is_empty() || !board.is_well_formed(at)) && is_undecoded() =>
            {
                Weight::Doubt(UNDECODABLE)
            }
            // No word of it need be known for it to be written as the queens of the boards are.
            (Weight::Unused, Body::Pairs(pairs, form))
                if self.reading.habits.is_fellow(board)
                    && pairs[0][0] as usize <= size
                    && (*form == PairForm::Named || pairs.len() > 1) =>
            {
                Weight::Doubt(NOT_OFFERED)
            }
            // What is left of a board is no company for a count.
            (Weight::Unused, Body::Pairs(pairs, PairForm::Named))
                if self.reading.habits.views.is_empty()
                    && pairs.len() > 1
                    && pairs
                        .as_flattened()
                        .iter()
                        .all(|&at| Some(at as usize) <= self.options.size) =>
            {
                Weight::Doubt(NOT_OFFERED)
            }
            (weight, _) => weight,
        }
    }

    fn candidate(&mut self, board: Candidate, may_be_cut: bool, ledger: &mut Ledger) {
        let (weight, line) = (self.weight(&board, may_be_cut, ledger), board.line);
        self.pending.name = None;
        if weight != Weight::Frame {
            let is_first_view = self.context.step.is_none_or(|last| board.is(last));
            self.context.step = (weight == Weight::Step && is_first_view).then_some(board.view.0);
            self.context.scrap = matches!(weight, Weight::Step | Weight::Unused).then_some(line);
        }
        let marks = [',', '|', ' ']
            .map(|mark| board.is(Notation::Drawing) && ledger.has(&board.spans[0], mark));
        if weight != Weight::Unused {
            board.spans.iter().for_each(|span| ledger.strike(span));
        }
        match weight {
            Weight::Answer(size) => self.answer(board, size, marks),
            Weight::Step => {
                let is_board = 2 * board.height() > self.reading.layout.size;
                self.last_step = self.last_step.or(is_board.then_some(line));
                self.summary.steps += 1;
            }
            Weight::Doubt(cause) => self.doubt(line, cause),
            Weight::Frame => self.summary.pass_over(line),
            Weight::Unused => {}
        }
    }

    fn answer(&mut self, candidate: Candidate, size: usize, marks: [bool; 3]) {
        let (Candidate { label, view, .. }, reading) = (&candidate, &self.reading);
        let is_step = matches!(label.role, Role::Workings | Role::Method)
            || (reading.habits.trace.is_some() || self.summary.steps > 0)
                && label.role != Role::Answer;
        let list = self.answers.list(label.wording, *view, is_step);
        let is_plainly_offered =
            label.role == Role::Answer || reading.habits.manners.is_among_solutions(&candidate);
        let mut options = self.options.clone();
        if size != reading.layout.size || options.size.is_none() {
            options.size = Some(size);
        }
        options.by_column |= self.is_column_first && view.0 == Notation::Pairs;
        self.summary.by_column |= options.by_column;
        (self.context.has_answer, self.last_step, self.size_here) = (true, None, options.size);
        match Written::of(candidate, reading.bases, &options, self.puzzle.as_ref()) {
            Ok(mut board) => {
                (board.list, board.marks, board.is_plainly_offered) =
                    (list, marks, is_plainly_offered);
                self.answers.add(board, is_step, &mut self.summary);
            }
            Err(doubt) => self.summary.note_doubt(doubt),
        }
    }

    /// Accounts for what is left of the lines before one.
    fn settle_before(&mut self, end: usize, ledger: &mut Ledger) {
        while let Some((line, text)) = ledger.next_before(end) {
            let role = labels::of_whole_line(&text);
            let is_comment = self.reading.layout.has_comments && role == Some(Role::Comment);
            if self.summary.doubt.is_some() && text.len() > LONGEST_SENTENCE {
                continue;
            } else if has_phrase(&text, CRASHES) && !is_comment {
                self.has_crashed = true;
                self.doubt(line, CRASH);
            } else if is_comment || role == Some(Role::Typed) {
                self.summary.pass_over(line);
            } else {
                self.settle(line, text);
            }
        }
    }

    fn settle(&mut self, line: usize, mut text: String) {
        if let Some((line, cause)) = self.pending.objection(line, &text) {
            self.doubt(line, cause);
        }
        let heading = labels::heading(&text);
        let is_step = heading.role == Role::Workings && !self.reading.habits.views.is_empty();
        let (whole, size) = (
            text.clone(),
            self.summary.size.or(self.size_here).unwrap_or(0),
        );
        let is_used = self.take_statements(line, &mut text, heading);
        let has_lists = self.reading.habits.has(Notation::List);
        let list = (text != whole).then(|| audit::objection_to_counts(&whole, size, has_lists));
        let objection = list.flatten().or_else(|| self.objection(line, &text));
        match objection.filter(|_| !is_step) {
            Some(cause) => self.doubt(line, cause),
            None if is_used || !text.contains(char::is_alphanumeric) => {}
            None => self.summary.pass_over(line),
        }
    }

    /// Notes what a line states, and strikes that out. Returns whether any of the line is used.
    fn take_statements(&mut self, line: usize, text: &mut String, heading: Label) -> bool {
        let (statements, has_board) = (statements::read(text), text.contains(STRUCK));
        let last_size = self.answers.held.as_ref().map(|held| held.size);
        self.summary.is_blank &= heading.wording == 0
            && statements.said.is_empty()
            && text.trim_end().ends_with([':', '?', '>']);
        let said_size = statements.size.filter(|_| words(text).next().is_some());
        if let Some(size) = said_size {
            self.context.said_size = said_size;
            self.summary.note_size(size);
        }
        self.size_here = (last_size.filter(|_| has_board).or(said_size)).or(self.size_here);
        let is_of_this_size = self.size_here.is_none() || self.size_here == last_size;
        let mut is_used = has_board || said_size.is_some();
        for (span, said) in statements.said {
            // Beside boards, only what is plainly about them counts.
            let may_be_board = match said {
                Said::Count(_, Counted::Answer) => {
                    text.trim_start().starts_with('[') || self.last_step.is_some()
                }
                Said::Figures(_) | Said::Count(_, Counted::Unnamed | Counted::Size) => true,
                Said::Nothing if heading.role == Role::Answer => is_of_this_size,
                Said::Nothing => {
                    is_of_this_size && (text.contains(['[', '(', '-']) || has_digit(text))
                }
                _ => false,
            };
            if may_be_board && !self.reading.habits.views.is_empty() {
                continue;
            }
            text.replace_range(span.clone(), &"\0".repeat(span.len()));
            self.summary.note_claim(Claim {
                line,
                said,
                size: statements.size,
                size_here: self.size_here,
                boards_before: self.summary.boards,
                wording: heading.wording,
                names_solutions: has(text, &[Sense::Solution, Sense::Solutions]),
                is_plain: is_plain_total(text),
            });
            is_used = true;
        }
        is_used
    }

    /// Asks the auditor about what is left of a line.
    fn objection(&self, line: usize, text: &str) -> Option<&'static str> {
        let Reading { layout, habits, .. } = &self.reading;
        let has_boards = !habits.views.is_empty();
        let usual = Some(layout.size).filter(|&size| size >= SMALLEST_USUAL);
        let glyphs = (layout.glyphs.queen, &layout.glyphs.empty[..]);
        let problem = audit::Problem {
            size: self.summary.size.or(self.size_here).or(usual)?,
            glyphs: habits.has(Notation::Drawing).then_some(glyphs),
            has_lists: habits.has(Notation::List),
            packs_digits: habits.has(Notation::Digits) || !has_boards && usual.is_some(),
            names_queens: habits.has(Notation::Pairs) || habits.has(Notation::Algebraic),
            is_denied: self.summary.claims.last().is_some_and(|at| at.line == line),
        };
        let cause = audit::objection(text, problem)?;
        let is_undecoded = text.contains(UNDECODED) && words(text).next().is_none();
        Some(if is_undecoded { UNDECODABLE } else { cause })
    }
}
