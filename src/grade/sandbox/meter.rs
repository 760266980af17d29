//! Holding a run to its limits, in a way that does not depend on what else the machine is doing.

use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::confinement::Confinement;
use super::denial::{file_rule, memory_rule, process_rule};
use super::usage::Usage;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);
/// A run that sleeps, or waits for input, is ended after so many times its limit.
const WAITING_FACTOR: u32 = 3;
/// And any run after so many, for work that no living process is charged with.
const CLOCK_FACTOR: u32 = 100;
/// What an entry of a folder costs a disk, however small it is.
const LEAST_FILE_BYTES: u64 = 4096;

/// Why a run must end.
pub enum Excess {
    Time,
    /// It broke this rule.
    Rule(String),
}

/// The time of one step of a run.
pub struct Meter {
    limit: Duration,
    last_sample: Instant,
    processor_time: Duration,
    /// What earlier steps had taken.
    spent_before: Duration,
    waited: Duration,
    elapsed: Duration,
}

impl Meter {
    pub fn start(limit: Duration) -> Self {
        Self {
            limit,
            last_sample: Instant::now(),
            processor_time: Duration::ZERO,
            spent_before: Duration::ZERO,
            waited: Duration::ZERO,
            elapsed: Duration::ZERO,
        }
    }

    pub fn is_due(&self) -> bool {
        self.last_sample.elapsed() >= SAMPLE_INTERVAL
    }

    /// Begins the next step, with a limit of its own.
    pub fn restart(&mut self, limit: Duration) {
        self.limit = limit;
        self.spent_before = self.processor_time;
        (self.waited, self.elapsed) = (Duration::ZERO, Duration::ZERO);
    }

    /// Where the system tells no usage, all the time that has passed counts as the processor's.
    pub fn record(&mut self, usage: Option<Usage>) {
        // A longer gap is the grader's own: it was stopped, or got no processor.
        let passed = self.last_sample.elapsed().min(2 * SAMPLE_INTERVAL);
        self.last_sample = Instant::now();
        self.elapsed += passed;
        match usage {
            Some(usage) => {
                self.processor_time = self.processor_time.max(usage.processor_time);
                self.waited += passed * u32::from(!usage.is_busy);
            }
            None => self.processor_time += passed,
        }
    }

    pub fn is_over(&self) -> bool {
        self.processor_time - self.spent_before >= self.limit
            || self.waited >= self.limit.saturating_mul(WAITING_FACTOR)
            || self.elapsed >= self.limit.saturating_mul(CLOCK_FACTOR)
    }
}

/// The limit that a run which writes in `folder` has passed. The kernel limits each process and
/// each file, and this limits their sums.
pub fn broken_rule(usage: Usage, folder: &Path, rules: &Confinement) -> Option<String> {
    let mut room = Some(rules.file_bytes() as u64);
    let mut entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let is_full = entries.any(|entry| {
        let bytes = entry.metadata().map_or(0, |about| about.len());
        room = room.and_then(|room| room.checked_sub(bytes.max(LEAST_FILE_BYTES)));
        room.is_none()
    });
    if usage.threads > rules.processes() {
        Some(process_rule(rules))
    } else if usage.memory > rules.memory() {
        Some(memory_rule(rules))
    } else {
        is_full.then(|| file_rule(rules))
    }
}
