//! Weigh: what each candidate is offered as, what the rest of the text states, and which list of
//! answers each board is in. What that leaves goes to the auditor.

mod offers;
pub mod statements;

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use self::offers::{Context, NOT_OFFERED, Weight};
use self::statements::{Counted, Said};
use super::assemble::Found;
use super::audit;
use super::board::{Place, Written};
use super::candidate::{Body, Candidate, View};
use super::choose::Reading;
use super::ledger::{Ledger, STRUCK};
use super::options::{Notation, ReadOptions};
use super::piece::{Label, PairForm, Role, SMALLEST_USUAL};
use super::scan::labels;
use super::summary::{Claim, Summary};
use super::vocabulary::{CRASHES, has_phrase, words};
use crate::board::Puzzle;
use crate::error::Error;
use crate::notation::drawing::UNDECODED;

/// A longer line states nothing, and could only add to a doubt.
const LONGEST_SENTENCE: usize = 4096;

pub struct Weigher {
    reading: Reading,
    pub options: ReadOptions,
    /// The puzzle whose formula a SAT solver was given, if that is not the empty board.
    pub puzzle: Option<Puzzle>,
    pub summary: Summary,
    pub ready: VecDeque<Written>,
    context: Context,
    /// The last board, while the next may still be a second view of it, and the list that its second view was in.
    held: Option<(Written, Option<u32>)>,
    /// How many headings have begun a new list of answers, and the words over each board of this.
    section: (usize, u32),
    last_list: (Option<(usize, u32, u32, View)>, u32),
    /// The line of a step that no answer has followed yet.
    last_step: Option<usize>,
    /// The size that the last heading stated, or the last board had.
    size_here: Option<usize>,
    is_column_first: bool,
    has_crashed: bool,
}

impl Weigher {
    pub fn new(reading: Reading, options: &ReadOptions, underlined: Option<usize>) -> Self {
        Self {
            summary: Summary::new(&reading, options),
            context: Context {
                given_size: options.size,
                said_size: None,
                is_first: true,
                underlined,
                after_loose: None,
            },
            section: (0, reading.habits.first_caption),
            reading,
            options: options.clone(),
            puzzle: None,
            ready: VecDeque::new(),
            held: None,
            last_list: (None, 0),
            last_step: None,
            size_here: None,
            is_column_first: false,
            has_crashed: false,
        }
    }

    /// `may_be_cut` is whether the input ends within it.
    pub fn take(&mut self, found: Found, may_be_cut: bool, ledger: &mut Ledger) {
        let (Found::Candidate(Candidate { line, .. })
        | Found::Words(line, _)
        | Found::Doubt(line, _)) = found;
        self.settle_before(line, ledger);
        match found {
            Found::Candidate(candidate) => self.candidate(candidate, may_be_cut, ledger),
            Found::Doubt(_, cause) => self.summary.note_doubt(Error::in_line(line, cause)),
            Found::Words(_, Label { role, wording }) => match role {
                _ if self.reading.habits.captions.contains(&wording) => self.section.1 = wording,
                Role::Answer | Role::Method | Role::Workings | Role::Unknown | Role::Typed => {
                    self.section.0 += 1
                }
                _ => self.is_column_first |= role == Role::ColumnFirst,
            },
        }
    }

    pub fn finish(&mut self, ledger: &mut Ledger) {
        self.settle_before(usize::MAX, ledger);
        self.ready.extend(self.held.take().map(|held| held.0));
        if let Some(line) = self.last_step {
            self.summary.note_doubt(Error::in_line(line, NOT_OFFERED));
        }
    }

