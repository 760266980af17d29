//! The validator of `examples/validator`, alone and under Kattis's own tools.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::{Desk, QUEENS, Run};

const FOLDER: &str = "queens/output_validators/queens";

/// The binary has lost its run bit, as under DOMjudge.
fn with_validator() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path(FOLDER)).unwrap();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/validator");
    // A copy that this process wrote could not be run while another test's fork holds it open.
    let mut copy = Command::new("cp");
    copy.args([
        &format!("{example}/build"),
        &format!("{example}/run"),
        QUEENS,
    ]);
    assert!(copy.arg(desk.path(FOLDER)).status().unwrap().success());
    fs::set_permissions(
        desk.path(FOLDER).join("queens"),
        Permissions::from_mode(0o644),
    )
    .unwrap();
    desk
}

#[test]
fn only_the_student_s_fault_is_43() {
    let desk = with_validator();
    Run::of(&mut Command::new(desk.path(FOLDER).join("build"))).assert(0, "queens");
    for (input, flags, printed, status, message) in [
        ("4\n", "", "3 1 4 2\n", 42, "Right"),
        (
            "4\r\n",
            "case_sensitive float_tolerance 1e-6",
            "3 1 4 2\n",
            42,
            "Right",
        ),
        ("4\n", "--count", "2\n", 42, "Right"),
        ("4\n", "", "2\n", 43, "no board"),
        ("4\n", "", "1 2 3 4\n", 43, "attack"),
        (
            "4\n",
            "space_change_sensitive --complete",
            "3 1 4 2\n",
            43,
            "missing",
        ),
        ("4\n", "", "\0\0\0\0", 43, "not a text file"),
        ("4\n", "--compelte", "3 1 4 2\n", 1, "--compelte"),
        ("4\n", "complete", "3 1 4 2\n", 1, "The validator failed"),
        ("four\n", "", "3 1 4 2\n", 1, "does not start with N"),
    ] {
        desk.write("1.in", input);
        desk.write("output", printed);
        desk.write("feedback/judgemessage.txt", "");
        let line = format!("{FOLDER}/run 1.in 1.ans feedback/ {flags} < output");
        let run = Run::of(
            Command::new("sh")
                .args(["-c", &line])
                .current_dir(desk.path("")),
        );
        let said = desk.read("feedback/judgemessage.txt");
        assert!(
            run.status == status && said.contains(message),
            "{flags} {printed}: {} {said}",
            run.status
        );
    }
}

#[test]
#[ignore = "needs problemtools, with its verifyproblem in VERIFYPROBLEM"]
fn problemtools_accepts_and_rejects_by_it() {
    let desk = with_validator();
    let right = include_str!("../submissions/program/prompt.c");
    for (name, text) in [
        (
            "problem.yaml",
            "name: Queens\nvalidation: custom\nvalidator_flags: case_sensitive --complete\nlimits:\n  time_multiplier: 100\n",
        ),
        (
            "problem_statement/problem.en.tex",
            "\\problemname{Queens}\n",
        ),
        ("data/secret/1.in", "4\n"),
        ("data/secret/1.ans", "2 4 1 3\n3 1 4 2\n"),
        ("submissions/accepted/right.c", right),
        (
            "submissions/wrong_answer/wrong.c",
            &right.replace("columns[r] != c && ", ""),
        ),
    ] {
        desk.write(&format!("queens/{name}"), text);
    }
    let mut verify = Command::new(std::env::var_os("VERIFYPROBLEM").unwrap());
    let run = Run::of(verify.arg(desk.path("queens")).args(["-p", "submissions"]));
    run.assert(0, "right.c (C) OK: AC");
    run.assert(0, "wrong.c (C) OK: WA");
}
