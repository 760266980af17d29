//! What the glyphs of a text's drawings mean, and where their squares are.

use std::collections::BTreeMap;

use super::piece::{Kind, Piece, Rank, Row};
use crate::notation::drawing;
use crate::notation::drawing::{BLANK, QUEEN, is_empty_glyph, is_glyph};

/// A line of only one of these may be a rule, and not a row.
const RULES: &str = "-=_*#~+ ";

#[derive(Clone, Debug, Default)]
pub struct Glyphs {
    pub queen: char,
    empty: Vec<char>,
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

/// What a line is, by these glyphs.
pub enum Seen {
    /// Its squares, and whether it has a glyph that no board has.
    Row(Rank, bool),
    /// A row with no queen, or else a rule.
    RowOrRule(usize),
    /// A row in other glyphs.
    Foreign,
    Ornament,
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

fn times(cells: &[char], glyph: char) -> usize {
    cells.iter().filter(|&&cell| cell == glyph).count()
}

fn is_uniform(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// How many blank cells end a row, if it has a queen and is a spreadsheet's.
fn blank_tail(piece: &Piece) -> Option<usize> {
    let Kind::Row(Row { cells, text, .. }) = &piece.kind else {
        return None;
    };
    let is_sheet = text.contains([',', ';', '\t']) && !text.contains(['[', '|']);
    (!is_uniform(cells)).then(|| {
        if is_sheet {
            drawing::blank_tail(cells)
        } else {
            0
        }
    })
}

impl Glyphs {
    pub fn of(sample: &[Piece]) -> Self {
        let rows = sample.iter().filter_map(|piece| match &piece.kind {
            Kind::Row(row) if !is_uniform(&row.cells) => Some(&row.cells[..]),
            _ => None,
        });
        // Headings have no glyph twice, and ornaments another width.
        let is_drawn = |cells: &&[char]| {
            cells.len() < 4 || cells.iter().take(8).any(|&cell| times(cells, cell) > 1)
        };
        let has_queens = rows
            .clone()
            .filter(|cells| cells.contains(&QUEEN))
            .nth(1)
            .is_some();
        let rows = rows
            .filter(is_drawn)
            .filter(|cells| !has_queens || cells.contains(&QUEEN));
        let width = commonest(rows.clone().map(<[char]>::len)).unwrap_or(0);
        let rows: Vec<&[char]> = rows
            .filter(|cells| cells.len().abs_diff(width) <= 2)
            .collect();

        // For each glyph, the rows that have it once, within, and at an end.
        let mut counts = BTreeMap::<char, [usize; 3]>::new();
        for cells in &rows {
            let mut glyphs = cells.to_vec();
            glyphs.sort_unstable();
            for same in glyphs.chunk_by(char::eq) {
                let at_ends = times(&[cells[0], cells[cells.len() - 1]], same[0]);
                let count = counts.entry(same[0]).or_default();
                *count = [
                    count[0] + usize::from(same.len() == 1),
                    count[1] + usize::from(same.len() > at_ends),
                    count[2] + usize::from(at_ends > 0),
                ];
            }
        }
        let rank = |&(&glyph, &[once, within, _]): &(&char, &[usize; 3])| {
            (
                glyph == QUEEN,
                within > 0 && !is_empty_glyph(glyph) && 2 * once >= rows.len(),
                once * usize::from(within > 0),
                glyph == '1',
            )
        };
        let is_likely = |&(&glyph, &[once, ..]): &(&char, &[usize; 3])| {
            glyph == QUEEN || 2 * once > rows.len() && !"/\\|_()".contains(glyph)
        };
        let queen = counts
            .iter()
            .filter(is_likely)
            .max_by_key(rank)
            .map_or(QUEEN, |(&glyph, _)| glyph);
        let is_empty = |glyph: char, within: usize| {
            2 * within >= rows.len()
                || within > 0
                    && !glyph.is_alphanumeric()
                    && is_glyph(glyph)
                    && 4 * within >= rows.len()
        };
        let those = |is_one: &dyn Fn(char, [usize; 3]) -> bool| {
            counts
                .iter()
                .filter(|&(&glyph, &count)| glyph != queen && is_one(glyph, count))
                .map(|(&glyph, _)| glyph)
                .collect()
        };
        let mut glyphs = Self {
            queen,
            empty: those(&|glyph, [_, within, _]| {
                is_empty(glyph, within) || width <= 3 && !glyph.is_alphanumeric()
            }),
            edges: those(&|_, [_, _, at_ends]| 2 * at_ends >= rows.len()),
            spare: sample.iter().filter_map(blank_tail).min().unwrap_or(0),
            spacing: None,
        };
        if glyphs.empty.is_empty() {
            glyphs.empty.push('.');
        }
        let spaced = [queen, QUEEN, '#', '*', 'x', '@', 'o']
            .into_iter()
            .find_map(|queen| Some((queen, Spacing::of(sample, queen)?)));
        if let Some((queen, spacing)) = spaced {
            (glyphs.queen, glyphs.spacing) = (queen, Some(spacing));
        }
        glyphs
    }

    fn is_square(&self, cell: char) -> bool {
        cell == self.queen || self.empty.contains(&cell)
    }

    /// A row's cells without its labels and its frame.
    pub fn squares<'a>(&self, mut cells: &'a [char]) -> &'a [char] {
        cells = &cells[..cells.len() - self.spare.min(drawing::blank_tail(cells))];
        let is_margin = |cell: char| {
            !self.is_square(cell)
                && (cell.is_alphanumeric() || cell == BLANK || self.edges.contains(&cell))
        };
        while let [first, rest @ ..] = cells
            && is_margin(*first)
        {
            cells = rest;
        }
        while let [rest @ .., last] = cells
            && is_margin(*last)
        {
            cells = rest;
        }
        cells
    }

