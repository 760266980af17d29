//! One sample: many partial boards grow row by row, and are thinned at random.
//!
//! A board that is kept with chance p stands for 1/p times as many as before, so on average a
//! sample is the number of solutions. Only +, −, × and ÷ are used, which every platform rounds alike.

use rand::Rng;

use super::endgame::Endgame;
use super::field::{Field, MOST_ROWS_LEFT, columns_of, mask};
use super::guide::{RowGuide, guide};
use crate::error::Result;
use crate::runtime::control::Control;

/// About so many boards are kept in each row. They fit a core's own cache.
const BOARDS: usize = 1024;
/// The least promise that thinning goes by, as a share of the mean, in case the guide is wrong.
const LEAST_PROMISE: f64 = 0.1;
/// More would narrow the interval of a large board less than further samples do.
const MOST_ENDGAME_WORK: usize = 2000;
/// So many boards are tried to see whether the endgame can begin.
const PROBES: usize = 16;

#[derive(Clone)]
struct Board {
    queens: [u8; MOST_ROWS_LEFT],
    /// How many boards it stands for.
    weight: f64,
    /// Its weight times what the guide makes of it, on a scale that each row sets anew.
    promise: f64,
}

/// A board with one more queen, before it is known to be kept.
struct Child {
    parent: u32,
    column: u8,
    promise: f64,
}

/// What all the samples of a puzzle share.
pub struct Sampler {
    field: Field,
    guides: Vec<RowGuide>,
    /// Boards with so many queens or more are given to the endgame before they are grown.
    endgame_from: usize,
}

impl Sampler {
    /// Grows one population to find the row in which the endgame finishes most boards.
    pub fn new(field: Field, random: &mut impl Rng, control: &Control) -> Result<Self> {
        let mut sampler = Self {
            guides: guide(&field),
            field,
            endgame_from: 0,
        };
        let (mut boards, mut children) = (vec![Board::EMPTY], Vec::new());
        let mut endgame = Endgame::new(&sampler.field);
        for row in 0..sampler.field.len() {
            control.check()?;
            let probes = boards.iter().step_by(boards.len().div_ceil(PROBES).max(1));
            let is_finished = |board: &&Board| {
                endgame
                    .completions(&board.queens[..row], sampler.budget())
                    .is_some()
            };
            if 2 * probes.clone().filter(is_finished).count() >= probes.len() {
                break;
            }
            boards = sampler.grow(&boards, row, BOARDS, &mut children, random);
            sampler.endgame_from = row + 1;
        }
        Ok(sampler)
    }

    /// The work that the endgame may do on a board: a few times what it took to grow it.
    fn budget(&self) -> usize {
        self.field.len().pow(2).min(MOST_ENDGAME_WORK)
    }

    /// One estimate of the number of solutions, which is right on average.
    pub fn sample(&self, random: &mut impl Rng, control: &Control) -> Result<f64> {
        let (mut boards, mut children) = (vec![Board::EMPTY], Vec::new());
        let (mut endgame, mut solutions) = (Endgame::new(&self.field), 0.0);
        for row in 0..self.field.len() {
            control.check()?;
            let mut wanted = BOARDS;
            if row >= self.endgame_from {
                boards.retain(|board| {
                    let completions = endgame.completions(&board.queens[..row], self.budget());
                    solutions += board.weight * completions.unwrap_or(0) as f64;
                    completions.is_none()
                });
                wanted = wanted.min(2 * boards.len());
            }
            boards = self.grow(&boards, row, wanted, &mut children, random);
        }
        Ok(solutions + boards.iter().map(|board| board.weight).sum::<f64>())
    }

    /// Fills a row of every board in every way, and keeps about `wanted` of those.
    fn grow(
        &self,
        boards: &[Board],
        row: usize,
        wanted: usize,
        children: &mut Vec<Child>,
        random: &mut impl Rng,
    ) -> Vec<Board> {
        children.clear();
        for (parent, board) in (0..).zip(boards) {
            let (open, promise) = self.look_at(board, row);
            children.extend(columns_of(open).map(|column| Child {
                parent,
                column,
                promise: promise * self.guides[row].placing[usize::from(column)],
            }));
        }
        let mean = children.iter().map(|child| child.promise).sum::<f64>() / children.len() as f64;
        let least = LEAST_PROMISE * mean;
        let scale = 1.0 / threshold(children, wanted, least);

        // One random start and even steps keep each child with its chance, and spread the kept ones.
        let mut credit: f64 = random.random();
        let mut kept = Vec::with_capacity(wanted);
        for child in children.iter() {
            let chance = (child.promise.max(least) * scale).min(1.0);
            credit += chance;
            if credit >= 1.0 {
                credit -= 1.0;
                let mut board = boards[child.parent as usize].clone();
                board.queens[row] = child.column;
                board.weight /= chance;
                board.promise = child.promise / mean / chance;
                kept.push(board);
            }
        }
        kept
    }

    /// The columns that a board can use in its next row, and its promise before it does.
    fn look_at(&self, board: &Board, row: usize) -> (u128, f64) {
        let RowGuide {
            holding,
            last_chance,
            ..
        } = &self.guides[row];
        let (mut used, mut attacked, mut promise) = (0, 0, board.promise);
        for (earlier, &column) in board.queens[..row].iter().enumerate() {
            let [rising, falling] = self.field.crossings(earlier, column, row);
            used |= mask(column);
            attacked |= mask(rising) | mask(falling);
            promise *= holding[0][usize::from(column)]
                * holding[1][usize::from(rising)]
                * holding[2][usize::from(falling)];
        }
        let allowed = match last_chance & !used {
            0 => !used,
            due if due.is_power_of_two() => due,
            _ => 0,
        };
        // The bounds are never near, but a promise of 0 or infinity would lose boards.
        (
            self.field.open[row] & allowed & !attacked,
            promise.clamp(1e-100, 1e100),
        )
    }
}

impl Board {
    const EMPTY: Self = Self {
        queens: [0; MOST_ROWS_LEFT],
        weight: 1.0,
        promise: 1.0,
    };
}

/// The promise from which a child is kept for sure. What those leave of `wanted` goes to the rest.
fn threshold(children: &[Child], wanted: usize, least: f64) -> f64 {
    if children.len() <= wanted {
        return 0.0;
    }
    let promises = children.iter().map(|child| child.promise.max(least));
    let total: f64 = promises.clone().sum();
    let sure = promises.filter(|&promise| promise > total / wanted as f64);
    let (count, theirs) = sure.fold((0, 0.0), |(count, sum), promise| (count + 1, sum + promise));
    (total - theirs) / wanted.saturating_sub(count).max(1) as f64
}
