//! What the page's views are told, apart from how they reach the library.

#![cfg(feature = "page")]

use queens::Control;
use queens::page::{Endpoint, Request};
use serde_json::{Value, json};

fn answer(route: &str, query: &str, text: &str) -> Value {
    let request = Request::parse(Endpoint::named(route).unwrap(), query, text.as_bytes());
    match request.and_then(|request| request.answer(&Control::default())) {
        Ok(answer) => json!(answer),
        Err(refusal) => json!(refusal),
    }
}

fn says(value: &Value, words: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(words))
}

#[test]
fn a_hint_undoes_the_latest_mistake_of_the_players_own() {
    let hint = |query: &str| answer("play", query, "")["hint"]["text"].clone();
    assert_eq!(
        hint("n=8&place=8:4,1:8&block=2:3,4:4,1:1&own=1:8"),
        "Take the queen off 1:8. Then the board can be completed."
    );
    // The solution with 1:2 is [2,4,1,3].
    assert!(says(
        &hint("n=4&place=1:2,3:3,4:4&own=4:4,3:3"),
        "off 3:3. More"
    ));
    assert!(says(
        &hint("n=4&place=1:2,3:3,4:4&own=3:3,4:4"),
        "off 4:4. More"
    ));
    assert!(says(
        &hint("n=4&place=1:2,4:4,2:4&own=4:4,2:4"),
        "off 4:4. Then"
    ));
    assert_eq!(
        hint("n=4&place=1:2&block=3:1,4:4&own=3:1,4:4"),
        "Open the blocked square 3:1."
    );
    for own in ["2:2", "1:2,1:2"] {
        let refusal = answer("play", &format!("n=4&place=1:2&own={own}"), "");
        assert!(says(&refusal["error"], "not on the board, or comes twice"));
    }
}

#[test]
fn the_player_is_not_blamed_for_a_puzzle_without_a_solution() {
    for (query, words) in [
        ("n=2", "The 2×2 board has no solution"),
        (
            "n=3&place=1:1,2:2&own=1:1,2:2",
            "The 3×3 board has no solution",
        ),
        ("n=4&place=1:1&own=", "This puzzle has no solution"),
        ("n=4&place=1:1,1:2&own=1:2", "whatever is played: every way"),
    ] {
        let advice = answer("play", query, "");
        assert!(says(&advice["text"], words), "{advice}");
        assert_eq!(advice["hint"], Value::Null);
    }
}

#[test]
fn a_new_puzzle_has_one_solution() {
    for n in [1, 4, 8, 12] {
        let puzzle = answer("generate", &format!("n={n}&seed=5"), "");
        let listed = |name: &str| {
            let squares = puzzle[name].as_array().unwrap().iter();
            let squares = squares.map(|square| format!("{}:{}", square[0], square[1]));
            squares.collect::<Vec<_>>().join(",")
        };
        let query = format!(
            "n={n}&place={}&block={}",
            listed("fixed"),
            listed("blocked")
        );
        assert_eq!(answer("count", &query, "")["count"], "1");
    }
    assert_ne!(
        answer("generate", "n=8&seed=1", ""),
        answer("generate", "n=8&seed=2", "")
    );
    assert!(says(&answer("generate", "n=3", "")["error"], "no puzzle"));
    assert!(says(&answer("generate", "n=33", "")["error"], "1 to 32"));
}

#[test]
fn every_board_at_fault_is_captioned_with_its_fault() {
    for (query, text, fault) in [
        ("", "[2,4,1,3]\n[2,4,1,3]", "repeats the board in line 1"),
        ("unique=1", "[2,4,1,3]\n[3,1,4,2]", "mirror image"),
        ("ordered=1", "[3,1,4,2]\n[2,4,1,3]", "out of order"),
        ("", "[2,4,1,3]\n[3,1,9,2]", "9 is off the 4×4 board"),
    ] {
        let report = answer("check", query, text);
        let caption = &report["wrong_boards"]["boards"][0]["caption"];
        assert!(
            says(caption, "Line 2: ") && says(caption, fault),
            "{caption}"
        );
        assert_eq!(report["right_boards"]["boards"][0]["caption"], "Line 1");
    }
    // These have more faults than a report names.
    let shelf = &answer("check", "", &"[1,2,3,4,5,6]\n".repeat(40))["wrong_boards"];
    assert_eq!(shelf["total"], 40);
    let caption = &shelf["boards"][19]["caption"];
    assert!(says(caption, "Line 20: the queens on"), "{caption}");
}

