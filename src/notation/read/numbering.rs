//! Whether a text's numbers start at 0 or at 1. A 0 shows the one, and an N the other.

use super::candidate::{Body, Candidate};
use super::piece::{HOLE, PairForm};
use crate::error::{Doubt, Error, Result};

/// Among so many lists, a first or last column that never occurs is not just unused.
const MANY_LISTS: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Bases {
    pub lists: u32,
    /// Of the first and the second number.
    pub pairs: [u32; 2],
    /// Whether nothing showed that of the lists, so that 1 was taken.
    pub is_assumed: bool,
}

impl Default for Bases {
    fn default() -> Self {
        Self {
            lists: 1,
            pairs: [1; 2],
            is_assumed: false,
        }
    }
}

/// The lines of some lists, by what they show.
#[derive(Default)]
struct Evidence {
    lists: usize,
    zero: Vec<usize>,
    /// Several zeros may be rows with no queen.
    zeros: Vec<usize>,
    last: Vec<usize>,
    both: Vec<usize>,
}

pub fn choose<'a>(
    candidates: impl Iterator<Item = &'a Candidate>,
    size: usize,
    given: Option<u32>,
) -> Result<Bases> {
    if let Some(base) = given {
        return Ok(Bases {
            lists: base,
            pairs: [base; 2],
            is_assumed: false,
        });
    }
    let (mut lists, mut sides, mut plain_line) =
        (Evidence::default(), <[Evidence; 2]>::default(), 0);
    for candidate in candidates.filter(|_| size > 1) {
        match &candidate.body {
            Body::List(run) if run.numbers.len() == size && !run.numbers.contains(&HOLE) => {
                lists.add(candidate.line, &run.numbers, size)
            }
            Body::Pairs(pairs, form)
                if *form != PairForm::Algebraic && pairs.len().abs_diff(size) <= 1 =>
            {
                sides
                    .iter_mut()
                    .zip(candidate.sides())
                    .for_each(|(side, numbers)| side.add(candidate.line, &numbers, size));
                plain_line = if *form != PairForm::Named {
                    candidate.line
                } else {
                    plain_line
                };
            }
            _ => {}
        }
    }
    let pairs = match sides.map(|side| side.base(size)) {
        [Ok(Some(first)), Ok(Some(second))] if first != second && plain_line > 0 => {
            return Err(both(plain_line, plain_line, size));
        }
        [Ok(Some(first)), Ok(Some(second))] => [first, second],
        [Ok(Some(base)), _] | [_, Ok(Some(base))] => [base; 2],
        [Err(error), _] | [_, Err(error)] => return Err(error),
        _ => [1; 2],
    };
    let base = lists.base(size)?;
    Ok(Bases {
        lists: base.unwrap_or(1),
        pairs,
        is_assumed: base.is_none() && (1..MANY_LISTS).contains(&lists.lists),
    })
}

impl Evidence {
    fn add(&mut self, line: usize, numbers: &[u32], size: usize) {
        self.lists += 1;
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
        // One board against several is damaged, and no doubt.
        let outweighs = |many: &[usize], few: &[usize]| {
            !many.is_empty() && (few.is_empty() || few.len() == 1 && many.len() >= 3)
        };
        match (
            self.zero.first(),
            self.last.first(),
            self.both.first(),
            self.zeros.first(),
        ) {
            _ if outweighs(&self.zero, &self.last) => Ok(Some(0)),
            _ if outweighs(&self.last, &self.zero)
                && (self.zeros.is_empty() || self.last.len() > 1) =>
            {
                Ok(Some(1))
            }
            (Some(&zero), Some(&last), ..) | (_, Some(&last), _, Some(&zero)) => {
                Err(both(zero, last, size))
            }
            (.., Some(&line), _) => Err(both(line, line, size)),
            (.., Some(&line)) if self.lists < MANY_LISTS => Err(Error::in_line(
                line,
                "0 could be the first column, or a row with no queen",
            )
            .doubting(Doubt::BaseOrEmptyRow)),
            (.., zeros) => Ok(zeros.map(|_| 0)),
        }
    }
}

fn both(zero: usize, last: usize, size: usize) -> Error {
    let cause = format!(
        "there is both a 0 (line {zero}) and a {size} (line {last}), so the numbers could start at 0 or at 1"
    );
    Error::in_line(zero.max(last), cause).doubting(Doubt::Base)
}
