//! Running someone's program once for each size, and marking what it prints.

mod capture;
#[cfg_attr(not(any(unix, windows)), path = "no_family.rs")]
mod family;
#[cfg(feature = "serde")]
mod gradescope;
mod marks;
mod run;
#[cfg(target_os = "linux")]
mod strays;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

pub use self::marks::{Mark, Marks, Verdict};
use crate::check::CheckOptions;
use crate::error::{Conflict, Error, Result, names, within};
use crate::notation::ReadOptions;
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
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("one", Self::One),
        ("all", Self::All),
        ("count", Self::Count),
    ];

    /// Fails if no answer for this size could be judged.
    fn accept(self, size: usize) -> Result<()> {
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

/// What [`grade`] asks of a program. By default, one solution for each N from 1 to 8.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GradeOptions {
    /// The sizes, each worth one point. One that is given twice counts once.
    pub sizes: Vec<usize>,
    /// What the program must print.
    pub want: Want,
    /// How long one run may take, by the clock. The default is 10 seconds.
    pub time_limit: Duration,
    /// How many bytes one run may write to each of its two outputs. The default is 64 MiB.
    pub output_limit: usize,
    /// On Linux, also end the processes that leave the program's process group, as daemons do.
    ///
    /// Every child that this process gains during a run is taken for one of them. So set it only
    /// if nothing else starts a process meanwhile.
    pub end_strays: bool,
    /// Stops the grading, and the program with it.
    pub control: Control,
}

setters!(GradeOptions {
    set want: Want,
    set time_limit: Duration,
    set output_limit: usize,
    set end_strays: bool,
    set control: Control,
});

impl Default for GradeOptions {
    fn default() -> Self {
        Self {
            sizes: (1..=8).collect(),
            want: Want::One,
            time_limit: Duration::from_secs(10),
            output_limit: 64 << 20,
            end_strays: false,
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

/// Runs a program once for each size, and judges what it prints, strictly.
///
/// `command` is the program and its arguments, and no shell sees it. The size replaces every `{}`
/// in it. If there is none, the size is a line on standard input.
///
/// **This is no sandbox.** The program can do whatever the caller can.
///
/// ```
/// use queens::{GradeOptions, Verdict};
///
/// # if cfg!(unix) {
/// let marks = queens::grade(&["echo", "[2,4,1,3]"], &GradeOptions::default().sizes([4]))?;
/// assert!(marks.is_full());
///
/// let marks = queens::grade(&["sh", "-c", "exit {}"], &GradeOptions::default().sizes(4..=5))?;
/// assert_eq!((marks.score(), marks.max_score()), (0, 2));
/// assert!(matches!(marks.each()[0].verdict, Verdict::Crashed { .. }));
/// # }
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If a size cannot be judged, which is found before anything runs; if the program cannot be
/// started; or if the control stops the grading. A program that fails is not an error.
pub fn grade(command: &[impl AsRef<OsStr>], options: &GradeOptions) -> Result<Marks> {
    let command: Vec<&OsStr> = command.iter().map(AsRef::as_ref).collect();
    let (mut sizes, mut seen) = (options.sizes.clone(), HashSet::new());
    sizes.retain(|&size| seen.insert(size));
    if command.is_empty() || sizes.is_empty() {
        return Err(Conflict::NothingToGrade.into());
    }
    for &size in &sizes {
        options.want.accept(size)?;
    }
    let mut marks = Vec::new();
    for &size in &sizes {
        options.control.check()?;
        let verdict = match run::run(&command, size, options)? {
            Ok(output) => judge(&output, size, options)?,
            Err(failure) => failure,
        };
        marks.push(Mark { size, verdict });
        options.control.advance(1.0 / sizes.len() as f64);
    }
    Ok(Marks::new(marks))
}

fn judge(mut output: &[u8], size: usize, options: &GradeOptions) -> Result<Verdict> {
    let want = options.want;
    let checking = CheckOptions::default()
        .reading(ReadOptions::default().size(size))
        .strict(true)
        .complete(want == Want::All)
        .count(want == Want::Count)
        .allow_repeats(want == Want::One)
        .control(options.control.without_progress());
    let is_silent = output.trim_ascii().is_empty();
    match want {
        Want::Count if is_silent => return Ok(Verdict::Silent),
        Want::One if is_silent => output = b"No solution\n",
        _ => {}
    }
    match crate::check::check(output, &checking) {
        Ok(report) if report.is_right() => Ok(Verdict::Right(Box::new(report))),
        Ok(_) if is_silent && want == Want::One => Ok(Verdict::Silent),
        Ok(report) => Ok(Verdict::Wrong(Box::new(report))),
        Err(error @ (Error::Unreadable { .. } | Error::TooLarge { .. })) => {
            Ok(Verdict::Unreadable(error))
        }
        Err(error) => Err(error),
    }
}
