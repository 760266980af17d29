//! Counts that are no false totals, though they differ from the true one.

use std::collections::BTreeMap;

use crate::notation::read::summary::Claim;
use crate::notation::read::weigh::counts::Counted;
use crate::notation::read::weigh::statements::Said;

/// Two counts that differ may be two methods that disagree. So many in the same words are a series.
const FEWEST_IN_SERIES: usize = 3;

fn count(claim: &Claim) -> Option<u128> {
    match claim.said {
        Said::Count(count, counted) if counted <= Counted::Answer => Some(count),
        _ => None,
    }
}

/// The claims without the shares of several workers, or a count that runs up to the total. Shares
/// that have no total become one.
pub fn without_tallies(claims: &[Claim], all: u128) -> Vec<Claim> {
    let total = claims.iter().find(|claim| count(claim) == Some(all));
    let is_named = |claim: &Claim| matches!(claim.said, Said::Count(_, Counted::Solutions));
    let mut series = BTreeMap::<u32, Vec<Claim>>::new();
    for claim in claims {
        series.entry(claim.wording).or_default().push(claim.clone());
    }
    for claims in series.values_mut() {
        let counts: Vec<u128> = claims.iter().filter_map(count).collect();
        let is_long = counts.len() >= FEWEST_IN_SERIES;
        let are_shares = counts.iter().try_fold(all, |left, &n| left.checked_sub(n)) == Some(0)
            && !counts.contains(&all)
            && claims.iter().all(is_named)
            && (total.is_some() || is_long && counts.iter().min() < counts.iter().max());
        let is_running =
            is_long && counts.is_sorted_by(|a, b| a < b) && counts.last() <= Some(&all);
        match total {
            Some(_) if are_shares || is_running => {
                claims.retain(|claim| count(claim).is_none_or(|count| count == all));
            }
            None if are_shares => {
                claims.truncate(1);
                claims[0].said = Said::Count(all, Counted::Solutions);
            }
            _ => {}
        }
    }
    let mut claims: Vec<Claim> = series.into_values().flatten().collect();
    claims.sort_by_key(|claim| claim.line);
    claims
}