    fn candidate(&mut self, candidate: Candidate, may_be_cut: bool, ledger: &mut Ledger) {
        let (line, size) = (candidate.line, self.reading.layout.size);
        let is_undecoded = |grid_queens: usize| {
            (grid_queens == 0 || !candidate.is_well_formed(size))
                && candidate
                    .spans
                    .iter()
                    .any(|span| ledger.has(span, UNDECODED))
        };
        let weight = match (
            offers::weigh(&candidate, &self.reading, self.context),
            &candidate.body,
        ) {
            (Weight::Answer(_), _) if self.has_crashed => Weight::Unused,
            // A board that has lost a row can be a right one of the next smaller size.
            (Weight::Answer(at), _)
                if self.options.size.is_none()
                    && self.context.said_size == Some(at + 1)
                    && candidate.is_solution() =>
            {
                Weight::Doubt(
                    "this board is one row short of the size that the text states; give the size",
                )
            }
            (Weight::Answer(size), _)
                if may_be_cut && self.held.is_some() && !candidate.is_well_formed(size) =>
            {
                Weight::Doubt("the text is cut short within this board; give the whole output")
            }
            (Weight::Answer(at), Body::Drawn(grid))
                if at == size && is_undecoded(grid.queens.len()) =>
            {
                Weight::Doubt(UNDECODABLE)
            }
            // No word of it need be known for it to be written as the queens of the boards are.
            (Weight::Unused, Body::Pairs(pairs, form))
                if self.reading.habits.views.contains(&candidate.view)
                    && pairs[0][0] as usize <= size
                    && (*form == PairForm::Named || pairs.len() > 1) =>
            {
                Weight::Doubt(NOT_OFFERED)
            }
            (weight, _) => weight,
        };
        let notation = candidate.notation();
        let is_second_view = self
            .context
            .after_loose
            .is_some_and(|last| last.2 && last.1 != notation);
        self.context.after_loose = match weight {
            Weight::Step | Weight::Unused => {
                Some((line, notation, weight == Weight::Step && !is_second_view))
            }
            Weight::Frame => self.context.after_loose,
            _ => None,
        };
        if weight != Weight::Unused {
            candidate.spans.iter().for_each(|span| ledger.strike(span));
        }
        match weight {
            Weight::Answer(size) => self.answer(candidate, size),
            Weight::Step => {
                self.last_step = self
                    .last_step
                    .or((2 * candidate.height() > size).then_some(line));
                self.summary.steps += 1;
            }
            Weight::Doubt(cause) => self.summary.note_doubt(Error::in_line(line, cause)),
            Weight::Frame => self.summary.pass_over(line),
            Weight::Unused => {}
        }
    }

    fn answer(&mut self, candidate: Candidate, mut size: usize) {
        let Reading {
            layout,
            habits,
            bases,
            ..
        } = &self.reading;
        if size == layout.size {
            size = self.options.size.unwrap_or(size);
        }
        // A search may come by the same solution again, and so lists nothing twice.
        let is_step = candidate.label.role == Role::Workings
            || habits.trace.is_some() && candidate.label.role != Role::Answer;
        self.section.0 += usize::from(is_step);
        let (wording, view) = (candidate.label.wording, candidate.view);
        let list = (self.section.0, self.section.1, wording, view);
        if self.last_list.0.replace(list) != Some(list) {
            self.last_list.1 = BuildHasherDefault::<DefaultHasher>::default().hash_one(list) as u32;
        }
        let by_column = self.options.by_column || self.is_column_first && view.0 == Notation::Pairs;
        (self.summary.by_column, self.context.is_first) =
            (self.summary.by_column || by_column, false);
        (self.last_step, self.size_here) = (None, Some(size));
        let reading = ReadOptions {
            size: Some(size),
            by_column,
            ..self.options
        };
        match Written::of(candidate, *bases, &reading, self.puzzle.as_ref()) {
            Ok(board) => self.hold(
                Written {
                    list: self.last_list.1,
                    ..board
                },
                is_step,
            ),
            Err(doubt) => self.summary.note_doubt(doubt),
        }
    }

    /// A board beside another view of itself is one board.
    fn hold(&mut self, mut board: Written, is_step: bool) {
        let mut is_second_view = false;
        if let Some((held, twin)) = &mut self.held {
            let is_drawn = |board: &Written| board.view.0 == Notation::Drawing;
            let is_its_drawing = twin.is_none()
                && self.reading.habits.draws_each_list
                && is_drawn(held) != is_drawn(&board);
            let is_other_view =
                twin.is_none() && (held.view != board.view || held.is_worded != board.is_worded);
            if held.queens == board.queens
                && (is_other_view || is_step || board.size == 1 && board.spans_nothing)
            {
                *twin = Some(board.list);
                return;
            } else if is_its_drawing && held.is_image_of(&board) {
                // Only the drawing shows which way up the board is.
                self.summary
                    .unlike_drawing
                    .get_or_insert((held.place.line, true));
                (*twin, held.queens) = (
                    Some(board.list),
                    if is_drawn(held) {
                        held.queens.clone()
                    } else {
                        board.queens
                    },
                );
                return;
            } else if is_its_drawing {
                self.summary
                    .unlike_drawing
                    .get_or_insert((held.place.line, false));
                is_second_view = true;
            } else if *twin == Some(board.list) && held.queens == board.queens {
                board.list = held.list;
            }
            if held.place.line == board.place.line {
                held.place.position = held.place.position.or(Some(1));
                board.place = Place {
                    position: held.place.position.map(|position| position + 1),
                    ..board.place
                };
            }
        }
        self.summary.note_board(&board);
        let twin = is_second_view.then_some(board.list);
        self.ready
            .extend(self.held.replace((board, twin)).map(|held| held.0));
    }

