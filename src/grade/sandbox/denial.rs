//! Telling a student which rule of the confinement a failure ran into.

use super::confinement::{Confinement, MIB};
use crate::base::words::counted;

const MEMORY_SIGNS: [&str; 6] = [
    "memoryerror",
    "bad_alloc",
    "out of memory",
    "cannot allocate memory",
    "allocation failed",
    "memory exhausted",
];
const FILE_SIZE_SIGNS: [&str; 3] = ["file too large", "sigxfsz", "file size limit"];
const DENIAL_SIGNS: [&str; 7] = [
    "permission denied",
    "permissionerror",
    "accessdenied",
    "operation not permitted",
    "eacces",
    "eperm",
    "name resolution",
];

pub fn amount(bytes: usize) -> String {
    match bytes.is_multiple_of(MIB) {
        true => format!("{} MiB", bytes / MIB),
        false => counted(bytes as u128, "byte"),
    }
}

pub fn memory_rule(rules: &Confinement) -> String {
    format!("a run may use {} of memory", amount(rules.memory()))
}

pub fn file_rule(rules: &Confinement) -> String {
    format!("a run may write {} of files", amount(rules.file_bytes()))
}

pub fn process_rule(rules: &Confinement) -> String {
    format!("a run may have {} processes and threads", rules.processes())
}

/// The rule that a program's error message points to. The kernel does not say what it denied.
pub fn rule_behind(message: &str, rules: &Confinement) -> Option<String> {
    let message = message.to_lowercase();
    let shows = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if rules.unconfined {
        None
    } else if shows(&MEMORY_SIGNS) {
        Some(memory_rule(rules))
    } else if shows(&FILE_SIZE_SIGNS) {
        Some(file_rule(rules))
    } else {
        let rule = "a run is confined: it may read its own files and write in the folder $TMPDIR, \
            but not use other files, change a file's mode, use the network or signal other processes";
        shows(&DENIAL_SIGNS).then(|| rule.to_owned())
    }
}
