//! `check` against generated output in the styles of real programs, right or with one planted fault.
//!
//! A failure prints a tally and the shortest examples of each kind of disagreement. `STYLES_EXAMPLES`
//! says how many, and `STYLES_ONLY` keeps those in the tally's rows that contain it. `STYLES_SEED`
//! moves the first seed, for outputs that the reader has never met.

mod arrangement;
mod board;
mod dice;
mod drawings;
mod frame;
mod harm;
mod lists;
mod matrices;
mod mishaps;
mod output;
mod squares;
mod style;
mod tally;
mod wrapping;

use std::env;

use crate::output::Output;
use crate::tally::{Outcome, Tally};

fn assert_fair_verdicts(generate: fn(u64) -> Output, outputs: usize, most_unsure_percent: usize) {
    let first_seed: u64 = env::var("STYLES_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut tally = Tally::default();
    for seed in (first_seed..).take(outputs) {
        tally.judge(generate(seed));
    }
    println!("{tally}");
    let mistakes = [
        Outcome::FalseWrong,
        Outcome::FalseRight,
        Outcome::Miscounted,
    ];
    assert_eq!(
        mistakes.map(|outcome| tally.count(outcome)),
        [0; 3],
        "{mistakes:?}"
    );
    let unsure = tally.count(Outcome::Unsure);
    assert!(
        unsure * 100 < outputs * most_unsure_percent,
        "unsure of {unsure} in {outputs}"
    );
}

/// Each generator, with how many in a hundred of its outputs may leave `check` unsure.
macro_rules! properties {
    ($($name:ident: $generate:path, $most_unsure_percent:literal;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn on_five_thousand_seeds() {
                assert_fair_verdicts($generate, 5_000, $most_unsure_percent);
            }

            #[test]
            #[ignore = "slow"]
            fn on_a_hundred_thousand_seeds() {
                assert_fair_verdicts($generate, 100_000, $most_unsure_percent);
            }
        }
    )*};
}

properties! {
    outputs_get_no_false_verdict: Output::generate, 4;
    harmed_outputs_are_never_right: harm::harmed, 50;
    outputs_that_a_mishap_befell_are_never_right: mishaps::befallen, 50;
    wrapped_answers_are_never_wrong: wrapping::wrapped, 8;
}

#[test]
fn the_generator_finds_the_published_numbers_of_solutions() {
    let counts: Vec<_> = (1..=board::LARGEST)
        .map(|size| board::solutions(size).len())
        .collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]);
}
