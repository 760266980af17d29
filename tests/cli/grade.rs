//! `queens grade`, on submissions written in the shell. `tests/grading` has the confinement.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::{QUEENS, Run, command, run};

fn grading(options: &str, script: &str) -> Command {
    let mut command = command(&format!("grade --unconfined {options} -- sh -c"));
    command.arg(script).env("QUEENS", QUEENS);
    command
}

fn grade(options: &str, script: &str) -> Run {
    Run::of(&mut grading(options, script).into())
}

/// Asserts that the only size fails, for this reason.
#[track_caller]
fn assert_fails(options: &str, script: &str, reason: &str) {
    let run = grade(options, script);
    assert_eq!(
        (run.status, run.out.lines().count()),
        (1, 2),
        "{}{}",
        run.out,
        run.err
    );
    assert!(run.out.contains(reason), "{}", run.out);
}

#[track_caller]
fn assert_full_marks(options: &str, script: &str) {
    let run = grade(options, script);
    assert_eq!(run.status, 0, "{script}: {}{}", run.out, run.err);
}

fn signal(name: &str, process: &str) -> bool {
    let script = format!("kill -{name} {process} 2> /dev/null");
    let status = Command::new("sh").args(["-c", &script]).status();
    status.unwrap().success()
}

/// Waits for a submission to write its child's process number.
fn child_in(file: &Path) -> String {
    eventually(|| fs::read_to_string(file).is_ok_and(|text| text.ends_with('\n')));
    fs::read_to_string(file).unwrap().trim().to_owned()
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let pause = || thread::sleep(Duration::from_millis(10));
    assert!((0..3000).any(|_| holds() || (pause(), false).1));
}

#[test]
fn the_size_is_an_argument_or_a_line_of_input() {
    for script in [
        r#""$QUEENS" list {}"#,
        r#"! read -r n && "$QUEENS" list {}"#,
        r#"echo 'How many queens?'; read -r n && "$QUEENS" list $n"#,
    ] {
        assert_full_marks("--sizes 1,4..8 --want all", script);
    }
}

#[test]
fn no_output_is_every_solution_of_a_board_that_has_none() {
    let run = grade("--sizes 2..4 --want all", "true");
    assert!(run.out.contains("2 of 2 solutions missing"), "{}", run.out);
    assert!(run.out.contains("N = 3  0/1  no point"), "{}", run.out);
    assert!(run.out.ends_with("Score: 0 of 3.\n"), "{}", run.out);
    assert_full_marks("--sizes 1..3 --want all", "[ {} != 1 ] || echo '[1]'");
}

#[test]
fn after_a_slow_size_no_larger_one_runs() {
    let run = grade(
        "--sizes 5,4 --time-limit 0.2",
        "echo so far; while :; do :; done",
    );
    let told = "ended after 0.2 s\n    so far\nN = 5  0/1  not run: N = 4 was too slow\n";
    assert!(run.out.contains(told), "{}", run.out);
}

#[test]
fn the_slip_is_named_from_all_the_sizes() {
    let script = "case {} in 4) echo 24 ;; 5) echo 120 ;; esac";
    let out = grade("--sizes 4,5 --want count", script).out;
    assert!(
        out.contains("\nLikely bug: there is no diagonal test"),
        "{out}"
    );
    assert_fails("--sizes 8", "echo 92", "a count here, but no board");
}

#[test]
fn doubled_braces_stay_literal() {
    let script = r#"read -r n && [ "$(echo '{{}}' | wc -c)" -eq 3 ] && [ '{{}}' != $n ] && "$QUEENS" list $n"#;
    assert_full_marks("--sizes 4", script);
}

