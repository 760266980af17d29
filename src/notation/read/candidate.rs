//! What may be a board, before it is known how the text numbers its squares, or how far to trust it.

use super::ledger::Span;
use super::options::Notation;
use super::piece::{Form, Grid, HOLE, Label, PairForm, Run, SMALLEST_USUAL, is_permutation};
use crate::board::checker;

/// A longer list that has every number once is a board beyond doubt, and is not checked twice.
const LONGEST_CHECKED: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub line: usize,
    pub spans: Vec<Span>,
    pub view: View,
    pub label: Label,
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
    pub fn notation(&self) -> Notation {
        self.view.0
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
            let most = numbers.iter().max().map_or(0, |&most| most as usize);
            size == 0 || most < size + usize::from(!numbers.contains(&0))
        };
        self.height() == size
            && match &self.body {
                Body::List(run) => run.flaw.is_none() && fit(&run.numbers),
                Body::Pairs(..) => {
                    self.sides().iter().all(fit)
                        && self.sides().iter().any(|side| is_permutation(side))
                }
                Body::Drawn(grid) => grid.widths.iter().all(|&width| width == size),
                Body::Model(values) => values.len() == size * size,
                Body::Spoiled(_) => false,
            }
    }

    /// The first and the second numbers of its pairs.
    pub fn sides(&self) -> [Vec<u32>; 2] {
        let pairs = if let Body::Pairs(pairs, _) = &self.body {
            &pairs[..]
        } else {
            &[]
        };
        [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).collect())
    }

    /// Its queens in order, in its own numbering.
    pub fn queens(&self) -> Vec<[u32; 2]> {
        let mut queens: Vec<[u32; 2]> = match &self.body {
            Body::List(run) => (0..)
                .zip(&*run.numbers)
                .map(|(row, &column)| [row, column])
                .collect(),
            Body::Pairs(pairs, _) => pairs.clone(),
            Body::Drawn(grid) => grid
                .queens
                .iter()
                .map(|queen| [queen.row as u32, queen.column as u32])
                .collect(),
            Body::Model(_) | Body::Spoiled(_) => Vec::new(),
        };
        queens.sort_unstable();
        queens
    }

    /// Whether it is a solution of its own size, from 0 or from 1.
    pub fn is_solution(&self) -> bool {
        if let Body::List(run) = &self.body {
            return run.flaw.is_none() && is_solution(&run.numbers);
        }
        let (rows, columns): (Vec<u32>, Vec<u32>) = self
            .queens()
            .iter()
            .map(|&[row, column]| (row, column))
            .unzip();
        let size = self.height();
        rows.len() == size
            && self.is_well_formed(size)
            && is_permutation(&rows)
            && is_solution(&columns)
    }

    /// Whether it is sizes with their counts, which start as no board's rows do.
    pub fn is_table(&self) -> bool {
        let Body::Pairs(pairs, _) = &self.body else {
            return false;
        };
        let is_stacked = self.spans.len() > 1 && pairs.windows(2).all(|two| two[0][0] < two[1][0]);
        is_stacked
            && (pairs[0][0] as usize >= SMALLEST_USUAL
                || pairs.starts_with(&[[1, 1], [2, 0], [3, 0]])
                || pairs.starts_with(&[[2, 0], [3, 0]]))
    }

    /// How many numbers at the end of its list are those of an array that was never filled.
    pub fn padding(&self) -> usize {
        let Body::List(run) = &self.body else {
            return 0;
        };
        run.numbers
            .iter()
            .rev()
            .take_while(|&&number| number == 0 || number == HOLE)
            .count()
    }

    /// Whether it is a bare list that ends by counting up to this size, as the labels of columns do.
    pub fn counts_up(&self, size: usize) -> bool {
        let Body::List(Run { numbers, form, .. }) = &self.body else {
            return false;
        };
        // A heading may share its line with them.
        let labels = &numbers[usize::from(numbers.len() == size + 1)..];
        *form != Form::Bracketed
            && labels.len() > 2
            && labels[0] <= 1
            && labels
                .iter()
                .copied()
                .eq(labels[0]..labels[0] + labels.len() as u32)
    }
}

pub fn is_solution(numbers: &[u32]) -> bool {
    let from_zero = || {
        let base = u32::from(!numbers.contains(&0));
        numbers
            .iter()
            .map(|number| number - base)
            .collect::<Vec<_>>()
    };
    is_permutation(numbers)
        && (numbers.len() > LONGEST_CHECKED || checker::check(&from_zero()).is_ok())
}
