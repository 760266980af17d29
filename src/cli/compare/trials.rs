//! The table of how often each local search succeeds.

use super::table::TextTable;
use crate::teach::SuccessRate;
use crate::words::grouped;

const HEADING: [&str; 6] = [
    "",
    "Sideways",
    "Solved",
    "Share",
    "Moves if solved",
    "Moves if stuck",
];

pub fn table(size: usize, trials: usize, rates: &[SuccessRate]) -> TextTable {
    let boards = grouped(trials as u128);
    let title = format!("Local search for {size}-Queens, from {boards} random boards:");
    let mut table = TextTable::new(title, HEADING);
    let mean = |moves: Option<f64>| moves.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    table.rows.extend(rates.iter().map(|rate| {
        vec![
            rate.algorithm.to_string(),
            rate.sideways
                .map_or("-".to_owned(), |moves| moves.to_string()),
            grouped(rate.solved.into()),
            format!("{:.1}%", 100.0 * rate.share),
            mean(rate.moves_if_solved),
            mean(rate.moves_if_stuck),
        ]
    }));
    table.note("Moves are means.");
    for rate in rates {
        if let (Some(temperature), Some(cooling)) = (rate.temperature, rate.cooling) {
            table.note(&format!(
                "Annealing starts at temperature {temperature}, with cooling {cooling}. The moves that it refuses are not counted."
            ));
        }
        if let (Some(population), Some(mutation)) = (rate.population, rate.mutation) {
            table.note(&format!(
                "Genetic has a population of {population} and a mutation rate of {mutation}. Its moves are generations."
            ));
        }
    }
    table
}
