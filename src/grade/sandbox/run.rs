//! One run of a program, within its limits.

use std::ffi::OsString;
use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::cell::Cell;
use super::family::Family;
use super::meter::{Excess, Meter, broken_rule};
use super::setup::Sandbox;
use super::shield::usage_of;
use super::waiting::{POLL_INTERVAL, wait_briefly};
use crate::error::{Error, Result};
use crate::runtime::control::Control;

/// Room for a usual stack trace.
const ERROR_BYTES_KEPT: usize = 4000;
/// The end of a run is seen within this share of its time, and a long one is not looked at too often.
const POLLS_A_RUN: u32 = 16;
const LONGEST_POLL_INTERVAL: Duration = Duration::from_millis(10);
/// What the JVM says of the options that it is given.
const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS";

pub struct Launch<'a> {
    pub sandbox: &'a Sandbox,
    pub cell: &'a Cell,
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// A number to give as a line on standard input.
    pub input: Option<usize>,
    /// The folder of the student's files, which it may read.
    pub own: &'a Path,
    /// Whether it starts there, and not in its fresh folder.
    pub starts_in_own: bool,
    /// What it may write besides its fresh folder.
    pub writes: Option<PathBuf>,
    pub time_limit: Duration,
    pub output_limit: usize,
    pub control: &'a Control,
}

#[derive(Clone, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooMuchOutput,
    /// It was ended for breaking this rule.
    OverLimit(String),
}

pub struct Ran {
    pub ending: Ending,
    /// Its standard output, however it ended.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: String,
}

impl Launch<'_> {
    pub fn run(&self) -> Result<Ran> {
        self.run_in_steps(&mut || None)
    }

    /// `next_step` is asked now and then whether the program has begun another step, and answers
    /// with the time that this step may take.
    pub fn run_in_steps(&self, next_step: &mut dyn FnMut() -> Option<Duration>) -> Result<Ran> {
        let folder = self.cell.fresh_folder()?;
        let running = self.start(folder.path());
        let (mut family, output, errors) = running.map_err(|error| self.cannot_run(&error))?;
        let output = Capture::start(output, self.output_limit, self.output_limit)?;
        let errors = Capture::start(errors, self.output_limit, ERROR_BYTES_KEPT)?;
        let is_flooding = || output.is_over_limit() || errors.is_over_limit();

        let (mut meter, started) = (Meter::start(self.time_limit), Instant::now());
        let ending = loop {
            self.control.check()?;
            if let Some(status) = family.status().map_err(|error| self.cannot_run(&error))? {
                break Ending::Exited(status);
            }
            if is_flooding() {
                break Ending::TooMuchOutput;
            }
            if meter.is_due() {
                match self.sample(family.id(), folder.path(), &mut meter, next_step) {
                    Some(Excess::Time) => break Ending::TooSlow,
                    Some(Excess::Rule(rule)) => break Ending::OverLimit(rule),
                    None => {}
                }
            }
            thread::sleep(
                (started.elapsed() / POLLS_A_RUN).clamp(POLL_INTERVAL, LONGEST_POLL_INTERVAL),
            );
        };
        drop(family);
        wait_briefly(|| output.has_ended() && errors.has_ended());

        let ending = if is_flooding() {
            Ending::TooMuchOutput
        } else {
            ending
        };
        let errors = errors.into_bytes()?;
        let errors = String::from_utf8_lossy(&errors);
        let lines = errors.lines().filter(|line| !line.starts_with(JAVA_NOTICE));
        Ok(Ran {
            ending,
            output: output.into_bytes()?,
            errors: lines.collect::<Vec<_>>().join("\n").trim().to_owned(),
        })
    }

    fn sample(
        &self,
        leader: u32,
        folder: &Path,
        meter: &mut Meter,
        next_step: &mut dyn FnMut() -> Option<Duration>,
    ) -> Option<Excess> {
        let (usage, rules) = (usage_of(leader), &self.sandbox.rules);
        meter.record(usage);
        if let Some(limit) = next_step() {
            meter.restart(limit);
        }
        let limited = usage.filter(|_| !rules.unconfined);
        let rule = limited.and_then(|usage| broken_rule(usage, folder, rules));
        rule.map(Excess::Rule)
            .or(meter.is_over().then_some(Excess::Time))
    }

    /// The running program, its standard output and its standard error.
    fn start(&self, folder: &Path) -> io::Result<(Family, PipeReader, PipeReader)> {
        // The pipe is filled and closed first, so it does not matter whether the program reads it.
        let (its_input, mut feed) = io::pipe()?;
        if let Some(size) = self.input {
            writeln!(feed, "{size}")?;
        }
        drop(feed);
        let ((output, its_output), (errors, its_errors)) = (io::pipe()?, io::pipe()?);
        if let Some(user) = &self.cell.user {
            for pipe in [&its_input, &output, &errors] {
                user.take_pipe(pipe);
            }
        }
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(its_input);
        command.stdout(its_output).stderr(its_errors);
        command.current_dir(if self.starts_in_own { self.own } else { folder });
        if let Some(shield) = self.sandbox.shield {
            command.env_clear().envs(self.sandbox.environment(folder));
            let mut reach = self.sandbox.reach.clone();
            reach.read.push(self.own.to_owned());
            reach.write.push(folder.to_owned());
            reach.write.extend(self.writes.clone());
            let (rules, user) = (&self.sandbox.rules, self.cell.user.as_ref());
            shield.raise(&mut command, rules, &reach, user)?;
        }
        Ok((Family::start(command)?, output, errors))
    }

    fn cannot_run(&self, error: &io::Error) -> Error {
        Error::CannotRun {
            program: self.words[0].to_string_lossy().into(),
            kind: error.kind(),
            message: error.to_string(),
        }
    }
}
