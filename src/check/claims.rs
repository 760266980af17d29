//! Judging what a text states: its counts, and that there is no solution.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::FaultKind;
use super::options::CheckOptions;
use super::report::Report;
use super::slips::evidence::SMALLEST_TELLING_SIZE;
use super::tallies;
use crate::board::Puzzle;
use crate::count::counting::{CountOptions, count, work};
use crate::count::published;
use crate::count::settings::Kernel;
use crate::error::{Doubt, Error, Result};
use crate::notation::read::summary::{Claim, Summary};
use crate::notation::read::weigh::counts::Counted;
use crate::notation::read::weigh::statements::Said;
use crate::solve::one::has_solution;

/// A count beside boards is not worth more than a second's work, in nanoseconds.
const MOST_WORK: f64 = 1e9;
/// One line of a table has a size, and perhaps two counts, a time and some nodes.
const MOST_FIGURES: usize = 4;

/// The number of solutions, or of distinct ones. Here a published count checks someone's result.
pub fn true_count(puzzle: &Puzzle, unique: bool, options: &CheckOptions) -> Result<u128> {
    let size = puzzle.size();
    let known = if unique {
        &published::UNIQUE[..]
    } else {
        &published::ALL[..]
    };
    if puzzle.is_empty_board() {
        let (job, limit) = ("checking a count", known.len() - 1);
        return known.get(size).copied().ok_or(Error::TooLarge {
            job,
            unit: "rows",
            limit,
            size,
        });
    }
    let counting = CountOptions::default().threads(options.threads.get());
    count(puzzle, &counting.control(options.control.clone()))
}

/// The claims about each size. A lone heading may be a title that the program always prints, so
/// headings count only if nothing else gives the size, or there are several.
pub fn by_size(summary: &Summary, options: &CheckOptions) -> Result<BTreeMap<usize, Vec<Claim>>> {
    // Scraps of boards may suggest any size.
    let usual = (options.reading.size).or(summary.size.filter(|_| summary.boards > 0));
    let mut claims = summary.claims.clone();
    take_column_of_counts(&mut claims, usual, options)?;
    let is_size = |claim: &Claim| matches!(claim.said, Said::Count(_, Counted::Size));
    let has_only_sizes = claims.iter().all(is_size);
    let has_several = !has_only_sizes && (summary.said_sizes.len() > 1 || summary.sizes.len() > 1);
    let mut sized = BTreeMap::<usize, Vec<Claim>>::new();
    for claim in claims
        .into_iter()
        .filter(|claim| has_only_sizes || !is_size(claim))
    {
        let size = match (is_size(&claim), has_several) {
            (true, _) => usual,
            // A size that is stated after the boards is no title.
            _ if claim.said == Said::NoSolution && claim.boards_before > 0 => {
                claim.size.or(claim.size_here).or(usual)
            }
            (_, true) => claim.size.or(claim.size_here).or(usual),
            (_, false) => claim.size.or(usual).or(claim.size_here),
        };
        let cause = match (size, summary.denial()) {
            (Some(size), _) => {
                sized.entry(size).or_default().push(claim);
                continue;
            }
            (None, Some(_)) => "this says that there is no solution, but not for which board",
            (None, None) => {
                summary.expect_an_answer().or_else(|error| match error {
                    Error::Unreadable { line: Some(_), .. } if !options.count => Err(error),
                    _ => Ok(()),
                })?;
                "there is no board here, and a count cannot be judged without the size"
            }
        };
        return Err(Error::in_line(claim.line, cause).doubting(Doubt::Size));
    }
    Ok(sized)
}

