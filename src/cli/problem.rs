//! The board that a command works on.

use super::args::whole_number;
use super::failure::Failure;
use crate::Puzzle;

#[derive(clap::Args, Debug)]
pub struct Problem {
    /// The number of rows, columns and queens
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: usize,
}

impl Problem {
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        Ok(Puzzle::new(self.size))
    }
}
