//! What bugs, crashes, full pipes and careless pastes do to a right output. It was written without
//! sight of the reader, so that it shares none of the reader's assumptions.

use std::iter::repeat_with;

use crate::board::{Board, Damage, Row, solutions};
use crate::dice::Dice;
use crate::output::{Output, framed};
use crate::style::{Layout, Style};
use Mishap::*;

#[derive(Clone, Copy, PartialEq)]
enum Mishap {
    CutShort,
    Crash,
    StartLost,
    Elided,
    Interleaved,
    Addresses,
    Spliced,
    Leftovers,
    Undone,
    RowShort,
    ColumnShort,
    Shifted,
    Sorted,
    Inverted,
    OtherSize,
}

const MISHAPS: &[(Mishap, &str)] = &[
    (CutShort, "the end is cut off"),
    (Crash, "a crash in a board"),
    (StartLost, "the start is cut off"),
    (Elided, "a middle is elided"),
    (Interleaved, "two threads print at once"),
    (Addresses, "addresses are printed"),
    (Spliced, "two boards are spliced"),
    (Leftovers, "old queens are left on"),
    (Undone, "printed after undoing"),
    (RowShort, "no last row is printed"),
    (ColumnShort, "no last column is printed"),
    (Shifted, "columns wrap round"),
    (Sorted, "columns are sorted"),
    (Inverted, "the cell test is inverted"),
    (OtherSize, "another size is solved"),
];
const CRASHES: &[&str] = &[
    "Segmentation fault (core dumped)\n",
    "Killed\n",
    "^C\n",
    "Traceback (most recent call last):\n  File \"queens.py\", line 12, in show\nIndexError\n",
    "Exception in thread \"main\" java.lang.NullPointerException\n\tat Q.show(Q.java:31)\n",
];
const ELISIONS: &[&str] = &[" … ", "<snip>", " [...] ", "\n[output truncated]\n"];
const OBJECTS: &[&str] = &["[I@", "[[C@", "0x7ffd", "Board@"];
/// Keeps the place of a cut while the boards are arranged and framed.
const CUT: char = '\u{1}';

impl Mishap {
    fn shows_in(self, style: &Style) -> bool {
        match self {
            // A few digits could be a true count, and a whole list would mend its cut drawing.
            CutShort | Crash | StartLost | Elided | Interleaved => {
                !matches!(style.name, "digits" | "list with drawing")
            }
            Leftovers => style.damages.contains(&Damage::ExtraQueen),
            ColumnShort => style.damages.contains(&Damage::DroppedCell),
            // Other glyphs could be meant the other way round.
            Inverted => matches!(style.name, "drawing: plain" | "LeetCode" | "FEN"),
            _ => true,
        }
    }

    /// Whether what is left could be right for a size of its own.
    fn needs_size(self) -> bool {
        !matches!(self, Addresses | Leftovers | Undone | Sorted | Inverted)
    }

    /// What a bug in the printing makes of every board.
    fn misprinted(self, columns: &[i32], style: &Style) -> Board {
        let mut board = Board::new(columns);
        let size = columns.len() as i32;
        let has_cells = style.damages.contains(&Damage::DroppedCell);
        let change = |row: &mut Row| match self {
            Undone if has_cells => row.queens.clear(),
            // Nobody clears a list: it keeps the last column that was tried.
            Undone => row.queens = vec![size - 1],
            ColumnShort => row.cells -= 1,
            Shifted => row.queens = vec![(row.queens[0] + 1) % size],
            Sorted => row.queens = vec![row.number],
            Inverted => row.queens = (0..size).filter(|&at| at != row.queens[0]).collect(),
            _ => {}
        };
        board.rows.iter_mut().for_each(change);
        if self == RowShort {
            board.rows.pop();
        }
        board
    }
}

fn is_solution(board: &Board) -> bool {
    let columns = board.squares().into_iter().map(|(_, column)| column);
    solutions(board.size).contains(&columns.collect())
}

