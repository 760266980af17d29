//! Judging all that a text has for one size.

use super::claims::Claims;
use super::coverage::{Coverage, Novelty};
use super::judged::Standing;
use super::one_board;
use super::options::CheckOptions;
use super::report::Report;
use super::slips::evidence::{Boards, Evidence, Shown};
use crate::board::{Puzzle, checker};
use crate::error::Result;
use crate::notation::read::board::{Queens, Written};
use crate::notation::read::summary::Claim;

pub struct Judge<'a> {
    puzzle: Puzzle,
    options: &'a CheckOptions,
    coverage: Coverage<'a>,
    boards: Option<Boards>,
    has_bad_board: bool,
    /// Some board has more than the model of a backtracker ever prints.
    has_spare_cells: bool,
}

impl<'a> Judge<'a> {
    pub fn new(size: usize, options: &'a CheckOptions) -> Result<Self> {
        let puzzle = options
            .puzzle
            .clone()
            .filter(|puzzle| puzzle.size() == size);
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::new(size));
        let coverage = Coverage::new(&puzzle, options)?;
        Ok(Self {
            puzzle,
            options,
            coverage,
            boards: None,
            has_bad_board: false,
            has_spare_cells: false,
        })
    }

    pub fn board(&mut self, board: &Written, report: &mut Report) -> Result<Standing> {
        let earlier_faults = report.fault_count();
        let is_solution = matches!(&board.queens, Queens::Columns(columns) if checker::solves(columns, &self.puzzle));
        if !is_solution {
            one_board::add_faults(board, &self.puzzle, report);
        }
        let novelty = self.coverage.add(board, is_solution, report)?;
        if novelty != Novelty::InAnotherList {
            let boards = self.boards.get_or_insert_default();
            boards.add(board.queens.squares(), is_solution, &self.puzzle);
        }
        let is_at_fault = report.fault_count() > earlier_faults;
        self.has_bad_board |= is_at_fault;
        self.has_spare_cells |=
            matches!(&board.queens, Queens::Damaged(_, queens) if queens.len() >= board.size);
        Ok(match (novelty == Novelty::New, is_at_fault) {
            _ if !is_solution => Standing::NoSolution,
            (true, false) => Standing::New,
            (false, false) => Standing::Again,
            (false, true) => Standing::Repeated,
            (true, true) => Standing::OutOfOrder,
        })
    }

    /// Judges the claims, and the boards as a whole. Returns whether there was an answer, which
    /// blank output is if every solution was demanded.
    pub fn finish(mut self, claims: &[Claim], report: &mut Report) -> Result<bool> {
        let (options, earlier_faults) = (self.options, report.fault_count());
        let claims = Claims::new(claims, &self.puzzle, options);
        let count = match self.boards {
            Some(_) => claims.judge_beside_boards(&self.coverage.shown(), report)?,
            None => claims.judge_alone(report)?,
        };
        let is_count_false = report.fault_count() > earlier_faults;
        let has_answer = match (count, &self.boards) {
            (None, None) => report.summary.is_blank && options.demands_all(),
            (None, Some(_)) => !options.count || self.has_bad_board || is_count_false,
            (Some(_), _) => true,
        };
        let is_denied = count == Some(0) && self.boards.is_none();
        let mut is_short = false;
        if options.demands_all() && has_answer && !is_denied && report.summary.doubt.is_none() {
            let missing = self.coverage.missing(&self.puzzle, report)?;
            is_short = missing.count > 0;
            report.add_missing(missing);
        }
        report.counts.extend(
            count
                .filter(|&count| count > 0 || options.count)
                .map(|count| (self.puzzle.size(), count)),
        );
        let are_boards_wrong = self.has_bad_board || is_short;
        let (shown, is_wrong) = match (self.boards, count) {
            (Some(boards), _) if self.has_bad_board || count.is_none() => {
                (Shown::Boards(boards), are_boards_wrong)
            }
            (_, Some(count)) => (Shown::Count(count), is_count_false),
            _ => (Shown::Count(0), is_short),
        };
        if has_answer && !options.unique && !self.has_spare_cells {
            report.evidence.push(Evidence {
                puzzle: self.puzzle,
                shown,
                is_wrong,
            });
        }
        Ok(has_answer)
    }
}
