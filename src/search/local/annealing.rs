//! Simulated annealing, after Russell and Norvig: try a random move, and make it if it is no worse.
//! Make a worse one too, with a chance that shrinks as the temperature falls.

use rand::Rng;

use super::position::Position;
use super::random_moves::RandomMoves;
use crate::error::Result;
use crate::search::watcher::{Step, Watcher};

/// Here the chance of a worse move is below 10^-43, so the temperature is as good as 0.
pub const FROZEN: f64 = 0.01;

/// The temperature at the start, and what it is multiplied by after each try.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub temperature: f64,
    pub cooling: f64,
}

impl Schedule {
    pub const USUAL: Self = Self {
        temperature: 1.0,
        cooling: 0.999,
    };

    /// How many moves it tries before it is frozen.
    pub fn tries(self) -> f64 {
        (FROZEN / self.temperature).log(self.cooling).ceil()
    }
}

/// Moves queens until the board is a solution, or frozen.
pub fn anneal(
    position: &mut Position<'_>,
    moves: &RandomMoves<'_>,
    schedule: Schedule,
    random: &mut impl Rng,
    watcher: &mut impl Watcher,
) -> Result<()> {
    let mut temperature = schedule.temperature;
    while position.attacks() > 0 && temperature > FROZEN {
        let Some(square) = moves.pick(position.board(), random) else {
            break;
        };
        let attacks = position.attacks_after(square);
        watcher.see(Step::Score { square, attacks })?;
        let worse_by = attacks.saturating_sub(position.attacks()) as f64;
        // The last bits of `f64::exp` depend on the platform, and those of this one do not.
        let chance = libm::exp(-worse_by / temperature);
        watcher.see(Step::Gamble {
            temperature,
            chance,
        })?;
        if random.random_bool(chance) {
            position.move_to(square, watcher)?;
        } else {
            watcher.see(Step::Refuse { square, attacks })?;
        }
        temperature *= schedule.cooling;
    }
    Ok(())
}
