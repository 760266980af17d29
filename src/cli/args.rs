//! The options that commands share, and one clear line for an argument that cannot be used.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::{IntErrorKind, NonZeroUsize};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::error::ErrorKind;
use serde::Serialize;

use super::choices::Choices;
use super::console::Console;
use super::deadline;
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use crate::MOST_THREADS;
use crate::Tuning;
use crate::is_quick_by_first_fail;
use crate::notation::{Format, WriteOptions};
use crate::words::{quantity, rounded};
use crate::{Algorithm, Control, CountOptions, InstructionSet, Kernel, Need, Puzzle};

/// The options of every command that searches.
#[derive(clap::Args, Debug)]
pub struct Running {
    /// The most threads to use [default: the cores that the process may use]
    #[arg(long, value_name = "T", value_parser = thread_count, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    /// Give up after so long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    pub console: Console,
}

impl Running {
    /// As the library's setters take it: 0 for all the cores.
    pub fn threads(&self) -> usize {
        self.threads.map_or(0, NonZeroUsize::get)
    }

    /// Starts the clock.
    pub fn control(&self) -> Control {
        let console = self.console;
        self.timeout.inspect(|&timeout| deadline::enforce(timeout));
        let control = self
            .timeout
            .map_or_else(Control::default, Control::with_timeout);
        control.on_notice(move |notice| console.tell(notice))
    }

    /// Starts the clock of a count. A number of threads that the user named is not lowered.
    pub fn counting(&self) -> CountOptions {
        CountOptions::default()
            .threads(self.threads())
            .fewer_threads_if_needed(self.threads.is_none())
            .control(self.control())
    }
}

/// The choice of an algorithm.
#[derive(clap::Args, Debug)]
pub struct Method {
    /// The algorithm; gt, perm and inc are short for the first three [default: the best for the job]
    #[arg(long, short, value_name = "NAME", value_parser = algorithms())]
    pub algorithm: Option<Algorithm>,
    /// Run the algorithm even if it must go through more than 10^10 candidates
    #[arg(long, requires = "algorithm")]
    pub force: bool,
}

impl Method {
    /// Refuses a teaching algorithm that would take too long, and warns of any other hopeless
    /// search. `instead` names what the command runs by default.
    pub fn guard(
        &self,
        puzzle: &Puzzle,
        need: Need,
        console: Console,
        instead: &str,
    ) -> Result<(), Failure> {
        let effort = crate::effort(puzzle, self.algorithm, need)?;
        if let Some(algorithm) = self
            .algorithm
            .filter(|_| effort.calls_for_the_default() && !self.force)
        {
            return Err(Failure::unusable(format!(
                "{algorithm} {effort}; leave out --algorithm to use {instead}, or add --force to run it anyway"
            )));
        }
        if effort.is_hopeless() {
            let steps = quantity(rounded(effort.candidates(), 2));
            let cure = cure(puzzle, need);
            console.note(&format!(
                "note: this may never finish: the whole search has about {steps} steps{cure}"
            ));
        }
        Ok(())
    }
}

/// What is quick where a search is hopeless, as the end of a sentence.
fn cure(puzzle: &Puzzle, need: Need) -> &'static str {
    match need {
        Need::First(wanted) if is_quick_by_first_fail(puzzle, wanted) => {
            "; `-a first-fail` is quick here, but gives the solutions in another order"
        }
        Need::First(_) => "; `queens solve` is the quickest way to one solution",
        Need::All if is_quick_by_first_fail(puzzle, 10) => {
            "; `list -a first-fail --limit 10` quickly gives some solutions, in another order, and `count --approximate` about how many there are"
        }
        Need::All => {
            "; `queens solve` is the quickest way to one solution, and `count --approximate` estimates how many there are"
        }
    }
}

/// The options of a local search.
#[derive(clap::Args, Debug)]
pub struct LocalSearch {
    /// Choose at random; the same number gives the same result [a local search's default: 0]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Let hill-climbing make up to K moves in a row that leave the board no better
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    pub sideways: Option<u64>,
    /// Let hill-climbing or min-conflicts start again up to K times when it is stuck [default: 0; in compare's table, 1000]
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    pub restarts: Option<u64>,
    /// The temperature at which annealing starts; it gives up at 0.01 [default: 1]
    #[arg(long, value_name = "T", value_parser = decimal, allow_negative_numbers = true)]
    temperature: Option<f64>,
    /// What annealing multiplies the temperature by after each try [default: 0.999]
    #[arg(long, value_name = "FACTOR", value_parser = decimal, allow_negative_numbers = true)]
    cooling: Option<f64>,
    /// The boards in each generation of genetic [default: 20]
    #[arg(long, value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    population: Option<usize>,
    /// The chance, from 0 to 1, that genetic moves one queen of a child [default: 0.8]
    #[arg(long, value_name = "RATE", value_parser = decimal, allow_negative_numbers = true)]
    mutation: Option<f64>,
    /// Let genetic breed up to K generations [default: 1000]
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    generations: Option<u64>,
}

