//! Whether several algorithms give the same solutions, in the same order, and right ones.

use super::list::{ListOptions, list};
use crate::board::checker;
use crate::error::within;
use crate::{Algorithm, Result, Solution, memory};

pub struct Verdict {
    pub counts: Vec<(Algorithm, u64)>,
    /// The first thing that is wrong, as a sentence.
    pub difference: Option<String>,
}

impl Verdict {
    pub fn count(&self, algorithm: Algorithm) -> u64 {
        let found = self.counts.iter().find(|&&(other, _)| other == algorithm);
        found.map_or(0, |&(_, count)| count)
    }
}

type Listing = Box<dyn Iterator<Item = Result<Solution>>>;

/// Runs the algorithms side by side on the empty board.
pub fn verify(size: usize, algorithms: &[Algorithm], options: &ListOptions) -> Result<Verdict> {
    let start = |(index, &algorithm): (usize, &Algorithm)| {
        let mut options = ListOptions {
            algorithm: Some(algorithm),
            ..options.clone()
        };
        // They advance together, so the first one's progress is that of all.
        if index > 0 {
            options.control = options.control.without_progress();
        }
        let listing: Listing = match algorithm {
            Algorithm::FirstFail => Box::new(sorted(list(size, &options)?, size)?),
            _ => Box::new(list(size, &options)?),
        };
        Ok((algorithm, listing))
    };
    compare(
        size,
        algorithms
            .iter()
            .enumerate()
            .map(start)
            .collect::<Result<_>>()?,
    )
}

/// The solutions of an algorithm that has an order of its own, in lexicographic order.
fn sorted(
    solutions: impl Iterator<Item = Result<Solution>>,
    size: usize,
) -> Result<impl Iterator<Item = Result<Solution>>> {
    // There can be a hundred million, so they are packed: a digit in base `size` for each row.
    within("sorting the solutions of first-fail", 26, "rows", size)?;
    let base = size as u128;
    let mut packed: Vec<u128> = Vec::new();
    for solution in solutions {
        if packed.len() == packed.capacity() {
            memory::ensure(2 * size_of_val(&packed[..]))?;
        }
        let solution = solution?;
        let digits = solution.columns().iter().map(|&column| u128::from(column));
        packed.push(digits.fold(0, |number, digit| number * base + digit));
    }
    packed.sort_unstable();
    Ok(packed.into_iter().map(move |number| {
        let digit = |place: u32| (number / base.pow(place) % base) as u32;
        Ok(Solution::found((0..size as u32).rev().map(digit).collect()))
    }))
}

fn compare(size: usize, mut listings: Vec<(Algorithm, Listing)>) -> Result<Verdict> {
    let counts = listings
        .iter()
        .map(|&(algorithm, _)| (algorithm, 0))
        .collect();
    let mut verdict = Verdict {
        counts,
        difference: None,
    };
    let mut previous = None;
    for number in 1.. {
        let mut row = Vec::new();
        for ((algorithm, listing), (_, count)) in listings.iter_mut().zip(&mut verdict.counts) {
            let solution = listing.next().transpose()?;
            *count += u64::from(solution.is_some());
            row.push((*algorithm, solution));
        }
        if row.iter().all(|(_, solution)| solution.is_none()) {
            break;
        }
        if verdict.difference.is_none() {
            verdict.difference =
                fault(size, &row, &previous).map(|fault| format!("Solution {number}: {fault}."));
        }
        previous = row.swap_remove(0).1;
    }
    Ok(verdict)
}

/// What is wrong with the algorithms' next solutions, if anything.
fn fault(
    size: usize,
    row: &[(Algorithm, Option<Solution>)],
    previous: &Option<Solution>,
) -> Option<String> {
    for (algorithm, solution) in row {
        let Some(solution) = solution else { continue };
        if solution.columns().len() != size {
            return Some(format!(
                "{algorithm} gives {solution}, which does not have {size} rows"
            ));
        }
        if let Err(error) = checker::check(solution.columns()) {
            return Some(format!("{algorithm} gives {solution}, but {error}"));
        }
    }
    let gives = |(algorithm, solution): &(Algorithm, Option<Solution>)| match solution {
        Some(solution) => format!("{algorithm} gives {solution}"),
        None => format!("{algorithm} has no more"),
    };
    if let Some(other) = row.iter().find(|(_, solution)| *solution != row[0].1) {
        return Some(format!("{}, but {}", gives(&row[0]), gives(other)));
    }
    (row[0].1 <= *previous).then(|| format!("{}, which is out of order", gives(&row[0])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Incremental;

    /// What `verify 8` says when the incremental search's solutions go through `slip`.
    fn difference(slip: fn(Vec<Vec<u32>>) -> Vec<Vec<u32>>) -> Option<String> {
        let right: Vec<_> = Incremental::new(8)
            .unwrap()
            .map(|s| s.columns().to_vec())
            .collect();
        let listing = |boards: Vec<Vec<u32>>| {
            Box::new(boards.into_iter().map(Solution::found).map(Ok)) as Listing
        };
        let listings = vec![
            (Algorithm::Permutation, listing(right.clone())),
            (Algorithm::Incremental, listing(slip(right))),
        ];
        compare(8, listings).unwrap().difference
    }

    #[test]
    fn a_stray_reversal_is_caught_though_the_counts_agree() {
        let reversed = difference(|boards| {
            boards
                .into_iter()
                .map(|b| b.into_iter().rev().collect())
                .collect()
        });
        let expected = "Solution 1: permutation gives [1,5,8,6,3,7,2,4], but incremental gives [4,2,7,3,6,8,5,1].";
        assert_eq!(reversed.as_deref(), Some(expected));
        assert_eq!(difference(|boards| boards), None);
    }

    #[test]
    fn a_missing_solution_and_a_wrong_one_are_caught() {
        let short = difference(|boards| boards[..91].to_vec()).unwrap();
        assert!(short.starts_with("Solution 92:") && short.ends_with("incremental has no more."));
        let wrong = difference(|_| vec![(0..8).collect()]).unwrap();
        assert!(wrong.ends_with("the queens on 1:1 and 2:2 attack each other."));
    }
}
