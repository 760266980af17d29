//! Putting pieces together into candidates for boards, under one layout.

mod drawings;

use std::collections::VecDeque;
use std::rc::Rc;

use self::drawings::DrawnRow;
use super::Notation;
use super::candidate::{Body, Candidate};
use super::glyphs::{Glyphs, Seen};
use super::numbers::is_permutation;
use super::piece::{Counted, Form, Kind, Label, PairForm, Pairs, Piece, Run, Statement};
use crate::error::Error;

/// How the boards of a text are set out.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: usize,
    /// Each list or row starts with a number of its own.
    pub is_numbered: bool,
    /// Bare lists go on in the next line.
    pub is_wrapped: bool,
    /// The number for an empty square, if lists are rows of a matrix.
    pub matrix: Option<u32>,
    pub glyphs: Glyphs,
}

pub enum Found {
    Candidate(Candidate),
    Says(usize, Statement),
    Frame(usize),
    Doubt(Error),
}

#[derive(Default)]
pub struct Assembler {
    layout: Layout,
    /// The rows so far of each of the drawings that stand side by side.
    drawings: Vec<Vec<DrawnRow>>,
    /// A wrapped list, some pairs or a model that is not yet whole.
    unfinished: Option<Candidate>,
    /// How many rows or pairs have come since the last blank line. After one, it may be spacing.
    since_blank: usize,
    /// The line of the last row.
    last_row: usize,
    /// The last line of the last drawing.
    last_drawn: usize,
    /// Whether the last words announced a board to start from.
    is_start: bool,
    pub found: VecDeque<Found>,
}

