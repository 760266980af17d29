//! Merging journals, as the library offers it.

use std::path::Path;

use super::audit::Draw;
use super::gaps::Gaps;
use super::gathering::{Gathered, sources};
use crate::count::counting::CountOptions;
use crate::count::total::Total;
use crate::error::{Conflict, Result, within};
use crate::runtime::notice::Notice;
use crate::runtime::setters::setters;

/// A drawn record takes about 200 bytes, so these are 2 GB.
const MOST_AUDITED: usize = 10_000_000;

/// What [`merge`] does besides adding up.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MergeOptions {
    /// Whether to count distinct solutions, and how to run that and the audit. The kernel and the
    /// algorithm play no part.
    pub counting: CountOptions,
    /// Computes so many random records again, each by another route than the one that produced it.
    pub audit: Option<usize>,
    /// Which records the audit draws.
    pub seed: u64,
}

setters!(MergeOptions { set counting: CountOptions, maybe audit: usize, set seed: u64 });

/// What some journals come to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The size of the board.
    pub size: usize,
    /// How many journals there were.
    pub journals: usize,
    /// How many units the whole count has.
    pub units: usize,
    /// How many records an audit confirmed.
    pub audited: usize,
    /// The total, or what it still lacks.
    pub total: std::result::Result<Total, Gaps>,
}

/// Adds up journals, and those in and below folders. They may still be being written.
/// [The module](crate::journal) has an example. A total with no published value is held against an
/// [approximate count](crate::approximate()), and [`Total::count`] fails if it is far from that.
///
/// # Errors
/// If a file cannot be read, the journals are of different boards, or the control stops the merge;
/// [`Error::Disagreement`](crate::Error::Disagreement) if two records of a unit differ, or one fails
/// the audit. Gaps are no error: they are in the result.
pub fn merge(paths: &[impl AsRef<Path>], options: &MergeOptions) -> Result<Merged> {
    if options.audit == Some(0) {
        return Err(Conflict::EmptyAudit.into());
    }
    let drawn = options.audit.unwrap_or(0);
    within("an audit", MOST_AUDITED, "records", drawn)?;
    let settings = options.counting.settings()?;
    let control = &settings.control;

    let (sources, mut draw) = (sources(paths)?, Draw::new(drawn, options.seed));
    let gathered = Gathered::read(&sources, &mut |found| draw.offer(found), control)?;
    let (puzzle, units) = (&gathered.subject.puzzle, &gathered.units);
    if options.counting.unique && !puzzle.is_empty_board() {
        return Err(Conflict::UniqueWithPuzzle.into());
    }
    if draw.len() > 0 {
        control.next_stage();
        draw.audit(puzzle, units, &settings)?;
        control.tell(Notice::AuditPassed(draw.len()));
    }

    let (size, journals) = (puzzle.size(), gathered.journals);
    let total = match gathered.sum() {
        Some(sum) => {
            control.tell(Notice::NoGaps {
                size,
                units: units.len(),
                journals,
            });
            let total = Total::new(puzzle, units.count_from(sum)?);
            let total = total.reviewed(puzzle, &options.counting)?;
            Ok(match options.counting.unique {
                true => total.with_classes(&settings, true)?,
                false => total,
            })
        }
        None => Err(gathered.gaps()),
    };
    Ok(Merged {
        size,
        journals,
        units: units.len(),
        audited: draw.len(),
        total,
    })
}

#[cfg(feature = "serde")]
impl serde::Serialize for Merged {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use super::gaps::ShardList;
        use crate::base::json::Text;

        #[derive(serde::Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            total: Option<&'a Total>,
            journals: usize,
            units: Text<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            audited: Option<Text<usize>>,
            #[serde(flatten)]
            gaps: Option<GapsJson<'a>>,
        }
        #[derive(serde::Serialize)]
        struct GapsJson<'a> {
            n: usize,
            count: (),
            units_done: Text<usize>,
            shards: usize,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            blocks: bool,
            missing: Text<ShardList<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            second_journals: Option<Text<ShardList<'a>>>,
        }

        let json = Json {
            total: self.total.as_ref().ok(),
            journals: self.journals,
            units: Text(self.units),
            audited: (self.audited > 0).then_some(Text(self.audited)),
            gaps: self.total.as_ref().err().map(|gaps| GapsJson {
                n: self.size,
                count: (),
                units_done: Text(gaps.units_done),
                shards: gaps.shards,
                blocks: gaps.in_blocks,
                missing: Text(ShardList(&gaps.missing)),
                second_journals: (!gaps.second_journals.is_empty())
                    .then_some(Text(ShardList(&gaps.second_journals))),
            }),
        };
        json.serialize(serializer)
    }
}