/// The byte that lies `percent` of the way through the queens, past any labels and rules.
fn amid_queens(columns: &[i32], style: &Style, percent: usize) -> usize {
    let text = (style.print)(&Board::new(columns));
    let moved = (style.print)(&Shifted.misprinted(columns, style));
    let same = |(own, theirs): &(u8, u8)| own == theirs;
    let head = text.bytes().zip(moved.bytes()).take_while(same).count();
    let backwards = text.bytes().rev().zip(moved.bytes().rev());
    let span = text.len() - head - backwards.take_while(same).count();
    text.floor_char_boundary(head + span * percent / 100)
}

/// In pieces too short for either board to survive.
fn interleaved(one: &str, other: &str) -> String {
    let [one, other] = [one, other].map(|text| Vec::from_iter(text.chars()));
    let pieces = one.chunks(3).zip(other.chunks(3));
    pieces.flat_map(|(a, b)| a.iter().chain(b)).collect()
}

/// The boards as they come out, or `None` where chance has left them right.
fn printed(mishap: Mishap, size: usize, style: &Style, dice: &mut Dice) -> Option<Vec<String>> {
    let mut all = solutions(size).to_vec();
    if mishap == OtherSize {
        all = solutions(dice.pick(&[size - 1, size + 1])).to_vec();
        // Without a queen in the corner, the rest would be a solution of the size demanded.
        all.retain(|columns| (1..columns.len() as i32 - 1).contains(&columns[0]));
    }
    let most = if style.layout == Layout::Alone { 1 } else { 4 };
    let count = dice.within(1..=all.len().min(most));
    let shown = &all[dice.within(0..=all.len() - count)..][..count];
    let victim = dice.below(count);
    let own = &shown[victim];
    let other = repeat_with(|| &all[dice.below(all.len())]).find(|&other| other != own)?;

    let misprinted = |columns: &Vec<i32>| mishap.misprinted(columns, style);
    let mut boards: Vec<Board> = shown.iter().map(misprinted).collect();
    if mishap == Spliced {
        let seam = dice.within(1..=size - 1);
        boards[victim] = Board::new(&[&own[..seam], &other[seam..]].concat());
    } else if mishap == Leftovers {
        for (row, &column) in boards[victim].rows.iter_mut().zip(other) {
            row.queens.push(column);
            row.queens.dedup();
        }
    }
    if matches!(mishap, Spliced | Shifted) && boards.iter().all(is_solution) {
        return None;
    }

    let mut texts: Vec<String> = boards.iter().map(&style.print).collect();
    let at = |percent| amid_queens(own, style, percent);
    match mishap {
        CutShort | Crash | StartLost => texts[victim].insert(at(dice.within(40..=60)), CUT),
        Elided => texts[victim].replace_range(at(30)..at(70), dice.pick(ELISIONS)),
        Interleaved => {
            texts[victim] = interleaved(&texts[victim], &(style.print)(&Board::new(other)));
        }
        // All of them, since one among right boards could be a stray line of debugging.
        Addresses => {
            let object = dice.pick(OBJECTS);
            texts.fill_with(|| format!("{object}{:x}", dice.within(1 << 28..=1 << 30)));
        }
        _ => {}
    }
    Some(texts)
}

/// A right output in any style, after one mishap that no careful teacher would pass.
pub fn befallen(seed: u64) -> Output {
    let dice = &mut Dice::new(seed);
    let (mishap, name) = dice.pick(MISHAPS);
    let (size, style, boards) = loop {
        // Half of a smaller board could be one number, and pass for a count.
        let size = dice.within(5..=9);
        let mut style = Style::choose(size, dice);
        // A line's number could stand in for a lost queen, and so mend the board.
        if style.layout == Layout::BareLine {
            style.layout = Layout::Line;
        }
        if mishap.shows_in(&style)
            && let Some(boards) = printed(mishap, size, &style, dice)
        {
            break (size, style, boards);
        }
    };
    let mut output = framed(seed, &boards, &style, size, "", dice);
    if let Some((before, after)) = output.text.split_once(CUT) {
        output.text = match mishap {
            StartLost => after.to_owned(),
            Crash => [before, dice.pick(&["", "\n"]), dice.pick(CRASHES)].concat(),
            _ => before.to_owned(),
        };
    }
    if mishap.needs_size() {
        output.demands.size = Some(size);
    }
    (output.harm, output.boards) = (Some(name), None);
    output
}
