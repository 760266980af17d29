//! Putting rows together into drawings.

use super::glyphs::MOST_ODD_CELLS;
use super::rows::DrawnRow;
use crate::base::square::Square;
use crate::notation::read::candidate::{Body, Candidate, View};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::Grid;

/// A drawing ends when it has so many rules for each row, so that no input is held without end.
const MOST_RULES_A_ROW: usize = 4;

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
        let width = row.rank.width;
        let is_near = |width: usize| width.abs_diff(size) <= MOST_ODD_CELLS;
        let goes_on = self.is_begun()
            && (self.width == Some(width) || is_near(width) && self.width.is_none_or(is_near));
        let is_sure = !row.rank.may_be_rule && (goes_on || !row.rank.queens.is_empty());
        if !is_sure && width != size || self.is_begun() && !goes_on && !is_near(width) {
            return None;
        }
        let is_next = self.is_begun() && !goes_on;
        let ended = if is_next { self.end(size) } else { None };
        if is_sure {
            self.width = Some(width).filter(|_| self.sure == 0 || self.width == Some(width));
            self.sure += 1;
        }
        self.rows.push((row, is_sure));
        let height = self.width.unwrap_or(size);
        let is_whole = self.sure >= height.max(1) || self.sure == 0 && self.rows.len() == size;
        let is_endless = self.rows.len() > (1 + MOST_RULES_A_ROW) * height.max(size);
        ended.or_else(|| (is_whole || is_endless).then(|| self.end(size)).flatten())
    }

    pub fn end(&mut self, size: usize) -> Option<Candidate> {
        let Self { rows, sure, .. } = std::mem::take(self);
        let needs_all = rows.len() == size && sure < size;
        let rows = rows.into_iter().filter(|row| row.1 || needs_all);
        let rows: Vec<DrawnRow> = rows.map(|row| row.0).collect();
        let first = rows.first()?;
        // It may be a right board in other glyphs.
        let is_foreign = 2 * rows.iter().filter(|row| row.rank.is_flawed).count() > rows.len();
        (!is_foreign).then(|| Candidate {
            line: first.site.line,
            spans: rows.iter().map(|row| row.site.span.clone()).collect(),
            view: View(Notation::Drawing, first.rank.is_numeric.into()),
            label: first.site.label,
            heading: 0,
            body: grid(&rows).map_or_else(Body::Spoiled, Body::Drawn),
        })
    }
}

/// The board of some rows, or why they are none.
fn grid(rows: &[DrawnRow]) -> Result<Grid, String> {
    // What only some rows have at an end is a cell, and no label.
    let is_labelled = |row: &DrawnRow| row.rank.has_margin || row.number.is_some();
    let (are_labelled, is_numeric) = (rows.iter().all(is_labelled), rows[0].rank.is_numeric);
    let (mut grid, mut marks) = (Grid::default(), Vec::new());
    for (row, DrawnRow { site, rank, .. }) in rows.iter().enumerate() {
        if rank.is_flawed || rank.has_margin && !are_labelled || rank.is_numeric != is_numeric {
            let cause = "has a cell that is neither a queen nor an empty square";
            return Err(format!("line {} {cause}", site.line));
        }
        grid.widths.push(rank.width);
        for &(column, mark) in &rank.queens {
            grid.queens.push(Square::new(row, column));
            marks.push(mark);
        }
    }
    grid.numbers = [rows[0].number, rows[rows.len() - 1].number];
    marks.sort_unstable();
    match marks.first() == marks.last() || marks.is_sorted_by(|a, b| a < b) {
        true => Ok(grid),
        false => Err("its queens are not all the same number".into()),
    }
}
