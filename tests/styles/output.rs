//! One program's whole output, with the verdict that it deserves.

use queens::CheckOptions;
use queens::notation::ReadOptions;

use crate::arrangement::arrange;
use crate::board::{Board, Damage, LARGEST, solutions};
use crate::dice::Dice;
use crate::frame;
use crate::style::{Layout, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Damaged(Damage),
    RepeatedBoard,
    MissingBoard,
    BadBoardAfterPrompt,
    FalseCount,
    FalseDenial,
    BoardWhereThereIsNone,
}

#[derive(Clone, Copy, Debug)]
pub struct Demands {
    pub size: Option<usize>,
    pub complete: bool,
}

impl Demands {
    pub fn options(self) -> CheckOptions {
        let mut reading = ReadOptions::default();
        reading.size = self.size;
        CheckOptions::default()
            .reading(reading)
            .complete(self.complete)
            .threads(1)
    }
}

pub struct Output {
    pub seed: u64,
    pub text: String,
    pub style: &'static str,
    pub arrangement: &'static str,
    pub demands: Demands,
    /// How many are answers, where that is beyond doubt.
    pub boards: Option<usize>,
    pub fault: Option<Fault>,
    pub harm: Option<&'static str>,
}

impl Output {
    pub fn generate(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut output = if dice.percent(4) {
            without_solutions(seed, dice)
        } else {
            with_solutions(seed, dice)
        };
        if dice.percent(10) {
            output
                .text
                .truncate(output.text.trim_end_matches('\n').len());
        }
        if dice.percent(8) {
            output.text = output.text.replace('\n', "\r\n");
        }
        output
    }
}

/// Printed boards and what follows them, in some arrangement and frame.
pub fn framed(
    seed: u64,
    boards: &[String],
    style: &Style,
    size: usize,
    after: &str,
    dice: &mut Dice,
) -> Output {
    let (arrangement, body) = arrange(boards, style, size, dice);
    Output {
        seed,
        text: format!(
            "{}{body}\n{after}{}",
            frame::opening(size, dice),
            frame::closing(size, dice)
        ),
        style: style.name,
        arrangement,
        demands: Demands {
            size: dice.percent(70).then_some(size),
            complete: false,
        },
        boards: Some(boards.len()),
        fault: None,
        harm: None,
    }
}

fn without_solutions(seed: u64, dice: &mut Dice) -> Output {
    let (size, fault) = match dice.below(5) {
        0 => (dice.pick(&[1, 4, 5, 6, 8]), Some(Fault::FalseDenial)),
        1 => (dice.within(2..=3), Some(Fault::BoardWhereThereIsNone)),
        _ => (dice.within(2..=3), None),
    };
    let (style, boards, body) = if fault == Some(Fault::BoardWhereThereIsNone) {
        let mut columns: Vec<i32> = (0..size as i32).collect();
        dice.shuffle(&mut columns);
        let style = Style::for_tiny_boards(dice);
        (style.name, 1, (style.print)(&Board::new(&columns)) + "\n")
    } else {
        ("denial", 0, frame::denial(size, dice))
    };
    Output {
        seed,
        text: frame::opening(size, dice) + &body + &frame::closing(size, dice),
        style,
        arrangement: "plain",
        demands: Demands {
            size: Some(size),
            complete: dice.percent(50),
        },
        boards: Some(boards),
        fault,
        harm: None,
    }
}

fn with_solutions(seed: u64, dice: &mut Dice) -> Output {
    let size = match dice.below(100) {
        0..2 => 1,
        2..70 => dice.within(4..=8),
        _ => dice.within(4..=LARGEST),
    };
    let style = Style::choose(size, dice);
    let total = solutions(size).len();
    let mut boards = choose_boards(size, &style, dice);
    let mut demands = Demands {
        size: (size == 1 || dice.percent(50)).then_some(size),
        complete: boards.len() == total && dice.percent(70),
    };
    let fault = if size > 1 && dice.percent(52) {
        plant(&mut boards, &style, &mut demands, dice)
    } else {
        None
    };

    let mut printed: Vec<String> = boards.iter().map(&style.print).collect();
    let mut text = frame::opening(size, dice);
    if fault == Some(Fault::BadBoardAfterPrompt) {
        text += &format!("{}{}\n", frame::prompt(dice), printed.remove(0));
    }
    let (arrangement, body) = arrange(&printed, &style, size, dice);
    let count = if fault == Some(Fault::FalseCount) {
        // Above both true counts, so it cannot be the number of distinct solutions either.
        frame::english_count(total + dice.pick(&[1, 3, total + 1]), size, dice)
    } else if dice.percent(35) {
        frame::count(dice.pick(&[boards.len(), total]), size, dice)
    } else {
        String::new()
    };
    let (count_before, count_after) = if dice.percent(20) {
        (&*count, "")
    } else {
        ("", &*count)
    };
    let starts_with_words = !count_before.is_empty() || arrangement == "headings";
    if (style.is_one_line() || starts_with_words) && dice.percent(10) {
        text += frame::prompt(dice);
    }
    text += &[count_before, &body, dice.pick(&["\n", "\n\n"]), count_after].concat();
    text += &frame::closing(size, dice);
    Output {
        seed,
        text,
        style: style.name,
        arrangement,
        demands,
        boards: Some(boards.len()),
        fault,
        harm: None,
    }
}

fn choose_boards(size: usize, style: &Style, dice: &mut Dice) -> Vec<Board> {
    let all = solutions(size);
    let wanted = match dice.below(100) {
        _ if style.layout == Layout::Alone => 1,
        0..35 => 1,
        35..65 if size <= 6 => all.len(),
        35..45 if size <= 8 => all.len(),
        _ => dice.within(2..=5).min(all.len()),
    };
    let start = if dice.percent(30) {
        0
    } else {
        dice.within(0..=all.len() - wanted)
    };
    let mut boards: Vec<Board> = all[start..][..wanted]
        .iter()
        .map(|columns| Board::new(columns))
        .collect();
    if dice.percent(25) {
        dice.shuffle(&mut boards);
    }
    boards
}

/// Makes the output wrong, or changes nothing and returns `None`.
fn plant(
    boards: &mut Vec<Board>,
    style: &Style,
    demands: &mut Demands,
    dice: &mut Dice,
) -> Option<Fault> {
    let victim = dice.below(boards.len());
    let are_all = boards.len() == solutions(boards[0].size).len();
    Some(match dice.below(100) {
        0..8 if style.layout != Layout::Alone => {
            boards.insert(dice.within(0..=boards.len()), boards[victim].clone());
            Fault::RepeatedBoard
        }
        8..28 if are_all => {
            boards.remove(victim);
            demands.complete = true;
            Fault::MissingBoard
        }
        28..40 if style.is_one_line() => {
            boards.insert(0, boards[victim].damaged(Damage::Swap, dice)?);
            Fault::BadBoardAfterPrompt
        }
        // Looking for the slip behind a larger count takes too long for so many outputs.
        40..47 if boards[0].size <= 9 => Fault::FalseCount,
        _ => {
            let damage = dice.pick(style.damages);
            boards[victim] = boards[victim].damaged(damage, dice)?;
            Fault::Damaged(damage)
        }
    })
}
