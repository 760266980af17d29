use super::forward_checking::{ForwardChecking, OpenRow};
use crate::board::{Puzzle, Solution};
use crate::error::Result;
use crate::search::watcher::Search;
use crate::search::watcher::Watcher;

/// [`ForwardChecking`] that always fills the row with the fewest open squares next: if a board is
/// to fail, that is where it shows soonest.
///
/// It finds every solution once, but in an order of its own, not the lexicographic one.
#[derive(Clone, Debug)]
pub struct FirstFail(ForwardChecking);

impl FirstFail {
    /// Prepares the search.
    ///
    /// # Errors
    /// If more than 64 rows are left to fill.
    pub fn new(puzzle: impl Into<Puzzle>) -> Result<Self> {
        ForwardChecking::choosing(&puzzle.into(), tightest).map(Self)
    }
}

/// The row with the fewest open squares; of several, the highest.
fn tightest(rows: &[OpenRow]) -> usize {
    let open_squares = |&index: &usize| rows[index].open.count_ones();
    (0..rows.len()).min_by_key(open_squares).unwrap_or(0)
}

impl<W: Watcher> Search<W> for FirstFail {
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>> {
        self.0.advance(watcher)
    }
}
