//! Steepest descent: of all the ways to move one queen within its row, make the one that leaves
//! the fewest attacking pairs, until none is an improvement.

use rand::Rng;

use super::position::Position;
use crate::error::Result;
use crate::search::watcher::Watcher;

/// Moves queens until the board is a solution or a local optimum. Up to `sideways` moves in a row
/// may leave it just as good as it was, in the hope that a plateau has an edge.
pub fn descend(
    position: &mut Position<'_>,
    sideways: u64,
    random: &mut impl Rng,
    watcher: &mut impl Watcher,
) -> Result<()> {
    let mut level_moves = 0;
    while position.attacks() > 0 {
        let squares = position.rows().flat_map(|row| position.squares(row));
        let moves = squares.filter(|&square| square != position.queen(square.row));
        match position.best_of(moves, random, watcher)? {
            Some((square, attacks)) if attacks < position.attacks() => {
                level_moves = 0;
                position.move_to(square, watcher)?;
            }
            Some((square, attacks)) if attacks == position.attacks() && level_moves < sideways => {
                level_moves += 1;
                position.move_to(square, watcher)?;
            }
            _ => break,
        }
    }
    Ok(())
}
