//! The settings of the local searches: which takes which, and what values they may have.

use super::annealing::{FROZEN, Schedule};
use super::genetic::Breeding;
use crate::error::{Conflict, Result};
use crate::runtime::setters::setters;
use crate::search::algorithm::Algorithm;

const LARGEST_POPULATION: usize = 100_000;

/// Declares the settings once. For `Tuning` it makes the fields and their setters. For options with
/// a field `tuning`, it makes setters of the same names.
macro_rules! tunable {
    ($target:ident) => {
        tunable! { $target:
            /// Picks the random boards; `None` is 0. With no algorithm named, it asks
            /// [`solve`](crate::solve) for a random solution. A seed gives the same result on every
            /// platform, within a release.
            seed: u64,
            /// How many moves in a row hill climbing may make that leave the board no better.
            sideways: u64,
            /// How often hill climbing or min-conflicts may start again.
            restarts: u64,
            /// Where annealing starts, above 0.01. `None` is 1.
            temperature: f64,
            /// What annealing multiplies the temperature by after each try, between 0 and 1. `None`
            /// is 0.999.
            cooling: f64,
            /// The boards in each generation of the genetic algorithm, from 2 to 100,000. `None` is 20.
            population: usize,
            /// The chance that one of its children has a queen moved. `None` is 0.8.
            mutation: f64,
            /// How many generations it breeds before it gives up. `None` is 1,000.
            generations: u64,
        }
    };
    (Tuning: $($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// What only a local search can be told. `None` says that nobody asked for it.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[non_exhaustive]
        pub struct Tuning {
            $($(#[$doc])* pub $field: Option<$type>,)*
        }

        setters!(Tuning { $(maybe $field: $type),* });
    };
    ($options:ident: $($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        setters!($options { set tuning: Tuning });

        impl $options {$(
            $(#[$doc])*
            #[must_use]
            pub fn $field(mut self, $field: impl Into<Option<$type>>) -> Self {
                self.tuning.$field = $field.into();
                self
            }
        )*}
    };
}

pub(crate) use tunable;

tunable!(Tuning);

impl Tuning {
    /// Refuses a setting that means nothing to any of these algorithms, or that is out of range.
    /// Without an algorithm, a seed asks for a random solution.
    pub(crate) fn accept(self, algorithms: &[Algorithm]) -> Result<()> {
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
    #[must_use]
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

    pub(crate) fn schedule(self) -> Schedule {
        Schedule {
            temperature: self.temperature.unwrap_or(Schedule::USUAL.temperature),
            cooling: self.cooling.unwrap_or(Schedule::USUAL.cooling),
        }
    }

    pub(crate) fn breeding(self) -> Breeding {
        Breeding {
            population: self.population.unwrap_or(Breeding::USUAL.population),
            mutation: self.mutation.unwrap_or(Breeding::USUAL.mutation),
            generations: self.generations.unwrap_or(Breeding::USUAL.generations),
        }
    }
}
