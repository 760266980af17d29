//! Which thread gets which part of which job.
//!
//! A thread stays with its job, part after part, and then begins the next. Once all are begun, it
//! helps with the one that has most left. So the threads end together, however wrong the model is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::time::Duration;

/// `T` is what the parts of one job share.
pub struct Dealer<T> {
    unbegun: Range<usize>,
    /// The jobs that are begun, and have parts left.
    open: Vec<Open<T>>,
    dealt: usize,
}

struct Open<T> {
    job: usize,
    shared: T,
    parts: Range<usize>,
    threads: usize,
}

pub struct Deal<T> {
    pub job: usize,
    pub shared: T,
    pub part: usize,
    /// How many parts were dealt before it.
    pub number: usize,
}

impl<T: Clone> Dealer<T> {
    pub fn new(jobs: usize) -> Self {
        Self {
            unbegun: 0..jobs,
            open: Vec::new(),
            dealt: 0,
        }
    }

    /// The next part for a thread whose last was of the job `last`. `begin` gives what a job's parts
    /// share, and how many they are: one at least.
    pub fn deal(
        &mut self,
        last: Option<usize>,
        begin: impl FnOnce(usize) -> (T, usize),
    ) -> Option<Deal<T>> {
        let own = self.open.iter().position(|open| Some(open.job) == last);
        let index = own.or_else(|| self.begin(begin)).or_else(|| self.help())?;
        let open = &mut self.open[index];
        let deal = Deal {
            job: open.job,
            shared: open.shared.clone(),
            part: open.parts.next()?,
            number: self.dealt,
        };
        if open.parts.is_empty() {
            self.open.swap_remove(index);
        }
        self.dealt += 1;
        Some(deal)
    }

    fn begin(&mut self, begin: impl FnOnce(usize) -> (T, usize)) -> Option<usize> {
        let job = self.unbegun.next()?;
        let (shared, parts) = begin(job);
        self.open.push(Open {
            job,
            shared,
            parts: 0..parts,
            threads: 1,
        });
        Some(self.open.len() - 1)
    }

    fn help(&mut self) -> Option<usize> {
        let left_each = |open: &Open<T>| open.parts.len() / open.threads;
        let index = (0..self.open.len()).max_by_key(|&at| left_each(&self.open[at]))?;
        self.open[index].threads += 1;
        Some(index)
    }
}

/// When the last part ends on so many cores, from the times of each job's parts. Its first makes
/// what they share, so the others wait for that one.
pub fn end_of_last(jobs: &[Vec<Duration>], cores: usize) -> Duration {
    let (mut dealer, mut ready) = (Dealer::new(jobs.len()), vec![Duration::ZERO; jobs.len()]);
    let mut cores = BinaryHeap::from(vec![Reverse((Duration::ZERO, None)); cores]);
    while let Some(mut first_free) = cores.peek_mut()
        && let Reverse((now, last)) = *first_free
        && let Some(Deal { job, part, .. }) = dealer.deal(last, |job| ((), jobs[job].len()))
    {
        let end = now.max(ready[job]) + jobs[job][part];
        if part == 0 {
            ready[job] = end;
        }
        *first_free = Reverse((end, Some(job)));
    }
    let ends = cores.into_iter().map(|Reverse((end, _))| end);
    ends.max().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end(jobs: &[&[u64]], cores: usize) -> u64 {
        let seconds = |parts: &&[u64]| parts.iter().copied().map(Duration::from_secs).collect();
        end_of_last(&Vec::from_iter(jobs.iter().map(seconds)), cores).as_secs()
    }

    #[test]
    fn each_job_goes_to_the_core_that_is_free_first() {
        let ends = [1, 2, 3, 9].map(|cores| end(&[&[3], &[2], &[2], &[4], &[1]], cores));
        assert_eq!(ends, [12, 7, 6, 4]);
    }

    #[test]
    fn idle_cores_help_with_a_job_once_its_first_part_is_done() {
        let ends = [1, 2, 3, 9].map(|cores| end(&[&[3, 2, 2, 2, 2], &[1]], cores));
        assert_eq!(ends, [12, 7, 7, 5]);
    }
}
