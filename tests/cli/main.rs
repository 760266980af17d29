//! The commands, end to end.

mod annealing_and_genetic;
mod approximate;
mod bad_input;
mod blocks;
mod by_column;
mod check;
mod classics;
#[cfg(target_os = "linux")]
mod clusters;
mod count;
mod debug;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod interruptions;
mod journals;
mod merge;
mod notations;
mod outputs;
mod puzzles;
#[cfg(unix)]
mod recipes;
mod resources;
mod serve;
mod teaching;
mod workings;
#[cfg(target_os = "linux")]
mod writers;

use std::process::Command;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// What one run of the command did.
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Asserts one line of error that names `cause`, no output, and exit status 2.
    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert_eq!(self.err.lines().count(), 1, "{}", self.err);
        assert!(
            self.err.starts_with("error: ") && self.err.contains(cause),
            "{}",
            self.err
        );
    }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(QUEENS);
    command.args(arguments.split(' '));
    command
}

/// Runs `queens` with arguments that are separated by spaces.
fn run(arguments: &str) -> Run {
    Run::of(&mut command(arguments).into())
}

/// The same, with `input` on standard input.
fn run_on(input: impl Into<Vec<u8>>, arguments: &str) -> Run {
    Run::of(assert_cmd::Command::from(command(arguments)).write_stdin(input))
}

/// The output of a run that must succeed.
#[track_caller]
fn output(arguments: &str) -> String {
    let run = run(arguments);
    assert_eq!(run.status, 0, "{arguments}: {}", run.err);
    run.out
}
