//! The algorithms side by side: what each costs, and how that grows with the board.

pub(crate) mod cost;
#[cfg(feature = "serde")]
mod json;
mod measure;
pub(crate) mod plot;
pub(crate) mod profile;
mod selection;
pub(crate) mod trials;

use std::ops::RangeInclusive;

use self::cost::{Basis, Goal, SearchCost};
use self::measure::{Experiment, Measurement, steps_a_square};
use self::plot::{Plot, Point};
use self::selection::{accept_size, select};
use crate::error::{Conflict, Result};
use crate::runtime::control::Control;
use crate::runtime::setters::setters;
use crate::search::Algorithm;
use crate::search::effort::TOO_MANY;
use crate::search::local::tuning::{Tuning, tunable};

/// So many steps take a second or two, which keeps a table of every algorithm quick.
const QUICK_STEPS: f64 = 2e8;

/// How [`compare`], [`profiles`](self::profile::profiles) and [`plot_growth`] run.
///
/// A search may take 2 × 10^8 steps, which is a second or two, and one that is named may try 10^10
/// squares. A longer one is estimated or stopped, as its [`Basis`] says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CompareOptions {
    /// Only these algorithms. With none, it is all that suit the job.
    pub algorithms: Vec<Algorithm>,
    /// Runs every search to its end, however long that takes.
    pub force: bool,
    /// The settings of the local searches. Without a number of restarts, they get
    /// [`USUAL_RESTARTS`](Self::USUAL_RESTARTS).
    pub tuning: Tuning,
    /// Stops the comparison.
    pub control: Control,
}

setters!(CompareOptions {
    set force: bool,
    set control: Control,
});
tunable!(CompareOptions);

impl CompareOptions {
    /// With so many restarts, a local search nearly always gets to a solution.
    pub const USUAL_RESTARTS: u64 = 1_000;

    /// Sets [`algorithms`](#structfield.algorithms).
    #[must_use]
    pub fn algorithms(mut self, algorithms: impl IntoIterator<Item = Algorithm>) -> Self {
        self.algorithms = algorithms.into_iter().collect();
        self
    }

    /// The algorithms to compare on boards up to a size.
    ///
    /// # Errors
    /// As for [`compare`], at once.
    pub fn select(&self, largest: usize) -> Result<Vec<Algorithm>> {
        accept_size(largest)?;
        select(&self.algorithms, |_| true, self.tuning)
    }

    /// The same, for a job that needs each one's whole tree.
    ///
    /// # Errors
    /// Also if a local search is named.
    pub fn select_exact(&self, largest: usize) -> Result<Vec<Algorithm>> {
        accept_size(largest)?;
        let selected = select(&self.algorithms, |a| !a.is_local(), self.tuning)?;
        if self.algorithms.iter().any(|a| a.is_local()) {
            return Err(Conflict::ProfileOfLocalSearch.into());
        }
        Ok(selected)
    }

    /// One run of an algorithm, with the allowance that these options give it.
    pub(super) fn experiment(&self, algorithm: Algorithm, size: usize) -> Experiment<'_> {
        let allowance = if self.force {
            f64::INFINITY
        } else if self.algorithms.is_empty() {
            (QUICK_STEPS / steps_a_square(algorithm, size)).floor()
        } else {
            TOO_MANY
        };
        Experiment {
            size,
            algorithm,
            tuning: self
                .tuning
                .restarts(self.tuning.restarts.unwrap_or(Self::USUAL_RESTARTS)),
            allowance,
            control: &self.control,
        }
    }
}

/// What each algorithm costs on the empty board: first each one's cost to the first solution, and
/// then each exact one's to all solutions.
///
/// ```
/// use queens::Algorithm;
/// use queens::teach::{self, CompareOptions, Goal};
///
/// let options = CompareOptions::default().algorithms([Algorithm::Incremental]);
/// let costs = teach::compare(8, &options)?;
/// assert_eq!((costs[0].goal, costs[0].counters.squares), (Goal::First, 876.0));
/// assert_eq!((costs[1].goal, costs[1].counters.solutions), (Goal::All, 92.0));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the board has more than 64 rows, if none of the algorithms takes the settings for a local
/// search that are given, or if the control stops the comparison.
pub fn compare(size: usize, options: &CompareOptions) -> Result<Vec<SearchCost>> {
    let algorithms = options.select(size)?;
    let to_first = algorithms.iter().map(|&algorithm| (algorithm, Goal::First));
    let exact = algorithms.iter().filter(|algorithm| !algorithm.is_local());
    let runs = to_first.chain(exact.map(|&algorithm| (algorithm, Goal::All)));
    let cost = |(algorithm, goal)| Ok(options.experiment(algorithm, size).measure(goal)?.cost);
    let mut costs = runs.map(cost).collect::<Result<Vec<_>>>()?;
    share_counted_solutions(&mut costs);
    Ok(costs)
}

/// The solutions that one algorithm has counted are the best estimate for the others.
fn share_counted_solutions(costs: &mut [SearchCost]) {
    let is_whole = |cost: &SearchCost, basis: Basis| cost.goal == Goal::All && cost.basis == basis;
    let Some(&counted) = costs.iter().find(|cost| is_whole(cost, Basis::Counted)) else {
        return;
    };
    for cost in costs.iter_mut().filter(|c| is_whole(c, Basis::Estimated)) {
        cost.counters.solutions = counted.counters.solutions;
    }
}

/// The squares that each exact algorithm tries on the way to all solutions, against the size.
///
/// ```
/// use queens::teach::{self, CompareOptions};
///
/// let svg = teach::plot_growth(4..=6, &CompareOptions::default())?.to_string();
/// assert!(svg.starts_with("<svg") && svg.contains("forward-checking"));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`compare`]; and if there are fewer than two sizes, or a local search is named.
pub fn plot_growth(sizes: RangeInclusive<usize>, options: &CompareOptions) -> Result<Plot> {
    let algorithms = options.select_exact(*sizes.end())?;
    if sizes.start() >= sizes.end() {
        return Err(Conflict::GrowthPlotOfOneSize.into());
    }
    let mut plot = Plot::new("The cost of finding every solution", "N", "Squares tried");
    for algorithm in algorithms {
        let point = |size: usize| {
            let Measurement { cost, .. } =
                options.experiment(algorithm, size).measure(Goal::All)?;
            Ok(Point {
                at: size,
                figure: cost.counters.squares,
                is_estimate: cost.basis != Basis::Counted,
            })
        };
        let points = sizes.clone().map(point).collect::<Result<_>>()?;
        plot.add(algorithm.to_string(), points);
    }
    Ok(plot)
}
