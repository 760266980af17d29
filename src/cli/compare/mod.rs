//! `queens compare`

mod costs;
mod profile;
mod records;
mod table;
mod trials;

use std::io::Write;
use std::ops::RangeInclusive;

use self::records::Records;
use self::table::TextTable;
use super::args::{LocalSearch, Running, Shorthand, algorithms, size_range, whole_number};
use super::choices::Choices;
use super::failure::{Failure, Outcome, Status};
use super::output::Out;
use crate::teach::{CompareOptions, Plot, TrialOptions};
use crate::{Algorithm, Control, Result, teach};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The size of the board, or a range of sizes such as 4..12
    #[arg(value_name = "N", value_parser = size_range, allow_negative_numbers = true)]
    sizes: RangeInclusive<usize>,
    /// Only these algorithms. One that is named may try up to 10^10 squares [default: all]
    #[arg(long, short, value_name = "NAMES", value_delimiter = ',', value_parser = algorithms())]
    algorithm: Vec<Algorithm>,
    /// Run every search, however long it takes, and estimate none
    #[arg(long, conflicts_with = "trials")]
    force: bool,
    /// Give the nodes at each depth of the whole tree instead
    #[arg(long, conflicts_with = "trials")]
    profile: bool,
    /// Instead, run the local searches from K random boards, and say how often they succeed
    #[arg(long, value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    trials: Option<usize>,
    #[command(flatten)]
    local: LocalSearch,
    /// How to write the result; svg is a plot on a logarithmic scale
    #[arg(long, short, default_value = "text", value_parser = layouts())]
    format: Layout,
    #[command(flatten)]
    shorthand: Shorthand,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Text,
    Json,
    Csv,
    Svg,
}

fn layouts() -> Choices<Layout> {
    use Layout::{Csv, Json, Svg, Text};
    Choices::named(
        "format",
        [("text", Text), ("json", Json), ("csv", Csv), ("svg", Svg)],
    )
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let short = args.shorthand.pick(Layout::Json, Layout::Csv);
    let layout = short.unwrap_or(args.format);
    let (console, control) = (args.running.console, &args.running.control());
    let comparison = Comparison::new(args, control);
    // A range is written size by size, so its end is refused before anything is.
    comparison.accept(*args.sizes.end())?;
    if layout == Layout::Svg {
        let plot = console.watch(control, || comparison.plot(args.sizes.clone()))?;
        write!(out, "{plot}")?;
        return Ok(Status::Done);
    }
    let mut all_records = Records::new();
    for size in args.sizes.clone() {
        let (table, records) = console.watch(control, || comparison.figures(size))?;
        let is_first = size == *args.sizes.start();
        match layout {
            Layout::Json => all_records.extend(records),
            Layout::Csv => records::write_csv(out, &records, is_first)?,
            _ if is_first => write!(out, "{table}")?,
            _ => write!(out, "\n{table}")?,
        }
        out.flush()?;
    }
    if layout == Layout::Json {
        writeln!(out, "{}", serde_json::Value::from(all_records))?;
    }
    Ok(Status::Done)
}

/// Which of the library's comparisons the arguments ask for.
enum Comparison {
    Costs(CompareOptions),
    Profiles(CompareOptions),
    Trials(TrialOptions),
}

impl Comparison {
    fn new(args: &Args, control: &Control) -> Self {
        let (algorithms, tuning) = (args.algorithm.iter().copied(), args.local.tuning());
        if let Some(trials) = args.trials {
            let options = TrialOptions::default()
                .algorithms(algorithms)
                .trials(trials)
                .tuning(tuning)
                .threads(args.running.threads())
                .control(control.clone());
            return Self::Trials(options);
        }
        let options = CompareOptions::default()
            .algorithms(algorithms)
            .force(args.force)
            .tuning(tuning)
            .control(control.clone());
        if args.profile {
            Self::Profiles(options)
        } else {
            Self::Costs(options)
        }
    }

    fn accept(&self, largest: usize) -> Result<()> {
        match self {
            Self::Costs(options) => options.select(largest).map(drop),
            Self::Profiles(options) => options.select_exact(largest).map(drop),
            Self::Trials(options) => options.select(largest).map(drop),
        }
    }

    fn figures(&self, size: usize) -> Result<(TextTable, Records)> {
        Ok(match self {
            Self::Costs(options) => {
                let costs = teach::compare(size, options)?;
                (costs::table(size, &costs, options), records::of(&costs))
            }
            Self::Profiles(options) => {
                let profiles = teach::profiles(size, options)?;
                (profile::table(&profiles), records::of(&profiles))
            }
            Self::Trials(options) => {
                let rates = teach::trials(size, options)?;
                (
                    trials::table(size, options.trials, &rates),
                    records::of(&rates),
                )
            }
        })
    }

    fn plot(&self, sizes: RangeInclusive<usize>) -> std::result::Result<Plot, Failure> {
        match self {
            Self::Costs(options) => Ok(teach::plot_growth(sizes, options)?),
            Self::Profiles(options) if sizes.start() == sizes.end() => {
                Ok(teach::profiles(*sizes.start(), options)?.plot())
            }
            Self::Profiles(_) => Err(Failure::unusable("a plot of the profile is for one N")),
            Self::Trials(_) => Err(Failure::unusable(
                "--trials has no plot; use text, --json or --csv",
            )),
        }
    }
}
