//! Running a whole process, and what it cost.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

#[derive(Clone, Debug)]
pub struct Run {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
    pub status: Option<i32>,
    pub output: String,
}

impl Run {
    /// Stops the benchmark unless the output has `answer` as a number or a word of its own.
    pub fn checked(self, answer: &str) -> Self {
        // Digits may be in groups.
        let output = self.output.replace([',', '\'', '_'], "");
        let found = output
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == answer);
        assert!(
            found && self.status == Some(0),
            "expected {answer}, but got {self:?}"
        );
        self
    }
}

/// `queens` with arguments that are separated by spaces.
pub fn queens(arguments: &str) -> Command {
    let mut command = Command::new(QUEENS);
    command.args(arguments.split(' '));
    command
}

/// Runs a command, and keeps its output.
pub fn run(command: &mut Command) -> Run {
    run_to(command, Stdio::piped())
}

pub fn run_to(command: &mut Command, out: Stdio) -> Run {
    let start = Instant::now();
    let spawned = command.stdout(out).stderr(Stdio::null()).spawn();
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let mut output = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut output)
            .expect("the output is text");
    }
    let end = child.wait4().expect("the process can be waited for");
    Run {
        seconds: start.elapsed().as_secs_f64(),
        cpu_seconds: (end.rusage.utime + end.rusage.stime).as_secs_f64(),
        mebibytes: end.rusage.maxrss as f64 / f64::from(1 << 20),
        status: end.status.code(),
        output,
    }
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2.0
}

/// Prints the median time and the peak memory of some runs, as a row of a table.
pub fn print_row(job: &str, runs: impl Iterator<Item = Run>) {
    let runs: Vec<Run> = runs.collect();
    let memory = runs.iter().map(|run| run.mebibytes).fold(0.0, f64::max);
    let seconds = median(runs.iter().map(|run| run.seconds).collect());
    println!("| {job} | {seconds:.4} s | {memory:.0} MiB |");
}
