//! What a journal costs, and how equal the shards are.

use std::thread;

use crate::Options;
use crate::counting::{count, published};
use crate::measure::{median, queens, run};

/// The time with a journal, over the time without. The runs take turns.
pub fn cost(options: &Options) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    println!(
        "| N | Without a journal | With one | Ratio (target: under 1.02) |\n|---|---|---|---|"
    );
    for &size in &options.sizes {
        let round = |round: u16| {
            let journal = folder.path().join(format!("{size}-{round}"));
            let mut command = queens(&format!("count {size} --threads 1 --checkpoint"));
            let plain = count(size, "--threads 1").seconds;
            [
                plain,
                run(command.arg(journal)).checked(&published(size)).seconds,
            ]
        };
        let rounds: Vec<[f64; 2]> = (0..options.rounds).map(round).collect();
        let [plain, journalled] =
            [0, 1].map(|i| median(rounds.iter().map(|times| times[i]).collect()));
        let ratio = median(
            rounds
                .iter()
                .map(|[plain, journalled]| journalled / plain)
                .collect(),
        );
        println!("| {size} | {plain:.3} s | {journalled:.3} s | {ratio:.3} |");
    }
}

/// The shards all run at once, so that a drift in the machine's speed falls on all alike. Their
/// processor times then compare well with each other, but include the cost of taking turns.
pub fn shards(options: &Options) {
    let shards = options.shards;
    println!(
        "| N | Lightest of {shards} | Heaviest (target: within 10% of the mean) |\n|---|---|---|"
    );
    for &size in &options.sizes {
        let folder = tempfile::tempdir().expect("a folder can be made");
        let time = |shard: usize| {
            let mut command = queens(&format!(
                "count {size} --threads 1 --shard {shard}/{shards} --checkpoint"
            ));
            run(command.arg(folder.path().join(shard.to_string()))).cpu_seconds
        };
        let mut times: Vec<f64> = thread::scope(|scope| {
            let runs: Vec<_> = (1..=shards)
                .map(|shard| scope.spawn(move || time(shard)))
                .collect();
            runs.into_iter()
                .map(|run| run.join().expect("a shard runs"))
                .collect()
        });
        run(queens("merge").arg(folder.path())).checked(&published(size));
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / shards as f64;
        let [lightest, heaviest] =
            [times[0], times[shards - 1]].map(|time| 100.0 * (time / mean - 1.0));
        println!("| {size} | {lightest:+.1}% | {heaviest:+.1}% |");
    }
}
