//! `queens grade`

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::args::{ReportFormat, seconds, size_range};
use super::choices::Choices;
use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use super::signals;
use crate::{GradeOptions, Want};

/// More than this is a slip of the keyboard, and each size is a run.
const MOST_SIZES: usize = 1000;

const NOTES: &str = "\
Example: queens grade --sizes 1..8 --want all -- python3 solution.py {}

Each size is worth one point. The exit status is 0 for full marks and 1 for fewer. The JSON is \
Gradescope's results.json.

This is no sandbox: the program can do whatever you can. Run one that you do not trust in a \
container or a virtual machine.";

#[derive(clap::Args, Debug)]
#[command(after_help = NOTES)]
pub struct Args {
    /// The sizes to run: 8, 1..8 with both ends included, or a list such as 4,6,8..10
    #[arg(long, required = true, value_delimiter = ',', value_parser = size_range)]
    sizes: Vec<RangeInclusive<usize>>,
    /// What the program must print: one solution, all of them, or their count
    #[arg(long, default_value = "one", value_parser = Choices::named("answer", Want::NAMED))]
    want: Want,
    /// End a run, and all that it started, after so long [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// End a run that writes more than so many MiB to either output [default: 64]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    output_limit: Option<usize>,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    console: Console,
    /// The program and its arguments, run with no shell. N replaces every {}, or else is a line on standard input
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

fn mebibytes(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|&count: &usize| count > 0);
    let bytes = count.map(|count| count.saturating_mul(1 << 20));
    bytes.ok_or_else(|| "expected a whole number of MiB, 1 or more".to_owned())
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let sizes = args.sizes.iter().cloned().flatten();
    if sizes.clone().nth(MOST_SIZES).is_some() {
        let cause = format!("--sizes is limited to {MOST_SIZES} sizes");
        return Err(Failure::unusable(cause));
    }
    let usual = GradeOptions::default();
    let options = GradeOptions::default()
        .sizes(sizes)
        .want(args.want)
        .time_limit(args.time_limit.unwrap_or(usual.time_limit))
        .output_limit(args.output_limit.unwrap_or(usual.output_limit))
        .end_strays(true);
    let control = &options.control;
    // The terminal's signals do not reach the program, so this process must live to end it.
    signals::cancel_on_hangup_and_quit(control);
    let grading = || crate::grade(&args.command, &options);
    let (marks, signal) = signals::cancelling(control, || args.console.watch(control, grading));
    if let Some(status) = signal {
        return Err(Failure::silent(status));
    }
    let marks = marks?;
    let written = args.format.write(out, &marks).map_err(Failure::from);
    // A closed pipe must not pass for full marks.
    written.or_else(Failure::unless_quiet)?;
    Ok(match marks.is_full() {
        true => Status::Done,
        false => Status::No,
    })
}
