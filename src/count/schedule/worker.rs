//! One thread's part in a count: it takes a job, and brings its sums to their end.

use std::sync::Arc;

use fearless_simd::Level;

use super::job::{Job, Slices};
use super::parts::Parts;
use crate::count::kernel::join::Join;
use crate::count::kernel::search::SearchKernel;
use crate::count::kernel::sieve;
use crate::count::kernel::sieve::Sieve;
use crate::count::settings::Kernel;
use crate::count::units::block::Block;
use crate::count::units::lattice::{EVEN, ODD};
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
    /// The job whose part is in hand, if it has several.
    shared: Option<Arc<Parts>>,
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
            shared: None,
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

    /// A part of a job, which must be the next that this finishes.
    pub fn take(&mut self, parts: Arc<Parts>, part: usize) -> Job {
        let job = parts.get(part);
        self.shared = Some(parts).filter(|parts| parts.count() > 1);
        job
    }

    /// Finishes a job, and shows it to `on_step` each time that it has come a little further.
    /// After an error the job holds what was done up to then.
    pub fn finish(&mut self, job: &mut Job, on_step: &mut dyn FnMut(&Job)) -> Result<()> {
        let Some(block) = job.block() else {
            return Ok(());
        };
        let slices = &job.slicing.slices(self.split, block.layer);
        if job.kernel == Kernel::Search {
            return self.search(job, slices, on_step);
        }
        if job.kernel == Kernel::Sieve {
            let [crowded, _] = self.split.crowded_first(block.layer);
            job.sums.sort_by_key(|sum| sieve::root(sum.unit, crowded));
        }
        // A slice's lists serve all the units, so none of them ends before the last slice.
        let first = job.sums.iter().map(|sum| sum.slices).min().unwrap_or(0);
        (first..job.slicing.count()).try_for_each(|number| match job.kernel {
            Kernel::Sieve => self.sieve_slice(job, slices, number, on_step),
            _ => self.join_slice(job, &block, &slices.get(number), number, on_step),
        })
    }

    fn sieve_slice(
        &mut self,
        job: &mut Job,
        slices: &Slices,
        number: usize,
        on_step: &mut dyn FnMut(&Job),
    ) -> Result<()> {
        let (slice, ring) = (&slices.get(number), slices.ring_from(number));
        let due: Vec<usize> = (0..job.sums.len())
            .filter(|&index| job.sums[index].slices == number)
            .collect();
        let units: Vec<Unit> = due.iter().map(|&index| job.sums[index].unit).collect();
        let mut due = due.into_iter();
        // Taken out, so that the search can stand in for it meanwhile.
        let new = || Sieve::new(self.level, &self.control);
        let mut sieve = self.sieve.take().unwrap_or_else(new);
        let result = sieve.values(self.split, &units, slice, ring, &mut |values| {
            for (value, index) in values.iter().zip(&mut due) {
                self.add_slice(job, index, slice, *value)?;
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
        slice: &Slice,
        number: usize,
        on_step: &mut dyn FnMut(&Job),
    ) -> Result<()> {
        // Taken out, so that the search can stand in for it meanwhile.
        let new = || Join::new(self.level, &self.control);
        let mut join = self.join.take().unwrap_or_else(new);
        let shared = self.shared.take();
        let layout = match &shared {
            Some(parts) => parts.layout(self.split, &join, slice)?,
            None => &join.lay_out(self.split, block, slice)?,
        };
        let mut joining = join.begin(self.split, layout);
        for index in 0..job.sums.len() {
            if job.sums[index].slices == number {
                let value = joining.value(job.sums[index].unit)?;
                self.add_slice(job, index, slice, value)?;
                on_step(job);
            }
        }
        self.join = Some(join);
        Ok(())
    }

    /// Adds a unit's next slice to its sum. Where a kernel has no value for it, the search finds one.
    fn add_slice(
        &mut self,
        job: &mut Job,
        index: usize,
        slice: &Slice,
        value: Option<u128>,
    ) -> Result<()> {
        let unit = job.sums[index].unit;
        let kept = self.split.kept(unit, slice);
        job.is_mixed |= value.is_none() && job.kernel != Kernel::Search;
        let searched = || self.search.value(self.split, unit, &kept);
        job.sums[index].add_slice(value.map_or_else(searched, Ok)?);
        let terms = kept[EVEN].len() * kept[ODD].len();
        self.control.advance(terms as f64 * job.term_share);
        Ok(())
    }

    fn search(
        &mut self,
        job: &mut Job,
        slices: &Slices,
        on_step: &mut dyn FnMut(&Job),
    ) -> Result<()> {
        for index in 0..job.sums.len() {
            for number in job.sums[index].slices..job.slicing.count() {
                self.add_slice(job, index, &slices.get(number), None)?;
                on_step(job);
            }
        }
        Ok(())
    }
}
