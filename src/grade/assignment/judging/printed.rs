//! Judging printed boards, or a printed count.

use super::super::part::{Shape, Wanted};
use super::judged::{Judged, Question, right, unsure, wrong};
use super::text::{could_hold_board, numbers};
use crate::count::total::published_count;
use crate::error::{Doubt, Result};
use crate::grade::quoting::last_lines;
use crate::grade::stubs::{has_no_solution, lacks_board};
use crate::notation::Notation;

pub fn judge(text: &str, question: Question) -> Result<Judged> {
    let Question { part, size, .. } = question;
    let (is_silent, is_count) = (text.trim().is_empty(), part.want == Wanted::Count);
    if is_silent && (is_count || !has_no_solution(size)) {
        return Ok(wrong("it printed nothing").into());
    }
    let notation = part.notation.map(|shape| match shape {
        Shape::List => Notation::List,
        Shape::Grid | Shape::Leetcode => Notation::Drawing,
    });
    let doubt = match question.check(text, notation, part.base)? {
        Ok(report) if report.is_right() && !is_count && lacks_board(&report, size) => {
            return Ok(wrong("it prints a count, but no board").into());
        }
        Ok(report) => return Ok(question.judged(report, "line", part.base.unwrap_or(1))),
        Err(doubt) => doubt,
    };
    let has_count = || {
        numbers(&text.replace(',', ""))
            .chain(numbers(text))
            .any(|count| Some(count) == published_count(size))
    };
    let is_in_other_notation = notation.or(part.base.map(|_| Notation::List)).is_some()
        && (matches!(
            doubt.doubt(),
            Some(Doubt::WrongNotation | Doubt::NeedlessNumbering)
        ) || question
            .check(text, None, None)?
            .is_ok_and(|report| report.boards() > 0));
    let finding = if is_in_other_notation {
        wrong(format!(
            "the boards are not written as {}",
            demand(question)
        ))
    } else if is_count && (has_count() || has_no_solution(size))
        || !is_count && could_hold_board(text, size)
    {
        unsure(doubt.to_string())
    } else if is_count {
        wrong("it does not print the true count")
    } else if has_no_solution(size) {
        return Ok(right().into());
    } else {
        wrong("it prints no board")
    };
    Ok(finding.showing(last_lines(text.as_bytes())).into())
}

fn demand(question: Question) -> String {
    match (question.part.notation, question.part.base) {
        (Some(Shape::Grid | Shape::Leetcode), _) => "grids".to_owned(),
        (_, Some(base)) => format!("lists numbered from {base}"),
        (_, None) => "lists".to_owned(),
    }
}
