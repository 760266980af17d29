//! Assemble: putting pieces together into candidates for boards, under one layout.

mod drawings;
pub mod glyphs;
pub mod layout;
pub mod rows;

use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

use self::drawings::Drawing;
use self::layout::{Layout, Lines};
use self::rows::{Rank, is_matrix_row};
use super::candidate::{Body, Candidate, Found, View, counts_up};
use super::options::Notation;
use super::piece::*;
use crate::notation::drawing::{QUEEN, is_empty_glyph};

#[derive(Default)]
pub struct Assembler {
    layout: Layout,
    /// The drawings that stand side by side, and the line and the drawing of the last row.
    drawings: Vec<Drawing>,
    lane: (usize, usize),
    /// A wrapped list, some pairs or a model that is not yet whole.
    unfinished: Option<Candidate>,
    /// How many rows or pairs have come since the last blank line. After one, it may be spacing.
    since_blank: usize,
    /// The last heading. Its role goes to the next board only.
    heading: Label,
    pub found: VecDeque<Found>,
}

/// All that one layout makes of some pieces.
pub fn assemble(pieces: &[Piece], layout: &Layout) -> Vec<Found> {
    let mut assembler = Assembler::new(layout);
    pieces.iter().for_each(|at| assembler.push(at.clone()));
    assembler.finish();
    assembler.found.into()
}

impl Assembler {
    pub fn new(layout: &Layout) -> Self {
        let mut assembler = Self::default();
        assembler.layout.clone_from(layout);
        assembler
    }

