//! `queens grade`

use std::ffi::OsString;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::{ReportFormat, seconds, size_range, thread_count};
use super::choices::Choices;
use super::console::{Console, say};
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use super::signals;
use super::table::aligned;
use crate::assignment::{Assignment, Class, MarkOptions, mark};
use crate::{Confinement, Control, GradeOptions, Want};

/// More than this is a slip of the keyboard, and each size is a run.
const MOST_SIZES: usize = 1000;

const USAGE: &str = "\
queens grade --assignment <NAME|FILE> <SUBMISSIONS> [--out <FOLDER>]
       queens grade --show-assignment <NAME>
       queens grade --sizes <SIZES> -- <COMMAND>...";

const NOTES: &str = "\
Examples:
  queens grade --assignment prolog moodle-export.zip --out marked/
  queens grade --assignment prolog my-homework.pl
  queens grade --sizes 1..8 --want all -- python3 solution.py {}

For one submission, the exit status is 0 for full marks and 1 for fewer, and the JSON is \
Gradescope's results.json.

Students' code is confined: it writes in a fresh folder, reads its own files and the language's, \
and reaches nothing else. That takes Linux.";

#[derive(clap::Args, Debug)]
#[command(after_help = NOTES, override_usage = USAGE)]
pub struct Args {
    /// Mark by an assignment: prolog, leetcode, clojure, program, or a TOML file
    #[arg(long, value_name = "NAME|FILE", requires = "submissions", conflicts_with_all = ["sizes", "want", "command"])]
    assignment: Option<PathBuf>,
    /// One file, a folder with a file or folder for each student, or the zip that Moodle or Canvas exports
    #[arg(requires = "assignment")]
    submissions: Option<PathBuf>,
    /// Write marks.csv, report.html, feedback/ and feedback.zip there
    #[arg(
        long,
        value_name = "FOLDER",
        requires = "assignment",
        conflicts_with = "command"
    )]
    out: Option<PathBuf>,
    /// The folder or zip is one student's, and not a class
    #[arg(long, requires = "assignment", conflicts_with = "command")]
    single: bool,
    /// How many students to mark at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = thread_count, requires = "assignment", conflicts_with = "command")]
    threads: Option<std::num::NonZeroUsize>,
    /// Print a shipped assignment's TOML, to adapt it
    #[arg(long, value_name = "NAME", exclusive = true)]
    show_assignment: Option<String>,
    /// The sizes to run COMMAND for, each worth a point: 8, 1..8 with both ends included, or a list such as 4,6,8..10
    #[arg(long, requires = "command", value_delimiter = ',', value_parser = size_range)]
    sizes: Vec<RangeInclusive<usize>>,
    /// What COMMAND must print: one solution, all of them, or their count
    #[arg(long, default_value = "one", value_parser = Choices::named("answer", Want::NAMED))]
    want: Want,
    /// Where students find the page. The feedback then links to each slip happening there
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    console: Console,
    /// The program and its arguments, run with no shell. N replaces every {}, or else is a line on standard input. {{}} is a literal {}
    #[arg(last = true, requires = "sizes")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Limits and confinement")]
struct Rules {
    /// Processor time for each run or call [default: the assignment's, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// End a run that writes more than so many MiB to either output [default: 64]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    output_limit: Option<usize>,
    /// Memory for all the processes of a run [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    memory_limit: Option<usize>,
    /// The size of the files that a run writes [default: 64]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    file_limit: Option<usize>,
    /// How many processes and threads a run may have [default: 128]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..))]
    process_limit: Option<u16>,
    /// Let runs read this file or folder too
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    /// Let runs read and write this file or folder too
    #[arg(long, value_name = "PATH")]
    allow_write: Vec<PathBuf>,
    /// Pass on this environment variable
    #[arg(long, value_name = "NAME")]
    allow_env: Vec<String>,
    /// Let runs open connections
    #[arg(long)]
    allow_network: bool,
    /// Let runs signal your other processes
    #[arg(long)]
    allow_signals: bool,
    /// Let runs change the mode of files, which takes in all of yours
    #[arg(long)]
    allow_chmod: bool,
    /// Lift all but the limits on time and output, for code that you trust
    #[arg(long, conflicts_with_all = ["memory_limit", "file_limit", "process_limit"])]
    unconfined: bool,
}

impl Rules {
    fn confinement(&self) -> Confinement {
        Confinement::default()
            .unconfined(self.unconfined)
            .allow_read(self.allow_read.clone())
            .allow_write(self.allow_write.clone())
            .allow_env(self.allow_env.clone())
            .allow_network(self.allow_network)
            .allow_signals(self.allow_signals)
            .allow_chmod(self.allow_chmod)
            .memory_limit(self.memory_limit)
            .file_limit(self.file_limit)
            .process_limit(self.process_limit.map(usize::from))
    }
}

