//! Following a student's backtracker: why it refuses a square, and where it parts from the right search.

use super::event::{Ending, Event, Reason};
use crate::base::square::Square;
use crate::check::slips::Slip;
use crate::check::slips::model::Printing;

/// The lines in the order of the model's scans and marks.
const LINES: [fn(Square) -> Reason; 3] = [Reason::Column, Reason::Falling, Reason::Rising];
/// Their places there, in the order in which a trace gives reasons.
const TESTED: [usize; 3] = [0, 2, 1];

/// What a step does that the right search would not, from the same board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// It places a queen that is attacked, for this reason.
    LetsIn(Reason),
    /// It refuses a safe square, for this reason.
    Refuses(Reason),
    NeverTries(Square),
    KeepsQueen,
    /// What it prints is not the solution, once.
    Misprints,
    Stops,
}

#[derive(Clone, Debug)]
pub struct Slipping {
    pub slip: Slip,
    size: usize,
    previous: Event,
    /// The queens that were lifted, if they or their marks stay.
    lifted: Vec<Square>,
}

impl Slipping {
    pub fn new(slip: Slip, size: usize) -> Self {
        Self {
            slip,
            size,
            previous: Event::Start,
            lifted: Vec::new(),
        }
    }

    /// Notes a step before it gives way to the next.
    pub fn leave(&mut self, event: Event) {
        self.previous = event;
        let model = &self.slip.model;
        if let Event::Lift(queen) = event
            && (model.keeps_queens || model.keeps_marks != [false; 3])
            && !self.lifted.contains(&queen)
        {
            self.lifted.push(queen);
        }
    }

    /// The queens that are on the board only because they were never taken off.
    pub fn strays(&self, event: Event, path: &[Square]) -> Vec<Square> {
        let latest = match event {
            Event::Lift(queen) if !self.lifted.contains(&queen) => Some(queen),
            _ => None,
        };
        let lifted = self.lifted.iter().copied().chain(latest);
        let is_stray = |queen: &Square| self.slip.model.keeps_queens && !path.contains(queen);
        lifted.filter(is_stray).collect()
    }

    /// Why the model refuses a square. A true reason goes before a false one.
    pub fn reason(&self, square: Square, path: &[Square]) -> Option<Reason> {
        let model = &self.slip.model;
        let finds = |line: usize, queen: Square| {
            let Some(gap @ 1..) = square.row.checked_sub(queen.row) else {
                return false;
            };
            let refused = model.refused(1 << queen.column, queen.row, gap, self.size);
            refused[line] >> square.column & 1 == 1
        };
        let is_stale = |line: usize, queen: Square| {
            model.keeps_queens && finds(line, queen)
                || model.keeps_marks[line] && shares(line, queen, square)
        };
        first_reason(path, |line, queen| {
            finds(line, queen) && shares(line, queen, square)
        })
        .or_else(|| first_reason(path, finds))
        .or_else(|| first_reason(&self.lifted, is_stale))
    }

    pub fn departure(&self, event: Event, path: &[Square]) -> Option<Departure> {
        let model = &self.slip.model;
        let due = self.next_square();
        match event {
            Event::Start | Event::End(Ending::Cut | Ending::Solved) => None,
            Event::Place(square) if due == Some(square) => {
                attack_on(square, path).map(Departure::LetsIn)
            }
            Event::Reject(square) if due == Some(square) => match attack_on(square, path) {
                Some(_) => None,
                None => self.reason(square, path).map(Departure::Refuses),
            },
            // To try only half of the first row is no slip, where mirroring makes up for it.
            Event::End(_) if model.printing == Printing::HalfWithMirror => None,
            _ if due.is_some() => due.map(Departure::NeverTries),
            Event::Lift(_) => model.keeps_queens.then_some(Departure::KeepsQueen),
            Event::Solution => self.misprints(path).then_some(Departure::Misprints),
            _ => (self.previous == Event::Solution).then_some(Departure::Stops),
        }
    }

    /// Whether the board is a solution indeed.
    pub fn is_solved(&self, path: &[Square]) -> bool {
        path.len() == self.size
            && self.strays(Event::Solution, path).is_empty()
            && path.iter().all(|&queen| attack_on(queen, path).is_none())
    }

    /// The square that the right search would try now, if any.
    fn next_square(&self) -> Option<Square> {
        let next = match self.previous {
            Event::Start => Square::new(0, 0),
            Event::Place(queen) => Square::new(queen.row + 1, 0),
            Event::Reject(last) | Event::Lift(last) => Square::new(last.row, last.column + 1),
            _ => return None,
        };
        (next.row.max(next.column) < self.size).then_some(next)
    }

    fn misprints(&self, path: &[Square]) -> bool {
        match self.slip.model.printing {
            Printing::Uncopied | Printing::WithMirror => true,
            Printing::InEveryOrder => self.size > 1,
            Printing::HalfWithMirror => 2 * path[0].column + 1 == self.size,
            Printing::Reversed | Printing::Transposed => self.turned(path) != path,
            Printing::Each | Printing::First | Printing::WithLastRowAtZero => false,
        }
    }

    /// The board that it prints instead of a solution, or besides.
    pub fn turned(&self, path: &[Square]) -> Vec<Square> {
        self.slip.model.printing.turned(path, self.size)
    }
}

/// Whether a reason holds: the queen that it blames is on the board, and on that line.
pub fn is_true(reason: Reason, square: Square, path: &[Square]) -> bool {
    let is_it = |line: usize, queen| LINES[line](queen) == reason && shares(line, queen, square);
    first_reason(path, is_it).is_some()
}

/// The place of a reason's line among the model's scans and marks.
pub fn scan_of(reason: Reason) -> usize {
    match reason {
        Reason::Falling(_) => 1,
        Reason::Rising(_) => 2,
        _ => 0,
    }
}

fn shares(line: usize, queen: Square, square: Square) -> bool {
    let number = |square| LINES[line](square).line_and_queen().map(|(line, _)| line);
    number(queen) == number(square)
}

fn attack_on(square: Square, path: &[Square]) -> Option<Reason> {
    first_reason(path, |line, queen| {
        queen.row < square.row && shares(line, queen, square)
    })
}

fn first_reason(queens: &[Square], holds: impl Fn(usize, Square) -> bool) -> Option<Reason> {
    TESTED.into_iter().find_map(|line| {
        let queen = queens.iter().find(|&&queen| holds(line, queen))?;
        Some(LINES[line](*queen))
    })
}
