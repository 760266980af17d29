//! Which list of answers each board is in, and which boards are a second view of the one before.

use std::collections::VecDeque;

use crate::notation::read::board::Written;

use crate::notation::read::options::Notation;
use crate::notation::read::piece::{Label, hash};
use crate::notation::read::summary::Summary;

#[derive(Default)]
pub struct Answers {
    pub draws_each_list: bool,
    /// How many headings have begun a new list, and the words over each board of this one.
    pub section: usize,
    pub caption: u32,

    /// The last board, while the next may still be a second view of it.
    pub held: Option<Written>,
    is_held_worded: bool,
    /// The list that its second view was in.
    twin: Option<u32>,
    pub ready: VecDeque<Written>,
}

impl Answers {
    /// A board beside another view of itself is one board. A search may come by the same solution
    /// again, so each step has a list to itself.
    pub fn add(&mut self, mut board: Written, label: Label, is_step: bool, summary: &mut Summary) {
        self.section += usize::from(is_step);
        board.list = hash((self.section, self.caption, label.wording, board.view));
        self.section += usize::from(is_step);
        let is_worded = label.wording != 0;
        let twin = self.twin.take();
        if let Some(held) = &mut self.held {
            let is_drawn = |board: &Written| board.view.0 == Notation::Drawing;
            let (is_single, is_same) = (twin.is_none(), held.queens == board.queens);
            let is_other_view = (held.view, self.is_held_worded) != (board.view, is_worded);
            // On one square, a second 1 may as well be the count.
            if is_same && (is_single && is_other_view || is_step || board.size == 1) {
                return self.twin = Some(board.list);
            } else if is_single && self.draws_each_list && is_drawn(held) != is_drawn(&board) {
                let (line, is_image) = (held.place.line, held.is_image_of(&board));
                summary.unlike_drawing.get_or_insert((line, is_image));
                self.twin = Some(board.list);
                // Only the drawing shows which way up the board is.
                match (is_image, is_drawn(held)) {
                    (true, true) => return,
                    (true, false) => return held.queens = board.queens,
                    _ => {}
                }
            } else if is_same && twin == Some(board.list) {
                board.list = held.list;
            }
            if held.place.line == board.place.line {
                board.place.position = Some(*held.place.position.get_or_insert(1) + 1);
            }
        }
        self.is_held_worded = is_worded;
        summary.note_board(&board);
        self.ready.extend(self.held.replace(board));
    }
}
