//! Putting rows together into drawings.

use super::{Assembler, Found, Layout};
use crate::error::Error;
use crate::notation::drawing::{QUEEN, is_empty_glyph};
use crate::notation::read::Notation;
use crate::notation::read::candidate::{Body, Candidate};
use crate::notation::read::glyphs::Seen;
use crate::notation::read::piece::{Label, Rank, Row};
use crate::notation::text::excerpt;

#[derive(Clone)]
pub struct DrawnRow {
    line: usize,
    number: Option<usize>,
    rank: Rank,
    flaw: Option<String>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    /// Before a drawing, and with no queen or of another width.
    Odd,
    Rule,
}

impl Assembler {
    pub(super) fn row(&mut self, line: usize, lane: usize, row: &Row) {
        let Layout {
            size,
            is_numbered,
            ref glyphs,
            ..
        } = self.layout;
        let mut cells = &row.cells[..];
        if size == 1
            && (cells.len() <= 3 && cells.contains(&QUEEN)
                || matches!(cells, [cell] if !is_empty_glyph(*cell) && !"=0>$".contains(*cell)))
        {
            return self.add_row(line, lane, None, Seen::Row((1, vec![0]), false), "");
        }
        if is_numbered
            && let [first, rest @ ..] = cells
            && first.is_alphanumeric()
            && rest.len() >= size
        {
            cells = rest
                .strip_suffix(&[*first])
                .filter(|rest| rest.len() == size)
                .unwrap_or(rest);
        }
        let seen = glyphs.see(row, cells, size);
        match seen {
            Seen::Row((len, queens), is_flawed)
                if len == size * size && size > 1 && 2 * queens.len() > size =>
            {
                for first in (0..len).step_by(size) {
                    let queens = queens
                        .iter()
                        .filter(|&&at| at / size == first / size)
                        .map(|at| at % size);
                    self.add_row(
                        line,
                        lane,
                        None,
                        Seen::Row((size, queens.collect()), is_flawed),
                        &row.text,
                    );
                }
            }

            seen => self.add_row(line, lane, row.number, seen, &row.text),
        }
    }

    pub(super) fn add_row(
        &mut self,
        line: usize,
        lane: usize,
        number: Option<usize>,
        seen: Seen,
        text: &str,
    ) {
        let size = self.layout.size;
        self.drawings
            .resize(self.drawings.len().max(lane + 1), Vec::new());
        let is_begun = self.drawings[lane].iter().any(|row| row.role == Role::Row);
        let (rank, is_flawed, role) = match seen {
            Seen::Row(rank, is_flawed)
                if is_begun && rank.0.abs_diff(size) <= 2
                    || rank.0 == size && !rank.1.is_empty() =>
            {
                (rank, is_flawed, Role::Row)
            }
            Seen::Row(rank, is_flawed) if rank.0 == size || !rank.1.is_empty() => {
                (rank, is_flawed, Role::Odd)
            }
            Seen::RowOrRule(len) if len == size => ((len, Vec::new()), false, Role::Rule),
            Seen::Foreign => {
                let cause = format!(
                    "{} could be an ornament, or a row of a board in other glyphs; draw every board with the same ones",
                    excerpt(text)
                );
                return self
                    .found
                    .push_back(Found::Doubt(Error::in_line(line, cause)));
            }
            _ => return,
        };
        if let Some(candidate) = self.unfinished.take() {
            self.emit(candidate);
        }
        let flaw = is_flawed.then(|| format!("{} is not a row of a drawing", excerpt(text)));
        if !is_begun && self.last_row + 1 < line {
            self.since_blank = 0;
        }
        (self.since_blank, self.last_row) = (self.since_blank + usize::from(lane == 0), line);
        let rows = &mut self.drawings[lane];
        rows.push(DrawnRow {
            line,
            number,
            rank,
            flaw,
            role,
        });
        // Odd rows alone end a drawing too, so that no input is held without end.
        if rows
            .iter()
            .rev()
            .take(4 * size)
            .filter(|row| row.role == Role::Row)
            .count()
            >= size
            || rows.len() > 8 * size + 256
        {
            self.end_drawing(lane);
        }
    }

    pub(super) fn end_drawing(&mut self, lane: usize) {
        let mut rows = std::mem::take(&mut self.drawings[lane]);
        if rows.len() != self.layout.size {
            let odd;
            rows.retain(|row| row.role != Role::Rule);
            (odd, rows) = rows.into_iter().partition(|row| row.role == Role::Odd);
            // Far from any drawing, one row with no queen is an ornament.
            let is_near = |line: usize| {
                self.last_drawn > 0 && self.last_drawn + 2 >= line
                    || rows.first().is_some_and(|next| line + 2 >= next.line)
            };
            if !matches!(&odd[..], [row] if row.rank.1.is_empty() && !is_near(row.line)) {
                self.emit_drawing(odd);
            }
        }
        self.last_drawn = rows.last().map_or(self.last_drawn, |row| row.line);
        self.emit_drawing(rows);
    }

    fn emit_drawing(&mut self, mut rows: Vec<DrawnRow>) {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return;
        };
        let (line, numbers, is_tall) = (
            first.line,
            [first.number, last.number],
            rows.len() + 1 >= self.layout.size,
        );
        let (line, body) = match rows
            .iter_mut()
            .find_map(|row| Some((row.line, row.flaw.take().filter(|_| is_tall)?)))
        {
            Some((line, flaw)) => (line, Body::Spoiled(flaw)),
            None => (
                line,
                Body::Drawn(rows.into_iter().map(|row| row.rank).collect(), numbers),
            ),
        };
        self.emit(Candidate {
            line,
            notation: Notation::Drawing,
            label: Label::None,
            body,
        });
    }
}
