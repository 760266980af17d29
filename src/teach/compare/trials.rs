//! How often a local search succeeds from a random board: the experiment of Russell and Norvig.

use std::num::NonZeroUsize;

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::selection::{accept_size, select};
use crate::board::Puzzle;
use crate::error::{Conflict, Error, Result, within};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::parallel::{cores, for_each};
use crate::runtime::setters::setters;
use crate::search::local::tuning::{Tuning, tunable};
use crate::search::watcher::{Step, Watcher};
use crate::search::{Algorithm, local};

/// So many take hours on the smallest boards, and already settle a share to four digits.
const MOST_TRIALS: usize = 1_000_000_000;
/// The two settings for which Russell and Norvig give figures.
const TEXTBOOK_SIDEWAYS: [u64; 2] = [0, 100];

/// How [`trials`] runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrialOptions {
    /// Only these local searches. With none, it is all.
    pub algorithms: Vec<Algorithm>,
    /// How many random boards each starts from. The default of 1,000 gives a share to about 3%.
    pub trials: usize,
    /// The settings of the local searches. The seed picks the boards, which are the same for every
    /// algorithm. Without a number of sideways moves, hill climbing tries both 0 and 100.
    pub tuning: Tuning,
    /// The most threads to use, which changes no result. The default is the cores that the process
    /// may use.
    pub threads: NonZeroUsize,
    /// Stops the trials.
    pub control: Control,
}

impl Default for TrialOptions {
    fn default() -> Self {
        Self {
            algorithms: Vec::new(),
            trials: 1_000,
            tuning: Tuning::default(),
            threads: cores(),
            control: Control::default(),
        }
    }
}

setters!(TrialOptions {
    set trials: usize,
    count threads,
    set control: Control,
});
tunable!(TrialOptions);

impl TrialOptions {
    /// Sets [`algorithms`](#structfield.algorithms).
    #[must_use]
    pub fn algorithms(mut self, algorithms: impl IntoIterator<Item = Algorithm>) -> Self {
        self.algorithms = algorithms.into_iter().collect();
        self
    }

    /// The local searches to try on boards up to a size.
    ///
    /// # Errors
    /// As for [`trials`], at once.
    pub fn select(&self, largest: usize) -> Result<Vec<Algorithm>> {
        accept_size(largest)?;
        within("compare", MOST_TRIALS, "trials", self.trials)?;
        let selected = select(&self.algorithms, Algorithm::is_local, self.tuning)?;
        if self.trials == 0 {
            return Err(Conflict::NoTrials.into());
        }
        Ok(selected)
    }
}

/// How one local search fared, with one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SuccessRate {
    /// The size of the board.
    #[cfg_attr(feature = "serde", serde(rename = "n"))]
    pub size: usize,
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The sideways moves that it was allowed, if it is one that makes any.
    pub sideways: Option<u64>,
    /// The restarts that it was allowed in each trial.
    pub restarts: u64,
    /// How many trials there were.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::base::json::text"))]
    pub trials: u64,
    /// How many ended in a solution.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::base::json::text"))]
    pub solved: u64,
    /// Their share of the trials, from 0 to 1.
    pub share: f64,
    /// The mean number of moves in those trials, if there were any. The genetic algorithm's moves
    /// are the generations that it bred.
    pub moves_if_solved: Option<f64>,
    /// The same for the trials in which it gave up.
    pub moves_if_stuck: Option<f64>,
    /// The starting temperature, for annealing.
    pub temperature: Option<f64>,
    /// Its cooling.
    pub cooling: Option<f64>,
    /// The population, for the genetic algorithm.
    pub population: Option<usize>,
    /// Its mutation rate.
    pub mutation: Option<f64>,
    /// The generations that it was allowed.
    pub generations: Option<u64>,
}

