//! `check` on small outputs in the styles of real programs. Their verdicts are model-labelled.

use std::fs;

use crate::{output, run, run_on};

/// `expected.tsv` has each file's options, the exit statuses that are fair, and its boards.
#[test]
fn each_sample_gets_its_verdict_and_gives_its_boards() {
    let table = fs::read_to_string("tests/outputs/expected.tsv").unwrap();
    for row in table.lines().skip(1) {
        let [file, options, statuses, boards, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let options = if options == "-" { "" } else { options };
        let checked = run(format!("check tests/outputs/{file} {options}").trim());
        assert!(
            statuses.contains(&checked.status.to_string()),
            "{file}: {}{}",
            checked.out,
            checked.err
        );
        if boards != "-" && checked.status < 2 {
            let by_column = if options.contains("--by-column") {
                " --by-column"
            } else {
                ""
            };
            let expected = format!("[{}]\n", boards.replace(';', "]\n["));
            assert_eq!(
                output(&format!("convert tests/outputs/{file}{by_column}")),
                expected,
                "{file}"
            );
        }
    }
}

#[test]
fn each_snippet_gets_a_fair_verdict() {
    let snippets = fs::read_to_string("tests/outputs/snippets.json").unwrap();
    let snippets: Vec<(Vec<i32>, String, String)> = serde_json::from_str(&snippets).unwrap();
    for (statuses, options, text) in snippets {
        let checked = run_on(text.as_str(), format!("check {options}").trim());
        assert!(
            statuses.contains(&checked.status),
            "{options}\n{text}\n{}{}",
            checked.out,
            checked.err
        );
    }
}

#[test]
fn a_false_count_is_named_and_is_a_fault_only_when_strict() {
    let text = "[2,4,1,3]\n[3,1,4,2]\nTotal solutions: 3\n";
    let lenient = run_on(text, "check");
    assert_eq!(lenient.status, 0);
    assert!(
        lenient
            .out
            .lines()
            .last()
            .unwrap()
            .contains("false count 3"),
        "{}",
        lenient.out
    );
    assert_eq!(run_on(text, "check --strict").status, 1);
    assert_eq!(
        run_on(text.replace(": 3", ": 2"), "check --strict").status,
        0
    );
}

#[test]
fn boards_in_one_line_have_a_position_and_their_attacking_pairs() {
    let report = run_on("[[2,4,1,3],[1,2,3,4]]", "check").out;
    assert!(
        report.contains("Attacking pairs: 6 on board 2 in line 1."),
        "{report}"
    );
}

#[test]
fn a_model_of_our_own_formula_is_a_board() {
    let model = |queens: [i32; 4]| {
        let literals = (1..=16).map(|at| if queens.contains(&at) { at } else { -at }.to_string());
        format!(
            "s SATISFIABLE\nv {} 0\n",
            literals.collect::<Vec<_>>().join(" ")
        )
    };
    assert_eq!(run_on(model([2, 8, 9, 15]), "convert").out, "[2,4,1,3]\n");
    assert_eq!(run_on(model([1, 8, 9, 15]), "check").status, 1);
}

#[test]
fn boards_of_another_size_are_not_blamed_on_a_repeat() {
    let checked = run_on(output("list 6"), "check --size 8");
    assert_eq!(checked.status, 1);
    assert!(!checked.out.contains("Likely bug"), "{}", checked.out);
}

#[test]
fn an_exponent_is_not_read_as_a_count() {
    for text in [
        "9.2e1",
        "Total: 9.2E+1",
        "920e-1 solutions",
        "Solutions: 1e92",
    ] {
        assert_eq!(run_on(text, "check --size 8 --count").status, 2, "{text}");
    }
}
