//! A solution of a puzzle, or the proof that it has none, by the searches that suit its size.

use log::debug;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::base::instruction_set::InstructionSet;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::remainder::MAX_ROWS_LEFT;
use crate::board::vacancies::Vacancies;
use crate::error::{Error, Result};
use crate::runtime::control::{Control, Pulse};
use crate::solver::beliefs::{Aim, Beliefs};
use crate::solver::portfolio;
use crate::solver::reshuffle::reshuffled;
use crate::solver::swaps::Swaps;
use crate::solver::tightest_line::Solver;
use crate::solver::turn::{Outcome, Stepwise};

/// The exact searches list every open square, and so take no more rows than this.
const MOST_ROWS_EXACT: usize = 2000;
/// Past that, local search gives up after some seconds.
const PATIENT_TRADES: u64 = 200_000_000;
/// Up to here a random board is drawn by its chances, which takes about rows³ steps.
const MOST_ROWS_BY_CHANCES: usize = 128;
/// That has about a tenth of a second to itself, since the exact searches favour certain boards.
const WORK_BY_CHANCES: i64 = 100_000_000;

/// The columns of a solution of a puzzle that has no [`Obstacle`](crate::Obstacle). With a seed
/// it is a random one, though not all are exactly as likely.
pub fn settle(
    puzzle: &Puzzle,
    seed: Option<u64>,
    threads: usize,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let rows = puzzle.rows_left();
    let is_by_chances = seed.is_some() && rows <= MOST_ROWS_BY_CHANCES;
    let seed = seed.unwrap_or(0);
    let mut swaps = Swaps::new(puzzle, seed, control)?;
    if rows > MOST_ROWS_EXACT {
        debug!(
            "solving by local search alone, since {rows} rows are left, and the exact searches take {MOST_ROWS_EXACT}"
        );
        let is_patient = control.has_deadline() || puzzle.is_empty_board();
        while is_patient || swaps.trades < PATIENT_TRADES {
            if swaps.attempt()? {
                return Ok(Some(swaps.into_columns()));
            }
        }
        return Err(Error::GaveUp);
    }
    // A loose puzzle is solved sooner than its squares are listed.
    let is_loose = rows > MAX_ROWS_LEFT && puzzle.blocked().len() < rows * rows / 2;
    if is_loose && !is_by_chances && swaps.attempt()? {
        debug!("solved by local search, which goes first since the puzzle is large and loose");
        return Ok(Some(swaps.into_columns()));
    }

    let open = Vacancies::of(puzzle, &mut Pulse::new(control))?;
    let level = InstructionSet::Auto.level()?;
    let by_turns = || portfolio::settle(&open, swaps, seed, level, threads, control);
    let queens = if is_by_chances {
        debug!(
            "placing queens by their chances first, since a random board of {rows} rows is wanted"
        );
        let mut solver = Solver::new(level, Pulse::new(control));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut beliefs = Beliefs::new(
            &open,
            Aim::EvenChances,
            solver.clone(),
            random.clone(),
            control,
        );
        let mut credit = WORK_BY_CHANCES;
        let first = match beliefs.take_turn(&mut credit)? {
            Outcome::Found(queens) => Some(queens),
            _ => by_turns()?,
        };
        random.jump();
        first
            .map(|queens| reshuffled(&open, queens, &mut solver, &mut random))
            .transpose()?
    } else {
        by_turns()?
    };
    Ok(queens.map(|queens| whole_board(puzzle, queens)))
}

fn whole_board(puzzle: &Puzzle, queens: Vec<Square>) -> Vec<u32> {
    let mut board = vec![0; puzzle.size()];
    for queen in puzzle.queens().chain(queens) {
        board[queen.row] = queen.column as u32;
    }
    board
}
