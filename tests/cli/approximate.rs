//! `count --approximate`

use crate::{output, run, run_on};

#[test]
fn json_has_an_estimate_inside_its_interval_and_no_count() {
    let json = run("count 16 --approximate --samples 24 --seed 3 --json").json();
    let [low, estimate, high] = ["low", "estimate", "high"].map(|key| json[key].as_f64().unwrap());
    assert!(
        1.4e7 < low && low < estimate && estimate < high && high < 1.55e7,
        "{json}"
    );
    assert!(json.get("count").is_none() && json["too_few_samples"] == false);
}

#[test]
fn check_takes_no_approximation_for_a_count() {
    for (size, samples) in [(1, 1), (3, 1), (5, 1), (8, 1), (14, 24), (14, 1)] {
        let text = run(&format!("count {size} --approximate --samples {samples}")).out;
        assert!(text.contains("interval") && text.trim().parse::<f64>().is_err());
        let checked = run_on(text.clone(), &format!("check --size {size} --count"));
        assert_eq!(checked.status, 2, "{text}{}", checked.out);
        assert!(checked.err.contains("standard input"), "{}", checked.err);
    }
}

#[test]
fn too_few_samples_are_no_answer_yet() {
    let few = run("count 20 --approximate --samples 3");
    assert_eq!(few.status, 3);
    assert!(few.out.contains("too few samples") && few.err.contains("--seconds"));
    let json = run("count 20 --approximate --samples 3 --json").json();
    assert!(json["low"].is_null() && json["high"].is_null() && json["too_few_samples"] == true);
}

#[test]
fn a_range_gives_a_line_for_each_size() {
    let table = output("count 5..6 --approximate");
    assert!(
        table.starts_with("5 about 1.00e1 ") && table.contains("\n6 about 4.00e0 "),
        "{table}"
    );
}

#[test]
fn options_that_do_not_fit_are_refused() {
    for option in [
        "--unique",
        "--estimate",
        "--checkpoint j",
        "--shard 1/2",
        "--blocks",
        "--force",
        "--kernel join",
        "--simd portable",
        "-a inc",
    ] {
        run(&format!("count 8 --approximate {option}")).assert_refused("--approximate");
    }
    for option in ["--seed", "--samples", "--seconds"] {
        run(&format!("count 8 {option} 1")).assert_refused("needs --approximate");
        run(&format!("count 8 --approximate {option} -1")).assert_refused(option);
    }
    run("count 8 --approximate --samples 0").assert_refused("--samples needs at least 1");
    run("count 8 --approximate --samples 5 --seconds 5").assert_refused("--seconds");
    run("count 4..129 --approximate").assert_refused("128");
    run("count 40").assert_refused("--approximate");
}
