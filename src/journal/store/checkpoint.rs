//! A count, or one shard of it, that keeps a journal and goes on from it.

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use log::debug;

use super::drafts;
use super::drafts::Drafts;
use super::file::JournalFile;
use super::format::{Checksum, Record, Route, Subject};
use super::recorded::RecordedUnits;
use super::writer::{Delivery, JournalWriter};
use crate::count::schedule::job::{Job, Sum};
use crate::count::schedule::workload::Workload;
use crate::count::settings::Settings;
use crate::count::units::block::Block;
use crate::count::units::numbering::{Numbering, Units};
use crate::count::units::shard::Shard;
use crate::error::{Error, JournalFault, Result};
use crate::runtime::control::Control;

/// A thread hands in its work this often, and at the end of each job. Each time it writes out its
/// whole draft, so much more often would show in the time.
const REPORT_INTERVAL: Duration = Duration::from_millis(500);
/// If the disk falls so many reports behind, the threads wait for it.
const BACKLOG: usize = 1024;

pub struct Checkpoint<'a> {
    path: &'a Path,
    file: JournalFile,
    drafts: Drafts,
    left: WorkLeft<'a>,
    /// The shard's units, and how many of them have a record.
    pub units: usize,
    pub done: usize,
    sum: u128,
}

/// What was left to compute when the journal was opened.
struct WorkLeft<'a> {
    units: &'a Units,
    shard: Shard,
    /// The shard's, kept since those of a large board take seconds to find.
    blocks: Vec<Block>,
    recorded: RecordedUnits,
    begun: Vec<Job>,
    key: Checksum,
}

impl<'a> Checkpoint<'a> {
    pub fn open(
        path: &'a Path,
        subject: &Subject,
        units: &'a Units,
        control: &Control,
    ) -> Result<Self> {
        if drafts::are_in(path) {
            return Err(JournalFault::ReservedName.of(path));
        }
        let (mut recorded, drafts) = (RecordedUnits::new(units.len()), Drafts::beside(path));
        let text = drafts.text()?;
        let are_foreign = |subject: &Subject| drafts::are_foreign(&text, subject.heading().1);
        if !path.exists() && subject.under_each_map().iter().all(are_foreign) {
            return Err(JournalFault::ForeignDrafts.of(&drafts.path));
        }
        let file = JournalFile::open(path, subject, &mut recorded, control)?;
        // The last writer may have saved more while this one waited for the journal.
        let text = drafts.text()?;
        let (shard, key) = (file.shard, file.key);
        if !file.is_new && !shard.is_in_blocks && shard.of > 1 {
            debug!(
                "shard {shard} keeps the map of format 1, since its journal was begun with that"
            );
        }
        let blocks = shard.blocks_of(units);
        let begun = match units {
            // Whoever removed the journal wants a fresh start.
            Units::Split(numbering) if !file.is_new => {
                let is_wanted = |unit| !recorded.has(numbering.number(unit));
                let is_own = |unit| blocks.iter().any(|block| block.holds(unit));
                drafts.jobs(&text, numbering, file.key, is_own, is_wanted, control)
            }
            _ => Vec::new(),
        };
        let tally = |(all, done), unit| (all + 1, done + usize::from(recorded.has(unit)));
        let (all, done) = shard.units_in(units, blocks.clone()).fold((0, 0), tally);
        Ok(Self {
            path,
            file,
            drafts,
            units: all,
            done,
            sum: recorded.sum,
            left: WorkLeft {
                units,
                shard,
                blocks,
                recorded,
                begun,
                key,
            },
        })
    }

    /// The shard, with the map that its journal has.
    pub fn shard(&self) -> Shard {
        self.left.shard
    }

    /// Whether the journal was there already.
    pub fn is_resumed(&self) -> bool {
        !self.file.is_new
    }

    /// How many units the drafts have begun.
    pub fn begun(&self) -> usize {
        self.left.begun.iter().map(|job| job.sums.len()).sum()
    }

