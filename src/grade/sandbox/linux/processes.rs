//! What `/proc` says of the processes of a run.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use super::super::usage::Usage;

/// Places in a `stat` file, from 0 after the program's name.
const STATE: usize = 0;
const TIMES: [usize; 4] = [11, 12, 13, 14];
const THREADS: usize = 17;
const RESIDENT_PAGES: usize = 21;

/// The usage of the session that this process leads, with that of the children which it has reaped.
pub fn usage_of(leader: u32) -> Option<Usage> {
    let (mut usage, mut ticks) = (Usage::default(), 0);
    for entry in fs::read_dir("/proc").ok()?.flatten() {
        let process = entry
            .file_name()
            .to_str()
            .and_then(|name| name.parse().ok());
        if process.map(session_of) != Some(leader as i32) {
            continue;
        }
        let fields = stat_of(&entry.path());
        let number = |place: usize| -> usize {
            let field = fields.get(place);
            field.and_then(|field| field.parse().ok()).unwrap_or(0)
        };
        ticks += TIMES.map(number).iter().sum::<usize>();
        usage.threads += number(THREADS).max(1);
        usage.memory += number(RESIDENT_PAGES) * page_size();
        usage.is_busy = usage.is_busy || is_busy(&fields) || has_busy_thread(&entry.path());
    }
    let seconds = ticks as f64 / clock_ticks_per_second() as f64;
    usage.processor_time = Duration::from_secs_f64(seconds);
    Some(usage)
}

/// This costs a fraction of reading the `stat` of every process on the machine.
#[expect(
    unsafe_code,
    reason = "rustix's own cannot return the session 0 of a kernel thread"
)]
fn session_of(process: i32) -> i32 {
    // SAFETY: it takes a number and returns one.
    unsafe { libc::getsid(process) }
}

fn stat_of(folder: &Path) -> Vec<String> {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    // The program chooses its own name, brackets and all.
    let fields = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(fields)
        .split_whitespace()
        .map(String::from)
        .collect()
}

fn is_busy(fields: &[String]) -> bool {
    fields
        .get(STATE)
        .is_some_and(|state| state == "R" || state == "D")
}

fn has_busy_thread(process: &Path) -> bool {
    let mut threads = fs::read_dir(process.join("task"))
        .into_iter()
        .flatten()
        .flatten();
    threads.any(|thread| is_busy(&stat_of(&thread.path())))
}

/// How many threads the whole machine has, or 0 if it does not say.
pub fn all_threads() -> usize {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let count = load
        .split_once('/')
        .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    count.unwrap_or(0)
}
