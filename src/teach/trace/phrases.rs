//! The phrases that every search's narration shares.

use super::event::Reason;
use crate::base::square::Square;
use crate::base::words::{grouped, plural};

pub fn listed(board: &[Option<usize>]) -> String {
    let entry = |column: &Option<usize>| column.map_or("_".to_owned(), |c| (c + 1).to_string());
    format!(
        "[{}]",
        board.iter().map(entry).collect::<Vec<_>>().join(",")
    )
}

pub fn amount(count: u64, noun: &str) -> String {
    format!("{} {}", grouped(count.into()), plural(count.into(), noun))
}

pub fn pairs(attacks: u64) -> String {
    amount(attacks, "attacking pair")
}

pub fn at(square: Square) -> String {
    format!("Row {}, column {}", square.row + 1, square.column + 1)
}

/// The name of the line that two queens share, and the earlier of them.
pub fn shared_line(reason: Reason) -> Option<(String, Square)> {
    let (number, queen) = reason.line_and_queen()?;
    let kind = match reason {
        Reason::Column(_) => "column",
        Reason::Rising(_) => "rising diagonal",
        _ => "falling diagonal",
    };
    Some((format!("{kind} {number}"), queen))
}
