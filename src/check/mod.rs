//! Judging someone's boards: whether they are right, and if not, why.

mod counts;
mod coverage;
mod fault;
#[cfg(feature = "serde")]
mod json;
mod judged;
mod one_board;
mod options;
mod report;
mod slips;

use std::io::Read;

use self::coverage::Coverage;
pub use self::fault::{Along, Fault, FaultKind};
pub use self::judged::{JudgedBoard, Standing};
pub use self::options::CheckOptions;
pub use self::report::{Missing, Report};
pub use self::slips::LikelyBug;
pub(crate) use self::slips::Slip;
use self::slips::evidence::{Boards, Evidence, Shown};
use crate::board::{Puzzle, checker};
use crate::error::{Conflict, Doubt, Error, Result};
use crate::notation::ReadOptions;
use crate::notation::read::BoardReader;
use crate::notation::read::board::{Naming, Place, Queens, Written};
use crate::runtime::control::{Control, Pulse};
use crate::solve::one::has_solution;

/// Reads what a program printed, in any usual notation, and judges it.
///
/// ```
/// use queens::{CheckOptions, FaultKind};
///
/// let report = queens::check("[2,4,1,3]\n[3,1,2,4]".as_bytes(), &CheckOptions::default())?;
/// assert!(!report.is_right());
/// assert!(matches!(report.faults()[0].kind, FaultKind::Attack(..)));
/// assert!(report.to_string().contains("line 2: the queens on row 2, column 1 and row 3, column 2"));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the text cannot be read without guessing and shows no fault elsewhere, is past a limit, or the control stops the check.
/// A wrong board is not an error: it is in the report.
pub fn check(input: impl Read, options: &CheckOptions) -> Result<Report> {
    let size = options
        .puzzle
        .as_ref()
        .map(Puzzle::size)
        .or(options.reading.size);
    check_each(
        BoardReader::new(
            input,
            &ReadOptions {
                size,
                ..options.reading.clone()
            },
        )?,
        options,
        &mut |_| {},
    )
}

/// The same for the boards of a reader, which must have the size of the puzzle if there is one.
/// `see` is told how each board stands.
///
/// # Errors
/// As for [`check`].
pub fn check_each(
    mut reader: BoardReader<'_>,
    options: &CheckOptions,
    see: &mut dyn FnMut(JudgedBoard<'_>),
) -> Result<Report> {
    options.accept()?;
    let size = reader.summary().size;
    if let (Some(puzzle), Some(size)) = (&options.puzzle, size)
        && puzzle.size() != size
    {
        return Err(Conflict::SizeIsNotPuzzles.into());
    }
    let puzzle = options
        .puzzle
        .clone()
        .unwrap_or_else(|| Puzzle::new(size.unwrap_or(0)));
    let mut judge = Judge {
        coverage: Coverage::new(&puzzle, options)?,
        bugs: Boards::default(),
        report: Report::new(reader.summary().clone()),
        puzzle: &puzzle,
    };
    reader.puzzle = options
        .puzzle
        .clone()
        .filter(|puzzle| !puzzle.is_empty_board());
    let mut pulse = Pulse::new(&options.control);
    while let Some(board) = reader.next_board()? {
        pulse.beat()?;
        see(JudgedBoard {
            standing: judge.board(&board)?,
            written: &board,
        });
    }

    let Judge {
        coverage,
        bugs,
        mut report,
        ..
    } = judge;
    report.summary = reader.summary().clone();
    let summary = reader.summary();
    // A fault stands whatever else is in doubt. Nothing else does, not even a missing board.
    if let Some(doubt) = &summary.doubt {
        return if report.is_right() {
            Err(doubt.clone())
        } else {
            Ok(report)
        };
    }
    let unknown_size = |line, cause: &str| Error::in_line(line, cause).doubting(Doubt::Size);
    let is_sized = options.reading.size.is_some() || options.puzzle.is_some() || summary.boards > 0;
    match (summary.boards, summary.denial) {
        _ if options.count && !is_sized => {
            return Err(Error::unreadable(
                "a count cannot be judged without the size of the board",
            )
            .doubting(Doubt::Size));
        }
        _ if options.count => counts::judge_answer(&mut report, &puzzle, options)?,
        (0, Some(line)) if !is_sized => {
            return Err(unknown_size(
                line,
                "this says that there is no solution, but not for which board",
            ));
        }
        (0, Some(line)) => {
            if has_solution(&puzzle, &options.control)? {
                if summary.is_busy {
                    return Err(Error::in_line(
                        line,
                        "this could say that there is no solution, or only end boards that cannot be made out; print each board as a list such as [2,4,1,3], or as a grid",
                    ));
                }
                report.add_fault(Place::line(line), Naming::NumberedFrom(1), || {
                    FaultKind::FalseDenial
                });
            }
        }
        (0, None) if summary.is_blank && options.demands_all() && !is_sized => {
            return Err(unknown_size(
                1,
                "the output is empty, which is right for some boards",
            ));
        }
        (boards, _) => {
            if boards == 0 && !(summary.is_blank && options.demands_all()) {
                summary.expect_an_answer()?;
            }
            report.missing = options
                .demands_all()
                .then(|| coverage.missing())
                .transpose()?;
            counts::judge_beside_boards(&mut report, coverage.distinct(), &puzzle, options)?;
        }
    }
    let shown = match report.count {
        None if summary.boards > 0 => Shown::Boards(bugs),
        count => Shown::Count(count.unwrap_or(0)),
    };
    let is_wrong = !report.is_right();
    report.evidence.push(Evidence {
        puzzle,
        shown,
        is_wrong,
    });
    report.slips = name_slips([&report], &options.control)?;
    Ok(report)
}

/// The slips that explain the reports on one program's answers, right and wrong, at any sizes.
pub(crate) fn name_slips<'a>(
    reports: impl IntoIterator<Item = &'a Report>,
    control: &Control,
) -> Result<Vec<Slip>> {
    let evidence = reports.into_iter().flat_map(|report| &report.evidence);
    slips::name(&evidence.collect::<Vec<_>>(), control)
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    coverage: Coverage<'a>,
    bugs: Boards,
    report: Report,
}

impl Judge<'_> {
    fn board(&mut self, board: &Written) -> Result<Standing> {
        let earlier_faults = self.report.fault_count();
        let is_solution = matches!(&board.queens, Queens::Columns(columns) if checker::solves(columns, self.puzzle));
        if !is_solution {
            one_board::add_faults(board, self.puzzle, &mut self.report);
        }
        let is_new = self.coverage.add(board, is_solution, &mut self.report)?;
        self.bugs
            .add(board.queens.squares(), is_solution, self.puzzle);
        let is_at_fault = self.report.fault_count() > earlier_faults;
        Ok(match (is_new, is_at_fault) {
            _ if !is_solution => Standing::NoSolution,
            (true, false) => Standing::New,
            (false, false) => Standing::Again,
            (false, true) => Standing::Repeated,
            (true, true) => Standing::OutOfOrder,
        })
    }
}
