//! A new puzzle to play, with exactly one solution.

use serde::Serialize;

use super::query::Query;
use super::refusal::Refusal;
use crate::{Clues, Control, GenerateOptions, Square};

#[derive(Clone, Debug)]
pub struct GenerateRequest {
    size: usize,
    seed: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct NewPuzzle {
    n: usize,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
}

impl GenerateRequest {
    pub fn parse(query: &Query) -> Result<Self, Refusal> {
        let (size, seed) = (query.size()?, query.number("seed")?.unwrap_or(0));
        Ok(Self { size, seed })
    }

    pub fn run(&self, control: &Control) -> Result<NewPuzzle, Refusal> {
        let n = self.size;
        let options = GenerateOptions::default()
            .seed(self.seed)
            .clues(Clues::Both)
            .control(control.clone());
        let (puzzle, _) = crate::generate(n, &options)?.ok_or_else(|| {
            Refusal::parameter(
                "n",
                format!("the {n}×{n} board has no solution, and so no puzzle"),
            )
        })?;
        Ok(NewPuzzle {
            n,
            fixed: puzzle.queens().collect(),
            blocked: puzzle.blocked().collect(),
        })
    }
}