    pub fn see(&self, row: &Row, cells: &[char], size: usize) -> Seen {
        if let Some(Spacing { first, pitch, size }) = self.spacing {
            let places = places(&row.text, self.queen);
            let column = |place: &usize| {
                place
                    .checked_sub(first)
                    .filter(|gap| gap % pitch == 0 && gap / pitch < size)
                    .map(|gap| gap / pitch)
            };
            let queens: Vec<usize> = places.iter().filter_map(column).collect();
            let is_flawed = queens.len() < places.len();
            return if places.is_empty() || places.len() >= size {
                Seen::Ornament
            } else {
                Seen::Row((size, queens), is_flawed)
            };
        }
        let squares = self.squares(cells);
        let foreign = squares
            .iter()
            .filter(|&&cell| !self.is_square(cell))
            .count();
        let queens: Vec<usize> = (0..squares.len())
            .filter(|&at| squares[at] == self.queen)
            .collect();
        let has_one_odd = cells.len() == size
            && size >= 4
            && cells
                .iter()
                .take(2)
                .any(|&cell| times(cells, cell) == size - 1);
        match squares {
            _ if squares.is_empty()
                || 3 * foreign > squares.len()
                || 2 * squares.len() < cells.len() =>
            {
                if has_one_odd {
                    Seen::Foreign
                } else {
                    Seen::Ornament
                }
            }
            [glyph, ..] if is_uniform(squares) && RULES.contains(*glyph) => {
                Seen::RowOrRule(squares.len())
            }
            _ => Seen::Row((squares.len(), queens), foreign > 0),
        }
    }
}

fn places(text: &str, queen: char) -> Vec<usize> {
    let is_queen = |c: char| c == queen || queen == QUEEN && "♛♕".contains(c);
    text.chars()
        .enumerate()
        .filter(|&(_, c)| is_queen(c))
        .map(|(at, _)| at)
        .collect()
}

impl Spacing {
    /// The grid on which the queens stand, if spaces are squares, so that rows have too few cells.
    fn of(sample: &[Piece], queen: char) -> Option<Self> {
        let (mut blocks, mut block) = (Vec::new(), Vec::new());
        for piece in sample {
            match &piece.kind {
                Kind::Row(row) => block.extend(
                    <[usize; 1]>::try_from(places(&row.text, queen))
                        .map(|[at]| (at, row.cells.len())),
                ),
                Kind::Border | Kind::Says(_) => {}
                _ => blocks.push(std::mem::take(&mut block)),
            }
        }
        blocks.push(block);
        blocks.retain(|block| block.len() >= 4);
        let rows = || blocks.iter().flatten();
        let first = rows().map(|row| row.0).min()?;
        let gcd = |mut a: usize, mut b: usize| {
            while b > 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        let pitch = rows().fold(0, |pitch, row| gcd(pitch, row.0 - first));
        let size = (rows().map(|row| row.0).max()? - first).checked_div(pitch)? + 1;
        let is_square = size >= 4 && blocks.iter().any(|block| block.len() % size == 0);
        (is_square && commonest(rows().map(|row| row.1))? < size).then_some(Self {
            first,
            pitch,
            size,
        })
    }
}
