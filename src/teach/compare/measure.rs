//! What an algorithm costs on the empty board: counted, or where that would take too long,
//! estimated.

use std::time::Instant;

use super::cost::{Basis, Goal, SearchCost};
use crate::base::words;
use crate::board::Puzzle;
use crate::board::remainder::Remainder;
use crate::error::{Error, Result};
use crate::runtime::control::{Control, Pulse};
use crate::search::local::tuning::Tuning;
use crate::search::watcher::{Step, Watcher};
use crate::search::{Algorithm, effort, local};
use crate::teach::counters::SearchCounters;

/// So many bring an estimate within a few percent, and take a fraction of a second.
const PROBES: usize = 20_000;
/// An estimated time is scaled up from a run of so many steps. Those take some milliseconds, which
/// is long enough to time.
const TIMED_STEPS: f64 = 2e6;

#[derive(Clone, Debug)]
pub struct Measurement {
    pub cost: SearchCost,
    /// The nodes at each depth of a tree search.
    pub profile: Vec<f64>,
}

/// One algorithm on one board.
pub struct Experiment<'a> {
    pub size: usize,
    pub algorithm: Algorithm,
    pub tuning: Tuning,
    /// The most squares that it may try.
    pub allowance: f64,
    pub control: &'a Control,
}

/// The steps that an algorithm takes for each square: some go through every row for it.
pub fn steps_a_square(algorithm: Algorithm, size: usize) -> f64 {
    match algorithm {
        Algorithm::Grid | Algorithm::ForwardChecking | Algorithm::FirstFail => size.max(1) as f64,
        _ => 1.0,
    }
}

impl Experiment<'_> {
    pub fn measure(&self, goal: Goal) -> Result<Measurement> {
        let (algorithm, puzzle) = (self.algorithm, Puzzle::new(self.size));
        let Some(left) = Remainder::for_search(&puzzle)?.filter(|_| !algorithm.is_local()) else {
            return self.count(goal, self.allowance);
        };
        let profile = match goal {
            Goal::All => Some(effort::profile(algorithm, &left, PROBES)),
            Goal::First if algorithm.prunes() => None,
            Goal::First => effort::pilot(algorithm, &puzzle, 1)?
                .map(|(first, _)| effort::profile_until(algorithm, &left, &first)),
        };
        match profile {
            Some(profile) if effort::squares(algorithm, self.size, &profile) > self.allowance => {
                self.estimate(goal, &left, &profile)
            }
            Some(_) => self.count(goal, f64::INFINITY),
            None => self.count(goal, self.allowance),
        }
    }

    fn count(&self, goal: Goal, allowance: f64) -> Result<Measurement> {
        let (algorithm, puzzle) = (self.algorithm, Puzzle::new(self.size));
        let mut counter = StepCounter {
            counters: SearchCounters::at_start(algorithm),
            profile: vec![0; self.size + 1],
            depth: 0,
            goal,
            allowance: allowance as u64,
            pulse: Pulse::new(self.control),
        };
        counter.profile[0] = 1;
        let start = Instant::now();
        let result = if algorithm.is_local() {
            local::search(algorithm, &puzzle, self.tuning, &mut counter).map(drop)
        } else {
            let mut search = algorithm.start(&puzzle)?;
            let mut solutions = std::iter::from_fn(|| search.advance(&mut counter).transpose());
            solutions.try_for_each(|solution| solution.map(drop))
        };
        let seconds = start.elapsed().as_secs_f64();
        let basis = match result {
            Ok(()) | Err(Error::LocalOptimum { .. } | Error::GaveUp) => Basis::Counted,
            Err(_) if counter.has_reached_goal() => Basis::Counted,
            Err(_) if counter.counters.squares == counter.allowance => Basis::AtLeast,
            Err(error) => return Err(error),
        };
        Ok(Measurement {
            cost: SearchCost {
                size: self.size,
                algorithm,
                goal,
                basis,
                counters: counter.counters.map(|count| count as f64),
                seconds,
            },
            profile: counter.profile.iter().map(|&nodes| nodes as f64).collect(),
        })
    }

    fn estimate(&self, goal: Goal, left: &Remainder, profile: &[f64]) -> Result<Measurement> {
        let (algorithm, size) = (self.algorithm, self.size);
        let sample = self
            .count(goal, TIMED_STEPS / steps_a_square(algorithm, size))?
            .cost;
        let squares = effort::squares(algorithm, size, profile);
        let counters = SearchCounters {
            solutions: match goal {
                Goal::First => 1.0,
                // More of this algorithm's probes reach the last row than of any other's.
                Goal::All => rounded(effort::profile(Algorithm::FirstFail, left, PROBES)[size]),
            },
            boards: if algorithm.prunes() {
                0.0
            } else {
                profile[size]
            },
            squares,
            nodes: profile.iter().sum(),
        };
        // Without pruning the figures are formulas, and exact as far as a float is.
        let known_digits = |figure: f64| {
            if algorithm.prunes() {
                rounded(figure)
            } else {
                figure
            }
        };
        Ok(Measurement {
            cost: SearchCost {
                basis: Basis::Estimated,
                counters: counters.map(known_digits),
                seconds: sample.seconds * squares / sample.counters.squares,
                ..sample
            },
            profile: profile.iter().copied().map(known_digits).collect(),
        })
    }
}

