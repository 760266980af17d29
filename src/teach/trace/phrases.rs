//! The phrases that every search's narration shares.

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