impl Assembler {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            ..Self::default()
        }
    }

    pub fn push(
        &mut self,
        Piece {
            line,
            label,
            lane,
            kind,
        }: Piece,
    ) {
        let candidate = |notation, body| Candidate {
            line,
            notation,
            label,
            body,
        };
        match kind {
            Kind::Says(_) if label == Label::Typed => {}
            Kind::Says(statement) => self.found.push_back(Found::Says(line, statement)),
            Kind::Run(run) => self.run(candidate(Notation::List, Body::List(run)), lane),
            Kind::Number(digits) => self.number(line, label, lane, &digits),
            Kind::Pairs(pairs) => self.pairs(line, label, pairs),
            Kind::Row(row) => self.row(line, lane, &row),
            Kind::Fen(ranks) => {
                self.finish();
                self.emit(candidate(
                    Notation::Fen,
                    ranks.map_or_else(Body::Spoiled, |ranks| Body::Drawn(ranks, [None; 2])),
                ));
            }
            Kind::Literals(literals) => {
                if literals.first().is_some_and(|first| first.abs() == 1) {
                    self.finish();
                }
                let model = self
                    .unfinished
                    .get_or_insert(candidate(Notation::Model, Body::Model(Vec::new())));
                if let Body::Model(values) = &mut model.body {
                    values.extend(
                        literals
                            .iter()
                            .filter(|&&literal| literal != 0)
                            .map(|&literal| literal > 0),
                    );
                }
            }
            Kind::Words => {
                self.words(line);
                self.is_start = label == Label::Start;
            }
            Kind::Border => {}
            Kind::Blank if std::mem::take(&mut self.since_blank) <= 1 => {}
            Kind::Blank | Kind::Closed => self.finish(),
            Kind::Unclear(error) => {
                // What was begun is a part of what is cut short.
                (self.unfinished, self.drawings) = (None, Vec::new());
                self.found.push_back(Found::Doubt(error));
            }
        }
    }

    /// Ends whatever board is begun.
    pub fn finish(&mut self) {
        if let Some(candidate) = self.unfinished.take() {
            self.emit(candidate);
        }
        (0..self.drawings.len()).for_each(|lane| self.end_drawing(lane));
    }

    fn words(&mut self, line: usize) {
        self.finish();
        self.found.push_back(Found::Frame(line));
    }

    fn emit(&mut self, mut candidate: Candidate) {
        if candidate.is_well_formed(self.layout.size)
            && std::mem::take(&mut self.is_start)
            && candidate.label == Label::None
        {
            candidate.label = Label::Start;
        }
        self.found.push_back(Found::Candidate(candidate));
    }

    fn number(&mut self, line: usize, label: Label, lane: usize, text: &str) {
        let (size, form) = (self.layout.size, Form::Bare);
        let list = |notation, numbers: Vec<u32>| Candidate {
            line,
            notation,
            label,
            body: Body::List(Run {
                numbers: numbers.into(),
                form,
                flaw: None,
            }),
        };
        let digits: Vec<u32> = text
            .chars()
            .filter_map(|digit| digit.to_digit(10))
            .collect();
        let is_packed = self.layout.matrix.is_some()
            && digits.len() >= 4
            && digits.iter().all(|&digit| digit <= 1)
            && (label == Label::None || digits.len() == size);
        if is_packed
            || (3..=10).contains(&digits.len()) && digits.len().abs_diff(size) <= 1 && size <= 9
        {
            self.run(list(Notation::Digits, digits), lane);
        } else if let Ok(number) = text.parse()
            && (size == 1 && matches!(label, Label::None | Label::Solution)
                || self.layout.is_wrapped && (self.unfinished.is_some() || label == Label::None))
        {
            // One queen is the one solution too.
            self.found.extend(
                (size == 1 && number == 1)
                    .then_some(Found::Says(line, Statement::Count(1, Counted::Perhaps))),
            );
            self.run(list(Notation::List, vec![number]), lane);
        } else if label == Label::None {
            self.words(line);
            self.found.extend(
                text.parse()
                    .map(|count| Found::Says(line, Statement::Count(count, Counted::Alone))),
            );
        }
    }

    fn run(&mut self, mut candidate: Candidate, lane: usize) {
        let (size, matrix, line) = (self.layout.size, self.layout.matrix, candidate.line);
        let is_heading = candidate.counts_up();
        let Body::List(run) = &mut candidate.body else {
            return;
        };
        let mut number = None;
        if self.layout.is_numbered
            && run.numbers.len() == size + 1
            && !matches!(run.form, Form::Bracketed(_))
        {
            number = Some(Rc::make_mut(&mut run.numbers).remove(0) as usize);
            run.form = Form::Numbered;
        }
        let (numbers, len) = (&run.numbers, run.numbers.len());
        if let Some(empty) = matrix
            .filter(|&empty| is_matrix_row(numbers, empty) && !is_heading && len + 1 >= size.min(4))
        {
            let is_flat = len.is_multiple_of(size * size)
                && 2 * numbers.iter().filter(|&&number| number != empty).count() > size;
            for cells in numbers.chunks(if is_flat { size } else { len }.max(1)) {
                let queens = (0..cells.len()).filter(|&at| cells[at] != empty).collect();
                self.add_row(
                    line,
                    lane,
                    number,
                    Seen::Row((cells.len(), queens), false),
                    "",
                );
            }
            return;
        }
        let is_bare = !matches!(run.form, Form::Bracketed(_));
        if size >= 4
            && len > size
            && len % size == 0
            && is_bare
            && numbers.chunks(size).all(is_permutation)
        {
            for part in Rc::clone(numbers).chunks(size) {
                let body = Body::List(Run {
                    numbers: part.to_vec().into(),
                    form: Form::Bare,
                    flaw: None,
                });
                self.emit(Candidate { body, ..candidate });
            }
            return;
        }
        if !(self.layout.is_wrapped && is_bare && len < size) {
            self.finish();
            return self.emit(candidate);
        }
        match &mut self.unfinished {
            Some(Candidate {
                body: Body::List(begun),
                ..
            }) if begun.numbers.len() + len <= size => {
                Rc::make_mut(&mut begun.numbers).extend(numbers.iter());
                begun.flaw = begun.flaw.take().or(run.flaw.take());
                if begun.numbers.len() == size {
                    self.finish();
                }
            }
            _ => {
                self.finish();
                (self.unfinished, self.since_blank) = (Some(candidate), 2);
            }
        }
    }

    fn pairs(
        &mut self,
        line: usize,
        label: Label,
        Pairs {
            pairs,
            form,
            is_inline,
        }: Pairs,
    ) {
        let size = self.layout.size;
        let notation = if form == PairForm::Algebraic {
            Notation::Algebraic
        } else {
            Notation::Pairs
        };
        if matches!(form, PairForm::Plain | PairForm::Listed)
            && (size == 2 || self.layout.is_wrapped && pairs.len() == 1)
        {
            for (index, pair) in pairs.iter().enumerate() {
                let body = Body::List(Run {
                    numbers: pair.to_vec().into(),
                    form: Form::Bare,
                    flaw: None,
                });
                self.run(
                    Candidate {
                        line: line + index * usize::from(!is_inline),
                        notation: Notation::List,
                        label: Label::None,
                        body,
                    },
                    0,
                );
            }
            return;
        }
        // A line with about enough queens is one board, whatever came before it.
        let is_whole =
            pairs.len() + 1 >= size && (is_inline || pairs.len() == size + 1 && size > 1);
        let goes_on = matches!(&self.unfinished, Some(Candidate { label: wording, body: Body::Pairs(begun, _), .. }) if *wording == label && (begun.len() > 1 || !is_inline));
        if !goes_on || is_whole {
            self.finish();
        }
        self.since_blank += pairs.len();
        if is_whole && pairs.len() <= size + 1 && !(pairs.len() < size && size > 12) {
            return self.emit(Candidate {
                line,
                notation,
                label,
                body: Body::Pairs(pairs, form),
            });
        }
        for (index, pair) in pairs.into_iter().enumerate() {
            let line = line + index * usize::from(!is_inline);
            let begun = self.unfinished.get_or_insert(Candidate {
                line,
                notation,
                label,
                body: Body::Pairs(Vec::new(), form),
            });
            if let Body::Pairs(pairs, _) = &mut begun.body {
                pairs.push(pair);
                if pairs.len() >= size {
                    self.finish();
                }
            }
        }
    }
}

/// Whether numbers are mostly the one for an empty square, or have only 0 and 1.
pub fn is_matrix_row(numbers: &[u32], empty: u32) -> bool {
    let others = numbers.iter().filter(|&&number| number != empty);
    others.clone().all(|&number| number <= 1) || 2 * others.count() < numbers.len()
}
