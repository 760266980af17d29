//! The assignment's file, and the marks that it gives.

use serde_json::{Value, json};

use crate::{Desk, IN_SHELL, RIGHT, Run};

#[test]
fn each_shipped_assignment_can_be_saved_and_used() {
    let desk = Desk::new();
    desk.write("class/nobody/notes.pdf", "%PDF");
    for name in ["prolog", "leetcode", "clojure", "program"] {
        let shown = Run::of(&mut desk.command(&format!("--show-assignment {name}")));
        desk.write("own.toml", shown.out);
        desk.grade("--assignment own.toml class")
            .assert(0, "mean 0 and median 0 of 100. 1 for review");
    }
    desk.grade("--assignment prlog class")
        .assert(2, "did you mean 'prolog'");
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    let desk = Desk::new();
    desk.write("one.sh", RIGHT);
    for (right, wrong, said) in [
        (
            "points = 8",
            "pionts = 8",
            "line 13: unknown field `pionts`",
        ),
        ("points = 8", "points = -1", "line 13: points are from 0"),
        (
            "points = 8",
            "points = 8\nbase = 1",
            "line 14: `base` applies",
        ),
        (
            "points = 8",
            "points = 8\n[limits]\ntime = 0",
            "line 15: a limit is above 0",
        ),
        (
            "want = \"count\"",
            "want = \"cont\"",
            "line 10: unknown variant `cont`",
        ),
        ("want = \"count\"", "want = count", "line 10: "),
        (
            "\"2..4\"",
            "\"4..2\"",
            "line 11: expected at most 1000 sizes",
        ),
        (
            "\"2..4\"",
            "\"1..99999999999\"",
            "line 11: expected at most",
        ),
        ("[6]", "[30]", "line 12: grading a count is limited to 29"),
        (
            "name = \"count\"",
            "name = \"Total\"",
            "line 9: a part needs a name of its own",
        ),
        (
            "= \"shell\"",
            "= [\"shell\", \"cobol\"]",
            "line 2: unknown language 'cobol'",
        ),
        (
            "points = 8",
            "points = 8\ncall = \"f\"",
            "line 2: functions cannot be called in 'shell'",
        ),
    ] {
        desk.write("bad.toml", IN_SHELL.replace(right, wrong));
        desk.grade("--assignment bad.toml one.sh")
            .assert(2, &format!("bad.toml: {said}"));
    }
}

#[test]
fn a_missing_compiler_stops_all_before_anything_runs() {
    let desk = Desk::new();
    desk.write("class/one.sh", RIGHT);
    let needs = "build = [\"no-such-compiler\"]\ninstall = \"ask for it\"\nrun =";
    desk.write("own.toml", IN_SHELL.replace("run =", needs));
    let run = desk.grade("--assignment own.toml class --out out");
    run.assert(
        2,
        "'no-such-compiler': it is not installed, so nothing was marked; ask for it",
    );
    assert!(!desk.path("out").exists());
}

