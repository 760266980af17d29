//! Putting items together into boards, once the input's style is known.

use std::collections::VecDeque;

use super::board::{Naming, Queens, Written};
use super::item::{Item, Located, Rank};
use super::style::Style;
use super::summary::Summary;
use super::{Notation, ReadOptions};
use crate::notation::drawing::Row;
use crate::notation::puzzle::squares::LARGEST_ALGEBRAIC;

struct DrawnRow {
    line: usize,
    label: Option<usize>,
    squares: Rank,
}

pub struct Assembler {
    style: Style,
    size: usize,
    by_column: bool,
    pairs: Vec<[u32; 2]>,
    pairs_line: usize,
    /// Whether pairs have blank lines between them, which then end no board.
    is_spaced: bool,
    rows: Vec<DrawnRow>,
    /// The line of a damaged row among them, and why.
    spoiled: Option<(usize, String)>,
    /// How many of `rows` came before the last blank line. They may be a board that is too short,
    /// or the start of one with blank lines in it.
    rows_before_gap: usize,
    /// The last board, while the next may still be a second form of it.
    held: Option<Written>,
    pub boards: VecDeque<Written>,
    pub summary: Summary,
}

impl Assembler {
    pub fn new(style: Style, options: &ReadOptions) -> Self {
        Self {
            size: style.size.unwrap_or(0),
            by_column: options.by_column,
            summary: Summary::new(&style, options),
            style,
            pairs: Vec::new(),
            pairs_line: 0,
            is_spaced: false,
            rows: Vec::new(),
            spoiled: None,
            rows_before_gap: 0,
            held: None,
            boards: VecDeque::new(),
        }
    }

    pub fn push(&mut self, (line, item): Located) {
        let (size, base, by_column) = (self.size, self.style.base, self.by_column);
        if self.style.list(&item).is_some() {
            let (notation, numbers) = match item {
                Item::Numbers(numbers) => (Notation::List, numbers),
                Item::Digits(_) => (
                    Notation::Digits,
                    self.style.list(&item).unwrap_or_default().into_owned(),
                ),
                _ => (
                    Notation::List,
                    self.style.list(&item).unwrap_or_default().into_owned(),
                ),
            };
            return self.whole(
                line,
                notation,
                Queens::listed(numbers, size, base, by_column),
            );
        }
        if let Some(row) = self.style.row(&item) {
            return match self.style.is_rule(&row) {
                true => self.gap(),
                false => self.row(line, &row),
            };
        }
        match item {
            Item::Pair(pair) => {
                self.pairs_line = if self.pairs.is_empty() {
                    line
                } else {
                    self.pairs_line
                };
                self.pairs.push(pair);
                if self.pairs.len() == size {
                    self.end_pairs();
                }
            }
            Item::Pairs(pairs) => self.whole(
                line,
                Notation::Pairs,
                Queens::paired(&pairs, size, base, by_column),
            ),
            Item::Algebraic(squares) => {
                self.whole(line, Notation::Algebraic, Queens::algebraic(&squares, size))
            }
            Item::Fen(ranks) => self.whole(line, Notation::Fen, Queens::drawn(&ranks, size)),
            Item::Damaged(cause) => self.damaged(line, cause),
            Item::Empty if self.style.size == Some(0) => {
                self.whole(line, Notation::List, Queens::Columns(Vec::new()))
            }
            Item::Gap => {
                self.is_spaced |= self.pairs.len() == 1 && line > self.pairs_line;
                if !self.is_spaced {
                    self.end_pairs();
                }
                self.gap();
            }
            Item::Numbers(_) => self.summary.pass_over(line),
            words => {
                self.end_parts();
                self.summary.note_words(line, &words);
            }
        }
    }

    pub fn finish(&mut self) {
        self.end_parts();
        self.release();
    }

    fn whole(&mut self, line: usize, notation: Notation, queens: Queens) {
        self.end_parts();
        let naming = match notation {
            Notation::Algebraic | Notation::Fen if self.size <= LARGEST_ALGEBRAIC => {
                Naming::Algebraic
            }
            _ => Naming::NumberedFrom(self.style.base),
        };
        self.emit(Written {
            line,
            notation,
            naming,
            queens,
        });
    }

    /// A damaged row spoils the drawing that it is in, and no other.
    fn damaged(&mut self, line: usize, cause: String) {
        if !self.style.has_drawings {
            return self.whole(line, Notation::List, Queens::Damaged(cause));
        }
        self.spoiled = self.spoiled.take().or(Some((line, cause)));
        self.add_row(DrawnRow {
            line,
            label: None,
            squares: (self.size, Vec::new()),
        });
    }

    fn row(&mut self, line: usize, row: &Row) {
        let queens = (0..row.cells.len()).filter(|&column| row.cells[column] == self.style.queen);
        self.add_row(DrawnRow {
            line,
            label: row.label,
            squares: (row.cells.len(), queens.collect()),
        });
    }

    fn add_row(&mut self, row: DrawnRow) {
        self.end_pairs();
        self.rows.push(row);
        if self.rows.len() > self.size {
            self.end_drawing(self.rows_before_gap);
        }
        if self.rows.len() >= self.size && self.rows_before_gap == 0 {
            self.end_drawing(self.rows.len());
        }
    }

    fn gap(&mut self) {
        if self.rows.len() == self.size {
            self.end_drawing(self.size);
        }
        self.rows_before_gap = self.rows.len();
    }

    fn end_parts(&mut self) {
        self.end_pairs();
        self.end_drawing(self.rows.len());
    }

    fn end_pairs(&mut self) {
        if !self.pairs.is_empty() {
            let pairs = std::mem::take(&mut self.pairs);
            let queens = Queens::paired(&pairs, self.size, self.style.base, self.by_column);
            let naming = Naming::NumberedFrom(self.style.base);
            self.emit(Written {
                line: self.pairs_line,
                notation: Notation::Pairs,
                naming,
                queens,
            });
        }
    }

    /// Makes a board of the first `count` rows.
    fn end_drawing(&mut self, count: usize) {
        self.rows_before_gap = 0;
        if count == 0 {
            return;
        }
        let (first, last) = (&self.rows[0], &self.rows[count - 1]);
        let naming = match (first.label, last.label) {
            (Some(0), _) => Naming::NumberedFrom(0),
            (Some(2..=LARGEST_ALGEBRAIC), Some(1)) if self.size <= LARGEST_ALGEBRAIC => {
                Naming::Algebraic
            }
            _ => Naming::NumberedFrom(1),
        };
        let (line, last_line) = (first.line, last.line);
        let rows: Vec<_> = self.rows.drain(..count).map(|row| row.squares).collect();
        let (line, queens) = match self.spoiled.take_if(|(line, _)| *line <= last_line) {
            Some((line, cause)) => (line, Queens::Damaged(cause)),
            None => (line, Queens::drawn(&rows, self.size)),
        };
        self.emit(Written {
            line,
            notation: Notation::Drawing,
            naming,
            queens,
        });
    }

    /// A board beside its own drawing is one board.
    fn emit(&mut self, board: Written) {
        let is_drawn = |board: &Written| board.notation == Notation::Drawing;
        let is_twin = self
            .held
            .as_ref()
            .is_some_and(|held| is_drawn(held) != is_drawn(&board) && held.queens == board.queens);
        self.release();
        if !is_twin {
            self.held = Some(board);
        }
    }

    fn release(&mut self) {
        if let Some(board) = self.held.take() {
            self.summary.note_board(&board);
            self.boards.push_back(board);
        }
    }
}
