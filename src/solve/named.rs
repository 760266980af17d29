//! The first solution of an algorithm that the caller named.

use super::list::{ListOptions, list};
use super::options::SolveOptions;
use crate::board::Puzzle;
use crate::error::Result;
use crate::runtime::control::Pulse;
use crate::search::{Algorithm, local};

pub fn first(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    options: &SolveOptions,
) -> Result<Option<Vec<u32>>> {
    if algorithm.is_local() {
        let pulse = &mut Pulse::new(&options.control);
        let found = local::search(algorithm, puzzle, options.tuning, pulse)?;
        return Ok(found.map(|solution| solution.columns().to_vec()));
    }
    let listing = ListOptions::default()
        .algorithm(algorithm)
        .threads(1)
        .control(options.control.without_progress());
    Ok(list(puzzle, &listing)?.next_columns()?.map(<[u32]>::to_vec))
}
