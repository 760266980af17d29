//! The words for a student's backtracker, where they are not those of the right search.

use super::event::{Ending, Event, Reason};
use super::phrases::{amount, at, listed, shared_line};
use super::slipping::{Departure, Slipping, is_true};
use super::step::TraceStep;
use crate::base::square::Square;
use crate::base::words::grouped;
use crate::check::slips::model::Printing;

pub fn narrate(step: &TraceStep<'_>, slipping: &Slipping) -> Option<String> {
    let (model, path, size) = (&slipping.slip.model, step.path(), step.board().len());
    let solutions = step.counters().solutions;
    Some(match step.event() {
        Event::Start => format!("Start a search with the slip on the empty {size}×{size} board."),
        Event::Reject(square) => {
            let reason = slipping.reason(square, path)?;
            let (line, queen) = shared_line(reason).filter(|_| !is_true(reason, square, path))?;
            let why = match (path.contains(&queen), model.keeps_queens) {
                (true, _) => format!("the test takes it for attacked by the queen on {queen}"),
                (_, true) => format!("the test finds the queen that was left on {queen}"),
                _ => format!("{line} is still marked for the queen that was on {queen}"),
            };
            format!("{}: {why}.", at(square))
        }
        Event::Lift(queen) if model.keeps_queens => {
            format!("Backtrack, and leave the queen on {queen}.")
        }
        Event::Lift(queen) if model.keeps_marks != [false; 3] => {
            format!("Backtrack: lift the queen from {queen}, and leave a mark of it.")
        }
        Event::Solution if !slipping.is_solved(path) => {
            let strays = match slipping.strays(Event::Solution, path).len() {
                0 => String::new(),
                count => format!(", with {} too many,", amount(count as u64, "queen")),
            };
            let board = listed(step.board());
            format!("It takes {board}{strays} for solution {solutions}, which it is not.")
        }
        Event::End(Ending::Exhausted) => {
            let taken = amount(solutions, "board");
            format!("It is over, and has taken {taken} for a solution.")
        }
        _ => return None,
    })
}

/// What the right search would have done.
pub fn note(step: &TraceStep<'_>, slipping: &Slipping) -> Option<String> {
    let attack = |reason: Reason| {
        let (line, queen) = shared_line(reason)?;
        Some(format!("the queen on {queen} attacks it along {line}"))
    };
    Some(match step.departure()? {
        Departure::LetsIn(reason) => {
            let attack = attack(reason)?;
            format!("The slip lets this queen in. The right search refuses the square: {attack}.")
        }
        Departure::Refuses(_) => {
            "The slip refuses a safe square. The right search places a queen here.".to_owned()
        }
        Departure::NeverTries(square) => {
            format!("The slip never tries {square}, which the right search tries now.")
        }
        Departure::KeepsQueen => {
            "The slip leaves this queen on the board. The right search takes it off.".to_owned()
        }
        Departure::Stops => "The slip stops here. The right search backtracks, and goes on.".into(),
        Departure::Misprints => {
            let misprint = misprint(step.path(), slipping);
            format!("The slip {misprint}. The right search prints this board now, once.")
        }
    })
}

fn misprint(path: &[Square], slipping: &Slipping) -> String {
    let turned = slipping.turned(path).into_iter();
    let turned = listed(&turned.map(|queen| Some(queen.column)).collect::<Vec<_>>());
    match slipping.slip.model.printing {
        Printing::Uncopied => "keeps the board itself, which the next steps change".to_owned(),
        Printing::InEveryOrder => {
            let orders = grouped((1..=path.len() as u128).product());
            format!("comes to these queens {orders} times, once in each order")
        }
        Printing::WithMirror | Printing::HalfWithMirror => {
            format!("also prints the mirror image {turned}, which the search finds by itself")
        }
        _ => format!("prints {turned} instead"),
    }
}
