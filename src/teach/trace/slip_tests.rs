//! Every slip's replay, held against the right search, and its lines against the compiler.

use std::ops::ControlFlow;
use std::process::Command;

use super::event::Event;
use super::options::TraceOptions;
use super::textbook::Textbook;
use super::{slip_lines, trace};
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::check::slips::Slip;
use crate::check::slips::model::Printing;

fn slips() -> impl Iterator<Item = Slip> {
    Slip::all().filter(|slip| !slip.by_column)
}

/// Each event, and whether it is a departure.
fn events(size: usize, slip: Option<Slip>) -> Vec<(Event, bool)> {
    let mut events = Vec::new();
    let options = TraceOptions::default().all(true).slip(slip).steps(20_000);
    trace(size, &options, |step| {
        assert_eq!(step.departs(), slip.is_some() && step.note().is_some());
        let is_reject = matches!(step.event(), Event::Reject(_));
        assert_eq!(step.rejection().is_some(), is_reject, "{slip:?}: {step}");
        if let Some(slip) = slip.filter(|_| step.departs()) {
            let line = slip_lines::line(&slip, step.event(), step.departure());
            let (_, at_fault) = Textbook::with_slip(&slip);
            assert!(at_fault.iter().any(|at| Some(at.0) == line), "{slip:?}");
        }
        events.push((step.event(), step.departs()));
        ControlFlow::Continue(())
    })
    .unwrap();
    events
}

#[test]
fn the_first_departure_is_where_the_steps_first_differ() {
    for size in 1..=7 {
        let right = events(size, None);
        for slip in slips() {
            let own = events(size, Some(slip));
            let differs = own.iter().zip(&right).position(|(a, b)| a.0 != b.0);
            let departs = own.iter().position(|&(_, departs)| departs);
            assert!(size < 7 || departs.is_some(), "{slip:?}");
            // These go wrong in what a step leaves or prints, before any step differs.
            let is_earlier = |at: usize| match own[at].0 {
                Event::Lift(_) => slip.model.keeps_queens,
                event => event == Event::Solution && slip.model.printing != Printing::Each,
            };
            match departs {
                Some(at) if is_earlier(at) => assert!(differs.is_none_or(|other| at <= other)),
                None if slip.model.printing == Printing::HalfWithMirror => {}
                _ => assert_eq!(departs, differs, "{slip:?} for N = {size}"),
            }
        }
    }
}

/// The textbook's program for six queens, with the lines of the slip.
fn program(slip: &Slip) -> String {
    let (book, at_fault) = Textbook::with_slip(slip);
    let line = |(right, number)| match at_fault.iter().find(|at| at.0 == number) {
        Some((_, slipped)) => slipped.as_str(),
        None => right,
    };
    let lines: Vec<&str> = book.source.lines().zip(1..).map(line).collect();
    let source = lines.join("\n").replace(" = 8;", " = 6;");
    source.replace("fn main", "pub fn main")
}

/// What that prints for a board, without its spaces and punctuation.
fn printed(queens: &[Square], is_grid: bool) -> String {
    let squares = (0..36).map(|index| Square::new(index / 6, index % 6));
    let cell = |square| if queens.contains(&square) { 'Q' } else { '.' };
    match is_grid {
        true => squares.map(cell).collect(),
        false => queens.iter().map(|q| (q.column + 1).to_string()).collect(),
    }
}

#[test]
fn a_program_with_the_lines_of_a_slip_prints_what_its_model_does() {
    let is_code = |slip: &Slip| slip.model.printing == Printing::Each && !slip.model.keeps_queens;
    let slips: Vec<Slip> = slips().filter(is_code).collect();
    let (mut modules, mut calls) = (String::new(), String::new());
    for (index, slip) in slips.iter().enumerate() {
        modules += &format!("mod m{index} {{\n{}\n}}\n", program(slip));
        calls += &format!("m{index}::main(); println!(\";\");");
    }
    let folder = tempfile::tempdir().unwrap();
    let (source, binary) = (folder.path().join("all.rs"), folder.path().join("all.exe"));
    std::fs::write(&source, format!("{modules}fn main() {{ {calls} }}")).unwrap();
    let mut rustc = Command::new("rustc");
    let built = rustc.arg("-Awarnings").arg(source).arg("-o").arg(&binary);
    assert!(built.status().unwrap().success());

    let mut output = String::from_utf8(Command::new(binary).output().unwrap().stdout).unwrap();
    output.retain(|c| c.is_alphanumeric() || ".;".contains(c));
    assert_eq!(output.matches(';').count(), slips.len());
    for (slip, output) in slips.iter().zip(output.split(';')) {
        let is_grid = Textbook::with_slip(slip).0.file == "grid.rs";
        let mut expected = String::new();
        let print = &mut |queens: &[Square], _| {
            expected += &printed(queens, is_grid);
            true
        };
        slip.model.run(&Puzzle::new(6), &mut (), print).unwrap();
        assert!(output == expected, "{slip:?}");
    }
}