    /// Accounts for what is left of the lines before one.
    fn settle_before(&mut self, end: usize, ledger: &mut Ledger) {
        while let Some((line, text)) = ledger.next_before(end) {
            let is_comment =
                self.reading.layout.has_comments && (text == "c" || text.starts_with("c "));
            if self.summary.doubt.is_some() && text.len() > LONGEST_SENTENCE {
                continue;
            } else if has_phrase(&text, CRASHES) && !is_comment {
                self.has_crashed = true;
                self.summary.note_doubt(Error::in_line(
                    line,
                    "this is no board, but the report of an error or a crash; mend the program",
                ));
            } else if is_comment || labels::is_typed(&text) {
                self.summary.pass_over(line);
            } else {
                self.settle(line, text);
            }
        }
    }

    fn settle(&mut self, line: usize, mut text: String) {
        let Reading { layout, habits, .. } = &self.reading;
        let (has_boards, has_words) = (!habits.views.is_empty(), words(&text).next().is_some());
        let (heading, mut is_used) = (labels::heading(&text), text.contains(STRUCK));
        let statements = statements::read(&text);
        self.summary.is_blank &= heading.wording == 0
            && statements.said.is_empty()
            && text.trim_end().ends_with([':', '?', '>']);
        if let Some(size) = statements.size.filter(|_| has_words) {
            (self.context.said_size, self.size_here, is_used) = (Some(size), Some(size), true);
            self.summary.note_size(size);
        }
        if text.contains(STRUCK) {
            self.size_here = self
                .held
                .as_ref()
                .map(|held| held.0.size)
                .or(self.size_here);
        }
        for (span, said) in statements.said {
            // Beside boards, only what is plainly about them counts.
            let is_of_this_size = self.size_here.is_none()
                || self.size_here == self.held.as_ref().map(|held| held.0.size);
            match said {
                Said::Count(_, Counted::Answer)
                    if has_boards && text.trim_start().starts_with('[') =>
                {
                    continue;
                }
                Said::Figures(_) | Said::Count(_, Counted::Unnamed | Counted::Size)
                    if has_boards =>
                {
                    continue;
                }
                Said::Nothing
                    if has_boards
                        && is_of_this_size
                        && (text.contains(['[', '(', '-']) || heading.role == Role::Answer) =>
                {
                    continue;
                }
                _ => text.replace_range(span.clone(), &"\0".repeat(span.len())),
            }
            let Self {
                size_here, summary, ..
            } = self;
            summary.note_claim(Claim {
                line,
                said,
                size: statements.size,
                size_here: *size_here,
                boards_before: summary.boards,
                wording: heading.wording,
            });
            is_used = true;
        }
        let glyphs = habits
            .has(Notation::Drawing)
            .then_some((layout.glyphs.queen, &layout.glyphs.empty[..]));
        let packs_digits =
            habits.has(Notation::Digits) || !has_boards && layout.size >= SMALLEST_USUAL;
        let size = self
            .summary
            .size
            .or(self.size_here)
            .or(Some(layout.size).filter(|&size| size >= SMALLEST_USUAL))
            .filter(|_| heading.role != Role::Workings || !has_boards);
        if let Some(cause) = size.and_then(|size| {
            audit::objection(
                &text,
                audit::Problem {
                    size,
                    glyphs,
                    packs_digits,
                },
            )
        }) {
            let is_undecoded = text.contains(UNDECODED) && !has_words;
            self.summary.note_doubt(Error::in_line(
                line,
                if is_undecoded { UNDECODABLE } else { cause },
            ));
        } else if !is_used && text.contains(char::is_alphanumeric) {
            self.summary.pass_over(line);
        }
    }
}

const UNDECODABLE: &str = "the squares here cannot be told apart, as the text is not UTF-8 but perhaps Windows-1252; save it as UTF-8";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read::assemble::{assemble, candidates};
    use crate::notation::read::choose::choose;
    use crate::notation::read::scan::scanned;

    #[test]
    fn only_what_is_offered_as_an_answer_is_one() {
        use Weight::{Answer, Frame, Step, Unused};
        for (text, expected) in [
            ("Start: [1,1,1,1]\nEnd: [2,4,1,3]", [Step, Answer(4)]),
            (
                "Solution: [1,1,1,1]\nSolution: [2,4,1,3]",
                [Answer(4), Answer(4)],
            ),
            ("0 1 2 3\n.Q..\n...Q\nQ...\n..Q.", [Frame, Answer(4)]),
            ("[2,4,1,3]\n[0,2,4,0,0,0,0,9]", [Answer(4), Unused]),
            ("[2,4,1,3]\n[1,3,5,2,4]", [Answer(4), Answer(5)]),
        ] {
            let pieces = scanned(text);
            let reading = choose(&pieces, &ReadOptions::default()).unwrap();
            let found = assemble(&pieces, reading.layout.clone());
            let weights =
                candidates(&found).map(|board| offers::weigh(board, &reading, Context::default()));
            assert_eq!(weights.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
