//! `--debug`: what the library logs, as lines on standard error.

use log::{LevelFilter, Log, Metadata, Record};

use super::console::say;

struct Lines;

impl Log for Lines {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("queens")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            say(&format!("debug: {}", record.args()));
        }
    }

    fn flush(&self) {}
}

pub fn start() {
    // This fails only in a program that has a logger of its own, which then gets the lines.
    let _ = log::set_logger(&Lines);
    log::set_max_level(LevelFilter::Debug);
}
