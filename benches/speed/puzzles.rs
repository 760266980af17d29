//! Puzzles and huge boards.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Options;
use crate::measure::{Run, median, print_row, queens, run, run_to};

/// `solve` checks a board before it prints it, so its success vouches for the answer.
fn discarded(arguments: &str) -> Run {
    let run = run_to(&mut queens(arguments), Stdio::null());
    assert_eq!(run.status, Some(0), "{arguments}");
    run
}

pub fn boards(options: &Options) {
    let rounds = 0..options.rounds;
    println!("| Job | Time | Memory |");
    for size in [10_000_000, 100_000_000] {
        let solve = |seed| discarded(&format!("solve {size} --seed {seed}"));
        print_row(&format!("solve {size} --seed S"), rounds.clone().map(solve));
    }

    let columns: Vec<u32> =
        serde_json::from_str(&run(&mut queens("solve 100000 --seed 1 --json")).output)
            .expect("a list");
    let fixed = (1..)
        .zip(columns)
        .step_by(100)
        .map(|(row, column)| format!("{row}:{column}"));
    let completion = format!(
        "solve 100000 --place {}",
        fixed.collect::<Vec<_>>().join(",")
    );
    print_row(
        "solve 100000, 1,000 queens placed",
        rounds.clone().map(|_| discarded(&completion)),
    );
    for clues in ["queens", "blocks"] {
        let generate = |seed| discarded(&format!("generate 64 --clues {clues} --seed {seed}"));
        print_row(
            &format!("generate 64 --clues {clues}"),
            rounds.clone().map(generate),
        );
    }
    print_row(
        "convert --size 128 --format dimacs",
        rounds
            .clone()
            .map(|_| discarded("convert --size 128 --format dimacs")),
    );

    let placed = |kernel: &str| {
        run(&mut queens(&format!(
            "count 18 --place 1:1 --threads 1 --kernel {kernel}"
        )))
    };
    let expected = placed("search").output;
    let empty = || run(&mut queens("count 18 --threads 1")).checked("666090624");
    let ratios = rounds.map(|_| placed("auto").checked(expected.trim()).seconds / empty().seconds);
    println!(
        "| count 18 --place 1:1 | {:.2}× the empty board (target 2×) | |",
        median(ratios.collect())
    );
}

#[derive(Default)]
struct Set {
    instances: usize,
    seconds: f64,
    slowest: f64,
    /// Our time and CaDiCaL's, and whether it finished, on the instances that it was given.
    compared: Vec<(f64, f64, bool)>,
}

pub fn instances(options: &Options) {
    let Some(folder) = &options.instances else {
        return println!("No puzzles were timed: give --instances FOLDER.");
    };
    let verdicts =
        fs::read_to_string(folder.join("verdicts.tsv")).expect("the folder has a verdicts.tsv");
    let mut sets: BTreeMap<String, Set> = BTreeMap::new();
    for line in verdicts.lines().skip(1) {
        let [name, diagonals, verdict] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("expected three fields in {line:?}");
        };
        let command = |name_of_command: &str| {
            let mut command = queens(name_of_command);
            command.arg("--puzzle").arg(folder.join(name));
            command.args(
                (diagonals != "-")
                    .then_some(["--diagonals", diagonals])
                    .into_iter()
                    .flatten(),
            );
            command
        };
        let is_solvable = verdict == "SAT";
        let ours = run(&mut command("solve --threads 1"));
        assert_eq!(
            ours.status,
            Some(i32::from(!is_solvable)),
            "{name} is {verdict}"
        );

        // A set is named by a file's first two words, as in blockedqueens.28 or diag-21.
        let set = sets
            .entry(name.split(['.', '-']).take(2).collect::<Vec<_>>().join("-"))
            .or_default();
        set.instances += 1;
        set.seconds += ours.seconds;
        set.slowest = set.slowest.max(ours.seconds);
        if set.compared.len() < options.cadical {
            let (seconds, answer) =
                cadical(&mut command("convert --format dimacs"), options.patience);
            assert!(
                answer.is_none_or(|answer| answer == is_solvable),
                "CaDiCaL differs on {name}"
            );
            set.compared.push((ours.seconds, seconds, answer.is_some()));
        }
    }
    println!("| Set | Instances | In all | Slowest | On those given to CaDiCaL |");
    for (
        name,
        Set {
            instances,
            seconds,
            slowest,
            compared,
        },
    ) in sets
    {
        let (ours, theirs) = compared
            .iter()
            .fold((0.0, 0.0), |sums, run| (sums.0 + run.0, sums.1 + run.1));
        let unsettled = compared.iter().filter(|run| !run.2).count();
        let beside = format!(
            "{} instances: {ours:.3} s against {theirs:.1} s, {unsettled} unsettled",
            compared.len()
        );
        println!("| {name} | {instances} | {seconds:.2} s | {slowest:.3} s | {beside} |");
    }
}

/// CaDiCaL's time on the formula that `convert` writes, and whether it is satisfiable.
fn cadical(convert: &mut Command, patience: f64) -> (f64, Option<bool>) {
    let formula = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puzzle.cnf");
    run_to(
        convert,
        File::create(&formula)
            .expect("a scratch file can be made")
            .into(),
    );
    let solved = run(Command::new("cadical")
        .args(["-q", "-t", &patience.ceil().to_string()])
        .arg(&formula));
    (
        solved.seconds,
        solved
            .status
            .filter(|status| [10, 20].contains(status))
            .map(|status| status == 10),
    )
}
