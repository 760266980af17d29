//! Running someone's program once for each size, and marking what it prints.

mod capture;
#[cfg_attr(not(any(unix, windows)), path = "no_family.rs")]
mod family;
#[cfg(feature = "serde")]
mod gradescope;
mod marks;
mod options;
mod run;
#[cfg(target_os = "linux")]
mod strays;
mod waiting;

use std::collections::HashSet;
use std::ffi::OsStr;

pub use self::marks::{Mark, Marks, Verdict};
pub use self::options::{GradeOptions, Want};
use crate::check::CheckOptions;
use crate::error::{Conflict, Error, Result};
use crate::notation::ReadOptions;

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
