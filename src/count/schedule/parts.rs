//! A job in parts, for several threads: each has some of its sets of odd rows.
//!
//! The join lays out the lanes of the even rows once for them all, so small parts cost no more
//! than large ones.

use std::sync::OnceLock;

use super::job::{Job, Sum};
use crate::count::kernel::join::{Join, Layout};
use crate::count::units::piece::piece;
use crate::count::units::split::{Slice, Split};
use crate::error::Result;

pub struct Parts {
    whole: Job,
    /// Where each part's units start, and then where the last one's end.
    starts: Vec<usize>,
    layout: OnceLock<Result<Layout>>,
}

impl Parts {
    /// Up to so many parts, and one at least. A job of the join must have one slice to have more.
    pub fn new(whole: Job, most: usize) -> Self {
        let (sums, mut starts) = (&whole.sums, vec![0]);
        let is_alike = |a: &Sum, b: &Sum| a.unit.odd_rows == b.unit.odd_rows;
        let lens = Vec::from_iter(sums.chunk_by(is_alike).map(<[Sum]>::len));
        let count = most.min(lens.len()).max(1);
        for part in 0..count {
            let len: usize = lens[piece(lens.len(), count, part)].iter().sum();
            starts.push(starts[part] + len);
        }
        Self {
            whole,
            starts,
            layout: OnceLock::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// One of them, as a job of its own.
    pub fn get(&self, part: usize) -> Job {
        Job {
            sums: self.whole.sums[self.starts[part]..self.starts[part + 1]].to_vec(),
            ..self.whole
        }
    }

    /// The first thread to ask lays out the lanes of the one slice, and any other waits for it.
    pub fn layout(&self, split: &Split, join: &Join, slice: &Slice) -> Result<&Layout> {
        let lay_out = || {
            let block = self.whole.block().expect("a part has units");
            join.lay_out(split, &block, slice)
        };
        self.layout
            .get_or_init(lay_out)
            .as_ref()
            .map_err(Clone::clone)
    }
}
