//! One thread's part in a count: a job in, the values of its units out.

use fearless_simd::Level;

use super::Kernel;
use super::join::Join;
use super::schedule::Job;
use super::search::Search;
use super::split::{Slice, Split, Unit};
use crate::Result;
use crate::control::Control;

pub struct Worker<'a> {
    split: &'a Split,
    level: Level,
    control: Control,
    /// Made on first use, since small boards never need its tables.
    join: Option<Join>,
    pub search: Search,
}

impl<'a> Worker<'a> {
    pub fn new(split: &'a Split, level: Level, control: &Control) -> Self {
        Self {
            split,
            level,
            control: control.clone(),
            join: None,
            search: Search::new(level, control),
        }
    }

    pub fn join(&mut self) -> &mut Join {
        self.join
            .get_or_insert_with(|| Join::new(self.level, &self.control))
    }

    /// Every unit of a job, with its value.
    pub fn values(&mut self, job: &Job) -> Result<Vec<(Unit, u128)>> {
        let mut values: Vec<_> = self.split.units(&job.block).map(|unit| (unit, 0)).collect();
        if values.is_empty() {
            return Ok(values);
        }
        for slice in job.slices(self.split) {
            match job.kernel {
                Kernel::Join => self.join_slice(job, &slice, &mut values)?,
                _ => self.search_slice(job, &slice, &mut values)?,
            }
        }
        Ok(values)
    }

    fn join_slice(&mut self, job: &Job, slice: &Slice, values: &mut [(Unit, u128)]) -> Result<()> {
        let (split, block) = (self.split, &job.block);
        let plans = self.join().plan(split, block, slice)?;
        let lanes = block
            .column(block.odd_rows.start)
            .map(|unit| self.join().lay_out(&plans, unit));
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        for column in values.chunk_by_mut(|(a, _), (b, _)| a.odd_rows == b.odd_rows) {
            let join = self.join();
            join.load_streams(&plans, column[0].0);
            for (unit, value) in column.iter_mut() {
                *value += join.value(
                    &plans,
                    &lanes[unit.even_rows - block.even_rows.start],
                    *unit,
                )?;
            }
            self.report(job, slice, column);
        }
        Ok(())
    }

    fn search_slice(
        &mut self,
        job: &Job,
        slice: &Slice,
        values: &mut [(Unit, u128)],
    ) -> Result<()> {
        for few in values.chunks_mut(8) {
            for (unit, value) in few.iter_mut() {
                *value += self
                    .search
                    .value(self.split, *unit, &self.split.kept(*unit, slice))?;
            }
            self.report(job, slice, few);
        }
        Ok(())
    }

    /// Adds one slice of some units to the progress.
    fn report(&self, job: &Job, slice: &Slice, units: &[(Unit, u128)]) {
        let terms = |&(unit, _): &(Unit, u128)| {
            let [even, odd] = self.split.kept(unit, slice);
            even.len() * odd.len()
        };
        let terms: usize = units.iter().map(terms).sum();
        self.control.advance(terms as f64 * job.term_share);
    }
}
