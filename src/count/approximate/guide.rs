//! Which partial boards are promising. The guide changes the width of an interval, and never what
//! the estimate is on average.
//!
//! Each open square is given a chance of holding a queen, as evenly as the rules allow: the chances
//! in a row or a column add up to 1, and those on a diagonal to less. A line's *room* is what the
//! rows still to come, or none at all, get of it. A board's promise is the product of its queens'
//! chances, divided by the room of every line that they hold. So a board is promising if it has
//! used lines that the later rows have little use for.

use std::collections::HashMap;

use super::field::{Field, columns_of, mask};

/// Rounds of scaling each line in turn. More do not narrow the interval.
const ROUNDS: usize = 40;
/// No square is ruled out by the guide alone.
const LEAST_CHANCE: f64 = 1e-3;
/// The least chance that a diagonal stays empty.
const LEAST_SLACK: f64 = 0.02;

/// How filling one row changes the promise of a board. Its tables go by column.
pub struct RowGuide {
    /// The factor for the row's own queen.
    pub placing: [f64; 256],
    /// The factors for an earlier queen on the column, the rising and the falling diagonal of a square.
    pub holding: [[f64; 256]; 3],
    /// The columns that no later row can use.
    pub last_chance: u128,
}

struct OpenSquare {
    row: usize,
    column: u8,
    /// The numbers of its row, its column and its two diagonals.
    lines: [usize; 4],
    chance: f64,
}

/// The guide of each row.
pub fn guide(field: &Field) -> Vec<RowGuide> {
    let (mut squares, mut room) = squares_and_slack(field);
    balance(&mut squares, &mut room);
    let blank = |_| RowGuide {
        placing: [0.0; 256],
        holding: [[1.0; 256]; 3],
        last_chance: 0,
    };
    let mut guides: Vec<_> = (0..field.len()).map(blank).collect();
    for square in squares.iter().rev() {
        let (guide, column) = (&mut guides[square.row], usize::from(square.column));
        let chance = square.chance.max(LEAST_CHANCE);
        guide.placing[column] = chance;
        for (holding, &line) in guide.holding.iter_mut().zip(&square.lines[1..]) {
            let (before, mut after) = (room[line] + chance, room[line]);
            if after == 0.0 {
                // Every board that goes on holds this column, so it favours none.
                guide.last_chance |= mask(square.column);
                after = before;
            }
            guide.placing[column] /= after;
            holding[column] = before / after;
            room[line] = before;
        }
    }
    guides
}

/// The open squares row by row, and for each line whether it may stay empty, as 1 or 0.
fn squares_and_slack(field: &Field) -> (Vec<OpenSquare>, Vec<f64>) {
    let (mut squares, mut slack, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
    for (row, &open) in field.open.iter().enumerate() {
        for column in columns_of(open) {
            let (y, x) = (field.rows[row], field.columns[usize::from(column)]);
            let lines = [(0, y), (1, x), (2, y + x), (3, y.wrapping_sub(x))].map(|line| {
                *numbers.entry(line).or_insert_with(|| {
                    slack.push(if line.0 < 2 { 0.0 } else { 1.0 });
                    slack.len() - 1
                })
            });
            squares.push(OpenSquare {
                row,
                column,
                lines,
                chance: 1.0,
            });
        }
    }
    (squares, slack)
}

/// Scales the lines of each kind in turn, so that each one's chances and its slack add up to 1.
fn balance(squares: &mut [OpenSquare], slack: &mut [f64]) {
    for kind in (0..4).cycle().take(4 * ROUNDS) {
        let mut loads = vec![0.0; slack.len()];
        for square in squares.iter() {
            loads[square.lines[kind]] += square.chance;
        }
        for square in squares.iter_mut() {
            let line = square.lines[kind];
            square.chance = (square.chance / (loads[line] + slack[line])).max(f64::MIN_POSITIVE);
        }
        for (slack, load) in slack.iter_mut().zip(loads) {
            if *slack > 0.0 && load > 0.0 {
                *slack = (*slack / (load + *slack)).max(LEAST_SLACK);
            }
        }
    }
}
