//! Why first-fail chose its row.

use crate::base::square::Square;
use crate::teach::trace::event::Event;
use crate::teach::trace::phrases::amount;
use crate::teach::trace::step::TraceStep;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RowChoice {
    row: usize,
    /// Each row that it could have chosen, and how many open squares that had.
    open: Vec<(usize, u32)>,
}

impl RowChoice {
    /// `None` unless the step places a queen.
    pub fn of(step: &TraceStep<'_>) -> Option<Self> {
        let (Event::Place(placed), Some(left)) = (step.event(), &step.left) else {
            return None;
        };
        let mut open: Vec<_> = left.open.iter().copied().enumerate().collect();
        for &Square { row, column } in step.path().split_last()?.1 {
            let row = left.rows.binary_search(&row).ok()?;
            let column = left.columns.binary_search(&column).ok()?;
            open.retain(|&(other, _)| other != row);
            for (other, open) in &mut open {
                *open &= !left.attacked(row, column, *other);
            }
        }
        let counted = |(row, open): (usize, u64)| (left.rows[row] + 1, open.count_ones());
        Some(Self {
            row: placed.row + 1,
            open: open.into_iter().map(counted).collect(),
        })
    }

    pub fn note(&self) -> String {
        let (row, counts) = (self.row, self.open.iter().map(|&(_, count)| count));
        let fewest = counts.clone().min().unwrap_or(0);
        let squares = amount(fewest.into(), "open square");
        match (
            self.open.len(),
            counts.filter(|&count| count == fewest).count(),
        ) {
            (1, _) => format!("Row {row} is the only row left."),
            (_, 1) => {
                format!("Row {row} was chosen for having only {squares}: every other row has more.")
            }
            (_, ties) => format!(
                "Row {row} was chosen as the highest of the {ties} rows with {squares}: no row has fewer."
            ),
        }
    }
}
