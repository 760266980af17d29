//! Putting journals together. They are streamed, so the memory is two bits for each unit.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::gaps::Gaps;
use crate::count::units::numbering::Units;
use crate::error::{Error, JournalFault, Result};
use crate::journal::store::format::{LocatedRecord, Subject};
use crate::journal::store::reader::JournalLine;
use crate::journal::store::recorded::RecordedUnits;
use crate::journal::store::{claim, drafts, reader};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::notice::Notice;

/// A file that may be a journal.
pub struct Candidate {
    pub path: PathBuf,
    /// Whether the user named it. If it was only found in a folder, it may be something else.
    pub is_named: bool,
}

/// The files that are named, and those in and below the folders.
pub fn sources(paths: &[impl AsRef<Path>]) -> Result<Vec<Candidate>> {
    let mut sources = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        if !path.is_dir() {
            sources.push(Candidate {
                path: path.to_owned(),
                is_named: true,
            });
            continue;
        }
        for found in WalkDir::new(path).sort_by_file_name() {
            let path = found
                .map_err(|error| JournalFault::reading(path, &error.into()))?
                .into_path();
            sources.extend(path.is_file().then_some(Candidate {
                path,
                is_named: false,
            }));
        }
    }
    Ok(sources)
}

/// What some journals hold between them.
pub struct Gathered {
    /// That of the first journal. The others differ from it only in their shards.
    pub subject: Subject,
    pub units: Units,
    pub journals: usize,
    recorded: RecordedUnits,
    /// By the number of shards.
    shardings: BTreeMap<usize, Sharding>,
}

/// The journals that have one number of shards.
#[derive(Default)]
struct Sharding {
    journals: usize,
    /// The shards of those that have format 1.
    dealt: BTreeSet<usize>,
}

impl Gathered {
    /// Reads the journals, and shows each unit's first record to `offer`.
    pub fn read<'a>(
        sources: &'a [Candidate],
        offer: &mut impl FnMut(LocatedRecord<'a>),
        control: &Control,
    ) -> Result<Self> {
        let (mut gathered, mut pulse) = (None::<Self>, Pulse::new(control));
        let (mut journals, mut others) = (Vec::<&Path>::new(), Vec::new());
        for Candidate { path, is_named } in sources
            .iter()
            .filter(|source| !drafts::are_in(&source.path) && !claim::is_in(&source.path))
        {
            control.advance(1.0 / sources.len() as f64);
            let mut reader = reader::open(path)?;
            while let Some(item) = reader.next_entry()? {
                pulse.beat()?;
                match (item, &mut gathered) {
                    (JournalLine::Subject(subject), gathered) => {
                        if journals.last() != Some(&path.as_path()) {
                            journals.push(path);
                        }
                        let gathered = match gathered {
                            Some(gathered) => gathered,
                            None => gathered.insert(Self::new(&subject).map_err(|error| {
                                JournalFault::Uncountable(error.to_string()).of(path)
                            })?),
                        };
                        gathered.admit(&subject, path, journals[0])?;
                    }
                    (JournalLine::Record(record), Some(Self { recorded, .. }))
                        if recorded.admits(record) =>
                    {
                        let is_first = recorded.add(record);
                        if is_first {
                            offer((record, path, reader.line));
                        }
                    }
                    (
                        JournalLine::Record(_) | JournalLine::Damaged,
                        Some(Self { recorded, .. }),
                    ) => {
                        recorded.add_damage(path, reader.line, control);
                    }
                    (JournalLine::Foreign, _) if *is_named => {
                        return Err(JournalFault::NotAJournal.of(path));
                    }
                    (JournalLine::Foreign, _) => others.push(path),
                    // A journal that is still being written ends in a torn line, too.
                    _ => {}
                }
            }
        }
        if let [first, more @ ..] = &others[..] {
            control.tell(Notice::NotJournals(first.to_path_buf(), more.len()));
        }
        let gathered = gathered.ok_or(Error::NoJournals)?;
        gathered.recorded.close(&journals, control)?;
        Ok(gathered)
    }

    fn new(subject: &Subject) -> Result<Self> {
        let units = Units::of(&subject.puzzle)?;
        Ok(Self {
            subject: subject.clone(),
            recorded: RecordedUnits::new(units.len()),
            units,
            journals: 0,
            shardings: BTreeMap::new(),
        })
    }

    fn admit(&mut self, subject: &Subject, path: &Path, first_path: &Path) -> Result<()> {
        if subject.puzzle != self.subject.puzzle {
            let jobs = [(first_path, &self.subject), (path, subject)];
            let jobs = jobs.map(|(path, subject)| (path.to_owned(), subject.describe()));
            return Err(Error::DifferentJobs(Box::new(jobs)));
        }
        self.journals += 1;
        let (shard, sharding) = (
            subject.shard,
            self.shardings.entry(subject.shard.of).or_default(),
        );
        sharding.journals += 1;
        sharding
            .dealt
            .extend((!shard.is_in_blocks).then_some(shard.number));
        Ok(())
    }

    /// How many units have a record.
    fn done(&self) -> usize {
        self.recorded.len
    }

    /// The sum of the units, if every one has a record.
    pub fn sum(&self) -> Option<u128> {
        (self.done() == self.units.len()).then_some(self.recorded.sum)
    }

    /// The gaps, for the number of shards that most journals have.
    pub fn gaps(&self) -> Gaps {
        let commonest = self
            .shardings
            .iter()
            .max_by_key(|(_, sharding)| sharding.journals);
        let (&shards, sharding) = commonest.expect("there is a journal");
        Gaps::of(&self.units, &self.recorded, shards, &sharding.dealt)
    }
}
