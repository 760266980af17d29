use crate::{output, run};

const FOUR: &str = "  [2,4,1,3]\n . Q . .\n . . . Q\n Q . . .\n . . Q .\n";
const HEADINGS: [&str; 3] = ["Generate-and-Test", "Permutation", "Incremental"];

fn shown(size: usize, body: &str) -> String {
    HEADINGS
        .map(|name| format!("\n--- {name} ({size}-Queens) ---\n{body}"))
        .concat()
}

#[test]
fn list_prints_every_solution() {
    for algorithm in [
        "",
        " -a gt",
        " -a perm",
        " -a inc",
        " --algorithm grid",
        " -a bitboard",
    ] {
        assert_eq!(
            output(&format!("list 4{algorithm}")),
            "[2,4,1,3]\n[3,1,4,2]\n"
        );
        assert_eq!(output(&format!("list 0{algorithm}")), "[]\n");
        assert_eq!(output(&format!("list 3{algorithm}")), "");
    }
    assert_eq!(output("list 4 --format board --limit 1"), FOUR);
    assert_eq!(output("list 8 --unique").lines().count(), 12);
}

#[test]
fn list_skips_and_limits() {
    let all = output("list 13 --threads 1");
    assert_eq!(output("list 13 --threads 5"), all);
    let some: Vec<&str> = all.lines().skip(5000).take(3).collect();
    assert_eq!(
        output("list 13 --skip 5000 --limit 3"),
        some.join("\n") + "\n"
    );
    assert_eq!(output("list 13 --limit 0"), "");
    assert_eq!(output("list 6 --skip 18446744073709551615 --limit 5"), "");
    assert_eq!(
        output("list 25 --limit 1"),
        output("solve 25 --format list")
    );
}

#[test]
fn solve_prints_the_list_and_the_drawing() {
    assert_eq!(output("solve 4"), FOUR);
    assert_eq!(output("solve 8 --format list"), "[1,5,8,6,3,7,2,4]\n");
    assert_eq!(output("solve 64").lines().count(), 65);
    assert_eq!(output("solve 65").lines().count(), 1);
    let columns: Vec<u32> = serde_json::from_value(run("solve 100000 --json").json()).unwrap();
    queens::Solution::new(columns.iter().map(|column| column - 1).collect()).unwrap();
}

#[test]
fn solve_says_when_there_is_no_solution() {
    let run = run("solve 3");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.starts_with("No solution"));
}

#[test]
fn show_draws_each_classic_approach() {
    assert_eq!(output("show 4"), shown(4, FOUR));
    assert_eq!(output("show 2"), shown(2, "No solution.\n"));
    assert_eq!(
        run("show 4 --json").json()["algorithms"][2]["solution"][1],
        4
    );
}

#[test]
fn show_skips_what_would_take_too_long() {
    let text = output("show 20");
    assert_eq!(text.matches("Skipped: it would test").count(), 2);
    assert!(text.contains("  [1,3,5,2,4,13,"));
}

#[test]
fn verify_compares_the_approaches() {
    let expected = "Verifying 4-Queens across all approaches:\n  Generate-and-Test : 2\n  \
                    Permutation       : 2\n  Incremental       : 2\n  All match - correct.\n";
    assert_eq!(output("verify 4"), expected);
    let all = output("verify 6 --all-algorithms");
    assert!(all.contains("  Grid              : 4\n  Bitboard          : 4\n"));
    assert_eq!(run("verify 0 --json").json()["match"], true);
}

#[test]
fn verify_skips_what_would_take_too_long_and_needs_two() {
    let text = output("verify 11");
    assert!(text.contains("Generate-and-Test : skipped: it would test 285,311,670,611 boards"));
    assert!(text.ends_with("  Incremental       : 2680\n  All match - correct.\n"));
    run("verify 14").assert_refused("two algorithms");
}

#[test]
fn a_teaching_algorithm_is_refused_a_hopeless_run_unless_forced() {
    run("count 12 -a gt").assert_refused("8,916,100,448,256 boards");
    run("list 14 -a perm").assert_refused("--force");
    run("count 20 -a inc").assert_refused("default count");
    run("solve 40 -a grid").assert_refused("squares");
    assert_eq!(run("count 12 -a gt --force --timeout 0.1").status, 3);
    assert_eq!(
        output("list 20 -a inc --limit 1"),
        output("solve 20 --format list")
    );
}

#[test]
fn completions_name_the_commands_and_the_algorithms() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&format!("completions {shell}"));
        assert!(script.contains("verify") && script.contains("generate-and-test"));
    }
}