#[test]
fn solutions_that_are_not_there_are_noted_or_drawn() {
    let report = answer("check", "", "[2,4,1,3]");
    assert!(says(&report["hint"], "1 of the 2 solutions for N = 4"));
    let report = answer("check", "complete=1", "[2,4,1,3]");
    assert_eq!(
        report["missing_boards"]["boards"][0]["queens"],
        json!([[1, 3], [2, 1], [3, 4], [4, 2]])
    );
}

#[test]
fn a_hint_comes_only_where_it_changes_the_verdict() {
    for (query, text, hint) in [
        ("", "[2,4,1,3]\n[3,1,4,2]", None),
        ("", "[2,4,1,3]\n[1,2,3,4]", None),
        ("complete=1", "[2,4,1,3]", None),
        ("count=1", "[2,4,1,3]\nTotal: 2", None),
        ("size=8", "[1,2,3,4]", None),
        ("size=8", "[2,4,1,3]\n[1,3,5,2,4]", Some("for N = 4, 5.")),
        ("size=8", "[2,4,1,3]", Some("“Size N” empty")),
        ("base=0", "[2,4,1,3]", Some("“Numbering”")),
        ("base=0", "[2,4,3,1]", None),
        ("ordered=1", "[3,1,4,2]\n[2,4,1,3]", Some("by column")),
    ] {
        let report = answer("check", query, text).to_string();
        match hint {
            Some(hint) => assert!(report.contains(hint), "{report}"),
            None => assert!(!report.contains('“'), "{report}"),
        }
    }
}

#[test]
fn a_named_slip_leads_to_the_step_at_which_it_first_shows() {
    let report = answer("check", "size=8", "48042");
    let address = report["slips"][0]["address"].as_str().unwrap();
    assert_eq!(address, "#watch?n=8&slip=no-column-test");
    let query = address.split_once('?').unwrap().1;
    assert_eq!(answer("next-slip", query, ""), json!({"step": 2}));
    let recording = answer("trace", query, "");
    let step = &recording["steps"][2];
    assert!(says(&step["note"], "on 1:1 attacks it along column 1"));
    assert_eq!(step["code_line"], recording["code"]["slipped"][0][0]);

    let never = answer("next-slip", "n=3&slip=transposed", "");
    assert_eq!(never, json!({"step": null}));
    for query in [
        "slip=no",
        "slip=reversed&place=1:1",
        "slip=reversed&algorithm=sa",
    ] {
        let refusal = answer("trace", &format!("n=8&{query}"), "");
        assert!(says(&refusal["error"], "slip"), "{refusal}");
    }
}

#[test]
fn no_runner_is_ahead_of_the_clock() {
    let runners = "inc,bitboard,hill-climbing,min-conflicts,sa,ga";
    for n in [1, 3, 8, 12] {
        let race = answer("race", &format!("n={n}&algorithms={runners}"), "");
        for runner in race["runners"].as_array().unwrap() {
            let frames = runner["frames"].as_array().unwrap();
            assert_eq!(frames.last().unwrap()["event"], "end");
            for (tick, frame) in frames.iter().enumerate() {
                let squares = frame["counters"]["squares"].as_str().unwrap();
                let clock = race["clock"][tick].as_u64().unwrap();
                // No step tries more than a generation's 20 boards.
                let behind = clock.checked_sub(squares.parse().unwrap());
                let is_last = tick + 1 == frames.len();
                assert!(behind.is_some_and(|by| by <= 20 * n || is_last), "{frame}");
            }
        }
    }
}

#[test]
fn a_step_out_of_reach_is_blamed_and_not_the_board() {
    let request = Request::parse(Endpoint::Trace, "n=20&step=99999999999", b"").unwrap();
    let control = Control::with_timeout(std::time::Duration::ZERO);
    let refusal = request.answer(&control).unwrap_err().to_string();
    assert!(refusal.starts_with("To reach step 99,999,999,999"));
}

#[test]
fn a_false_count_is_wrong() {
    assert_eq!(
        answer("check", "", "[2,4,1,3]\nSolutions: 7")["right"],
        false
    );
    assert_eq!(
        answer("check", "", "[2,4,1,3]\nSolutions: 2")["right"],
        true
    );
}

#[test]
fn a_numbering_applies_only_to_boards_that_have_numbers() {
    for text in [
        ".Q..\n...Q\nQ...\n..Q.",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "b4 d3 a2 c1",
    ] {
        for base in ["base=0", "base=1"] {
            assert_eq!(answer("check", base, text), answer("check", "", text));
            assert_eq!(answer("check", base, text)["right"], true);
        }
    }
    assert_eq!(answer("check", "base=0", "[2,4,1,3]")["right"], false);
}
