//! Whether a text's numbers start at 0 or at 1. A 0 shows the one, and an N the other.

use crate::error::{Doubt, Error, Result};
use crate::notation::read::board::Bases;
use crate::notation::read::candidate::{Body, Candidate};
use crate::notation::read::options::{Notation, ReadOptions};
use crate::notation::read::piece::HOLE;

/// Among so many lists, a first or last column that never occurs is not just unused.
const MANY_LISTS: usize = 20;

/// The lines of some lists, by what they show.
#[derive(Default)]
struct Signs {
    lists: usize,
    zero: Vec<usize>,
    /// Several zeros may be rows with no queen.
    zeros: Vec<usize>,
    last: Vec<usize>,
    both: Vec<usize>,
}

pub fn choose(boards: &[&Candidate], size: usize, options: &ReadOptions) -> Result<Bases> {
    let mut bases = Bases::default();
    bases.by_column |= options.by_column;
    if let Some(base) = options.base {
        (bases.lists, bases.pairs) = (base, [base; 2]);
        return Ok(bases);
    }
    let (mut lists, mut sides) = (Signs::default(), <[Signs; 2]>::default());
    let mut may_be_puzzle = options.size.is_none();
    for candidate @ Candidate { line, body, .. } in boards.iter().filter(|_| size > 1) {
        let is_numbered = candidate.is(Notation::Pairs);
        match body {
            Body::List(run) if run.numbers.len() == size => {
                lists.add(*line, &run.numbers, size);
                may_be_puzzle &= !candidate.is_blank();
            }
            Body::Pairs(pairs, _) if is_numbered && pairs.len().abs_diff(size) <= 1 => {
                for (side, numbers) in sides.iter_mut().zip(candidate.sides()) {
                    side.add(*line, &numbers, size);
                }
            }
            _ => {}
        }
    }
    bases.pairs = match sides.map(|side| side.base(size)) {
        [Ok(Some(first)), Ok(Some(second))] => [first, second],
        [Ok(Some(base)), _] | [_, Ok(Some(base))] => [base; 2],
        [first, second] => first.and(second).map(|_| [1; 2])?,
    };
    if let ([line], 1, true) = (&lists.zeros[..], lists.lists, may_be_puzzle) {
        let cause = "0 could be the first column, or a row with no queen";
        return Err(Error::in_line(*line, cause).doubting(Doubt::BaseOrEmptyRow));
    }
    let base = lists.base(size)?;
    bases.lists = base.unwrap_or(1);
    bases.is_assumed = base.is_none() && (1..MANY_LISTS).contains(&lists.lists);
    Ok(bases)
}

impl Signs {
    fn add(&mut self, line: usize, numbers: &[u32], size: usize) {
        self.lists += usize::from(!numbers.contains(&HOLE));
        let zeros = numbers.iter().filter(|&&number| number == 0).count();
        match (zeros, numbers.iter().any(|&number| number as usize == size)) {
            (0, false) => {}
            (0, true) => self.last.push(line),
            (1, false) => self.zero.push(line),
            (_, false) => self.zeros.push(line),
            (_, true) => self.both.push(line),
        }
    }

    fn base(&self, size: usize) -> Result<Option<u32>> {
        let zero = self.zero.first().or(self.zeros.first());
        match (zero, self.last.first(), self.both.first()) {
            (_, None, _) if !self.zero.is_empty() => Ok(Some(0)),
            (_, Some(_), _) if self.zero.is_empty() => Ok(Some(1)),
            // Many lists that have both are wrong either way.
            _ if self.both.len() >= MANY_LISTS => Ok(Some(u32::from(zero.is_none()))),
            (Some(&zero), Some(&last), _) => Err(both(zero, last, size)),
            (.., Some(&line)) => Err(both(line, line, size)),
            (zero, ..) => Ok(zero.map(|_| 0)),
        }
    }
}

fn both(zero: usize, last: usize, size: usize) -> Error {
    let both = format!("there is both a 0 (line {zero}) and a {size} (line {last})");
    let cause = format!("{both}, so the numbers could start at 0 or at 1");
    Error::in_line(zero.max(last), cause).doubting(Doubt::Base)
}