    /// Computes and records every unit that has no record. Whatever stops it, it saves first.
    pub fn finish(&mut self, settings: &Settings) -> Result<()> {
        if self.done == self.units && self.file.is_whole() {
            // A crash can leave these behind, and they do no harm where they cannot be removed.
            let _ = self.drafts.replace([].iter());
            return Ok(());
        }
        let cannot_write = |error: io::Error| match error.downcast::<JournalFault>() {
            Ok(fault) => fault.of(self.path),
            Err(error) => JournalFault::CannotWrite(error.kind(), error.to_string()).of(self.path),
        };
        let mut writer = JournalWriter {
            journal: self.file.for_appending(self.path).map_err(cannot_write)?,
            drafts: &self.drafts,
            lines: self.left.draft_lines().collect(),
            units: 0,
            sum: 0,
        };
        let (computed, written) = thread::scope(|scope| {
            let (sender, reports) = sync_channel(BACKLOG);
            let write = || {
                writer
                    .write(reports)
                    .inspect_err(|_| settings.control.cancel())
            };
            let writing = thread::Builder::new()
                .spawn_scoped(scope, write)
                .or(Err(Error::NoThreads))?;
            let computed = self.left.compute(settings, &sender);
            drop(sender);
            let written = writing
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok::<_, Error>((computed, written))
        })?;
        self.done += writer.units;
        self.sum += writer.sum;
        written.map_err(cannot_write)?;
        computed?;
        if self.done != self.units {
            return Err(Error::FailedCheck(
                "the journal does not have each unit once",
            ));
        }
        Ok(())
    }

    /// The number of solutions, once the only shard is finished.
    pub fn total(&self) -> Result<u128> {
        self.left.units.count_from(self.sum)
    }
}

impl WorkLeft<'_> {
    fn draft_lines(&self) -> impl Iterator<Item = (usize, Vec<u8>)> {
        let line = |job: &Job| match self.units {
            Units::Split(numbering) => drafts::line(job, numbering, self.key),
            Units::Prefixes(_) => Vec::new(),
        };
        self.begun
            .iter()
            .map(line)
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
    }

    fn compute(&self, settings: &Settings, writer: &SyncSender<Delivery>) -> Result<()> {
        // A writer that has failed takes no more, and has cancelled the count.
        let send = |records: &mut dyn Iterator<Item = Record>, draft: (usize, Vec<u8>)| {
            let mut report = Delivery {
                records: Vec::new(),
                units: 0,
                sum: 0,
                draft,
            };
            for record in records {
                self.key.seal(record, &mut report.records);
                report.units += 1;
                report.sum += record.value;
            }
            let _ = writer.send(report);
        };
        match self.units {
            Units::Split(numbering) => self.compute_split(numbering, settings, send),
            Units::Prefixes(prefixes) => {
                let missing: Vec<usize> = self
                    .shard
                    .units(self.units)
                    .filter(|&unit| !self.recorded.has(unit))
                    .collect();
                prefixes.solve(&missing, settings, |unit, value| {
                    let record = Record {
                        unit,
                        value,
                        route: Route::Solver,
                    };
                    send(&mut [record].into_iter(), Default::default());
                })
            }
        }
    }

    fn compute_split(
        &self,
        numbering: &Numbering,
        settings: &Settings,
        send: impl Fn(&mut dyn Iterator<Item = Record>, (usize, Vec<u8>)) + Sync,
    ) -> Result<()> {
        let begun = self.begun.iter().flat_map(|job| &job.sums);
        let begun: HashSet<usize> = begun.map(|sum| numbering.number(sum.unit)).collect();
        let is_wanted = |unit| {
            let number = numbering.number(unit);
            !self.recorded.has(number) && !begun.contains(&number)
        };
        let is_fresh = self.recorded.len == 0 && begun.is_empty();
        let workload = Workload {
            split: &numbering.split,
            blocks: self.blocks.clone(),
            is_wanted: if is_fresh { None } else { Some(&is_wanted) },
            begun: self.begun.clone(),
        };
        workload.run(settings, |worker, number, mut job| {
            if job.sums.is_empty() {
                return Ok(());
            }
            let (mut recorded, mut last) = (0, Instant::now());
            let mut report = |job: &Job| {
                let (finished, _) = job.finished_and_open();
                let record = |&Sum { unit, value, .. }: &Sum| Record {
                    unit: numbering.number(unit),
                    value,
                    route: drafts::route(job),
                };
                let new = &finished[std::mem::replace(&mut recorded, finished.len())..];
                send(
                    &mut new.iter().map(record),
                    (number, drafts::line(job, numbering, self.key)),
                );
            };
            let result = worker.finish(&mut job, &mut |job| {
                if last.elapsed() >= REPORT_INTERVAL {
                    last = Instant::now();
                    report(job);
                }
            });
            report(&job);
            result
        })
    }
}
