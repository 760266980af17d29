//! Distinct solutions, by Burnside's lemma.
//!
//! For N > 1 no solution is its own mirror image. So one that only the identity keeps is in a
//! class of 8, one that a half turn keeps is in a class of 4, and one that a quarter turn keeps is
//! in a class of 2:
//!
//! ```text
//! 8 · unique = all + half-turn symmetric + 2 · quarter-turn symmetric
//! ```
//!
//! The symmetric solutions are few, and have searches of their own that place a queen together
//! with its images.

use std::time::Instant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::settings::Settings;
use crate::base::bits::{bits, low_bits};
use crate::error::{Error, Result};
use crate::runtime::control::Pulse;
use crate::runtime::parallel::{cores, for_each};

/// The solutions of an empty board, by the size of their class under turning and mirroring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classes {
    /// How many classes have 1, 2, 4 and 8 boards.
    counts: [u128; 4],
}

impl Classes {
    /// How many classes there are: the number of distinct solutions.
    pub fn unique(&self) -> u128 {
        self.counts.iter().sum()
    }

    /// How many solutions there are in all.
    pub fn all(&self) -> u128 {
        (0..4).map(|power| self.counts[power] << power).sum()
    }

    /// How many classes have so many boards. Only 1, 2, 4 and 8 occur.
    pub fn of_size(&self, boards: usize) -> u128 {
        (0..4)
            .find(|power| 1 << power == boards)
            .map_or(0, |power| self.counts[power])
    }
}

