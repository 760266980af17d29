//! Journals that are cut, damaged or killed end in the right total or a refusal.

use std::fs;
use std::path::{Path, PathBuf};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::TempDir;

use crate::{Run, command};

/// A folder in which the commands run.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = command(arguments);
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments).into())
    }

    /// Runs a command that must succeed and print `expected`, and returns its standard error.
    #[track_caller]
    pub fn expect(&self, arguments: &str, expected: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(
            (run.status, run.out.trim_end()),
            (0, expected),
            "{arguments}: {}",
            run.err
        );
        run.err
    }

    /// Copies the files of a folder of `tests/journals` into one of this.
    pub fn copy_samples(&self, samples: &str, into: &str) {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/journals")
            .join(samples);
        for file in fs::read_dir(samples).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), self.path(into).join(file.file_name())).unwrap();
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().filter(|line| line.trim() != "").collect();
    lines.sort_unstable();
    lines
}

#[test]
fn a_finished_journal_is_read_and_says_so() {
    let folder = Folder::new();
    assert!(
        !folder
            .expect("count 12 --checkpoint j", "14200")
            .contains("read")
    );
    let journal = folder.read("j");
    assert!(
        folder
            .expect("count 12 --checkpoint j", "14200")
            .contains("was read from")
    );
    folder.expect("count 12 --checkpoint j --unique", "1787");
    folder.expect("merge j", "14200");
    assert_eq!(folder.read("j"), journal);
    for (size, count) in ["1", "1", "0", "0", "2"].into_iter().enumerate() {
        for _ in 0..2 {
            folder.expect(&format!("count {size} --checkpoint {size}"), count);
        }
    }
}

