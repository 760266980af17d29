//! The steps of the genetic algorithm, in words.

use super::event::Event;
use super::phrases::{amount, listed, pairs};
use super::step::TraceStep;

/// `None` for a step that is told as in any other search.
pub fn narrate(step: &TraceStep<'_>) -> Option<String> {
    let (board, fitness) = (listed(step.board()), step.fitness());
    Some(match step.event() {
        Event::Generation { number } => {
            let kind = if number == 0 { "random board" } else { "board" };
            format!(
                "Generation {number} has {}. The fittest is {board}, with fitness {fitness} of {}, and the mean fitness is {:.1}.",
                amount(step.population.len() as u64, kind),
                step.pairs(),
                step.mean_fitness(),
            )
        }
        Event::Crossover { parents, cut } => {
            let [top, bottom] = parents.map(|rank| {
                let parent = &step.population[rank];
                let columns: Vec<_> = parent.board.iter().map(|&c| Some(c as usize)).collect();
                format!("{} (fitness {})", listed(&columns), parent.fitness())
            });
            format!(
                "Crossover: child 1 is {top} down to row {cut}, and then {bottom}. That gives {board}, with fitness {fitness}."
            )
        }
        Event::Mutation { child, from, to } => format!(
            "Mutation: in child {} the queen moves from {from} to {to}. That gives {board}, with fitness {fitness}.",
            child + 1
        ),
        Event::Stuck => format!(
            "That was the last generation, and its fittest board has {}.",
            pairs(step.attacks)
        ),
        _ => return None,
    })
}
