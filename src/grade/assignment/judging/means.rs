//! Whether right answers came by the method that was asked for, from how their cost grows.
//!
//! From one size to the next, the inferences of an incremental search grow 4 to 5 times at these
//! sizes, those of a search of the permutations N times, and those of generate-and-test about 2.5 N
//! times. A style changes the cost of a step, which leaves those ratios as they are.

use super::super::part::Method;
use crate::base::words::grouped;

/// Below this size, a search costs too little to be told from a look-up.
const SMALLEST_TELLING: usize = 5;
/// No search takes fewer inferences than this to the power N: 191 at N = 6, whose tree has 153 nodes.
const LEAST_GROWTH: f64 = 2.4;
/// Growth above so many times N is that of generate-and-test.
const ABOVE_PERMUTATION: f64 = 1.7;
/// Growth below so many times N is that of an incremental search.
const BELOW_PERMUTATION: f64 = 0.8;
/// Below this size, those two grow too much alike.
const SMALLEST_FOR_PRUNING: usize = 7;

fn name(method: Method) -> &'static str {
    match method {
        Method::GenerateAndTest => "generate-and-test",
        Method::Permutation => "permute-and-test",
        Method::Incremental => "an incremental search",
        Method::Search => "a search",
    }
}

/// What a person should look at. `costs` has each size that was right with its inferences, from the smallest.
pub fn doubt(asked: Method, costs: &[(usize, u64)]) -> Option<String> {
    let cost_of = |size| {
        costs
            .iter()
            .find(|cost| cost.0 == size)
            .map(|cost| cost.1 as f64)
    };
    let took =
        |(size, cost): (usize, u64)| format!("N = {size} took {} inferences", grouped(cost.into()));
    let mut telling = costs.iter().rev().filter(|cost| cost.0 >= SMALLEST_TELLING);
    let &(size, cost) = telling.clone().next()?;
    // N = 6 has fewer solutions than N = 5, and a far larger tree.
    let follows_answers = cost_of(6)
        .zip(cost_of(5))
        .is_some_and(|(six, five)| six < five);
    let too_cheap = telling.find(|&&(size, cost)| (cost as f64) < LEAST_GROWTH.powi(size as i32));
    if let Some(&cost) = too_cheap.or(costs.iter().find(|cost| cost.0 == 6 && follows_answers)) {
        return Some(format!("its answers look hard-coded: {}", took(cost)));
    }
    let (growth, n) = (cost as f64 / cost_of(size - 1)?, size as f64);
    let seen = if growth > ABOVE_PERMUTATION * n {
        Method::GenerateAndTest
    } else if size < SMALLEST_FOR_PRUNING {
        let doubt = || {
            format!(
                "it looks like a search that prunes, and not {}: {}",
                name(asked),
                took((size, cost))
            )
        };
        return (asked == Method::GenerateAndTest).then(doubt);
    } else if growth > BELOW_PERMUTATION * n {
        Method::Permutation
    } else {
        Method::Incremental
    };
    let evidence = format!(
        "{}, {growth:.1} times as many as N = {}",
        took((size, cost)),
        size - 1
    );
    (asked != Method::Search && asked != seen).then(|| {
        format!(
            "it looks like {}, and not {}: {evidence}",
            name(seen),
            name(asked)
        )
    })
}
