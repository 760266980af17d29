//! Assemble: putting pieces together into candidates for boards, under one layout.

mod drawings;
pub mod glyphs;

use std::collections::VecDeque;
use std::rc::Rc;

use self::drawings::{Drawing, DrawnRow};
use self::glyphs::{Glyphs, Rank};
use super::candidate::{Body, Candidate, View};
use super::ledger::Span;
use super::options::Notation;
use super::piece::{
    Form, HOLE, Kind, Label, MOST_DIGITS, MOST_JOINED, PairForm, Pairs, Piece, Role, Row, Run,
    SMALLEST_USUAL, is_permutation,
};
use crate::notation::drawing::{QUEEN, is_empty_glyph};

/// How the boards of a text are set out.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: usize,
    pub lines: Lines,
    /// The number for an empty square, if lists are rows of a matrix.
    pub matrix: Option<u32>,
    pub glyphs: Glyphs,
    /// Whether this is a SAT solver's output, whose comments are full of figures.
    pub has_comments: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lines {
    #[default]
    Whole,
    /// Each list or row starts with a number of its own.
    Numbered,
    /// Bare lists go on in the next line.
    Wrapped,
}

pub enum Found {
    Candidate(Candidate),
    Words(usize, Label),
    Doubt(usize, &'static str),
}

#[derive(Default)]
pub struct Assembler {
    layout: Layout,
    /// The drawings that stand side by side.
    drawings: Vec<Drawing>,
    /// A wrapped list, some pairs or a model that is not yet whole.
    unfinished: Option<Candidate>,
    /// How many rows or pairs have come since the last blank line. After one, it may be spacing.
    since_blank: usize,
    /// What the last words announced.
    heading: Role,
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
            span,
            mut label,
            lane,
            kind,
        }: Piece,
    ) {
        match label.role {
            Role::Comment if self.layout.has_comments => return,
            Role::Comment => label.role = Role::Plain,
            _ => {}
        }
        let candidate = |view, body| Candidate {
            line,
            spans: vec![span.clone()],
            view,
            label,
            body,
        };
        match kind {
            Kind::Run(run) => self.run(
                candidate(View(Notation::List, run.form as u32), Body::List(run)),
                lane,
            ),
            Kind::Number(digits) => self.number(&digits, lane, &candidate),
            Kind::Pairs(pairs) => self.pairs(label, pairs),
            Kind::Row(row) => self.row(line, span.clone(), label, lane, &row),
            Kind::Fen(grid) => self.whole(candidate(
                View(Notation::Fen, 0),
                grid.map_or_else(Body::Spoiled, Body::Drawn),
            )),
            Kind::Literals(literals) => {
                if literals.first().is_some_and(|first| first.abs() == 1) {
                    self.finish();
                }
                let model = self
                    .unfinished
                    .get_or_insert(candidate(View(Notation::Model, 0), Body::Model(Vec::new())));
                if let Body::Model(values) = &mut model.body {
                    values.extend(
                        literals
                            .iter()
                            .filter(|&&literal| literal != 0)
                            .map(|&literal| literal > 0),
                    );
                    model.spans.push(span.clone());
                }
            }
            Kind::Words => self.words(line, label),
            Kind::Blank if std::mem::take(&mut self.since_blank) <= 1 => {}
            Kind::Blank | Kind::Closed => self.finish(),
            Kind::Unclear(cause) => {
                // What was begun is a part of what is cut short.
                (self.unfinished, self.drawings) = (None, Vec::new());
                self.found.push_back(Found::Doubt(line, cause));
            }
        }
    }

    /// Ends whatever board is begun.
    pub fn finish(&mut self) {
        let unfinished = self.unfinished.take();
        self.emit(unfinished);
        for lane in 0..self.drawings.len() {
            let drawing = self.drawings[lane].end(self.layout.size);
            self.emit(drawing);
        }
        self.drawings.clear();
    }

    fn words(&mut self, line: usize, label: Label) {
        self.finish();
        self.heading = if label.role == Role::Plain {
            self.heading
        } else {
            label.role
        };
        self.found.push_back(Found::Words(line, label));
    }

    fn whole(&mut self, candidate: Candidate) {
        self.finish();
        self.emit(Some(candidate));
    }

    fn emit(&mut self, candidate: Option<Candidate>) {
        let Some(mut candidate) = candidate else {
            return;
        };
        if matches!(self.heading, Role::Answer | Role::Workings)
            && candidate.height() > 1
            && !candidate.counts_up(self.layout.size)
        {
            let heading = std::mem::take(&mut self.heading);
            // Digits under words of their own are a figure sooner than what the heading announced.
            let is_figure =
                candidate.label.role == Role::Unknown && candidate.notation() == Notation::Digits;
            if matches!(candidate.label.role, Role::Plain | Role::Unknown) && !is_figure {
                candidate.label.role = heading;
            }
        }
        self.found.push_back(Found::Candidate(candidate));
    }

    fn number(&mut self, text: &str, lane: usize, candidate: &dyn Fn(View, Body) -> Candidate) {
        let Layout {
            size,
            lines,
            matrix,
            ..
        } = self.layout;
        let list = |notation, numbers| {
            candidate(View(notation, 0), Body::List(Run::new(numbers, Form::Bare)))
        };
        let digits: Vec<u32> = text
            .chars()
            .filter_map(|digit| digit.to_digit(10))
            .collect();
        let is_packed = matrix.is_some()
            && digits.len() >= SMALLEST_USUAL
            && digits.iter().all(|&digit| digit <= 1);
        let is_board = digits.len() > 2 && digits.len() <= MOST_DIGITS + 1 && size <= MOST_DIGITS;
        let mut whole = list(Notation::List, Vec::from_iter(text.parse().ok()));
        if digits.len() < text.len() {
            self.words(
                whole.line,
                Label {
                    role: Role::Remark,
                    wording: 0,
                },
            );
        } else if is_packed || is_board {
            self.run(list(Notation::Digits, digits), lane);
        } else if size == 1 || lines == Lines::Wrapped {
            // One queen is the count of solutions too.
            whole.spans.retain(|_| size > 1 || text != "1");
            self.run(whole, lane);
        } else {
            self.words(
                whole.line,
                Label {
                    role: Role::Remark,
                    wording: 0,
                },
            );
        }
    }

    fn run(&mut self, mut candidate: Candidate, lane: usize) {
        let Layout {
            size,
            lines,
            matrix,
            ..
        } = self.layout;
        let is_heading = candidate.counts_up(size);
        let Body::List(run) = &mut candidate.body else {
            return;
        };
        let is_bare = run.form != Form::Bracketed;
        let is_numbered = lines == Lines::Numbered && run.numbers.len() == size + 1 && is_bare;
        let number = is_numbered.then(|| Rc::make_mut(&mut run.numbers).remove(0) as usize);
        candidate.view.1 = if is_numbered {
            Form::Numbered as u32
        } else {
            candidate.view.1
        };
        let (numbers, len) = (Rc::clone(&run.numbers), run.numbers.len());
        if let Some(empty) = matrix.filter(|&empty| {
            is_matrix_row(&numbers, empty) && !is_heading && len + 1 >= size.min(SMALLEST_USUAL)
        }) {
            let marked = (0..len)
                .filter(|&at| numbers[at] != empty)
                .map(|at| (at, numbers[at]));
            let queens: Vec<_> = marked.collect();
            let is_flawed = queens.iter().any(|queen| queen.1 == HOLE);
            let rank = Rank {
                width: len,
                queens,
                is_flawed,
                ..Rank::default()
            };
            let Candidate { line, label, .. } = candidate;
            let (span, view) = (
                candidate.spans.pop().unwrap_or_default(),
                View(Notation::Drawing, 1),
            );
            return self.add_rows(
                DrawnRow {
                    line,
                    span,
                    view,
                    label,
                    number,
                    rank,
                },
                lane,
            );
        }
        if size >= SMALLEST_USUAL
            && len > size
            && len % size == 0
            && is_bare
            && numbers.chunks(size).all(is_permutation)
        {
            for part in numbers.chunks(size) {
                let (body, spans) = (
                    Body::List(Run::new(part.to_vec(), Form::Bare)),
                    std::mem::take(&mut candidate.spans),
                );
                self.whole(Candidate {
                    body,
                    spans,
                    ..candidate
                });
            }
            return;
        }
        if lines != Lines::Wrapped || !is_bare || len >= size || run.flaw.is_some() {
            return self.whole(candidate);
        }
        match &mut self.unfinished {
            Some(Candidate {
                body: Body::List(begun),
                spans,
                ..
            }) if begun.numbers.len() + len <= size => {
                Rc::make_mut(&mut begun.numbers).extend(numbers.iter());
                spans.append(&mut candidate.spans);
                if begun.numbers.len() == size {
                    self.finish();
                }
            }
            _ => {
                self.finish();
                (self.unfinished, self.since_blank) = (Some(candidate), len + 1);
            }
        }
    }

    fn row(&mut self, line: usize, mut span: Span, label: Label, lane: usize, row: &Row) {
        let Layout {
            size,
            lines,
            ref glyphs,
            ..
        } = self.layout;
        let (mut cells, view) = (&row.cells[..], View(Notation::Drawing, 0));
        if let (Lines::Numbered, [first, rest @ ..]) = (lines, cells)
            && first.is_alphanumeric()
            && rest.len() >= size
        {
            cells = rest
                .strip_suffix(&[*first])
                .filter(|rest| rest.len() == size)
                .unwrap_or(rest);
        }
        if glyphs.spacing.is_some() {
            span = row.start..row.start + row.text.len();
        }
        let is_one_queen = size == 1
            && (cells.len() < SMALLEST_USUAL && cells.contains(&QUEEN)
                || matches!(cells, [cell] if !is_empty_glyph(*cell) && !"=0>$".contains(*cell)));
        let only_queen = is_one_queen.then(|| Rank {
            width: 1,
            queens: vec![(0, 1)],
            ..Rank::default()
        });
        if let Some(rank) = only_queen.or_else(|| glyphs.rank(cells, &row.text)) {
            self.add_rows(
                DrawnRow {
                    line,
                    span,
                    view,
                    label,
                    number: row.number,
                    rank,
                },
                lane,
            );
        }
    }

    /// Adds a row, or all those of the drawings that are written flat in it.
    fn add_rows(&mut self, mut row: DrawnRow, lane: usize) {
        let (size, Rank { width, queens, .. }) = (self.layout.size, &mut row.rank);
        if size < 2 || size > *width || *width % (size * size) != 0 || 2 * queens.len() <= size {
            return self.add_row(row, lane);
        }
        let (rows, queens) = (*width / size, std::mem::take(queens));
        let mut queens = queens.into_iter().peekable();
        for at in 0..rows {
            let own = std::iter::from_fn(|| queens.next_if(|queen| queen.0 / size == at));
            let rank = Rank {
                width: size,
                queens: own.map(|queen| (queen.0 % size, queen.1)).collect(),
                ..row.rank
            };
            self.add_row(
                DrawnRow {
                    rank,
                    ..row.clone()
                },
                lane,
            );
            row.span = 0..0;
        }
    }

    fn add_row(&mut self, row: DrawnRow, lane: usize) {
        let unfinished = self.unfinished.take();
        self.emit(unfinished);
        self.drawings
            .resize(self.drawings.len().max(lane + 1), Drawing::default());
        let was_begun = self.drawings[lane].is_begun();
        let drawing = self.drawings[lane].add(row, self.layout.size);
        if lane == 0 {
            self.since_blank = if was_begun { self.since_blank + 1 } else { 1 };
        }
        self.emit(drawing);
    }

    fn pairs(
        &mut self,
        label: Label,
        Pairs {
            pairs,
            form,
            pattern,
        }: Pairs,
    ) {
        let Layout { size, lines, .. } = self.layout;
        let candidate = |line, spans, view, body| Candidate {
            line,
            spans,
            view,
            label,
            body,
        };
        if matches!(form, PairForm::Plain | PairForm::Listed)
            && (size == 2 || lines == Lines::Wrapped && pairs.len() == 1)
        {
            for pair in pairs {
                let body = Body::List(Run::new(pair.numbers.into(), Form::Bare));
                self.run(
                    candidate(pair.line, vec![pair.span], View(Notation::List, 0), body),
                    0,
                );
            }
            return;
        }
        let view = View(
            if form == PairForm::Algebraic {
                Notation::Algebraic
            } else {
                Notation::Pairs
            },
            pattern,
        );
        let (numbers, spans) = pairs
            .iter()
            .map(|pair| (pair.numbers, pair.span.clone()))
            .unzip();
        let all = candidate(pairs[0].line, spans, view, Body::Pairs(numbers, form));
        // A line with about enough queens is one board, whatever came before it.
        let is_inline = pairs.len() > 1 && pairs[1].line == all.line;
        let is_about_whole = pairs.len() == size + 1 && size > 1
            || is_inline && (size..=size + 1).contains(&(pairs.len() + 1));
        // A piece that is full was cut off, and so is no board of its own.
        if is_about_whole
            || (SMALLEST_USUAL..MOST_JOINED).contains(&pairs.len())
                && self.unfinished.is_none()
                && all.is_solution()
        {
            return self.whole(all);
        } else if self
            .unfinished
            .as_ref()
            .is_none_or(|begun| begun.view != view || is_inline && begun.height() == 1)
        {
            self.finish();
        }
        self.since_blank += pairs.len();
        for pair in pairs {
            let begun = self.unfinished.get_or_insert(candidate(
                pair.line,
                Vec::new(),
                view,
                Body::Pairs(Vec::new(), form),
            ));
            if let Body::Pairs(pairs, _) = &mut begun.body {
                pairs.push(pair.numbers);
                begun.spans.push(pair.span);
            }
            if begun.height() >= size {
                self.finish();
            }
        }
    }
}

