//! Harm done to the finished text of one board, as a bug or a careless edit does it. It knows no
//! notation: it works on the text's numbers, glyphs and lines.

use std::ops::Range;

use crate::board::{Board, solutions};
use crate::dice::Dice;
use crate::output::{Output, framed};
use crate::style::{Layout, Style};

const NOT_NUMBERS: &[&str] = &[
    "None",
    "null",
    "nil",
    "-1",
    "?",
    "n/a",
    "NaN",
    "_",
    "_G12",
    "undefined",
    "2.5",
    "99",
    "x",
    "<nil>",
];
const NOT_CELLS: &[&str] = &["None", "-1", "?", "n/a", "null", "%"];

/// Where each number stands, or else each of the glyphs in which two boards differ.
fn cells(text: &str, other: &str) -> (Vec<Range<usize>>, bool) {
    let differ = |((at, own), theirs): ((usize, char), char)| {
        (own != theirs).then(|| at..at + own.len_utf8())
    };
    let changed: Vec<_> = text
        .char_indices()
        .zip(other.chars())
        .filter_map(differ)
        .collect();
    let is_digit = |c: char| c.is_ascii_digit();
    let whole = |cell: &Range<usize>| {
        text[..cell.start].trim_end_matches(is_digit).len()
            ..text.len() - text[cell.end..].trim_start_matches(is_digit).len()
    };
    let numbers: Vec<_> = changed
        .iter()
        .filter(|cell| text[(*cell).clone()].starts_with(is_digit))
        .map(whole)
        .collect();
    match numbers
        .iter()
        .map(|number| text[number.clone()].parse().unwrap_or(0u64))
        .max()
    {
        Some(2..100) => (numbers, true),
        largest => (
            changed,
            largest
                .is_some_and(|largest| largest > 1 && text.lines().count() == 1 && text.len() < 10),
        ),
    }
}

/// A right output in any style, with one thing done to it that no right output has.
pub fn harmed(seed: u64) -> Output {
    let dice = &mut Dice::new(seed);
    let size = dice.within(4..=9);
    let mut style = Style::choose(size, dice);
    // A line's number could stand in for a lost cell, and so mend the board.
    style.layout = if style.layout == Layout::BareLine {
        Layout::Line
    } else {
        style.layout
    };
    let all = solutions(size);
    let count = if style.layout == Layout::Alone {
        1
    } else {
        dice.within(1..=all.len().min(4))
    };
    let start = dice.within(0..=all.len() - count);
    let print = |columns: &Vec<i32>| (style.print)(&Board::new(columns));
    let mut printed: Vec<String> = all[start..][..count].iter().map(print).collect();
    let victim = dice.below(count);
    let mirrored = all[start + victim]
        .iter()
        .map(|column| size as i32 - 1 - column)
        .collect();
    let (text, mut after) = (printed[victim].clone(), String::new());
    let (cells, are_numbers) = cells(&text, &print(&mirrored));
    let cell = cells[dice.below(cells.len())].clone();
    let with_cell = |new: &str| format!("{}{new}{}", &text[..cell.start], &text[cell.end..]);
    let mut lines: Vec<&str> = text.lines().collect();
    let line = text[..cell.start].matches('\n').count();
    let (name, harmed) = match dice.below(10) {
        0..4 => (
            "a cell is spoiled",
            with_cell(dice.pick(if are_numbers { NOT_NUMBERS } else { NOT_CELLS })),
        ),
        4 if style.name != "list with drawing"
            && !text[cell.clone()].trim().is_empty()
            && lines.len() == 1
            && are_numbers =>
        {
            ("a cell is lost", with_cell(""))
        }
        5 if lines.len() > 1 && style.name != "list with drawing" => {
            lines.remove(line);
            ("a line is lost", lines.join("\n"))
        }
        6 if lines.len() > 1 => {
            lines.insert(line, lines[line]);
            ("a line is doubled", lines.join("\n"))
        }
        7 => {
            after = dice
                .pick(&[
                    "No solution exists\n",
                    "Solution does not exist\n",
                    "There is no solution.\n",
                ])
                .into();
            ("a denial follows", text)
        }
        8 => {
            let total = dice.pick(&[
                "Total solutions: {}",
                "Answer: {}",
                "{} solutions found",
                "{}/{all} solutions found",
                "Count = {}",
                "solutions: [{}]",
            ]);
            after = total
                .replace("{}", &(all.len() + size + 1).to_string())
                .replace("{all}", &all.len().to_string())
                + "\n";
            ("a false count follows", text)
        }
        _ => {
            after = dice
                .pick(&[
                    "[2]",
                    "[1, 3]",
                    "[_,_,_,_]",
                    "Q",
                    "(2, 3)",
                    ". Q .",
                    "[0, 2, -1, -1]",
                    "row 1, column 2",
                ])
                .to_owned()
                + "\n";
            ("a scrap follows", text)
        }
    };
    printed[victim] = harmed;
    let mut output = framed(seed, &printed, &style, size, &after, dice);
    output.harm = Some(name);
    // What is left of a board may be a right one of a smaller size.
    if name.ends_with("lost") {
        output.demands.size = Some(size);
    }
    output
}
