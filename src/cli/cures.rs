//! The library says what is wrong, and this adds the option that cures it.

use crate::journal::JournalFault;
use crate::{Conflict, Doubt, Error, Notice, Square};

/// An error's message, in the command's words.
pub fn worded(error: &Error) -> String {
    let cured = |cure: &str| format!("{error}; {cure}");
    match *error {
        Error::Unreadable {
            line,
            doubt: Some(doubt),
            ..
        } => match misused_option(doubt) {
            Some(cause) => line.map_or(cause.clone(), |line| format!("line {line}: {cause}")),
            None => cured(for_doubt(doubt)),
        },
        Error::BareSquares {
            size,
            base,
            ref squares,
            ..
        } => cured(&for_bare_squares(size, base, squares)),
        Error::TooManySteps { most } => cured(&format!(
            "add --steps {most} or fewer, or watch all of it with `queens serve`"
        )),
        Error::OutOfMemory {
            threads_that_fit: Some(threads),
            ..
        } => {
            format!("{error}: give --threads {threads}, or leave that option out")
        }
        Error::Journal { ref fault, .. } => match **fault {
            JournalFault::CannotWrite(..) => {
                cured("once that is put right, the same command goes on from what it has")
            }
            _ => error.to_string(),
        },
        Error::CannotConfine => cured(
            "run it in a container, which the project's Dockerfile builds, or give --unconfined for code that you trust",
        ),
        Error::Disagreement(_) => format!("DISAGREEMENT: {error}."),
        Error::WrongCount {
            is_published_once: true,
            ..
        } => cured("keep the journals, and check them with `queens merge --audit`"),
        Error::WrongCount { .. } | Error::ImplausibleCount { .. } => {
            format!("WRONG COUNT: {error}.")
        }
        Error::Incompatible(conflict) => for_conflict(conflict),
        _ => error.to_string(),
    }
}

pub fn for_doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Base => "say which with --from-base 0 or --from-base 1",
        Doubt::BaseOrEmptyRow => {
            "say which with --from-base 0 or --from-base 1, or write a puzzle's empty rows as _"
        }
        Doubt::Size => "give --size N",
        Doubt::Direction => "--by-column reads them that way",
        _ => "'queens check' tells more",
    }
}

/// The whole message, where an option itself is the cause.
fn misused_option(doubt: Doubt) -> Option<String> {
    Some(match doubt {
        Doubt::WrongNotation => "this board is not in the notation that --from names".into(),
        Doubt::NeedlessNumbering => {
            "--by-column and --from-base apply to lists and pairs, and this board is neither".into()
        }
        Doubt::NoDiagonals => "--diagonals applies only to a file with excluded diagonals".into(),
        Doubt::TooFewDiagonals { wanted, found, .. } => {
            format!("--diagonals is {wanted}, but the file has {found}")
        }
        _ => return None,
    })
}

fn for_conflict(conflict: Conflict) -> String {
    let message = conflict.to_string();
    let cured = |cure: &str| format!("{message}{cure}");
    match conflict {
        Conflict::KernelWithTightJournal => cured("; leave out --kernel"),
        Conflict::EstimateOfTightPuzzle => message.replace("an estimate", "--estimate"),
        Conflict::UniqueShard => cured("; give --unique to `queens merge` instead"),
        Conflict::NoSamples => "--samples needs at least 1".into(),
        Conflict::EmptyAudit => cured("; --audit needs at least 1"),
        Conflict::BaseWithoutNumbers => message.replace("a base", "--base"),
        Conflict::ByColumnWithoutList => message.replace("going by column", "--by-column"),
        Conflict::FullSheet => cured(", as with --limit, or for `solve` --samples"),
        Conflict::DrawingWithoutRows => cured("; use --format json"),
        Conflict::PuzzleIsNoList => cured("; use --format grid"),
        Conflict::TreeTooLarge => cured("; use a smaller board, or --steps"),
        Conflict::ScheduleWithoutAnnealing => {
            "--temperature and --cooling are for --algorithm annealing alone".into()
        }
        Conflict::BreedingWithoutGenetic => {
            "--population, --mutation and --generations are for --algorithm genetic alone".into()
        }
        Conflict::InstructionsWithoutVectors => message.replace("an instruction set", "--simd"),
        Conflict::OneResultOfClass => {
            cured("; give --single if it is all one student's, or --out for a class")
        }
        Conflict::NoTrials => "--trials needs at least 1".into(),
        Conflict::TrialsOfExactAlgorithm => message.replace("trials are", "--trials is"),
        _ => message,
    }
}

/// The command for squares of a judge's input. Where that has no size they are mostly queens.
fn for_bare_squares(size: Option<usize>, base: u32, squares: &[Square]) -> String {
    const USUAL_SIZE: usize = 8;
    let needed = squares
        .iter()
        .map(|square| square.row.max(square.column) + 1);
    let (side, kind, option, otherwise) = match size {
        Some(size) => (size, "blocked squares", "--block", "--place for queens"),
        None => (
            needed.fold(USUAL_SIZE, usize::max),
            "queens",
            "--place",
            "--block for blocked squares",
        ),
    };
    let list: Vec<String> = squares.iter().map(Square::to_string).collect();
    format!(
        "for {kind} numbered from {base} on a board of {side}, run `queens solve {side} {option} {}`, or the same with {otherwise}",
        list.join(",")
    )
}

/// A notice, in the command's words.
pub fn for_notice(notice: &Notice) -> String {
    match notice {
        Notice::LongCount { .. } => {
            format!(
                "note: {notice}; --checkpoint FILE keeps a journal to go on from, and --approximate estimates it in ten seconds"
            )
        }
        _ if notice.is_warning() => format!("warning: {notice}"),
        _ => notice.to_string(),
    }
}
