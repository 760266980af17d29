//! Standard error: notes, and the progress of a long job.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::cures;
use crate::words::{duration, printable};
use crate::{Control, Notice};

/// A job that ends sooner needs no report.
const FIRST_REPORT: Duration = Duration::from_secs(1);
/// Often enough to look alive.
const BAR_INTERVAL: Duration = Duration::from_millis(200);
/// Often enough to see in a log that a job is not stuck.
const LONGEST_LINE_INTERVAL: Duration = Duration::from_secs(60);
/// As fine as the percentage beside the bar.
const BAR_STEPS: u64 = 1000;

/// The bar that is on the screen, which must make way for a note.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Writes one line to standard error. If that is closed, there is nobody to tell.
pub fn say(message: &str) {
    let write = || drop(writeln!(io::stderr(), "{}", printable(message)));
    match BAR.lock().ok().and_then(|bar| bar.clone()) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Console {
    /// Report progress as plain lines, for a log
    #[arg(long, conflicts_with = "quiet")]
    progress: bool,
    /// Print no progress and no notes
    #[arg(long, short)]
    quiet: bool,
}

impl Console {
    pub fn note(self, message: &str) {
        if !self.quiet {
            say(message);
        }
    }

    /// `--quiet` does not hide a warning of damage.
    pub fn tell(self, notice: &Notice) {
        if notice.is_warning() || !self.quiet {
            say(&cures::for_notice(notice));
        }
    }

    /// Like [`watch`](Self::watch), but draws no bar among results that stream to a terminal.
    pub fn beside_output<T>(self, control: &Control, job: impl FnOnce() -> T) -> T {
        if io::stdout().is_terminal() && !self.progress {
            return job();
        }
        self.watch(control, job)
    }

    /// Runs a job, and shows its progress once it has taken a second.
    pub fn watch<T>(self, control: &Control, job: impl FnOnce() -> T) -> T {
        if self.quiet || !(self.progress || io::stderr().is_terminal()) {
            return job();
        }
        let report = if self.progress {
            report_in_lines
        } else {
            report_on_bar
        };
        thread::scope(|scope| {
            let (_running, ended) = channel();
            // Without a thread for it, the job still runs.
            let _ = thread::Builder::new().spawn_scoped(scope, move || report(control, &ended));
            job()
        })
    }
}

fn still_running(ended: &Receiver<()>, wait: Duration) -> bool {
    ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
}

fn report_in_lines(control: &Control, ended: &Receiver<()>) {
    let (start, mut stage) = (Instant::now(), Stage::new());
    // Further apart as the job goes on, so that a log of weeks stays readable.
    while still_running(
        ended,
        (start.elapsed() / 8).clamp(FIRST_REPORT, LONGEST_LINE_INTERVAL),
    ) {
        say(&stage.describe(control.progress()));
    }
}

fn report_on_bar(control: &Control, ended: &Receiver<()>) {
    let mut stage = Stage::new();
    if !still_running(ended, FIRST_REPORT) {
        return;
    }
    let style = ProgressStyle::with_template("{bar:24} {wide_msg}").expect("a valid template");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    let _ = BAR.lock().map(|mut shown| *shown = Some(bar.clone()));
    loop {
        bar.set_position((control.progress() * BAR_STEPS as f64) as u64);
        bar.set_message(stage.describe(control.progress()));
        if !still_running(ended, BAR_INTERVAL) {
            let _ = BAR.lock().map(|mut shown| shown.take());
            return bar.finish_and_clear();
        }
    }
}

/// The stage that a job is in. Progress starts again with each.
struct Stage {
    start: Instant,
    done: f64,
}

impl Stage {
    fn new() -> Self {
        Self {
            start: Instant::now(),
            done: 0.0,
        }
    }

    fn describe(&mut self, done: f64) -> String {
        if done < std::mem::replace(&mut self.done, done) {
            self.start = Instant::now();
        }
        describe(done, self.start.elapsed().as_secs_f64())
    }
}

fn describe(done: f64, seconds: f64) -> String {
    if done == 0.0 || done == 1.0 {
        return format!("working for {}", duration(seconds));
    }
    let left = duration(seconds * (1.0 - done) / done);
    format!(
        "{:.1}% done in {}, about {left} left",
        100.0 * done,
        duration(seconds)
    )
}
