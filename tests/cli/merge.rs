//! Shards, their merge, and its audit.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::journals::Folder;
use crate::output;

pub fn sharded(problem: &str, shards: usize) -> Folder {
    let folder = Folder::new();
    for shard in 1..=shards {
        folder.expect(
            &format!("count {problem} --shard {shard}/{shards} --checkpoint {shard}"),
            "",
        );
    }
    folder
}

/// The journal with `change` added to the value in one line, and that line's checksum repaired as
/// the format's description says.
fn forged(journal: &str, line: usize, change: u64) -> String {
    let mut lines: Vec<String> = journal.lines().map(String::from).collect();
    let subject = lines[1].rsplit_once(' ').unwrap().0;
    let words: Vec<&str> = lines[line - 1].split(' ').collect();
    let text = format!(
        "{} {} {}",
        words[0],
        words[1].parse::<u64>().unwrap() + change,
        words[2]
    );
    let checksum = crc32fast::hash(format!("{subject}{text}").as_bytes());
    lines[line - 1] = format!("{text} {checksum:08x}");
    lines.join("\n") + "\n"
}

fn tight_puzzle() -> String {
    let queens = output("solve 40 --seed 1 --format list");
    let columns = queens.trim_matches(['[', ']', '\n']).split(',');
    let squares: Vec<String> = (1..=22)
        .zip(columns)
        .map(|(row, column)| format!("{row}:{column}"))
        .collect();
    format!("40 --place {}", squares.join(","))
}

#[test]
fn any_split_merges_to_the_count() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let puzzles = [
        "13 --place 2:2 --block 7:7".to_owned(),
        "8 --place 1:1,2:2".to_owned(),
        tight_puzzle(),
    ];
    for problem in (0..=15).map(|size| size.to_string()).chain(puzzles) {
        let shards = random.random_range(1..40);
        let total = output(&format!("count {problem}"));
        sharded(&problem, shards).expect("merge . --audit 30", total.trim_end());
    }
}

#[test]
fn a_shard_prints_no_sum() {
    let folder = Folder::new();
    let json = r#"{"n":12,"shard":1,"shards":1,"blocks":true,"finished":true}"#;
    let notes = folder.expect("count 12 --shard 1/1 --checkpoint j --json", json);
    assert!(notes.contains("queens merge") && !notes.contains("14200"));
}

#[test]
fn gaps_are_named_as_sbatch_takes_them() {
    let folder = sharded("14", 12);
    for shard in ["1", "7", "8", "9"] {
        fs::remove_file(folder.path(shard)).unwrap();
    }
    folder.write("12", "");
    let fourth = folder.read("4");
    folder.write("4", &fourth[..fourth.len() - 5]);
    let run = folder.run("merge .");
    assert_eq!((run.status, run.out.as_str()), (3, ""));
    assert!(
        run.err.contains("% of the units") && run.err.ends_with("of 12: --array=1,4,7-9,12\n"),
        "{}",
        run.err
    );
    let report = folder.run("merge . --json").json();
    assert!(report["count"].is_null() && report["missing"] == "1,4,7-9,12");
}

#[test]
fn repeats_that_agree_are_fine_and_those_that_differ_are_both_named() {
    let folder = sharded("12", 3);
    folder.expect(
        "count 12 --shard 2/7 --checkpoint again --kernel search",
        "",
    );
    folder.write(
        "joined",
        folder.read("3") + "queens jouqueens journal 1\nn=12 sh" + &folder.read("1"),
    );
    folder.write("notes.txt", "queens journal notes\n");
    assert!(folder.expect("merge . 1", "14200").contains("notes.txt"));
    folder.expect("merge joined 2", "14200");

    folder.write("copy", forged(&folder.read("2"), 5, 3));
    let run = folder.run("merge 1 2 3 copy");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(
        run.err.contains("in 2:5") && run.err.contains("in copy:5"),
        "{}",
        run.err
    );
}

