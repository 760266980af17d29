//! Counting with a journal, as the library offers it.

use std::path::Path;

use super::checkpoint::Checkpoint;
use super::format::Subject;
use crate::board::Puzzle;
use crate::count::counting::CountOptions;
use crate::count::settings::Kernel;
use crate::count::total::Total;
use crate::count::units::numbering::Units;
use crate::count::units::shard::Shard;
use crate::error::{Conflict, Error, Result};
use crate::runtime::notice::Notice;

/// A shard whose journal has every one of its units. It has no sum, which could be taken for the
/// total: [`merge`](crate::journal::merge()) gives that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinishedShard {
    /// The size of the board.
    pub size: usize,
    /// The shard.
    pub shard: Shard,
    /// Whether the journal was finished already, so that nothing was computed.
    pub was_finished: bool,
}

/// Like [`total`](crate::total), but it keeps a journal, and goes on from it if it is there.
///
/// ```
/// use queens::{CountOptions, journal};
///
/// # let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("q12.journal");
/// assert_eq!(journal::count(12, &path, &CountOptions::default())?.count()?, 14_200);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`](crate::count); [`Error::Journal`] if the file cannot be used; and
/// [`Error::Saved`] if the control stops the count, which the same call then resumes.
pub fn count(
    puzzle: impl Into<Puzzle>,
    path: impl AsRef<Path>,
    options: &CountOptions,
) -> Result<Total> {
    let (puzzle, shard, path) = (puzzle.into(), Shard::WHOLE, path.as_ref());
    let subject = Subject { puzzle, shard };
    let units = units_of(&subject.puzzle, options)?;
    let (checkpoint, was_finished) = finish(path, &subject, &units, options)?;
    if was_finished {
        options
            .control
            .tell(Notice::AlreadyFinished(path.to_owned()));
    }
    let mut total = Total::new(&subject.puzzle, checkpoint.total()?);
    // What was read from a file is trusted no more than in a merge.
    if checkpoint.is_resumed() {
        total = total.reviewed(&subject.puzzle, options)?;
    }
    match options.unique {
        true => total.with_classes(&options.settings()?, false),
        false => Ok(total),
    }
}

/// Computes one shard of a count into its journal, and goes on from that if it is there.
/// [The module](crate::journal) has an example.
///
/// # Errors
/// As for [`count`].
pub fn count_shard(
    puzzle: impl Into<Puzzle>,
    shard: Shard,
    path: impl AsRef<Path>,
    options: &CountOptions,
) -> Result<FinishedShard> {
    let puzzle = puzzle.into();
    let units = units_of(&puzzle, options)?;
    if options.unique {
        return Err(Conflict::UniqueShard.into());
    }
    let size = puzzle.size();
    let (checkpoint, was_finished) =
        finish(path.as_ref(), &Subject { puzzle, shard }, &units, options)?;
    Ok(FinishedShard {
        size,
        shard: checkpoint.shard(),
        was_finished,
    })
}

/// The units of a count whose options suit a journal.
fn units_of(puzzle: &Puzzle, options: &CountOptions) -> Result<Units> {
    options.accept(puzzle)?;
    if options.algorithm.is_some() {
        return Err(Conflict::JournalWithAlgorithm.into());
    }
    let units = Units::of(puzzle)?;
    if options.kernel != Kernel::Auto && matches!(units, Units::Prefixes(_)) {
        return Err(Conflict::KernelWithTightJournal.into());
    }
    Ok(units)
}

/// Brings a journal to its end, and says whether it was there already.
fn finish<'a>(
    path: &'a Path,
    subject: &Subject,
    units: &'a Units,
    options: &CountOptions,
) -> Result<(Checkpoint<'a>, bool)> {
    let mut checkpoint = Checkpoint::open(path, subject, units, &options.control)?;
    let was_finished = checkpoint.is_resumed() && checkpoint.done == checkpoint.units;
    if checkpoint.is_resumed() && !was_finished {
        options.control.tell(Notice::Resuming {
            path: path.to_owned(),
            done: checkpoint.done,
            units: checkpoint.units,
            begun: checkpoint.begun(),
        });
    }
    match checkpoint.finish(&options.settings()?) {
        Ok(()) => Ok((checkpoint, was_finished)),
        Err(cause @ (Error::Cancelled | Error::TimedOut)) => Err(Error::Saved {
            cause: Box::new(cause),
            done: checkpoint.done,
            units: checkpoint.units,
        }),
        Err(error) => Err(error),
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for FinishedShard {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("n", &self.size)?;
        map.serialize_entry("shard", &self.shard.number())?;
        map.serialize_entry("shards", &self.shard.of())?;
        if self.shard.is_in_blocks {
            map.serialize_entry("blocks", &true)?;
        }
        map.serialize_entry("finished", &true)?;
        map.end()
    }
}
