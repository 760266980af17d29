//! The squares of one row of a drawing or a matrix.

use crate::notation::drawing::{QUEEN, is_queen};
use crate::notation::read::piece::HOLE;

#[derive(Clone, Debug, Default)]
pub struct Rank {
    pub width: usize,
    /// The column of each queen, and the number that a matrix has there.
    pub queens: Vec<(usize, u32)>,
    /// It has a cell that is neither a queen nor empty.
    pub is_flawed: bool,
    pub may_be_rule: bool,
    /// Whether a number stands beside it or a cell at one end is no square, and that number.
    pub has_margin: bool,
    pub number: Option<u32>,
    /// What tells two kinds of drawing apart: the mark between glyphs, or a matrix's brackets.
    pub look: u32,
}

/// Whether numbers are mostly the one for an empty square, or have only 0 and 1.
pub fn is_matrix_row(numbers: &[u32], empty: u32) -> bool {
    let others = numbers.iter().filter(|&&number| number != empty);
    others.clone().all(|&number| number <= 1)
        || 2 * others.count() < numbers.len() + usize::from(empty == 0 && numbers.contains(&HOLE))
}

/// Where the only queen stands among the characters of a line.
pub fn place(text: &str, queen: char) -> Option<usize> {
    let is_one = |c: char| c == queen || queen == QUEEN && is_queen(c);
    let place = text.chars().position(is_one);
    place.filter(|_| text.matches(is_one).count() == 1)
}

impl Rank {
    pub fn new(width: usize, queens: Vec<(usize, u32)>, is_flawed: bool) -> Self {
        let mut rank = Self::default();
        (rank.width, rank.queens, rank.is_flawed) = (width, queens, is_flawed);
        rank
    }

    pub fn of_numbers(numbers: &[u32], empty: u32) -> Self {
        let cells = numbers.iter().copied().enumerate();
        let queens = Vec::from_iter(cells.filter(|cell| cell.1 != empty));
        let is_flawed = queens.iter().any(|queen| queen.1 == HOLE);
        Self::new(numbers.len(), queens, is_flawed)
    }

    /// A row of which only the place of its one queen shows the squares.
    pub fn spaced(text: &str, queen: char, [first, pitch, size]: [usize; 3]) -> Option<Self> {
        let gap = place(text, queen)?.checked_sub(first)?;
        let is_flawed = text.contains(|c: char| c == '?' || c.is_alphabetic() && c != queen);
        let is_on_grid = gap % pitch == 0 && gap / pitch < size;
        is_on_grid.then(|| Self::new(size, vec![(gap / pitch, 1)], is_flawed))
    }
}
