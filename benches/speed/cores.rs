//! What many cores would reach, from the times of their jobs on one.

use queens::{CountOptions, Simulation};

use crate::Options;
use crate::counting::{published, verdict};
use crate::measure::median;

const CORES: [usize; 3] = [16, 64, 128];
/// The aim, as a share of the cores.
const TARGET: f64 = 0.85;

fn simulate(size: usize, threads: usize) -> Simulation {
    let options = CountOptions::default().threads(threads);
    let simulation = queens::simulate(size, &options).expect("the size can be counted");
    assert_eq!(simulation.count.to_string(), published(size));
    simulation
}

pub fn simulated(options: &Options) {
    let size = *options.sizes.last().expect("there is a size");
    let (mut rounds, start) = (Vec::new(), std::time::Instant::now());
    while rounds.len() < options.rounds.into() && start.elapsed().as_secs_f64() < options.patience {
        rounds.push((simulate(size, 1), CORES.map(|cores| simulate(size, cores))));
    }
    println!("A simulation, which leaves out shared caches and memory:");
    println!("| Cores, N = {size} | Jobs | Serial start | Work, against one thread | Speed-up |");
    for (index, cores) in CORES.into_iter().enumerate() {
        let middle = |figure: fn(&Simulation, &Simulation) -> f64| {
            median(
                rounds
                    .iter()
                    .map(|(one, many)| figure(one, &many[index]))
                    .collect(),
            )
        };
        println!(
            "| {cores} | {} | {:.1} ms | {:.2}× | {} |",
            rounds[0].1[index].jobs,
            middle(|_, many| 1e3 * many.start.as_secs_f64()),
            middle(|one, many| many.work.div_duration_f64(one.work)),
            verdict(
                middle(|one, many| one.end.div_duration_f64(many.end)),
                (TARGET * cores as f64 * 10.0).round() / 10.0
            ),
        );
    }
}