#[test]
fn a_forged_record_is_caught_by_the_audit_and_by_the_other_checks() {
    for kernel in ["join", "search"] {
        let folder = sharded(&format!("12 --kernel {kernel}"), 2);
        let honest = folder.read("1");
        folder.write("1", forged(&honest, 9, 24));
        let audited = folder.run("merge 1 2 --audit 1000000 --seed 4");
        let other = if kernel == "join" {
            "the search"
        } else {
            "the join"
        };
        assert_eq!((audited.status, audited.out.as_str()), (1, ""));
        assert!(
            audited.err.contains("in 1:9") && audited.err.contains(other),
            "{}",
            audited.err
        );

        for (change, options, cause) in [
            (24, "", "published"),
            (1, "", "whole count"),
            (3, " --unique", "modulo 8"),
        ] {
            folder.write("1", forged(&honest, 9, change));
            let run = folder.run(&format!("merge 1 2{options}"));
            assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
        }
    }
    let folder = sharded(&tight_puzzle(), 1);
    folder.write("1", forged(&folder.read("1"), 3, 1));
    assert!(
        folder
            .run("merge 1 --audit 1000000")
            .err
            .contains("in 1:3, but the first-fail search")
    );
}

#[test]
fn the_seed_decides_which_records_are_audited() {
    let folder = sharded("10 --place 1:1", 2);
    folder.write("1", forged(&folder.read("1"), 3, 1));
    let half = (folder.read("1").lines().count() + folder.read("2").lines().count()) / 2;
    let catches = |files: &str| -> Vec<bool> {
        let audit = |seed| folder.run(&format!("merge {files} --audit {half} --seed {seed}"));
        (0..16)
            .map(|seed| audit(seed).err.contains("in 1:3"))
            .collect()
    };
    let found = catches("1 2");
    assert!(found.contains(&false) && found.contains(&true), "{found:?}");
    assert_eq!(found, catches("2 1"));
}

#[test]
fn a_total_with_no_published_value_is_held_against_an_approximate_count() {
    for (problem, note, change) in [
        ("10 --place 1:1", "search of the whole puzzle", 1),
        ("14 --block 1:1", "an approximate count", 40_000),
    ] {
        let (folder, total) = (sharded(problem, 1), output(&format!("count {problem}")));
        assert!(folder.expect("merge 1", total.trim()).contains(note));
        if change > 1 {
            // Sampling cannot see a small error, and must not claim to.
            folder.write("2", forged(&folder.read("1"), 3, 1));
            assert_eq!(folder.run("merge 2").status, 0);
        }
        folder.write("2", forged(&folder.read("1"), 3, change));
        let run = folder.run("merge 2");
        assert!(
            run.status == 1 && run.err.contains("WRONG COUNT") && run.err.contains(note),
            "{}",
            run.err
        );
        assert!(run.out.trim().parse::<u64>().is_ok() && run.out != total);
        let resumed = folder.run(&format!("count {problem} --checkpoint 2"));
        assert!(
            resumed.status == 1 && resumed.err.contains("WRONG COUNT"),
            "{}",
            resumed.err
        );
    }
    assert!(
        !sharded("12", 1)
            .expect("merge 1", "14200")
            .contains("no published value")
    );
}

#[test]
fn unique_says_how_long_it_takes_and_that_its_check_is_weak() {
    let notes = sharded("14", 3).expect("merge . --unique", "45752");
    let places =
        ["will take about", "weak check", "published"].map(|words| notes.find(words).unwrap());
    assert!(places.is_sorted(), "{notes}");
}

#[test]
fn what_cannot_be_merged_is_refused() {
    let folder = sharded("8", 1);
    folder.expect("count 9 --checkpoint nine", "352");
    folder.expect("count 8 --place 1:1 --checkpoint puzzle", "4");
    folder.write("notes", "hello");
    fs::create_dir(folder.path("empty")).unwrap();
    for (arguments, cause) in [
        ("1 nine", "different jobs"),
        ("1 puzzle", "different jobs"),
        ("1 notes", "not a queens journal"),
        ("1 absent", "absent"),
        ("empty", "no journal"),
        ("-", "standard input"),
        ("puzzle --unique", "empty board"),
        ("1 --audit 0", "at least 1"),
        ("1 --seed 1", "--audit"),
    ] {
        folder
            .run(&format!("merge {arguments}"))
            .assert_refused(cause);
    }
}
