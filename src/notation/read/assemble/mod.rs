//! Assemble: putting pieces together into candidates for boards, under one layout.

mod drawings;
pub mod glyphs;
pub mod layout;
pub mod rows;
mod spacing;

use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

use self::drawings::Drawing;
use self::layout::{Layout, Lines};
use self::rows::{DrawnRow, is_matrix_row};
use super::candidate::{Body, Candidate, View, counts_up};
use super::options::Notation;
use super::piece::{
    Form, Kind, Label, MOST_DIGITS, MOST_JOINED, PairForm, Pairs, Piece, Role, Run, SMALLEST_USUAL,
    Site, is_permutation,
};

pub enum Found {
    Candidate(Candidate),
    Words(usize, Label),
    Doubt(usize, &'static str),
}

#[derive(Default)]
pub struct Assembler {
    pub layout: Layout,
    /// The drawings that stand side by side.
    drawings: Vec<Drawing>,
    /// A wrapped list, some pairs or a model that is not yet whole.
    unfinished: Option<Candidate>,
    /// How many rows or pairs have come since the last blank line. After one, it may be spacing.
    since_blank: usize,
    /// The last heading. Its role goes to the next board only.
    heading: Label,
    /// The line and the words of the last board, which also stand for those after it in that line.
    last: (usize, Label),
    pub found: VecDeque<Found>,
}

impl Assembler {
    pub fn push(&mut self, Piece { mut site, kind }: Piece) {
        match site.label.role {
            Role::Comment if self.layout.has_comments => return,
            Role::Comment => site.label.role = Role::Plain,
            _ => {}
        }
        match kind {
            Kind::Run(run) => self.run(site, Notation::List, run),
            Kind::Number(digits) => self.number(site, &digits),
            Kind::Pairs(pairs) => self.pairs(site, pairs),
            Kind::Row(row) => {
                if let Some(row) = DrawnRow::of_cells(site, &row, &self.layout) {
                    self.rows(row);
                }
            }
            Kind::Fen(grid) => {
                let body = grid.map_or_else(Body::Spoiled, Body::Drawn);
                self.whole(Candidate::new(site, View(Notation::Fen, 0), body));
            }
            Kind::Literals(literals) => self.literals(site, &literals),
            Kind::Words => self.words(site.line, site.label),
            Kind::Blank if take(&mut self.since_blank) <= 1 => {}
            Kind::Blank | Kind::Closed => self.finish(),
            Kind::Unclear(cause) => {
                // What was begun is a part of what is cut short.
                (self.unfinished, self.drawings) = (None, Vec::new());
                self.found.push_back(Found::Doubt(site.line, cause));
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
        match label.role {
            Role::Plain => {}
            Role::Remark | Role::Effort | Role::Score => self.heading.role = label.role,
            _ => self.heading = label,
        }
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
        if self.last.0 == candidate.line && candidate.label == Label::NONE {
            candidate.label = self.last.1;
        }
        (self.last, candidate.heading) = ((candidate.line, candidate.label), self.heading.wording);
        if matches!(self.heading.role, Role::Answer | Role::Workings)
            && candidate.height() > 1
            && !candidate.counts_up(self.layout.size)
        {
            let (heading, role) = (take(&mut self.heading.role), candidate.label.role);
            // Digits under words of their own are a figure sooner than what the heading announced.
            if role == Role::Plain || role == Role::Unknown && !candidate.is(Notation::Digits) {
                candidate.label.role = heading;
            }
        }
        self.found.push_back(Found::Candidate(candidate));
    }

    fn literals(&mut self, site: Site, literals: &[i64]) {
        if literals.first().is_some_and(|first| first.abs() == 1) {
            self.finish();
        }
        let variables = literals.iter().filter(|&&literal| literal != 0);
        let body = Body::Model(variables.map(|&literal| literal > 0).collect());
        self.go_on(Candidate::new(site, View(Notation::Model, 0), body));
    }

    /// Adds a part to the unfinished board, or begins one. Returns how many rows that has now.
    fn go_on(&mut self, part: Candidate) -> usize {
        match &mut self.unfinished {
            Some(begun) => begun.append(part),
            None => self.unfinished = Some(part),
        }
        self.unfinished.as_ref().map_or(0, Candidate::height)
    }

    fn number(&mut self, mut site: Site, text: &str) {
        let (size, is_matrix) = (self.layout.size, self.layout.matrix.is_some());
        let digits = Vec::from_iter(text.chars().filter_map(|digit| digit.to_digit(10)));
        let (len, is_whole) = (digits.len(), digits.len() == text.len());
        let is_row = is_matrix && len >= SMALLEST_USUAL && digits.iter().all(|&digit| digit <= 1);
        let is_board = (3..=MOST_DIGITS + 1).contains(&len) && size <= MOST_DIGITS;
        if is_whole && (is_row || is_board) {
            self.run(site, Notation::Digits, Run::new(digits, Form::Bare));
        } else if is_whole && (size == 1 || self.layout.lines == Lines::Wrapped) {
            // One queen is the count of solutions too, so its line is not used up.
            if size == 1 && text == "1" {
                site.span = 0..0;
            }
            let number = Vec::from_iter(text.parse().ok());
            self.run(site, Notation::List, Run::new(number, Form::Bare));
        } else {
            self.words(site.line, Label::new(Role::Remark, 0));
        }
    }

    fn run(&mut self, mut site: Site, notation: Notation, mut run: Run) {
        let Layout { size, lines, .. } = self.layout;
        let (is_heading, is_bare) = (counts_up(&run, size), run.form != Form::Bracketed);
        let is_numbered = lines == Lines::Numbered && run.numbers.len() == size + 1 && is_bare;
        let number = is_numbered.then(|| Rc::make_mut(&mut run.numbers).remove(0) as usize);
        let form = number.map_or(run.form, |_| Form::Numbered);
        let list = |site, run| Candidate::new(site, View(notation, form as u32), Body::List(run));
        let (numbers, len) = (&run.numbers, run.numbers.len());
        let begun = self.unfinished.as_ref().and_then(Candidate::run);
        if let Some(empty) = self.layout.matrix
            && is_matrix_row(numbers, empty)
            && !is_heading
            && len + 1 >= size.min(SMALLEST_USUAL)
        {
            self.rows(DrawnRow::of_numbers(site, numbers, empty, number));
        } else if (SMALLEST_USUAL..len).contains(&size)
            && is_bare
            && len % size == 0
            && numbers.chunks(size).all(is_permutation)
        {
            for part in numbers.chunks(size) {
                self.whole(list(site.clone(), Run::new(part.to_vec(), Form::Bare)));
                site.span = 0..0;
            }
        } else if lines != Lines::Wrapped || !is_bare || len >= size || run.flaw.is_some() {
            self.whole(list(site, run));
        } else {
            if begun.is_none_or(|begun| begun.numbers.len() + len > size) {
                self.finish();
                self.since_blank = len + 1;
            }
            if self.go_on(list(site, run)) == size {
                self.finish();
            }
        }
    }

    /// Adds a row, or all those of the drawings that are written flat in it.
    fn rows(&mut self, row: DrawnRow) {
        match self.layout.size {
            size if row.is_flat(size) => row.unfolded(size).for_each(|row| self.row(row)),
            _ => self.row(row),
        }
    }

    fn row(&mut self, row: DrawnRow) {
        let (unfinished, lane) = (self.unfinished.take(), row.site.lane);
        self.emit(unfinished);
        let lanes = self.drawings.len().max(lane + 1);
        self.drawings.resize(lanes, Drawing::default());
        let was_begun = self.drawings[lane].is_begun();
        let drawing = self.drawings[lane].add(row, self.layout.size);
        if lane == 0 {
            self.since_blank = if was_begun { self.since_blank + 1 } else { 1 };
        }
        self.emit(drawing);
    }

    fn pairs(&mut self, site: Site, found: Pairs) {
        let Layout { size, lines, .. } = self.layout;
        let (pairs, len) = (&found.pairs, found.pairs.len());
        if matches!(found.form, PairForm::Plain | PairForm::Listed)
            && (size == 2 || lines == Lines::Wrapped && len == 1)
        {
            for pair in pairs {
                let site = Site::new(pair.line, pair.span.clone(), site.label);
                let run = Run::new(pair.numbers.into(), Form::Bare);
                self.run(site, Notation::List, run);
            }
            return;
        }
        let all = Candidate::of_pairs(&found, 0..len, site.label);
        // A line with about enough queens is one board, whatever came before it.
        let is_inline = len > 1 && pairs[1].line == all.line;
        let is_about_whole =
            len == size + 1 && size > 1 || is_inline && (len == size || len + 1 == size);
        // A piece that is full was cut off, and so is no board of its own.
        let may_be_whole =
            (SMALLEST_USUAL..MOST_JOINED).contains(&len) && self.unfinished.is_none();
        let is_announced_whole = is_inline && len > size && site.label.wording != 0;
        if is_about_whole || may_be_whole && (is_announced_whole || all.is_solution()) {
            return self.whole(all);
        }
        let is_apart =
            |begun: &Candidate| begun.view != all.view || is_inline && begun.height() == 1;
        if self.unfinished.as_ref().is_none_or(is_apart) {
            self.finish();
        }
        self.since_blank += len;
        let mut from = 0;
        while from < len {
            let begun = self.unfinished.as_ref().map_or(0, Candidate::height);
            let to = len.min(from + size.saturating_sub(begun).max(1));
            if self.go_on(Candidate::of_pairs(&found, from..to, site.label)) >= size {
                self.finish();
            }
            from = to;
        }
    }
}

/// All that one layout makes of some pieces.
pub fn assemble(pieces: &[Piece], layout: &Layout) -> Vec<Found> {
    let mut assembler = Assembler::default();
    assembler.layout.clone_from(layout);
    for piece in pieces {
        assembler.push(piece.clone());
    }
    assembler.finish();
    assembler.found.into()
}

impl Found {
    pub fn line(&self) -> usize {
        match *self {
            Self::Candidate(ref candidate) => candidate.line,
            Self::Words(line, _) | Self::Doubt(line, _) => line,
        }
    }

    pub fn candidate(&self) -> Option<&Candidate> {
        match self {
            Self::Candidate(candidate) => Some(candidate),
            _ => None,
        }
    }

    pub fn heading(&self) -> Option<Label> {
        match self {
            Self::Words(_, label) => Some(*label),
            _ => None,
        }
    }
}

pub fn candidates(found: &[Found]) -> impl DoubleEndedIterator<Item = &Candidate> + Clone {
    found.iter().filter_map(Found::candidate)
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
            let (pieces, mut layout) = (scanned(text), Layout::default());
            (layout.size, layout.glyphs) = (4, glyphs::Glyphs::of(&pieces));
            let found = assemble(&pieces, &layout);
            let boards = candidates(&found).map(|board| (board.height(), board.is_solution()));
            assert_eq!(boards.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
