//! `trace`, `compare`, and the algorithms that came with them.

use serde_json::{Value, json};

use crate::{output, run};

const TREE_SEARCHES: [&str; 7] = [
    "gt",
    "perm",
    "inc",
    "grid",
    "bitboard",
    "forward-checking",
    "first-fail",
];

pub fn steps(arguments: &str) -> Vec<Value> {
    let lines = run(&format!("trace {arguments} --json")).out;
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn records(arguments: &str) -> Vec<Value> {
    serde_json::from_str(&output(&format!("compare {arguments} --json"))).unwrap()
}

pub fn number(value: &Value) -> i64 {
    value
        .as_i64()
        .or_else(|| value.as_str()?.parse().ok())
        .unwrap()
}

pub fn square(value: &Value) -> (i64, i64) {
    (number(&value[0]), number(&value[1]))
}

pub fn queens(board: &Value) -> Vec<(i64, i64)> {
    let rows = (1..).zip(board.as_array().unwrap());
    rows.filter_map(|(row, column)| Some((row, column.as_i64()?)))
        .collect()
}

pub fn lines((row, column): (i64, i64)) -> [(&'static str, i64); 3] {
    [
        ("column", column),
        ("rising", row + column),
        ("falling", row - column),
    ]
}

pub fn attacking_pairs(queens: &[(i64, i64)]) -> i64 {
    let attack = |a, b| lines(a).iter().any(|line| lines(b).contains(line));
    let earlier = |i: usize| {
        queens[..i]
            .iter()
            .filter(|&&other| attack(other, queens[i]))
            .count()
    };
    (0..queens.len()).map(earlier).sum::<usize>() as i64
}

#[test]
fn a_trace_gives_each_squares_first_failing_test_and_the_queen_to_blame() {
    let expected = "\
Start incremental on the 4×4 board with 2 fixed queens.
    1  Row 3, column 1: column 1 is taken by the queen on 1:1.
    2  Row 3, column 2: it is on rising diagonal 5, with the queen on 2:3.
    3  Row 3, column 3: column 3 is taken by the queen on 2:3.
    4  Row 3, column 4: it is on falling diagonal -1, with the queen on 2:3.
No solution: row 3 has no open square. In all: 0 solutions, 0 complete boards tested, 4 squares tried, 1 node.
";
    assert_eq!(
        output("trace 4 --place 1:1,2:3 --algorithm incremental"),
        expected
    );
}

#[test]
fn every_trace_replays_to_the_solutions_and_every_reason_is_true() {
    for problem in [
        "0",
        "1",
        "3",
        "5",
        "6 --place 3:6 --block 1:3,5:5",
        "5 --block 1:1,2:4",
    ] {
        for algorithm in TREE_SEARCHES {
            let request = format!("{problem} -a {algorithm}");
            let steps = steps(&format!("{request} --all"));
            let fixed = queens(&steps[0]["board"]);
            let (mut board, mut found) = (fixed.clone(), String::new());
            for (index, step) in steps.iter().enumerate() {
                assert_eq!(step["step"], index, "{request}");
                match step["event"].as_str().unwrap() {
                    "place" => board.push(square(&step["square"])),
                    "lift" => assert_eq!(board.pop(), Some(square(&step["square"])), "{request}"),
                    "solution" => found += &format!("{}\n", step["board"]),
                    "test" if step["passed"] == true => assert_eq!(attacking_pairs(&board), 0),
                    "reject" | "test" => assert_reason_is_true(step, &board, problem),
                    _ => {}
                }
                let mut sorted = board.clone();
                sorted.sort();
                assert_eq!(sorted, queens(&step["board"]), "{request}: {step}");
            }
            assert_eq!(board, fixed, "{request}");
            assert_eq!(steps.last().unwrap()["outcome"], "exhausted");
            assert_eq!(found, output(&format!("list {request}")), "{request}");
        }
    }
}

fn assert_reason_is_true(step: &Value, board: &[(i64, i64)], problem: &str) {
    let victim = square(&step["square"]);
    let is_held = |line| {
        board
            .iter()
            .any(|&queen| queen != victim && lines(queen).contains(&line))
    };
    let Some((reason, line)) = lines(victim).into_iter().find(|&line| is_held(line)) else {
        assert_eq!(step["reason"], "blocked", "{step}");
        return assert!(problem.contains(&format!("{}:{}", victim.0, victim.1)));
    };
    assert_eq!(
        (&step["reason"], &step["line"]),
        (&json!(reason), &json!(line)),
        "{step}"
    );
    let blamed = square(&step["by"]);
    assert!(blamed != victim && board.contains(&blamed) && lines(blamed).contains(&(reason, line)));
}

#[test]
fn a_trace_stops_at_the_first_solution_or_after_its_steps() {
    let first = steps("8");
    let [.., solution, end] = &first[..] else {
        panic!()
    };
    assert_eq!(solution["board"], json!([1, 5, 8, 6, 3, 7, 2, 4]));
    assert_eq!(
        (&end["outcome"], &end["counters"]["squares"]),
        (&json!("solved"), &json!("876"))
    );
    for limit in [0, 1, 7] {
        let cut = steps(&format!("40 -a gt --steps {limit}"));
        assert_eq!(
            (cut.len(), &cut[limit + 1]["outcome"]),
            (limit + 2, &json!("cut"))
        );
    }
    assert_eq!(steps(&format!("8 --steps {}", first.len() - 2)), first);
}

#[test]
fn a_local_search_tells_the_truth_about_its_attacks() {
    for algorithm in ["hill-climbing --sideways 3", "min-conflicts"] {
        let steps = steps(&format!(
            "7 --place 2:2 --block 1:4 -a {algorithm} --seed 5 --restarts 2"
        ));
        assert!(steps.iter().any(|step| step["event"] == "move"));
        for (step, next) in steps[1..].iter().zip(&steps[2..]) {
            let board = queens(&step["board"]);
            assert!(board.contains(&(2, 2)) && !board.contains(&(1, 4)));
            if let Some(attacks) = step["attacks"].as_i64() {
                assert_eq!(attacks, attacking_pairs(&board), "{step}");
            }
            let Some(scores) = step["scores"].as_array() else {
                continue;
            };
            for score in scores {
                let mut moved = board.clone();
                moved[number(&score[0]) as usize - 1] = square(score);
                assert_eq!(number(&score[2]), attacking_pairs(&moved));
            }
            if next["event"] == "move" {
                assert_eq!(
                    next["attacks"].as_i64(),
                    scores.iter().map(|s| number(&s[2])).min()
                );
            }
        }
    }
}

#[test]
fn a_stuck_local_search_says_so_and_never_claims_that_there_is_no_solution() {
    for command in ["solve", "trace"] {
        for algorithm in ["hill-climbing", "min-conflicts"] {
            let stuck = run(&format!("{command} 3 -a {algorithm} --restarts 3"));
            assert_eq!(stuck.status, 3);
            assert!(stuck.err.contains("local optimum"), "{}", stuck.err);
        }
    }
    for request in [
        "8 -a hill-climbing --restarts 100",
        "300 -a min-conflicts --seed 1",
    ] {
        let board = output(&format!("solve {request} --format list"));
        assert_eq!(board, output(&format!("solve {request} --format list")));
        assert_eq!(
            attacking_pairs(&queens(&serde_json::from_str(&board).unwrap())),
            0
        );
    }
    assert_eq!(run("solve 8 --place 1:1,2:2 -a hill-climbing").status, 1);
    assert_eq!(output("solve 0 -a min-conflicts --format list"), "[]\n");
}

#[test]
fn first_fail_has_its_own_order_and_verify_sorts_it() {
    assert_ne!(output("list 11 -a first-fail"), output("list 11"));
    // From N = 11, generate-and-test is skipped.
    let verdict = output("verify 11 --all-algorithms");
    assert!(
        verdict.contains("First-Fail        : 2680") && !verdict.contains("Hill"),
        "{verdict}"
    );
}

#[test]
fn the_tree_has_a_node_for_each_square_tried() {
    let dot = output("trace 4 --all --format dot");
    assert_eq!(
        (dot.matches(" -> ").count(), dot.matches('✓').count()),
        (60, 2)
    );
    let svg = output("trace 4 --all --format svg");
    assert_eq!(
        (svg.matches("<path").count(), svg.matches("<rect x").count()),
        (60, 17)
    );
}

#[test]
fn a_handout_holds_its_recording_and_refers_to_no_other_file() {
    let page = output("trace 4 --format html");
    let (_, rest) = page.split_once("id=\"recording\">").unwrap();
    let recording: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    assert_eq!(recording["steps"], Value::from(steps("4")));
    assert!(!page.contains(" src=") && !page.contains("stylesheet") && !page.contains("<!--style"));
}

#[test]
fn compare_counts_the_textbook_figures() {
    let records = records("8");
    let figure = |algorithm: &str, goal: &str, counter: &str| {
        let is_it = |r: &&Value| r["algorithm"] == algorithm && r["goal"] == goal;
        number(&records.iter().find(is_it).unwrap()[counter])
    };
    assert_eq!(figure("generate-and-test", "all", "boards"), 16_777_216);
    assert_eq!(figure("permutation", "all", "boards"), 40_320);
    assert_eq!(figure("incremental", "all", "squares"), 15_720);
    assert_eq!(figure("incremental", "all", "nodes"), 2_057);
    assert_eq!(figure("incremental", "first", "squares"), 876);
    assert_eq!(records.len(), 11 + 7);
    for record in &records {
        assert_eq!(record["basis"], "counted");
        assert_eq!(
            record["solutions"],
            if record["goal"] == "all" { "92" } else { "1" }
        );
    }
}

#[test]
fn compare_and_trace_count_alike() {
    for record in records("5 --restarts 1000") {
        let options = match (
            record["algorithm"].as_str().unwrap(),
            record["goal"] == "all",
        ) {
            (local @ ("hill-climbing" | "min-conflicts"), _) => format!("{local} --restarts 1000"),
            (exact, true) => format!("{exact} --all"),
            (exact, false) => exact.to_owned(),
        };
        let end = steps(&format!("5 -a {options}")).pop().unwrap();
        for (name, count) in end["counters"].as_object().unwrap() {
            assert_eq!(&record[name], count, "{options}");
        }
    }
}

#[test]
fn the_profile_is_knuths() {
    for algorithm in ["inc", "grid", "bitboard"] {
        let records = records(&format!("8 --profile -a {algorithm}"));
        let nodes: Vec<i64> = records
            .iter()
            .map(|record| number(&record["nodes"]))
            .collect();
        assert_eq!(nodes, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    }
}

#[test]
#[ignore = "it takes ten seconds"]
fn the_profile_of_sixteen_queens_is_counted() {
    let records = records("16 --profile");
    let incremental = records
        .iter()
        .filter(|record| record["algorithm"] == "incremental");
    assert_eq!(
        incremental
            .map(|record| number(&record["nodes"]))
            .sum::<i64>(),
        1_141_190_303
    );
}

#[test]
fn a_run_that_is_too_long_is_estimated_and_marked() {
    let table = output("compare 20 -a gt,first-fail");
    assert!(
        table.contains("~1.0 × 10^26") && table.contains("Knuth"),
        "{table}"
    );
    let all = records("20 -a bitboard").pop().unwrap();
    assert_eq!(all["basis"], "estimated");
    assert!((number(&all["solutions"]) as f64 / 39_029_188_884.0 - 1.0).abs() < 0.1);
}

#[test]
fn the_trials_reproduce_russell_and_norvig() {
    let results = records("8 --trials 4000 --seed 1 --threads 1 -a hill-climbing,min-conflicts");
    assert_eq!(
        results,
        records("8 --trials 4000 --seed 1 --threads 3 -a hill-climbing,min-conflicts")
    );
    assert_ne!(
        results,
        records("8 --trials 4000 --seed 2 -a hill-climbing,min-conflicts")
    );
    for (record, (sideways, share)) in results.iter().zip([(0, 0.14), (100, 0.94)]) {
        assert_eq!(record["sideways"], sideways);
        assert!(
            (record["share"].as_f64().unwrap() - share).abs() < 0.02,
            "{record}"
        );
    }
}

#[test]
fn a_range_gives_a_table_or_a_plot() {
    let csv = output("compare 4..6 --csv");
    assert!(csv.starts_with("n,algorithm,goal,basis,solutions,boards,squares,nodes,seconds\n"));
    assert!(csv.contains("\n6,incremental,all,counted,4,0,894,153,"));
    assert_eq!(csv.lines().count(), 1 + 3 * 18);
    let plot = output("compare 4..6 --format svg");
    assert_eq!(
        (
            plot.matches("<polyline").count(),
            plot.matches("<circle").count()
        ),
        (7, 21)
    );
}

#[test]
fn what_makes_no_sense_is_refused() {
    for (arguments, cause) in [
        ("list 8 -a hill-climbing", "local search"),
        ("count 8 -a min-conflicts", "local search"),
        ("trace 8 -a min-conflicts --all", "local search"),
        ("trace 8 -a hill-climbing --format dot", "no tree"),
        ("solve 8 -a inc --seed 1", "exact algorithm"),
        ("trace 8 --seed 1", "exact algorithm"),
        ("solve 80 --sideways 1", "hill-climbing alone"),
        (
            "solve 8 -a min-conflicts --sideways 0",
            "hill-climbing alone",
        ),
        ("solve 8 --seed 1 --restarts 1", "min-conflicts alone"),
        ("solve 100000 -a hill-climbing", "--force"),
        ("solve 65 -a first-fail", "leave out --algorithm"),
        ("trace 65", "limited to 64"),
        ("trace 20 -a gt", "--steps"),
        ("trace 8 --all --format svg", "5,000"),
        ("trace 8 -a gt --format html", "--steps 50000"),
        ("trace 33 --steps 5 --format html", "limited to 32"),
        ("compare 65", "limited to 64"),
        ("compare 9..4", "smaller size"),
        ("compare 4..x", "range"),
        ("compare 8 --format svg", "needs a range"),
        ("compare 8 --trials 0", "at least 1"),
        ("compare 8 --trials 9 -a inc", "alone"),
        ("compare 8 --profile -a min-conflicts", "no profile"),
        ("compare 8 --profile --seed 1", "exact algorithm"),
    ] {
        run(arguments).assert_refused(cause);
    }
    for arguments in [
        "compare 14 --force",
        "trace 30 --all --force --format json --steps 99999999",
    ] {
        assert_eq!(run(&format!("{arguments} --timeout 0.05")).status, 3);
    }
}
