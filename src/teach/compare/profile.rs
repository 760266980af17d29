//! The nodes at each depth of each algorithm's whole tree.

use super::CompareOptions;
use super::cost::{Basis, Goal};
use super::measure::Measurement;
use super::plot::{Plot, Point};
use crate::error::Result;
use crate::search::Algorithm;
use crate::search::effort::TOO_MANY;

/// The shapes of some algorithms' trees, for one board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profiles {
    /// The size of the board.
    pub size: usize,
    /// One for each algorithm, from the plainest.
    pub trees: Vec<Profile>,
}

/// The shape of one algorithm's whole tree.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// Where the figures come from.
    pub basis: Basis,
    /// The nodes at each depth, from the empty board at 0 to the complete ones.
    pub nodes: Vec<f64>,
    /// All nodes. An estimate of them is rounded by itself, so it may differ from the sum.
    pub total: f64,
}

/// The nodes at each depth of each exact algorithm's whole tree, on the empty board.
///
/// ```
/// use queens::Algorithm;
/// use queens::teach::{self, CompareOptions};
///
/// let options = CompareOptions::default().algorithms([Algorithm::Incremental]);
/// let profiles = teach::profiles(4, &options)?;
/// assert_eq!(profiles.trees[0].nodes, [1.0, 4.0, 6.0, 4.0, 2.0]);
/// assert!(profiles.plot().to_string().starts_with("<svg"));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`compare`](crate::teach::compare); and if a local search is named.
pub fn profiles(size: usize, options: &CompareOptions) -> Result<Profiles> {
    // The three plain backtracking searches have one tree, and the bitboard search is the quickest
    // through it. So it gets a named algorithm's allowance, and stands in where the others give up.
    let mut measured = None;
    let mut backtracking = || -> Result<Measurement> {
        if let Some(measurement) = &measured {
            return Ok(Measurement::clone(measurement));
        }
        let mut experiment = options.experiment(Algorithm::Bitboard, size);
        experiment.allowance = experiment.allowance.max(TOO_MANY);
        Ok(measured.insert(experiment.measure(Goal::All)?).clone())
    };
    let mut trees = Vec::new();
    for algorithm in options.select_exact(size)? {
        let own = || options.experiment(algorithm, size).measure(Goal::All);
        let Measurement { cost, profile } = match algorithm {
            Algorithm::Bitboard => backtracking()?,
            Algorithm::Incremental | Algorithm::Grid => match own()? {
                own if own.cost.basis == Basis::Counted => own,
                _ => backtracking()?,
            },
            _ => own()?,
        };
        trees.push(Profile {
            algorithm,
            basis: cost.basis,
            nodes: profile,
            total: cost.counters.nodes,
        });
    }
    Ok(Profiles { size, trees })
}

impl Profiles {
    /// Nodes against depth, with a line for each algorithm.
    pub fn plot(&self) -> Plot {
        let title = format!("The search trees for {} queens", self.size);
        let mut plot = Plot::new(title, "Depth", "Nodes");
        for tree in &self.trees {
            let point = |(at, &figure)| Point {
                at,
                figure,
                is_estimate: tree.basis != Basis::Counted,
            };
            let points = tree.nodes.iter().enumerate().map(point).collect();
            plot.add(tree.algorithm.to_string(), points);
        }
        plot
    }
}
