//! How a class is marked.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::file::{Limit, Limits};
use crate::grade::options::GradeOptions;
use crate::grade::sandbox::confinement::{Confinement, MIB};
use crate::runtime::control::Control;
use crate::runtime::setters::setters;

/// How [`mark`](super::mark) works. A limit that is set here, or in the confinement, replaces the assignment's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MarkOptions {
    /// The folder for `marks.csv`, `report.html`, `feedback/` and `feedback.zip`.
    pub out: Option<PathBuf>,
    /// The folder or zip is one student's, and not a class.
    pub single: bool,
    /// How much processor time one call or run may take.
    pub time_limit: Option<Duration>,
    /// How many bytes one run may write to each of its outputs.
    pub output_limit: Option<usize>,
    /// What the students' code may do.
    pub confinement: Confinement,
    /// As for [`GradeOptions`](crate::GradeOptions#structfield.end_strays).
    pub end_strays: bool,
    /// As for [`GradeOptions`](crate::GradeOptions#structfield.page).
    pub page: Option<String>,
    /// How many students to mark at once. The default is one for each core.
    pub threads: NonZeroUsize,
    /// Stops the marking. What is done by then is written to `out`, and the same call goes on from there.
    pub control: Control,
}

setters!(MarkOptions {
    maybe out: PathBuf,
    set single: bool,
    maybe time_limit: Duration,
    maybe output_limit: usize,
    set confinement: Confinement,
    set end_strays: bool,
    maybe page: String,
    count threads,
    set control: Control,
});

impl Default for MarkOptions {
    fn default() -> Self {
        Self {
            out: None,
            single: false,
            time_limit: None,
            output_limit: None,
            confinement: Confinement::default(),
            end_strays: false,
            page: None,
            threads: crate::runtime::parallel::cores(),
            control: Control::default(),
        }
    }
}

/// The limits that hold, and all else in the options that a student's result depends on.
#[derive(Clone, Debug)]
pub struct Terms {
    time: Duration,
    /// Code that never ends shows it on the smallest boards, and need not be given long there.
    time_below_4: Option<Duration>,
    pub output: usize,
    pub confinement: Confinement,
    pub page: Option<String>,
}

impl Terms {
    pub fn time(&self, size: usize) -> Duration {
        self.time_below_4.filter(|_| size < 4).unwrap_or(self.time)
    }

    pub fn usual_time(&self) -> Duration {
        self.time
    }
}

impl MarkOptions {
    pub(super) fn terms(&self, limits: Limits) -> Terms {
        let usual = GradeOptions::default();
        let bytes = |limit: Option<Limit>| limit.map(|limit| (limit.0 * MIB as f64) as usize);
        let seconds = |limit: Option<Limit>| limit.map(|limit| Duration::from_secs_f64(limit.0));
        let processes = limits.processes.map(|limit| limit.0.ceil() as usize);
        let given = &self.confinement;
        Terms {
            time: self
                .time_limit
                .or(seconds(limits.time))
                .unwrap_or(usual.time_limit),
            time_below_4: seconds(limits.time_below_4).filter(|_| self.time_limit.is_none()),
            output: self
                .output_limit
                .or(bytes(limits.output))
                .unwrap_or(usual.output_limit),
            confinement: given
                .clone()
                .memory_limit(given.memory_limit.or(bytes(limits.memory)))
                .file_limit(given.file_limit.or(bytes(limits.files)))
                .process_limit(given.process_limit.or(processes)),
            page: self.page.clone(),
        }
    }
}