/// Whether numbers are mostly the one for an empty square, or have only 0 and 1.
pub fn is_matrix_row(numbers: &[u32], empty: u32) -> bool {
    let others = numbers.iter().filter(|&&number| number != empty);
    others.clone().all(|&number| number <= 1)
        || 2 * others.count() < numbers.len() + usize::from(empty == 0 && numbers.contains(&HOLE))
}

/// All that one layout makes of some pieces.
pub fn assemble(pieces: &[Piece], layout: Layout) -> Vec<Found> {
    let mut assembler = Assembler::new(layout);
    pieces
        .iter()
        .for_each(|piece| assembler.push(piece.clone()));
    assembler.finish();
    assembler.found.into()
}

pub fn candidates(found: &[Found]) -> impl Iterator<Item = &Candidate> + Clone {
    found.iter().filter_map(|found| match found {
        Found::Candidate(candidate) => Some(candidate),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read::scan::scanned;

    #[test]
    fn rows_and_pairs_are_parted_into_boards_and_no_odd_cell_is_a_square() {
        for (text, expected) in [
            (
                ".Q..\n\n...Q\n\nQ...\n\n..Q.\nQ....\n..Q..\n....Q\n.Q...\n...Q.",
                &[(4, true), (5, true)][..],
            ),
            ("1 2\n2 4\n3 1\n4 3\n1 3\n2 1", &[(4, true), (2, false)]),
            (". Q . .\n. . . Q\nQ None . .\n. . Q .", &[(4, false)]),
            (". Q . . z\n. . . Q\nQ . . .\n. . Q .", &[(4, false)]),
        ] {
            let pieces = scanned(text);
            let found = assemble(
                &pieces,
                Layout {
                    size: 4,
                    glyphs: Glyphs::of(&pieces),
                    ..Layout::default()
                },
            );
            let boards = candidates(&found).map(|board| (board.height(), board.is_solution()));
            assert_eq!(boards.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
