//! Cutting blocks of units into jobs, and putting those in order.
//!
//! Jobs are numbered, heavy ones first, and made from their number alone. So the hundred million
//! units of the largest board need no list.

use super::balance::balanced;
use super::band::Band;
use super::job::{Job, Slicing, Sum};
use crate::count::settings::{Kernel, Settings};
use crate::count::units::block::Block;
use crate::count::units::split::{Split, Unit};
use crate::error::{Error, Result};
use crate::runtime::memory;
use crate::runtime::notice::Notice;

pub struct Schedule<'a> {
    split: &'a Split,
    /// Each with the number of its first job.
    bands: Vec<(usize, Band)>,
    pub jobs: usize,
    /// Estimated nanoseconds, on one thread.
    pub work: f64,
}

impl<'a> Schedule<'a> {
    /// `kernel` has the kernel of each layer.
    pub fn new(
        split: &'a Split,
        blocks: &[Block],
        kernel: &dyn Fn(usize) -> Kernel,
        threads: usize,
    ) -> Self {
        let bands = blocks
            .iter()
            .flat_map(|block| Band::all(split, block, kernel(block.layer)));
        Self::of(split, bands.collect(), threads)
    }

    pub fn of(split: &'a Split, bands: Vec<Band>, threads: usize) -> Self {
        let work: f64 = bands.iter().map(|band| band.work).sum();
        let bands = balanced(split, bands, threads);
        let mut jobs = 0;
        let numbered = |band: Band| {
            let first = jobs;
            jobs += band.jobs();
            (first, band)
        };
        let bands = bands.into_iter().map(numbered).collect();
        Self {
            split,
            bands,
            jobs,
            work,
        }
    }

    pub fn bands(&self) -> impl Iterator<Item = &Band> + Clone {
        self.bands.iter().map(|(_, band)| band)
    }

    /// So many threads, if each can hold the largest job. Otherwise fewer, if the settings allow.
    pub fn threads_that_fit(&self, wanted: usize, settings: &Settings) -> Result<usize> {
        let bytes = self.bands.iter().map(|(_, band)| band.bytes as usize);
        match memory::ensure_for_threads(bytes.max().unwrap_or(0), wanted) {
            Err(Error::OutOfMemory {
                threads_that_fit: Some(threads),
                ..
            }) if settings.fewer_threads_if_needed => {
                settings
                    .control
                    .tell(Notice::FewerThreads { threads, wanted });
                Ok(threads)
            }
            fitting => fitting.map(|()| wanted),
        }
    }

    fn band_of(&self, job: usize) -> &(usize, Band) {
        &self.bands[self.bands.partition_point(|&(first, _)| first <= job) - 1]
    }

    /// How many threads may share one job.
    pub fn parts_of(&self, job: usize) -> usize {
        self.band_of(job).1.parts
    }

    /// The same for all of them.
    pub fn parts(&self) -> usize {
        self.bands().map(|band| band.jobs() * band.parts).sum()
    }

    /// The wanted units of the job with a number below [`jobs`](Self::jobs). There may be none.
    pub fn job(&self, number: usize, is_wanted: &dyn Fn(Unit) -> bool) -> Job {
        let (first, band) = self.band_of(number);
        let block = band.block(self.split, number - first);
        let last = block.even_rows[block.even_rows.len() - 1];
        let classes = self.split.reach(block.layer, last).classes;
        let wanted = block.units(self.split).filter(|&unit| is_wanted(unit));
        Job {
            kernel: band.kernel,
            is_mixed: false,
            slicing: match band.kernel == Kernel::Sieve && self.split.is_of_empty_board() {
                true => Slicing::in_rings(classes),
                false => Slicing::new(classes, band.slice_sides),
            },
            sums: wanted.map(Sum::empty).collect(),
            term_share: band.term_cost / self.work,
        }
    }

    /// The share of all the work that one term of a unit is.
    pub fn term_share(&self, unit: Unit) -> f64 {
        let holds = |band: &&Band| band.units.holds(unit);
        let band = self.bands().find(holds);
        band.map_or(0.0, |band| band.term_cost / self.work)
    }

    /// The job at the point `share`, from 0 to 1, of the estimated work; and the chance that a
    /// uniformly random `share` gives it.
    pub fn job_at(&self, share: f64) -> Option<(Job, f64)> {
        let mut rest = share * self.work;
        for (first, band) in &self.bands {
            if rest < band.work {
                let (offset, chance) = band.job_at(rest / band.work);
                let job = self.job(first + offset, &|_| true);
                return Some((job, chance * band.work / self.work));
            }
            rest -= band.work;
        }
        None
    }
}