#[test]
fn an_added_language_is_built_and_then_run() {
    let desk = Desk::new();
    let commands = r#"build = ["sh", "-c", "sh -n $0 && cat $0 > $1", "{source}", "{program}"]
        run = ["{program}", "{}"]"#;
    desk.write(
        "own.toml",
        IN_SHELL.replace(r#"run = ["sh", "{source}", "{}"]"#, commands),
    );
    desk.write("one.sh", format!("#!/bin/sh\n{RIGHT}"));
    desk.grade("--assignment own.toml one.sh")
        .assert(0, "Score: 8 of 8.");
    desk.write("one.sh", "#!/bin/sh\nfi\n");
    desk.grade("--assignment own.toml one.sh")
        .assert(1, "N = 2, 3, 4: does not compile");
}

#[test]
fn a_stub_earns_nothing_and_doubt_costs_nothing() {
    let desk = Desk::new();
    for (script, status, said) in [
        ("echo 0", 1, "Score: 0 of 8."),
        ("echo TODO", 1, "Score: 0 of 8."),
        ("[ $1 = 4 ] && echo 2 || echo 0", 1, "Score: 6 of 8."),
        (
            &format!("echo 77; {RIGHT} echo 78"),
            0,
            "For review: count: unsure",
        ),
    ] {
        desk.write("one.sh", script);
        desk.grade("--assignment shell.toml one.sh")
            .assert(status, said);
    }
    desk.write("strict.toml", format!("{IN_SHELL}all_or_nothing = true"));
    desk.write("one.sh", "[ $1 = 4 ] && echo 2 || echo 0");
    desk.grade("--assignment strict.toml one.sh")
        .assert(1, "Score: 0 of 8.");
}

#[test]
fn a_base_or_a_notation_can_be_demanded() {
    let desk = Desk::new();
    let one = IN_SHELL
        .replace("want = \"count\"", "want = \"one\"")
        .replace("\"2..4\"\nhidden = [6]", "4");
    for (demand, printed, status) in [
        ("base = 1", "[2,4,1,3]", 0),
        ("base = 1", "[1,3,0,2]", 1),
        ("base = 0", "[1,3,0,2]", 0),
        ("notation = \"grid\"", "[2,4,1,3]", 1),
        ("notation = \"grid\"", ".Q..\n...Q\nQ...\n..Q.", 0),
    ] {
        desk.write("own.toml", format!("{one}{demand}"));
        desk.write("one.sh", format!("echo '{printed}'"));
        desk.grade("--assignment own.toml one.sh")
            .assert(status, ["N = 4: right", "N = 4: wrong"][status as usize]);
    }
}

#[test]
fn after_a_slow_size_no_larger_one_runs() {
    let desk = Desk::new();
    desk.write("one.sh", "echo thinking about $1; while :; do :; done");
    let run = desk.grade("--assignment shell.toml one.sh --time-limit 0.2");
    run.assert(1, "N = 2: too slow (one.sh)");
    run.assert(1, "thinking about 2\n  N = 3, 4: not run");
}

#[test]
fn gradescope_gets_weights_and_students_get_no_hidden_size() {
    let desk = Desk::new();
    desk.write(
        "handed-in/one.sh",
        format!("[ $1 = 6 ] && echo secret$1 >&2 && exit 1; {RIGHT}"),
    );
    let run = desk.grade("--assignment shell.toml --single handed-in --json");
    let results: Value = serde_json::from_str(&run.out).unwrap();
    let brief = |test: &Value| {
        json!([
            test["score"],
            test["max_score"],
            test["visibility"],
            test["output"].to_string().contains("secret6")
        ])
    };
    let tests: Vec<Value> = results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(brief)
        .collect();
    assert_eq!(
        json!([results["score"], tests]),
        json!([
            6.0,
            [[6.0, 6.0, "visible", false], [0.0, 2.0, "hidden", true]]
        ])
    );

    let told = desk.grade("--assignment shell.toml handed-in/one.sh").out;
    assert!(
        told.contains("Hidden sizes: 0 of 1 right") && !told.contains("secret"),
        "{told}"
    );
    desk.write("handed-in/two.sh", RIGHT);
    desk.grade("--assignment shell.toml handed-in --json")
        .assert(2, "give --single");
}

#[test]
fn the_feedback_links_to_a_slip_at_a_size_that_is_not_hidden() {
    let desk = Desk::new();
    desk.write("shell.toml", IN_SHELL.replace("2..4", "7"));
    desk.write("ada.sh", "case $1 in 6) echo 720 ;; 7) echo 5040 ;; esac");
    let page = "https://example.edu/q.html";
    let link = format!("Watch it happen: {page}#watch?n=7&slip=no-diagonal-test");
    for form in ["", "--json"] {
        let arguments = format!("--assignment shell.toml ada.sh --page {page}#play {form}");
        desk.grade(&arguments).assert(1, &link);
    }
    let unlinked = desk.grade("--assignment shell.toml ada.sh").out;
    assert!(unlinked.contains("Likely bug") && !unlinked.contains("Watch"));
    desk.grade("--assignment shell.toml ada.sh --page q.html")
        .assert(2, "needs a whole address");
}
