//! The textbook programs in `examples/`, against the lazy iterators, the page and the docs.
//!
//! Each is compiled by `rustc` alone, as a student would. To see what it does without a line of
//! watching in it, the copy gets a probe before each line that the page marks.
#![cfg(feature = "page")]

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::process::Command;

use queens::page::{Endpoint, Request};
use queens::search::{Bitboard, GenerateAndTest, GridSearch, Incremental, Permutation};
use queens::teach::{self, TraceOptions};
use queens::{Algorithm, Control, Solution};
use serde_json::Value;

fn recording(query: &str) -> Value {
    let request = Request::parse(Endpoint::Trace, query, b"").unwrap();
    serde_json::to_value(request.answer(&Control::default()).unwrap()).unwrap()
}

fn lines(recording: &Value) -> Vec<String> {
    serde_json::from_value(recording["code"]["lines"].clone()).unwrap()
}

/// Every step of the iterator that is on a line: the line, the event, and its square if it has one.
fn steps(algorithm: Algorithm, size: usize) -> Vec<(usize, String, String)> {
    let (options, mut steps) = (TraceOptions::default().algorithm(algorithm), Vec::new());
    teach::trace(size, &options.all(true), |step| {
        let step = serde_json::to_value(step).unwrap();
        let event = step["event"].as_str().unwrap().to_owned();
        let square = match &*event {
            "place" | "reject" | "lift" => {
                format!(" ({}, {})", step["square"][0], step["square"][1])
            }
            _ => String::new(),
        };
        match step["code_line"].as_u64() {
            Some(line) => steps.push((line as usize, event, square)),
            None => assert_eq!(event, "end"),
        }
        ControlFlow::Continue(())
    })
    .unwrap();
    steps
}

/// What a program prints, and what its probes do.
fn compile_and_run(source: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (file, program) = (
        folder.path().join("main.rs"),
        folder.path().join("main.exe"),
    );
    std::fs::write(&file, source).unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let built = rustc.arg(file).arg("-o").arg(&program).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert!(built.status.success(), "{}", text(built.stderr));
    let ran = Command::new(program).output().unwrap();
    assert!(ran.status.success());
    (text(ran.stdout), text(ran.stderr))
}

/// `placed` and `lifted` are the square of such a step, in the program's own variables. Returns
/// what the program prints.
fn assert_same_steps(algorithm: Algorithm, size: usize, placed: &str, lifted: &str) -> String {
    let steps = steps(algorithm, size);
    let mut lines = lines(&recording(&format!("n={size}&algorithm={algorithm}")));
    let marked: BTreeSet<_> = steps
        .iter()
        .map(|(line, event, _)| (*line, &**event))
        .collect();
    assert_eq!(marked.len(), 5, "{marked:?}");
    for (line, event) in marked {
        let probe = match event {
            "place" | "reject" => format!(r#"eprintln!("{event} {{:?}}", {placed});"#),
            "lift" => format!(r#"eprintln!("lift {{:?}}", {lifted});"#),
            "dead-end" => r#"if free == 0 { eprintln!("dead-end"); }"#.to_owned(),
            _ => format!(r#"eprintln!("{event}");"#),
        };
        lines[line - 1].insert_str(0, &probe);
    }
    let (printed, probed) = compile_and_run(&lines.join("\n"));
    let expected = steps
        .iter()
        .map(|(_, event, square)| format!("{event}{square}"));
    assert_eq!(probed.lines().count(), steps.len());
    probed
        .lines()
        .zip(expected)
        .for_each(|(probed, step)| assert_eq!(probed, step));
    printed
}

fn assert_lists(printed: &str, solutions: impl Iterator<Item = Solution>) {
    let expected: String = solutions.map(|solution| format!("{solution}\n")).collect();
    assert!(!expected.is_empty());
    assert_eq!(printed.replace(' ', ""), expected);
}

const PUSHED: &str = "(board.len() + 1, column)";
const POPPED: &str = "(board.len(), board[board.len() - 1])";

#[test]
fn generate_and_test_is_its_iterator() {
    let printed = assert_same_steps(Algorithm::GenerateAndTest, 5, PUSHED, POPPED);
    assert_lists(&printed, GenerateAndTest::new(5).unwrap());
}

#[test]
fn permutation_is_its_iterator() {
    let printed = assert_same_steps(Algorithm::Permutation, 6, PUSHED, POPPED);
    assert_lists(&printed, Permutation::new(6).unwrap());
}

#[test]
fn incremental_is_its_iterator() {
    let printed = assert_same_steps(Algorithm::Incremental, 7, "(row, column)", "(row, column)");
    assert_lists(&printed, Incremental::new(7).unwrap());
}

#[test]
fn grid_is_its_iterator() {
    let square = "(row + 1, column + 1)";
    let printed = assert_same_steps(Algorithm::Grid, 7, square, square);
    let drawn: String = GridSearch::new(7)
        .unwrap()
        .map(|grid| grid.to_string())
        .collect();
    let squares = |text: &str| text.replace(|c| c != 'Q' && c != '.', "");
    assert_eq!(squares(&printed), squares(&drawn));
}

#[test]
fn bitboard_is_its_iterator() {
    let placed = "(board.len() + 1, queen.ilog2() + 1)";
    let printed = assert_same_steps(Algorithm::Bitboard, 8, placed, POPPED);
    assert_lists(&printed, Bitboard::new(8).unwrap());
}

#[test]
fn the_docs_and_the_page_show_those_very_programs() {
    let read = |path: &str| {
        let text = std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR")));
        text.unwrap().replace('\r', "")
    };
    let (docs, mut programs) = (read("docs/approaches.md"), 0);
    for algorithm in Algorithm::ALL {
        let recording = recording(&format!("n=8&algorithm={algorithm}"));
        if let Some(file) = recording["code"]["file"].as_str() {
            let source = read(&format!("examples/{file}"));
            assert_eq!(lines(&recording).join("\n") + "\n", source);
            assert!(
                docs.contains(&format!("```rust\n{source}```")),
                "the docs lack {file}"
            );
            programs += 1;
        }
    }
    assert_eq!((programs, docs.matches("```rust").count()), (5, 5));
}
