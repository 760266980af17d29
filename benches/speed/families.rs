//! Hard puzzles of several kinds, made here from seeds, against general solvers.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use queens::SolveOptions;
use rand::seq::{SliceRandom, index};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::{Value, json};

use crate::Options;
use crate::measure::{queens, run};

/// Makes the puzzle of a family that has the given number, from 0.
type Family = fn(usize, &mut Random) -> Value;

const FAMILIES: [(&str, Family); 9] = [
    ("Sparse: 100 rows, 10 squares each", |_, random| {
        sparse(100, 10, &[], random)
    }),
    ("Sparse: 72 rows, 6 squares each", |_, random| {
        sparse(72, 6, &[], random)
    }),
    ("Planted: 200 rows, 5 squares each", |_, random| {
        planted(200, 5, random)
    }),
    ("Planted: 500 rows, 4 squares each", |_, random| {
        planted(500, 4, random)
    }),
    ("Stairs: N = 200, 300, 400", |number, _| {
        stairs(200 + 100 * number, number % 2 == 1)
    }),
    ("Bands: N = 70, 100, 130", |number, _| {
        band(70 + 30 * number)
    }),
    ("No corners: N = 40, 70, 100", |number, _| {
        without_corners(40 + 30 * number)
    }),
    ("Completion: N = 200, 36 rows left", |_, random| {
        completion(200, 36, random)
    }),
    ("Completion: N = 2,000, 100 rows left", |_, random| {
        completion(2000, 100, random)
    }),
];
const PUZZLES_A_FAMILY: usize = 3;

fn with_open(size: usize, is_open: impl Fn(usize, usize) -> bool) -> Value {
    let squares = (0..size * size).map(|square| [square / size, square % size]);
    let blocks: Vec<_> = squares
        .filter(|&[row, column]| !is_open(row, column))
        .collect();
    json!({ "n": size, "blocks": blocks })
}

/// Random open squares, and those of `solution`.
fn sparse(size: usize, open: usize, solution: &[u32], random: &mut Random) -> Value {
    let rows: Vec<_> = (0..size)
        .map(|_| index::sample(random, size, open).into_vec())
        .collect();
    with_open(size, |row, column| {
        rows[row].contains(&column) || solution.get(row) == Some(&(column as u32))
    })
}

fn planted(size: usize, open: usize, random: &mut Random) -> Value {
    sparse(
        size,
        open - 1,
        &solution(size, Some(random.random())),
        random,
    )
}

fn solution(size: usize, seed: Option<u64>) -> Vec<u32> {
    let solved = queens::solve(size, &SolveOptions::default().seed(seed));
    solved
        .ok()
        .flatten()
        .expect("a large board has a solution")
        .columns()
        .to_vec()
}

/// The upper half of the construction, or of its mirror image.
fn stairs(size: usize, is_mirrored: bool) -> Value {
    let columns = solution(size, None).into_iter().take(size / 2);
    let columns = columns.map(|column| {
        if is_mirrored {
            size as u32 - 1 - column
        } else {
            column
        }
    });
    json!({ "n": size, "queens": Vec::from_iter(columns.enumerate()) })
}

/// One more falling diagonal than there are queens.
fn band(size: usize) -> Value {
    with_open(size, |row, column| row.abs_diff(column) <= size / 2)
}

fn without_corners(size: usize) -> Value {
    with_open(size, |row, column| {
        row.abs_diff(column).max((row + column).abs_diff(size - 1)) < 3 * size / 5
    })
}

/// Queens on random safe squares, as Gent, Jefferson and Nightingale place them.
fn completion(size: usize, left: usize, random: &mut Random) -> Value {
    let mut squares = Vec::from_iter((0..size * size).map(|square| [square / size, square % size]));
    squares.shuffle(random);
    let mut taken = HashSet::new();
    let safe = squares.into_iter().filter(|&[row, column]| {
        let lines = [
            (0, row),
            (1, column),
            (2, row + column),
            (3, row + size - column),
        ];
        let is_safe = lines.iter().all(|line| !taken.contains(line));
        taken.extend(lines.into_iter().filter(|_| is_safe));
        is_safe
    });
    json!({ "n": size, "queens": Vec::from_iter(safe.take(size - left)) })
}

/// A solver's verdict, if it reached one, and its seconds.
type Attempt = (Option<bool>, f64);

fn ours(file: &Path, patience: f64) -> Attempt {
    let solved = run(queens(&format!("solve --threads 1 --timeout {patience} --puzzle")).arg(file));
    (
        solved
            .status
            .filter(|&status| status < 2)
            .map(|status| status == 0),
        solved.seconds,
    )
}

fn theirs(command: &str, file: &Path) -> Attempt {
    let command = command.replace("{}", "\"$0\"");
    let output = run(Command::new("sh").args(["-c", &command]).arg(file)).output;
    let (verdict, seconds) = output.trim().split_once(' ').expect("a verdict and a time");
    let verdict = ["UNSAT", "SAT"].iter().position(|&word| word == verdict);
    (
        verdict.map(|index| index == 1),
        seconds.parse().expect("a time in seconds"),
    )
}

pub fn against_solvers(options: &Options) {
    let solvers = options
        .solver
        .iter()
        .map(|solver| solver.split_once('=').expect("NAME=COMMAND"));
    let (names, commands): (Vec<_>, Vec<_>) = solvers.unzip();
    println!("| Family | Solvable | queens | {} |", names.join(" | "));
    for (family, (name, make)) in FAMILIES.into_iter().enumerate() {
        let mut random = Random::seed_from_u64(family as u64);
        let (mut times, mut solvable) = (vec![Vec::new(); 1 + commands.len()], 0);
        for number in 0..PUZZLES_A_FAMILY {
            let file = Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join(format!("family-{family}-{number}.json"));
            fs::write(&file, make(number, &mut random).to_string()).expect("a scratch file");
            let mut attempts = vec![ours(&file, options.patience)];
            attempts.extend(commands.iter().map(|command| theirs(command, &file)));
            let verdicts: HashSet<bool> = attempts.iter().filter_map(|attempt| attempt.0).collect();
            assert!(
                verdicts.len() < 2,
                "the solvers differ on {}",
                file.display()
            );
            solvable += usize::from(verdicts.contains(&true));
            for (times, (verdict, seconds)) in times.iter_mut().zip(attempts) {
                times.push(verdict.map_or("-".to_owned(), |_| format!("{seconds:.3}")));
            }
        }
        let times: Vec<String> = times.iter().map(|times| times.join(", ")).collect();
        println!("| {name} | {solvable} | {} |", times.join(" | "));
    }
}
