//! Marking a class. It needs SWI-Prolog.

use std::fs;
use std::process::Command;

use crate::Options;
use crate::measure::{print_row, queens, run};

const STUDENTS: usize = 200;
/// Every predicate of these runs until it is ended.
const ENDLESS: usize = 5;
const TEXTBOOK: &str = include_str!("../../tests/submissions/prolog/textbook.pl");
const LIBRARY: &str = include_str!("../../tests/submissions/prolog/library.pl");
const STUBS: &str = include_str!("../../tests/submissions/prolog/stubs.pl");

/// Of ten students who finish, eight are right, one has a slip, and one has only stubs.
fn submission(student: usize) -> String {
    match student % 10 {
        _ if student.is_multiple_of(STUDENTS / ENDLESS) => {
            let looping = "safe(_) :- repeat, fail.\nno_attack(_, _, _) :- repeat, fail.\n";
            format!("{looping}{TEXTBOOK}")
        }
        0..6 => TEXTBOOK.to_owned(),
        6 | 7 => LIBRARY.to_owned(),
        8 => TEXTBOOK.replace("    Other - Q =\\= Gap,\n", ""),
        _ => STUBS.to_owned(),
    }
}

pub fn class(options: &Options) {
    if Command::new("swipl").arg("--version").output().is_err() {
        return println!("Marking a class is left out: swipl is not installed.");
    }
    let folder = tempfile::tempdir().expect("a scratch folder can be made");
    for student in 0..STUDENTS {
        let file = folder.path().join(format!("student{student}.pl"));
        fs::write(file, submission(student)).expect("a scratch file can be written");
    }
    println!("| Job | Time | Memory |");
    let runs = (0..options.rounds).map(|_| {
        let mut grading = queens("grade --assignment prolog --out");
        let run = run(grading.arg(folder.path().join("marked")).arg(folder.path()));
        let full = run
            .output
            .lines()
            .filter(|row| row.ends_with(" 100"))
            .count();
        assert_eq!(full, STUDENTS * 8 / 10 - ENDLESS, "{}", run.output);
        run
    });
    print_row(
        &format!("{STUDENTS} Prolog submissions, {ENDLESS} of which never end"),
        runs,
    );
}
