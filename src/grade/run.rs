//! One run of a program, within its limits.

use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, Write};
use std::process::Command;
use std::thread;
use std::time::Instant;

use super::capture::Capture;
use super::family::Family;
use super::marks::Verdict;
use super::options::GradeOptions;
use super::waiting::{POLL_INTERVAL, wait_briefly};
use crate::error::{Error, Result};

const PLACEHOLDER: &str = "{}";
/// Room for a usual stack trace.
const ERROR_BYTES_KEPT: usize = 2000;

/// The program's standard output if it ended well, and otherwise the verdict.
pub fn run(
    words: &[&OsStr],
    size: usize,
    options: &GradeOptions,
) -> Result<std::result::Result<Vec<u8>, Verdict>> {
    let filled: Vec<OsString> = words.iter().map(|word| with_size(word, size)).collect();
    let cannot_run = |error: io::Error| Error::CannotRun {
        program: filled[0].to_string_lossy().into(),
        kind: error.kind(),
        message: error.to_string(),
    };
    let input = (filled == words).then_some(size);
    let limit = options.output_limit;

    #[cfg(target_os = "linux")]
    let strays = options.end_strays.then(super::strays::Strays::adopt);
    let (mut family, output, errors) = start(&filled, input).map_err(cannot_run)?;
    let output = Capture::start(output, limit, limit)?;
    let errors = Capture::start(errors, limit, ERROR_BYTES_KEPT)?;
    let is_flooding = || output.is_over_limit() || errors.is_over_limit();

    let started = Instant::now();
    let status = loop {
        options.control.check()?;
        let status = family.status().map_err(cannot_run)?;
        if status.is_some() || is_flooding() || started.elapsed() >= options.time_limit {
            break status;
        }
        thread::sleep(POLL_INTERVAL);
    };
    drop(family);
    #[cfg(target_os = "linux")]
    drop(strays);
    wait_briefly(|| output.has_ended() && errors.has_ended());

    if is_flooding() {
        return Ok(Err(Verdict::TooMuchOutput(limit)));
    }
    let (output, errors) = (output.into_bytes()?, errors.into_bytes()?);
    Ok(match status {
        None => Err(Verdict::TooSlow(options.time_limit)),
        Some(status) if status.success() => Ok(output),
        Some(status) => Err(Verdict::Crashed {
            status,
            last_errors: String::from_utf8_lossy(&errors).trim().to_owned(),
        }),
    })
}

fn with_size(word: &OsStr, size: usize) -> OsString {
    match word.to_str() {
        Some(text) => text.replace(PLACEHOLDER, &size.to_string()).into(),
        None => word.to_owned(),
    }
}

/// The running program, its standard output and its standard error.
fn start(words: &[OsString], input: Option<usize>) -> io::Result<(Family, PipeReader, PipeReader)> {
    // The pipe is filled and closed first, so it does not matter whether the program reads it.
    let (its_input, mut feed) = io::pipe()?;
    if let Some(size) = input {
        writeln!(feed, "{size}")?;
    }
    drop(feed);
    let ((output, its_output), (errors, its_errors)) = (io::pipe()?, io::pipe()?);
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(its_input);
    command.stdout(its_output).stderr(its_errors);
    Ok((Family::start(command)?, output, errors))
}
