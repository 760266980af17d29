//! Judging the values that a function gave.

use std::collections::HashSet;

use serde_json::Value;

use super::super::part::{Part, Shape, Wanted};
use super::super::results::{Finding, Outcome};
use super::judged::{Judged, Question, right, wrong};
use crate::base::words::counted;
use crate::board::checker;
use crate::check::Report;
use crate::count::total::published_count;
use crate::error::Result;
use crate::grade::stubs::has_no_solution;
use crate::notation::Notation;

const ITEMS_QUOTED: usize = 12;
const ROWS_DRAWN: usize = 32;
/// The cells that are taken for a queen where the part names none.
const USUAL_QUEENS: [&str; 5] = ["Q", "q", ":q", "1", "true"];

enum Board {
    List(Vec<i64>),
    Grid(Vec<Vec<bool>>),
}

/// A value much as the student would write it, cut short if it is long.
pub fn written(value: &Value) -> String {
    match value {
        Value::Null => "nothing".to_owned(),
        Value::Array(items) => {
            let more = (items.len() > ITEMS_QUOTED).then(|| "…".to_owned());
            let items = items.iter().take(ITEMS_QUOTED).map(written).chain(more);
            format!("[{}]", items.collect::<Vec<_>>().join(","))
        }
        Value::Object(_) => value["other"]
            .as_str()
            .unwrap_or("a value of another type")
            .to_owned(),
        Value::String(keyword) if keyword.starts_with(':') => keyword.clone(),
        _ => value.to_string(),
    }
}

fn wrong_type(expected: &str, value: &Value) -> Judged {
    Finding::new(
        Outcome::WrongType,
        format!("expected {expected}, and got {}", written(value)),
    )
    .into()
}

pub fn judge(answers: &[Value], question: Question) -> Result<Judged> {
    let part = question.part;
    if part.want == Wanted::Count {
        return judge_count(answers.first(), question);
    }
    let says_none = |answer: &Value| {
        matches!(answer, Value::Null | Value::Bool(false))
            || answer.as_array().is_some_and(Vec::is_empty)
    };
    let answers = match answers {
        [only] if part.want == Wanted::One && says_none(only) => &[],
        _ => answers,
    };
    let mut boards = Vec::new();
    for answer in answers {
        match board_of(answer, part) {
            Some(board) => boards.push(board),
            None => return Ok(wrong_type(&expected(part), answer)),
        }
    }
    judge_boards(&boards, question)
}

fn judge_count(answer: Option<&Value>, question: Question) -> Result<Judged> {
    let Some(answer) = answer else {
        return Ok(wrong("it fails, and gives no count").into());
    };
    if !answer.is_u64() && !answer.is_i64() {
        return Ok(wrong_type("a whole number", answer));
    }
    let text = answer
        .as_u64()
        .map(|count| format!("Total solutions: {count}\n"));
    Ok(
        match text
            .map(|text| question.check(&text, None, None))
            .transpose()?
        {
            Some(Ok(report)) => question.judged(report, "answer", 1),
            _ => wrong(format!("it gives the count {answer}")).into(),
        },
    )
}

fn expected(part: &Part) -> String {
    match part.notation {
        Some(Shape::List) => "a list of whole numbers".to_owned(),
        Some(Shape::Leetcode) => "a board as a list of strings of 'Q' and '.'".to_owned(),
        Some(Shape::Grid) => format!(
            "a grid as a sequence of rows, with {} for a queen",
            part.queen.as_deref().unwrap_or("Q")
        ),
        None => "a board, as a list of whole numbers or of rows".to_owned(),
    }
}

fn board_of(value: &Value, part: &Part) -> Option<Board> {
    let rows = value.as_array()?;
    let list = || {
        rows.iter()
            .map(Value::as_i64)
            .collect::<Option<_>>()
            .map(Board::List)
    };
    let is_queen = |cell: &str| match &part.queen {
        Some(queen) => cell == queen,
        None => USUAL_QUEENS.contains(&cell),
    };
    let row = |row: &Value| match (row, part.notation) {
        (Value::String(row), Some(Shape::Leetcode)) => row
            .chars()
            .map(|cell| matches!(cell, 'Q' | '.').then_some(cell == 'Q'))
            .collect(),
        (_, Some(Shape::Leetcode)) => None,
        (Value::String(row), _) if !row.starts_with(':') => Some(
            row.chars()
                .map(|cell| is_queen(&cell.to_string()))
                .collect(),
        ),
        (Value::Array(cells), _) => cells
            .iter()
            .map(|cell| match cell {
                Value::Array(_) => None,
                Value::String(cell) => Some(is_queen(cell)),
                _ => Some(is_queen(&written(cell))),
            })
            .collect(),
        _ => None,
    };
    let grid = || rows.iter().map(row).collect::<Option<_>>().map(Board::Grid);
    match part.notation {
        Some(Shape::List) => list(),
        Some(_) => grid(),
        None => list().or_else(grid),
    }
}

