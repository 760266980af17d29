//! Writing and then reading gives the same boards, and no input makes a reader panic.

use proptest::prelude::*;
use queens::notation::{self, Format, ReadOptions};
use queens::{CheckOptions, SolveOptions};

use crate::common::seeded;

const READABLE: [Format; 10] = [
    Format::List,
    Format::Board,
    Format::Json,
    Format::Unicode,
    Format::Matrix,
    Format::Leetcode,
    Format::Edn,
    Format::Algebraic,
    Format::Fen,
    Format::Csv,
];

/// Pieces of every notation, which reach far more of the readers than random bytes do.
const PIECES: [&str; 40] = [
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    ",",
    ";",
    " ",
    "\t",
    "\n",
    "\n\n",
    "0",
    "1",
    "2",
    "3",
    "4",
    "12",
    "4294967296",
    "Q",
    ".",
    "x",
    "♛",
    "|",
    "/",
    "-",
    ":",
    "=",
    "\"",
    "a1",
    "b4",
    ":q",
    "...",
    "n",
    "blocks",
    "diags",
    "_",
    "Solution 1",
    "No solution",
    "é",
];

fn read_every_way(bytes: &[u8], size: Option<usize>) {
    let mut options = CheckOptions::default();
    options.reading.size = size;
    let _ = notation::read_boards(bytes, &options.reading);
    let _ = notation::read_puzzle(bytes);
    if let Ok(report) = queens::check(bytes, &options) {
        assert!(report.to_string().starts_with("Read as"));
    }
}

#[test]
fn a_board_of_over_a_million_pairs_is_read_whole() {
    let size = 1_200_000;
    let text: String = (1..=size)
        .map(|row| format!("Row {row}: column {row}\n"))
        .collect();
    let boards = notation::read_boards(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert!(boards == [Vec::from_iter(0..size)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_is_read_back(size in prop_oneof![4usize..27, 27usize..120], seeds in prop::collection::vec(any::<u64>(), 1..4)) {
        let solve = |&seed: &u64| {
            let mut options = SolveOptions::default();
            options.tuning.seed = Some(seed);
            queens::solve(size, &options).unwrap().unwrap()
        };
        let solutions: Vec<_> = seeds.iter().map(solve).collect();
        let expected: Vec<&[u32]> = solutions.iter().map(|solution| solution.columns()).collect();
        for format in READABLE.into_iter().filter(|&format| format != Format::Algebraic || size <= 26) {
            let text: String = solutions.iter().map(|solution| notation::to_text(solution, format).unwrap()).collect();
            let boards = notation::read_boards(text.as_bytes(), &ReadOptions::default());
            prop_assert_eq!(boards.unwrap(), expected.clone(), "{:?}", format);
        }
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        read_every_way(&bytes, None);
    }

    #[test]
    fn jumbled_notation_never_panics(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..40),
        size in prop::option::of(0usize..5),
    ) {
        read_every_way(pieces.concat().as_bytes(), size);
    }
}
