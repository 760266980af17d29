//! Whether an answer is right.

mod agreement;
mod drawn;
pub mod judged;
pub mod means;
mod printed;
mod text;
pub mod values;

use self::judged::{Judged, Question};
use super::calling::reply::Reply;
use super::part::Wanted;
use super::results::Outcome;
use crate::error::Result;

pub fn judge(reply: &Reply, question: Question) -> Result<Judged> {
    let mut judged = match &reply.failure {
        Some(failure) => failure.clone().into(),
        None if question.part.is_printed => judge_output(reply, question)?,
        None => values::judge(&reply.answers, question)?,
    };
    match (&reply.broken, judged.finding.outcome) {
        (_, Outcome::Right) => judged.inferences = reply.inferences,
        (Some(broken), _) => judged = broken.clone().into(),
        (None, _) => {}
    }
    Ok(judged)
}

/// The searches' own prints are a trace, unless the answer is right only with them.
fn judge_output(reply: &Reply, question: Question) -> Result<Judged> {
    let judge = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        match question.part.want {
            Wanted::Drawn => drawn::judge(&text, reply.has_failed, question),
            Wanted::MatchingCounts => Ok(agreement::judge(&text, question).into()),
            _ => printed::judge(&text, question),
        }
    };
    let (own, whole) = (reply.printed(false), reply.printed(true));
    let judged = judge(&own)?;
    if judged.finding.outcome == Outcome::Right || own == whole {
        return Ok(judged);
    }
    let other = judge(&whole)?;
    Ok(if other.finding.outcome == Outcome::Right {
        other
    } else {
        judged
    })
}
