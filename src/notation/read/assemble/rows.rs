//! The row of a drawing that some cells or numbers are, under one layout.

use super::glyphs::Rank;
use super::layout::{Layout, Lines};
use crate::notation::drawing::{QUEEN, is_empty_glyph};
use crate::notation::read::piece::{HOLE, Row, SMALLEST_USUAL, Site};

#[derive(Clone)]
pub struct DrawnRow {
    pub site: Site,
    pub rank: Rank,
    /// The number beside it.
    pub number: Option<usize>,
}

/// Whether numbers are mostly the one for an empty square, or have only 0 and 1.
pub fn is_matrix_row(numbers: &[u32], empty: u32) -> bool {
    let others = numbers.iter().filter(|&&number| number != empty);
    others.clone().all(|&number| number <= 1)
        || 2 * others.count() < numbers.len() + usize::from(empty == 0 && numbers.contains(&HOLE))
}

impl DrawnRow {
    pub fn of_cells(mut site: Site, row: &Row, layout: &Layout) -> Option<Self> {
        let (mut cells, number, size) = (&row.cells[..], row.number, layout.size);
        if let (Lines::Numbered, [first, rest @ ..]) = (layout.lines, cells)
            && first.is_alphanumeric()
            && rest.len() >= size
        {
            let inner = rest.strip_suffix(&[*first]);
            cells = inner.filter(|inner| inner.len() == size).unwrap_or(rest);
        }
        if layout.glyphs.spacing.is_some() {
            site.span = row.start..row.start + row.text.len();
        }
        let is_one_queen = size == 1
            && (cells.len() < SMALLEST_USUAL && cells.contains(&QUEEN)
                || matches!(cells, [cell] if !is_empty_glyph(*cell) && !"=0>$".contains(*cell)));
        let only_queen = is_one_queen.then(|| Rank::new(1, vec![(0, 1)], false));
        let rank = only_queen.or_else(|| layout.glyphs.rank(cells, &row.text))?;
        Some(Self { site, rank, number })
    }

    pub fn of_numbers(site: Site, numbers: &[u32], empty: u32, number: Option<usize>) -> Self {
        let cells = numbers.iter().copied().enumerate();
        let queens: Vec<_> = cells.filter(|cell| cell.1 != empty).collect();
        let is_flawed = queens.iter().any(|queen| queen.1 == HOLE);
        let mut rank = Rank::new(numbers.len(), queens, is_flawed);
        rank.is_numeric = true;
        Self { site, rank, number }
    }

    /// Whether it is all the rows of some drawings, one after another.
    pub fn is_flat(&self, size: usize) -> bool {
        let Rank { width, queens, .. } = &self.rank;
        (2..=*width).contains(&size) && width % (size * size) == 0 && 2 * queens.len() > size
    }

    /// The rows that are written flat in it.
    pub fn unfolded(mut self, size: usize) -> impl Iterator<Item = Self> {
        let mut queens = std::mem::take(&mut self.rank.queens).into_iter().peekable();
        let width = std::mem::replace(&mut self.rank.width, size);
        (0..width / size).map(move |at| {
            let own = std::iter::from_fn(|| queens.next_if(|queen| queen.0 / size == at));
            let mut row = self.clone();
            row.rank.queens = own.map(|queen| (queen.0 % size, queen.1)).collect();
            self.site.span = 0..0;
            row
        })
    }
}
