//! A puzzle as a formula in DIMACS CNF, which is satisfiable exactly when the puzzle has a solution.
//!
//! There is a variable for each fixed queen and each open square, named in a comment. The clauses
//! are the rules and nothing else: the fixed queens stand, every row and column has a queen, and no
//! two share a line. So the formula's models are the puzzle's solutions, one for one.

use std::io::{self, Write};

use crate::base::square::Square;
use crate::board::Puzzle;
use crate::board::openings::Openings;

/// The clauses grow with the cube of this. At 128 there are 3.5 million, in 50 MB.
pub const MOST_ROWS_LEFT: usize = 128;

/// The square of each variable, from variable 1.
pub fn variables(puzzle: &Puzzle) -> Vec<Square> {
    let openings = Openings::new(puzzle);
    let columns: Vec<usize> = openings.columns().collect();
    let left = openings
        .rows()
        .flat_map(|row| columns.iter().map(move |&column| Square::new(row, column)));
    left.filter(|&square| openings.is_open(square))
        .chain(puzzle.queens())
        .collect()
}

pub fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let (size, squares) = (puzzle.size(), variables(puzzle));
    let first_fixed = squares.len() - puzzle.queens().len() + 1;

    // The variables on each row, each column, and each diagonal.
    let mut lines = [1, 1, 2, 2].map(|lines| vec![Vec::new(); lines * size]);
    for (variable, square) in (1..).zip(&squares) {
        for (kind, line) in square.lines(size).into_iter().enumerate() {
            lines[kind][line].push(variable);
        }
    }
    // Fixed queens that share a line clash whatever else does, so one pair of them is enough.
    for line in lines
        .iter_mut()
        .flatten()
        .filter(|line| line.first() >= Some(&first_fixed))
    {
        line.truncate(2);
    }
    let pairs: usize = lines
        .iter()
        .flatten()
        .map(|line| line.len() * line.len().saturating_sub(1) / 2)
        .sum();

    writeln!(
        out,
        "c {size}-Queens. Each variable is a queen on ROW:COLUMN, from 1:"
    )?;
    for (variable, square) in (1..).zip(&squares) {
        writeln!(out, "c {variable} {square}")?;
    }
    writeln!(
        out,
        "p cnf {} {}",
        squares.len(),
        puzzle.queens().len() + 2 * size + pairs
    )?;
    for variable in first_fixed..=squares.len() {
        writeln!(out, "{variable} 0")?;
    }
    for line in lines[..2].iter().flatten() {
        line.iter()
            .try_for_each(|variable| write!(out, "{variable} "))?;
        writeln!(out, "0")?;
    }
    for line in lines.iter().flatten() {
        for (index, first) in line.iter().enumerate() {
            line[index + 1..]
                .iter()
                .try_for_each(|second| writeln!(out, "-{first} -{second} 0"))?;
        }
    }
    Ok(())
}
