//! What the glyphs of a text's drawings mean, and where their squares are.

use std::collections::BTreeMap;

use super::spacing::{Spacing, places};
use crate::notation::drawing::{BLANK, QUEEN, blank_tail, is_empty_glyph, is_glyph};
use crate::notation::read::piece::{Piece, Row, SMALLEST_USUAL, commonest};

/// A line of only one of these may be a rule, and not a row.
const RULES: &str = "-=_*#~+ ";
/// A row that has lost or gained more cells than this is an ornament.
pub const MOST_ODD_CELLS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Glyphs {
    /// Whether any line looks like a row.
    pub are_used: bool,
    pub queen: char,
    pub empty: Vec<char>,
    /// The marks that stand at the ends of most rows, as a frame.
    edges: Vec<char>,
    /// How many blank cells end every row of a spreadsheet, as its spare columns.
    spare: usize,
    /// Where only the spacing shows the squares.
    pub spacing: Option<Spacing>,
}

/// The squares of one row.
#[derive(Clone, Debug, Default)]
pub struct Rank {
    pub width: usize,
    /// The column of each queen, and the number that a matrix has there.
    pub queens: Vec<(usize, u32)>,
    /// It has a cell that is neither a queen nor empty.
    pub is_flawed: bool,
    pub may_be_rule: bool,
    /// A cell at one end was taken for a label or a frame.
    pub has_margin: bool,
    /// It is a row of a matrix.
    pub is_numeric: bool,
}

impl Rank {
    pub fn new(width: usize, queens: Vec<(usize, u32)>, is_flawed: bool) -> Self {
        Self {
            width,
            queens,
            is_flawed,
            ..Self::default()
        }
    }
}

