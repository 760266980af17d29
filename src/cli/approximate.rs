//! `queens count --approximate`

use std::io::Write;
use std::time::Duration;

use super::args::{Running, seconds, whole_number};
use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use crate::words::counted;
use crate::{ApproximateOptions, Approximation, Puzzle, Sampling};

/// The options of `count` that are about an exact count.
const EXACT: [&str; 9] = [
    "algorithm",
    "force",
    "unique",
    "estimate",
    "checkpoint",
    "shard",
    "blocks",
    "kernel",
    "simd",
];

#[derive(clap::Args, Debug)]
pub struct Approximating {
    /// Do not count exactly: sample boards, and print about how many solutions there are, with a 95% interval
    #[arg(long, conflicts_with_all = EXACT)]
    approximate: bool,
    /// How long --approximate samples [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// Let --approximate take K samples, however long they take; the result is then the same each time
    #[arg(long, value_name = "K", conflicts_with = "seconds")]
    #[arg(value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    samples: Option<usize>,
    /// Which samples --approximate draws [default: 0]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Approximating {
    /// Starts the clock, if an approximate count is asked for.
    pub fn options(&self, running: &Running) -> Result<Option<ApproximateOptions>, Failure> {
        if !self.approximate {
            let given = [
                self.seconds.map(|_| "--seconds"),
                self.samples.map(|_| "--samples"),
                self.seed.map(|_| "--seed"),
            ];
            return match given.into_iter().flatten().next() {
                Some(option) => Err(Failure::unusable(format!(
                    "{option} means nothing to an exact count; it needs --approximate"
                ))),
                None => Ok(None),
            };
        }
        let default = ApproximateOptions::default();
        let sampling = (self.samples.map(Sampling::Samples)).or(self.seconds.map(Sampling::For));
        let (sampling, seed) = (
            sampling.unwrap_or(default.sampling),
            self.seed.unwrap_or(default.seed),
        );
        Ok(Some(
            default
                .sampling(sampling)
                .seed(seed)
                .threads(running.threads())
                .control(running.control()),
        ))
    }
}

/// Prints one line for each puzzle, as it is done. In a table each starts with its size.
pub fn run(
    puzzles: Vec<Puzzle>,
    options: &ApproximateOptions,
    (is_json, is_table): (bool, bool),
    console: Console,
    out: &mut Out,
) -> Outcome {
    let mut lacks_samples = false;
    for puzzle in puzzles {
        options.control.next_stage();
        let about = console.watch(&options.control, || crate::approximate(puzzle, options))?;
        match (is_json, is_table) {
            (true, _) => write_json(out, &about)?,
            (false, true) => writeln!(out, "{} {about}", about.size)?,
            (false, false) => writeln!(out, "{about}")?,
        }
        out.flush()?;
        lacks_samples |= about.interval.is_none();
        if !is_table && about.interval.is_some() {
            console.note(&origin(&about));
        }
    }
    match lacks_samples {
        true => Err(Failure::new(
            Status::Unfinished,
            "There are too few samples for an interval; give more --seconds or --samples. For a tight puzzle, `solve` and `count` may be quicker.",
        )),
        false => Ok(Status::Done),
    }
}

fn origin(about: &Approximation) -> String {
    match about.samples {
        0 => "A short search went through every board, so there was no need to sample.".to_owned(),
        samples => format!(
            "This is an estimate from {}, and not a count. --seed {} --samples {samples} gives it again.",
            counted(samples as u128, "sample"),
            about.seed
        ),
    }
}
