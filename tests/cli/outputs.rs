//! `check` on small outputs in the styles of real programs. Their verdicts are model-labelled.

use std::fs;

use crate::{output, run, run_on};

/// `expected.tsv` has each file's options, its exit status, and its boards.
#[test]
fn each_sample_gets_its_verdict_and_gives_its_boards() {
    let table = fs::read_to_string("tests/outputs/expected.tsv").unwrap();
    for row in table.lines().skip(1) {
        let [file, options, status, boards, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let options = if options == "-" { "" } else { options };
        let checked = run(format!("check tests/outputs/{file} {options}").trim());
        assert!(
            checked.status.to_string() == status,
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
fn each_snippet_gets_its_verdict() {
    let snippets = fs::read_to_string("tests/outputs/snippets.json").unwrap();
    let snippets: Vec<(i32, String, String)> = serde_json::from_str(&snippets).unwrap();
    for (status, options, text) in snippets {
        let checked = run_on(text.as_str(), format!("check {options}").trim());
        assert!(
            checked.status == status,
            "{options}\n{text}\n{}{}",
            checked.out,
            checked.err
        );
    }
}

#[track_caller]
fn verdict(text: &str, options: &str) -> String {
    let run = run_on(text, format!("check {options}").trim());
    run.out.lines().last().unwrap_or(&run.err).to_owned()
}

#[test]
fn a_false_statement_is_a_fault_and_strict_changes_nothing() {
    for (claim, status) in [
        ("Total solutions: 3", 1),
        ("Total solutions: 2", 0),
        ("1/2 solutions found", 1),
        ("2 solutions\n3 solutions", 1),
        ("No solution exists", 1),
        ("No more solutions", 0),
        ("false.", 0),
    ] {
        for command in ["check", "check --strict"] {
            let run = run_on(format!("[2,4,1,3]\n[3,1,4,2]\n{claim}\n"), command);
            assert_eq!(run.status, status, "{claim}: {}{}", run.out, run.err);
        }
    }
}

#[test]
fn the_verdict_line_tells_of_boards_not_shown_and_of_a_list_unlike_its_drawing() {
    assert_eq!(
        verdict("[2,4,1,3]\nTotal solutions: 2", ""),
        "Right: the board is a solution, but the text shows only 1 of the 2 that line 2 states."
    );
    let drawing = "..Q.\nQ...\n...Q\n.Q..";
    assert!(
        verdict(&format!("[2,4,1,3]\n{drawing}"), "")
            .ends_with("a mirror image of its own drawing.")
    );
    assert!(
        verdict(&format!("[1,2,3,4]\n{drawing}"), "").ends_with("differs from its own drawing.")
    );
}

#[test]
fn counts_alone_tables_and_several_sizes_are_judged() {
    for (text, options, start) in [
        ("92", "--size 8", "Right: the count is 92"),
        ("There are 93 solutions for 8 queens", "", "Wrong"),
        ("92", "--size 8 --complete", "Wrong: 92 of 92"),
        ("N = 4: 2\nN = 5: 10\nN = 6: 4", "", "Right: every count"),
        ("n count ms\n4 2 0\n5 10 1\n6 5 3", "", "Wrong: 1 fault"),
        ("1 1\n2 0\n3 0\n4 2\n5 10", "", "Right: every count"),
        (
            "N = 3\nNo solution\nN = 4\n[2,4,1,3]\nN = 5\n[1,3,5,2,4]",
            "",
            "Right",
        ),
        ("N = 4\n[2,4,1,3]\nN = 5\n[1,3,5,4,2]", "", "Wrong"),
    ] {
        let verdict = verdict(text, options);
        assert!(verdict.starts_with(start), "{text}: {verdict}");
    }
    let report = run_on("Hello\nTotal solutions: 92", "check --size 8").out;
    assert!(report.contains("passed over line 1."), "{report}");
}

#[test]
fn right_boards_of_several_sizes_are_right_in_every_drawing() {
    for format in ["board", "unicode", "matrix"] {
        for (sizes, heading) in [(4..=6, "N = {}\n"), (4..=6, "\n"), (5..=8, "{}-queens:\n")] {
            let part = |size: usize| {
                heading.replace("{}", &size.to_string())
                    + &output(&format!("list {size} -f {format}"))
            };
            let text: String = sizes.map(part).collect();
            let verdict = verdict(&text, "");
            assert!(verdict.starts_with("Right"), "{text}{verdict}");
        }
    }
}

#[test]
fn convert_stops_at_what_check_doubts() {
    for file in [
        "damaged-list.txt",
        "fifth-queen.txt",
        "pairs-minus-one.txt",
        "spare-cell.csv",
        "unbound-list.txt",
    ] {
        assert_eq!(
            run(&format!("convert tests/outputs/{file}")).status,
            2,
            "{file}"
        );
    }
}

#[test]
fn windows_1252_gets_the_verdict_of_its_utf_8_twin() {
    let encoded = |text: &str| {
        text.chars()
            .map(|c| u8::try_from(c).unwrap())
            .collect::<Vec<u8>>()
    };
    let (right, wrong) = (
        "· Q · ·\n· · · Q\nQ · · ·\n· · Q ·\n",
        "·Q··\n···Q\n··Q·\nQ···\n",
    );
    for (text, options, status) in [
        (format!("Problème des dames, 4×4\n{right}"), "", 0),
        (format!("Lösung 1:\n{right}Lösung 2:\n{wrong}"), "", 1),
        (format!("Solução 1\n{right}\nSolução 2\n{right}"), "", 1),
        (format!("{right}2 Lösungen\n"), "", 0),
        (format!("{right}3 Lösungen\n"), "", 1),
        ("Échiquier 8×8\n92 Lösungen\n".to_owned(), "", 0),
        ("Keine Lösung\n".to_owned(), " --size 3", 0),
    ] {
        for bytes in [text.clone().into_bytes(), encoded(&text)] {
            let run = run_on(bytes, &format!("check{options}"));
            assert_eq!(run.status, status, "{text}{}{}", run.out, run.err);
        }
    }
    run_on(encoded(&right.replace('Q', "×")), "check --size 4").assert_refused("Windows-1252");
}

#[test]
fn debug_says_which_reading_won() {
    let log = run_on("1 2 4 1 3\n2 3 1 4 2", "check --debug").err;
    assert!(
        log.contains("N = 4 with Numbered lines has the most merit"),
        "{log}"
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
fn a_spare_number_is_not_blamed_on_the_safety_test() {
    let checked = run_on("[2,4,1,3]\n[3,1,4,2,7]", "check");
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
