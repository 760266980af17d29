//! Reading and judging boards.

use std::fs::{self, File};
use std::path::Path;

use crate::Options;
use crate::measure::{print_row, queens, run, run_to};

pub fn check(options: &Options) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boards.txt");
    println!("| Job | Time | Memory |");
    for (boards, command) in [
        ("solve 10000000 --seed 1", "check"),
        ("list 15", "check --complete"),
        ("list 15", "check --ordered"),
        ("list 14 --format matrix", "check --complete"),
        ("list 14 --format unicode", "check --complete"),
        ("list 14 --format board", "check --complete"),
    ] {
        run_to(
            &mut queens(boards),
            File::create(&file)
                .expect("a scratch file can be made")
                .into(),
        );
        let runs = (0..options.rounds).map(|_| run(queens(command).arg(&file)).checked("Right"));
        print_row(&format!("{command}, on the output of {boards}"), runs);
    }
    fs::remove_file(file).expect("the scratch file can be removed");
}