impl Board {
    /// The column of each row from `base`, or why it has none.
    fn columns(&self, size: usize, base: u32) -> std::result::Result<Vec<i64>, String> {
        let (first, last) = (i64::from(base), i64::from(base) + size as i64 - 1);
        let rows = match self {
            Self::List(columns) => columns.len(),
            Self::Grid(rows) => rows.len(),
        };
        if rows != size {
            return Err(format!(
                "it has {}, and not {size}",
                counted(rows as u128, "row")
            ));
        }
        let column =
            |(number, row): (i64, &Vec<bool>)| match row.iter().filter(|&&cell| cell).count() {
                _ if row.len() != size => Err(format!(
                    "row {number} has {}",
                    counted(row.len() as u128, "square")
                )),
                1 => Ok(first + row.iter().take_while(|&&cell| !cell).count() as i64),
                queens => Err(format!(
                    "row {number} has {}",
                    counted(queens as u128, "queen")
                )),
            };
        match self {
            Self::Grid(rows) => (first..).zip(rows).map(column).collect(),
            Self::List(columns) => match columns
                .iter()
                .find(|column| !(first..=last).contains(column))
            {
                Some(off) => Err(format!(
                    "it has the column {off}, but columns are numbered from {first} to {last}"
                )),
                None => Ok(columns.clone()),
            },
        }
    }

    fn lines(&self) -> Vec<String> {
        let drawn = |row: &Vec<bool>| {
            row.iter()
                .map(|&cell| if cell { 'Q' } else { '.' })
                .collect()
        };
        match self {
            Self::List(columns) => vec![format!("{columns:?}")],
            Self::Grid(rows) => rows.iter().map(drawn).collect(),
        }
    }
}

/// The checker's report on grids of the right size, whose uneven rows can show a slip.
fn report_on_grids(boards: &[Board], question: Question) -> Result<Option<Report>> {
    let size = question.size;
    let is_square = |board: &Board| matches!(board, Board::Grid(rows) if rows.len() == size && rows.iter().all(|row| row.len() == size));
    if !boards.iter().all(is_square) {
        return Ok(None);
    }
    let text: String = boards
        .iter()
        .map(|board| board.lines().join("\n") + "\n\n")
        .collect();
    let report = question.check(&text, None, None)?.ok();
    Ok(report.filter(|report| !report.is_right()))
}

fn judge_boards(boards: &[Board], question: Question) -> Result<Judged> {
    let Question { part, size, .. } = question;
    if boards.is_empty() && part.want != Wanted::All && !has_no_solution(size) {
        return Ok(wrong("it gives no solution, but there is one").into());
    }
    let has_zero = |board: &Board| matches!(board, Board::List(columns) if columns.contains(&0));
    let base = part.base.unwrap_or(u32::from(!boards.iter().any(has_zero)));
    let mut lists = Vec::new();
    for (number, board) in (1..).zip(boards) {
        match board.columns(size, base) {
            Ok(columns) => lists.push(columns),
            Err(cause) => {
                let drawing = board
                    .lines()
                    .into_iter()
                    .take(ROWS_DRAWN)
                    .map(|line| format!("  {line}"));
                let finding =
                    wrong(format!("answer {number} is no solution: {cause}")).showing(drawing);
                let report = report_on_grids(boards, question)?;
                return Ok(Judged {
                    report,
                    ..finding.into()
                });
            }
        }
    }
    let text: String = lists
        .iter()
        .map(|columns| format!("{columns:?}\n"))
        .collect();
    let checked = match boards.is_empty() {
        true if part.want == Wanted::All => question.check("", None, None)?,
        true => question.check("No solution\n", None, None)?,
        false => question.check(&text, Some(Notation::List), Some(base))?,
    };
    // The checker forgives what could be a trace or a second view, and a value is neither. So it
    // gives the words, and not the verdict.
    Ok(match (checked, fault_in(&lists, base, question)) {
        (Ok(report), fault) if report.is_right() == fault.is_none() => {
            question.judged(report, "answer", base)
        }
        (_, Some(fault)) => wrong(fault).into(),
        (_, None) => right().into(),
    })
}

/// The first thing that is wrong with these boards, each of which has a queen in each row.
fn fault_in(lists: &[Vec<i64>], base: u32, question: Question) -> Option<String> {
    let mut seen = HashSet::new();
    for (number, list) in (1..).zip(lists) {
        let columns: Vec<u32> = list.iter().map(|&column| column as u32 - base).collect();
        if checker::check(&columns).is_err() {
            return Some(format!(
                "answer {number} is no solution: queens attack each other in {list:?}"
            ));
        }
        if !seen.insert(list) {
            return Some(format!("answer {number} repeats an earlier one: {list:?}"));
        }
    }
    let due = published_count(question.size).filter(|_| question.part.want == Wanted::All)?;
    (seen.len() as u128 != due).then(|| format!("it gives {} of the {due} solutions", seen.len()))
}
