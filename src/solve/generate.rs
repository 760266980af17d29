//! Making a puzzle that has exactly one solution.
//!
//! It starts from a random solution with every clue given, and takes the clues away in random
//! order. A clue goes only when the solver proves that no second solution comes in by it.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::one::solve;
use super::options::SolveOptions;
use crate::base::bits::low_bits;
use crate::base::instruction_set::InstructionSet;
use crate::base::square::Square;
use crate::board::remainder::{MAX_ROWS_LEFT, Remainder};
use crate::board::{Puzzle, Solution};
use crate::error::{Result, within};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::setters::setters;
use crate::solver::tightest_line::{AttackTable, End, Solver};

/// A clue stays if the proof that it can go takes more nodes than this. Nodes are counted and not
/// timed, so a seed gives the same puzzle everywhere.
const PROOF_NODES: u64 = 20_000;

/// What a puzzle is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clues {
    /// Fixed queens.
    #[default]
    Queens,
    /// Blocked squares.
    Blocks,
    /// Blocked squares, and a fixed queen in one row of eight.
    Both,
}

/// Which puzzle [`generate`] makes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The same seed gives the same puzzle on every platform, within a release.
    pub seed: u64,
    /// What the puzzle is made of.
    pub clues: Clues,
    /// Stops the search.
    pub control: Control,
}

setters!(GenerateOptions { set seed: u64, set clues: Clues, set control: Control });

/// A puzzle that has exactly one solution, and that solution. `None` for the sizes 2 and 3.
///
/// ```
/// use queens::{CountOptions, GenerateOptions};
///
/// let (puzzle, answer) = queens::generate(8, &GenerateOptions::default().seed(1))?.unwrap();
/// assert_eq!(queens::count(&puzzle, &CountOptions::default())?, 1);
/// assert!(puzzle.queens().all(|queen| answer.squares().any(|square| square == queen)));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If `size` is above 64, or the control stops the search.
pub fn generate(size: usize, options: &GenerateOptions) -> Result<Option<(Puzzle, Solution)>> {
    let GenerateOptions {
        seed,
        clues,
        ref control,
    } = *options;
    within("generate", MAX_ROWS_LEFT, "rows", size)?;
    let options = SolveOptions::default().seed(seed).control(control.clone());
    let (Some(key), Some(empty)) = (
        solve(size, &options)?,
        Remainder::new(&Puzzle::new(size), "generate")?,
    ) else {
        return Ok(None);
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    random.jump();
    let attacks = AttackTable::of(&empty);
    let mut solver = Solver::new(InstructionSet::Auto.level()?, Pulse::new(control));
    // Whether no solution has this row's queen on one of these columns.
    let mut is_ruled_out = |open: &[u64], row: usize, columns: u64| {
        let mut open = open.to_vec();
        open[row] = columns;
        solver
            .search(&attacks, &open, PROOF_NODES, &mut |_| false)
            .map(|end| end == End::Exhausted)
    };

    let mut open: Vec<u64> = key.columns().iter().map(|column| 1 << column).collect();
    let mut queens: Vec<Square> = key.squares().collect();
    queens.shuffle(&mut random);
    let mut puzzle = Puzzle::new(size);
    if clues == Clues::Queens {
        for queen in queens {
            if is_ruled_out(&open, queen.row, low_bits(size) ^ open[queen.row])? {
                open[queen.row] = low_bits(size);
            } else {
                puzzle.place(queen)?;
            }
        }
        return Ok(Some((puzzle, key)));
    }

    let (fixed, others) = queens.split_at(if clues == Clues::Both {
        size.div_ceil(8)
    } else {
        0
    });
    for &queen in fixed {
        puzzle.place(queen)?;
    }
    let row_of = |queen: &Square| {
        let Square { row, column } = *queen;
        (0..size)
            .filter(move |&other| other != column)
            .map(move |other| Square::new(row, other))
    };
    let mut blocks: Vec<Square> = others.iter().flat_map(row_of).collect();
    blocks.shuffle(&mut random);
    for &block in &blocks {
        if is_ruled_out(&open, block.row, 1 << block.column)? {
            open[block.row] |= 1 << block.column;
        } else {
            puzzle.block(block)?;
        }
        control.advance(1.0 / blocks.len() as f64);
    }
    Ok(Some((puzzle, key)))
}
