//! Help for someone who is solving a puzzle by hand.

use crate::board::openings::{Obstacle, Openings};
use crate::{Control, Puzzle, Result, Solution, SolveOptions, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The board can still be completed with a queen here.
    Place(Square),
    /// Take this queen off. If that alone is enough, the board can then be completed.
    Remove { queen: Square, is_enough: bool },
    /// Open this square, which a solution with all the queens needs.
    Unblock(Square),
}

/// A queen of `solution` for the row of the puzzle that has the fewest open squares.
pub fn towards(puzzle: &Puzzle, solution: &Solution) -> Option<Hint> {
    let openings = Openings::new(puzzle);
    let open_squares = |&row: &usize| {
        let squares = openings.columns().map(|column| Square::new(row, column));
        squares.filter(|&square| openings.is_open(square)).count()
    };
    let row = openings.rows().min_by_key(open_squares)?;
    solution.squares().nth(row).map(Hint::Place)
}

/// A way back for a puzzle that has no solution, unless even its empty board has none.
pub fn out_of(puzzle: &Puzzle, control: &Control) -> Result<Option<Hint>> {
    let options = SolveOptions {
        control: control.clone(),
        ..SolveOptions::default()
    };
    let solve_without = |is_dropped: &dyn Fn(Square) -> bool| {
        let mut looser = Puzzle::new(puzzle.size());
        for queen in puzzle.queens().filter(|&square| !is_dropped(square)) {
            looser.place(queen)?;
        }
        for square in puzzle.blocked().filter(|&square| !is_dropped(square)) {
            looser.block(square)?;
        }
        crate::solve(looser, &options)
    };
    if solve_without(&|_| true)?.is_none() {
        return Ok(None);
    }
    let queens: Vec<Square> = puzzle.queens().collect();
    for &queen in queens.iter().rev() {
        if solve_without(&|square| square == queen)?.is_some() {
            return Ok(Some(Hint::Remove {
                queen,
                is_enough: true,
            }));
        }
    }
    if let Some(solution) = solve_without(&|square| puzzle.is_blocked(square))? {
        let needed = solution.squares().find(|&square| puzzle.is_blocked(square));
        return Ok(needed.map(Hint::Unblock));
    }
    let queen = match Obstacle::of(puzzle) {
        Some(Obstacle::Attack(_, queen)) => Some(queen),
        _ => queens.last().copied(),
    };
    Ok(queen.map(|queen| Hint::Remove {
        queen,
        is_enough: false,
    }))
}
