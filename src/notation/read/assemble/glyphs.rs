//! What the glyphs of a text's drawings mean.

use super::rows::Rank;
use crate::notation::drawing::{BLANK, QUEEN, UNDECODED, blank_tail, is_empty_glyph, is_glyph};
use crate::notation::read::piece::*;

/// A line of only one of these may be a rule, and not a row.
const RULES: &str = "-=_*#~+ ";

#[derive(Clone, Debug, Default)]
pub struct Glyphs {
    /// Whether any line looks like a row.
    pub are_used: bool,
    pub queen: char,
    /// Whether each queen is drawn as its number.
    are_numbered: bool,
    pub empty: Vec<char>,
    /// What most rows have. At their ends, that may be a frame.
    usual: Vec<char>,
    /// How many blank cells end every row of a spreadsheet, as its spare columns.
    spare: usize,
}

/// The rows that show what the glyphs mean. Ornaments have one glyph, or another width.
fn telling_rows(sample: &[Piece]) -> Vec<&Row> {
    let rows = sample.iter().filter_map(Piece::row);
    let mut rows = Vec::from_iter(rows.filter(|row| !is_uniform(&row.cells)));
    if rows.iter().filter(|row| row.cells.contains(&QUEEN)).count() > 1 {
        rows.retain(|row| row.cells.contains(&QUEEN));
    }
    let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    rows.retain(|row| row.cells.len().abs_diff(width) <= MOST_ODD_CELLS);
    rows
}

impl Glyphs {
    /// The queen is the rarest glyph that most rows have, and the empty squares are the others.
    pub fn of(sample: &[Piece]) -> Self {
        let rows = telling_rows(sample);
        let cells = tally(rows.iter().flat_map(|row| row.cells.iter().copied()));
        let lines = rows.iter().map(|row| &row.cells[..]);
        let inner = lines.clone().map(|cells| &cells[1..cells.len() - 1]);
        let inside = |glyph| inner.clone().filter(|at| at.contains(&glyph)).count();
        let mut usual = Vec::from_iter(cells.keys().copied());
        usual
            .retain(|glyph| 2 * lines.clone().filter(|at| at.contains(glyph)).count() > rows.len());
        let likely = (usual.iter()).filter(|&&at| inside(at) > 0 && !"/\\|_()".contains(at));
        let rarest = likely.min_by_key(|&glyph| (is_empty_glyph(*glyph), cells[glyph]));
        let are_numbered = 3 * ('2'..='9').map(inside).sum::<usize>() > rows.len();
        let (queen, are_numbered) = match rarest {
            _ if cells.contains_key(&QUEEN) => (QUEEN, false),
            _ if are_numbered => ('1', true),
            _ => (*rarest.unwrap_or(&QUEEN), false),
        };
        let is_tiny = rows.iter().all(|row| row.cells.len() < SMALLEST_USUAL);
        let is_empty = |&glyph: &char| match glyph.is_alphanumeric() {
            _ if glyph == queen => false,
            false if is_tiny => true,
            false if is_glyph(glyph) => inside(glyph) > 0 && cells[&glyph] >= rows.len(),
            _ => 2 * inside(glyph) >= rows.len() && cells[&glyph] >= rows.len(),
        };
        let mut empty = Vec::from_iter(cells.keys().copied().filter(is_empty));
        empty.extend(empty.is_empty().then_some('.'));
        let is_sheet = |text: &str| text.contains([',', ';', '\t']) && !text.contains(['[', '|']);
        let spare = |row: &&Row| blank_tail(&row.cells) * usize::from(is_sheet(&row.text));
        Self {
            are_used: !rows.is_empty(),
            queen,
            are_numbered,
            empty,
            usual,
            spare: rows.iter().map(spare).min().unwrap_or(0),
        }
    }

    fn is_queen(&self, cell: char) -> bool {
        cell == self.queen || self.are_numbered && matches!(cell, '2'..='9')
    }

    fn is_square(&self, cell: char) -> bool {
        self.empty.first() == Some(&cell) || self.is_queen(cell) || self.empty.contains(&cell)
    }

    /// The squares among a row's cells, unless it is an ornament.
    pub fn rank(&self, cells: &[char]) -> Option<Rank> {
        let cells = &cells[..cells.len() - self.spare.min(blank_tail(cells))];
        let is_margin = |at: char| at.is_alphanumeric() || at == BLANK || self.usual.contains(&at);
        let is_inner = |&cell: &char| self.is_square(cell) || !is_margin(cell);
        let first = cells.iter().position(is_inner)?;
        let squares = &cells[first..=cells.iter().rposition(is_inner)?];
        let foreign = squares.iter().filter(|&&at| !self.is_square(at)).count();
        let queens = (0..squares.len()).filter(|&at| self.is_queen(squares[at]));
        let queens = queens.map(|at| (at, squares[at].into())).collect();
        let mut rank = Rank::new(squares.len(), queens, foreign > 0);
        rank.may_be_rule = is_uniform(squares) && RULES.contains(squares[0]);
        rank.has_margin = squares.len() < cells.len();
        rank.number = cells[..first].iter().find_map(|at| at.to_digit(10));
        let is_legible = self.are_used || squares[0] != UNDECODED;
        (3 * foreign <= rank.width && 2 * rank.width >= cells.len() && is_legible).then_some(rank)
    }
}
