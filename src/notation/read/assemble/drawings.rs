//! Putting rows together into drawings.

use super::rows::Rank;
use crate::base::square::Square;
use crate::notation::read::candidate::{Body, Candidate, View};
use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Grid, MOST_ODD_CELLS, Site};

/// A drawing ends when it has so many rules for each row, so that no input is held without end.
const MOST_RULES_A_ROW: usize = 4;
/// The look of a drawing that has mostly other glyphs. It may be a right board in those.
const FOREIGN: u32 = u32::MAX;

/// The rows so far of one drawing.
#[derive(Clone, Default)]
pub struct Drawing {
    /// Each with whether it is surely a row. A rule, or a first row with no queen, is one only if
    /// the drawing needs it.
    rows: Vec<(Site, Rank, bool)>,
    pub sure: usize,
    /// The width of the sure rows, while all have the same.
    width: Option<usize>,
}

impl Drawing {
    /// Adds a row, unless it is an ornament. Returns a drawing that this ends.
    pub fn add(&mut self, site: Site, rank: Rank, size: usize) -> Option<Candidate> {
        let (width, is_begun) = (rank.width, self.sure > 0);
        let is_near = |width: usize| width.abs_diff(size) <= MOST_ODD_CELLS;
        let goes_on = is_begun
            && (self.width == Some(width) || is_near(width) && self.width.is_none_or(is_near));
        let is_sure = !rank.may_be_rule && (goes_on || !rank.queens.is_empty());
        if !is_sure && width != size {
            return None;
        }
        let ended = (is_begun && !goes_on).then(|| self.end(size)).flatten();
        if is_sure {
            self.width = Some(width).filter(|_| self.sure == 0 || self.width == Some(width));
            self.sure += 1;
        }
        self.rows.push((site, rank, is_sure));
        let height = self.width.unwrap_or(size);
        let is_whole = self.sure >= height.max(1) || self.sure == 0 && self.rows.len() == size;
        let is_endless = self.rows.len() > (1 + MOST_RULES_A_ROW) * height.max(size);
        ended.or_else(|| (is_whole || is_endless).then(|| self.end(size)).flatten())
    }

    pub fn end(&mut self, size: usize) -> Option<Candidate> {
        let Self { mut rows, sure, .. } = std::mem::take(self);
        let needs_all = rows.len() == size && sure < size;
        rows.retain(|row| row.2 || needs_all);
        let (site, rank, _) = rows.first()?;
        let is_foreign = 2 * rows.iter().filter(|row| row.1.is_flawed).count() >= rows.len();
        let look = if is_foreign { FOREIGN } else { rank.look };
        let body = grid(&rows).map_or_else(Body::Spoiled, Body::Drawn);
        let mut board = Candidate::new(site.clone(), View(Notation::Drawing, look), body);
        board.spans = rows.into_iter().map(|row| row.0.span).collect();
        Some(board)
    }
}

/// The board of some rows, or why they are none.
fn grid(rows: &[(Site, Rank, bool)]) -> Result<Grid, String> {
    let (mut grid, mut marks, first) = (Grid::default(), Vec::new(), &rows[0].1);
    for (row, (site, rank, _)) in rows.iter().enumerate() {
        // What only some rows have at an end is a cell, and no label.
        if rank.is_flawed || rank.has_margin != first.has_margin {
            let cause = "has a cell that is neither a queen nor an empty square";
            return Err(format!("line {} {cause}", site.line));
        }
        grid.widths.push(rank.width);
        for &(column, mark) in &rank.queens {
            grid.queens.push(Square::new(row, column));
            marks.push(mark);
        }
    }
    grid.numbers = [first.number, rows[rows.len() - 1].1.number];
    marks.sort_unstable();
    match marks.first() == marks.last() || marks.is_sorted_by(|a, b| a < b) {
        true => Ok(grid),
        false => Err("its queens are not all the same number".into()),
    }
}
