//! A stub says that there is no solution, and so is right for N = 2 and 3. That earns nothing alone.

use crate::check::Report;

pub const UNEARNED: &str = "\"no solution\" counts only once another size is right";

pub fn has_no_solution(size: usize) -> bool {
    matches!(size, 2 | 3)
}

/// Whether, of these sizes and whether each is right, some have a solution and none of those is right.
pub fn could_be_stub(sizes: impl Iterator<Item = (usize, bool)>) -> bool {
    let mut others = sizes.filter(|&(size, _)| !has_no_solution(size)).peekable();
    others.peek().is_some() && others.all(|(_, is_right)| !is_right)
}

/// The checker takes a true count alone for right, which it is not where a board is due.
pub fn lacks_board(report: &Report, size: usize) -> bool {
    report.boards() == 0 && !has_no_solution(size)
}