#[test]
fn values_depend_on_no_kernel_and_no_thread_count() {
    let folder = Folder::new();
    folder.expect(
        "count 13 --checkpoint join --kernel join --threads 1",
        "73712",
    );
    folder.expect(
        "count 13 --checkpoint search --kernel search --threads 3",
        "73712",
    );
    let values = |name: &str| {
        let journal = folder.read(name);
        let values = sorted_lines(&journal)
            .into_iter()
            .filter_map(|line| line.split_once(name));
        values
            .map(|(value, _)| value.to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(values("join"), values("search"));
    assert_eq!(
        values("join").len(),
        folder.read("join").lines().count() - 2
    );
}

#[test]
fn a_journal_cut_at_any_byte_goes_on_to_the_same_records() {
    let folder = Folder::new();
    let count = "count 6 --checkpoint j --kernel join";
    folder.expect(count, "4");
    let whole = folder.read("j");
    for length in 0..whole.len() {
        folder.write("j", &whole[..length]);
        let merged = folder.run("merge j");
        assert!(
            matches!(
                (merged.status, merged.out.as_str()),
                (2 | 3, "") | (0, "4\n")
            ),
            "{length}"
        );
        assert!(!folder.expect(count, "4").contains("warning"), "{length}");
        assert_eq!(
            sorted_lines(folder.read("j").trim_end()),
            sorted_lines(&whole),
            "{length}"
        );
    }
}

#[test]
fn a_flipped_bit_is_reported_and_redone_or_refused() {
    let folder = Folder::new();
    let count = "count 10 --checkpoint j";
    folder.expect(count, "724");
    let whole = folder.read("j");
    let heading: usize = whole.split_inclusive('\n').take(2).map(str::len).sum();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for trial in 0..200 {
        let at = if trial < heading {
            trial
        } else {
            random.random_range(heading..whole.len() - 1)
        };
        let mut damaged = whole.clone().into_bytes();
        damaged[at] ^= 1 << random.random_range(0..8);
        folder.write("j", &damaged);
        let (merged, resumed) = (folder.run("merge j"), folder.run(count));
        if at < heading {
            merged.assert_refused("j: ");
            resumed.assert_refused("j: ");
            assert_eq!(fs::read(folder.path("j")).unwrap(), damaged);
        } else {
            assert_eq!(
                (merged.status, resumed.out.as_str()),
                (3, "724\n"),
                "byte {at}"
            );
            assert!(merged.err.contains("damaged") && resumed.err.contains("damaged"));
            folder.expect("merge j", "724");
        }
    }
}

#[test]
fn a_record_of_another_job_is_never_trusted() {
    let folder = Folder::new();
    folder.expect("count 8 --checkpoint eight", "92");
    folder.expect("count 9 --checkpoint nine", "352");
    let (eight, nine) = (folder.read("eight"), folder.read("nine"));
    let lines = eight
        .split_inclusive('\n')
        .take(2)
        .chain(nine.split_inclusive('\n').skip(2));
    folder.write("mixed", lines.collect::<String>());
    assert!(
        folder
            .expect("count 8 --checkpoint mixed --quiet", "92")
            .contains("more records are damaged")
    );
}

#[test]
fn any_other_file_is_refused_and_left_untouched() {
    let folder = Folder::new();
    folder.expect("count 8 --checkpoint j", "92");
    let journal = folder.read("j");
    folder.write("newer", journal.replace("journal 1", "journal 3"));
    folder.write("notes", "queens are chess pieces\n");
    folder.write("blank", "\n\n");
    folder.write("binary", [0xff; 300]);
    folder.write("other-start", "queens journal 1\nn=9 sh");
    for (arguments, name, cause) in [
        ("9", "j", "another job: N = 8, and not N = 9"),
        ("8 --place 1:1", "j", "another job"),
        ("8 --shard 1/2", "j", "another job"),
        ("8", "newer", "format 3"),
        ("8", "notes", "not a queens journal"),
        ("8", "blank", "not a queens journal"),
        ("8", "binary", "not a queens journal"),
        ("8", "other-start", "another job"),
    ] {
        let before = fs::read(folder.path(name)).unwrap();
        folder
            .run(&format!("count {arguments} --checkpoint {name}"))
            .assert_refused(cause);
        assert_eq!(fs::read(folder.path(name)).unwrap(), before);
    }
    folder.write("j.drafts", "my own notes");
    folder
        .run("count 8 --checkpoint j")
        .assert_refused("something else");
    assert_eq!(folder.read("j.drafts"), "my own notes");
    for (name, text, cause) in [
        ("new.drafts-new", "mine", "something else"),
        ("new.drafts", "queens drafts 3\n", "newer"),
        (
            "new.drafts",
            "queens drafts 1\njoin 35 35 3 2 451:3:1464 1a37c0f9\n",
            "another job",
        ),
    ] {
        folder.write(name, text);
        folder.run("count 8 --checkpoint new").assert_refused(cause);
        assert_eq!(folder.read(name), text);
        fs::remove_file(folder.path(name)).unwrap();
    }

    for (arguments, cause) in [
        ("8 --checkpoint .", "plain file"),
        ("8 --checkpoint -", "plain file"),
        ("8 --checkpoint no/folder", "no/folder"),
        ("8 --checkpoint new -a inc", "--algorithm"),
        ("8 --shard 1/2", "--checkpoint"),
        ("8 --shard 1/2 --checkpoint new --unique", "merge"),
        ("8 --shard 0/2 --checkpoint new", "I/K"),
        ("8 --shard 3/2 --checkpoint new", "I/K"),
        ("8 --shard 1/100001 --checkpoint new", "100,000"),
        ("33 --checkpoint new", "32"),
    ] {
        folder
            .run(&format!("count {arguments}"))
            .assert_refused(cause);
    }
    assert!(!folder.path("new").exists());
}

#[test]
fn a_journal_that_went_through_windows_still_resumes() {
    let folder = Folder::new();
    folder.expect("count 11 --checkpoint j", "2680");
    let lines: Vec<String> = folder
        .read("j")
        .lines()
        .take(40)
        .map(|line| format!("{line}\r\n"))
        .collect();
    folder.write("j", format!("\u{feff}{}\r\n", lines.concat()));
    let notes = folder.expect("count 11 --checkpoint j", "2680");
    assert!(
        notes.contains("Going on") && !notes.contains("warning"),
        "{notes}"
    );
}

#[test]
fn a_long_count_names_the_option_at_its_start() {
    let folder = Folder::new();
    let notes = |arguments: &str| {
        folder
            .run(&format!("count {arguments} --threads 1 --timeout 0.01"))
            .err
    };
    for long in ["23", "24 --place 1:1"] {
        let note = crate::count::first_note(&format!("count {long} --threads 1"));
        assert!(note.contains("--checkpoint"), "{note}");
    }
    assert!(
        !notes("19").contains("--checkpoint")
            && !notes("23 --checkpoint j").contains("--checkpoint")
    );
}

/// Every later release must pass this with the files as they are.
#[test]
fn the_samples_of_format_1_resume_and_merge() {
    for (name, problem, shards, missing, total) in [
        ("even", "14", 17, "2", "365596"),
        ("odd", "11", 2, "2", "2680"),
        ("loose", "10 --place 1:2 --block 5:5", 2, "2", "44"),
        ("tight", "--puzzle puzzle.txt", 2, "1-2", "34235"),
    ] {
        let folder = Folder::new();
        folder.copy_samples(&format!("format-1/{name}"), "");
        let before = folder.run("merge . --audit 100000");
        assert!(
            before.status == 3 && before.err.ends_with(&format!("--array={missing}\n")),
            "{}",
            before.err
        );
        for shard in 1..=shards {
            let count =
                format!("count {problem} --shard {shard}/{shards} --checkpoint {shard}.journal");
            let notes = folder.expect(&count, "");
            assert_eq!(notes.contains("Going on"), shard == 2, "{notes}");
            assert_eq!(notes.contains("drafts of"), (name, shard) == ("even", 2));
            assert!(!notes.contains("warning"), "{notes}");
        }
        assert!(!folder.path("2.journal.drafts").exists());
        folder.expect("merge . --audit 100000", total);
    }
}

/// And this. The audit holds each unit against another kernel.
#[test]
fn the_sample_of_drafts_in_rings_resumes() {
    let folder = Folder::new();
    folder.copy_samples("drafts-2", "");
    let notes = folder.expect("count 14 --checkpoint 14.journal", "365596");
    assert!(
        notes.contains("drafts of") && !notes.contains("warning"),
        "{notes}"
    );
    folder.expect("merge . --audit 100000", "365596");
}