impl LocalSearch {
    pub fn tuning(&self) -> Tuning {
        Tuning::default()
            .seed(self.seed)
            .sideways(self.sideways)
            .restarts(self.restarts)
            .temperature(self.temperature)
            .cooling(self.cooling)
            .population(self.population)
            .mutation(self.mutation)
            .generations(self.generations)
    }
}

/// The short forms of two values of a command's `--format`.
#[derive(clap::Args, Debug)]
pub struct Shorthand {
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Short for --format csv
    #[arg(long, conflicts_with_all = ["format", "json"])]
    csv: bool,
}

impl Shorthand {
    /// The one of these that was asked for, if either was.
    pub fn pick<T>(&self, json: T, csv: T) -> Option<T> {
        self.json.then_some(json).or(self.csv.then_some(csv))
    }
}

/// The notation of the boards that a command prints.
#[derive(clap::Args, Debug)]
pub struct BoardFormat {
    /// How to write each board
    #[arg(long, short, value_parser = formats())]
    format: Option<Format>,
    #[command(flatten)]
    shorthand: Shorthand,
    /// The number to write for the first column [default: 1]
    #[arg(long, value_parser = bases())]
    base: Option<u32>,
    /// Lists give the row of each column's queen. The boards and their order stay the same
    #[arg(long)]
    by_column: bool,
}

impl BoardFormat {
    pub fn options(&self, default: Format) -> WriteOptions {
        let short = self.shorthand.pick(Format::Json, Format::Csv);
        let format = short.or(self.format).unwrap_or(default);
        WriteOptions::default()
            .format(format)
            .base(self.base)
            .by_column(self.by_column)
    }
}

/// The choice between text and JSON, for a command that prints a report.
#[derive(clap::Args, Debug)]
pub struct ReportFormat {
    /// How to write the result [default: text]
    #[arg(long, short, value_parser = Choices::named("format", [("text", false), ("json", true)]))]
    format: Option<bool>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl ReportFormat {
    pub fn is_json(&self) -> bool {
        self.json || self.format == Some(true)
    }

    pub fn write(&self, out: &mut Out, report: &(impl Display + Serialize)) -> io::Result<()> {
        match self.is_json() {
            true => write_json(out, report),
            false => write!(out, "{report}"),
        }
    }
}

pub fn whole_number<T: FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error: std::num::ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => "it is too large".to_owned(),
            _ => "expected a whole number, 0 or more".to_owned(),
        })
}

fn decimal(text: &str) -> Result<f64, String> {
    text.parse()
        .map_err(|_| "expected a number, such as 0.5".to_owned())
}

/// `8`, or `4..12` with both ends included.
pub fn size_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match [first, last.trim_start_matches('=')].map(|end| end.trim().parse()) {
        [Ok(first), Ok(last)] if first <= last => Ok(first..=last),
        [Ok(_), Ok(_)] => Err("the smaller size must come first".to_owned()),
        _ => Err("expected a whole number, or a range such as 4..12".to_owned()),
    }
}

pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = text
        .parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("expected a whole number from 1 to {MOST_THREADS}"))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds above 0, such as 30 or 0.5".to_owned())
}

pub fn algorithms() -> Choices<Algorithm> {
    Choices::named(
        "algorithm",
        Algorithm::ALL
            .iter()
            .map(|&algorithm| (algorithm.name(), algorithm)),
    )
    .aliases(Algorithm::SHORT_NAMES)
}

fn formats() -> Choices<Format> {
    Choices::named("format", Format::NAMED)
}

pub fn bases() -> Choices<u32> {
    Choices::named("base", [("0", 0), ("1", 1)])
}

pub fn kernels() -> Choices<Kernel> {
    Choices::named(
        "kernel",
        [Kernel::Auto, Kernel::Join, Kernel::Search, Kernel::Sieve].map(|k| (k.name(), k)),
    )
}

pub fn instruction_sets() -> Choices<InstructionSet> {
    Choices::named(
        "instruction set",
        InstructionSet::ALL.map(|set| (set.name(), set)),
    )
}

/// Prints the help that was asked for, or turns the parser's error into one line.
pub fn explain(error: &clap::Error, out: &mut Out) -> Outcome {
    let text = error.render().to_string();
    if !error.use_stderr() {
        out.write_all(text.as_bytes())?;
        return Ok(Status::Done);
    }
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        let _ = io::stderr().write_all(text.as_bytes());
        return Ok(Status::Unusable);
    }
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let cause = paragraphs.take_while(|p| !p.starts_with("Usage:") && !p.starts_with("For more"));
    let unfolded = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    Err(Failure::unusable(
        cause.map(unfolded).collect::<Vec<_>>().join("; "),
    ))
}