fn mebibytes(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|&count: &usize| count > 0);
    let bytes = count.map(|count| count.saturating_mul(1 << 20));
    bytes.ok_or_else(|| "expected a whole number of MiB, 1 or more".to_owned())
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    match (&args.show_assignment, &args.assignment, &args.submissions) {
        (Some(name), ..) => {
            out.write_all(Assignment::shipped_text(name)?.as_bytes())?;
            Ok(Status::Done)
        }
        (_, Some(assignment), Some(submissions)) => {
            by_assignment(args, assignment, submissions, out)
        }
        _ if args.command.is_empty() || args.submissions.is_some() => Err(Failure::unusable(
            "give --assignment NAME SUBMISSIONS, or --sizes SIZES -- COMMAND",
        )),
        _ => by_command(args, out),
    }
}

/// Runs a grading. The terminal's signals do not reach students' programs, so this process must live to end them.
fn until_stopped<T>(
    args: &Args,
    control: &Control,
    grading: impl FnOnce() -> crate::Result<T>,
) -> Result<T, Failure> {
    signals::cancel_on_hangup_and_quit(control);
    let (marks, signal) = signals::cancelling(control, || args.console.watch(control, grading));
    match (marks, signal) {
        (Ok(_) | Err(crate::Error::Cancelled), Some(status)) => {
            if let Some(folder) = &args.out {
                let folder = folder.display();
                say(&format!(
                    "Stopped. The marks so far are in {folder}, and the same command goes on from there."
                ));
            }
            Err(Failure::silent(status))
        }
        (marks, _) => Ok(marks?),
    }
}

/// A closed pipe must not pass for full marks.
fn ending(written: std::io::Result<()>, is_full: bool) -> Outcome {
    written
        .map_err(Failure::from)
        .or_else(Failure::unless_quiet)?;
    Ok(if is_full { Status::Done } else { Status::No })
}

fn by_command(args: &Args, out: &mut Out) -> Outcome {
    let sizes = args.sizes.iter().cloned().flatten();
    if sizes.clone().nth(MOST_SIZES).is_some() {
        let cause = format!("--sizes is limited to {MOST_SIZES} sizes");
        return Err(Failure::unusable(cause));
    }
    let usual = GradeOptions::default();
    let options = GradeOptions::default()
        .sizes(sizes)
        .want(args.want)
        .time_limit(args.rules.time_limit.unwrap_or(usual.time_limit))
        .output_limit(args.rules.output_limit.unwrap_or(usual.output_limit))
        .confinement(args.rules.confinement())
        .page(args.page.clone())
        .end_strays(true);
    let marks = until_stopped(args, &options.control, || {
        crate::grade(&args.command, &options)
    })?;
    ending(args.format.write(out, &marks), marks.is_full())
}

fn by_assignment(args: &Args, assignment: &Path, submissions: &Path, out: &mut Out) -> Outcome {
    let assignment = Assignment::load(assignment)?;
    let options = MarkOptions::default()
        .out(args.out.clone())
        .single(args.single)
        .threads(args.threads.map_or(0, usize::from))
        .time_limit(args.rules.time_limit)
        .output_limit(args.rules.output_limit)
        .confinement(args.rules.confinement())
        .page(args.page.clone())
        .end_strays(true);
    let class = until_stopped(args, &options.control, || {
        mark(&assignment, submissions, &options)
    })?;
    let is_full = class.students.iter().all(|student| student.is_full());
    if args.format.is_json() {
        return ending(write_json(out, &class.gradescope()?), is_full);
    }
    if class.is_single {
        return ending(write_feedback(out, &class), is_full);
    }
    write_class(out, &class)?;
    args.console.note(&match &args.out {
        Some(folder) => format!(
            "The marks, the feedback and report.html are in {}.",
            folder.display()
        ),
        None => "Nothing was saved; --out FOLDER writes the marks, the feedback and a report."
            .to_owned(),
    });
    Ok(Status::Done)
}

fn write_feedback(out: &mut Out, class: &Class) -> std::io::Result<()> {
    for student in &class.students {
        for doubt in &student.review {
            writeln!(out, "For review: {doubt}.")?;
        }
        write!(out, "{student}")?;
    }
    Ok(())
}

fn write_class(out: &mut Out, class: &Class) -> std::io::Result<()> {
    let mut rows = class.rows();
    for (row, student) in rows.iter_mut().skip(1).zip(&class.students) {
        row.pop();
        row.extend((!student.review.is_empty()).then(|| "yes".to_owned()));
    }
    writeln!(out, "{}\n{}", aligned(&rows, 1), class.summary())
}
