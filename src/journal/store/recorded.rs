//! Which units have a record, and their sum. It holds two bits for each unit, and no values.

use std::collections::HashMap;
use std::path::Path;

use super::format::Record;
use super::reader;
use super::reader::JournalLine;
use crate::base::bits::bits;
use crate::error::{Disagreement, Error, RecordedValue, Result};
use crate::runtime::control::{Control, Pulse};
use crate::runtime::notice::Notice;

/// So many repeated units are compared in one pass over the journals, in about 100 MiB.
const REPEATS_AT_ONCE: usize = 1 << 20;
/// Of the damaged lines so many are named, and the rest counted.
const DAMAGE_NAMED: u64 = 10;

pub struct RecordedUnits {
    units: usize,
    recorded: Vec<u64>,
    repeated: Vec<u64>,
    /// How many units have a record, and the sum of the first record of each.
    pub len: usize,
    pub sum: u128,
    damaged: u64,
}

impl RecordedUnits {
    pub fn new(units: usize) -> Self {
        Self {
            units,
            recorded: vec![0; units.div_ceil(64)],
            repeated: vec![0; units.div_ceil(64)],
            len: 0,
            sum: 0,
            damaged: 0,
        }
    }

    pub fn has(&self, unit: usize) -> bool {
        self.recorded[unit / 64] >> (unit % 64) & 1 == 1
    }

    /// Whether a record is of a unit that there is.
    pub fn admits(&self, record: Record) -> bool {
        record.unit < self.units
    }

    /// Returns whether the record is its unit's first.
    pub fn add(&mut self, record: Record) -> bool {
        let is_first = !self.has(record.unit);
        let marks = if is_first {
            &mut self.recorded
        } else {
            &mut self.repeated
        };
        marks[record.unit / 64] |= 1 << (record.unit % 64);
        if is_first {
            self.len += 1;
            self.sum += record.value;
        }
        is_first
    }

    pub fn add_damage(&mut self, path: &Path, line: u64, control: &Control) {
        self.damaged += 1;
        if self.damaged <= DAMAGE_NAMED {
            control.tell(Notice::DamagedRecord(path.to_owned(), line));
        }
    }

    /// Ends the reading of some journals. Fails if two records of one unit differ.
    pub fn close(&self, paths: &[&Path], control: &Control) -> Result<()> {
        if self.damaged > DAMAGE_NAMED {
            control.tell(Notice::MoreDamagedRecords(self.damaged - DAMAGE_NAMED));
        }
        let words = self.repeated.iter().enumerate();
        let mut repeated =
            words.flat_map(|(word, &marks)| bits(marks).map(move |bit| 64 * word + bit));
        loop {
            let some = repeated.by_ref().take(REPEATS_AT_ONCE);
            let firsts: Firsts = some.map(|unit| (unit, None)).collect();
            if firsts.is_empty() {
                return Ok(());
            }
            compare(firsts, paths, control)?;
        }
    }
}

/// For some units, the value, file and line of the first record.
type Firsts = HashMap<usize, Option<(u128, usize, u64)>>;

fn compare(mut firsts: Firsts, paths: &[&Path], control: &Control) -> Result<()> {
    let mut pulse = Pulse::new(control);
    for (file, path) in paths.iter().enumerate() {
        let mut reader = reader::open(path)?;
        while let Some(item) = reader.next_entry()? {
            pulse.beat()?;
            let JournalLine::Record(Record { unit, value, .. }) = item else {
                continue;
            };
            let Some(first) = firsts.get_mut(&unit) else {
                continue;
            };
            let &mut (first, first_file, first_line) =
                first.get_or_insert((value, file, reader.line));
            if first != value {
                let at = |value, path: &Path, line| RecordedValue {
                    value,
                    path: path.to_owned(),
                    line,
                };
                return Err(Error::Disagreement(Box::new(Disagreement::Records {
                    unit,
                    first: at(first, paths[first_file], first_line),
                    second: at(value, path, reader.line),
                })));
            }
        }
    }
    Ok(())
}
