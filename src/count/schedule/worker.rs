//! One thread's part in a count: it takes a job, and brings its sums to their end.

use fearless_simd::Level;

use super::job::Job;
use crate::count::kernel::join::Join;
use crate::count::kernel::search::SearchKernel;
use crate::count::kernel::sieve;
use crate::count::kernel::sieve::Sieve;
use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::split::{Slice, Split, Unit};
use crate::error::Result;
use crate::runtime::control::Control;

pub struct Worker<'a> {
    split: &'a Split,
    level: Level,
    control: Control,
    /// Made on first use, since small boards never need their tables.
    join: Option<Join>,
    sieve: Option<Sieve>,
    pub search: SearchKernel,
}

impl<'a> Worker<'a> {
    pub fn new(split: &'a Split, level: Level, control: &Control) -> Self {
        Self {
            split,
            level,
            control: control.clone(),
            join: None,
            sieve: None,
            search: SearchKernel::new(level, control),
        }
    }

    pub fn join(&mut self) -> &mut Join {
        self.join
            .get_or_insert_with(|| Join::new(self.level, &self.control))
    }

    pub fn sieve(&mut self) -> &mut Sieve {
        self.sieve
            .get_or_insert_with(|| Sieve::new(self.level, &self.control))
    }

    /// Finishes a job, and shows it to `on_step` each time that it has come a little further.
    /// After an error the job holds what was done up to then.
    pub fn finish(&mut self, job: &mut Job, on_step: &mut dyn FnMut(&Job)) -> Result<()> {
        if job.kernel == Kernel::Search {
            return self.search(job, on_step);
        }
        let Some(block) = job.block() else {
            return Ok(());
        };
        if job.kernel == Kernel::Sieve {
            let [crowded, _] = self.split.crowded_first(block.layer);
            job.sums.sort_by_key(|sum| sieve::root(sum.unit, crowded));
        }
        // A slice's lists serve all the units, so none of them ends before the last slice.
        let first = job.sums.iter().map(|sum| sum.slices).min().unwrap_or(0);
        (first..job.slicing.count()).try_for_each(|slice| match job.kernel {
            Kernel::Sieve => self.sieve_slice(job, slice, on_step),
            _ => self.join_slice(job, &block, slice, on_step),
        })
    }

    fn sieve_slice(
        &mut self,
        job: &mut Job,
        number: usize,
        on_step: &mut dyn FnMut(&Job),
    ) -> Result<()> {
        let (split, slice) = (self.split, &job.slicing.slice(number));
        let due: Vec<usize> = (0..job.sums.len())
            .filter(|&index| job.sums[index].slices == number)
            .collect();
        let units: Vec<Unit> = due.iter().map(|&index| job.sums[index].unit).collect();
        let mut due = due.into_iter();
        // Taken out, so that the search can stand in for it meanwhile.
        let new = || Sieve::new(self.level, &self.control);
        let mut sieve = self.sieve.take().unwrap_or_else(new);
        let result = sieve.values(split, &units, slice, &mut |values| {
            for (value, index) in values.iter().zip(&mut due) {
                let unit = job.sums[index].unit;
                job.is_mixed |= value.is_none();
                let searched = || self.search.value(split, unit, &split.kept(unit, slice));
                job.sums[index].add_slice(value.map_or_else(searched, Ok)?);
                self.report(job, unit, slice);
            }
            on_step(job);
            Ok(())
        });
        self.sieve = Some(sieve);
        result
    }

    fn join_slice(
        &mut self,
        job: &mut Job,
        block: &Block,
        number: usize,
        on_step: &mut dyn FnMut(&Job),
    ) -> Result<()> {
        let (split, slice) = (self.split, &job.slicing.slice(number));
        let plans = self.join().plan(split, block, slice)?;
        let lanes = block
            .column(block.odd_rows[0])
            .map(|unit| self.join().lay_out(&plans, unit));
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        let mut streams = None;
        for index in 0..job.sums.len() {
            let (join, unit) = (self.join(), job.sums[index].unit);
            if job.sums[index].slices != number {
                continue;
            }
            if streams.replace(unit.odd_rows) != Some(unit.odd_rows) {
                join.load_streams(&plans, unit);
            }
            let lanes = &lanes[block
                .even_rows
                .partition_point(|&rows| rows < unit.even_rows)];
            let value = join.value(&plans, lanes, unit)?;
            job.is_mixed |= std::mem::take(&mut join.has_searched);
            job.sums[index].add_slice(value);
            self.report(job, unit, slice);
            on_step(job);
        }
        Ok(())
    }

    fn search(&mut self, job: &mut Job, on_step: &mut dyn FnMut(&Job)) -> Result<()> {
        for index in 0..job.sums.len() {
            let unit = job.sums[index].unit;
            for number in job.sums[index].slices..job.slicing.count() {
                let slice = job.slicing.slice(number);
                let kept = self.split.kept(unit, &slice);
                job.sums[index].add_slice(self.search.value(self.split, unit, &kept)?);
                self.report(job, unit, &slice);
                on_step(job);
            }
        }
        Ok(())
    }

    /// Adds one slice of a unit to the progress.
    fn report(&self, job: &Job, unit: Unit, slice: &Slice) {
        let [even, odd] = self.split.kept(unit, slice);
        self.control
            .advance((even.len() * odd.len()) as f64 * job.term_share);
    }
}
