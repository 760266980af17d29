//! Which algorithms a comparison is about.

use crate::board::remainder::MAX_ROWS_LEFT;
use crate::error::{Result, within};
use crate::search::Algorithm;
use crate::search::local::tuning::Tuning;

/// Refuses a board that the classic searches cannot take.
pub fn accept_size(size: usize) -> Result<()> {
    within("compare", MAX_ROWS_LEFT, "rows", size)
}

/// The algorithms that suit a job, from the plainest: those that are named, or all if none is.
/// Refuses a setting that none of them takes.
pub fn select(
    named: &[Algorithm],
    suits: impl Fn(Algorithm) -> bool,
    tuning: Tuning,
) -> Result<Vec<Algorithm>> {
    let is_wanted = |algorithm: &Algorithm| named.is_empty() || named.contains(algorithm);
    let wanted = Algorithm::ALL.iter().copied().filter(is_wanted);
    let selected: Vec<_> = wanted.filter(|&algorithm| suits(algorithm)).collect();
    tuning.accept(&selected)?;
    Ok(selected)
}