/// Makes counts of a table's lines, from the column that is right most often.
fn take_column_of_counts(
    claims: &mut [Claim],
    size: Option<usize>,
    options: &CheckOptions,
) -> Result<()> {
    let rows = claims.iter().filter_map(|claim| match &claim.said {
        Said::Figures(figures) => Some((claim.line, claim.size.unwrap_or(usize::MAX), figures)),
        _ => None,
    });
    let rows: Vec<_> = rows.collect();
    let Some(&(line, first_size, first)) = rows.first() else {
        return Ok(());
    };
    let times_right = |column: usize| {
        let is_right = |row: &&(usize, usize, &Vec<u128>)| {
            true_count(
                &Puzzle::new(row.1.min(published::ALL.len())),
                options.unique,
                options,
            )
            .is_ok_and(|truth| row.2.get(column) == Some(&truth))
        };
        rows.iter().filter(is_right).count()
    };
    let column = (0..first.len())
        .rev()
        .max_by_key(|&column| times_right(column))
        .unwrap_or(0);
    // The squares of some queens are pairs of numbers too, but none is past the last size.
    let (right, last_size) = (times_right(column), rows[rows.len() - 1].1);
    let are_counts = 2 * right > rows.len()
        || first.len() == 1 && rows.len() > 2 && first_size >= SMALLEST_TELLING_SIZE
        || first.len() == 1
            && rows
                .iter()
                .any(|row| row.2[0] > 2 * last_size.min(published::ALL.len()) as u128);
    let is_table = match rows[..] {
        // Figures that are so many, or all so small, may be the end of a list.
        [_] if first.len() > MOST_FIGURES => false,
        [_] if first.len() > 1 && first.iter().all(|&at| at <= first_size as u128) => false,
        [_] => size == Some(first_size) && (first.len() == 1 || right == 1),
        _ => {
            are_counts
                && rows
                    .windows(2)
                    .all(|pair| pair[0].1 < pair[1].1 && pair[1].2.len() > column)
        }
    };
    if !is_table {
        return Err(Error::in_line(
            line,
            "there is no board here, and these figures could be counts or something else; print each count as 'N = 8: 92 solutions'",
        ));
    }
    for claim in claims {
        if let Said::Figures(figures) = &claim.said {
            claim.said = Said::Count(figures[column], Counted::Solutions);
        }
    }
    Ok(())
}

fn other_figure(line: usize, count: u128) -> Error {
    let cause = "could be a false count of the solutions, or some other figure; take it out, or say what it counts";
    Error::in_line(line, format_args!("{count} {cause}"))
}

/// The claims about one size, and what they are held against.
pub struct Claims<'a> {
    claims: Vec<Claim>,
    puzzle: &'a Puzzle,
    options: &'a CheckOptions,
}

impl<'a> Claims<'a> {
    pub fn new(claims: &[Claim], puzzle: &'a Puzzle, options: &'a CheckOptions) -> Self {
        let claims = match published::ALL.get(puzzle.size()) {
            Some(&all) if puzzle.is_empty_board() && !options.unique => {
                tallies::without_tallies(claims, all)
            }
            _ => claims.to_vec(),
        };
        Self {
            claims,
            puzzle,
            options,
        }
    }

    fn counts(&self) -> impl Iterator<Item = (usize, u128, Counted)> + Clone {
        self.claims.iter().filter_map(|claim| match claim.said {
            Said::Count(count, counted) => Some((claim.line, count, counted)),
            _ => None,
        })
    }

    /// "Distinct" is said of the classes, and as often of all the solutions.
    fn is_true(&self, count: u128, counted: Counted, all: u128) -> bool {
        let may_be_classes =
            (counted == Counted::Distinct || self.options.unique) && self.puzzle.is_empty_board();
        count == all
            || may_be_classes
                && true_count(self.puzzle, true, self.options)
                    .ok()
                    .is_none_or(|classes| classes == count)
    }

    /// Words that are not known may pick some of the solutions, if the true total is stated once. A
    /// bare total beside one board may be that of the steps to it.
    fn fault(&self, report: &mut Report, line: usize, stated: u128, truth: u128) {
        let times_true = self.counts().filter(|count| count.1 == truth).count();
        let is_beside_one = report.boards() == 1 && !self.options.count;
        let at = self.claims.partition_point(|claim| claim.line < line);
        if self.claims.get(at).is_some_and(|claim| {
            !claim.is_plain && times_true == 1 || !claim.names_solutions && is_beside_one
        }) {
            return report.summary.note_doubt(other_figure(line, stated));
        }
        report.add_false_claim(line, FaultKind::FalseCount { stated, truth });
    }

    /// Judges them beside boards. `shown` has each way to count those, and the first is of the
    /// different ones. Returns a false count, or one that was demanded.
    pub fn judge_beside_boards(&self, shown: &[u128], report: &mut Report) -> Result<Option<u128>> {
        let (puzzle, options) = (self.puzzle, self.options);
        for claim in self
            .claims
            .iter()
            .filter(|claim| claim.said == Said::NoSolution)
        {
            match has_solution(puzzle, &options.control)? {
                true if claim.boards_before == report.boards() => report.add_false_claim(claim.line, FaultKind::FalseDenial),
                true => report.summary.note_doubt(Error::in_line(claim.line, "this could deny the boards that follow, or be about something else; print only the answers")),
                false => {}
            }
        }
        let is_size = |&(_, count, counted): &(usize, u128, Counted)| {
            counted >= Counted::Answer && count == puzzle.size() as u128 && count > 1
        };
        let mut counts = self
            .counts()
            .filter(|count| !is_size(count) && (options.count || !shown.contains(&count.1)))
            .peekable();
        let is_quick = || {
            puzzle.is_empty_board() || work(puzzle, Kernel::Auto).is_ok_and(|work| work < MOST_WORK)
        };
        let all = match counts.peek() {
            Some(_) if options.count => Some(true_count(puzzle, false, options)?),
            Some(_) if is_quick() => match true_count(puzzle, false, options) {
                Err(Error::TooLarge { .. }) => None,
                all => Some(all?),
            },
            _ => None,
        };
        let mut judged = None;
        for (line, count, counted) in counts {
            match all {
                Some(all) if self.is_true(count, counted, all) => {
                    judged = judged.or(options.count.then_some(count));
                    report.shortfall = report
                        .shortfall
                        .or((count > shown[0]).then_some((line, shown[0], count)));
                }
                Some(all) if counted <= Counted::Distinct || options.count => {
                    self.fault(report, line, count, all);
                    judged = Some(count);
                }
                _ => report.summary.note_doubt(other_figure(line, count)),
            }
        }
        Ok(judged)
    }