/// Sorts `all` the solutions of the empty board into classes.
pub(crate) fn classes(size: usize, all: u128, settings: &Settings) -> Result<Classes> {
    if size <= 1 {
        return Ok(Classes {
            counts: [all, 0, 0, 0],
        });
    }
    let half = symmetric_solutions(size, Turn::Half, settings)?;
    let quarter = symmetric_solutions(size, Turn::Quarter, settings)?;
    let classes = Classes {
        counts: [
            0,
            quarter / 2,
            half.saturating_sub(quarter) / 4,
            all.saturating_sub(half) / 8,
        ],
    };
    if classes.all() != all {
        return Err(Error::FailedCheck(
            "the count does not agree with the half-turn symmetric solutions modulo 8",
        ));
    }
    Ok(classes)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Turn {
    Half,
    Quarter,
}

/// The lines that some queens hold.
#[derive(Clone, Copy, Default)]
struct TakenLines {
    rows: u64,
    columns: u64,
    rising: u64,
    falling: u64,
}

impl TakenLines {
    fn and(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }

    fn of_queen(size: usize, row: usize, column: usize) -> Self {
        Self {
            rows: 1 << row,
            columns: 1 << column,
            rising: 1 << (row + column),
            falling: 1 << (size - 1 - row + column),
        }
    }

    fn free(&self, size: usize, row: usize) -> u64 {
        !(self.columns | self.rising >> row | self.falling >> (size - 1 - row))
    }
}

/// Backtracking that places each queen together with its images under a turn.
struct SymmetricSearch {
    size: usize,
    /// For every square, the lines of a queen there and of its images.
    taken: Vec<TakenLines>,
    /// For each row, the squares whose images do not attack each other.
    possible: Vec<u64>,
}

impl SymmetricSearch {
    fn new(size: usize, turn: Turn) -> Self {
        let mut search = Self {
            size,
            taken: Vec::new(),
            possible: vec![0; size],
        };
        for (row, column) in (0..size * size).map(|square| (square / size, square % size)) {
            let (far_row, far_column) = (size - 1 - row, size - 1 - column);
            let mut images = vec![(row, column), (far_row, far_column)];
            if turn == Turn::Quarter {
                images.extend([(column, far_row), (far_column, row)]);
            }
            // Only the centre is its own image.
            images.dedup();
            let queens = images
                .iter()
                .map(|&(row, column)| TakenLines::of_queen(size, row, column));
            let taken = queens.fold(TakenLines::default(), TakenLines::and);
            let lines = [taken.rows, taken.columns, taken.rising, taken.falling];
            let apart = lines
                .iter()
                .all(|lines| lines.count_ones() as usize == images.len());
            search.possible[row] |= u64::from(apart) << column;
            search.taken.push(taken);
        }
        search
    }

    /// The ways to fill the most central empty row, or `None` if the board is full. The queens so
    /// far are symmetric, so where a square is free its images are too.
    #[inline]
    fn branches(&self, taken: TakenLines) -> Option<impl Iterator<Item = TakenLines>> {
        let row = (!taken.rows & low_bits(self.size.div_ceil(2))).checked_ilog2()? as usize;
        let free = self.possible[row] & taken.free(self.size, row);
        Some(bits(free).map(move |column| taken.and(self.taken[row * self.size + column])))
    }

    fn completions(&self, taken: TakenLines, pulse: &mut Pulse) -> Result<u64> {
        pulse.beat()?;
        match self.branches(taken) {
            Some(branches) => branches.map(|taken| self.completions(taken, pulse)).sum(),
            None => Ok(1),
        }
    }
}

/// About how long [`classes`] takes here. Nearly all of that is the half turn. Each probe goes down
/// a random branch, times the small search that is left, and multiplies by the choices on the way.
pub(crate) fn seconds(size: usize, settings: &Settings) -> Result<f64> {
    /// Branches differ widely in size, so it takes many to find their mean.
    const PROBES: usize = 400;
    /// The rows left when a probe starts its clock: enough to time, and few enough to do often.
    const ROWS_TIMED: usize = 18;
    let (search, mut pulse) = (
        SymmetricSearch::new(size, Turn::Half),
        Pulse::new(&settings.control),
    );
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut seconds = 0.0;
    for _ in 0..PROBES {
        // Mirror images halve the work.
        let (mut taken, mut width) = (Some(TakenLines::default()), 0.5);
        while let Some(above) =
            taken.filter(|taken| taken.rows.count_ones() as usize + ROWS_TIMED < size)
        {
            let branches: Vec<TakenLines> = search.branches(above).into_iter().flatten().collect();
            width *= branches.len() as f64;
            taken = branches.choose(&mut random).copied();
        }
        let start = Instant::now();
        taken
            .map(|taken| search.completions(taken, &mut pulse))
            .transpose()?;
        seconds += width * start.elapsed().as_secs_f64() / PROBES as f64;
        if size <= ROWS_TIMED {
            return Ok(seconds * PROBES as f64);
        }
    }
    Ok(seconds / settings.threads.min(cores().get()) as f64)
}

/// How many solutions of an empty board, of size 2 or more, a turn leaves as they are.
pub(crate) fn symmetric_solutions(size: usize, turn: Turn, settings: &Settings) -> Result<u128> {
    /// The rows that are filled to make tasks, so that there are many of them for each thread.
    const TASK_DEPTH: usize = 3;
    /// A smaller board has too little work to repay starting threads.
    const SMALLEST_THREADED: usize = 14;
    let mut search = SymmetricSearch::new(size, turn);
    // Mirror images are symmetric too, so one row keeps to the left half and the count is doubled.
    // It is the first row to be filled, after the centre of an odd board.
    search.possible[size / 2 - 1] &= low_bits(size / 2);
    let mut tasks = vec![TakenLines::default()];
    for _ in 0..TASK_DEPTH {
        let grown = |&taken: &TakenLines| {
            search
                .branches(taken)
                .map_or(vec![taken], Iterator::collect)
        };
        tasks = tasks.iter().flat_map(grown).collect();
    }
    let threads = if size < SMALLEST_THREADED {
        1
    } else {
        settings.threads
    };
    let start = || (Pulse::new(&settings.control), 0);
    let sums = for_each(threads, tasks.len(), start, |(pulse, sum), task| {
        *sum += u128::from(search.completions(tasks[task], pulse)?);
        if turn == Turn::Half {
            settings.control.advance(1.0 / tasks.len() as f64);
        }
        Ok(())
    })?;
    Ok(2 * sums.iter().map(|&(_, sum)| sum).sum::<u128>())
}