    pub fn push(&mut self, Piece { site, kind }: Piece) {
        match kind {
            Kind::Run(run) => self.run(site, Notation::List, run),
            Kind::Number(digits) => self.number(site, &digits),
            Kind::Pairs(pairs) => self.pairs(site, pairs),
            Kind::Row(row) => self.cells(site, &row),
            Kind::Fen(grid) => {
                let body = grid.map_or_else(Body::Spoiled, Body::Drawn);
                self.whole(Candidate::new(site, View(Notation::Fen, 0), body));
            }
            Kind::Literals(literals) => {
                if literals.first().is_some_and(|first| first.abs() == 1) {
                    self.finish();
                }
                let variables = literals.iter().filter(|&&literal| literal != 0);
                let body = Body::Model(variables.map(|&literal| literal > 0).collect());
                self.go_on(Candidate::new(site, View(Notation::Model, 0), body));
            }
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
        let (size, drawings) = (self.layout.size, take(&mut self.drawings));
        let drawn = drawings.into_iter().filter_map(|mut at| at.end(size));
        for candidate in self.unfinished.take().into_iter().chain(drawn) {
            self.emit(candidate);
        }
    }

    fn words(&mut self, line: usize, label: Label) {
        self.finish();
        match label.role {
            Role::Plain => {}
            Role::Remark | Role::Score => self.heading.role = label.role,
            _ => self.heading = label,
        }
        self.found.push_back(Found::Words(line, label));
    }

    fn whole(&mut self, candidate: Candidate) {
        self.finish();
        self.emit(candidate);
    }

    fn emit(&mut self, mut board: Candidate) {
        board.heading = self.heading.wording;
        if board.height() > 1 && !board.counts_up(self.layout.size) {
            board.label.role = match (take(&mut self.heading.role), board.label.role) {
                (Role::Answer, Role::Plain) => Role::Answer,
                (Role::Workings, Role::Plain | Role::Unknown) => Role::Workings,
                (_, own) => own,
            };
        }
        self.found.push_back(Found::Candidate(board));
    }

    /// Adds a part to the unfinished board, or begins one. It ends with its last row.
    fn go_on(&mut self, part: Candidate) {
        match &mut self.unfinished {
            Some(begun) => begun.append(part),
            None => self.unfinished = Some(part),
        }
        if self.begun().0 >= self.layout.size && self.begun().1 != Some(View(Notation::Model, 0)) {
            self.finish();
        }
    }

    /// How many rows the unfinished board has, and how it is written.
    fn begun(&self) -> (usize, Option<View>) {
        let begun = self.unfinished.as_ref();
        begun.map_or((0, None), |begun| (begun.height(), Some(begun.view)))
    }

    fn number(&mut self, mut site: Site, text: &str) {
        let Layout { size, lines, .. } = self.layout;
        let (digits, len) = (digits(text), text.len());
        let is_row = self.layout.matrix.is_some() && text.trim_matches(['0', '1']).is_empty();
        if digits.len() == len && len > 2 && (is_row || len <= MOST_DIGITS + 1) {
            self.run(site, Notation::Digits, Run::new(digits, Form::Bare));
        } else if let (Ok(number), true) = (text.parse(), size == 1 || lines == Lines::Wrapped) {
            // One queen is the count of solutions too, so its line is not used up.
            if (size, number) == (1, 1) {
                site.span = 0..0;
            }
            self.run(site, Notation::List, Run::new(vec![number], Form::Bare));
        } else {
            let (role, wording) = (Role::Remark, 0);
            self.words(site.line, Label { role, wording });
        }
    }

    fn run(&mut self, mut site: Site, notation: Notation, mut run: Run) {
        let Layout { size, lines, .. } = self.layout;
        let (is_heading, is_bare) = (counts_up(&run, size), run.is_bare());
        let is_numbered = lines == Lines::Numbered && run.numbers.len() == size + 1 && is_bare;
        let number = is_numbered.then(|| Rc::make_mut(&mut run.numbers).remove(0));
        let view = View(notation, 2 * run.form as u32 + u32::from(is_numbered));
        let list = |site, run| Candidate::new(site, view, Body::List(run));
        let (numbers, len) = (&run.numbers, run.numbers.len());
        let is_row = |&empty: &u32| is_matrix_row(numbers, empty) && !is_heading && len > 1;
        let may_be_several = is_bare && (SMALLEST_USUAL..len).contains(&size) && len % size == 0;
        if let Some(empty) = self.layout.matrix.filter(is_row) {
            let queens = numbers.iter().filter(|&&number| number != empty).count();
            for row in numbers.chunks(self.layout.row_length(len, queens)) {
                let mut rank = Rank::of_numbers(row, empty);
                (rank.number, rank.look) = (number, 1 + u32::from(is_bare));
                self.row(&mut site, rank);
            }
        } else if may_be_several && numbers.chunks(size).all(is_permutation) {
            for part in numbers.chunks(size) {
                self.whole(list(site.clone(), Run::new(part.to_vec(), run.form)));
                site.span = 0..0;
            }
        } else if lines != Lines::Wrapped || !is_bare || len >= size || run.flaw.is_some() {
            self.whole(list(site, run));
        } else {
            if self.begun().1 != Some(view) || self.begun().0 + len > size {
                self.finish();
                self.since_blank = len + 1;
            }
            self.go_on(list(site, run));
        }
    }

    fn cells(&mut self, mut site: Site, row: &Row) {
        let (size, queen) = (self.layout.size, self.layout.glyphs.queen);
        let is_lone = |cell: char| !is_empty_glyph(cell) && !"=0>$".contains(cell);
        let cells = match (self.layout.lines, &row.cells[..]) {
            (Lines::Spaced { first, pitch }, _) => {
                site.span = row.start..row.start + row.text.len();
                let rank = Rank::spaced(&row.text, queen, [first, pitch, size]);
                return rank.into_iter().for_each(|rank| self.row(&mut site, rank));
            }
            (_, &[cell] | &[_, cell @ QUEEN, _]) if size == 1 && is_lone(cell) => {
                return self.row(&mut site, Rank::new(1, vec![(0, 1)], false));
            }
            (Lines::Numbered, [a, rest @ .., b]) if a == b && rest.len() == size => rest,
            (Lines::Numbered, [a, rest @ ..]) if a.is_alphanumeric() && rest.len() >= size => rest,
            (_, cells) => cells,
        };
        let queens = cells.iter().filter(|&&cell| cell == queen).count();
        let length = self.layout.row_length(cells.len(), queens);
        for part in cells.chunks(length) {
            let flawed = || (length < cells.len()).then(|| Rank::new(size, Vec::new(), true));
            if let Some(mut rank) = self.layout.glyphs.rank(part).or_else(flawed) {
                rank.has_margin |= row.number.is_some() || cells.len() < row.cells.len();
                rank.number = rank.number.or(row.number);
                rank.look = row.separator.map_or(0, u32::from);
                self.row(&mut site, rank);
            }
        }
    }

    /// The first row of a piece takes all of its span.
    fn row(&mut self, site: &mut Site, rank: Rank) {
        if self.unfinished.is_some() {
            self.finish();
        }
        let is_beside = self.layout.lines == Lines::SideBySide && self.lane.0 == site.line;
        let lane = if is_beside { self.lane.1 + 1 } else { 0 };
        self.lane = (site.line, lane);
        let lanes = self.drawings.len().max(lane + 1);
        self.drawings.resize_with(lanes, Drawing::default);
        if lane == 0 {
            self.since_blank = 1 + self.since_blank * usize::from(self.drawings[0].sure > 0);
        }
        if let Some(drawing) = self.drawings[lane].add(site.clone(), rank, self.layout.size) {
            self.emit(drawing);
        }
        site.span = 0..0;
    }

    fn pairs(&mut self, mut site: Site, found: Pairs) {
        let (size, len) = (self.layout.size, found.pairs.len());
        let may_be_lists = size == 2 || self.layout.lines == Lines::Wrapped && len == 1;
        if found.form == PairForm::Plain && may_be_lists {
            for (at, Pair { numbers, span }) in found.pairs.into_iter().enumerate() {
                let line = site.line + at * usize::from(found.are_stacked);
                let run = Run::new(numbers.into(), Form::Bare);
                self.run(Site { line, span, ..site }, Notation::List, run);
            }
            return;
        }
        let all = Candidate::of_pairs(&site, &found, 0..len);
        let is_trace = self.layout.lines == Lines::Traced && (len == 1 || found.are_stacked);
        if is_trace && self.heading.role != Role::Answer && !all.is_well_formed(size) {
            site.label.role = Role::Workings;
            let steps = (0..len).map(|at| Candidate::of_pairs(&site, &found, at..at + 1));
            return steps.for_each(|step| self.whole(step));
        }
        // A line with enough queens or nearly so is one board, whatever came before it.
        let is_about_whole = len == size + 1 || len + 1 >= size && !found.are_stacked;
        let is_whole = || len >= SMALLEST_USUAL && self.unfinished.is_none() && all.is_solution();
        // A piece that is full was cut off, and so is no board of its own.
        if (2..MOST_JOINED).contains(&len) && (is_about_whole || is_whole()) {
            return self.whole(all);
        } else if self.begun().1 != Some(all.view) {
            self.finish();
        }
        self.since_blank += len;
        let mut from = 0;
        while from < len {
            let to = len.min(from + size.saturating_sub(self.begun().0).max(1));
            self.go_on(Candidate::of_pairs(&site, &found, from..to));
            from = to;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read::{candidate::candidates, scan::scanned};

    #[test]
    fn rows_and_pairs_are_parted_into_boards_and_no_odd_cell_is_a_square() {
        for (text, expected) in [
            (".Q..\n\n...Q\n\nQ...\n\n..Q.", &[(4, true)][..]),
            ("1 2\n2 4\n3 1\n4 3\n1 3\n2 1", &[(4, true), (2, false)]),
            (". Q . .\n. . . Q\nQ None . .\n. . Q .", &[(4, false)]),
        ] {
            let (pieces, mut layout) = (scanned(text), Layout::default());
            (layout.size, layout.glyphs) = (4, glyphs::Glyphs::of(&pieces));
            let found = assemble(&pieces, &layout);
            let boards = candidates(&found).map(|board| (board.height(), board.is_solution()));
            assert_eq!(boards.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
