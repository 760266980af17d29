//! Shards in blocks, and their journals of format 2.

use std::fs;

use crate::journals::Folder;
use crate::merge::sharded;

/// Runs of N = 16 in nine shards, as releases left them: shards 1 and 5 finished, and 2 stopped.
pub const STOPPED_RUNS: [&str; 3] = [
    "stopped/a3d6ecb",
    "stopped/99a467b",
    "stopped/99a467b-blocks",
];

/// The numbers in a list such as `3,7-9`.
fn expand(list: &serde_json::Value) -> Vec<usize> {
    let run = |run: &str| {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        first.parse().unwrap()..=last.parse().unwrap()
    };
    list.as_str()
        .unwrap_or("")
        .split_terminator(',')
        .flat_map(run)
        .collect()
}

#[test]
fn the_shards_that_merge_names_complete_a_stored_run_of_either_format() {
    for run in STOPPED_RUNS {
        let (folder, is_dealt) = (Folder::new(), !run.ends_with("blocks"));
        folder.copy_samples(run, "");
        let (words, gaps) = (folder.run("merge ."), folder.run("merge . --json").json());
        assert_eq!(
            (words.status, words.err.contains("1.blocks.journal")),
            (3, is_dealt),
            "{}",
            words.err
        );
        assert_eq!(gaps.get("blocks").is_none(), is_dealt);
        for (list, ending) in [
            ("missing", "journal"),
            ("second_journals", "blocks.journal"),
        ] {
            for shard in expand(&gaps[list]) {
                let name = format!("{shard}.{ending}");
                let notes = folder.expect(
                    &format!("count 16 --shard {shard}/9 --checkpoint {name}"),
                    "",
                );
                assert_eq!(notes.contains("Going on"), name == "2.journal", "{notes}");
                assert_eq!(
                    folder.read(&name).starts_with("queens journal 1"),
                    is_dealt && name == "2.journal"
                );
            }
        }
        folder.expect("merge .", "14772512");
    }
}

#[test]
fn a_new_shard_is_in_blocks_and_the_flag_changes_nothing() {
    let folder = Folder::new();
    let json = r#"{"n":9,"shard":1,"shards":2,"blocks":true,"finished":true}"#;
    for (name, flag) in [("plain", ""), ("flagged", " --blocks")] {
        folder.expect(
            &format!("count 9 --shard 1/2 --checkpoint {name} --json{flag}"),
            json,
        );
        assert!(
            folder
                .read(name)
                .starts_with("queens journal 2\nn=9 shard=1/2 blocks ")
        );
    }
    folder.copy_samples("format-1/odd", "");
    let notes = folder.expect("count 11 --shard 2/2 --blocks --checkpoint 2.journal", "");
    assert!(notes.contains("Going on"), "{notes}");
    folder.run("count 9 --blocks").assert_refused("--shard");
}

#[test]
fn another_shard_and_a_heading_of_two_formats_are_refused() {
    let folder = sharded("9", 2);
    folder.write("edited", folder.read("1").replace("journal 2", "journal 1"));
    for (shard, name, cause) in [
        (2, "1", "another job: shard 1/2 of N = 9"),
        (1, "edited", "heading is damaged"),
    ] {
        let before = folder.read(name);
        folder
            .run(&format!("count 9 --shard {shard}/2 --checkpoint {name}"))
            .assert_refused(cause);
        assert_eq!(folder.read(name), before);
    }
}

#[test]
fn a_torn_heading_of_either_format_is_written_again() {
    for samples in ["format-1/odd", "format-2/odd"] {
        let folder = Folder::new();
        folder.copy_samples(samples, "");
        let journal = folder.read("1.journal");
        folder.expect("count 11 --shard 2/2 --checkpoint 2.journal", "");
        for length in [16, 17, 30, 36] {
            folder.write("1.journal", &journal[..length]);
            folder.expect("count 11 --shard 1/2 --checkpoint 1.journal", "");
            folder.expect("merge .", "2680");
        }
    }
}

#[test]
fn drafts_of_format_1_whose_journal_was_removed_do_not_stop_a_fresh_start() {
    let folder = Folder::new();
    folder.copy_samples("format-1/even", "");
    fs::remove_file(folder.path("2.journal")).unwrap();
    folder.expect("count 14 --shard 2/17 --checkpoint 2.journal", "");
    assert!(folder.read("2.journal").starts_with("queens journal 2"));
}

/// Every later release must pass this with the files as they are.
#[test]
fn the_samples_of_format_2_resume_and_merge() {
    for (name, problem, shards, missing, total) in [
        ("even", "14", 5, "2", "365596"),
        ("odd", "11", 2, "2", "2680"),
        ("loose", "10 --place 1:2 --block 5:5", 2, "2", "44"),
        ("tight", "--puzzle puzzle.txt", 2, "1-2", "34235"),
    ] {
        let folder = Folder::new();
        folder.copy_samples(&format!("format-2/{name}"), "");
        let before = folder.run("merge . --audit 100000");
        let gaps = format!("of {shards}: --array={missing}\n");
        assert!(
            before.status == 3 && before.err.ends_with(&gaps),
            "{}",
            before.err
        );
        for shard in 1..=shards {
            let count =
                format!("count {problem} --shard {shard}/{shards} --checkpoint {shard}.journal");
            let notes = folder.expect(&count, "");
            assert_eq!(notes.contains("Going on"), shard == 2, "{notes}");
            assert!(!notes.contains("warning"), "{notes}");
        }
        folder.expect("merge . --audit 100000", total);
    }
}
