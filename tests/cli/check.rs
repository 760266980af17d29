use std::fs;

use crate::{Run, output, run, run_on};

/// The report on some text that must be found wrong.
#[track_caller]
fn wrong(text: impl Into<Vec<u8>>, options: &str) -> String {
    let run = run_on(text, format!("check {options}").trim());
    assert_eq!(run.status, 1, "{}{}", run.out, run.err);
    run.out
}

#[track_caller]
fn assert_has(report: &str, part: &str) {
    assert!(report.contains(part), "{part:?} is not in:\n{report}");
}

/// What a program prints when its test for an attack is `attacks(rows down, columns right)`.
fn slipped(size: i32, attacks: fn(i32, i32) -> bool) -> String {
    let mut boards: Vec<Vec<i32>> = vec![Vec::new()];
    for _ in 0..size {
        let is_safe = |board: &[i32], column| {
            !(1..)
                .zip(board.iter().rev())
                .any(|(down, other)| attacks(down, column - other))
        };
        let longer = |board: &Vec<i32>| {
            (1..=size)
                .filter(|&column| is_safe(board, column))
                .map(|column| [&board[..], &[column]].concat())
                .collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(longer).collect();
    }
    boards.iter().map(|board| format!("{board:?}\n")).collect()
}

#[test]
fn faults_are_named_with_file_and_line_and_the_board_is_drawn() {
    let expected = "\
Read standard input as 4×4, 2 boards, lists numbered from 0.
standard input:3: the queens on row 1, column 0 and row 2, column 1 attack along a falling diagonal (\\)
Attacking pairs: 1 on the board in line 3.
The first bad board, in line 3:
      0  1  2  3
   0  .  .  Q  .
   1 [Q] .  .  .
   2  . [Q] .  .
   3  .  .  .  Q
Wrong: 1 fault.
";
    assert_eq!(wrong("[1,3,0,2]\n\n[2,0,1,3]", ""), expected);
    assert_has(&wrong("a1 b3 c1 d4", ""), "rank 1 has 2 queens");
    assert_has(
        &wrong("a1 b3 c1 d4", ""),
        "d4 and a1 attack along a rising diagonal",
    );
    assert_has(
        &wrong("[2,4,2,3]", ""),
        "row 1, column 2 and row 3, column 2 attack along a column",
    );
    let report = run("check tests/boards/bad_two_in_row.txt").out;
    assert_has(&report, "bad_two_in_row.txt:1: row 1 has 2 queens");
    assert_has(&report, "row 2 has no queen");
}

#[test]
fn a_damaged_board_is_a_fault_and_never_a_title() {
    for damaged in [
        "2 4 x 3",
        "[2,4,1]",
        "[2,4,1,3,5]",
        "2,4,,3",
        "[2,4,1,9]",
        "[2,-1,1,3]",
        "2 4 1 3]",
        "[2,4,1,3",
        "2 4 1 99999999999999999999",
        "a2 b4 c1 d9",
        "2 4 1 3 nan",
        "[None, None, None, None]",
        "[null, null, null, 1]",
        "[None, 3, None, None]",
        "1 3 NA NA",
        "[_123,_456,_789,_12]",
        "Solution 3: 132",
        "Solution 3: 1 2 3 | 4 5 after 12 steps",
    ] {
        assert_has(
            &wrong(format!("[3,1,4,2]\n{damaged}\n[2,4,1,3]"), ""),
            "input:2: this is not a board",
        );
    }
    for drawing in [
        ".Q..\n...Q\nQ?..\n..Q.",
        ".Q..\n...Q\nQ..\n..Q.",
        ".Q..\n...Q\nQ...",
    ] {
        let report = wrong(format!("{drawing}\n\n..Q.\nQ...\n...Q\n.Q.."), "");
        assert_has(&report, "2 boards");
        assert_has(&report, "Wrong: 1 fault.");
    }
}

#[test]
fn completeness_order_and_uniqueness_are_demanded_on_request() {
    let all = output("list 8");
    assert_eq!(run_on(&*all, "check --complete --ordered").status, 0);
    let backwards: String = all.lines().rev().flat_map(|line| [line, "\n"]).collect();
    assert_eq!(run_on(&*backwards, "check --complete").status, 0);
    assert_has(
        &wrong(backwards, "--ordered"),
        "input:2: this board is out of order",
    );

    let report = run("check tests/boards/bad_duplicate_missing.txt --complete").out;
    assert_has(&report, ":3: this repeats the board in line 2");
    assert_has(&report, "Missing: [4,1,5,2,6,3]\n");
    assert_has(&wrong("[1,3,0,2]", "--complete"), "Missing: [2,0,3,1]\n");

    assert_eq!(
        run_on(output("list 8 --unique"), "check --unique").status,
        0
    );
    assert_eq!(run_on("[3,1,4,2]", "check --unique").status, 0);
    assert_has(&wrong(all, "--unique"), "a turn or mirror image");
    assert_has(
        &wrong(output("list 8 --unique --limit 11"), "--unique"),
        "1 of 12 solutions missing",
    );
    run_on(output("solve 17"), "check --complete").assert_refused("16");
}

#[test]
fn boards_are_judged_against_a_puzzle() {
    let puzzle = "--size 8 --place b4,d5";
    assert_eq!(
        run_on(
            output("list 8 --place b4,d5"),
            &format!("check --complete {puzzle}")
        )
        .status,
        0
    );
    assert_has(
        &wrong(output("solve 8"), puzzle),
        "the puzzle's queen on row 4, column 4 is missing",
    );
    assert_has(
        &wrong("[2,4,1,3]", "--block 1:2"),
        "row 1, column 2 is on a blocked square",
    );
    assert_eq!(
        run_on("[3,1,4,2]", "check --block 1:2 --complete").status,
        0
    );
}

#[test]
fn a_statement_that_there_is_none_is_judged() {
    for statement in [
        "No solution",
        "no solutions found.",
        "false.",
        "=====UNSATISFIABLE=====",
        "[]",
        "0 solutions",
        "0",
    ] {
        assert_eq!(
            run_on(statement, "check --size 3 --complete").status,
            0,
            "{statement}"
        );
        assert_has(&wrong(statement, "--size 4"), "but there is one");
        run_on(statement, "check").assert_refused("--size");
    }
    assert_eq!(run_on("Impossible", "check --size 4 --place 1:1").status, 0);
    assert_eq!(run_on("No solution", "check --size 1000000").status, 1);
}

#[test]
fn each_known_slip_is_recognised_by_its_rule() {
    type Slip = (fn(i32, i32) -> bool, usize, &'static str);
    let slips: [Slip; 7] = [
        (|_, right| right == 0, 40_320, "no diagonal test"),
        (
            |down, right| right == 0 || right == down,
            2_113,
            "tested: the falling one",
        ),
        (
            |down, right| right == 0 || right == -down,
            2_113,
            "tested: the rising one",
        ),
        (
            |down, right| right == 0 || (down == 1 && right.abs() == 1),
            5_242,
            "neighbouring rows",
        ),
        (|down, right| right.abs() == down, 48_042, "no column test"),
        (
            |down, right| right == 0 || right.abs() == down + 1,
            1_686,
            "1 too large",
        ),
        (
            |down, right| right == 0 || right.abs() == down - 1,
            1_686,
            "1 too small",
        ),
    ];
    for (rule, boards, bug) in slips {
        let text = slipped(8, rule);
        assert_eq!(text.lines().count(), boards);
        let report = wrong(&*text, "");
        assert_has(&report, bug);
        assert!(report.lines().count() < 40, "the report is capped");
        assert_has(&wrong(slipped(6, rule), "--complete"), bug);
        let all_but_one = text.split_once('\n').unwrap().1;
        assert!(!wrong(all_but_one, "").contains("Likely bug"));
    }
    assert_has(
        &wrong("[2,4,1,3]\n[2,4,1,3]", ""),
        "one board is repeated throughout",
    );
    assert_has(
        &wrong("[[-1,-1,-1,-1],[-1,-1,-1,-1]]", ""),
        "one board is repeated throughout",
    );
}

#[test]
fn a_slip_is_named_from_one_board_or_from_counts_unless_they_are_thin() {
    for (text, options, bug) in [
        ("40320", "--size 8", "no diagonal test"),
        ("2113", "--size 8", "only one diagonal is tested."),
        ("Total: 48,042", "--size 8", "no column test"),
        ("184", "--size 8", "twice through mirroring"),
        ("3709440", "--size 8 --count", "N! times"),
        ("[1,5,8,6,3,7,2,4]", "--complete", "after its first"),
        ("[1,3,1,3,1,3,1,3]", "--size 8", "only one earlier row"),
        ("4 0\n5 0\n6 0\n7 0", "", "never tried"),
        ("[[], []]", "--size 4", "not a copy"),
    ] {
        let report = wrong(text, options);
        assert_has(&report, bug);
        assert_has(&report, ". Look ");
    }
    for (text, options) in [
        ("Q .\n. Q", "--size 2"),
        ("No solution", "--size 8"),
        ("91", "--size 8"),
    ] {
        assert!(!wrong(text, options).contains("Likely bug"), "{text}");
    }
}

#[test]
fn order_or_a_puzzle_reveals_reversed_and_transposed_boards() {
    for (problem, options) in [
        ("8", "--ordered"),
        ("8 --place 1:2", "--size 8 --place 1:2"),
    ] {
        let right = output(&format!("list {problem} --csv"));
        let reverse = |line: &str| line.split(',').rev().collect::<Vec<_>>().join(",") + "\n";
        assert_has(
            &wrong(right.lines().map(reverse).collect::<String>(), options),
            "every board is reversed",
        );
        assert_has(
            &wrong(run_on(right, "convert --by-column").out, options),
            "every board is transposed",
        );
    }
}

#[test]
fn a_class_s_folder_becomes_a_spreadsheet_that_excel_reads() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), output("list 8 --limit 90")).unwrap();
    fs::write(folder.path().join("ë.txt"), output("list 8")).unwrap();
    let command = crate::command("check . --size 8 --complete --csv");
    let marks = Run::of(assert_cmd::Command::from(command).current_dir(&folder));
    assert_eq!(marks.status, 1);
    assert!(
        marks.out.starts_with("\u{feff}file,verdict,"),
        "{}",
        marks.out
    );
    assert_has(&marks.out, "a.txt,wrong,8,90,0,2,");
    assert_has(&marks.out, "ë.txt,right,8,92,");
}

