//! Costs and profiles as JSON. Counts are strings.

use serde::{Serialize, Serializer};

use super::cost::{Basis, Goal, SearchCost};
use super::profile::Profiles;
use crate::base::words::digits;
use crate::search::Algorithm;
use crate::teach::counters::SearchCounters;

/// One flat object.
impl Serialize for SearchCost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct CostRecord {
            n: usize,
            algorithm: Algorithm,
            goal: Goal,
            basis: Basis,
            #[serde(flatten)]
            counters: SearchCounters<f64>,
            seconds: f64,
        }
        let &Self {
            size: n,
            algorithm,
            goal,
            basis,
            counters,
            seconds,
        } = self;
        CostRecord {
            n,
            algorithm,
            goal,
            basis,
            counters,
            seconds,
        }
        .serialize(serializer)
    }
}

/// A list of flat objects, one for each algorithm and depth.
impl Serialize for Profiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct DepthRecord {
            n: usize,
            algorithm: Algorithm,
            basis: Basis,
            depth: usize,
            nodes: String,
        }
        serializer.collect_seq(self.trees.iter().flat_map(|tree| {
            let depths = tree.nodes.iter().enumerate();
            depths.map(|(depth, &nodes)| DepthRecord {
                n: self.size,
                algorithm: tree.algorithm,
                basis: tree.basis,
                depth,
                nodes: digits(nodes),
            })
        }))
    }
}
