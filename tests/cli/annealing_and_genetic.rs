//! Simulated annealing and the genetic algorithm.

use serde_json::{Value, json};

use crate::teaching::{attacking_pairs, number, queens, records, square, steps};
use crate::{output, run};

const BOTH: [&str; 2] = ["annealing", "genetic"];
const PUZZLE: &str = "8 --place 2:2 --block 1:4,5:5,8:1";

fn fitness(board: &Value) -> i64 {
    28 - attacking_pairs(&queens(board))
}

fn assert_honours_the_puzzle(board: &Value) {
    let queens = queens(board);
    assert!(queens.contains(&(2, 2)), "{board}");
    assert!(
        [(1, 4), (5, 5), (8, 1)].iter().all(|s| !queens.contains(s)),
        "{board}"
    );
}

#[test]
fn each_solves_nine_in_ten_boards_of_eight() {
    let rates = records("8 --trials 200 -a annealing,genetic");
    assert_eq!(rates.len(), 2);
    for rate in rates {
        assert!(rate["share"].as_f64().unwrap() >= 0.9, "{rate}");
    }
}

/// A change here changes every exercise sheet that names a seed.
#[test]
fn a_seed_gives_one_search() {
    let end = |algorithm: &str| {
        let end = steps(&format!("8 -a {algorithm} --seed 1")).pop().unwrap();
        let solved = output(&format!("solve 8 -a {algorithm} --seed 1 -f list"));
        assert_eq!(solved.trim(), end["board"].to_string());
        (end["step"].clone(), end["board"].clone())
    };
    assert_eq!(
        end("annealing"),
        (json!(435), json!([7, 3, 1, 6, 8, 5, 2, 4]))
    );
    assert_eq!(
        end("genetic"),
        (json!(177), json!([7, 3, 1, 6, 8, 5, 2, 4]))
    );
}

#[test]
fn annealing_cools_and_takes_worse_moves_as_often_as_it_says() {
    let steps = steps(&format!(
        "{PUZZLE} -a annealing --temperature 3 --cooling 0.998"
    ));
    let (mut temperature, mut expected, mut variance, mut taken) = (3.0, 0.0, 0.0, 0.0);
    for (before, step) in steps[1..].iter().zip(&steps[2..]) {
        assert_honours_the_puzzle(&step["board"]);
        let Some(chance) = step["chance"].as_f64() else {
            continue;
        };
        let mut board = queens(&before["board"]);
        let (to, attacks) = (square(&step["square"]), attacking_pairs(&board));
        assert_eq!(
            std::mem::replace(&mut board[to.0 as usize - 1], to),
            square(&step["from"])
        );
        assert_eq!(step["worse_by"], attacking_pairs(&board) - attacks);
        let worse_by = (attacking_pairs(&board) - attacks).max(0) as f64;
        assert!((step["temperature"].as_f64().unwrap() - temperature).abs() < 1e-9);
        assert!((chance - (-worse_by / temperature).exp()).abs() < 1e-9);
        assert_eq!(
            step["text"].as_str().unwrap().contains("chance"),
            worse_by > 0.0
        );
        if step["event"] == "move" {
            assert_eq!(queens(&step["board"]), board);
            taken += 1.0;
        } else {
            assert_eq!(step["board"], before["board"]);
            assert_eq!(step["attacks_after"], attacking_pairs(&board));
        }
        expected += chance;
        variance += chance * (1.0 - chance);
        temperature *= 0.998;
    }
    assert!(variance > 25.0 && (taken - expected).abs() < 4.0 * f64::sqrt(variance));
}

