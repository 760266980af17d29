//! How often a local search succeeds from a random board: the experiment of Russell and Norvig.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::control::Pulse;
use crate::parallel::for_each;
use crate::search::local::{self, Tuning};
use crate::search::watcher::{Step, Watcher};
use crate::{Algorithm, Control, Error, Puzzle, Result};

/// The trials that ended in one way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    pub trials: u64,
    moves: u64,
}

impl Group {
    pub fn mean_moves(self) -> Option<f64> {
        (self.trials > 0).then(|| self.moves as f64 / self.trials as f64)
    }

    fn add(&mut self, other: Self) {
        self.trials += other.trials;
        self.moves += other.moves;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub solved: Group,
    pub stuck: Group,
}

/// Runs a local search so many times. With one seed, every algorithm gets the same first boards.
pub fn run(
    algorithm: Algorithm,
    size: usize,
    tuning: Tuning,
    trials: usize,
    threads: usize,
    control: &Control,
) -> Result<Results> {
    let puzzle = Puzzle::new(size);
    let first_seed: u64 = SplitMix64::seed_from_u64(tuning.seed.unwrap_or(0)).random();
    let parts = for_each(threads, trials, Results::default, |results, trial| {
        let seed = Some(first_seed.wrapping_add(trial as u64));
        let mut watcher = Moves(0, Pulse::new(control));
        control.check()?;
        let group = match local::search(algorithm, &puzzle, Tuning { seed, ..tuning }, &mut watcher)
        {
            Ok(_) => &mut results.solved,
            Err(Error::LocalOptimum { .. }) => &mut results.stuck,
            Err(error) => return Err(error),
        };
        group.add(Group {
            trials: 1,
            moves: watcher.0,
        });
        Ok(())
    })?;
    Ok(parts.iter().fold(Results::default(), |mut all, part| {
        all.solved.add(part.solved);
        all.stuck.add(part.stuck);
        all
    }))
}

struct Moves(u64, Pulse);

impl Watcher for Moves {
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        self.0 += u64::from(matches!(step, Step::Move { .. }));
        self.1.see(step)
    }
}
