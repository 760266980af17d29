//! Drawings in which spaces are squares, so that only the places of the queens show the grid.

use crate::notation::drawing::{QUEEN, is_queen};
use crate::notation::read::piece::{Piece, Row, SMALLEST_USUAL, commonest};

/// Where the first column stands, and how far it is to the next.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    first: usize,
    pitch: usize,
    pub size: usize,
}

pub fn places(text: &str, queen: char) -> Vec<usize> {
    let is_one = |c: char| c == queen || queen == QUEEN && is_queen(c);
    let queens = text.chars().enumerate().filter(|&(_, c)| is_one(c));
    queens.map(|(at, _)| at).collect()
}

impl Spacing {
    /// The grid on which the queens stand, if rows have too few cells for it.
    pub fn of(sample: &[Piece], queen: char) -> Option<Self> {
        let placed = |row: &Row| match places(&row.text, queen)[..] {
            [at] => Some((at, row.cells.len())),
            _ => None,
        };
        let blocks: Vec<_> = sample
            .split(|piece| piece.row().is_none())
            .map(|block| Vec::from_iter(block.iter().filter_map(Piece::row).filter_map(placed)))
            .filter(|block| block.len() >= SMALLEST_USUAL)
            .collect();
        let rows = || blocks.iter().flatten();
        let (first, last) = (rows().min()?.0, rows().max()?.0);
        let pitch =
            (1..=last - first).rfind(|pitch| rows().all(|row| (row.0 - first) % pitch == 0))?;
        let size = (last - first) / pitch + 1;
        let is_square =
            size >= SMALLEST_USUAL && blocks.iter().any(|block| block.len() % size == 0);
        // A whole drawing and a stray queen beside it are no larger one.
        let whole = blocks[0].iter().filter(|row| row.1 + 1 == size).count();
        let is_short =
            commonest(rows().map(|row| row.1))? < size && whole < SMALLEST_USUAL.max(size - 1);
        // Nor are whole drawings of several sizes parts of the largest.
        let alike = blocks
            .iter()
            .flat_map(|block| block.chunk_by(|a, b| a.1 == b.1));
        let drawings =
            alike.filter(|rows| rows[0].1 >= SMALLEST_USUAL && rows.len() % rows[0].1 == 0);
        let are_drawn = 2 * drawings.flatten().count() > rows().count();
        (is_square && is_short && !are_drawn).then_some(Self { first, pitch, size })
    }

    pub fn column(self, place: usize) -> Option<usize> {
        let gap = place.checked_sub(self.first)?;
        Some(gap / self.pitch).filter(|&column| gap % self.pitch == 0 && column < self.size)
    }
}
