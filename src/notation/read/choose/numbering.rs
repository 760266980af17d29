//! Whether a text's numbers start at 0 or at 1. A 0 shows the one, and an N the other.

use crate::error::{Doubt, Error, Result};
use crate::notation::read::board::Bases;
use crate::notation::read::candidate::{Body, Candidate};
use crate::notation::read::options::ReadOptions;
use crate::notation::read::piece::{HOLE, PairForm};

/// Among so many lists, a first or last column that never occurs is not just unused.
const MANY_LISTS: usize = 20;
/// One list against so many is damaged, and no doubt.
const OUTWEIGHING: usize = 3;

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

pub fn choose<'a>(
    candidates: impl Iterator<Item = &'a Candidate>,
    size: usize,
    options: &ReadOptions,
) -> Result<Bases> {
    if let Some(base) = options.base {
        return Ok(Bases::all(base));
    }
    let (mut lists, mut sides, mut unnamed) = (Signs::default(), <[Signs; 2]>::default(), None);
    let mut may_be_puzzle = options.size.is_none();
    for candidate @ Candidate { line, body, .. } in candidates.filter(|_| size > 1) {
        match body {
            Body::List(run) if run.numbers.len() == size => {
                lists.add(*line, &run.numbers, size);
                may_be_puzzle &= candidate.padding() < size;
            }
            Body::Pairs(pairs, form)
                if *form != PairForm::Algebraic && pairs.len().abs_diff(size) <= 1 =>
            {
                for (side, numbers) in sides.iter_mut().zip(candidate.sides()) {
                    side.add(*line, &numbers, size);
                }
                unnamed = unnamed.or((*form != PairForm::Named).then_some(*line));
            }
            _ => {}
        }
    }
    let pairs = match (sides.map(|side| side.base(size)), unnamed) {
        ([Ok(Some(first)), Ok(Some(second))], Some(line)) if first != second => {
            return Err(both(line, line, size));
        }
        ([Ok(Some(first)), Ok(Some(second))], _) => [first, second],
        ([Ok(Some(base)), _] | [_, Ok(Some(base))], _) => [base; 2],
        ([Err(error), _] | [_, Err(error)], _) => return Err(error),
        _ => [1; 2],
    };
    if let ([line], 1, true) = (&lists.zeros[..], lists.lists, may_be_puzzle) {
        let cause = "0 could be the first column, or a row with no queen";
        return Err(Error::in_line(*line, cause).doubting(Doubt::BaseOrEmptyRow));
    }
    let base = lists.base(size)?;
    Ok(Bases {
        lists: base.unwrap_or(1),
        pairs,
        is_assumed: base.is_none() && (1..MANY_LISTS).contains(&lists.lists),
    })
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
        let outweighs = |many: &[usize], few: &[usize]| {
            !many.is_empty() && (few.is_empty() || few.len() == 1 && many.len() >= OUTWEIGHING)
        };
        let zero = self.zero.first().or(self.zeros.first());
        let are_zeros_holes = self.zeros.is_empty() || self.last.len() > 1;
        match (zero, self.last.first(), self.both.first()) {
            _ if outweighs(&self.zero, &self.last) => Ok(Some(0)),
            _ if outweighs(&self.last, &self.zero) && are_zeros_holes => Ok(Some(1)),
            (Some(&zero), Some(&last), _) => Err(both(zero, last, size)),
            // Among many, a 0 beside an N is a row that was never filled.
            (None, None, Some(_)) if self.both.len() >= MANY_LISTS => Ok(Some(1)),
            (.., Some(&line)) => Err(both(line, line, size)),
            (zero, ..) => Ok(zero.map(|_| 0)),
        }
    }
}

fn both(zero: usize, last: usize, size: usize) -> Error {
    let cause = format!(
        "there is both a 0 (line {zero}) and a {size} (line {last}), so the numbers could start at 0 or at 1"
    );
    Error::in_line(zero.max(last), cause).doubting(Doubt::Base)
}
