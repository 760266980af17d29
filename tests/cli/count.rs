use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::{command, output, run};

#[test]
fn count_prints_the_number_alone_and_notes_the_match() {
    let counted = run("count 8");
    assert_eq!((counted.status, counted.out.as_str()), (0, "92\n"));
    assert!(counted.err.contains("matches the published count"));
    assert_eq!(run("count 8 --quiet").err, "");
    assert_eq!(output("count 2"), "0\n");
    assert_eq!(output("count 0 --unique"), "1\n");
    assert_eq!(
        output("count 14 --kernel search --simd portable --threads 3"),
        "365596\n"
    );
}

#[test]
fn json_has_counts_as_strings_and_classes_by_size() {
    assert_eq!(
        run("count 8 --json").json(),
        json!({ "n": 8, "count": "92" })
    );
    let classes = json!({ "8": "11", "4": "1", "2": "0", "1": "0" });
    let expected = json!({ "n": 8, "count": "12", "all": "92", "classes": classes });
    assert_eq!(run("count 8 --unique --format json").json(), expected);
}

#[test]
fn a_timeout_gives_no_partial_count() {
    let run = run("count 26 --threads 2 --timeout 1.5 --progress");
    assert_eq!((run.status, run.out.as_str()), (3, ""));
    assert!(
        run.err.lines().count() >= 2 && run.err.contains("time limit"),
        "{}",
        run.err
    );
}

#[test]
fn an_estimate_has_a_time_inside_its_range_and_a_memory() {
    for size in [0, 3, 16] {
        let estimate = run(&format!("count {size} --estimate --json")).json();
        let [low, time, high] =
            ["seconds_low", "seconds", "seconds_high"].map(|key| estimate[key].as_f64().unwrap());
        assert!(
            low <= time && time <= high && (size != 16 || low > 0.0),
            "{estimate}"
        );
        assert!(estimate["memory_bytes"].as_u64().unwrap() > 0);
    }
    assert!(output("count 12 --estimate").contains("Memory"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_that_memory_cannot_hold_is_refused() {
    let script = format!(
        "ulimit -v 300000; exec '{}' count 30 --threads 2 --quiet --timeout 20",
        crate::QUEENS
    );
    crate::Run::of(assert_cmd::Command::new("sh").args(["-c", &script])).assert_refused("MiB");
}

#[test]
fn a_range_is_a_b_file() {
    assert_eq!(output("count 0..6"), "0 1\n1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n");
    assert_eq!(output("count 8..9 --unique"), "8 12\n9 46\n");
    assert_eq!(output("count 8..8 -a inc"), "8 92\n");
    let lines = output("count 7 --unique --json") + &output("count 8 --unique --json");
    assert_eq!(output("count 7..8 --unique --json"), lines);
}

#[test]
fn a_range_that_runs_out_of_time_keeps_its_finished_rows() {
    let run = run("count 4..30 --timeout 1 --threads 1");
    assert!(
        run.status == 3 && run.out.starts_with("4 2\n5 10\n"),
        "{}",
        run.out
    );
}

#[test]
fn a_range_that_cannot_be_done_is_refused_before_its_first_row() {
    for (arguments, cause) in [
        ("12..4", "smaller size"),
        ("4..", "range such as"),
        ("4-12", "range such as"),
        ("4...12", "range such as"),
        ("4..33", "32"),
        ("4..20 -a inc", "--force"),
        ("4..8 --place 1:1", "empty boards"),
        ("4..8 --puzzle p", "--puzzle"),
        ("4..8 --estimate", "--estimate is for one board"),
        ("4..8 --checkpoint j", "--checkpoint is for one board"),
        ("4..8 --shard 1/2", "--shard is for one board"),
    ] {
        run(&format!("count {arguments}")).assert_refused(cause);
    }
}

/// The first line on standard error, of a run that is then stopped.
pub fn first_note(arguments: &str) -> String {
    let mut command = command(&format!("{arguments} --timeout 60"));
    let piped = command.stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    note.unwrap().unwrap()
}

#[test]
fn a_hopeless_search_says_so_and_names_a_cure() {
    for (arguments, cure) in [
        ("list 40 --place 20:7 --limit 3", "`-a first-fail`"),
        ("list 64 --block 1:1 --limit 1", "`-a first-fail`"),
        ("list 60", "`list -a first-fail --limit 10`"),
        ("count 30 -a inc --force", "`count --approximate`"),
    ] {
        let note = first_note(arguments);
        assert!(
            note.contains("may never finish") && note.contains(cure),
            "{note}"
        );
    }
    let cured = output("list 40 --place 20:7 --limit 3 -a first-fail");
    assert_eq!(cured.lines().count(), 3);
}