/// Runs the local searches from many random boards, and says how often each succeeds.
///
/// ```
/// use queens::Algorithm;
/// use queens::teach::{self, TrialOptions};
///
/// let options = TrialOptions::default().algorithms([Algorithm::HillClimbing]);
/// let rates = teach::trials(8, &options.trials(10_000).seed(1))?;
/// // Russell and Norvig report 14% for hill climbing, and 94% with sideways moves.
/// assert_eq!((rates[0].sideways, rates[0].solved), (Some(0), 1_421));
/// assert_eq!((rates[1].sideways, rates[1].solved), (Some(100), 9_418));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the board has more than 64 rows, if there are no trials or more than 10^9, if an exact
/// algorithm is named, if a setting is out of range or for none of the algorithms, or if the
/// control stops the trials.
pub fn trials(size: usize, options: &TrialOptions) -> Result<Vec<SuccessRate>> {
    let algorithms = options.select(size)?;
    if !options.algorithms.iter().all(|a| a.is_local()) {
        return Err(Conflict::TrialsOfExactAlgorithm.into());
    }
    let settings = |algorithm: Algorithm| match (algorithm, options.tuning.sideways) {
        (Algorithm::HillClimbing, None) => TEXTBOOK_SIDEWAYS.map(|k| (algorithm, Some(k))).to_vec(),
        (Algorithm::HillClimbing, sideways) => vec![(algorithm, sideways)],
        _ => vec![(algorithm, None)],
    };
    let settings = algorithms.into_iter().flat_map(settings);
    settings
        .map(|(algorithm, sideways)| success_rate(size, algorithm, sideways, options))
        .collect()
}

fn success_rate(
    size: usize,
    algorithm: Algorithm,
    sideways: Option<u64>,
    options: &TrialOptions,
) -> Result<SuccessRate> {
    let (puzzle, tuning) = (Puzzle::new(size), options.tuning.for_algorithm(algorithm));
    // Scrambled, so that neighbouring seeds share no trials.
    let first_seed: u64 = SplitMix64::seed_from_u64(options.tuning.seed.unwrap_or(0)).random();
    let run_trial = |(solved, stuck): &mut (TrialSum, TrialSum), trial: usize| {
        let tuning = Tuning {
            seed: Some(first_seed.wrapping_add(trial as u64)),
            sideways,
            ..tuning
        };
        let mut counter = MoveCounter {
            moves: 0,
            pulse: Pulse::new(&options.control),
        };
        options.control.check()?;
        let sum = match local::search(algorithm, &puzzle, tuning, &mut counter) {
            Ok(_) => solved,
            Err(Error::LocalOptimum { .. } | Error::GaveUp) => stuck,
            Err(error) => return Err(error),
        };
        sum.trials += 1;
        sum.moves += counter.moves;
        Ok(())
    };
    let sums = for_each(
        options.threads.get(),
        options.trials,
        Default::default,
        run_trial,
    )?;
    let solved = TrialSum::of(sums.iter().map(|&(solved, _)| solved));
    let stuck = TrialSum::of(sums.iter().map(|&(_, stuck)| stuck));
    let schedule = (algorithm == Algorithm::Annealing).then(|| tuning.schedule());
    let breeding = (algorithm == Algorithm::Genetic).then(|| tuning.breeding());
    Ok(SuccessRate {
        size,
        algorithm,
        sideways,
        restarts: tuning.restarts.unwrap_or(0),
        trials: options.trials as u64,
        solved: solved.trials,
        share: solved.trials as f64 / options.trials as f64,
        moves_if_solved: solved.mean_moves(),
        moves_if_stuck: stuck.mean_moves(),
        temperature: schedule.map(|schedule| schedule.temperature),
        cooling: schedule.map(|schedule| schedule.cooling),
        population: breeding.map(|breeding| breeding.population),
        mutation: breeding.map(|breeding| breeding.mutation),
        generations: breeding.map(|breeding| breeding.generations),
    })
}

/// Some trials that ended in the same way, and all their moves.
#[derive(Clone, Copy, Default)]
struct TrialSum {
    trials: u64,
    moves: u64,
}

impl TrialSum {
    fn of(parts: impl Iterator<Item = Self>) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            trials: sum.trials + part.trials,
            moves: sum.moves + part.moves,
        })
    }

    fn mean_moves(self) -> Option<f64> {
        (self.trials > 0).then(|| self.moves as f64 / self.trials as f64)
    }
}

struct MoveCounter {
    moves: u64,
    pulse: Pulse,
}

impl Watcher for MoveCounter {
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        self.moves += u64::from(matches!(
            step,
            Step::Move { .. } | Step::Generation { number: 1.., .. }
        ));
        self.pulse.see(step)
    }
}
