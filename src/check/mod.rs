//! Judging someone's boards: whether they are right, and if not, why.

mod claims;
mod coverage;
mod fault;
#[cfg(feature = "serde")]
mod json;
mod judge;
mod judged;
mod one_board;
mod options;
mod report;
mod row;
pub(crate) mod slips;
mod tallies;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Read;

pub use self::fault::{Along, Fault, FaultKind};
use self::judge::Judge;
pub use self::judged::{JudgedBoard, Standing};
pub use self::options::CheckOptions;
pub use self::report::{Missing, Report};
pub use self::row::FileRow;
pub use self::slips::{LikelyBug, Slip};
use crate::board::Puzzle;
use crate::error::{Conflict, Doubt, Error, Result};
use crate::notation::ReadOptions;
use crate::notation::read::BoardReader;
use crate::runtime::control::{Control, Pulse};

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
    reader.expect_models_of(
        options
            .puzzle
            .clone()
            .filter(|puzzle| !puzzle.is_empty_board()),
    );
    let mut judges = BTreeMap::new();
    if let Some(size) = size {
        judges.insert(size, Judge::new(size, options)?);
    }
    let (mut report, mut pulse) = (
        Report::new(reader.summary().clone()),
        Pulse::new(&options.control),
    );
    while let Some(board) = reader.next_board()? {
        pulse.beat()?;
        let judge = match judges.entry(board.size) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Judge::new(board.size, options)?),
        };
        let standing = judge.board(&board, &mut report)?;
        see(JudgedBoard {
            written: &board,
            standing,
        });
    }
    report.summary = reader.summary().clone();
    // A claim may be about boards that could not be made out.
    let is_legible = report.summary.doubt.is_none();
    if is_legible {
        finish(judges, options, &mut report)?;
    }
    if let Some(doubt) = &report.summary.doubt
        && !report.has_fault_apart_from(doubt)
    {
        return Err(doubt.clone());
    }
    report.slips = name_slips([&report], &options.control)?;
    Ok(report)
}

/// Judges each size as a whole.
fn finish<'a>(
    mut judges: BTreeMap<usize, Judge<'a>>,
    options: &'a CheckOptions,
    report: &mut Report,
) -> Result<()> {
    let claims = claims::by_size(&report.summary, options)?;
    for &size in claims.keys() {
        if let Entry::Vacant(entry) = judges.entry(size) {
            entry.insert(Judge::new(size, options)?);
        }
    }
    let mut answered = Vec::new();
    for (size, judge) in judges {
        if judge.finish(claims.get(&size).map_or(&[], Vec::as_slice), report)? {
            answered.push(size);
        }
    }
    let summary = &mut report.summary;
    let unanswered = match summary.size {
        Some(size) if answered.contains(&size) => None,
        Some(size) if !answered.is_empty() => Some(Error::unreadable(format_args!(
            "the answers here are for other sizes, and none is for N = {size}"
        ))),
        None if !answered.is_empty() => None,
        None if summary.is_blank && options.demands_all() => Some(
            Error::in_line(1, "the output is empty, which is right for some boards")
                .doubting(Doubt::Size),
        ),
        _ if options.count => Some(Error::unreadable(
            "there is no count here; print it as a whole number, such as 92",
        )),
        _ => Some(
            summary
                .expect_an_answer()
                .err()
                .unwrap_or_else(|| Error::unreadable("there is no board here")),
        ),
    };
    summary.doubt = summary.doubt.take().or(unanswered);
    summary.size = summary.size.or(answered.last().copied());
    summary.sizes.extend(answered);
    Ok(())
}

/// The slips that explain the reports on one program's answers, right and wrong, at any sizes.
pub(crate) fn name_slips<'a>(
    reports: impl IntoIterator<Item = &'a Report>,
    control: &Control,
) -> Result<Vec<Slip>> {
    let evidence = reports.into_iter().flat_map(|report| &report.evidence);
    slips::name(&evidence.collect::<Vec<_>>(), control)
}
