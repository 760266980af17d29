//! What may be a board, before it is known how the text numbers its squares, or how far to trust it.

use std::ops::Range;
use std::rc::Rc;

use super::ledger::Span;
use super::options::Notation;
use super::piece::*;
use crate::base::square::Square;
use crate::board::checker;
use crate::notation::drawing::are_headings;

/// A longer list that has every number once is a board beyond doubt, and is not checked twice.
const LONGEST_CHECKED: usize = 10_000;

/// What some pieces come to.
pub enum Found {
    Candidate(Candidate),
    Words(usize, Label),
    Doubt(usize, &'static str),
}

impl Found {
    pub fn line(&self) -> usize {
        match *self {
            Self::Candidate(Candidate { line, .. }) => line,
            Self::Words(line, _) | Self::Doubt(line, _) => line,
        }
    }

    pub fn label(&self) -> Label {
        match *self {
            Self::Candidate(Candidate { label, .. }) | Self::Words(_, label) => label,
            Self::Doubt(..) => Label::default(),
        }
    }
}

pub fn candidates(found: &[Found]) -> impl Iterator<Item = &Candidate> + Clone {
    found.iter().filter_map(|found| match found {
        Found::Candidate(candidate) => Some(candidate),
        _ => None,
    })
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub line: usize,
    pub spans: Vec<Span>,
    pub view: View,
    pub label: Label,
    /// The words of the last heading above it.
    pub heading: u32,
    pub body: Body,
}

/// How a board is written: its notation, and what tells two kinds of that apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View(pub Notation, pub u32);

#[derive(Clone, Debug)]
pub enum Body {
    List(Run),
    Pairs(Vec<[u32; 2]>, PairForm),
    Drawn(Grid),
    /// Whether each variable is true.
    Model(Vec<bool>),
    /// A drawing or a position with something in it that is no square.
    Spoiled(String),
}

impl Candidate {
    pub fn new(site: Site, view: View, body: Body) -> Self {
        Self {
            line: site.line,
            spans: vec![site.span],
            view,
            label: site.label,
            heading: 0,
            body,
        }
    }

    pub fn of_pairs(site: &Site, found: &Pairs, range: Range<usize>) -> Self {
        let (first, pairs) = (range.start, found.pairs[range].iter());
        let view = match found.form {
            PairForm::Algebraic => View(Notation::Algebraic, 0),
            _ => View(Notation::Pairs, found.pattern),
        };
        let numbers = pairs.clone().map(|pair| pair.numbers).collect();
        let mut board = Self::new(site.clone(), view, Body::Pairs(numbers, found.form));
        board.line += first * usize::from(found.are_stacked);
        board.spans = pairs.map(|pair| pair.span.clone()).collect();
        board
    }

    /// Adds the next part, if that is of the same kind.
    pub fn append(&mut self, part: Self) {
        match (&mut self.body, part.body) {
            (Body::List(a), Body::List(b)) => Rc::make_mut(&mut a.numbers).extend(&*b.numbers),
            (Body::Pairs(pairs, _), Body::Pairs(more, _)) => pairs.extend(more),
            (Body::Model(values), Body::Model(more)) => values.extend(more),
            _ => return,
        }
        self.spans.extend(part.spans);
    }

    pub fn is(&self, notation: Notation) -> bool {
        self.view.0 == notation
    }

    pub fn run(&self) -> Option<&Run> {
        match &self.body {
            Body::List(run) => Some(run),
            _ => None,
        }
    }

    pub fn pairs(&self) -> &[[u32; 2]] {
        match &self.body {
            Body::Pairs(pairs, _) => pairs,
            _ => &[],
        }
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        match &self.body {
            Body::List(run) => run.numbers.len(),
            Body::Pairs(pairs, _) => pairs.len(),
            Body::Drawn(grid) => grid.widths.len(),
            Body::Model(values) => values.len().isqrt(),
            Body::Spoiled(_) => self.spans.len(),
        }
    }

