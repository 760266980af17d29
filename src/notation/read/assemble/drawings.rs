//! Putting rows together into drawings.

use super::glyphs::{MOST_ODD_CELLS, Rank};
use crate::base::square::Square;
use crate::notation::read::candidate::{Body, Candidate, View};
use crate::notation::read::ledger::Span;
use crate::notation::read::piece::{Grid, Label};

/// A drawing ends when it has so many rules for each row, so that no input is held without end.
const MOST_RULES_A_ROW: usize = 4;

#[derive(Clone)]
pub struct DrawnRow {
    pub line: usize,
    pub span: Span,
    pub view: View,
    pub label: Label,
    pub number: Option<usize>,
    pub rank: Rank,
}

/// The rows so far of one drawing.
#[derive(Clone, Default)]
pub struct Drawing {
    /// Each with whether it is surely a row. A rule, or a first row with no queen, is one only if
    /// the drawing needs it.
    rows: Vec<(DrawnRow, bool)>,
    sure: usize,
    /// The width of the sure rows, while all have the same.
    width: Option<usize>,
}

impl Drawing {
    pub fn is_begun(&self) -> bool {
        self.sure > 0
    }

    /// Adds a row, unless it is an ornament. Returns a drawing that this ends.
    pub fn add(&mut self, row: DrawnRow, size: usize) -> Option<Candidate> {
        let Rank {
            width,
            may_be_rule,
            ref queens,
            ..
        } = row.rank;
        let is_near = |width: usize| width.abs_diff(size) <= MOST_ODD_CELLS;
        let goes_on = self.is_begun()
            && (self.width == Some(width) || is_near(width) && self.width.is_none_or(is_near));
        let is_sure = !may_be_rule && (goes_on || !queens.is_empty());
        if !is_sure && width != size || self.is_begun() && !goes_on && !is_near(width) {
            return None;
        }
        let ended = (self.is_begun() && !goes_on)
            .then(|| self.end(size))
            .flatten();
        if is_sure {
            self.width = Some(width).filter(|_| self.sure == 0 || self.width == Some(width));
            self.sure += 1;
        }
        self.rows.push((row, is_sure));
        let height = self.width.unwrap_or(size);
        let is_whole = if self.sure == 0 {
            self.rows.len() == size
        } else {
            self.sure >= height
        };
        let is_endless = self.rows.len() > (1 + MOST_RULES_A_ROW) * height.max(size);
        ended.or_else(|| (is_whole || is_endless).then(|| self.end(size)).flatten())
    }

    pub fn end(&mut self, size: usize) -> Option<Candidate> {
        let Self { rows, sure, .. } = std::mem::take(self);
        let needs_all = rows.len() == size && sure < size;
        let rows: Vec<DrawnRow> = rows
            .into_iter()
            .filter(|row| row.1 || needs_all)
            .map(|row| row.0)
            .collect();
        let (first, last) = (rows.first()?, rows.last()?);
        // What only some rows have at an end is a cell, and no label.
        let are_labelled = rows
            .iter()
            .all(|row| row.rank.has_margin || row.number.is_some());
        let is_flawed = |row: &&DrawnRow| {
            row.rank.is_flawed || row.rank.has_margin && !are_labelled || row.view != first.view
        };
        let (flawed, foreign) = (
            rows.iter().find(is_flawed),
            rows.iter().filter(|row| row.rank.is_flawed),
        );
        // It may be a right board in other glyphs.
        if 2 * foreign.count() > rows.len() {
            return None;
        }
        let mut marks: Vec<u32> = rows
            .iter()
            .flat_map(|row| &row.rank.queens)
            .map(|queen| queen.1)
            .collect();
        marks.sort_unstable();
        let are_alike_or_numbered =
            marks.first() == marks.last() || marks.windows(2).all(|pair| pair[0] < pair[1]);
        let in_row = |(row, drawn): (usize, &DrawnRow)| {
            drawn
                .rank
                .queens
                .clone()
                .into_iter()
                .map(move |queen| Square::new(row, queen.0))
        };
        let body = match flawed {
            Some(row) => Body::Spoiled(format!(
                "line {} has a cell that is neither a queen nor an empty square",
                row.line
            )),
            None if !are_alike_or_numbered => {
                Body::Spoiled("its queens are not all the same number".into())
            }
            None => Body::Drawn(Grid {
                widths: rows.iter().map(|row| row.rank.width).collect(),
                queens: rows.iter().enumerate().flat_map(in_row).collect(),
                numbers: [first.number, last.number],
            }),
        };
        let spans = rows.iter().map(|row| row.span.clone()).collect();
        Some(Candidate {
            line: first.line,
            spans,
            view: first.view,
            label: first.label,
            body,
        })
    }
}
