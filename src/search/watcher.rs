//! Watching a search, step by step. A watcher that does nothing costs nothing.

use crate::base::square::Square;
use crate::board::Solution;
use crate::error::Result;
use crate::runtime::control::Pulse;
use crate::search::individual::Individual;

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<'a> {
    /// It tries a square, and puts a queen there.
    Place(Square),
    /// It tries a square, and drops it.
    Reject(Square),
    /// It tests a complete board.
    Test { passed: bool },
    /// It finds that a row has no open square.
    DeadEnd { row: usize },
    /// It takes back the queen that it placed last.
    Lift { row: usize },
    /// The queens on the board are a solution.
    Solution,
    /// A local search starts from a random board, which has so many attacking pairs.
    Scatter { board: &'a [u32], attacks: u64 },
    /// It works out how many attacking pairs a move to a square would leave.
    Score { square: Square, attacks: u64 },
    /// It has scored all the moves that it chooses from.
    Weigh,
    /// It moves a queen within its row.
    Move { square: Square, attacks: u64 },
    /// It can go no further: it is at a local optimum, frozen, or out of generations.
    Stuck { attacks: u64 },
    /// Annealing will make the move that it has scored, with this chance.
    Gamble { temperature: f64, chance: f64 },
    /// It does not make that move, which would have left so many attacking pairs.
    Refuse { square: Square, attacks: u64 },
    /// The genetic algorithm has a whole generation, the fittest first. The random one is number 0.
    Generation {
        number: u64,
        population: &'a [Individual],
    },
    /// A child takes its first `cut` rows from one parent, and the rest from the other. `ranks` are
    /// their places in the last generation.
    Cross {
        child: usize,
        ranks: [usize; 2],
        cut: usize,
    },
    /// The child has got one queen from a parent.
    Inherit,
    /// A queen of the child's board is about to move to a square.
    Mutate {
        child: usize,
        board: &'a [u32],
        square: Square,
    },
    /// It has worked out the fitness of a new board.
    Rate,
}

impl Step<'_> {
    #[inline]
    pub fn tries_a_square(self) -> bool {
        matches!(
            self,
            Self::Place(_) | Self::Reject(_) | Self::Score { .. } | Self::Inherit
        )
    }
}

pub trait Watcher {
    /// An error stops the search.
    fn see(&mut self, step: Step<'_>) -> Result<()>;

    /// Sees a board completed in `rows`, and then tested.
    #[inline(always)]
    fn see_tested(&mut self, board: &[u32], rows: &[usize], passed: bool) -> Result<()> {
        for &row in rows {
            self.see(Step::Place(Square::new(row, board[row] as usize)))?;
        }
        self.see(Step::Test { passed })?;
        if passed {
            self.see(Step::Solution)?;
        }
        Ok(())
    }

    /// Sees a crossover that gives a child so many `queens`, apart from the fixed ones.
    #[inline(always)]
    fn see_crossed(
        &mut self,
        child: usize,
        ranks: [usize; 2],
        cut: usize,
        queens: usize,
    ) -> Result<()> {
        (0..queens).try_for_each(|_| self.see(Step::Inherit))?;
        self.see(Step::Cross { child, ranks, cut })
    }

    /// Sees the queens of `rows` taken back, the last one first.
    #[inline(always)]
    fn see_lifted(&mut self, rows: &[usize]) -> Result<()> {
        let mut lifts = rows.iter().rev().map(|&row| Step::Lift { row });
        lifts.try_for_each(|step| self.see(step))
    }
}

impl Watcher for () {
    #[inline]
    fn see(&mut self, _: Step<'_>) -> Result<()> {
        Ok(())
    }
}

/// It beats once for each square that is tried, and each board that is rated.
impl Watcher for Pulse {
    #[inline]
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        if step.tries_a_square() || matches!(step, Step::Rate) {
            self.beat()?;
        }
        Ok(())
    }
}

/// A search that can be watched, and stopped by its watcher.
pub(crate) trait Search<W: Watcher> {
    /// Goes on to the next solution. After an error it must not be called again.
    fn advance(&mut self, watcher: &mut W) -> Result<Option<Solution>>;
}
