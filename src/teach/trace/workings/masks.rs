//! The masks of the bitboard search, written as the board is drawn: column 1 on the left.

use crate::search::exact::bitboard::Attacks;
use crate::teach::trace::event::Event;
use crate::teach::trace::step::TraceStep;

/// The masks of the row in hand, and for a queen that is placed, those that it gives the next row.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Shift {
    masks: Masks,
    /// The free squares that are still to be tried after this step.
    untried: String,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    next: Option<Masks>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Masks {
    row: usize,
    columns: String,
    rising: String,
    falling: String,
    /// What a puzzle leaves of the row.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    allowed: Option<String>,
    free: String,
}

impl Shift {
    /// `None` where no row is in hand.
    pub fn of(step: &TraceStep<'_>) -> Option<Self> {
        let (board, size) = (step.board(), step.board().len());
        let (row, columns_tried) = match step.event() {
            Event::Start => (board.iter().position(Option::is_none)?, 0),
            Event::Place(square) | Event::Lift(square) => (square.row, square.column + 1),
            Event::DeadEnd { row } => (row, 0),
            _ => return None,
        };
        let allowed = step.left.as_ref()?.whole_rows();
        let written = |mask: u64| -> String {
            let digit = |column| if mask >> column & 1 == 1 { '1' } else { '0' };
            (0..size).map(digit).collect()
        };
        let masks_of = |row: usize| {
            let above = board[..row].iter().flatten();
            let attacks = above.fold(Attacks::default(), |on, column| on.below(1 << column));
            let free = allowed[row] & !attacks.all();
            let masks = Masks {
                row: row + 1,
                columns: written(attacks.columns),
                rising: written(attacks.rising),
                falling: written(attacks.falling),
                allowed: (!step.puzzle.is_empty_board()).then(|| written(allowed[row])),
                free: written(free),
            };
            (masks, free)
        };
        let (masks, free) = masks_of(row);
        let goes_on = matches!(step.event(), Event::Place(_)) && row + 1 < size;
        Some(Self {
            masks,
            untried: written(free & u64::MAX.unbounded_shl(columns_tried as u32)),
            next: goes_on.then(|| masks_of(row + 1).0),
        })
    }

    pub fn note(&self, event: Event) -> Option<String> {
        let (Masks { row, free, .. }, untried) = (&self.masks, &self.untried);
        match (event, &self.next) {
            (Event::Place(_), Some(next)) => Some(format!(
                "Row {row} had {free} free. Rising shifts left and falling right. {}",
                next.in_words()
            )),
            (Event::Place(_), None) => Some(format!("Row {row} had {free} free.")),
            (Event::Lift(_), _) => Some(format!(
                "Row {row} still has its masks, with {untried} left to try."
            )),
            (Event::DeadEnd { .. }, _) => Some(self.masks.in_words()),
            _ => None,
        }
    }
}

impl Masks {
    fn in_words(&self) -> String {
        let Self {
            row,
            columns,
            rising,
            falling,
            free,
            ..
        } = self;
        let puzzle = self
            .allowed
            .as_ref()
            .map(|allowed| format!(" of the {allowed} that the puzzle allows"));
        format!(
            "In row {row}, columns {columns}, rising {rising} and falling {falling} leave {free} free{}.",
            puzzle.unwrap_or_default()
        )
    }
}
