use std::process::Command;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Run, output, run, run_on};

/// The puzzle in a file, as the JSON that `convert` writes.
#[track_caller]
fn read(file: impl Into<Vec<u8>>) -> String {
    let run = run_on(file, "convert --puzzle - --json");
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.trim().to_owned()
}

#[test]
fn nauck_s_puzzle_has_two_solutions_by_every_algorithm() {
    for algorithm in [
        "",
        " -a gt",
        " -a perm",
        " -a inc",
        " -a grid",
        " -a bitboard",
        " --kernel join",
    ] {
        assert_eq!(output(&format!("count 8 --place b4,d5{algorithm}")), "2\n");
    }
    assert_eq!(
        output("list 8 --place B4 --place 4:4"),
        output("list 8 --place 5:2,d5")
    );
    assert_eq!(output("list 4 --block 1:2"), "[3,1,4,2]\n");
}

#[test]
fn every_notation_gives_the_same_puzzle() {
    let expected = r#"{"n":4,"queens":[[0,1]],"blocks":[[1,0],[2,3]]}"#;
    for file in [
        ".Q..\nX...\n...#\n....",
        "\u{feff}Exercise 3: complete it\r\n\r\n```\r\n. q . .\r\n* . . .\r\n\r\n. . . x\r\n. . . .\r\n```\r\n",
        "n = 4\n-------\n  a b c d\n4 - Q - -\n3 X - - -\n2 - - - X\n1 - - - -\n",
        "+-+-+-+-+\n| |♛| | |\n|#| | | |\n| | | |#|\n| | | | |\n+-+-+-+-+",
        ",Q,,\nX,,,\n,,,X\n,,,\n",
        expected,
        ".,Q,.,.,\nX,.,.,.,\n.,.,.,X,\n.,.,.,.,\n",
        "N-Queens, n = 4\nTitle: my puzzle [easy]\nletting n = 4\nletting init = [[0,1]]\nletting blocks = [[2,1],[3,4]]",
        "{\n  “blocks”: [\n    [\n      1,\n      0\n    ],\n    [2, 3]\n  ],\n  \"init\": [[0, 1]], \"n\": 4\n}",
        "language ESSENCE' 1.0\n$ a comment [[9,9]]\nletting n be 4\nletting init = [[0, 1]]\nletting blocks = [[2,1],\n[3,4],\n]",
    ] {
        assert_eq!(read(file), expected, "{file}");
    }
    let with_holes = r#"{"n":4,"queens":[[0,1],[3,2]],"blocks":[]}"#;
    for file in [
        "[2,_,_,3]",
        "Puzzle\nS = [2, _,\n ?, 3].",
        "2 _ _ 3",
        "(1) Complete this board\n2,_,_,3",
        "Exercise: (3)\n------\n[2 _\n_ 3\n]\n------",
        "(2, None, None, 3)",
    ] {
        assert_eq!(read(file), with_holes, "{file}");
    }
    assert_eq!(read("[_,_]"), read(r#"{"n":2}"#));
}

#[test]
fn a_judge_s_input_is_read_where_its_form_says_what_it_holds() {
    let expected = r#"{"n":4,"queens":[],"blocks":[[0,0],[2,3]]}"#;
    for file in [
        "4\n*...\n....\n...*\n....\n0\n",
        "4\n*...\n....\n...*\n....\n",
        "Sample input\r\n4\r\n# . . .\r\n. . . .\r\n. . . #\r\n. . . .\r\n\r\n0\r\n",
        "4 2\n2 3\n0 0\n0 0\n",
        "Sample input\n4,2\n0,0\n2,3\n0,0",
    ] {
        assert_eq!(read(file), expected, "{file}");
    }
    assert_eq!(read("4 0\n0 0"), read(r#"{"n":4}"#));
    for (file, cause) in [
        ("3\n..\n.*\n0", "line 1: the size is 3, but the grid has 2"),
        ("2\n..\n.*\n2\n*.\n..\n0", "line 4: this starts a second"),
        ("4 1\n1 2\n5 1\n3 3\n0 0", "line 3: this starts a second"),
        ("4 3\n1 2\n0 0", "line 1: the count of squares is 3"),
        ("4 2\n0 1\n4 2\n0 0", "line 3: 4 2 is off the board"),
    ] {
        run_on(file, "count --puzzle -").assert_refused(cause);
    }
}

#[test]
fn bare_squares_are_refused_with_the_command_to_run() {
    for (file, command) in [
        ("2\n0 3\n5 2\n", "solve 8 --place 1:4,6:3"),
        ("1\n9 0\n", "solve 10 --place 10:1"),
        ("6 2\n0 3\n5 2\n", "solve 6 --block 1:4,6:3"),
        ("6\n2\n0 3\n5 2\n", "solve 6 --block 1:4,6:3"),
        ("6 2\n1 4\n6 3\n0 0\n", "solve 6 --block 1:4,6:3"),
    ] {
        run_on(file, "solve --puzzle -").assert_refused(&format!("`queens {command}`"));
        output(command);
    }
}

#[test]
fn excluded_diagonals_are_blocked_as_csplib_defines_them() {
    let file = "n =  4\nnumdiags =  2\ndiags =  [[1, 1], [5, 0]]";
    let drawn = |more: &str| run_on(file, &format!("convert --puzzle -{more}")).out;
    assert_eq!(drawn(""), " . X . .\n X . . .\n X . . .\n . X . .\n");
    assert_eq!(
        drawn(" --diagonals 1"),
        " . X . .\n X . . .\n . . . .\n . . . .\n"
    );
    run_on(file, "solve --puzzle - --diagonals 3").assert_refused("the file has 2");
    run_on("[_,_]", "solve --puzzle - --diagonals 1").assert_refused("excluded diagonals");
}

#[test]
fn a_malformed_file_is_refused_with_the_line_and_the_cause() {
    for (file, cause) in [
        ("", "no puzzle"),
        ("hello", "no puzzle"),
        ("....\n...\n....\n....", "line 2: this row has 3 squares"),
        ("....\n..?.\n....\n....", "line 2: '..?.' is not a row"),
        ("...\n...", "line 2: the grid has 2 rows of 3"),
        ("0 1\n0 0", "line 1: '0' means nothing"),
        ("\n[2,0,0,3]", "line 2: there is no column 0"),
        ("[2,_,_,5]", "square 4:5 is off the 4×4 board"),
        ("[2,_,x,3]", "'x' is not a column"),
        ("[2,,_,3]", "'' is not a column"),
        ("[2,_,_", "never closed"),
        ("[2,_,_,3]\n[3,_,_,2]", "line 2: this is a second list"),
        (
            "{\"n\":4,\n\"blocks\":[[0,4]]}",
            "line 2: [0,4] is off the 4×4 board",
        ),
        ("{\"n\":4,\"block\":[[0,1]]}", "unknown name 'block'"),
        ("{\"n\":4,\"blocks\":[[0,1]]", "never closed"),
        ("{\"n\":4,\"blocks\":[[0,1,2]]}", "list of pairs"),
        (
            "letting n = 10,000\nletting init = [[0,0]]",
            "line 1: '000' is out of place",
        ),
        ("{\"n\":8,\"blocks\"}", "'blocks' is out of place"),
        (
            "n = 4\nblocks [[1,1]]\ninit = [[0,1]]",
            "line 2: this list is not given a name",
        ),
        ("[2,_,_,3]\n.X..\n....\n....\n....", "line 1"),
        ("n=8\n[2,_,_,_]", "line 1: n is 8"),
        ("_,_,3,_\n1,4,5,2", "line 2: this is a second list"),
        (". . . .\nQ x x y", "line 2"),
        ("{\"n\":4.5}", "whole number"),
        ("{\"blocks\":[[0,1]]}", "'n' is missing"),
        (
            "{\"n\":4,\"queens\":[[0,1]],\n\"blocks\":[[0,1]]}",
            "line 2: [0,1] is blocked, but it has a queen",
        ),
        ("letting n = 4\nletting blocks = [[0,1]]", "numbered from 1"),
        (
            "n = 4\nnumdiags = 2\ndiags = [[1,1]]",
            "line 2: numdiags is 2",
        ),
        ("n = 4\ndiags = [[7,1]]", "not a diagonal"),
        ("n = 999999999\ndiags = [[7,1]]", "limited to"),
    ] {
        run_on(file, "solve --puzzle -").assert_refused(cause);
    }
    run("solve --puzzle no-such-file").assert_refused("no-such-file");
}

#[test]
fn bad_squares_and_options_are_refused() {
    for square in ["9:1", "0:1", "i1", "a9", "a0"] {
        run(&format!("solve 8 --place {square}")).assert_refused("off the 8×8 board");
    }
    run("solve 8 --block 1-1").assert_refused("not a square");
    run("solve 27 --place a1").assert_refused("26 columns");
    run("solve 8 --place a8 --block 1:1").assert_refused("blocked");
    run("count 8 --place 1:1 --unique").assert_refused("empty board");
    run("list 8 --place 1:1 --unique").assert_refused("empty board");
    run("solve 8 --seed 1 -a inc").assert_refused("seed");
    run("solve 8 --puzzle -").assert_refused("--puzzle");
    run("count 100 --place 1:1").assert_refused("64");
    run("generate 64 --seed 1 --clues blocks --format list").assert_refused("blocked");
    run("generate 65 --seed 1").assert_refused("64");
    run("convert --size 129 --format dimacs").assert_refused("128");
}

#[test]
fn impossible_comes_with_the_reason_when_it_is_simple() {
    for (arguments, reason) in [
        (
            "8 --place 1:1,3:3",
            "the fixed queens on 1:1 and 3:3 attack each other",
        ),
        ("1000000000 --place 1:1,1:9", "attack each other"),
        ("4 --place 1:1,2:3", "row 3 has no open square"),
        ("4 --block 1:2,2:2,3:2,4:2", "column 2 has no open square"),
        (
            "4 --block 1:2,1:3,1:4,3:2,3:3,3:4",
            "rows 1 and 3 need 2 columns",
        ),
        ("4 --place 1:1", "complete search"),
    ] {
        let run = run(&format!("solve {arguments}"));
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(
            run.err.contains("impossible") && run.err.contains(reason),
            "{}",
            run.err
        );
    }
    assert_eq!(output("count 8 --place 1:1,3:3"), "0\n");
}

#[test]
fn a_timeout_is_giving_up_and_not_impossible() {
    let searched = run("solve 100000000 --seed 1 --timeout 0.05");
    assert_eq!((searched.status, searched.out.as_str()), (3, ""));
    assert!(searched.err.starts_with("gave up"));
    let constructed = run("solve 1000000000 --timeout 0.05");
    assert!(constructed.status == 3 && !constructed.out.contains(']'));
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_that_memory_cannot_hold_is_refused_with_the_figure() {
    let script = format!(
        "ulimit -v 1000000; exec '{}' solve 1000000000 --seed 1",
        crate::QUEENS
    );
    Run::of(assert_cmd::Command::new("sh").args(["-c", &script])).assert_refused("needs 4650 MiB");
}

#[test]
fn a_generated_puzzle_has_its_answer_and_no_other_solution() {
    for size in [1, 4, 9, 20] {
        for (clues, format) in [("queens", "list"), ("blocks", "grid"), ("both", "json")] {
            let arguments = format!("generate {size} --seed 7 --clues {clues}");
            let puzzle = output(&format!("{arguments} --format {format}"));
            let answer = output(&format!("{arguments} --answer --format list"));
            assert_eq!(
                run_on(&*puzzle, "list --puzzle - -a forward-checking").out,
                answer,
                "{puzzle}"
            );
        }
    }
    let blocks = output("generate 12 --seed 1 --clues blocks");
    assert!(blocks.contains('X') && !blocks.contains('Q'));
    assert_ne!(blocks, output("generate 12 --seed 2 --clues blocks"));
    assert_eq!(run("generate 3 --seed 1").status, 1);
}

#[test]
fn samples_begin_with_the_board_of_their_seed() {
    let three = output("solve 9 --seed 4 --samples 3 --format list");
    assert_eq!(three.lines().count(), 3);
    assert!(three.starts_with(&output("solve 9 --seed 4 --format list")));
    assert_eq!(output("solve 9 --seed 4 --samples 0"), "");
    assert_eq!(run("solve 3 --seed 4 --samples 2").status, 1);
    run("solve 9 --samples 2").assert_refused("--seed");
    run("solve 9 --seed 4 --samples 2 -a inc").assert_refused("seed");
}

#[test]
fn seeds_give_the_same_output_on_every_platform() {
    assert_eq!(
        output("solve 12 --seed 1 --format list"),
        "[9,2,12,5,1,8,4,11,7,3,10,6]\n"
    );
    assert_eq!(
        output("solve 20 --seed 1 --format list"),
        "[11,4,16,3,13,20,8,2,18,15,17,1,9,7,5,19,14,6,10,12]\n"
    );
    assert_eq!(
        output("generate 8 --seed 1 --format list"),
        "[6,_,1,_,4,_,_,_]\n"
    );
}

/// A random puzzle near the point where half have a solution, as JSON.
fn random_puzzle(random: &mut impl Rng, largest: usize) -> String {
    let size = random.random_range(1..=largest);
    let share = (1.0 - 6.0 / size as f64).max(0.1) * random.random_range(0.8..1.1);
    let (mut queens, mut blocks) = (Vec::new(), Vec::new());
    for square in (0..size * size).map(|square| [square / size, square % size]) {
        if random.random_ratio(1, 2 * (size * size) as u32) {
            queens.push(square);
        } else if random.random_bool(share) {
            blocks.push(square);
        }
    }
    serde_json::json!({ "n": size, "queens": queens, "blocks": blocks }).to_string()
}

#[test]
fn the_models_of_the_formula_are_the_solutions() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..25 {
        let puzzle = random_puzzle(&mut random, 4);
        let formula = run_on(&*puzzle, "convert --puzzle - --format dimacs").out;
        let mut lines = formula.lines().filter(|line| !line.starts_with('c'));
        let numbers = |line: &str| {
            line.split(' ')
                .filter_map(|word| word.parse().ok())
                .collect::<Vec<i32>>()
        };
        let header = numbers(lines.next().unwrap());
        let clauses: Vec<Vec<i32>> = lines.map(numbers).collect();
        assert_eq!(clauses.len() as i32, header[1]);
        let holds = |model: u32, literal: i32| {
            literal != 0 && (model >> (literal.abs() - 1) & 1 == 1) == (literal > 0)
        };
        let models = (0..1 << header[0]).filter(|&model| {
            clauses
                .iter()
                .all(|clause| clause.iter().any(|&l| holds(model, l)))
        });
        assert_eq!(
            format!("{}\n", models.count()),
            run_on(&*puzzle, "count --puzzle -").out,
            "{puzzle}"
        );
    }
}

#[test]
#[ignore = "needs the SAT solver cadical"]
fn cadical_agrees_with_every_verdict() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut verdicts = [0; 2];
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut random, 36);
        let formula = run_on(&*puzzle, "convert --puzzle - --format dimacs").out;
        let theirs = Run::of(
            assert_cmd::Command::from(Command::new("cadical"))
                .arg("-q")
                .write_stdin(formula),
        );
        let ours = run_on(&*puzzle, "solve --puzzle -").status;
        assert_eq!(theirs.status, [10, 20][ours as usize], "{puzzle}");
        verdicts[ours as usize] += 1;
    }
    assert!(
        verdicts.iter().all(|&count| count >= 50),
        "too one-sided: {verdicts:?}"
    );
}

#[test]
fn a_puzzle_in_windows_1252_is_the_same_or_else_names_the_encoding() {
    let list = |text: &[u8]| crate::run_on(text, "list --puzzle -");
    let dotted = b"\xc9nigme\n\xb7 Q \xb7 \xb7\n\xb7 \xb7 X \xb7\n\xb7 \xb7 \xb7 \xb7\n\xb7 \xb7 \xb7 \xb7\n";
    assert_eq!(list(dotted).out, "[2,4,1,3]\n");
    for crossed in [&b"\xd7 .\n. .\n"[..], b"\xd7 \xb7\n\xb7 \xb7\n"] {
        list(crossed).assert_refused("UTF-8");
    }
}
