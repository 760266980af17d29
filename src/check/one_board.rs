//! What is wrong with one board, in its writer's own numbering. The time is linear in its size.

use std::collections::BTreeSet;

use super::fault::{Along, FaultKind};
use super::report::Report;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::notation::read::board::{Naming, Queens, Written};
use crate::notation::write::svg::Picture;

/// A bad board is drawn up to this size, which is as wide as a terminal.
const LARGEST_DRAWN: usize = 32;
/// In the order of [`Square::lines`], after the row.
const ALONG: [Along; 3] = [Along::Column, Along::RisingDiagonal, Along::FallingDiagonal];

/// Adds the faults of a board that is no solution of `puzzle` to the report.
pub fn add_faults(board: &Written, puzzle: &Puzzle, report: &mut Report) {
    let (size, place) = (puzzle.size(), board.place);
    if let Queens::Damaged(cause, _) = &board.queens {
        return report.add_fault(board, || FaultKind::Damaged(cause.clone()));
    }
    let squares = board.queens.squares();
    let mut at_fault = BTreeSet::new();
    let mut mark = |squares: &[Square]| {
        at_fault.extend(squares.iter().filter(|_| size <= LARGEST_DRAWN).copied())
    };

    if let Queens::Squares(squares) = &board.queens {
        let mut rest = squares.as_slice();
        for row in 0..size {
            let in_row;
            (in_row, rest) =
                rest.split_at(rest.iter().take_while(|square| square.row == row).count());
            match in_row.len() {
                0 => report.add_fault(board, || FaultKind::EmptyRow(row)),
                1 => {}
                queens => {
                    report.add_fault(board, || FaultKind::CrowdedRow { row, queens });
                    mark(in_row);
                }
            }
        }
    }

    // A fault for each queen on a line that an earlier one holds. Only the few that are shown need
    // the search for that earlier one.
    let mut taken = vec![0u8; 2 * size];
    for (index, queen) in squares.clone().enumerate() {
        for (kind, on) in queen.lines(size).into_iter().enumerate().skip(1) {
            if taken[on] >> kind & 1 == 1 {
                let first = || {
                    squares
                        .clone()
                        .take(index)
                        .find(|other| other.lines(size)[kind] == on)
                        .unwrap_or(queen)
                };
                report.add_fault(board, || FaultKind::Attack(first(), queen, ALONG[kind - 1]));
                if size <= LARGEST_DRAWN {
                    mark(&[first(), queen]);
                }
            }
            taken[on] |= 1 << kind;
        }
    }

    report.add_attacks(place, attacking_pairs(squares.clone(), size));

    for queen in squares.clone().filter(|&queen| puzzle.is_blocked(queen)) {
        report.add_fault(board, || FaultKind::OnBlockedSquare(queen));
        mark(&[queen]);
    }
    for fixed in puzzle
        .queens()
        .filter(|&fixed| !has_queen(&board.queens, fixed))
    {
        report.add_fault(board, || FaultKind::MissingQueen(fixed));
    }
    if report.drawing.is_none() && size <= LARGEST_DRAWN {
        report.drawing = Some((place, drawing(board, puzzle, &at_fault)));
        report.picture = Some(Picture::on(puzzle, squares, at_fault).into_svg());
    }
}

/// Every two queens on one line, whatever stands between them, as textbooks count them.
fn attacking_pairs(queens: impl Iterator<Item = Square> + Clone, size: usize) -> u64 {
    let on_lines = |kind: usize| {
        let mut earlier = vec![0u32; 2 * size];
        let pairs = queens.clone().map(|queen| {
            let on_line = &mut earlier[queen.lines(size)[kind]];
            u64::from(std::mem::replace(on_line, *on_line + 1))
        });
        pairs.sum::<u64>()
    };
    (0..4).map(on_lines).sum()
}

fn has_queen(queens: &Queens, square: Square) -> bool {
    match queens {
        Queens::Columns(columns) => columns[square.row] as usize == square.column,
        Queens::Squares(squares) => squares.binary_search(&square).is_ok(),
        Queens::Damaged(..) => false,
    }
}

/// The lines of a drawing with the writer's labels, and brackets round the queens at fault.
fn drawing(board: &Written, puzzle: &Puzzle, at_fault: &BTreeSet<Square>) -> Vec<String> {
    let size = puzzle.size();
    let labels = |line: usize| match board.naming {
        Naming::NumberedFrom(base) => [0, 0].map(|_| (line + base as usize).to_string()),
        Naming::Algebraic => [
            (size - line).to_string(),
            char::from(b'a' + line as u8).to_string(),
        ],
    };
    let cell = |square: Square| match has_queen(&board.queens, square) {
        true if at_fault.contains(&square) => "[Q]",
        true => " Q ",
        false if puzzle.is_blocked(square) => " X ",
        false => " . ",
    };
    let heading: String = (0..size)
        .map(|column| format!("{:>2} ", labels(column)[1]))
        .collect();
    let row = |row: usize| {
        let cells: String = (0..size)
            .map(|column| cell(Square::new(row, column)))
            .collect();
        format!("{:>2} {cells}", labels(row)[0])
    };
    let lines = [format!("   {heading}")]
        .into_iter()
        .chain((0..size).map(row));
    lines.map(|line| line.trim_end().to_owned()).collect()
}