    /// Judges them where there is no board. Returns the count that is the answer, if one is.
    pub fn judge_alone(&self, report: &mut Report) -> Result<Option<u128>> {
        let (puzzle, options) = (self.puzzle, self.options);
        let plainest = self
            .counts()
            .map(|count| count.2)
            .min()
            .unwrap_or(Counted::Size);
        let denial = self
            .claims
            .iter()
            .find(|claim| matches!(claim.said, Said::NoSolution | Said::Nothing));
        if let Some(claim) =
            denial.filter(|claim| claim.said == Said::NoSolution || plainest > Counted::Answer)
        {
            if options.count && claim.said == Said::Nothing {
                return Err(Error::in_line(
                    claim.line,
                    "this could be a count of 0, or a function that gave no count; print it as a whole number",
                ));
            } else if has_solution(puzzle, &options.control)? {
                report.add_false_claim(claim.line, FaultKind::FalseDenial);
                return Ok(Some(0));
            } else if plainest > Counted::Distinct {
                return Ok(Some(0));
            }
        }
        // The size itself is often printed too, and a figure beside a named count is something else.
        let weightiest = if plainest <= Counted::Distinct {
            Counted::Answer
        } else {
            plainest.max(Counted::Unnamed)
        };
        let mut counts: Vec<_> = self
            .counts()
            .filter(|count| count.2 <= weightiest)
            .collect();
        let is_size = |count: &(usize, u128, Counted)| {
            count.2 > Counted::Distinct && count.1 == puzzle.size() as u128
        };
        if !options.count && puzzle.size() > 1
            || plainest == Counted::Size
            || !counts.iter().all(is_size)
        {
            counts.retain(|count| !is_size(count));
        }
        let Some(&(last_line, last, _)) = counts.last() else {
            return Ok(None);
        };
        if counts
            .iter()
            .all(|count| count.1 == 0 && count.2 <= Counted::Answer)
            && !options.count
        {
            if has_solution(puzzle, &options.control)? {
                report.add_false_claim(last_line, FaultKind::FalseDenial);
            }
            return Ok(Some(0));
        }
        let (all, truth) = (
            true_count(puzzle, false, options)?,
            true_count(puzzle, options.unique, options)?,
        );
        let (right, mut wrong): (Vec<_>, Vec<_>) = counts
            .into_iter()
            .partition(|count| self.is_true(count.1, count.2, all));
        let is_answered = right.iter().any(|count| count.1 == truth);
        if wrong.is_empty() && !is_answered {
            wrong.extend(right.last());
        }
        let is_worded = |line: usize| {
            self.claims
                .iter()
                .any(|claim| claim.line == line && claim.wording != 0)
        };
        let wordings: BTreeSet<u32> = self.claims.iter().map(|claim| claim.wording).collect();
        let are_named_apart = wordings.len() == self.claims.len();
        let are_alike = right.is_empty() && wrong.iter().all(|count| count.1 == last);
        for &(line, count, counted) in &wrong {
            let is_plain = match counted {
                Counted::Solutions | Counted::Distinct => true,
                Counted::Answer => are_alike || is_worded(line) && plainest == Counted::Answer,
                // One of three methods may disagree.
                _ => are_alike && options.count || right.len() > 1 && are_named_apart,
            };
            match right.first().or(wrong.iter().find(|other| other.1 != count)) {
                _ if is_plain || !is_answered && right.len() == 1 && right[0].0 == line => self.fault(report, line, count, truth),
                Some(other) => report.summary.note_doubt(Error::in_line(line, format_args!("the count could be {} (line {}) or {count}; print it alone, or as 'Solutions: 92'", other.1, other.0))),
                None => report.summary.note_doubt(Error::in_line(line, format_args!("there is no board here, and {count} could be a count or some other figure; print it as 'Solutions: 92'"))),
            }
        }
        Ok(Some(wrong.first().map_or(truth, |count| count.1)))
    }
}
