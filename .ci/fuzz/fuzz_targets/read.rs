//! No input makes a reader panic, and a solution that was read survives being written and read again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use queens::notation::{self, Format, ReadOptions};
use queens::{CheckOptions, Solution};

fuzz_target!(|input: &[u8]| {
    let _ = notation::read_puzzle(input);

    // The length picks some options, so that sample files can seed the corpus as they are.
    let mut options = CheckOptions::default();
    options.reading.by_column = input.len().is_multiple_of(5);
    options.reading.size = input.len().is_multiple_of(3).then_some(input.len() % 7);
    options.count = input.len().is_multiple_of(11);
    options.ordered = options.reading.size.is_some() && !options.count;
    if let Ok(report) = queens::check(input, &options) {
        assert!(report.to_string().starts_with("Read as"));
    }

    let boards = notation::read_boards(input, &ReadOptions::default()).unwrap_or_default();
    let solutions = boards
        .into_iter()
        .filter_map(|board| Solution::new(board).ok());
    for solution in solutions.filter(|solution| solution.columns().len() >= 4) {
        let text = notation::to_text(&solution, Format::Board).unwrap();
        let again = notation::read_boards(text.as_bytes(), &ReadOptions::default());
        assert_eq!(again.unwrap(), [solution.columns()]);
    }
});