fn is_uniform(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// Whether one cell alone differs from the rest. It may be a queen, whatever it is in other drawings.
fn has_lone_glyph(cells: &[char]) -> bool {
    let unlike = |usual: &char| cells.iter().filter(|&cell| cell != usual).count();
    cells.len() >= SMALLEST_USUAL && cells[..2].iter().any(|usual| unlike(usual) == 1)
}

/// How a glyph is used: in how many cells, and in how many rows once, within, and at an end.
#[derive(Clone, Copy, Default)]
struct Usage {
    cells: usize,
    once: usize,
    within: usize,
    at_an_end: usize,
}

fn usage(rows: &[&Row]) -> BTreeMap<char, Usage> {
    let mut usage = BTreeMap::<char, Usage>::new();
    for Row { cells, .. } in rows {
        let mut glyphs = cells.clone();
        glyphs.sort_unstable();
        for same in glyphs.chunk_by(char::eq) {
            let at_ends =
                usize::from(cells[0] == same[0]) + usize::from(cells.last() == same.first());
            let used = usage.entry(same[0]).or_default();
            used.cells += same.len();
            used.once += usize::from(same.len() == 1);
            used.within += usize::from(same.len() > at_ends);
            used.at_an_end += usize::from(at_ends > 0);
        }
    }
    usage
}

/// The rows that show what the glyphs mean, and their usual width. Headings have no glyph twice,
/// and ornaments another width.
fn telling_rows(sample: &[Piece]) -> (Vec<&Row>, usize) {
    let is_drawn = |Row { cells, .. }: &&Row| {
        let is_repeated = |at: usize| cells[at + 1..].contains(&cells[at]);
        !is_uniform(cells) && (cells.len() < SMALLEST_USUAL || (0..SMALLEST_USUAL).any(is_repeated))
    };
    let mut rows = Vec::from_iter(sample.iter().filter_map(Piece::row).filter(is_drawn));
    if rows.iter().filter(|row| row.cells.contains(&QUEEN)).count() > 1 {
        rows.retain(|row| row.cells.contains(&QUEEN));
    }
    let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    rows.retain(|row| row.cells.len().abs_diff(width) <= MOST_ODD_CELLS);
    (rows, width)
}

impl Glyphs {
    pub fn of(sample: &[Piece]) -> Self {
        let (rows, width) = telling_rows(sample);
        let (usage, is_most) = (usage(&rows), |count: usize| 2 * count >= rows.len());
        let likely = usage.iter().filter(|&(&glyph, used)| {
            glyph == QUEEN || 2 * used.once > rows.len() && !"/\\|_()".contains(glyph)
        });
        let likeliest = likely.max_by_key(|&(&glyph, used)| {
            let once_within = if used.within > 0 { used.once } else { 0 };
            let is_mark = once_within > 0 && !is_empty_glyph(glyph);
            (glyph == QUEEN, is_mark, once_within, glyph == '1')
        });
        let queen = likeliest.map_or(QUEEN, |(&glyph, _)| glyph);
        let those = |is_one: &dyn Fn(char, &Usage) -> bool| -> Vec<char> {
            let others = usage.keys().copied().filter(|&glyph| glyph != queen);
            Vec::from_iter(others.filter(|&glyph| is_one(glyph, &usage[&glyph])))
        };
        let mut empty = those(&|glyph, used| match glyph.is_alphanumeric() {
            false if width < SMALLEST_USUAL => true,
            false if is_glyph(glyph) || glyph == BLANK => {
                used.within > 0 && used.cells >= rows.len()
            }
            _ => is_most(used.within) && used.cells >= rows.len(),
        });
        empty.extend(empty.is_empty().then_some('.'));
        let is_sheet =
            |row: &Row| row.text.contains([',', ';', '\t']) && !row.text.contains(['[', '|']);
        let spare = |row: &&Row| blank_tail(&row.cells) * usize::from(is_sheet(row));
        let spaced = [queen, QUEEN, '#', '*', 'x', '@', 'o']
            .into_iter()
            .find_map(|queen| Some((queen, Spacing::of(sample, queen)?)));
        Self {
            are_used: !rows.is_empty(),
            queen: spaced.map_or(queen, |spaced| spaced.0),
            empty,
            edges: those(&|_, used| is_most(used.at_an_end)),
            spare: rows.iter().map(spare).min().unwrap_or(0),
            spacing: spaced.map(|spaced| spaced.1),
        }
    }

    fn is_square(&self, cell: char) -> bool {
        cell == self.queen || self.empty.first() == Some(&cell) || self.empty.contains(&cell)
    }

    /// The squares among a row's cells, unless it is an ornament.
    pub fn rank(&self, cells: &[char], text: &str) -> Option<Rank> {
        if let Some(spacing) = self.spacing {
            return self.spaced_rank(text, spacing);
        }
        let cells = &cells[..cells.len() - self.spare.min(blank_tail(cells))];
        let is_margin = |&cell: &char| {
            !self.is_square(cell)
                && (cell.is_alphanumeric() || cell == BLANK || self.edges.contains(&cell))
        };
        let squares = &cells[cells.iter().position(|cell| !is_margin(cell))?
            ..=cells.iter().rposition(|cell| !is_margin(cell))?];
        let is_foreign = |cell: &&char| !self.is_square(**cell);
        let foreign = squares.iter().filter(is_foreign).count();
        let queens = (0..squares.len()).filter(|&at| squares[at] == self.queen);
        (3 * foreign <= squares.len() && 2 * squares.len() >= cells.len()).then(|| Rank {
            width: squares.len(),
            queens: queens.map(|column| (column, 1)).collect(),
            is_flawed: foreign > 0 || !squares.contains(&self.queen) && has_lone_glyph(squares),
            may_be_rule: is_uniform(squares) && RULES.contains(squares[0]),
            has_margin: squares.len() < cells.len(),
            is_numeric: false,
        })
    }

    fn spaced_rank(&self, text: &str, spacing: Spacing) -> Option<Rank> {
        let places = places(text, self.queen);
        let queen = |&place: &usize| Some((spacing.column(place)?, 1));
        let queens: Vec<_> = places.iter().filter_map(queen).collect();
        let is_flawed = queens.len() < places.len()
            || text.contains(|c: char| c == '?' || c.is_alphabetic() && c != self.queen);
        let is_row = (1..spacing.size).contains(&places.len());
        is_row.then(|| Rank::new(spacing.size, queens, is_flawed))
    }
}
