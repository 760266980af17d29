//! What the glyphs of a text's drawings mean, and where their squares are.

use std::collections::BTreeMap;

use crate::notation::drawing::{BLANK, QUEEN, blank_tail, is_empty_glyph, is_glyph, is_queen};
use crate::notation::read::piece::{Kind, Piece, Row, SMALLEST_USUAL};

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

#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    first: usize,
    pitch: usize,
    pub size: usize,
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
}

/// The most frequent value, and of those the largest.
pub fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0usize) += 1);
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(value, _)| value)
}

fn is_uniform(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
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

impl Glyphs {
    pub fn of(sample: &[Piece]) -> Self {
        // Headings have no glyph twice, and ornaments another width.
        let is_drawn = |cells: &[char]| {
            let is_repeated = |at: usize| cells[at + 1..].contains(&cells[at]);
            !is_uniform(cells)
                && (cells.len() < SMALLEST_USUAL || (0..SMALLEST_USUAL).any(is_repeated))
        };
        let rows = sample.iter().filter_map(|piece| match &piece.kind {
            Kind::Row(row) if is_drawn(&row.cells) => Some(row),
            _ => None,
        });
        let has_queens = rows
            .clone()
            .filter(|row| row.cells.contains(&QUEEN))
            .count()
            > 1;
        let rows = rows.filter(|row| !has_queens || row.cells.contains(&QUEEN));
        let width = commonest(rows.clone().map(|row| row.cells.len())).unwrap_or(0);
        let rows: Vec<&Row> = rows
            .filter(|row| row.cells.len().abs_diff(width) <= MOST_ODD_CELLS)
            .collect();

        let (usage, is_most) = (usage(&rows), |count: usize| 2 * count >= rows.len());
        let likely = usage.iter().filter(|&(&glyph, used)| {
            glyph == QUEEN || 2 * used.once > rows.len() && !"/\\|_()".contains(glyph)
        });
        let likeliest = likely.max_by_key(|&(&glyph, used)| {
            let once_within = if used.within > 0 { used.once } else { 0 };
            (
                glyph == QUEEN,
                once_within > 0 && !is_empty_glyph(glyph),
                once_within,
                glyph == '1',
            )
        });
        let queen = likeliest.map_or(QUEEN, |(&glyph, _)| glyph);
        let those = |is_one: &dyn Fn(char, &Usage) -> bool| -> Vec<char> {
            let those = usage
                .iter()
                .filter(|&(&glyph, used)| glyph != queen && is_one(glyph, used));
            those.map(|(&glyph, _)| glyph).collect()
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
        let spare = rows.iter().map(|row| {
            if is_sheet(row) {
                blank_tail(&row.cells)
            } else {
                0
            }
        });
        let spaced = [queen, QUEEN, '#', '*', 'x', '@', 'o']
            .into_iter()
            .find_map(|queen| Some((queen, Spacing::of(sample, queen)?)));
        Self {
            are_used: !rows.is_empty(),
            queen: spaced.map_or(queen, |spaced| spaced.0),
            empty,
            edges: those(&|_, used| is_most(used.at_an_end)),
            spare: spare.min().unwrap_or(0),
            spacing: spaced.map(|spaced| spaced.1),
        }
    }

    fn is_square(&self, cell: char) -> bool {
        cell == self.queen || self.empty.first() == Some(&cell) || self.empty.contains(&cell)
    }

    /// The squares among a row's cells, unless it is an ornament.
    pub fn rank(&self, cells: &[char], text: &str) -> Option<Rank> {
        if let Some(spacing) = self.spacing {
            return spacing.rank(text, self.queen);
        }
        let cells = &cells[..cells.len() - self.spare.min(blank_tail(cells))];
        let is_margin = |&cell: &char| {
            !self.is_square(cell)
                && (cell.is_alphanumeric() || cell == BLANK || self.edges.contains(&cell))
        };
        let squares = &cells[cells.iter().position(|cell| !is_margin(cell))?
            ..=cells.iter().rposition(|cell| !is_margin(cell))?];
        let foreign = squares
            .iter()
            .filter(|&&cell| !self.is_square(cell))
            .count();
        let queens = (0..squares.len()).filter(|&at| squares[at] == self.queen);
        (3 * foreign <= squares.len() && 2 * squares.len() >= cells.len()).then(|| Rank {
            width: squares.len(),
            queens: queens.map(|column| (column, 1)).collect(),
            is_flawed: foreign > 0,
            may_be_rule: is_uniform(squares) && RULES.contains(squares[0]),
            has_margin: squares.len() < cells.len(),
        })
    }
}

fn places(text: &str, queen: char) -> impl Iterator<Item = usize> {
    let is_one = move |c: char| c == queen || queen == QUEEN && is_queen(c);
    text.chars()
        .enumerate()
        .filter(move |&(_, c)| is_one(c))
        .map(|(at, _)| at)
}

impl Spacing {
    /// The grid on which the queens stand, if spaces are squares, so that rows have too few cells.
    fn of(sample: &[Piece], queen: char) -> Option<Self> {
        let placed = |piece: &Piece| match &piece.kind {
            Kind::Row(row) if places(&row.text, queen).count() == 1 => places(&row.text, queen)
                .next()
                .map(|at| (at, row.cells.len())),
            _ => None,
        };
        let blocks = sample.split(|piece| !matches!(piece.kind, Kind::Row(_)));
        let blocks = blocks.map(|block| block.iter().filter_map(placed).collect::<Vec<_>>());
        let blocks: Vec<_> = blocks
            .filter(|block| block.len() >= SMALLEST_USUAL)
            .collect();
        let rows = || blocks.iter().flatten();
        let (first, last) = (rows().min()?.0, rows().max()?.0);
        let pitch =
            (1..=last - first).rfind(|pitch| rows().all(|row| (row.0 - first) % pitch == 0))?;
        let size = (last - first) / pitch + 1;
        let is_square =
            size >= SMALLEST_USUAL && blocks.iter().any(|block| block.len() % size == 0);
        (is_square && commonest(rows().map(|row| row.1))? < size).then_some(Self {
            first,
            pitch,
            size,
        })
    }

    fn rank(self, text: &str, queen: char) -> Option<Rank> {
        let column = |place: usize| {
            place
                .checked_sub(self.first)
                .filter(|gap| gap % self.pitch == 0 && gap / self.pitch < self.size)
        };
        let queens: Vec<_> = places(text, queen)
            .filter_map(column)
            .map(|gap| (gap / self.pitch, 1))
            .collect();
        let count = places(text, queen).count();
        let is_flawed = queens.len() < count
            || text.contains(|c: char| c == '?' || c.is_alphabetic() && c != queen);
        (1..self.size).contains(&count).then(|| Rank {
            width: self.size,
            queens,
            is_flawed,
            ..Rank::default()
        })
    }
}
