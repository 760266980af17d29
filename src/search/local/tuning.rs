//! The settings of the local searches: which takes which, and what values they may have.

use super::annealing::{FROZEN, Schedule};
use super::genetic::Breeding;
use crate::error::{Conflict, Result};
use crate::search::algorithm::Algorithm;

const LARGEST_POPULATION: usize = 100_000;

/// What only a local search can be told. `None` says that nobody asked for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tuning {
    pub seed: Option<u64>,
    pub sideways: Option<u64>,
    pub restarts: Option<u64>,
    pub temperature: Option<f64>,
    pub cooling: Option<f64>,
    pub population: Option<usize>,
    pub mutation: Option<f64>,
    pub generations: Option<u64>,
}

impl Tuning {
    /// Refuses a setting that means nothing to any of these algorithms, or that is out of range.
    /// Without an algorithm, a seed asks for a random solution.
    pub fn accept(self, algorithms: &[Algorithm]) -> Result<()> {
        let lacks = |algorithm| !algorithms.contains(&algorithm);
        let all_exact = !algorithms.is_empty() && !algorithms.iter().any(|a| a.is_local());
        let none_restarts = !algorithms.iter().any(|a| a.restarts());
        let has_schedule = self.temperature.is_some() || self.cooling.is_some();
        let has_breeding =
            self.population.is_some() || self.mutation.is_some() || self.generations.is_some();
        let conflict = if self.seed.is_some() && all_exact {
            Conflict::SeedForExactAlgorithm
        } else if self.sideways.is_some() && lacks(Algorithm::HillClimbing) {
            Conflict::SidewaysWithoutHillClimbing
        } else if self.restarts.is_some() && none_restarts {
            Conflict::RestartsWithoutLocalSearch
        } else if has_schedule && lacks(Algorithm::Annealing) {
            Conflict::ScheduleWithoutAnnealing
        } else if has_breeding && lacks(Algorithm::Genetic) {
            Conflict::BreedingWithoutGenetic
        } else {
            return self.accept_values();
        };
        Err(conflict.into())
    }

    fn accept_values(self) -> Result<()> {
        let (schedule, breeding) = (self.schedule(), self.breeding());
        // Each test is one that a NaN fails.
        let conflict = if !(schedule.temperature > FROZEN && schedule.temperature.is_finite()) {
            Conflict::TemperatureOutOfRange
        } else if !(schedule.cooling > 0.0 && schedule.cooling < 1.0) {
            Conflict::CoolingOutOfRange
        } else if !(2..=LARGEST_POPULATION).contains(&breeding.population) {
            Conflict::PopulationOutOfRange
        } else if !(0.0..=1.0).contains(&breeding.mutation) {
            Conflict::MutationOutOfRange
        } else {
            return Ok(());
        };
        Err(conflict.into())
    }

    /// Only the settings that an algorithm takes.
    pub fn for_algorithm(self, algorithm: Algorithm) -> Self {
        let is_annealing = algorithm == Algorithm::Annealing;
        let is_genetic = algorithm == Algorithm::Genetic;
        Self {
            seed: self.seed.filter(|_| algorithm.is_local()),
            sideways: self
                .sideways
                .filter(|_| algorithm == Algorithm::HillClimbing),
            restarts: self.restarts.filter(|_| algorithm.restarts()),
            temperature: self.temperature.filter(|_| is_annealing),
            cooling: self.cooling.filter(|_| is_annealing),
            population: self.population.filter(|_| is_genetic),
            mutation: self.mutation.filter(|_| is_genetic),
            generations: self.generations.filter(|_| is_genetic),
        }
    }

    pub fn schedule(self) -> Schedule {
        Schedule {
            temperature: self.temperature.unwrap_or(Schedule::USUAL.temperature),
            cooling: self.cooling.unwrap_or(Schedule::USUAL.cooling),
        }
    }

    pub fn breeding(self) -> Breeding {
        Breeding {
            population: self.population.unwrap_or(Breeding::USUAL.population),
            mutation: self.mutation.unwrap_or(Breeding::USUAL.mutation),
            generations: self.generations.unwrap_or(Breeding::USUAL.generations),
        }
    }
}

/// For options that have every field of a [`Tuning`]: their setters, and the ways to and from one.
macro_rules! tunable {
    ($options:ty) => {
        tunable!($options, seed: u64, sideways: u64, restarts: u64, temperature: f64, cooling: f64,
            population: usize, mutation: f64, generations: u64);
    };
    ($options:ty, $($field:ident: $type:ty),*) => {
        setters!($options { $(maybe $field: $type),* });

        impl $options {
            pub(crate) fn tuning(&self) -> $crate::search::local::tuning::Tuning {
                $crate::search::local::tuning::Tuning { $($field: self.$field),* }
            }

            #[cfg_attr(not(feature = "cli"), allow(dead_code))]
            pub(crate) fn tuned(self, tuning: $crate::search::local::tuning::Tuning) -> Self {
                Self { $($field: tuning.$field,)* ..self }
            }
        }
    };
}

pub(crate) use tunable;
