//! Putting journals together. They are streamed, so the memory is that of the ledger.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::audit::Sample;
use super::format::Subject;
use super::ledger::Ledger;
use super::reader::{self, Item};
use super::units::Units;
use super::{Fault, Result, Warn, drafts, shard};
use crate::Control;
use crate::control::Pulse;

/// A file that may be a journal.
pub struct Source {
    pub path: PathBuf,
    /// Whether the user named it. If it was only found in a folder, it may be something else.
    pub is_named: bool,
}

pub struct Merged {
    /// That of the first journal. The others differ from it only in their shards.
    pub subject: Subject,
    pub units: Units,
    pub journals: usize,
    ledger: Ledger,
    /// For each number of shards, how many journals have it.
    shardings: BTreeMap<usize, usize>,
}

impl Merged {
    /// Reads the journals, and offers each unit's first record to the sample.
    pub fn read<'a>(
        sources: &'a [Source],
        sample: &mut Sample<'a>,
        control: &Control,
        warn: Warn<'_>,
    ) -> Result<Self> {
        let (mut merged, mut pulse) = (None::<Self>, Pulse::new(control));
        let (mut journals, mut others) = (Vec::<&Path>::new(), Vec::new());
        for Source { path, is_named } in sources
            .iter()
            .filter(|source| !drafts::are_in(&source.path))
        {
            control.advance(1.0 / sources.len() as f64);
            let mut reader = reader::open(path)?;
            while let Some(item) = reader.next_item()? {
                pulse.beat()?;
                match (item, &mut merged) {
                    (Item::Subject(subject), merged) => {
                        if journals.last() != Some(&path.as_path()) {
                            journals.push(path);
                        }
                        let merged = match merged {
                            Some(merged) => merged,
                            None => merged.insert(
                                Self::new(&subject).map_err(|error| Fault::of(path, error))?,
                            ),
                        };
                        merged.admit(&subject, path, journals[0])?;
                    }
                    (Item::Record(record), Some(Self { ledger, .. })) if ledger.admits(record) => {
                        let is_first = ledger.add(record);
                        if is_first {
                            sample.offer(record, path, reader.line);
                        }
                    }
                    (Item::Record(_) | Item::Damaged, Some(Self { ledger, .. })) => {
                        ledger.add_damage(path, reader.line, warn);
                    }
                    (Item::Foreign, _) if *is_named => {
                        return Err(Fault::of(path, "it is not a queens journal"));
                    }
                    (Item::Foreign, _) => others.push(path),
                    // A journal that is still being written ends in a torn line, too.
                    _ => {}
                }
            }
        }
        if let Some(first) = others.first() {
            let more = if others.len() > 1 {
                format!(", and {} more such files", others.len() - 1)
            } else {
                String::new()
            };
            warn(&format!(
                "passed over {}, which is not a journal{more}",
                first.display()
            ));
        }
        let merged =
            merged.ok_or_else(|| Fault::Unusable("there is no journal to merge".to_owned()))?;
        merged.ledger.close(&journals, control, warn)?;
        Ok(merged)
    }

    fn new(subject: &Subject) -> crate::Result<Self> {
        let units = Units::of(&subject.puzzle)?;
        Ok(Self {
            subject: subject.clone(),
            ledger: Ledger::new(units.len()),
            units,
            journals: 0,
            shardings: BTreeMap::new(),
        })
    }

    fn admit(&mut self, subject: &Subject, path: &Path, first_path: &Path) -> Result<()> {
        if subject.puzzle != self.subject.puzzle {
            return Err(Fault::Unusable(format!(
                "these are journals of different jobs: {} is for {}, and {} for {}",
                first_path.display(),
                self.subject.describe(),
                path.display(),
                subject.describe(),
            )));
        }
        self.journals += 1;
        *self.shardings.entry(subject.shard.of).or_default() += 1;
        Ok(())
    }

    /// How many units have a record.
    pub fn done(&self) -> usize {
        self.ledger.len
    }

    /// The number of solutions, if every unit has a record.
    pub fn total(&self) -> Option<crate::Result<u128>> {
        (self.done() == self.units.len()).then(|| self.units.count_from(self.ledger.sum))
    }

    /// The number of shards that most of the journals have, and those of them that lack a unit.
    pub fn gaps(&self) -> (usize, Vec<usize>) {
        let commonest = self.shardings.iter().max_by_key(|&(_, journals)| journals);
        let shards = commonest.map_or(1, |(&shards, _)| shards);
        (
            shards,
            shard::lacking(&self.units, shards, |unit| !self.ledger.has(unit)),
        )
    }
}
