//! Whether several algorithms give the same solutions, in the same order, and right ones.

use std::fmt;
use std::num::NonZeroUsize;

use super::list::{ListOptions, list};
use crate::board::remainder::MAX_ROWS_LEFT;
use crate::board::{Solution, checker};
use crate::error::{Conflict, Error, Result, within};
use crate::runtime::control::Control;
use crate::runtime::setters::setters;
use crate::runtime::{memory, parallel};
use crate::search::Algorithm;
use crate::search::guard::effort;
use crate::search::guard::{Effort, Need};

/// Which algorithms [`verify`] compares, and how they run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// Compares every exact algorithm, and not only the three classic ones.
    pub all_algorithms: bool,
    /// Runs an algorithm even if its [`effort`](crate::effort) is too much.
    pub force: bool,
    /// The most threads to use. The default is the cores that the process may use.
    pub threads: NonZeroUsize,
    /// Stops the searches.
    pub control: Control,
}

setters!(VerifyOptions { set all_algorithms: bool, set force: bool, count threads, set control: Control });

impl Default for VerifyOptions {
    fn default() -> Self {
        Self {
            all_algorithms: false,
            force: false,
            threads: parallel::cores(),
            control: Control::default(),
        }
    }
}

impl VerifyOptions {
    /// The algorithms that [`verify`] would compare, each with its effort if it is skipped for that.
    ///
    /// # Errors
    /// If the board has more than 64 rows.
    pub fn line_up(&self, size: usize) -> Result<Vec<(Algorithm, Option<Effort>)>> {
        within("verify", MAX_ROWS_LEFT, "rows", size)?;
        let wanted = if self.all_algorithms {
            Algorithm::ALL
        } else {
            &Algorithm::CLASSIC
        };
        let with_excess = |&algorithm: &Algorithm| {
            let effort = effort(size, algorithm, Need::All)?;
            Ok((
                algorithm,
                (effort.is_too_much() && !self.force).then_some(effort),
            ))
        };
        wanted
            .iter()
            .filter(|algorithm| !algorithm.is_local())
            .map(with_excess)
            .collect()
    }
}

/// What [`verify`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verification {
    /// The size of the board.
    pub size: usize,
    /// Each algorithm with the solutions that it found, or else the effort that it was skipped for.
    pub counts: Vec<(Algorithm, std::result::Result<u64, Effort>)>,
    /// The first thing that is wrong, if anything is.
    pub difference: Option<Difference>,
}

/// The first solution on which the algorithms differ, or that is wrong. It is displayed as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Its place in the order, from 1.
    pub number: u64,
    /// The columns that each algorithm gave there, if it gave any.
    pub boards: Vec<(Algorithm, Option<Vec<u32>>)>,
    pub(crate) words: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution {}: {}.", self.number, self.words)
    }
}

type Listing = Box<dyn Iterator<Item = Result<Solution>>>;

/// Runs several algorithms side by side on the empty board, and compares every solution.
///
/// ```
/// let verification = queens::verify(6, &queens::VerifyOptions::default())?;
/// assert_eq!(verification.difference, None);
/// assert!(verification.counts.iter().all(|(_, count)| *count == Ok(4)));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If fewer than two algorithms are quick enough for the size, or the control stops them.
pub fn verify(size: usize, options: &VerifyOptions) -> Result<Verification> {
    let line_up = options.line_up(size)?;
    let running = line_up.iter().filter(|(_, excess)| excess.is_none());
    let running: Vec<Algorithm> = running.map(|&(algorithm, _)| algorithm).collect();
    if running.len() < 2 {
        return Err(Error::from(Conflict::TooFewAlgorithms));
    }
    let listing = ListOptions::default()
        .threads(options.threads.get())
        .control(options.control.clone());
    let (counts, difference) = compare(size, listings(size, &running, &listing)?)?;
    let mut counts = counts.into_iter();
    let with_count = |(algorithm, excess): (_, Option<Effort>)| {
        (
            algorithm,
            excess.map_or_else(|| Ok(counts.next().unwrap_or(0)), Err),
        )
    };
    Ok(Verification {
        size,
        counts: line_up.into_iter().map(with_count).collect(),
        difference,
    })
}

fn listings(
    size: usize,
    algorithms: &[Algorithm],
    options: &ListOptions,
) -> Result<Vec<(Algorithm, Listing)>> {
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
    algorithms.iter().enumerate().map(start).collect()
}

/// The solutions of an algorithm that has an order of its own, in lexicographic order.
fn sorted(
    solutions: impl Iterator<Item = Result<Solution>>,
    size: usize,
) -> Result<impl Iterator<Item = Result<Solution>>> {
    // There can be a hundred million, so they are packed: a digit in base `size` for each row.
    // 26^26 is the last such number below 2^128.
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

/// How many solutions each listing has, and the first difference between them.
fn compare(
    size: usize,
    mut listings: Vec<(Algorithm, Listing)>,
) -> Result<(Vec<u64>, Option<Difference>)> {
    let (mut counts, mut difference) = (vec![0; listings.len()], None);
    let mut previous = None;
    for number in 1.. {
        let mut row = Vec::new();
        for ((algorithm, listing), count) in listings.iter_mut().zip(&mut counts) {
            let solution = listing.next().transpose()?;
            *count += u64::from(solution.is_some());
            row.push((*algorithm, solution));
        }
        if row.iter().all(|(_, solution)| solution.is_none()) {
            break;
        }
        if difference.is_none()
            && let Some(words) = fault(size, &row, &previous)
        {
            let columns = |solution: &Solution| solution.columns().to_vec();
            let boards = row
                .iter()
                .map(|(algorithm, solution)| (*algorithm, solution.as_ref().map(columns)));
            difference = Some(Difference {
                number,
                boards: boards.collect(),
                words,
            });
        }
        previous = row.swap_remove(0).1;
    }
    Ok((counts, difference))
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

#[cfg(feature = "serde")]
impl serde::Serialize for Verification {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use std::collections::BTreeMap;

        use serde::ser::SerializeMap;

        let entry = |(algorithm, count): &(Algorithm, std::result::Result<u64, Effort>)| {
            let result = match count {
                Ok(count) => ("count", count.to_string()),
                Err(effort) => ("skipped", format!("it {effort}")),
            };
            BTreeMap::from([("algorithm", algorithm.to_string()), result])
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("n", &self.size)?;
        map.serialize_entry(
            "algorithms",
            &self.counts.iter().map(entry).collect::<Vec<_>>(),
        )?;
        map.serialize_entry("match", &self.difference.is_none())?;
        map.serialize_entry(
            "difference",
            &self.difference.as_ref().map(crate::base::json::Text),
        )?;
        map.end()
    }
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
        compare(8, listings)
            .unwrap()
            .1
            .map(|difference| difference.to_string())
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
