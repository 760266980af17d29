//! Computing some records again, by another route than the one that produced them.

use std::collections::{BTreeMap, BinaryHeap};
use std::sync::Mutex;

use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::board::Puzzle;
use crate::count::schedule::workload::Workload;
use crate::count::settings::{Kernel, Settings};
use crate::count::units::numbering::{Numbering, Units};
use crate::error::{Disagreement, Error, RecordedValue, Result};
use crate::journal::store::format::{LocatedRecord, Route};
use crate::runtime::control::Pulse;
use crate::runtime::parallel::for_each;

const UNPOISONED: &str = "nothing panics under this lock";

/// Records drawn at random. Each unit has a lot that depends on the seed alone, and the lowest
/// lots are kept. So the draw is the same in whatever order the records come.
pub struct Draw<'a> {
    size: usize,
    seed: u64,
    drawn: BinaryHeap<(u64, LocatedRecord<'a>)>,
}

impl<'a> Draw<'a> {
    pub fn new(size: usize, seed: u64) -> Self {
        Self {
            size,
            seed: mixed(seed),
            drawn: BinaryHeap::new(),
        }
    }

    pub fn offer(&mut self, found: LocatedRecord<'a>) {
        let lot = mixed(self.seed ^ found.0.unit as u64);
        if self.drawn.len() < self.size {
            self.drawn.push((lot, found));
        } else if let Some(mut highest) = self.drawn.peek_mut().filter(|highest| lot < highest.0) {
            *highest = (lot, found);
        }
    }

    pub fn len(&self) -> usize {
        self.drawn.len()
    }

    /// Fails at a record that another route does not confirm.
    pub fn audit(&self, puzzle: &Puzzle, units: &Units, settings: &Settings) -> Result<()> {
        let drawn: BTreeMap<usize, LocatedRecord<'_>> = self
            .drawn
            .iter()
            .map(|&(_, found)| (found.0.unit, found))
            .collect();
        let wrong = Mutex::new(BTreeMap::new());
        let compare = |unit: usize, value: u128, route: &'static str| {
            if drawn[&unit].0.value != value {
                wrong.lock().expect(UNPOISONED).insert(unit, (value, route));
            }
        };
        match units {
            Units::Split(numbering) => {
                let size = numbering.split.size();
                for kernel in [Kernel::Search, Kernel::Join, Kernel::Sieve] {
                    let is_wanted = |unit: usize| {
                        drawn
                            .get(&unit)
                            .is_some_and(|found| audits(kernel, found.0.route, size))
                    };
                    let units = drawn.keys().filter(|&&unit| is_wanted(unit)).count();
                    if units == 0 {
                        continue;
                    }
                    let control = settings
                        .control
                        .for_share(units as f64 / drawn.len() as f64);
                    let settings = Settings {
                        kernel,
                        control,
                        ..settings.clone()
                    };
                    recompute(numbering, is_wanted, &settings, |unit, value| {
                        compare(unit, value, kernel.name())
                    })?;
                }
            }
            Units::Prefixes(prefixes) => {
                let units: Vec<usize> = drawn.keys().copied().collect();
                let start = || Pulse::new(&settings.control);
                for_each(settings.threads, units.len(), start, |pulse, index| {
                    let value = prefixes.recount(puzzle, units[index], pulse)?;
                    compare(units[index], value, "first-fail search");
                    settings.control.advance(1.0 / units.len() as f64);
                    Ok(())
                })?;
            }
        }
        let wrong = wrong.into_inner().expect(UNPOISONED);
        let Some((&unit, &(value, method))) = wrong.first_key_value() else {
            return Ok(());
        };
        let (record, path, line) = drawn[&unit];
        Err(Error::Disagreement(Box::new(Disagreement::Audit {
            unit,
            record: RecordedValue {
                value: record.value,
                path: path.to_owned(),
                line,
            },
            method,
            value,
            failed: wrong.len(),
            audited: drawn.len(),
        })))
    }
}

/// Whether a kernel checks the records of a route. None checks its own.
fn audits(kernel: Kernel, route: Route, size: usize) -> bool {
    /// From this size on the sieve is the fastest, even on single units.
    const LARGE: usize = 27;
    match route {
        Route::Join | Route::Search if size >= LARGE => kernel == Kernel::Sieve,
        Route::Join | Route::Sieve => kernel == Kernel::Search,
        Route::Search => kernel == Kernel::Join,
        Route::Mixed | Route::Solver => kernel != Kernel::Sieve,
    }
}

fn mixed(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

fn recompute(
    numbering: &Numbering,
    is_wanted: impl Fn(usize) -> bool + Sync,
    settings: &Settings,
    found: impl Fn(usize, u128) + Sync,
) -> Result<()> {
    let is_wanted = |unit| is_wanted(numbering.number(unit));
    let workload = Workload {
        is_wanted: Some(&is_wanted),
        ..Workload::whole(&numbering.split)
    };
    workload.run(settings, |worker, _, mut job| {
        worker.finish(&mut job, &mut |_| ())?;
        job.sums
            .iter()
            .for_each(|sum| found(numbering.number(sum.unit), sum.value));
        Ok(())
    })
}