#[test]
fn one_solution_may_be_silence_or_several_boards() {
    assert_full_marks("--sizes 1..6", r#""$QUEENS" list {} --limit 2"#);
    assert_full_marks("--sizes 3", "echo No solution");
    assert_fails("--sizes 4", "echo", "wrong: it printed nothing");
    assert_fails("--sizes 4", "echo '[2,4,1,3]'; echo '[1,2,3,4]'", "attack");
}

#[test]
fn counts_are_judged_strictly_and_one_board_may_repeat() {
    assert_full_marks("--sizes 1..8 --want count", r#""$QUEENS" count {}"#);
    assert_fails("--sizes 8 --want count", "echo 91", "wrong");
    assert_fails("--sizes 3 --want count", "true", "printed nothing");
    let miscounting = r#""$QUEENS" list 6; echo 'Total solutions: 5'"#;
    assert_fails("--sizes 6 --want all", miscounting, "wrong");
    assert_full_marks("--sizes 4", "echo '[2,4,1,3]'; echo '[2,4,1,3]'");
}

#[test]
fn each_failure_has_its_reason() {
    let some = r#""$QUEENS" list {} --limit 3"#;
    assert_fails("--sizes 6 --want all", some, "1 of 4 solutions missing");
    assert_fails("--sizes 4", r"printf 'a\0\0\0b'", "unreadable: ");
    let crash = "echo '[2,4,1,3]'; seq 9999 >&2; echo Oops >&2; exit 7";
    assert_fails("--sizes 4", crash, "7): 9998 | 9999 | Oops\n");
    assert_fails("--sizes 4", "kill -KILL $$", "SIGKILL");
    assert_fails("--sizes 4 --time-limit 0.1", "sleep 600", "too slow");
    let closed = "exec >&- 2>&-; sleep 600";
    assert_fails("--sizes 4 --time-limit 0.1", closed, "too slow");
    for flood in ["yes", "yes >&2", "trap '' PIPE; yes; sleep 600"] {
        assert_fails("--sizes 4 --output-limit 1", flood, "output: over 1 MiB");
    }
}

#[test]
fn no_child_outlives_its_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut starts = vec!["sh"];
    starts.extend(cfg!(target_os = "linux").then_some("setsid sh"));
    for start in starts {
        for (limit, end, status) in [(60, "echo '[2,4,1,3]'", 0), (2, "wait", 1)] {
            let script = format!(
                "{start} -c 'sleep 600 & echo $! > child; wait' &
                 until [ -s child ]; do sleep 0.01; done; {end}"
            );
            let mut command = grading(&format!("--sizes 4 --time-limit {limit}"), &script);
            let output = command.current_dir(&folder).output().unwrap();
            assert_eq!(output.status.code(), Some(status), "{script}");
            let file = folder.path().join("child");
            let child = child_in(&file);
            eventually(|| !signal("0", &child));
            fs::remove_file(file).unwrap();
        }
    }
}

#[test]
fn a_signal_ends_the_submission_too() {
    for (name, status) in [("INT", 130), ("TERM", 143), ("HUP", 3)] {
        let folder = tempfile::tempdir().unwrap();
        let script = "trap '' INT TERM HUP; sleep 600 & echo $! > child; wait";
        let mut command = grading("--sizes 4 --time-limit 600", script);
        let command = command.current_dir(&folder).stderr(Stdio::null());
        let mut grader = command.spawn().unwrap();
        let child = child_in(&folder.path().join("child"));
        assert!(signal(name, &grader.id().to_string()));
        assert_eq!(grader.wait().unwrap().code(), Some(status));
        eventually(|| !signal("0", &child));
    }
}

#[test]
fn a_bad_request_is_refused_before_anything_runs() {
    let folder = tempfile::tempdir().unwrap();
    for (options, cause) in [
        ("--sizes 4,17 --want all", "limited to 16"),
        ("--sizes 4,30 --want count", "limited to 29"),
        ("--sizes 4,0", "start at 1"),
        ("--sizes 8..4", "smaller size"),
        ("--sizes 4,,6", "whole number"),
        ("--sizes 1..99999999999", "1000 sizes"),
        ("--sizes 4 --want al", "did you mean 'all'"),
        ("--sizes 4 --time-limit 0", "above 0"),
        ("--sizes 4 --output-limit 0", "1 or more"),
    ] {
        let mut command = assert_cmd::Command::from(grading(options, "touch ran"));
        Run::of(command.current_dir(&folder)).assert_refused(cause);
    }
    assert!(!folder.path().join("ran").exists());
    run("grade --unconfined --sizes 4 -- ./no-such-{}").assert_refused("cannot run './no-such-4'");
    run("grade --sizes 4").assert_refused("COMMAND");
}

#[test]
fn the_json_is_gradescope_s_and_a_student_s_text_stays_text() {
    let script = r"[ {} = 1 ] && echo [1] || { printf '<b>\033[2J\377' >&2; exit 1; }";
    let results = grade("--sizes 1,4,1 --json", script).json();
    assert_eq!(results["score"], 1);
    assert_eq!(results["tests"][0]["status"], "passed");
    let quoted = "<b>\\u{1b}[2J\u{fffd}";
    let line = format!("crashed (exit status: 1): {quoted}");
    let failed = json!([{
        "name": "N = 4",
        "score": 0,
        "max_score": 1,
        "status": "failed",
        "output": format!("{line}\n\n{quoted}"),
        "output_format": "text",
        "extra_data": {"n": 4, "verdict": "crashed"},
    }]);
    assert_eq!(json!(results["tests"].as_array().unwrap()[1..]), failed);
    assert_fails("--sizes 4", script, &line);
}
