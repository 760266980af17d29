//! The lines of a textbook program that a slip changes, and what it has there instead.
// Only the JSON of a step has its line.
#![cfg_attr(not(feature = "serde"), allow(dead_code))]

use super::event::Event;
use super::slipping::{Departure, scan_of};
use super::textbook::{Textbook, line_of};
use crate::check::slips::Slip;
use crate::check::slips::model::{Backtracker, Printing, Scan};
use crate::search::Algorithm;

const GRID: &str = include_str!("../../../examples/grid.rs");
const BASE_CASE: usize = line_of(GRID, "if row == N");
const PRINT: usize = line_of(GRID, "println!");
const LOOP: usize = line_of(GRID, "for column in");
const COPY: usize = line_of(GRID, "let mut copy");
/// These two are in the order of the model's scans and marks.
const SCANS: [usize; 3] = [
    line_of(GRID, "empty(r, column)"),
    line_of(GRID, "zip((0..column)"),
    line_of(GRID, "zip(column + 1..N)"),
];
const POPS: [usize; 3] = {
    let source = include_str!("../../../examples/incremental.rs");
    [
        line_of(source, "columns.pop"),
        line_of(source, "falling.pop"),
        line_of(source, "rising.pop"),
    ]
};
const LINE_NAMES: [&str; 3] = ["column", "falling diagonal", "rising diagonal"];

impl Textbook {
    /// The program that a slip is best seen in, and its lines at fault: the number of each, from 1,
    /// and what a program with the slip has there. That is a comment where no one line of Rust has it.
    pub fn with_slip(slip: &Slip) -> (&'static Self, Vec<(usize, String)>) {
        let model = &slip.model;
        let algorithm = match keeps_marks(model) {
            true => Algorithm::Incremental,
            false => Algorithm::Grid,
        };
        let tests = (0..3).filter_map(|line| Some((SCANS[line], scan(model, line)?)));
        let pops = (0..3).filter(|&line| model.keeps_marks[line]).map(|line| {
            let comment = format!("// The {} stays marked.", LINE_NAMES[line]);
            (POPS[line], comment)
        });
        let other = in_search(model).map(|(line, text)| (line, text.to_owned()));
        let mut lines: Vec<_> = tests.chain(pops).chain(other).collect();
        lines.sort();
        (Self::of(algorithm).expect("both have programs"), lines)
    }
}

/// The line that a step is on, which for a departure is the one at fault.
pub fn line(slip: &Slip, event: Event, departure: Option<Departure>) -> Option<usize> {
    let (book, at_fault) = Textbook::with_slip(slip);
    match departure {
        None => book.line(event),
        Some(Departure::Refuses(reason)) if keeps_marks(&slip.model) => Some(POPS[scan_of(reason)]),
        Some(Departure::LetsIn(reason) | Departure::Refuses(reason))
            if !slip.model.keeps_queens =>
        {
            Some(SCANS[scan_of(reason)])
        }
        Some(_) => at_fault.first().map(|&(line, _)| line),
    }
}

fn keeps_marks(model: &Backtracker) -> bool {
    model.keeps_marks != [false; 3]
}

/// One line of the safety test, unless it is right.
fn scan(model: &Backtracker, line: usize) -> Option<String> {
    let (scan, gap_error) = (
        model.scans[line],
        if line > 0 { model.gap_error } else { 0 },
    );
    let rows = match scan {
        Scan::All if gap_error == 0 => return None,
        Scan::None => return Some(format!("// The {} is not tested.", LINE_NAMES[line])),
        Scan::NotFirstRow | Scan::NotFirstRowOrSide => "(1..row).rev()",
        _ => "above()",
    };
    let part = match scan {
        Scan::NotRowAbove => ".skip(1)",
        Scan::OnlyRowAbove => ".take(1)",
        _ => "",
    };
    let is_short = matches!(scan, Scan::NotSide | Scan::NotFirstRowOrSide);
    let columns = match (line, gap_error, is_short) {
        (0, ..) => return Some(format!("&& {rows}{part}.all(|r| empty(r, column))")),
        (1, 1, _) => "(0..column).rev().skip(1)",
        (1, -1, _) => "(0..=column).rev()",
        (1, _, true) => "(1..column).rev()",
        (1, ..) => "(0..column).rev()",
        (_, 1, _) => "column + 2..N",
        (_, -1, _) => "column..N",
        (_, _, true) => "column + 1..N - 1",
        _ => "column + 1..N",
    };
    Some(format!(
        "&& {rows}.zip({columns}){part}.all(|(r, c)| empty(r, c))"
    ))
}

/// The line at fault, if it is neither a test nor a mark.
fn in_search(model: &Backtracker) -> Option<(usize, &'static str)> {
    Some(match model.printing {
        _ if model.stops_a_row_early => (BASE_CASE, "if row == N - 1 {"),
        _ if model.untried[0] > 0 => (LOOP, "for column in 1..N {"),
        _ if model.untried[1] > 0 => (LOOP, "for column in 0..N - 1 {"),
        _ if model.keeps_queens => (COPY, "// No copy is made, and no queen is taken off."),
        Printing::Each | Printing::WithLastRowAtZero => return None,
        Printing::First => (PRINT, "// It prints the board, and ends the search."),
        Printing::Uncopied => (PRINT, "// It stores the one board, to print at the end."),
        Printing::InEveryOrder => (LOOP, "// It loops over the squares of every empty row."),
        Printing::WithMirror => (PRINT, "// It prints the board and its mirror image."),
        Printing::HalfWithMirror => (PRINT, "// It mirrors boards from the middle column too."),
        Printing::Reversed => (PRINT, "// It prints the last row first."),
        Printing::Transposed => (PRINT, "// It prints board[column][row]."),
    })
}
