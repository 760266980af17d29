//! What a program is asked, and within which limits.

use std::str::FromStr;
use std::time::Duration;

use super::sandbox::confinement::Confinement;
use crate::error::{Conflict, Error, Result, names, within};
use crate::runtime::control::Control;
use crate::runtime::setters::setters;

/// What a program is asked to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Want {
    /// A solution, or that there is none. Any further boards must be solutions too.
    One,
    /// Every solution, once, in any order.
    All,
    /// The number of solutions.
    Count,
}

impl Want {
    /// Each, with the name that it is parsed from.
    pub const NAMED: [(&str, Self); 3] = [
        ("one", Self::One),
        ("all", Self::All),
        ("count", Self::Count),
    ];

    /// Fails if no answer for this size could be judged.
    pub(super) fn accept(self, size: usize) -> Result<()> {
        if size == 0 {
            return Err(Conflict::GradingSizeZero.into());
        }
        let (job, largest) = match self {
            Self::One => ("grading a board", 30_000_000),
            Self::All => ("grading every solution", 16),
            Self::Count => ("grading a count", 29),
        };
        within(job, largest, "rows", size)
    }
}

/// By the name of its variant, in any letter case.
impl FromStr for Want {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::pick("answer", text, Self::NAMED.into_iter(), &[])
    }
}

/// What [`grade`](crate::grade) asks of a program. By default, one solution for each N from 1 to 8.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GradeOptions {
    /// The sizes, each worth one point. One that is given twice counts once.
    pub sizes: Vec<usize>,
    /// What the program must print.
    pub want: Want,
    /// How much processor time one run may take. The default is 10 seconds. One that only waits is
    /// ended after three times as long. Off Linux, it is time by the clock.
    pub time_limit: Duration,
    /// How many bytes one run may write to each of its two outputs. The default is 64 MiB.
    pub output_limit: usize,
    /// What the program may do.
    pub confinement: Confinement,
    /// On Linux, also end the processes that leave an unconfined program's process group, as daemons do.
    ///
    /// Every child that this process gains during a run is taken for one of them. So set it only
    /// if nothing else starts a process meanwhile.
    pub end_strays: bool,
    /// The address of [the page](crate::Slip::address), to which the feedback then links for each slip.
    pub page: Option<String>,
    /// Stops the grading, and the program with it.
    pub control: Control,
}

setters!(GradeOptions {
    set want: Want,
    set time_limit: Duration,
    set output_limit: usize,
    set confinement: Confinement,
    set end_strays: bool,
    maybe page: String,
    set control: Control,
});

impl Default for GradeOptions {
    fn default() -> Self {
        Self {
            sizes: (1..=8).collect(),
            want: Want::One,
            time_limit: Duration::from_secs(10),
            output_limit: 64 << 20,
            confinement: Confinement::default(),
            end_strays: false,
            page: None,
            control: Control::default(),
        }
    }
}

impl GradeOptions {
    /// Sets [`sizes`](#structfield.sizes).
    #[must_use]
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = usize>) -> Self {
        self.sizes = sizes.into_iter().collect();
        self
    }
}
