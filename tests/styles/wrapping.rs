//! Right answers amid what else right programs print: traces, starting boards and second views.

use crate::board::{Board, solutions};
use crate::dice::Dice;
use crate::output::{Output, framed};
use crate::style::{Layout, Style, joined};

const STARTS: &[&str] = &[
    "Initial board:",
    "Random start:",
    "Starting position",
    "Before:",
    "Initial state:",
];
const STEPS: &[&str] = &[
    "Step {k}:\n",
    "Iteration {k}\n",
    "State:\n",
    "Generation {k}, best:\n",
    "Current board:\n",
    "",
];
const SCORES: &[&str] = &["", "", "\nconflicts: {k}", "\nattacks = {k}"];
const ENDS: &[&str] = &[
    "Solution:",
    "Solved:",
    "Final board:",
    "After 9 moves:",
    "Result",
];
const METHODS: &[[&str; 2]] = &[
    ["Backtracking:", "Bitmasks:"],
    ["Method 1", "Method 2"],
    ["=== Recursive ===", "=== Iterative ==="],
    ["As printed:", "Once more:"],
];

/// The boards that a search goes through as it mends one queen after another.
fn moves(solution: &[i32], dice: &mut Dice) -> Vec<Vec<i32>> {
    let (size, mut state) = (solution.len(), solution.to_vec());
    let mut rows: Vec<usize> = (0..size).collect();
    dice.shuffle(&mut rows);
    let mut states: Vec<_> = rows[..3]
        .iter()
        .map(|&row| {
            state[row] = (state[row] + dice.within(1..=size - 1) as i32) % size as i32;
            state.clone()
        })
        .collect();
    states.reverse();
    states
}

/// Each board that a backtracker makes, up to so many solutions, in one way to show such a thing.
fn backtracking(size: usize, wanted: usize, dice: &mut Dice) -> String {
    let pattern = dice.pick(&[
        "{partial}",
        "board: {partial}",
        "{bare}",
        "{padded}",
        "Dama {r} na coluna {c}",
    ]);
    let (mut lines, mut stack, mut found) = (Vec::new(), vec![Vec::<i32>::new()], 0);
    while let Some(board) = stack.pop().filter(|_| found < wanted) {
        let padded = (0..size).map(|row| *board.get(row).unwrap_or(&-1));
        lines.extend(board.last().map(|column| {
            pattern
                .replace("{r}", &(board.len() - 1).to_string())
                .replace("{c}", &column.to_string())
                .replace("{partial}", &format!("{board:?}"))
                .replace("{bare}", &joined(board.iter().map(i32::to_string), " "))
                .replace("{padded}", &format!("{:?}", Vec::from_iter(padded)))
        }));
        if board.len() == size {
            found += 1;
            lines.push(format!("Solution: {board:?}"));
        }
        let is_safe = |column: &i32| {
            let mut above = (1..).zip(board.iter().rev());
            above.all(|(gap, other)| ![0, gap].contains(&(column - other).abs()))
        };
        let columns = (0..size as i32).rev().filter(is_safe);
        stack.extend(columns.map(|column| [&board[..], &[column]].concat()));
    }
    lines.join("\n")
}

pub fn wrapped(seed: u64) -> Output {
    let dice = &mut Dice::new(seed);
    let kind = dice.below(8);
    // A whole trace of a larger board takes too long.
    let size = dice.within(4..=if kind == 6 { 6 } else { 9 });
    let choose = |dice: &mut Dice| {
        std::iter::repeat_with(|| Style::choose(size, dice))
            .find(|style| style.layout != Layout::Alone)
            .unwrap()
    };
    let (style, all) = (choose(dice), solutions(size));
    let solution = &all[dice.below(all.len())];
    let print = |columns: &Vec<i32>| (style.print)(&Board::new(columns));
    let answer = format!("{}\n{}", dice.pick(ENDS), print(solution));
    let (name, text) = match kind {
        0 => (
            "a starting board",
            format!(
                "{}\n{}\n\n{answer}",
                dice.pick(STARTS),
                print(&moves(solution, dice)[0])
            ),
        ),
        1 => {
            let (step, score) = (dice.pick(STEPS), dice.pick(SCORES));
            let state = |(k, state): (usize, &Vec<i32>)| {
                format!("{step}{}{score}", print(state)).replace("{k}", &k.to_string())
            };
            let states = joined((1..).zip(&moves(solution, dice)).map(state), "\n\n");
            (
                "a local search",
                format!(
                    "{states}\n\n{}",
                    if dice.percent(50) {
                        answer
                    } else {
                        print(solution)
                    }
                ),
            )
        }
        2 => {
            let pattern = dice.pick(&[
                "Trying row {r}, column {c}",
                "Placing queen at ({r}, {c})",
                "place {r} {c}",
                "{partial}",
                "Step {r}: {partial}",
                "{padded}",
            ]);
            let placement = |row: usize| {
                let padded: Vec<i32> = (0..size)
                    .map(|at| if at <= row { solution[at] } else { -1 })
                    .collect();
                pattern
                    .replace("{r}", &row.to_string())
                    .replace("{c}", &solution[row].to_string())
                    .replace("{partial}", &format!("{:?}", &solution[..=row]))
                    .replace("{padded}", &format!("{padded:?}"))
            };
            (
                "placements",
                format!("{}\n{answer}", joined((0..size - 1).map(placement), "\n")),
            )
        }
        3 => {
            let second = (choose(dice).print)(&Board::new(solution));
            (
                "a second view",
                format!("{}\n\nThe same, another way:\n{second}", print(solution)),
            )
        }
        4 => {
            let list = format!(
                "{:?}",
                Vec::from_iter(solution.iter().map(|column| column + 1))
            );
            (
                "an echo",
                format!(
                    "?- queens({size}, Qs).\n{}\nQs = {list} {}",
                    list.replace(' ', ""),
                    dice.pick(&[".", ";\nfalse."])
                ),
            )
        }
        5 => {
            let listing = joined(all.iter().take(3).map(print), "\n\n");
            (
                "two methods",
                joined(
                    dice.pick(METHODS)
                        .map(|method| format!("{method}\n{listing}")),
                    "\n\n",
                ),
            )
        }
        6 => ("backtracking", backtracking(size, dice.within(1..=4), dice)),
        _ => (
            "prompts",
            format!(
                "Enter the board size: {size}\nShow every solution? (y/n) n\n{answer}\nAgain? (y/n) "
            ),
        ),
    };
    let whole = Style::new(style.name, Layout::Alone, &[], |_| String::new());
    let mut output = framed(seed, &[text], &whole, size, "", dice);
    (output.arrangement, output.boards) = (name, None);
    output
}
