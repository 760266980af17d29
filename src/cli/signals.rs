//! SIGINT and SIGTERM end the process with the statuses 130 and 143.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

pub fn exit_on_signals() {
    let always = Arc::new(AtomicBool::new(true));
    for signal in [SIGINT, SIGTERM] {
        // Should this fail, the signal still ends the process.
        let _ = flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&always));
    }
}
