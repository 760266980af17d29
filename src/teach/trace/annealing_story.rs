//! The steps of simulated annealing, in words.

use super::event::Event;
use super::phrases::pairs;
use super::step::TraceStep;
use crate::base::words::rounded;
use crate::search::local::annealing::FROZEN;

/// `None` for a step that is told as in any other search.
pub fn narrate(step: &TraceStep<'_>) -> Option<String> {
    let (temperature, now) = (short(step.temperature()?), pairs(step.attacks));
    let odds = |worse_by: u64| {
        let chance = percent(step.chance()?);
        Some(format!(
            "it is worse by {worse_by}, and its chance was {chance}"
        ))
    };
    let story = match step.event() {
        Event::Move {
            from,
            to,
            attacks_before,
        } => match step.attacks.checked_sub(attacks_before) {
            None => format!("Move the queen from {from} to {to}: now {now}."),
            Some(0) => format!("Move the queen from {from} to {to}, a sideways move: still {now}."),
            Some(worse_by) => {
                let odds = odds(worse_by)?;
                format!("Take the move from {from} to {to}, though {odds}: now {now}.")
            }
        },
        Event::Refuse {
            from,
            to,
            attacks_after,
        } => {
            let odds = odds(attacks_after - step.attacks)?;
            format!("Refuse the move from {from} to {to}: {odds}.")
        }
        // Only a search that has tried nothing is stuck for another reason.
        Event::Stuck if step.counters().squares == 0 => {
            return Some(format!("No queen can move, with {now}."));
        }
        Event::Stuck => {
            return Some(format!(
                "Frozen: the temperature is down to {FROZEN}, with {now}."
            ));
        }
        _ => return None,
    };
    Some(format!("Temperature {temperature}. {story}"))
}

/// Four digits, so that one try's cooling shows.
fn short(temperature: f64) -> String {
    match rounded(temperature, 4) {
        huge @ 1e9.. => format!("{huge:e}"),
        usual => usual.to_string(),
    }
}

/// Never 0% or 100%, since a worse move is neither impossible nor sure.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..0.01 => "below 0.01%".to_owned(),
        99.0.. => "over 99%".to_owned(),
        percent => format!("{}%", rounded(percent, 2)),
    }
}