/// A whole number with three digits that count.
fn rounded(figure: f64) -> f64 {
    words::rounded(figure, 3).round()
}

/// Counts a search's steps, and stops it at its goal or at the end of its allowance.
struct StepCounter {
    counters: SearchCounters,
    profile: Vec<u64>,
    depth: usize,
    goal: Goal,
    allowance: u64,
    pulse: Pulse,
}

impl StepCounter {
    fn has_reached_goal(&self) -> bool {
        self.goal == Goal::First && self.counters.solutions > 0
    }
}

impl Watcher for StepCounter {
    #[inline(always)]
    fn see(&mut self, step: Step<'_>) -> Result<()> {
        if step.tries_a_square() && self.counters.squares == self.allowance {
            return Err(Error::Cancelled);
        }
        self.counters.count(step);
        match step {
            Step::Place(_) => {
                self.depth += 1;
                self.profile[self.depth] += 1;
            }
            Step::Lift { .. } => self.depth -= 1,
            Step::Solution if self.has_reached_goal() => return Err(Error::Cancelled),
            _ => {}
        }
        self.pulse.see(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_estimate_is_close_to_the_count_that_it_stands_for() {
        let control = &Control::default();
        for algorithm in Algorithm::ALL.iter().copied().filter(|a| !a.is_local()) {
            let measure = |goal: Goal, allowance: f64| {
                let size = if algorithm.prunes() { 10 } else { 7 };
                let tuning = Tuning::default();
                Experiment {
                    size,
                    algorithm,
                    tuning,
                    allowance,
                    control,
                }
                .measure(goal)
                .unwrap()
                .cost
            };
            let (counted, estimated) = (measure(Goal::All, 1e9), measure(Goal::All, 1.0));
            assert_eq!(
                (counted.basis, estimated.basis),
                (Basis::Counted, Basis::Estimated)
            );
            let figures = |c: SearchCounters<f64>| [c.solutions, c.boards, c.squares, c.nodes];
            let (real, guessed) = (figures(counted.counters), figures(estimated.counters));
            for (real, guess) in real.into_iter().zip(guessed) {
                assert!(
                    (guess - real).abs() <= 0.08 * real,
                    "{algorithm}: {guess} {real}"
                );
            }

            let (counted, stopped) = (measure(Goal::First, 1e9), measure(Goal::First, 5.0));
            if algorithm.prunes() {
                assert_eq!(
                    (stopped.basis, stopped.counters.squares),
                    (Basis::AtLeast, 5.0)
                );
            } else {
                assert_eq!(
                    (stopped.basis, stopped.counters),
                    (Basis::Estimated, counted.counters)
                );
            }
        }
    }
}