    /// Whether it has the shape of a board of this size. It may still be a wrong one.
    pub fn is_well_formed(&self, size: usize) -> bool {
        let fit = |numbers: &Vec<u32>| {
            let end = size + base_of(numbers) as usize;
            numbers.iter().all(|&number| (number as usize) < end)
        };
        match &self.body {
            _ if self.height() != size => false,
            Body::List(run) => run.flaw.is_none() && fit(&run.numbers),
            Body::Pairs(..) => {
                let [rows, columns] = self.sides();
                fit(&rows) && fit(&columns) && (is_permutation(&rows) || is_permutation(&columns))
            }
            Body::Drawn(grid) => grid.widths.iter().all(|&width| width == size),
            Body::Model(values) => values.len() == size * size,
            Body::Spoiled(_) => false,
        }
    }

    /// The first and the second numbers of its pairs.
    pub fn sides(&self) -> [Vec<u32>; 2] {
        [0, 1].map(|side| self.pairs().iter().map(|pair| pair[side]).collect())
    }

    /// Its queens in order, in its own numbering.
    pub fn queens(&self) -> Vec<[u32; 2]> {
        let listed = |(row, &column): (u32, &u32)| [row, column];
        let drawn = |queen: &Square| [queen.row as u32, queen.column as u32];
        let mut queens = match &self.body {
            Body::List(run) => (0..).zip(&*run.numbers).map(listed).collect(),
            Body::Drawn(grid) => grid.queens.iter().map(drawn).collect(),
            _ => self.pairs().to_vec(),
        };
        queens.retain(|queen| queen[1] != HOLE);
        queens.sort_unstable();
        queens
    }

    /// Whether it is a solution of its own size, from 0 or from 1.
    pub fn is_solution(&self) -> bool {
        if let Body::List(run) = &self.body {
            return run.flaw.is_none() && is_solution(&run.numbers);
        }
        let (queens, size) = (self.queens(), self.height());
        let [rows, columns] = [0, 1].map(|side| Vec::from_iter(queens.iter().map(|at| at[side])));
        let is_whole = rows.len() == size && self.is_well_formed(size);
        is_whole && is_permutation(&rows) && is_solution(&columns)
    }

    /// Whether it is sizes with their counts, which start as no board's rows do.
    pub fn is_table(&self) -> bool {
        let pairs = self.pairs();
        let has_zeros = pairs.windows(2).any(|two| two == [[2, 0], [3, 0]]);
        let are_sizes = || pairs[0][0] as usize >= SMALLEST_USUAL || has_zeros;
        pairs.len() > 1 && pairs.is_sorted_by(|a, b| a[0] < b[0]) && are_sizes()
    }

    /// How many numbers at the end of its list are those of an array that was never filled.
    pub fn padding(&self) -> usize {
        let numbers = self.run().map_or(&[][..], |run| &run.numbers);
        let is_unset = |number: &&u32| matches!(**number, 0 | HOLE);
        numbers.iter().rev().take_while(is_unset).count()
    }

    /// Whether it has no queen, or is a list that was never filled.
    pub fn is_blank(&self) -> bool {
        match &self.body {
            Body::Drawn(grid) => grid.queens.is_empty(),
            _ => self.padding() == self.height(),
        }
    }

    /// Whether it could be a board that is being filled. A drawing is whole even then.
    pub fn may_be_state(&self, size: usize) -> bool {
        match self.body {
            Body::List(_) | Body::Pairs(..) => self.height() <= size,
            _ => self.is_well_formed(size),
        }
    }

    pub fn counts_up(&self, size: usize) -> bool {
        self.run().is_some_and(|run| counts_up(run, size))
    }
}

/// Whether a list is bare and ends by counting up, as the labels of so many columns do.
pub fn counts_up(run: &Run, size: usize) -> bool {
    // A heading may share its line with them.
    run.is_bare() && are_headings(&run.numbers[usize::from(run.numbers.len() == size + 1)..])
}

pub fn is_solution(numbers: &[u32]) -> bool {
    let base = base_of(numbers);
    match numbers.len() {
        LONGEST_CHECKED.. => is_permutation(numbers),
        _ => checker::check(&Vec::from_iter(numbers.iter().map(|at| at - base))).is_ok(),
    }
}
