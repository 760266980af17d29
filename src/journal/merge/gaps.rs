//! The shards that complete a count.
//!
//! A journal of format 1 goes on with its own map, but a shard that has no journal begins in blocks.
//! So what format 1 dealt to shards that were never begun falls to those in blocks that hold it.

use std::collections::BTreeSet;
use std::fmt;

use crate::count::units::numbering::Units;
use crate::count::units::shard;
use crate::journal::store::recorded::RecordedUnits;

/// What a count still lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gaps {
    /// How many units have a record.
    pub units_done: usize,
    /// The number of shards that most of the journals have.
    pub shards: usize,
    /// Whether none of those journals has format 1.
    pub in_blocks: bool,
    /// The shards to run again, each with the journal that it has, or else a new one. They are
    /// numbered from 1, and in order.
    pub missing: Vec<usize>,
    /// The shards that must also run in blocks, and so need a journal beside their one of format 1.
    pub second_journals: Vec<usize>,
}

impl Gaps {
    /// `dealt` are the shards, of so many, that have a journal of format 1.
    pub(super) fn of(
        units: &Units,
        recorded: &RecordedUnits,
        shards: usize,
        dealt: &BTreeSet<usize>,
    ) -> Self {
        let (mut missing, mut is_dealt) = (BTreeSet::new(), vec![false; units.len()]);
        let maps_differ = !dealt.is_empty() && shard::maps_differ(units, shards);
        if maps_differ {
            shard::each_dealt(units, shards, dealt, |shard, unit| {
                is_dealt[unit] = true;
                missing.extend((!recorded.has(unit)).then_some(shard));
            });
        }
        let lacking = shard::lacking(units, shards, |unit| !recorded.has(unit) && !is_dealt[unit]);
        let (second_journals, first_journals): (Vec<_>, Vec<_>) = lacking
            .into_iter()
            .partition(|shard| maps_differ && dealt.contains(shard));
        missing.extend(first_journals);
        Self {
            units_done: recorded.len,
            shards,
            in_blocks: dealt.is_empty(),
            missing: missing.into_iter().collect(),
            second_journals,
        }
    }
}

/// Rising numbers of shards, displayed as Slurm takes them: `3,7-9`.
#[derive(Clone, Copy, Debug)]
pub struct ShardList<'a>(pub &'a [usize]);

impl fmt::Display for ShardList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a.checked_add(1) == Some(*b));
        for (index, run) in runs.enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "," }, run[0])?;
            if let [_, .., last] = run {
                write!(f, "-{last}")?;
            }
        }
        Ok(())
    }
}
