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
fn every_board_at_fault_is_drawn_as_wrong() {
    for (query, text, fault) in [
        ("", "[2,4,1,3]\n[2,4,1,3]", "a repeat"),
        ("unique=1", "[2,4,1,3]\n[3,1,4,2]", "a repeat"),
        ("ordered=1", "[3,1,4,2]\n[2,4,1,3]", "out of order"),
        ("", "[2,4,1,3]\n[3,1,9,2]", "9 is off the 4×4 board"),
    ] {
        let boards = &answer("check", query, text)["boards"];
        assert!(says(&boards[0]["fault"], fault), "{boards}");
        assert_eq!([&boards[0]["line"], &boards[1]["line"]], [2, 1]);
        assert_eq!([&boards[0]["right"], &boards[1]["right"]], [false, true]);
    }
    // The report names only its first faults.
    let boards = &answer("check", "", &"[2,4,1,3]\n".repeat(40))["boards"];
    assert_eq!(boards[23]["fault"], "a repeat");
}

#[test]
fn solutions_that_are_not_there_are_noted_or_drawn() {
    let report = answer("check", "", "[2,4,1,3]");
    assert!(says(&report["note"], "1 of the 2 solutions for N = 4"));
    let report = answer("check", "complete=1", "[2,4,1,3]");
    assert_eq!(report["missing"], json!([[[1, 3], [2, 1], [3, 4], [4, 2]]]));
    assert_eq!(report["note"], Value::Null);
    assert_eq!(
        answer("check", "", "[2,4,1,3]\n[3,1,4,2]")["note"],
        Value::Null
    );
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