#[cfg(unix)]
#[test]
fn a_folder_gives_a_row_for_each_file_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("=SUM(A1)", "[2,4,1,3]"),
        ("b\x1b[2J.txt", "2 4 \x07 3"),
        ("c.bin", "\0\0\0\0"),
        (".hidden", ""),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let check = |arguments: &str| {
        Run::of(assert_cmd::Command::from(crate::command(arguments)).current_dir(&folder))
    };
    for format in ["text", "json", "csv"] {
        let run = check(&format!("check . --format {format}"));
        assert_eq!(run.status, 2);
        assert!(
            !run.out.replace('\n', "").contains(char::is_control),
            "{:?}",
            run.out
        );
    }
    let rows = check("check . --json").json();
    assert_eq!(
        [0, 1, 2, 3].map(|row| rows[row]["verdict"].as_str()),
        [Some("right"), Some("wrong"), Some("unreadable"), None]
    );
    assert_eq!(check("check .").out.lines().count(), 4);

    let run = check("check =SUM(A1) b\x1b[2J.txt --csv");
    assert_eq!(run.status, 1);
    assert!(
        run.out
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("'=SUM(A1),right,4,1,0,,"),
        "{}",
        run.out
    );
    assert_eq!(check("check missing =SUM(A1)").status, 2);
}