#[test]
fn the_genetic_algorithm_tells_the_truth_about_its_boards() {
    let steps = steps(&format!(
        "{PUZZLE} -a genetic --population 10 --generations 30"
    ));
    let (mut population, mut shown) = (Vec::new(), [0; 2]);
    for step in &steps[1..] {
        assert_honours_the_puzzle(&step["board"]);
        match step["event"].as_str().unwrap() {
            "generation" => {
                population = step["population"].as_array().unwrap().clone();
                population
                    .iter()
                    .for_each(|one| assert_honours_the_puzzle(&one["board"]));
                let rated: Vec<i64> = population
                    .iter()
                    .map(|one| fitness(&one["board"]))
                    .collect();
                assert!(rated.len() == 10 && rated.is_sorted_by(|a, b| a >= b));
                assert!(
                    population
                        .iter()
                        .zip(&rated)
                        .all(|(one, &f)| one["fitness"] == f)
                );
                assert_eq!(step["best"], rated[0]);
                assert_eq!(step["mean"], rated.iter().sum::<i64>() as f64 / 10.0);
                let bred = number(&step["generation"]);
                assert_eq!(number(&step["counters"]["boards"]), 10 * (bred + 1));
                assert_eq!(number(&step["counters"]["squares"]), 70 * bred);
            }
            "crossover" => {
                let [top, bottom] = [0, 1].map(|i| &step["parents"][i]);
                assert!(population[..5].contains(top) && population[..5].contains(bottom));
                let (cut, child) = (number(&step["cut"]) as usize, queens(&step["board"]));
                assert_eq!(child[..cut], queens(&top["board"])[..cut]);
                assert_eq!(child[cut..], queens(&bottom["board"])[cut..]);
                assert_eq!(step["fitness"], fitness(&step["board"]));
                shown[0] += 1;
            }
            "mutation" => {
                let (from, to) = (square(&step["from"]), square(&step["square"]));
                assert!(from.0 == to.0 && from != to && queens(&step["board"]).contains(&to));
                assert_eq!(step["fitness"], fitness(&step["board"]));
                shown[1] += 1;
            }
            _ => {}
        }
    }
    assert!(shown[0] > 0 && shown[0] == shown[1], "{shown:?}");
    let unmutated = run("trace 8 -a genetic --mutation 0 --generations 5").out;
    assert!(unmutated.contains("Crossover") && !unmutated.contains("Mutation"));
}

#[test]
fn giving_up_is_no_verdict() {
    // In the last, no queen has a second square.
    for problem in ["2", "3", "2 --block 1:1,2:2"] {
        for (algorithm, cure) in BOTH.into_iter().zip(["--cooling", "--generations"]) {
            for command in ["solve", "trace"] {
                let run = run(&format!("{command} {problem} -a {algorithm}"));
                assert_eq!(run.status, 3, "{}", run.err);
                assert!(run.err.contains(cure) && !run.out.contains("local optimum"));
            }
        }
    }
    for algorithm in BOTH {
        assert_eq!(
            run(&format!("solve 8 --place 1:1,2:2 -a {algorithm}")).status,
            1
        );
        assert_eq!(output(&format!("solve 0 -a {algorithm} -f list")), "[]\n");
        assert_eq!(output(&format!("solve 1 -a {algorithm} -f list")), "[1]\n");
    }
    for endless in [
        "annealing --cooling 0.9999999999999",
        "genetic --generations 99999999999",
    ] {
        assert_eq!(
            run(&format!("solve 3 -a {endless} --timeout 0.05")).status,
            3
        );
    }
}

#[test]
fn each_setting_goes_to_its_own_algorithm() {
    let rates = records("6 --trials 5 --sideways 2 --restarts 1 --cooling 0.5 --generations 0");
    let column = |name: &str| Value::from_iter(rates.iter().map(|rate| rate[name].clone()));
    assert_eq!(column("restarts"), json!([1, 1, 0, 0]));
    assert_eq!(column("cooling"), json!([null, null, 0.5, null]));
    assert!(rates[2]["moves_if_stuck"].as_f64().unwrap() <= 7.0);
    assert_eq!(rates[3]["moves_if_stuck"], 0.0);
}

#[test]
fn bad_settings_are_refused() {
    for (settings, cause) in [
        ("annealing --temperature 0", "above 0.01"),
        ("annealing --temperature -3", "above 0.01"),
        ("annealing --temperature nan", "above 0.01"),
        ("annealing --temperature inf", "above 0.01"),
        ("annealing --cooling 1", "below 1"),
        ("annealing --cooling 0", "below 1"),
        ("annealing --cooling 0,9", "expected a number"),
        ("annealing --mutation 0.5", "genetic alone"),
        ("annealing --restarts 1", "min-conflicts alone"),
        ("genetic --population 1", "from 2 to 100,000"),
        ("genetic --population 100001", "from 2 to 100,000"),
        ("genetic --mutation 5", "from 0 to 1"),
        ("genetic --mutation nan", "from 0 to 1"),
        ("genetic --cooling 0.5", "annealing alone"),
        ("inc --temperature 2", "annealing alone"),
    ] {
        for command in ["solve 8", "trace 8", "compare 8", "compare 8 --trials 2"] {
            run(&format!("{command} -a {settings}")).assert_refused(cause);
        }
    }
    run("solve 80 --population 5").assert_refused("genetic alone");
    run("list 8 -a genetic").assert_refused("local search");
}

#[test]
fn they_answer_to_their_other_names() {
    for (other, name) in [
        ("sa", "annealing"),
        ("simulated-annealing", "annealing"),
        ("GA", "genetic"),
    ] {
        let trace = |name| steps(&format!("{PUZZLE} -a {name} --steps 3"));
        assert_eq!(trace(other), trace(name));
    }
}
