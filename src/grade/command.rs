//! Running one command once for each size, and marking what it prints.

use std::collections::BTreeSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path};

use super::advice::{accept_page, advice};
use super::marks::{Mark, Marks, Verdict};
use super::options::{GradeOptions, Want};
use super::quoting::last_lines;
use super::sandbox::cell::Cell;
use super::sandbox::denial::rule_behind;
use super::sandbox::run::{Ending, Launch, Ran};
use super::sandbox::setup::Sandbox;
use super::stubs;
use crate::check::{CheckOptions, Slip, name_slips};
use crate::error::{Conflict, Error, Result};
use crate::notation::ReadOptions;

const PLACEHOLDER: &str = "{}";
const LITERAL_PLACEHOLDER: &str = "{{}}";
/// A script may start one of these, which the command then does not name.
const INTERPRETERS: [&str; 6] = ["python3", "python", "node", "java", "swipl", "ruby"];

/// Runs a program once for each size, and judges what it prints.
///
/// `command` is the program and its arguments, and no shell sees it. The size replaces every `{}`
/// in it, and `{{}}` stands for `{}` itself. If there is no `{}`, the size is a line on standard input.
///
/// The program is [confined](crate::Confinement), and its own files are the current folder.
///
/// ```
/// use queens::{GradeOptions, Verdict};
///
/// # let usual = GradeOptions::default().sizes([1]);
/// # if queens::grade(&["true"], &usual).is_ok() {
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
/// confined or started; or if the control stops the grading. A program that fails is not an error.
pub fn grade(command: &[impl AsRef<OsStr>], options: &GradeOptions) -> Result<Marks> {
    let command: Vec<&OsStr> = command.iter().map(AsRef::as_ref).collect();
    let sizes: BTreeSet<usize> = options.sizes.iter().copied().collect();
    if command.is_empty() || sizes.is_empty() {
        return Err(Conflict::NothingToGrade.into());
    }
    for &size in &sizes {
        options.want.accept(size)?;
    }
    accept_page(options.page.as_deref())?;
    let sandbox = sandbox_for(&command, options)?;
    let mut marks: Vec<Mark> = Vec::new();
    for &size in &sizes {
        options.control.check()?;
        let slow = marks
            .iter()
            .find(|mark| matches!(mark.verdict, Verdict::TooSlow(_)));
        marks.push(match slow {
            Some(slow) => Mark {
                size,
                verdict: Verdict::NotRun(slow.size),
                last_output: Vec::new(),
            },
            None => mark(run(&command, size, &sandbox, options)?, size, options)?,
        });
        options.control.advance(1.0 / sizes.len() as f64);
    }
    if stubs::could_be_stub(marks.iter().map(|mark| (mark.size, mark.score() > 0))) {
        let right = marks.iter_mut().filter(|mark| mark.score() > 0);
        right.for_each(|mark| mark.verdict = Verdict::Unearned);
    }
    let reports = marks.iter().filter_map(|mark| match &mark.verdict {
        Verdict::Right(report) | Verdict::Wrong(report) => Some(&**report),
        _ => None,
    });
    // The report on a single size names its slip already, though with no link.
    let slips = name_slips(
        reports.filter(|_| sizes.len() > 1 || options.page.is_some()),
        &options.control.without_progress(),
    )?;
    let is_wrong = |mark: &&Mark| matches!(mark.verdict, Verdict::Wrong(_));
    let told = |slip: &Slip| {
        let wrong = marks.iter().filter(is_wrong).map(|mark| mark.size);
        format!("{slip}. {}", advice(slip, options.page.as_deref(), wrong))
    };
    let slips = slips.iter().map(told).collect();
    Ok(Marks::new(marks, slips))
}

fn sandbox_for(command: &[&OsStr], options: &GradeOptions) -> Result<Sandbox> {
    let mut sandbox = Sandbox::new(&options.confinement)?;
    for name in INTERPRETERS {
        sandbox.admit_on_path(name);
    }
    // A file that the command names is the program's own. A link could be a student's.
    let is_outside = |path: &Path| path.is_absolute() || path.starts_with(Component::ParentDir);
    for path in command[1..].iter().map(Path::new) {
        if is_outside(path) && path.symlink_metadata().is_ok_and(|about| about.is_file()) {
            sandbox.admit_file(path.to_owned());
        }
    }
    Ok(sandbox)
}

fn run(command: &[&OsStr], size: usize, sandbox: &Sandbox, options: &GradeOptions) -> Result<Ran> {
    let filled = |size| command.iter().map(move |word| with_size(word, size));
    let mut words: Vec<OsString> = filled(size).collect();
    let is_argument = !filled(size).eq(filled(0));
    let mut sandbox = sandbox.clone();
    if let Some(program) = sandbox.admit_program(&words[0]) {
        words[0] = program.into();
    }
    let cell = Cell::new(&sandbox)?;
    let here = env::current_dir().map_err(Error::in_file(Path::new(".")))?;
    let copy = cell.copy_if_closed(&here)?;
    let _strays = options.end_strays.then(Sandbox::adopt_strays);
    let launch = Launch {
        sandbox: &sandbox,
        cell: &cell,
        words,
        input: (!is_argument).then_some(size),
        own: copy.as_ref().map_or(&here, |copy| copy.path()),
        starts_in_own: true,
        writes: None,
        time_limit: options.time_limit,
        output_limit: options.output_limit,
        control: &options.control,
    };
    launch.run()
}

fn with_size(word: &OsStr, size: usize) -> OsString {
    let Some(text) = word.to_str() else {
        return word.to_owned();
    };
    let pieces = text.split(LITERAL_PLACEHOLDER);
    let filled = pieces.map(|piece| piece.replace(PLACEHOLDER, &size.to_string()));
    filled.collect::<Vec<_>>().join(PLACEHOLDER).into()
}

fn mark(ran: Ran, size: usize, options: &GradeOptions) -> Result<Mark> {
    let last_output = match ran.ending {
        Ending::TooSlow => last_lines(&ran.output),
        _ => Vec::new(),
    };
    let verdict = match ran.ending {
        Ending::Exited(status) if status.success() => judge(&ran.output, size, options)?,
        Ending::Exited(status) => Verdict::Crashed {
            status,
            denial: rule_behind(&format!("{status} {}", ran.errors), &options.confinement),
            last_errors: ran.errors,
        },
        Ending::TooSlow => Verdict::TooSlow(options.time_limit),
        Ending::TooMuchOutput => Verdict::TooMuchOutput(options.output_limit),
        Ending::OverLimit(rule) => Verdict::OverLimit(rule),
    };
    Ok(Mark {
        size,
        verdict,
        last_output,
    })
}

fn judge(mut output: &[u8], size: usize, options: &GradeOptions) -> Result<Verdict> {
    let want = options.want;
    let checking = CheckOptions::default()
        .reading(ReadOptions::default().size(size))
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
        Ok(report)
            if report.is_right() && want != Want::Count && stubs::lacks_board(&report, size) =>
        {
            Ok(Verdict::Unreadable(Error::unreadable(
                "there is a count here, but no board",
            )))
        }
        Ok(report) if report.is_right() => Ok(Verdict::Right(Box::new(report))),
        Ok(_) if is_silent && want == Want::One => Ok(Verdict::Silent),
        Ok(report) => Ok(Verdict::Wrong(Box::new(report))),
        Err(error @ (Error::Unreadable { .. } | Error::TooLarge { .. })) => {
            Ok(Verdict::Unreadable(error))
        }
        Err(error) => Err(error),
    }
}
