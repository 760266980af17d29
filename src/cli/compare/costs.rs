//! The table of what each algorithm costs, to the first solution and to all.

use super::table::TextTable;
use crate::Algorithm;
use crate::teach::{Basis, CompareOptions, Goal, SearchCost};
use crate::words::{duration, grouped};

const HEADING: [&str; 6] = [
    "",
    "Solutions",
    "Boards tested",
    "Squares tried",
    "Nodes",
    "Time",
];

const COUNTERS: [&str; 2] = [
    "Boards tested are complete boards, judged as a whole. Nodes are all the boards that a search stood on, complete or not.",
    "Squares tried were considered for a queen. Bitboard, forward-checking and first-fail see only open ones; a local search counts the moves that it scores, and genetic the queens that children inherit.",
];

pub fn table(size: usize, costs: &[SearchCost], options: &CompareOptions) -> TextTable {
    let mut table = TextTable::new(
        format!("Comparing the approaches to {size}-Queens:"),
        HEADING,
    );
    for costs in costs.chunk_by(|a, b| a.goal == b.goal) {
        let heading = match costs[0].goal {
            Goal::First => "To the first solution",
            _ => "To all solutions",
        };
        table.rows.push(vec![heading.to_owned()]);
        costs.iter().for_each(|cost| add_row(&mut table, cost));
    }
    if options.tuning.restarts.is_none() && costs.iter().any(|cost| cost.algorithm.restarts()) {
        let restarts = grouped(CompareOptions::USUAL_RESTARTS.into());
        table.note(&format!(
            "A local search that is stuck starts again here, up to {restarts} times."
        ));
    }
    let has = |algorithm| costs.iter().any(|cost| cost.algorithm == algorithm);
    if has(Algorithm::Annealing) || has(Algorithm::Genetic) {
        table.note("Annealing and genetic run once, and have no solution if they gave up.");
    }
    COUNTERS.iter().for_each(|line| table.note(line));
    table
}

fn add_row(table: &mut TextTable, cost: &SearchCost) {
    let &SearchCost {
        algorithm,
        basis,
        counters,
        ..
    } = cost;
    let unless_certain = |is_certain: bool| if is_certain { Basis::Counted } else { basis };
    let row = vec![
        format!("  {algorithm}"),
        table.count(unless_certain(cost.goal == Goal::First), counters.solutions),
        table.count(unless_certain(counters.boards == 0.0), counters.boards),
        table.count(basis, counters.squares),
        table.count(basis, counters.nodes),
        table.marked(basis, duration(cost.seconds)),
    ];
    table.rows.push(row);
    if algorithm.restarts() && basis == Basis::Counted && counters.solutions == 0.0 {
        table.note("A local search with no solution was stuck at a local optimum every time.");
    }
}
