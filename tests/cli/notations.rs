use std::fs;

use crate::{output, run, run_on};

const FIRST: &str = "[2,4,1,3]\n";
const BOTH: &str = "[2,4,1,3]\n[3,1,4,2]\n";

#[test]
fn every_sample_is_read_and_judged_as_expected() {
    let expected = fs::read_to_string("tests/boards/expected.tsv").unwrap();
    for line in expected.lines().skip(1) {
        let [file, options, outcome, boards, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let arguments = format!(
            "tests/boards/{file}{}",
            if options == "-" {
                String::new()
            } else {
                format!(" {options}")
            }
        );
        let converted = run(&format!("convert {arguments}"));
        match boards {
            "-" => converted.assert_refused("line"),
            _ => assert_eq!(
                converted.out,
                format!("[{}]\n", boards.replace(';', "]\n[")),
                "{file}: {}",
                converted.err
            ),
        }
        let statuses = match outcome {
            "complete" => [0, 0],
            "valid" => [0, 1],
            "invalid" | "duplicate" => [1, 1],
            _ => [2, 2],
        };
        assert_eq!(
            ["", " --complete"].map(|more| run(&format!("check {arguments}{more}")).status),
            statuses,
            "{file}"
        );
    }
}

#[test]
fn other_members_of_each_kind_are_read() {
    let mut misread = String::new();
    for text in [
        "2 4 1 3\n3 1 4 2",
        "{2, 4, 1, 3} {3, 1, 4, 2}",
        "[[1,3,0,2],[2,0,3,1]]",
        "[\n  [\n    2,\n    4,\n    1,\n    3\n  ],\n  [\n    3,\n    1,\n    4,\n    2\n  ]\n]",
        "{\"n\": 4, \"solutions\": [[2,4,1,3],[3,1,4,2]]}",
        "N-Queens (4x4) :(\r\n```\r\nSolution 1 (of 2): 2, 4, 1, 3\r\n\r\nSOLUTION #2: 3, 1, 4, 2\r\n```\r\nFound 2 solutions in 0.1 s",
        "1. 2 4 1 3\n2) 3 1 4 2\n2",
        "Solution 1: 2413\nSolution 2: 3142\nTotal: 2",
        "1302\n2031\n2",
        "Solution 1: 1 3 0 2 Solution 2: 2 0 3 1",
        "Solution 1: 1 3 0 2, steps: 8\n2 0 3 1 -> valid\nNodes: 17, Backtracks: 15",
        "Solution 1 2 4 1 3\nSolution 2 3 1 4 2",
        "     [,1] [,2] [,3] [,4]\n[1,]    2    4    1    3\n[2,]    3    1    4    2",
        "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
        ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0\n\n  0 1 2 3\n0 0 0 1 0\n1 1 0 0 0\n2 0 0 0 1\n3 0 1 0 0",
        "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
        "shape: (2, 4)\n[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n2.0e+00 0.0e+00 3.0e+00 1.0e+00",
        "ghci> isSafe [1,2,3,4]\nFalse\n> queens(c(1,2,3,4))\n> [2,4,1,3]\n3-1-4-2",
        ".Q..\n...Q\nQ...\n..Q.\n........\n..Q.\nQ...\n...Q\n.Q..",
        "{0=1, 1=3, 2=0, 3=2}\nRow 0: Column 2\nRow 1: Column 0\nQueen 3 is at row 2, column 3\nRow 3: Column 1",
        "[{\"row\":0,\"col\":1},{\"row\":1,\"col\":3},{\"row\":2,\"col\":0},{\"row\":3,\"col\":2}]\n[2,0,3,1]",
        ",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n,,Q,,\nQ,,,,\n,,,Q,\n,Q,,,",
        "[1] 2 4 1 3\n3 1 4 2 (valid)",
        "id,r1,r2,r3,r4\n1,2,4,1,3\n,,,,\n2,3,1,4,2",
        "\"2\";\"4\";\"1\";\"3\";;\n\"3\";\"1\";\"4\";\"2\";;",
        "| a | b | c | d |\n|---|---|---|---|\n| 2 | 4 | 1 | 3 |\n| 3 | 1 | 4 | 2 |",
        "2\t4\t1\t3\n3\t1\t4\t2\n",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\nq = array1d(1..4, [3, 1, 4, 2]);\n----------\n==========",
        "?- queens(4, Qs).\nQs = [q(1,2), q(2,4), q(3,1), q(4,3)] ;\nQs = [1-3, 2-1, 3-4, 4-2] ;\nfalse.",
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
        "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, 0)\nQueen at (3, 2)\n\nQueen at (0, 2)\nQueen at (1, 0)\nQueen at (2, 3)\nQueen at (3, 1)",
        "{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}",
        "Qa2, Qb4, Qc1, Qd3\n[\"a3\", \"b1\", \"c4\", \"d2\"]",
        "0100\n0001\n1000\n0010\n0010\n1000\n0001\n0100",
        "[[False, True, False, False], [False, False, False, True], [True, False, False, False], [False, False, True, False]]\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "  1 2 3 4\n1 - Q - -\n2 - - - Q\n3 Q - - -\n4 - - Q -\n--------\n--Q-\n\nQ---\n\n---Q\n\n-Q--",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n****\n['.', '.', 'Q', '.']\n['Q', '.', '.', '.']\n['.', '.', '.', 'Q']\n['.', 'Q', '.', '.']",
        "\t1\t\t\n\t\t\t1\n1\t\t\t\n\t\t1\t\n\t\t\t\n\t\t1\t\n1\t\t\t\n\t\t\t1\n\t1\t\t",
        "o * o o\no o o *\n* o o o\no o * o\n\no o * o\n* o o o\no o o *\no * o o",
        "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ],\n [\"..Q.\", \"Q...\", \"...Q\", \".Q..\"]\n]",
    ] {
        let run = run_on(text, "convert");
        if run.out != BOTH {
            misread += &format!("{text:?}\n{}{}\n", run.out, run.err);
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn it_says_how_it_read_and_what_it_passed_over() {
    let run = run_on("Results\nof today\n(1, 3, 0, 2)\n\ndone", "convert");
    assert_eq!(
        run.err,
        "Read standard input as 4×4, 1 board, lists numbered from 0; passed over lines 1-2, 5.\n"
    );
}

#[test]
fn solutions_that_start_with_1_and_2_are_not_numbered_lines() {
    let lists = "[1,3,5,2,4]\n[2,4,1,3,5]\n[3,1,4,2,5]\n";
    assert_eq!(run_on(lists, "convert").out, lists);
    assert!(
        run_on("1 2 4 1 3\n2 3 1 4 2", "convert")
            .err
            .contains("a first column that numbers the lines")
    );
}

#[test]
fn options_override_the_guess() {
    assert_eq!(
        run_on("[2,0,0,3]", "convert --from-base 0").out,
        "[3,1,1,4]\n"
    );
    assert_eq!(
        run_on("(2,1) (4,2) (1,3) (3,4)", "convert --by-column").out,
        FIRST
    );
    assert_eq!(
        run_on("[0,1,0,0]\n[1,0,0,0]", "convert --from list --from-base 0").out,
        "[1,2,1,1]\n[2,1,1,1]\n"
    );
    assert_eq!(
        run_on("132", "convert --from digits --size 3").out,
        "[1,3,2]\n"
    );
    run_on("a2 b4 c1 d3", "convert --from fen").assert_refused("--from");
    run_on("a2 b4 c1 d3", "convert --by-column").assert_refused("lists and pairs");
}

#[test]
fn doubt_and_cut_text_are_refused_with_the_cure() {
    for (text, cause) in [
        ("[2,0,0,3]", "--from-base"),
        ("[1,3,0,2]\n[3,1,4,2]", "both a 0"),
        ("[1, 3, 5, ..., 4, 2]", "cut short"),
        ("1 3 5 ... 4 2", "cut short"),
        ("S = [7, 4, 2|...].", "press w"),
        ("[[2,4,1,3],[3,1", "cut short"),
        ("", "no board"),
        ("There are 92 solutions", "no board"),
        ("92", "no board"),
        ("[[1 3 0 2]\n ...\n [2 0 3 1]]", "cut short"),
        ("Error: file does not exist", "no board"),
        ("Impossible to open file", "no board"),
        ("Found 10 solutions\n0", "no board"),
        ("PK\x03\x04\0\0\0", "not a text file"),
        (&"[".repeat(100), "32 levels"),
    ] {
        for command in ["convert", "check"] {
            run_on(text, command).assert_refused(cause);
        }
    }
    run_on("[2,2,3,3]", "convert").assert_refused("--from-base");
    assert!(run_on("[2,2,3,3]", "check").out.contains("from 1 (assumed"));
}

#[test]
fn every_format_is_written_as_documented() {
    for (format, text) in [
        ("unicode", "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·\n"),
        ("matrix", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"),
        ("leetcode", "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n"),
        (
            "edn",
            "[[\"00\" :q \"02\" \"03\"] [\"10\" \"11\" \"12\" :q] [:q \"21\" \"22\" \"23\"] [\"30\" \"31\" :q \"33\"]]\n",
        ),
        ("algebraic", "a2 b4 c1 d3\n"),
        ("fen", "1Q2/3Q/Q3/2Q1\n"),
        ("csv", "2,4,1,3\n"),
        ("list --base 0", "[1,3,0,2]\n"),
    ] {
        assert_eq!(output(&format!("solve 4 --format {format}")), text);
    }
    assert_eq!(run("list 4 --format leetcode").json()[1][0], "..Q.");
    assert_eq!(output("list 3 --format leetcode"), "[]\n");
    assert_eq!(
        output("list 8 --unique --format svg")
            .matches("<use ")
            .count(),
        96
    );
    assert_eq!(
        output("solve 1000000 --format svg").matches("h0").count(),
        20_000
    );
    assert_eq!(
        output("list 4 --format tikz")
            .matches("\\end{tikzpicture}")
            .count(),
        2
    );
}

#[test]
fn a_format_that_cannot_hold_the_boards_is_refused() {
    run("solve 27 --format algebraic").assert_refused("26");
    run("solve 10001 --format matrix").assert_refused("10000");
    run("solve 8 --format fen --base 0").assert_refused("--base");
    run("list 11 --format svg").assert_refused("1000 boards");
}

#[test]
fn whole_lists_are_read_back_from_every_format() {
    let formats =
        "list,board,json,unicode,matrix,leetcode,edn,algebraic,fen,csv,csv --base 0,board --base 0";
    for size in [4, 5, 8, 10] {
        let expected = output(&format!("list {size}"));
        for format in formats.split(',') {
            let text = output(&format!("list {size} --format {format}"));
            assert!(run_on(text, "convert").out == expected, "{size} {format}");
        }
    }
}
