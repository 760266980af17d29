//! The verdict on text that was pasted into the page.

use std::num::NonZeroUsize;

use serde_json::{Value, json};

use super::api::Answer;
use super::query::Query;
use crate::board::checker;
use crate::cli::page::LARGEST_BOARD;
use crate::cli::recording::squares;
use crate::notation::ReadOptions;
use crate::notation::read::Reader;
use crate::notation::read::board::Queens;
use crate::{CheckOptions, Control, Result};

const BOARDS_DRAWN: usize = 24;

pub fn verdict(query: &Query, control: &Control) -> Answer {
    let is_set = |name: &str| query.bit(name).map(|bit| bit == Some(true));
    let size = query.number("size")?;
    let options = CheckOptions {
        reading: ReadOptions {
            size: size.map(|size| usize::try_from(size).unwrap_or(usize::MAX)),
            base: query.bit("base")?.map(u32::from),
            ..ReadOptions::default()
        },
        puzzle: None,
        complete: is_set("complete")?,
        ordered: is_set("ordered")?,
        unique: is_set("unique")?,
        threads: NonZeroUsize::MIN,
        control: control.clone(),
    };
    let report = crate::check(&query.text[..], &options)?;
    let size = report.summary.size;
    let boards = match size {
        Some(1..=LARGEST_BOARD) => drawings(&query.text, &options.reading)?,
        _ => Vec::new(),
    };
    Ok(json!({
        "right": report.is_right(),
        "conclusion": report.conclusion(),
        "lines": report.lines(None),
        "n": size,
        "total": report.boards(),
        "boards": boards,
    }))
}

/// The first few boards, the wrong ones before the right ones.
fn drawings(text: &[u8], options: &ReadOptions) -> Result<Vec<Value>> {
    let mut reader = Reader::new(text, options)?;
    let (mut wrong, mut right) = (Vec::new(), Vec::new());
    while let Some(board) = reader.next_board()? {
        let is_right = match &board.queens {
            Queens::Columns(columns) => checker::check(columns).is_ok(),
            Queens::Squares(_) => false,
            Queens::Damaged(_) => continue,
        };
        let kept = if is_right { &mut right } else { &mut wrong };
        if kept.len() < BOARDS_DRAWN {
            let queens = squares(board.queens.squares());
            kept.push(json!({ "line": board.line, "right": is_right, "queens": queens }));
        }
    }
    Ok(wrong.into_iter().chain(right).take(BOARDS_DRAWN).collect())
}
