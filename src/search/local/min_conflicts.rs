//! Min-conflicts: pick any queen that is attacked, and put it on the square of its row that the
//! fewest others attack.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::position::Position;
use crate::error::Result;
use crate::search::watcher::Watcher;

/// The board never gets worse, but it can stay level for ever. So many level moves in a row count
/// as a local optimum. More would leave more plateaus, and waste longer on those with no way out.
const MOST_LEVEL_MOVES: usize = 200;
/// A large board gets more, so that each of its queens is likely to be picked several times.
const LEVEL_MOVES_A_ROW: usize = 10;

/// Moves queens until the board is a solution or a local optimum.
pub fn descend(
    position: &mut Position<'_>,
    random: &mut impl Rng,
    watcher: &mut impl Watcher,
) -> Result<()> {
    let mut level_moves = 0;
    while level_moves < MOST_LEVEL_MOVES.max(LEVEL_MOVES_A_ROW * position.rows().len()) {
        let is_attacked = |&row: &usize| position.attackers(position.queen(row)) > 0;
        let attacked: Vec<usize> = position.rows().filter(is_attacked).collect();
        let Some(&row) = attacked.choose(random) else {
            break;
        };
        let Some((square, attacks)) = position.best_of(position.squares(row), random, watcher)?
        else {
            break;
        };
        let is_better = attacks < position.attacks();
        level_moves = if is_better { 0 } else { level_moves + 1 };
        position.move_to(square, watcher)?;
    }
    Ok(())
}
